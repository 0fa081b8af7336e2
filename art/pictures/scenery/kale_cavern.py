"""The crystal cavern under Kale's glacier, where the Azure Seer lives."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import around, circle, glow, group, hoop, line, path, place
from drawing.gradients import linear, radial
from drawing.paths import polygon, star
from drawing.shapes import polar

from .kale_ice import HEIGHT, cells, centre, cliff, repeated, scatter, seamless, texture, tile
from .space import backdrop

STONE = "#020310 #080c24 #121838 #20284e #384270"
INDIGO = "#060824 #141850 #282c78 #444c9c #7c8cc4"
TEAL = "#031420 #08344c #10586c #288090 #64b4b8"


def spar(length: float, shades: str, random: Random) -> str:
    """A six-sided crystal that points up from the origin, lit from within."""
    half = length * random.uniform(0.1, 0.15)
    edges = [(-half, -0.76), (-half * 0.4, -0.7), (half * 0.45, -0.72), (half, -0.78)]
    art = ""
    for (left, a), (right, b), tone in zip(edges, edges[1:], (0.62, 0.42, 0.22)):
        shoulder = [(left, a * length), (right, b * length)]
        shaft = linear(f"0 {blend(shades, tone + 0.06)}, 0.6 {blend(shades, tone * 0.6)}, 1 {blend(shades, 0.03)}")
        gleam = blend(shades, tone + 0.3)
        art += line(polygon([*shoulder, (right * 0.7, 0), (left * 0.7, 0)]), gleam, 0.7, shaft, stroke_opacity=0.45)
        art += line(polygon([*shoulder, (0, -length)]), gleam, 0.7, blend(shades, tone + 0.17))
    return art


def cluster(size: float, spread: float, shades: str, random: Random) -> str:
    spars = (place(spar(size * (1 - i / 11) * random.uniform(0.8, 1), shades, random), x=random.uniform(-12, 12),
                   turn=spread * ((i * 0.618 + 0.5) % 1 * 2 - 1)) for i in range(9))
    return glow(0, -size * 0.35, size * 0.75, blend(shades, 0.6), 0.5) + group(*spars)


def floor() -> str:
    """A pavement of dark facets, with light in some of its joints."""
    random = Random(7)
    art = ""
    for (x, y), shape in cells(scatter(300, 460, random)):
        peak = centre(shape)
        for a, b in zip(shape, shape[1:] + shape[:1]):
            facing = math.cos(math.atan2(b[1] - a[1], b[0] - a[0]) + 0.8)
            colour = blend(STONE, 0.2 + 0.14 * abs(x) / 400 + 0.11 * facing + random.uniform(-0.04, 0.04))
            art += line(polygon([a, b, peak]), colour, 0.6, colour)
        vein = abs(x - 150 * math.sin(math.tau * y / HEIGHT))
        art += line(polygon(shape), "#14607c" if vein < 90 else "#01020a", 1.4, opacity=0.45)
    sprigs = (place(cluster(random.uniform(22, 44), 170, random.choice((INDIGO, TEAL)), random), x=x, y=y)
              for x, y in scatter(22, 330, random))
    return seamless(texture("0.003", 2, "#04061a #080c24", "1 1")) + repeated(art + group(*sprigs, opacity=0.55))


def wall(side: int) -> str:
    random = Random(20 + side)
    growth = (place(cluster(random.uniform(95, 175), 52, TEAL if i % 3 == 1 else INDIGO, random), x=side * 384,
                    y=-600 + i * 150 + random.uniform(-30, 30), turn=-side * random.uniform(62, 118)) for i in range(8))
    return place(cliff(side, 320, 410, 12 + side, STONE, 34, 130), repeated(group(*growth)), x=-side * 290)


def pool() -> str:
    """A spring of glowing water, ringed with crystals."""
    random = Random(3)
    water = radial("0 #14687c, 0.55 #0a3858, 0.9 #061838, 1 #02040f")
    ring = (place(place(cluster(random.uniform(44, 84), 50, TEAL, random), y=-112), turn=turn)
            for turn in range(0, 360, 30))
    ripples = (hoop(radius, "#288090", 1, opacity=0.3) for radius in (30, 56, 78, 96))
    return group(*ring, circle(0, 0, 122, water), *ripples)


def throne() -> str:
    """The Seer's dais: a great eye of crystal, set into the floor."""
    random = Random(5)
    art = glow(0, 0, 350, "#282c78", 0.6, 1.2)
    for count, out, length, shades in ((36, 226, 112, INDIGO), (24, 200, 84, TEAL)):
        for i in range(count):
            x, y = polar(out, i * 360 / count)
            art += place(spar(length * (1 - i % 2 * 0.3), shades, random), x=x, y=y, turn=i * 360 / count + 90)
    art += circle(0, 0, 222, radial("0 #0c2c50, 0.5 #081438, 1 #03051a"), stroke="#20284e", stroke_width=9)
    art += group(hoop(206, "#288090", 1.2), hoop(176, "#288090", 1.2), hoop(84, "#288090", 2),
                 around(36, line("M-5,-184L0,-198L5,-184", "#288090", 1.2)), line(star(12, 176, 108), "#444c9c", 1.4),
                 around(48, line("M0,-40V-80", "#288090", 1)), opacity=0.5)
    return art + path("M0,-76Q34,0 0,76Q-34,0 0,-76", "#01020a")


def build() -> None:
    tile("kaleCavernFloor", floor(), palette=48)
    tile("kaleCavernLeft", wall(-1), 220, 96)
    tile("kaleCavernRight", wall(1), 220, 96)
    backdrop("kalePool", group(pool(), opacity=0.85), 420, 420, palette=96)
    backdrop("kaleThrone", throne(), 700, 700, palette=96)
