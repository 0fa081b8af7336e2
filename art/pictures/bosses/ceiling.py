"""Where the First Greeble lives: the corner of a room outside space, and the plasterwork behind its attacks."""

from random import Random

from drawing.elements import (around, circle, clipped, glow, group, hoop, line, masked, mirrored, path, place, rect,
                              sheet)
from drawing.filters import blurred
from drawing.gradients import linear
from drawing.paths import hexagon, polyline, star
from drawing.png import save
from drawing.shapes import polar

PLASTER = "#2e2c5c"
CORNER_Y = -230
DAMASK = "M0,-34 C10,-22 4,-14 2,-6 C10,-22 28,-16 20,-4 C18,-10 10,-6 6,2 C16,0 20,12 10,14 C10,8 4,8 3,12 L0,30Z"


def _wall(colour: str, *hangings: str) -> str:
    """The right-hand wall, drawn flat from the corner and then sheared."""
    paper = (place(mirrored(path(DAMASK, "#8080e0", opacity=0.09)), x=36 + 72 * column, y=120 + 104 * row
                   + column % 2 * 52)
             for column in range(6) for row in range(9))
    stripes = (rect(72 * column, 0, 1.5, 1000, "#8080e0", opacity=0.08) for column in range(6))
    cornice = (rect(0, y, 400, height, shade) for y, height, shade in
               ((0, 8, "#34346a"), (8, 12, "#1c1c44"), (20, 22, "#0c0c24"), (42, 7, "#30305e"), (49, 12, "#0a0a1e")))
    dentils = (rect(x, 22, 11, 17, "#2a2a58") for x in range(4, 400, 20))
    return group(rect(0, 0, 400, 1000, colour), *paper, *stripes, *cornice, *dentils, *hangings,
                 transform=f"translate(0 {CORNER_Y}) skewY(-27)")


def _web(radius: float, start: int, end: int, step: int, colour: str) -> str:
    spokes = range(start, end + 1, step)
    threads = "".join(polyline([(0, 0), polar(radius, angle)]) for angle in spokes)
    for share in (0.2, 0.3, 0.42, 0.55, 0.68, 0.82, 0.96):
        for angle in spokes[:-1]:
            points = (polar(radius * share * pull, angle + step * k / 2) for k, pull in enumerate((1, 0.88, 1)))
            threads += "M{} Q{} {}".format(*(f"{x:.1f},{y:.1f}" for x, y in points))
    return line(threads, colour, 1.2)


def room() -> str:
    dice = Random(4)
    stars = (circle(dice.uniform(-400, 400), dice.uniform(-50, 450), dice.uniform(0.4, 1.3), "#a0a8e0",
                    opacity=dice.uniform(0.2, 0.7)) for _ in range(260))
    space = sheet(800, 900, "#04030c") + glow(-200, 420, 420, "#1c1450") + glow(280, 360, 320,
                                                                                "#0c3040") + group(*stars)
    moonlight = blurred(4, *(rect(120 + 104 * i, 300 + 134 * k, 92, 122, "#88b0ff", opacity=0.11)
                             for i in range(2) for k in range(2)))
    galaxy = place(*(place(circle(3 + i * 0.9, 0, 2.4 - i / 36, "#6868b0"), turn=i * 9 + arm * 180)
                     for i in range(60) for arm in range(2)), glow(0, 0, 30, "#8888c8"), x=230, y=380, squash=0.8)
    painting = (line("M170,310 230,250 290,310", "#2c2840", 2)
                + rect(150, 310, 160, 140, "#060614", stroke="#3a3040", stroke_width=12) + galaxy)
    walls = (sheet(800, 900, linear("0 #1e1e48, 0.3 #101030")) + _wall("#14143a", moonlight)
             + group(_wall("#0d0d2a", painting), transform="scale(-1 1)") + line(f"M0,{CORNER_Y} V450", "#05050f", 3)
             + glow(0, CORNER_Y, 330, "#020108", 0.95, 1.3) + place(_web(300, -26, 206, 29, "#23234c"), y=CORNER_Y))
    return space + masked(sheet(800, 900, linear("0.55 #fff, 0.97 #000")), walls)


def dust() -> str:
    dice = Random(9)
    return group(*(glow(dice.uniform(-110, 110), dice.uniform(-190, 190), dice.uniform(2, 6), "#9098d8", 0.4)
                   for _ in range(14)))


def blocks() -> str:
    """Corners within corners."""
    nested = (line(hexagon(radius), PLASTER, radius / 110) for radius in (338, 326, 250, 186, 136, 98, 70))
    return group(*nested) + around(3, line("M0,0 V338", PLASTER, 3)
                                   + path("M0,0 V326 L282,163 V-163Z", "#181444", opacity=0.3))


def ceiling_rose() -> str:
    leaf = place(mirrored(path(DAMASK, PLASTER)), y=-270, scale=1.5)
    return (hoop(334, PLASTER, 4) + hoop(204, PLASTER, 3) + around(18, leaf) + around(72, circle(0, -324, 3, PLASTER))
            + line(star(18, 200, 150), PLASTER, 1.5))


def clock() -> str:
    """It is three in the morning."""
    hours = around(12, path("M-6,-320 H6 L3,-268 H-3Z", PLASTER)) + around(60, line("M0,-332 v10", PLASTER, 2))
    pointer = "M0,30 -8,0 -4,-190 -18,-214 0,-262 18,-214 4,-190 8,0Z"
    return (clipped(circle(0, 0, 336, "#000"), glow(0, 0, 420, "#201060", 0.6, 1)) + hoop(335, PLASTER, 4)
            + hoop(256, PLASTER, 1.5) + hours + path(pointer, PLASTER)
            + place(path(pointer, PLASTER), turn=90, scale=0.72))


def build() -> None:
    save("bosses/greebleRoom", room(), 800, 900, 1.25, 256)
    save("bosses/greebleDust", dust(), 240, 400, 1, 32)
    for name, art in (("Blocks", blocks()), ("Web", _web(338, 0, 360, 20, PLASTER)), ("Plaster", ceiling_rose()),
                      ("Clock", clock())):
        save("bosses/greeble" + name, art, 680, 680, 1, 32)
