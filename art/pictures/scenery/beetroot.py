"""Beetroot rift: a black hole, and the Greeble works that watch from beside it."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, glow, group, hoop, line, masked, path, place, rect, sheet
from drawing.filters import blurred
from drawing.gradients import falloff, linear, radial
from drawing.mesh import Mesh, Surface, box, lathe, moved, picture, turned
from drawing.paths import arc_path
from drawing.shapes import polar

from .space import backdrop, cloud, distant, filaments, haze, rock_field, sky

PLATING = Surface("#06040a #16101c #302232 #5c3c4a", "#040103", "#7c9c40", 0.1, 0.07)
AIR = "#24060e"
HORN = Surface("#080307 #1c0a10 #42181f #743438", "#040103")


def whirl(inner: float, outer: float, seed: int) -> str:
    """Hot gas circling the hole, seen from above."""
    random = Random(seed)
    heat = "#f4dcb0 #c87850 #942a26 #5c101e #300814"
    art = hoop((inner + outer) / 2, radial(",".join(
        f"{(inner + (outer - inner) * i / 8) / outer:.3f} {blend(heat, i / 8)} {1 - (i / 8) ** 1.6:.3f}"
        for i in range(9)), gradientUnits="userSpaceOnUse", cx=0, cy=0, r=outer), outer - inner)
    for _ in range(600):
        out, turn = random.random() ** 1.2, random.uniform(0, 360)
        art += line(arc_path(inner + (outer - inner) * out, turn, turn + random.uniform(20, 100)),
                    blend(heat, out + random.uniform(-0.3, 0.4)), random.uniform(1, 4), opacity=0.4 * (1 - out))
    return art


def black_hole() -> str:
    """The disc's far side is bent over and under the hole, and the side that comes towards us is brighter."""
    disc = place(whirl(132, 480, 1), squash=0.19)
    over = clipped(rect(-300, -300, 600, 300, "#000"), whirl(120, 232, 2))
    under = clipped(rect(-300, 0, 600, 300, "#000"), whirl(120, 164, 3))
    lensed = masked(sheet(480, 480, linear("0.36 #fff, 0.5 #000, 0.66 #bbb")), over, under)
    hole = circle(0, 0, 119, "#000") + hoop(112, "#c87c60", 1.1, opacity=0.8)
    # The halves overlap so that no hairline shows between them.
    far, near = (clipped(rect(-500, top, 1000, 100.4, "#000"), disc) for top in (-100, 0))
    beamed = sheet(1000, 560, linear("0.3 #b0b0b0, 0.75 #686868", across=True))
    return ellipse(0, 0, 470, 225, falloff("#801424", 1.4), opacity=0.6) + place(
        circle(0, 0, 119, "#000"),
        masked(beamed, blurred(12, far, lensed, near), blurred(0.6, far, lensed, hole, near)), y=16, turn=-16)


def eye(size: float) -> str:
    lids = "M-50,0 Q0,-52 50,0 Q0,52 -50,0Z"
    random = Random(1)
    fibres = (place(line(f"M7,0 H{random.uniform(15, 25):.1f}", "#1c2c08", 0.6, opacity=0.6), turn=turn)
              for turn in range(0, 360, 9))
    ball = (path(lids, "#1a1808") + circle(0, 0, 27, radial("0 #a0ac48, 0.55 #587420, 0.92 #24380e, 1 #080c02"))
            + group(*fibres) + path("M0,-24 Q10,0 0,24 Q-10,0 0,-24Z", "#020200")
            + path(lids, linear("0.2 #000 0.8, 0.45 #000 0")) + ellipse(-10, -7, 4, 2.2, "#d8e0b0", opacity=0.4))
    return place(glow(0, 0, 70, "#587420", 0.5), line(lids, "#080307", 13), line(lids, "#42181f", 7),
                 clipped(path(lids, "#000"), ball), line(lids, "#040103", 2), scale=size / 50)


def clutter(random: Random, x: float, y: float, z: float) -> Mesh:
    size = (random.uniform(6, 24), random.uniform(6, 30), random.uniform(6, 20))
    return box((x, y, z), size, PLATING, random.uniform(0.6, 1))


def talon(length: float) -> Mesh:
    """A jointed spike that runs along x and hooks towards y."""
    tip = turned(lathe([(0, -8), (length * 0.1, 4), (0, length * 0.62)], 5, HORN), y=90)
    limb = turned(lathe([(length * 0.13, 0), (length * 0.08, length * 0.5)], 5, HORN), y=90)
    return limb + moved(turned(tip, z=38), x=length * 0.5)


def gate() -> str:
    """A wheel of machinery around one great eye."""
    random = Random(2)
    mesh = lathe([(0, 10), (70, 10), (78, 30), (92, 30), (108, 6), (108, -10)], 24, PLATING)
    mesh += lathe([(142, -8), (146, 12), (160, 20), (178, 12), (184, -8)], 40, PLATING)
    for i in range(9):
        mesh += turned(box((126, 0, 4), (44, 16, 14), PLATING) + moved(talon(84), x=178), z=40 * i)
    for _ in range(110):
        mesh += turned(clutter(random, random.uniform(150, 176), 0, 24), z=random.uniform(0, 360))
    small = (place(eye(13), x=x, y=y * 0.95 - 8) for x, y in (polar(162, 40 * i + 20) for i in range(9)))
    return picture(turned(mesh, x=18)) + place(eye(64), y=-5) + group(*small)


def spire() -> str:
    random = Random(5)
    profile = [(0, -330), (20, -240), (44, -200), (34, -170), (62, -110), (48, -70), (84, -30), (84, 50), (50, 90),
               (64, 150), (30, 210), (36, 240), (0, 330)]
    mesh = turned(lathe(profile, 8, PLATING), x=90)
    for _ in range(190):
        y = random.uniform(-230, 230)
        x, z = polar(80 - abs(y) * 0.22, random.uniform(0, 180))
        mesh += clutter(random, x, y, z)
    for y, x, length in ((-150, 50, 84), (-30, 74, 116), (40, 74, 92), (120, 52, 78), (196, 32, 56)):
        arm = moved(talon(length), x, y)
        mesh += arm + turned(arm, y=180)
    eyes = (place(eye(size), x=x - 12, y=y)
            for x, y, size in ((0, -6, 46), (2, -142, 24), (6, 112, 20), (-26, 62, 11), (34, -70, 12)))
    return picture(turned(mesh, x=8, y=-12)) + group(*eyes)


def build() -> None:
    sky("beetrootSky", "#070205", 12, "#e8b0a8 #f0e0e0",
        cloud("0.0024", 52, "#18040c #220610 #3a0a18 #5a1220", "0 0.3 0.7 0.9"),
        cloud("0.003", 27, "#140a26 #140a26 #1a0c2c #281238", "0 0 0.3 0.6"),
        filaments("0.0055", 33, "#480814 #801824 #b84840", "0 0.36 0.7"),
        cloud("0.0036", 19, "#480c18 #480c18 #480c18 #5c1620 #100308 #060104 #030102", "0 0 0.04 0.26 0.8 0.9 0.95"))
    backdrop("beetrootHole", black_hole(), 950, 450, palette=256)
    backdrop("beetrootRubble", rock_field(560, 300, 150, 20, "#0c0408 #18080e #30121a #4c2028", 7), 560, 300)
    backdrop("beetrootGate", distant(AIR, 0.12, gate()), 540, 520, 1.25, palette=256)
    backdrop("beetrootSpire", distant(AIR, 0.08, spire()), 380, 670, 1.25, palette=256)
    haze("beetrootHaze", 15, "#400814 #801c28", 0.32)
