"""Kale's frozen sea and its harbour, at night."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import circle, ellipse, glow, group, hoop, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred, roughened
from drawing.gradients import linear
from drawing.paths import polygon, polyline, star
from drawing.shapes import rough, sym

from .kale_ice import HEIGHT, cells, chipped, floe, repeated, scatter, seamless, texture, tile
from .space import backdrop

SNOW = "#0a1c2c #16344a #284e66 #3e6a80 #6a98a8"
LAMP = "#e8b868"
SHADOW = "#01060c"
PAINTS = ("#4c2c2c", "#24444c", "#4c4428", "#28344e", "#2c4436")


def water() -> str:
    return seamless(
        texture("0.003", 4, "#020a14 #03121e #041c2a #062834", "1 1"),
        texture("0.005 0.0012", 9, "#0a4c48 #0a4c48 #0e5c4c", "0 0 0.1 0.42"),
        texture("0.014 0.06", 2, "#0c3444 #1c5868", "0 0 0.14 0.55", creased=True))


def floes() -> str:
    """Pack ice along both sides, breaking up towards a lead of open water."""
    random = Random(12)
    sites = scatter(120, 470, random)
    sites += [(x, y) for x, y in scatter(420, 300, random) if abs(x - lead(y)) < 170 * random.random() + 30]
    art = ""
    for (x, y), shape in cells(sites):
        shore = min(1, abs(x - lead(y)) / 300)
        if random.random() < 0.22 + shore * 1.1:
            share = min(0.94, 0.42 + 0.56 * shore + random.uniform(-0.08, 0.08))
            art += floe(chipped(shape, share, random), 0.2 + 0.27 * shore + random.uniform(-0.06, 0.06), SNOW)
    return repeated(roughened(0.022, 1.5, art))


def lead(y: float) -> float:
    return 70 * math.sin(math.tau * y / HEIGHT)


def whale() -> str:
    body = polygon(sym("0,-250 50,-246~ 68,-140~ 62,-90 130,-50~ 150,10 90,-10~ 58,-40 46,80~ 14,180 "
                       "70,190~ 96,248 40,226~ 0,222"))
    spots = (circle(46 * math.cos(i / 9) ** 2 + 4, -190 + i * 24, 2.6, "#48d8c0") for i in range(14))
    return place(blurred(9, line(body, "#147070", 9, opacity=0.7)), blurred(2.5, path(body, "#010810", opacity=0.9)),
                 blurred(1.4, group(mirrored(*spots), opacity=0.55)), turn=16)


def shed(width: float, length: float, random: Random) -> str:
    """A pitched roof under snow, with lit skylights."""
    art = rect(-width / 2 + 7, -length / 2 + 9, width, length, SHADOW, opacity=0.6)
    art += sheet(width, length, linear("0 #2c4c62, 0.5 #3c6074, 0.5 #1c3448, 1 #14283a", across=True), stroke=SHADOW)
    for y in range(int(-length / 2) + 6, int(length / 2), 7):
        art += line(f"M{-width / 2},{y}h{width}", SHADOW, 0.7, opacity=0.3)
    for y in range(int(-length / 2) + 12, int(length / 2) - 14, 21):
        art += rect(6, y, width / 4, 7, "#a08040" if random.random() < 0.6 else "#0a1622", stroke=SHADOW)
    return art


def crate(x: float, y: float, width: float, length: float, paint: str) -> str:
    ribs = "".join(f"M{x + along},{y + 1}v{length - 2}" for along in range(3, int(width), 4))
    return (rect(x + 3, y + 4, width, length, SHADOW, opacity=0.6) + rect(x, y, width, length, paint, stroke=SHADOW)
            + line(ribs, SHADOW, 0.8, opacity=0.35) + rect(x, y, width, 2.5, "#54788a", opacity=0.7))


def boat(paint: str) -> str:
    hull = polygon(sym("0,-52 19,-26~ 16,30 12,42 0,43"))
    return (place(line(hull, SHADOW, 5, SHADOW, opacity=0.6), x=3, y=4)
            + line(hull, blend(f"{paint} #789", 0.25), 2.5, paint)
            + place(path(hull, "#22303a"), scale=0.78) + crate(-8, 2, 16, 22, "#3c586a")
            + rect(-6, 2, 12, 3, "#a08040") + line("M0,-34V2M-12,-16H12", "#587484", 1.4))


def crane() -> str:
    """Its jib points to the right."""
    jib = "M-34,-7H130L142,0L130,7H-34" + polyline((x, 7 - 14 * (x // 11 % 2)) for x in range(-33, 132, 11))
    return (place(line(jib, SHADOW, 3, opacity=0.5), x=12, y=18) + circle(0, 0, 19, "#14202c", stroke="#38505e")
            + line(jib, "#6c5c30", 2) + crate(-42, -12, 22, 24, "#303c48") + crate(-10, -11, 22, 22, "#5c4c28"))


def tank(radius: float) -> str:
    lid = linear("0 #40647a, 1 #122436", x2=1)
    return (circle(7, 9, radius, SHADOW, opacity=0.6) + circle(0, 0, radius, lid, stroke=SHADOW)
            + hoop(radius - 4, "#54788a", 1, opacity=0.5) + hoop(radius / 4, SHADOW, 1.5, opacity=0.6))


def quay(seed: int) -> str:
    """The left quay of the harbour, about the middle of a strip 320 wide."""
    random = Random(seed)
    art = rect(-40, -600, 26, 1200, linear(f"0 {SHADOW} 0.8, 1 {SHADOW} 0", across=True))
    art += rect(-160, -600, 130, 1200, "#142432") + rect(-34, -600, 5, 1200, "#38566a")
    art += line("".join(f"M-160,{y}h126" for y in range(-600, 601, 30)), SHADOW, 0.8, opacity=0.4)
    art += line("M-46,-600v1200M-55,-600v1200", "#34485a", 1.3)
    things = ""
    for i, y in enumerate(range(-525, 600, 150)):
        kind = (i + seed) % 4
        if kind % 2:
            things += place(shed(random.uniform(70, 88), 128, random), x=-114, y=y)
            things += crate(-32, y - 9, 104, 18, "#2c3238")
            things += place(boat(random.choice(PAINTS)), x=random.uniform(20, 48), y=y + 40,
                            turn=90 + random.uniform(-6, 6))
        elif kind:
            things += place(tank(33), x=-122, y=y - 34) + place(tank(28), x=-104, y=y + 36)
        else:
            things += group(*(crate(x, y + row * 18 - 64, 42, 16, random.choice(PAINTS))
                              for x in (-156, -110) for row in range(7) if random.random() < 0.85))
            things += place(crane(), x=-50, y=y, turn=random.uniform(-30, 30))
        things += glow(-40, y + 72, 78, LAMP, 0.34) + glow(-40, y + 72, 9, LAMP, 0.7)
        things += group(*(ellipse(-14 + k * 5 + random.uniform(-4, 4), y + 72 + random.uniform(-16, 16), 9, 0.8, LAMP,
                                  opacity=0.22 - k * 0.016) for k in range(12)))
    return art + repeated(things)


def lighthouse() -> str:
    random = Random(2)
    rocks = (floe(rough(0, 0, radius, radius, radius, 22, 0.2), tone, SNOW)
             for radius, tone in ((104, 0.25), (74, 0.42)))
    return (roughened(0.04, 2, *rocks) + place(shed(34, 50, random), x=-44, y=22, turn=20)
            + line("M0,0L50,58", SHADOW, 44, opacity=0.45)
            + group(*(circle(-i * 2, -i * 3, 33 - i * 3, "#587484" if i % 2 else "#582c30", stroke=SHADOW)
                      for i in range(5)))
            + place(glow(0, 0, 90, LAMP, 0.55), path(star(4, 15, 15), "#8c7440", stroke=SHADOW), x=-9, y=-13))


def beam() -> str:
    light = linear(f"0 {LAMP} 0.3, 1 {LAMP} 0", across=True)
    return blurred(4, mirrored(path("M0,-4L240,-40V40L0,4Z", light)))


def build() -> None:
    tile("kaleWater", water(), palette=32)
    tile("kaleFloes", floes())
    tile("kaleQuayLeft", quay(0), 320, 128)
    tile("kaleQuayRight", group(quay(7), transform="scale(-1 1)"), 320, 128)
    backdrop("kaleWhale", whale(), 400, 580, 0.5)
    backdrop("kaleLighthouse", lighthouse(), 240, 240, 1.25, 128)
    backdrop("kaleBeam", beam(), 500, 110, 0.5)
