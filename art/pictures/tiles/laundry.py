"""The reactor laundry's parallax layers."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, glow, group, hoop, line, path, place, rect
from drawing.filters import blurred
from drawing.gradients import linear
from drawing.shapes import polar
from pictures.scenery.space import distant

from .cell import layer, repeated
from .fittings import COPPER, bubble, darker, disc, foam, hanging_chain, lighter, pipe, porthole, rod, slab, sock

HAZE = "#1b1a40"
WATER = "#3ca8e0"
LINEN = "#7c70c0 #4c94b0 #b8a058 #58a078 #a86c78".split()


def wash(radius: float, seed: int) -> str:
    """A drum's door, half full of water and socks."""
    random = Random(seed)
    holes = "".join(circle(*polar(ring, turn), 1.1, "#2c3878") for ring in (26, 44, 62) for turn in range(0, 360, 15))
    water = path("M-90,-6q45,-22 90,0t90,0V90H-90Z", linear(f"0 {WATER}, 1 #1c3c94"))
    load = "".join(sock(*polar(random.uniform(18, 48), turn), random.choice(LINEN), random.uniform(0, 360), 0.8)
                   for turn in range(10, 250, 48))
    drum = place(circle(0, 0, 80, "#121640"), holes, water, load, foam(0, -6, 160, 12, 6, "#94b8e8", seed),
                 turn=random.uniform(-24, 24), scale=radius / 100)
    return porthole(radius, "#6c6aa8", drum)


def machine(x: float, y: float, seed: int) -> str:
    return place(slab(-60, -72, 120, 144, "#454288", 8), line("M-58,-44H58", "#201e4c", 2),
                 disc(40, -58, 7, 7, "#8884c0"), rect(-48, -63, 36, 10, "#181640", rx=2),
                 circle(14, -58, 2.5, "#6cf0c8" if seed % 3 else "#ffc45a"), place(wash(46, seed), y=13), x=x, y=y)


def washing_line(x: float, y: float, span: float, sag: float, scale: float, seed: int) -> str:
    random = Random(seed)
    art = line(f"M{x},{y}q{span / 2},{sag * 2} {span},0", "#8884c0", 1.8 * scale)
    count = int(span / 44 / scale)
    for i in range(1, count):
        share, colour = i / count, random.choice(LINEN)
        shirt = line("M-9,0q9,6 18,0l11,8l-5,7l-4,-3v22h-22v-22l-4,3l-5,-7Z", darker(colour, 0.6), 1, colour)
        art += place(shirt if i % 3 == 0 else sock(0, 0, colour), x=x + span * share,
                     y=y + 4 * sag * share * (1 - share), turn=14 - 28 * share, scale=scale)
    return art


def far() -> str:
    random = Random(5)
    wall = "".join(rect(x + 1, y + 1, 62, 62, blend("#201d52 #2c2868", random.random()), rx=5)
                   for y in range(0, 1024, 64) for x in range(0, 1024, 64))
    plumbing = (rod("M300,-40V1064M60,-40V240q0,60 60,60M60,1064V560q0,-60 60,-60h60", darker(COPPER, 0.2), 34)
                + rod("M480,330h90q50,0 50,-50V-40M620,800V1064", darker(COPPER, 0.2), 34))
    tanks = "".join(pipe(x, -10, 60, 1044, "#3c3880", 60, 500) + rect(x - 12, 130, 24, 320, "#121640", rx=12)
                    + rect(x - 8, level, 16, 446 - level, WATER, rx=8) + glow(x, 370, 110, WATER, 0.3)
                    for x, level in ((750, 220), (840, 300), (930, 180)))
    reactor = place(glow(0, 0, 300, WATER, 0.6), *(place(slab(-22, -246, 44, 60, "#454288", 6), turn=turn)
                                                     for turn in range(0, 360, 45)),
                    disc(0, 0, 226, 226, "#34306e"), hoop(212, COPPER, 7), wash(200, 2), x=310, y=330)
    machines = "".join(machine(x, y, x // 128 + y) for x in range(64, 1024, 128) for y in (700, 846)
                       if y > 800 or x > 500)
    suds = repeated("".join(foam(x, 950, 330, height, 24, "#5c5ca8", x) for x, height in
                            ((100, 50), (380, 90), (640, 35), (880, 70))), 1024, 0)
    ledge = rect(0, 950, 1024, 50, linear("0 #34306e, 1 #14123a"))
    bubbles = "".join(bubble(random.uniform(30, 994), random.uniform(30, 900), random.uniform(5, 20), "#8c98e0")
                      for _ in range(26))
    art = (rect(0, 0, 1024, 1024, "#191742") + wall + plumbing + tanks + reactor + machines + suds + ledge
           + repeated(washing_line(750, 510, 334, 50, 1, 1), 1024, 0) + bubbles)
    return art + rect(0, 0, 1024, 1024, linear(f"0 #16143a 0.7, 0.35 {HAZE} 0.58, 0.8 {HAZE} 0.7, 1 #16143a 0.7"))


def near() -> str:
    wheel = place(rod("M-44,0h88M0,-44v88", COPPER, 7), hoop(46, darker(COPPER, 0.4), 12), hoop(46, COPPER, 5),
                  disc(0, 0, 12, 12, COPPER), x=170, y=640, turn=25)
    gauge = place(disc(0, 0, 36, 36, COPPER), disc(0, 0, 28, 28, lighter(HAZE, 0.45)),
                  line("M0,0l17,-14", HAZE, 4), x=930, y=330)
    basket = (line("M560,440l-56,70M560,440l56,70", "#48447c", 4) + foam(560, 512, 100, 26, 13, "#9c9ce0", 4)
              + rod("M500,512h120", "#58549c", 9) + path("M503,516h114l-12,90q-45,16 -90,0Z", "#3c3874")
              + "".join(circle(x, y, 4, HAZE) for x in range(528, 600, 16) for y in range(536, 600, 18)))
    art = group(washing_line(170, 150, 760, 120, 2, 7), hanging_chain(560, 266, 430, "#48447c"), basket,
                pipe(170, -10, 58, 1044, COPPER, 130, 420, 860), pipe(930, -10, 42, 1044, COPPER, 136, 700),
                rod("M240,-40V700q0,30 30,50l20,14q30,20 30,50v40q0,30 -30,50l-20,14q-30,20 -30,50V1064", COPPER, 16),
                pipe(985, -10, 20, 1044, "#58549c", 260, 780), wheel, gauge)
    return blurred(0.9, distant("#0e0c28", 0.76, art))


def build() -> None:
    layer("laundryFar", far(), 1024, 1024)
    layer("laundryNear", near(), 1280, 1024)
