"""The honeycombed dock of the Parsnip belt, where the Gilded Hive lives."""

from collections.abc import Iterator
from random import Random

from drawing.colour import blend
from drawing.elements import clipped, ellipse, flipped, glow, group, line, path, place, sheet
from drawing.filters import blurred
from drawing.gradients import linear, radial
from drawing.mesh import Mesh, Surface, lathe, moved, turned
from drawing.paths import hexagon
from drawing.shapes import Point

from .parsnip_works import IRON, repeated, standing
from .space import backdrop

WAX = Surface("#0a0604 #221408 #46300f #74561e", "#080402", mottle=0.05)
COMB_HEIGHT = 960
WALL_HEIGHT = 720


def centres(columns: range, rows: int, pitch: float) -> Iterator[Point]:
    """The middles of hexagons that stand on their points, in rows `pitch` apart."""
    for row in range(rows):
        for column in columns:
            yield (column + row % 2 / 2) * pitch * 1.1547, (row - rows / 2) * pitch


def cell(random: Random, x: float, warmth: float) -> str:
    """One berth: capped with wax, full of honey, empty, or with a fighter asleep in it."""
    mouth = hexagon(33)
    art = line(hexagon(39), "#050303", 1.5, linear("0 #3a2a14, 0.5 #241809, 1 #160e07"))
    kind = random.random()
    if kind < 0.2:
        cap = radial(f"0 {blend('#20160b #3c2a10', random.random())}, 1 #110b06", cx=0.38, cy=0.3, r=0.7)
        spokes = (place(line("M0,-11V-32", "#0a0604", 0.8), turn=60 * i) for i in range(6))
        return art + line(mouth, "#080504", 1.4, cap) + group(*spokes) + line(hexagon(11), "#0a0604", 1, "#261a0c")
    heat = max(0.0, warmth + random.uniform(-0.25, 0.25))
    floor = radial(f"0 {blend('#0c0a14 #2c1808 #80500e', heat)}, 1 {blend('#06050a #140a05 #3c1e06', heat)}")
    bed = path(hexagon(24), floor)
    if kind > 0.8:
        wing = place(ellipse(0, 9, 3.5, 9, "#0a0605", opacity=0.6), y=-5, turn=-42)
        bed += place(wing, flipped(wing), ellipse(0, 4, 5, 11, "#080504"), ellipse(0, -9, 4, 4, "#080504"),
                     turn=60 * random.randrange(6))
    shaft = linear(f"0 #040306, 1 {blend('#120e14 #2a1808 #50300a', heat)}")
    # The floors lie towards the middle of the field, as they would from above it.
    return art + line(mouth, "#080504", 1.4, shaft) + clipped(path(mouth, "#000"), place(bed, x=-x / 45, y=3))


def comb() -> str:
    random = Random(4)
    hearths = [(random.choice((-1, 1)) * random.uniform(170, 380), y) for y in range(-400, 480, 160)]
    art = ""
    for x, y in centres(range(-7, 7), COMB_HEIGHT // 60, 60):
        near = min(abs(complex(x - hx, (y - hy + 480) % COMB_HEIGHT - 480)) for hx, hy in hearths)
        art += place(cell(random, x, max(0.12, 1.05 - near / 210)), x=x, y=y)
    art += "".join(glow(x, y, 190, "#a86414", 0.2) for x, y in hearths)
    gloom = linear("0 #07050c 0.1, 0.3 #07050c 0.3, 0.5 #07050c 0.52, 0.7 #07050c 0.3, 1 #07050c 0.1", across=True)
    return sheet(800, COMB_HEIGHT, "#050303") + repeated(COMB_HEIGHT, art) + sheet(800, COMB_HEIGHT, gloom)


def column(x: float, y: float, radius: float, height: float) -> Mesh:
    rim = lathe([(radius, 0), (radius, height), (radius - 6, height + 5), (radius - 13, height + 5)], 6, WAX)
    lid = lathe([(radius - 13, height + 5), (radius - 17, height - 3), (14, height + 3), (0, height + 3)], 6, IRON)
    return moved(rim + lid, x, y)


def wall() -> str:
    """Six-sided columns that step up to the left."""
    random = Random(3)
    mesh: Mesh = []
    for x, y in centres(range(-2, 1), WALL_HEIGHT // 90, 90):
        if x < 30 or random.random() < 0.5:
            height = 34 - x * 0.2 + random.uniform(-12, 12)
            for copy in (-1, 0, 1):
                if abs(y + copy * WALL_HEIGHT) < WALL_HEIGHT / 2 + 130:
                    mesh += column(x, y + copy * WALL_HEIGHT, 57, height)
    return standing(mesh)


def door() -> str:
    """The dock's mouth: a six-sided ring, with its teeth drawn back."""
    mesh = lathe([(420, 0), (410, 26), (376, 26), (370, 14)], 6, IRON)
    mesh += lathe([(370, 14), (364, 34), (338, 34), (322, 0)], 6, WAX)
    for i in range(6):
        mesh += turned(column(0, 372, 40, 46), z=60 * i)
    return blurred(9, line(hexagon(318), "#b07418", 12, opacity=0.5)) + standing(mesh)


def build() -> None:
    backdrop("parsnipComb", comb(), 800, COMB_HEIGHT, palette=128)
    left = wall()
    for name, art in (("parsnipCombWall", left), ("parsnipCombRight", flipped(left))):
        backdrop(name, art, 300, WALL_HEIGHT, palette=64)
    backdrop("parsnipCombDoor", door(), 800, 900, palette=64)
