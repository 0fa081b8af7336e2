"""Background dressing for boarding missions. It is dimmed and has no lit top edge, so nobody tries to stand on it."""

from drawing.cycles import loop, wave
from drawing.elements import circle, ellipse, glow, group, line, mirrored, path, place, rect
from drawing.gradients import linear, radial
from drawing.materials import INK
from drawing.paths import polygon
from pictures.scenery.space import banded, distant, globe

from .cell import tile
from .fittings import (AMBER, COPPER, beam, darker, disc, fish, lighter, pipe, porthole, rivet, rod, slab, sock, solid,
                       starfield, stripes)

STEEL = "#425874"


def dimmed(*art: str) -> str:
    return distant("#141e34", 0.4, group(*art))


def vent_hatch() -> str:
    opening = "M-21,29V-40l9,-9h24l9,9V29Z"
    slats = "".join(slab(-21, y, 42, 4.6, darker(STEEL, 0.25), 0.5) for y in (-38, -30, -7, 1, 9, 17))
    eyes = mirrored(glow(7, -16, 10, "#96f03c", 0.5), path("M2.5,-15l9,-4.5q0,7 -9,4.5Z", "#b4f060"))
    frame = solid("M-29,30V-45l14,-14h30l14,14V30Z", STEEL) + path(opening, linear("0 #03060a, 1 #12341c"))
    bolts = mirrored(*(rivet(25, y, lighter(STEEL, 0.4)) for y in range(-40, 24, 15)))
    return dimmed(frame, slats, line(opening, INK, 1.5), bolts, stripes(-28, 24, 56, 6, "#c99a3a"),
                  rect(-7, -56, 14, 4, "#e84838", rx=2, stroke=INK)) + eyes


def crate(x: float, y: float, width: float, height: float, colour: str) -> str:
    ribs = "".join(f"M{x + i},{y + 7}v{height - 14}" for i in range(11, int(width) - 7, 7))
    bolts = (rivet(x + i, y + j, lighter(colour, 0.35)) for i in (3.2, width - 3.2) for j in (3.4, height - 3.4))
    return group(slab(x, y, width, height, colour, 2),
                 rect(x + 6, y + 6, width - 12, height - 12, darker(colour, 0.35), stroke=darker(colour, 0.7)),
                 line(ribs, darker(colour, 0.55), 1.4), *bolts)


def crates() -> str:
    return dimmed(crate(-59, -28, 62, 58, "#34707a"), crate(4, -16, 55, 46, "#7a6440"),
                  crate(-42, -76, 54, 48, "#4c5888"), fish(-28, 1, "#8cc4c0", 1.8), fish(-15, -52, "#9ca8d4", 1.3),
                  slab(19, -1, 25, 16, "#b8a880", 0.5), line("M24,4h15M24,7.5h9M24,11h12", "#54442c", 1.2),
                  pipe(30, -37, 20, 21, "#7c8ca4", -38, -22))


def console(t: float) -> str:
    body = dimmed(slab(-8, -12, 16, 14, darker(STEEL, 0.3)), slab(-29, 8, 58, 22, darker(STEEL, 0.2)),
                  line("M-20,18h18M-20,22h18M-20,26h18", INK, 1.5), disc(16, 22, 4.5, 4.5, STEEL),
                  solid("M-33,-2h66l9,12v4h-84v-4Z", STEEL), slab(-36, -55, 72, 47, STEEL, 6))
    trace = polygon((x, -31 + 9 * wave(x / 24, t) * wave((x + 26) / 72)) for x in range(-26, 11))[:-1]
    bars = "".join(rect(x, -18 - height, 3, height, "#2c9c88")
                   for x in (14, 19, 24) for height in [11 + 7 * wave(t, x * 0.27)])
    keys = "".join(rect(x, 2, 6, 4, ("#b08c40", "#203040", "#389c8c")[(x // 9 + round(t * 6)) % 3], rx=1)
                   for x in range(-30, 30, 9))
    return (body + rect(-30, -49, 60, 35, radial("0 #0e4444, 1 #06202a", r=0.7), rx=4, stroke=INK)
            + line("".join(f"M-28,{y}h56" for y in range(-46, -15, 4)), "#3cc8b0", 0.5, opacity=0.15)
            + line(trace, "#48d0b0", 1.3) + bars + keys + fish(20, -43, "#2c9c88", 0.6))


def window() -> str:
    planet = globe(30, banded(30, "#16406c #3c88a8 #88c0c8", 4, 4), "#6cc0f0", "#040818")
    return place(porthole(59, darker(STEEL, 0.25), circle(0, 0, 50, "#060a1e"), glow(-16, -14, 60, "#3c3c9c", 0.7),
                          starfield(-46, -46, 92, 92, 60), place(planet, x=22, y=26)), y=-30)


def lamp() -> str:
    return (beam(0, -12, 30, 43, AMBER, 0.6) + glow(0, -8, 23, AMBER, 0.6) + circle(0, -11, 4.6, "#ffeec0")
            + dimmed(rod("M0,-30v9", STEEL, 2), slab(-6, -31, 12, 4, STEEL),
                     solid("M-14,-11q2,-9 10,-10v-2h8v2q8,1 10,10Z", STEEL)) + line("M-12,-10.6h24", AMBER, 1))


def pipes() -> str:
    return dimmed(slab(-26, -17, 52, 6, darker(STEEL, 0.3)), pipe(-12, -40, 18, 80, STEEL, -17),
                  pipe(7, -40, 10, 80, COPPER, -16), pipe(19, -40, 6, 80, "#34707a", -16))


def sign() -> str:
    arrow = "M-18,-5H3v-7L19,0L3,12V5H-18Z"
    return (dimmed(slab(-27, -18, 54, 36, STEEL, 4), rect(-23, -14.5, 46, 29, "#08121a", rx=2.5))
            + ellipse(0, 0, 28, 18, radial("0 #44f5b4 0.3, 1 #44f5b4 0")) + line(arrow, "#8ce8c8", 1.2, "#2ca484"))


def socks() -> str:
    art = line("M-58,-24Q0,-2 58,-24", "#a0a8c0", 1.2) + mirrored(disc(57, -24, 3, 3, STEEL))
    for x, colour, turn in ((-43, "#4c94b0", 6), (-21, "#b8a058", -3), (1, "#7c70c0", 4), (22, "#58a078", -5),
                            (42, "#b06c60", -2)):
        y = -13 - 11 * (x / 58) ** 2
        art += sock(x, y, colour, turn, 1.1 - x % 3 * 0.1) + slab(x - 1.5, y - 4, 3, 8, "#d0b484", 0.6)
    return dimmed(art)


def build() -> None:
    tile("ventHatch", vent_hatch(), height=92)
    tile("propCrates", crates(), 122, 110)
    tile("propConsole", loop(console, 6), 90, 90)
    tile("propPorthole", window(), 122, 122)
    tile("propLamp", lamp())
    tile("propPipes", pipes())
    tile("propSign", sign())
    tile("propSocks", socks(), 122, 62)
