"""Kale drift: teal dark, auroras, an ice giant and drifting crystals."""

import math
from random import Random

from drawing.elements import glow, group, line, place, rect
from drawing.filters import blurred, roughened
from drawing.gradients import linear
from drawing.mesh import Mesh, Surface, lathe, picture, rock, turned
from drawing.paths import polygon

from .space import backdrop, banded, cloud, distant, filaments, globe, haze, sky, storm

ICE = Surface("#04161f #093240 #145a68 #3a8e96", mottle=0.1)
AIR = "#05242e"
NIGHT = "#020c12"


def aurora() -> str:
    """Curtains of upright rays that stand on winding hems."""
    random = Random(3)
    light = linear("0 #2848a8 0, 0.45 #1c78a0 0.3, 0.85 #20b890 0.75, 0.96 #68e8b0, 1 #20b890 0")
    art = ""
    for base, phase, strength in ((30, 2.2, 0.17), (120, 0.3, 0.32)):
        for i in range(900):
            t = i / 900
            x = -380 + 760 * t + 52 * math.sin(t * 15 + phase)
            y = base - 90 * (t - 0.5) + 30 * math.sin(t * 6 + phase) + 46 * math.sin(t * 15 + phase + 0.3)
            height = (165 + 45 * math.sin(t * 43)) * random.uniform(0.6, 1.25)
            art += rect(x, y - height, random.uniform(1.5, 5), height, light,
                        opacity=strength * math.sin(math.pi * t) * random.uniform(0.2, 1.2))
    return group(blurred(14, art), blurred(0.8, art), opacity=0.62)


def giant() -> str:
    clouds = "#0a2c48 #124662 #1e647c #3c8494 #74a8b4"
    face = banded(330, clouds, 8, 26, storm(-120, 10, 60, "#052030 #145a68"))
    return globe(330, place(face, turn=24), "#4cd0cc", NIGHT)


def crystal(length: float, random: Random) -> Mesh:
    """Points up from the origin."""
    width = length * random.uniform(0.11, 0.16)
    prism = lathe([(0, -length * 0.2), (width * 0.85, 0), (width, length * 0.7), (0, length)], 6, ICE)
    return turned(turned(prism, z=random.uniform(0, 60)), x=90)


def gleaming(mesh: Mesh, length: float) -> str:
    """An upright crystal's facets, with a light inside and bright edges."""
    sheen = linear("0 #58d8d0 0.3, 0.45 #0a3848 0.05, 1 #02101c 0.6")
    front = [quad for quad, _ in mesh if sum(corner[2] for corner in quad) > 0]
    return picture(mesh) + group(*(line(polygon(corner[:2] for corner in quad), "#5cc4c4", 0.3 + length / 400, sheen,
                                        stroke_opacity=0.4) for quad in front))


def shard(length: float, turn: float, random: Random) -> str:
    return place(gleaming(crystal(length, random), length), turn=turn)


def geode() -> str:
    random = Random(4)
    stone = roughened(0.07, 2, picture(rock(66, Surface("#04141c #0c2c38 #1c505c #3a7880", mottle=0), random)))
    behind = (shard(length, turn, random) for length, turn in (
        (130, -84), (120, 70), (112, 205), (150, 158), (96, 118), (165, -48), (180, 36), (225, -8)))
    front = (place(shard(length, turn, random), x=x, y=y) for x, y, length, turn in (
        (-20, -26, 104, -26), (24, -22, 84, 26), (-38, 4, 52, -70), (2, -8, 56, 4),
        (36, 18, 40, 88), (-10, 30, 34, -150)))
    return place(glow(0, -30, 135, "#1c9098", 0.5), *behind, stone, *front, y=36)


def shards() -> str:
    random = Random(9)
    art = ""
    for i in range(22):
        # In twos and threes, because a lone upright sliver looks like one of the player's shots.
        length, turn = 12 + 80 * (i / 21) ** 4, random.uniform(0, 360)
        sprays = (shard(length * share, turn + splay, random) for share, splay in ((0.5, 140), (0.62, 42), (1, 0)))
        art += place(*sprays, x=(i * 0.618 % 1 - 0.5) * 320, y=random.uniform(-100, 100))
    return distant(AIR, 0.3, art)


def build() -> None:
    sky("kaleSky", "#020b10", 5, "#a0ffe8 #d8f0ff",
        cloud("0.0026 0.0016", 41, "#04202a #062a34 #0a444c #146664", "0 0.3 0.7 0.9"),
        cloud("0.003", 17, "#081a40 #081a40 #0c2a54 #16406c", "0 0 0.4 0.7"),
        filaments("0.007 0.003", 21, "#085048 #14806c #50c0a0", "0 0.42 0.8"),
        cloud("0.0042 0.003", 6, "#0c4850 #0c4850 #0c4850 #145c60 #03131a #020a0f #01060a",
              "0 0 0.04 0.22 0.8 0.9 0.95"))
    backdrop("kaleGiant", giant(), 710, 710, palette=256)
    backdrop("kaleAurora", aurora(), 860, 500, 0.75)
    backdrop("kaleGeode", distant(AIR, 0.18, geode()), 272, 400, 1.5)
    backdrop("kaleShards", shards(), 480, 360, 1.25)
    haze("kaleHaze", 11, "#0c4850 #309098", 0.3)
