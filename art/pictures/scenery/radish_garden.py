"""The Verdant Maw's garden: a paved walk that the weeds have taken back."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import around, circle, ellipse, glow, group, hoop, line, mirrored, path, place, sheet
from drawing.gradients import linear, radial
from drawing.paths import arc_path, polygon, polyline
from drawing.shapes import box, heading, polar, rough, sector

from .radish_land import BLOSSOM, HEIGHT, SHADE, WIDTH, repeated, tile, tree, weathered
from .space import backdrop

GREENS = ("#030c10 #0a2422 #164032 #2e6044", "#040a14 #0a202c #123a42 #245a58", "#0c0816 #221430 #3a2244 #583858")
STONE = "#0a1216 #18262a #2a3a3c #465654"


def leaf(length: float, colours: str, tone: float) -> str:
    """Points up from its stalk."""
    blade = "M0,0C-34,-8 -38,-58 0,-100C38,-58 34,-8 0,0Z"
    veins = "M0,0V-92" + "".join(f"M{-w},{-y - 14}Q{-w / 2},{-y - 3} 0,{-y}Q{w / 2},{-y - 3} {w},{-y - 14}"
                                 for y, w in ((10, 21), (25, 23), (40, 20), (55, 14), (69, 8)))
    return place(line(blade, SHADE, 9, SHADE, opacity=0.3),
                 path(blade, linear(f"0 {blend(colours, tone)}, 1 {blend(colours, tone - 0.5)}")),
                 path("M0,0C34,-8 38,-58 0,-100Z", SHADE, opacity=0.28),
                 line(veins + blade, blend(colours, tone + 0.15), 1.1, opacity=0.6), scale=round(length / 100, 2))


def rosette(x: float, y: float, size: float, colours: str, random: Random) -> str:
    turn = random.uniform(0, 360)
    return place(*(place(leaf(size * (1 - i * 0.055), colours, round(0.5 + i * 0.035, 2)), turn=turn + i * 137.5)
                   for i in range(12)), x=x, y=y)


def fern(x: float, y: float, length: float, turn: float, colour: str) -> str:
    fronds = "".join(f"M{k * k * 0.1 - w:.1f},{-k * 6 - 6}l{w:.1f},6l{w:.1f},-5"
                     for k in range(17) for w in [20 * math.sin((k + 2.5) / 6.3)])
    return place(line(fronds, SHADE, 6, opacity=0.4), line(fronds + "M0,0Q0,-50 26,-98", colour, 3),
                 x=x, y=y, turn=turn, scale=round(length / 100, 2))


def flower(x: float, y: float, size: float) -> str:
    petal = path("M0,0C-9,-6 -8,-16 0,-22C8,-16 9,-6 0,0Z", linear("0 #5c3a58, 1 #20122c"), stroke=SHADE,
                 stroke_width=0.6)
    return place(circle(3, 4, 22, SHADE, opacity=0.4), around(7, petal), place(around(7, petal), turn=26, scale=0.62),
                 circle(0, 0, 3.5, "#5c5a34"), x=x, y=y, turn=x, scale=round(size / 22, 2))


def vine(middle: float, sway: float, bends: int, width: float, random: Random) -> str:
    turns = (math.tau * k / 140 for k in range(141))
    course = [(middle + sway * math.sin(a * bends + middle) + 14 * math.sin(a * 7), HEIGHT * (a / math.tau - 0.5))
              for a in turns]
    thorns = (place(path(f"M0,-6L{(-1) ** k * width * 1.25},3L0,7Z", "#2a3a2c") if k % 3 else
                    place(leaf(random.uniform(26, 46), GREENS[0], 0.8), turn=(-1) ** k * 70),
                    x=a[0], y=a[1], turn=heading(a, b)) for k, (a, b) in enumerate(zip(course[::2], course[1::2])))
    stem = polyline(course)
    return group(place(line(stem, SHADE, width + 5, opacity=0.45, stroke_linecap="butt"), x=5), *thorns,
                 line(stem, "#0b1e1a", width), place(line(stem, "#173426", width * 0.6), x=-width * 0.12),
                 place(line(stem, "#2c5036", width * 0.16), x=-width * 0.24))


def garden() -> str:
    random = Random(4)
    art = ""
    for row in range(28):
        for column in range(-3, 4):
            x, y = column * 58 + row % 2 * 29 - 14, row * 50 - HEIGHT / 2
            if random.random() > abs(x) / 330 + 0.06:
                slab = polygon(box(0, 0, 53, 45, random.uniform(3, 9)))
                crack = polyline(rough(12, 8, 22, 20, row + column, 9)[4:8]) if random.random() < 0.4 else ""
                art += place(place(path(slab, SHADE), x=2, y=2), place(path(slab, blend(STONE, 0.6)), x=-1, y=-1),
                             path(slab, blend(STONE, random.uniform(0.22, 0.42))), line(crack, SHADE, 1),
                             x=x, y=y, turn=random.uniform(-4, 4))

    def verge(near: float) -> tuple[float, float]:
        return random.choice((-1, 1)) * random.uniform(near, 420), random.uniform(-HEIGHT / 2, HEIGHT / 2)

    art += group(*(glow(*verge(0), random.uniform(30, 80), "#12301e", 0.8, 1.2) for _ in range(80)))
    beds = [group(*(fern(*verge(150), random.uniform(60, 110), random.uniform(0, 360),
                         blend(GREENS[0], random.uniform(0.3, 0.6))) for _ in range(90))),
            group(*(vine(x, sway, bends, width, random) for x, sway, bends, width in (
                (-190, 70, 2, 15), (205, 64, 3, 18), (-270, 60, 3, 22), (150, 110, 1, 9)))),
            group(*(rosette(*verge(290), random.uniform(55, 120), GREENS[i % 5 % 3], random) for i in range(40))),
            group(*(flower(*verge(200), random.uniform(16, 32)) for _ in range(22)))]
    return weathered(sheet(WIDTH + 40, HEIGHT * 2, "#071214") + group(*map(repeated, [art, *beds])), 5, 2)


def paving(radius: int, random: Random) -> str:
    return circle(0, 0, radius + 22, radial("0.85 #050c10, 1 #050c10 0")) + group(*(
        path(polygon(sector(ring - 22, ring, turn, turn + 13.6)), blend(STONE, random.uniform(0.25, 0.55)))
        for ring in range(radius, 40, -25) for turn in range(ring, ring + 360, 15)))


def overgrowth(radius: float, random: Random) -> str:
    return group(*(fern(*polar(radius, turn), 70, random.uniform(0, 360), "#184030")
                   + rosette(*polar(radius, turn + 14), random.uniform(28, 46), GREENS[0], random)
                   for turn in (10, 48, 130, 165, 200, 290)))


def fountain() -> str:
    """A lily pond round the statue of a sleeping cat."""
    random = Random(2)
    stone = radial("0 #4c5c5a, 1 #162226", cx=0.35, cy=0.3, r=0.8)
    pads = (place(path(arc_path(random.uniform(8, 14), 20, 345) + "L0,0Z", "#1c4432", stroke="#0a1c1c"),
                  x=x, y=y, turn=x * 9) for x, y in (polar(random.uniform(74, 104), k * 47) for k in range(15)))
    head = group(mirrored(path("M6,-20L26,-36L26,-6Z", stone, stroke="#0c161a")),
                 ellipse(0, 0, 28, 23, stone, stroke="#0c161a"),
                 mirrored(line("M6,0q6,6 13,0M0,8q2,7 7,4M16,9l16,-1M16,13l15,3", "#0c161a", 1.6)))
    cat = group(circle(8, 9, 58, SHADE, opacity=0.5), ellipse(0, 0, 56, 48, stone),
                line("M50,14Q40,58 -26,48", "#0c161a", 18), line("M50,14Q40,58 -26,48", "#344444", 15),
                line("M8,-46l-2,16M24,-41l-6,15M38,-32l-10,12", "#162226", 4), place(head, x=-24, y=8, turn=-18))
    return group(paving(175, random), circle(0, 0, 122, radial("0.3 #123c44, 1 #06141e")), hoop(124, "#344444", 9),
                 *(hoop(r, "#3c7478", 1, opacity=0.35) for r in (68, 80, 98)), *pads, cat, overgrowth(165, random))


def conservatory() -> str:
    """A glass dome that something has grown out of."""
    random = Random(8)
    panes = (path(polygon(sector(ring - 36, ring, turn, turn + 20)), "#4a8890", stroke="#3c5058", stroke_width=2.4,
                  fill_opacity=0 if random.random() < 0.3 else 0.2 + 0.17 * math.sin(math.radians(turn - 45)))
             for ring in (150, 114, 78) for turn in range(0, 360, 20))
    inside = (tree(*polar(random.uniform(30, 120), k * 50), 28, random, BLOSSOM) for k in range(14))
    return group(paving(175, random), *inside, *panes, hoop(151, "#3c5058", 5), rosette(8, -4, 92, GREENS[0], random),
                 flower(8, -4, 36), overgrowth(165, random))


def canopy() -> str:
    """Leaves that hang over the left of the walk, nearer than the ground."""
    return group(*(place(leaf(length, GREENS[1], 0.42), x=-110, y=y, turn=turn) for y, length, turn in (
        (-40, 200, 40), (50, 190, 140), (20, 215, 108), (-10, 225, 74))))


def build() -> None:
    tile("radishGarden", garden())
    backdrop("radishFountain", fountain(), 480, 480, palette=64)
    backdrop("radishConservatory", conservatory(), 480, 480, palette=64)
    backdrop("radishCanopy", canopy(), 240, 430, palette=32)
