"""Radish's cloud deck, and the shore that lies under it."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, glow, group, hoop, line, mirrored, path, place, sheet
from drawing.filters import blurred, chain, chain_over, grey, noise, ramp
from drawing.gradients import linear, radial
from drawing.paths import polygon
from drawing.shapes import Shape, box, polar, rough, sym, trace

from .radish_farm import CROPS, GRASS, ROOFS, SLATES
from .radish_land import (HEIGHT, OVERLAP, SHADE, WIDTH, WINDOW, crop, hedge, house, repeated, stirred, tile, tree,
                          weathered)
from .space import backdrop

CLOUD = "#0c0e2c #1e1e4c #383068 #5a4478 #86607e"
SAND = "#4a4638"


def billow(x: float, y: float, size: float, tone: float, random: Random) -> str:
    """A heap of cloud, lit from the upper left."""
    art = circle(x + size * 0.3, y + size * 0.4, size * 1.5, radial("0.4 #080a24 0.6, 1 #080a24 0"))
    for i in range(26):
        across, down = polar(size * (1 - i / 26) ** 0.6, i * 137.5 + random.uniform(0, 40))
        lit = round(tone - (across + down) / size * 0.13 + i * 0.004, 2)
        paint = radial(f"0 {blend(CLOUD, lit)}, 0.55 {blend(CLOUD, lit - 0.13)}, 1 {blend(CLOUD, lit - 0.3)} 0",
                       fx=0.3, fy=0.25)
        art += circle(x + across * 1.15, y + down * 0.9, size * random.uniform(0.3, 0.56), paint)
    return art


def windblown(art: str) -> str:
    return group(art, filter=chain_over(box(0, 0, WIDTH, HEIGHT), OVERLAP, stirred("0.022", 4, 3, 26)))


def cloud_deck() -> str:
    random = Random(6)
    decks = (repeated(group(*(billow((-1) ** i * random.uniform(near, 430), HEIGHT * (i / count - 0.5),
                                     random.uniform(55, 105), tone, random) for i in range(count))))
             for count, near, tone in ((36, 0, 0.3), (20, 120, 0.48), (12, 290, 0.66)))
    return windblown(group(sheet(WIDTH + 80, HEIGHT * 2, "#0c1230"), *decks))


def cloud_bank(seed: int) -> str:
    random = Random(seed)
    return windblown(group(*(billow(x, y, size, 0.74, random)
                             for x, y, size in ((-60, -50, 64), (56, -10, 72), (-20, 44, 80)))))


def shore(land: Shape) -> str:
    """Shallows, surf and a beach round some land."""
    edge = polygon(land)
    shallows = (line(edge, "#1c5c60", width, opacity=0.085) for width in range(150, 30, -12))
    surf = (line(edge, colour, width, opacity=opacity) for colour, width, opacity in (
        ("#4c7c84", 66, 0.5), ("#17464e", 62, 1), ("#68909a", 42, 0.8), ("#24565a", 36, 1), ("#30362e", 28, 1)))
    return group(*shallows, *surf, line(edge, SAND, 19), path(edge, GRASS))


def coast() -> str:
    random = Random(3)

    def edge(y: float) -> float:
        a = math.tau * y / HEIGHT
        return -262 + 44 * math.sin(a) + 26 * math.sin(3 * a + 1) + 9 * math.sin(7 * a) + 4 * math.sin(17 * a)

    land = [(edge(y), float(y)) for y in range(-HEIGHT, HEIGHT + 1, 10)] + [(-600, HEIGHT), (-600, -HEIGHT)]
    inland = polygon((x - 24, y) for x, y in land)
    rows = range(-HEIGHT // 2, HEIGHT // 2, 140)
    plots = (crop(box(-310, y + 70, 220, 140), CROPS[i * 3 % 7], i % 2 * 90, 8, i % 3 == 0)
             + hedge([(-420, y), (-200, y)], 28, random) for i, y in enumerate(rows))
    woods = (tree(edge(y) - random.uniform(16, 34), y, random.uniform(6, 15), random)
             for y in range(rows.start, rows.stop, 12))
    swell = sheet(WIDTH + 40, HEIGHT + 2 * OVERLAP, filter=chain(
        noise("0.014 0.05", 3, 5, creased=True), grey(-3.4, 1), ramp("#123450 #1c4864 #447088", "0 0.25 0.6")))
    sea = sheet(WIDTH + 40, HEIGHT * 2, linear("0.15 #103848, 0.5 #0b2440, 1 #08142e", across=True))
    return weathered(group(sea, swell, shore(land), clipped(path(inland, "#000"), repeated(group(*plots))),
                           repeated(group(*woods))), 7, 6)


def lighthouse() -> str:
    random = Random(1)
    rocks = (path(polygon(rough(*polar(random.uniform(64, 92), k * 41), 13, 11, k, 7)),
                  linear("0 #48505c, 1 #141a26", x2=1)) for k in range(12))
    isle = group(shore(rough(0, 0, 76, 66, 3, 14, 0.2)), *rocks, tree(-38, 26, 15, random), tree(-22, 42, 11, random))
    tower = (circle(-k * 1.5, -k * 2, 25 - k * 1.8, radial(f"0 {paint}, 1 #1c1824", cx=0.3, cy=0.3, r=0.9))
             for k, paint in enumerate(("#7c7c84", "#70303a") * 3))
    return group(weathered(isle, 2, 6, 300), line("M0,0L44,48", SHADE, 32, opacity=0.4),
                 house(34, -26, 34, 22, 20, SLATES), *tower, glow(-8, -10, 46, WINDOW, 0.6))


def beam() -> str:
    light = linear(f"0 {WINDOW} 0.36, 1 {WINDOW} 0", across=True)
    return blurred(3, mirrored(path("M0,0L190,-34V34Z", light)))


def fish_island() -> str:
    random = Random(9)
    land = trace("0,-190 78,-120~ 84,20~ 18,112 74,186 0,160 -74,186 -18,112 -84,20~ -78,-120~")
    woods = (tree(x + random.uniform(-4, 4), y + abs(x) * -0.4, random.uniform(9, 14), random)
             for y in range(-50, 90, 34) for x in range(-54, 55, 18) if abs(x) < 74 - y * 0.6)
    eye = circle(22, -118, 15, "#12384a", stroke=SAND, stroke_width=5)
    return weathered(place(shore(land), line("M-62,-92Q0,-56 62,-92", SAND, 6), eye, *woods, turn=16), 4, 7, 560)


def boat(x: float, y: float, turn: float, colour: str) -> str:
    hull = polygon(sym("0,-22 10,-10~ 7,18 0,18"))
    return place(place(path(hull, SHADE, opacity=0.5), x=3, y=3), line(hull, colour, 2.4, "#34302c"),
                 path(polygon(box(0, 5, 8, 11)), "#5c6470"), x=x, y=y, turn=turn)


def harbour() -> str:
    random = Random(4)
    piers = "M0,-70H-150M0,10H-170M0,90H-140"
    land = group(shore(rough(70, 0, 110, 190, 5, 18, 0.14)), line("M20,-140Q-14,0 24,140M2,0H140", "#34302c", 15),
                 *(tree(random.uniform(110, 150), random.uniform(-100, 100), 15, random) for _ in range(12)))
    boats = (boat(x, y + side * 30, 90 + side * 90 + random.uniform(-8, 8), random.choice(("#64383c", "#385468")))
             for y in (-70, 10, 90) for x in (-76, -104, -132) for side in (-1, 1) if random.random() < 0.45)
    homes = (house(x + random.uniform(-5, 5), y, 36, 24, random.uniform(-12, 12), random.choice((ROOFS, SLATES)))
             for x in (40, 90) for y in (-116, -74, -30, 34, 76, 118))
    return group(weathered(land, 3, 6, 560), place(line(piers, SHADE, 12, opacity=0.5), x=3, y=4),
                 line(piers, "#483c32", 11, stroke_dasharray="4 0.8", stroke_linecap="butt"), *boats, *homes)


def whales() -> str:
    body = polygon(sym("0,-110 34,-108~ 38,-30~ 8,74 24,86~ 46,112 14,106~ 0,98"))
    whale = group(blurred(2.5, path(body, "#040a1a"), mirrored(path("M26,-46Q66,-30 72,6Q44,-6 24,-16Z", "#040a1a"))),
                  ellipse(0, -48, 17, 46, radial("0 #34506c, 1 #142440 0")),
                  place(*(hoop(r, "#68909a", 1.4, opacity=9 / r) for r in (16, 30, 48)), y=-72))
    return group(place(whale, x=-30, turn=-20), place(whale, x=76, y=56, turn=-28, scale=0.5), opacity=0.8)


def build() -> None:
    tile("radishClouds", cloud_deck(), 0.5, 96)
    backdrop("radishCloudBank", cloud_bank(2), 440, 400, 0.5)
    tile("radishCoast", coast())
    backdrop("radishLighthouse", lighthouse(), 320, 300, palette=128)
    backdrop("radishBeam", beam(), 390, 90, 0.5)
    backdrop("radishFishIsland", fish_island(), 400, 560, palette=96)
    backdrop("radishHarbour", harbour(), 530, 550, palette=128)
    backdrop("radishWhales", whales(), 260, 260, palette=48)
