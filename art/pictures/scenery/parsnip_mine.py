"""The Parsnip belt's strip mine: a terraced cut with two railways, and what stands in it."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import around, circle, flipped, glow, group, hoop, line, path, place, rect, sheet
from drawing.filters import blurred, chain, grey, noise, ramp, roughened
from drawing.gradients import radial
from drawing.mesh import Mesh, Surface, box, lathe, moved, picture, rock, turned
from drawing.paths import polygon, polyline
from drawing.shapes import Shape, polar

from .parsnip import truss
from .parsnip_works import IRON, OCHRE, OXIDE, TILE_FADE, floodlight, repeated, seamless, shed, standing, tank
from .space import backdrop

HEIGHT = 1200
# The railways' distance from the middle. The waves send their ore carts along them.
RAILS = 250
STRATA = "#1b1316 #2a1b17 #3a2419 #33271f #4a3420 #54402a"
RUBBLE = Surface("#0c0808 #1f1611 #3e2d1e #644c32", mottle=0.02)


def ledge(outline: Shape, colour: str) -> str:
    """A flat step of rock, with its cliff and its shadow."""
    data = polygon(outline)
    return (place(line(data, "#060305", 30, "#060305", opacity=0.2), line(data, "#060305", 16, opacity=0.35), x=8, y=7)
            + line(data, blend(f"{colour} #080405", 0.5), 17)
            + line(data, "#080405", 17, stroke_dasharray="1 4 2 7 1 3", stroke_linecap="butt", opacity=0.4)
            + line(data, blend(f"{colour} #b08c5c", 0.3), 1.6, colour))


def bench(side: int, level: int) -> Shape:
    """One side of the cut at one height. It repeats with the tile."""
    random = Random(level * 2 + side)
    ripples = [(count, random.uniform(0, 7), random.uniform(8, 20) / math.pow(count, 0.7))
               for count in (2, 3, 5, 9, 17, 41)]

    def across(y: float) -> float:
        turn = math.tau * y / HEIGHT
        bends = sum(depth * math.sin(count * turn + start) for count, start, depth in ripples)
        return 52 * math.sin(turn) + side * (58 + level * 62 + 34 * math.cos(2 * turn + side) + bends)
    edge: Shape = [(across(y), y) for y in range(-800, 801, 5)]
    return edge + [(side * 700, 800), (side * 700, -800)]


def railway() -> str:
    sleepers = (rect(-17, y, 34, 4, "#3a2c20") for y in range(-600, 600, 12))
    piers = (rect(-27, y, 54, 9, "#2c2a2c", stroke="#08060a") for y in range(-580, 600, 120))
    rails = (rect(x, -601, 3, 1202, "#5c5c60", stroke="#0a080a", stroke_width=0.8) for x in (-12, 9))
    return rect(-12, -600, 44, 1200, "#000", opacity=0.35) + group(*piers, rect(-20, -601, 40, 1202, "#141012"),
                                                                   *sleepers, *rails)


def cut() -> str:
    random = Random(5)
    size = HEIGHT + 2 * TILE_FADE + 40
    ground = sheet(820, size, blend(STRATA, 0))
    for shift in (-16, -4, 8, 20):
        ruts = [(shift + 52 * math.sin(math.tau * y / HEIGHT), y) for y in range(-750, 751, 10)]
        ground += line(polyline(ruts), "#0a0608", 4, stroke_dasharray="3 2", stroke_linecap="butt", opacity=0.5)
    ground += "".join(ledge(bench(side, level), blend(STRATA, (level + 1) / 6))
                      for level in range(6) for side in (-1, 1))
    ground += sheet(820, size, filter=chain(noise("0.008", 5, 3), grey(2, -0.5), ramp("#0a0610 #0a0610", "0.6 0.2 0")))
    things = ""
    for _ in range(26):
        x, y = random.uniform(-400, 400), random.uniform(-600, 600)
        for _ in range(9):
            radius = 1.5 + 11 * random.random() ** 5
            things += place(circle(radius * 0.6, radius * 0.5, radius, "#000", opacity=0.4),
                            picture(rock(radius, RUBBLE, random)), x=random.gauss(x, 16), y=random.gauss(y, 22))
    things += place(railway(), x=-RAILS) + place(railway(), x=RAILS)
    for side, y in ((-1, -420), (1, -130), (-1, 180), (1, 450)):
        x = side * (RAILS + 52)
        things += floodlight(x - side * 50, y, 150) + standing(shed(x, y, 34, 56, 18, OCHRE)
                                                               + tank(x + side * 8, y + 48, 13, 20, IRON))
    return seamless(HEIGHT, roughened(0.07, 1.1, ground)) + repeated(HEIGHT, things)


def pit() -> str:
    """A shaft that winds down to molten ore."""
    art = glow(0, 0, 240, "#0a0505", 0.9, 0.4)
    for level in range(8):
        radius = 205 - level * 23
        rim = [polar(radius + 4 * math.sin(a / 14 + level) + 2 * math.sin(a / 5), a) for a in range(0, 360, 4)]
        tone = blend("#46321f #2e1d15 #22110c #4c1c08", level / 7)
        art += place(line(polygon(rim), blend(f"{tone} #b08c5c", 0.25), 2, blend(f"{tone} #000", 0.62)),
                     place(path(polygon(rim), tone), x=4, y=5, scale=1 - 11 / radius), y=level * 2)
    boom = moved(truss(400, 20), x=-200, z=26) + shed(0, 0, 44, 40, 44, OCHRE)
    boom += shed(-196, 0, 34, 54, 28, IRON) + shed(196, 0, 34, 54, 28, IRON)
    return roughened(0.07, 1.1, art) + glow(4, 20, 120, "#984010", 0.6) + standing(turned(moved(boom, y=-52), z=-24))


def fossil() -> str:
    """The skeleton of an enormous fish, half dug out."""
    def bones(colour: str) -> str:
        half = line("M0,190 Q58,160 62,84 Q30,100 0,92Z", colour, 3, colour)
        for i in range(9):
            y, reach = 66 - i * 24, 78 - (i - 2) ** 2 * 1.15
            half += line(f"M0,{y} Q{reach * 0.8},{y} {reach},{y - 32}", colour, 7 - i * 0.3)
            half += rect(0, y - 9, 9, 18, colour, rx=4)
        half += "".join(line(f"M0,-140 Q{x * 0.4},-170 {x},{-186 - x * 0.4}", colour, 5) for x in (12, 34, 58))
        return half + flipped(half)
    face = circle(22, 128, 13, "#140c0a") + line("M-4,188 L-16,150 -38,138 M-50,104 Q0,124 52,102", "#140c0a", 3)
    bed = place(glow(0, 0, 150, "#0c0708", 0.9, 0.6), squash=1.7)
    return roughened(0.08, 1.6, place(bed, place(bones("#060304"), x=6, y=4), bones("#544836"), face, turn=24))


def smelter() -> str:
    """Furnaces round a pool of slag."""
    mesh = box((0, 0, 2), (300, 330, 4), IRON) + shed(-80, -80, 110, 140, 40, OXIDE) + shed(80, 120, 110, 56, 26, OCHRE)
    mesh += moved(lathe([(66, 4), (62, 20), (50, 20), (48, 5)], 18, OCHRE), 60, 10)
    for i in range(3):
        mesh += moved(lathe([(19, 0), (13, 84), (9, 84), (9, 60), (0, 60)], 12, OXIDE), 20 + i * 46, -106)
        mesh += tank(-112 + i * 46, 116, 21, 30, IRON) + box((-112 + i * 46, 44, 14), (8, 110, 8), OCHRE)
    slag = roughened(0.06, 5, circle(60, 6, 47, radial("0 #7c3c10, 0.6 #4c1a0a, 1 #200a06")))
    return standing(mesh) + slag + glow(60, 6, 130, "#984010", 0.3)


def lock() -> str:
    """The way down to the shipyard: a vault door with a keyhole."""
    mesh: Mesh = lathe([(345, 0), (332, 18), (300, 18), (294, 6)], 48, IRON)
    mesh += lathe([(294, 6), (286, 12), (214, 14)], 48, OXIDE) + lathe([(214, 14), (206, 22), (190, 22)], 36, OCHRE)
    mesh += lathe([(190, 22), (184, 12), (60, 18), (0, 18)], 36, IRON)
    for i in range(12):
        mesh += turned(box((278, 0, 24), (112, 22, 14), IRON, 0.9) + box((306, 0, 28), (26, 44, 22), OCHRE, 0.8),
                       z=30 * i + 15)
    hole = "M-22,6 A50,50 0 1 1 22,6 L42,104 H-42Z"
    dial = hoop(150, "#05060a", 2) + around(60, line("M0,152v12", "#6c5628", 2))
    return standing(mesh) + place(dial, line(hole, "#58421a", 12), line(hole, "#040406", 3, radial(
        "0 #1c4454, 1 #050a12")), y=-8)


def build() -> None:
    backdrop("parsnipCut", cut(), 800, HEIGHT, palette=96)
    backdrop("parsnipPit", pit(), 490, 490, palette=96)
    backdrop("parsnipFossil", fossil(), 380, 520, palette=64)
    backdrop("parsnipSmelter", smelter(), 400, 380, palette=128)
    backdrop("parsnipLock", lock(), 730, 730, palette=64)
