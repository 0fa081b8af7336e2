"""Kale's glacier, and the trench that runs into it."""

import math
from random import Random

from drawing.elements import ellipse, glow, group, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred, chain, noise, sun, tables
from drawing.gradients import falloff, linear
from drawing.paths import polygon, polyline
from drawing.shapes import sym, taper
from drawing.svg import tag

from .kale_ice import HEIGHT, OVERLAP, WIDTH, cliff, repeated, seamless, texture, tile
from .space import backdrop

WALL = "#020a18 #0a2846 #144668 #2a6484 #5c94ac"
RIM = "#04101e #10304a #28506c #46708a #7ca4b8"


def crevasse(length: float, random: Random) -> str:
    spine = [(length * (i / 12 - 0.5), random.uniform(-6, 6)) for i in range(13)]
    lips = [(x, y, length * 0.05 * math.sin(math.pi * i / 12) * random.uniform(0.6, 1.3))
            for i, (x, y) in enumerate(spine)]
    gash = polygon([(x, y - gape) for x, y, gape in lips] + [(x, y + gape) for x, y, gape in lips[::-1]])
    return place(path(gash, "#4c7890"), y=1.5) + path(gash, linear("0 #14587c, 0.55 #062038, 1 #010814"))


def glacier() -> str:
    random = Random(5)
    drifts = sheet(WIDTH, HEIGHT + 2 * OVERLAP, filter=chain(
        noise("0.009 0.003", 5, 3), tag("feDiffuseLighting", sun(215, 30), surfaceScale=26),
        tag("feComponentTransfer", tables("#061224 #0c2036 #162e48 #22425c #34586e"))))
    cracks = (place(crevasse(random.uniform(110, 300), random), x=side * random.uniform(230, 400), y=y + side * 40,
                    turn=-side * random.uniform(10, 32)) for y in range(-600, 600, 120) for side in (-1, 1))
    return seamless(drifts, texture("0.004 0.002", 8, "#06304c #083c58", "0 0 0.3 0.7")) + repeated(group(*cracks))


def fossil() -> str:
    """The bones of a fish, deep in blue ice."""
    bones = [taper("0,-150 0,210", 15, 6), sym("0,-280 56,-240~ 70,-150 30,-166~ 0,-140")]
    bones += [taper(f"0,{y} {reach * 0.7},{y}~ {reach},{y + 44}", 10)
              for y, reach in ((y, 104 * math.sin((y + 250) / 145)) for y in range(-124, 170, 27))]
    bones += [taper(f"0,200 {x},{250 + x / 2}", 9) for x in (14, 40, 68)]
    skeleton = mirrored(*(path(polygon(bone), "#54849c") for bone in bones), ellipse(30, -206, 13, 16, "#062038"))
    return place(ellipse(0, 0, 220, 350, falloff("#031830", 0.6)), group(blurred(1.3, skeleton), opacity=0.6), turn=-18)


def floor() -> str:
    """A river of black ice, streaked so that it blurs past."""
    return seamless(
        texture("0.012 0.0012", 6, "#010510 #020c1c #04182e #082844", "1 1"),
        texture("0.035 0.002", 11, "#0a3858 #14607c", "0 0 0.15 0.6", creased=True))


def ledge(side: int) -> str:
    """The lower wall, with the lit rail that its guns stand on."""
    rail = rect(-13, -600, 26, 1200, "#0a1624") + line("M-12,-600v1200M12,-600v1200", "#38566c", 2)
    for y in range(-600, 600, 100):
        rail += rect(-17, y + 4, 34, 9, "#22384c") + ellipse(0, y + 56, 15, 44, falloff("#30c8a8"), opacity=0.55)
        rail += rect(-1.5, y + 38, 3, 36, "#38a890")
    return place(cliff(side, 225, 400, 3 + side, WALL, 58, 230), place(rail, x=side * 290), x=-side * 270)


def bridge() -> str:
    """A girder across the trench, with pipes along it."""
    bay = 40
    truss = polyline((x, 24 - 48 * (x // bay % 2)) for x in range(-400, 401, bay)) + "M-400,-24h800M-400,24h800"
    pipe = linear("0 #0c1c2c, 0.3 #3c5c74, 1 #08121e")
    return (place(line(truss, "#010510", 9, opacity=0.5), y=16) + line(truss, "#0a1624", 8)
            + line(truss, "#2c485e", 4.5) + sheet(800, 16, pipe)
            + group(*(glow(x, 0, 22, "#e8b868", 0.5) for x in range(-300, 301, 150))))


def flurry() -> str:
    """Snow drawn out into streaks by speed."""
    random = Random(8)
    streak = linear("0 #a8d8f0 0, 0.8 #a8d8f0, 1 #a8d8f0 0")
    return group(*(rect(random.uniform(-100, 98), random.uniform(-450, 170), random.uniform(0.8, 2),
                        random.uniform(110, 280), streak, opacity=random.uniform(0.08, 0.26)) for _ in range(13)))


def build() -> None:
    tile("kaleGlacier", glacier(), palette=20)
    tile("kaleTrenchFloor", floor(), palette=24)
    for name, side in (("Left", -1), ("Right", 1)):
        tile("kaleLedge" + name, ledge(side), 260)
        tile("kaleRim" + name, place(cliff(side, 362, 420, 8 + side, RIM, 30, 110), x=-side * 340), 120, 48)
    backdrop("kaleFossil", fossil(), 520, 720, 0.6, 64)
    backdrop("kaleBridge", bridge(), 800, 100, palette=64)
    backdrop("kaleFlurry", flurry(), 200, 900, palette=32)
