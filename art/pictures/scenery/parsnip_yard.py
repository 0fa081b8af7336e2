"""The Greeble shipyard in the Parsnip belt: two quays over a deep works, and the ships being built between them."""

from random import Random

from drawing.elements import clipped, flipped, glow, group, line, place, rect, sheet
from drawing.filters import blurred
from drawing.mesh import Mesh, Surface, box, lathe, moved, turned

from .parsnip import truss
from .parsnip_works import IRON, OCHRE, OXIDE, floodlight, repeated, shed, standing, tank
from .space import backdrop, distant

DEEP = Surface("#04070c #0a141e #162836 #2a4454", "#03050a", "#5c8c94", 0.05, 0.06)
WORKS_HEIGHT = 800
QUAY_HEIGHT = 900


def works() -> str:
    """Blocks of workshops, far below, between lit streets."""
    random = Random(9)
    streets = "".join(line(f"M{at},-400v800M-400,{at}h800", "#1c5c68", 3, opacity=0.5) for at in range(-400, 400, 160))
    mesh: Mesh = []
    for x in range(-320, 400, 160):
        for y in range(-320, 400, 160):
            mesh += box((x, y, 2), (142, 142, 4), DEEP)
            if random.random() < 0.2:
                mesh += tank(x, y, 56, 14, DEEP)
                continue
            for dx, dy in ((-35, -35), (35, -35), (-35, 35), (35, 35)):
                if random.random() < 0.25:
                    mesh += tank(x + dx, y + dy, random.uniform(14, 27), 18, DEEP)
                else:
                    height = random.uniform(8, 44)
                    mesh += box((x + dx, y + dy, height / 2), (random.uniform(32, 64), random.uniform(32, 64), height),
                                DEEP, 0.9)
    lights = (glow(random.randrange(-240, 400, 160), random.uniform(-400, 400), 130, "#2890a0", 0.2) for _ in range(7))
    return sheet(800, WORKS_HEIGHT, "#050a10") + distant("#07111a", 0.35, repeated(WORKS_HEIGHT, streets)
                                                         + repeated(WORKS_HEIGHT, standing(mesh) + group(*lights)))


def quay() -> str:
    """The left quay, with the slip to its right. Its guns stand on the clear lane beside the kerb."""
    random = Random(2)
    deck: Mesh = box((-35, 0, -3), (150, QUAY_HEIGHT, 6), IRON)
    for y in (-300, 0, 300):
        deck += moved(truss(64, 16), x=38, y=y, z=-6) + box((104, y, -4), (14, 40, 12), IRON, 0.8)
    stripes = (line(f"M26,{y}l18,18", "#6c5420", 6) for y in range(-468, 468, 18))
    kerb = rect(30, -450, 10, 900, "#0a0a0c") + clipped(rect(30, -450, 10, 900, "#000"), *stripes)
    lane = line("M-44,-450v900", "#6c5420", 1.5, stroke_dasharray="18 12", opacity=0.7)
    stores: Mesh = []
    for y in range(-420, 450, 60):
        if y % 300 == 0:
            stores += tank(-80, y, 24, 26, IRON)
            continue
        for x in (-98, -80, -62):
            height = random.choice((0, 14, 14, 28))
            if height:
                stores += box((x, y, height / 2), (16, 46, height), random.choice((OCHRE, OXIDE, DEEP)))
    lights = (floodlight(-10, y, 110) for y in (-300, 0, 300))
    return (rect(40, -450, 18, 900, "#000", opacity=0.35) + repeated(QUAY_HEIGHT, standing(deck)) + kerb + lane
            + repeated(QUAY_HEIGHT, standing(stores) + group(*lights)))


def keel() -> str:
    """A cruiser that is still mostly ribs."""
    random = Random(4)
    mesh = box((0, 0, 30), (14, 680, 14), OXIDE)
    for y in range(-300, 301, 30):
        radius = 118 * (1 - ((y + 70) / 400) ** 2) ** 0.7
        rib = lathe([(radius - 9, y - 4), (radius, y - 4), (radius, y + 4), (radius - 9, y + 4)], 18, OXIDE)
        if y < 30:
            skin = lathe([(radius + 2, y - 15), (radius + 2, y + 15)], 18, IRON)
            rib += [face for face in skin if y < random.uniform(-220, 30)]
        mesh += [([(a, b, c * 0.6) for a, b, c in corners], surface)
                 for corners, surface in turned(rib, x=-90) if corners[0][2] > -8]
    for y in (-230, -50, 130):
        mesh += moved(truss(560, 20), x=-280, y=y, z=-4)
    for x in (-52, 0, 52):
        mesh += moved(turned(lathe([(18, 0), (16, 14), (26, 46), (21, 46)], 12, IRON), x=90), x, -308, 20)
    return standing(mesh) + "".join(floodlight(x, y, 70, "#58b8d0") for x, y in ((-80, -40), (70, 60), (-30, 200)))


def gantry() -> str:
    """A crane that spans the slip, with a Greeble's new eye on its hook."""
    mesh = moved(truss(760, 26), x=-380, y=-26, z=70) + moved(truss(760, 26), x=-380, y=26, z=70)
    mesh += shed(-372, 0, 46, 120, 72, OCHRE) + shed(372, 0, 46, 120, 72, OCHRE)
    mesh += moved(shed(110, 0, 80, 92, 22, OXIDE), z=74)
    socket = standing(moved(lathe([(62, 0), (58, 16), (44, 20), (40, 12), (0, 12)], 18, IRON), 110, 84))
    pupil = place(glow(0, 0, 44, "#4c6c28", 0.9, 0.5), line("M0,-28Q12,0 0,28Q-12,0 0,-28", "#05070a", 1, "#05070a"),
                  x=110, y=78)
    return socket + pupil + line("M66,70 90,0M154,70 130,0", "#3c4450", 2) + standing(mesh)


def moorings() -> str:
    """New frigates in a row, waiting for their crews."""
    hull = turned(lathe([(0, -84), (17, -80), (23, -40), (20, 30), (9, 78), (0, 96)], 10, OXIDE), x=-90)
    hull += box((0, -20, 24), (16, 46, 14), IRON, 0.7) + box((0, -44, 4), (84, 34, 6), IRON, 0.8)
    for x in (-42, 42):
        hull += box((x, -30, 6), (12, 84, 14), OXIDE, 0.7)
    mesh = moved(truss(600, 22), x=-300, y=-104)
    for x in (-174, -58, 58, 174):
        mesh += moved(hull, x=x, z=10)
    return blurred(0.3, distant("#07111a", 0.25, standing(mesh)))


def build() -> None:
    backdrop("parsnipWorks", works(), 800, WORKS_HEIGHT, palette=48)
    left = quay()
    for name, art in (("parsnipQuay", left), ("parsnipQuayRight", flipped(left))):
        backdrop(name, art, 230, QUAY_HEIGHT, palette=96)
    backdrop("parsnipKeel", keel(), 580, 780, palette=96)
    backdrop("parsnipGantry", gantry(), 800, 320, palette=64)
    backdrop("parsnipMoorings", moorings(), 620, 270, palette=64)
