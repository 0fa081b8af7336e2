"""The galaxy behind the star map."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import circle, glow, group, hoop, line, masked, mirrored, path, place, sheet
from drawing.filters import blurred, chain, warp
from drawing.gradients import radial
from drawing.paths import polyline
from drawing.png import save
from pictures.scenery.space import cloud, filaments, stars


def arm(along: float) -> tuple[float, float]:
    """The galaxy arm's spine, from 0 at the lower left to 1 at the rift."""
    return -400 + 700 * along + 70 * math.sin(along * math.tau), 450 - 800 * along + 40 * math.sin(along * math.tau)


def star_map() -> str:
    random = Random(5)
    spine = polyline(arm(i / 30) for i in range(-2, 31))
    tints = "#2c58b0 #1c6c98 #38488c #7c2838"
    starlight = group(*(glow(*arm(i / 16), 210, blend(tints, i / 16), 0.36) for i in range(17)))
    gas = masked(blurred(55, line(spine, "#fff", 250)),
                 cloud("0.006", 12, "#101c58 #182c70 #285090 #5888b8", "0 0.1 0.34 0.48"),
                 filaments("0.009", 3, "#203888 #3868b0 #88b8e0", "0 0.3 0.5"))
    lanes = cloud("0.007", 21, "#03040e #03040e", "0 0 0.2 0.7 0.9")
    swarm = ""
    for _ in range(3200):
        along = random.random()
        x, y = arm(along)
        swarm += circle(x + random.gauss(0, 62), y + random.gauss(0, 62), random.uniform(0.35, 0.9),
                        blend("#a8c8ff #fff #ffb8a0", along), opacity=0.1 + 0.6 * random.random() ** 3)
    tear = "M-150,0 Q0,-{0} 150,0 Q0,{0} -150,0Z".format
    torn = group(sheet(420, 240, "none"), blurred(12, path(tear(80), "#901820")), blurred(2, path(tear(44), "#e05838")),
                 path(tear(35), "#f8c8a0"), path(tear(30), "#0a0004"), filter=chain(warp("0.03", 4, 6, 34)))
    rift = place(glow(0, 0, 330, "#701018", 0.75),
                 masked(glow(0, 0, 260, "#fff", power=1.3),
                        filaments("0.012", 8, "#601018 #a82820 #e08060", "0 0.5 0.9")),
                 place(torn, turn=42, scale=0.85), x=290, y=-345)
    grid = group(*(hoop(radius, "#6ca8e0", 0.8) for radius in range(150, 1200, 150)),
                 *(place(line("M150,0 H1200", "#6ca8e0", 0.8, stroke_dasharray="2 6"), turn=turn)
                   for turn in range(0, 360, 15)), opacity=0.15)
    ticks = group(*(line(f"M400,{y} h{-10 if y % 100 == 0 else -5}", "#6ca8e0", 1) for y in range(-440, 450, 20)),
                  *(line(f"M{x},{450 * side} v{side * (-10 if x % 100 == 0 else -5)}", "#6ca8e0", 1)
                    for x in range(0, 400, 20) for side in (-1, 1)), opacity=0.3)
    return (sheet(800, 900, "#03040e") + cloud("0.003", 2, "#060a24 #0c1440", "0 0.5 1") + starlight + gas + lanes
            + stars(9, "#9ab8ff #fff #ffe0cc") + swarm + rift + place(grid, x=290, y=-345) + mirrored(ticks)
            + sheet(800, 900, radial("0.6 #000 0, 1 #000 0.4", r=0.75)))


def build() -> None:
    save("ui/starMap", star_map(), 800, 900, 1, palette=256)
