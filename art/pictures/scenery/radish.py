"""Radish orbit: a violet nebula, the ringed planet, its moon and the Cat Navy."""

from drawing.elements import circle, clipped, ellipse, group, masked, path, place, rect, sheet
from drawing.filters import blurred
from drawing.gradients import linear
from drawing.mesh import Mesh, Surface, box, lathe, moved, picture, turned

from .space import backdrop, banded, cloud, cratered, distant, filaments, globe, haze, ringlets, sky, storm

HULL = Surface("#0a0e26 #1a2448 #33467a #566fa6", "#070a1c", "#7cc4e8", 0.12)
DECK = Surface("#090c20 #141c3c #263662 #3d5488", "#070a1c", "#c8b27a", 0.5)
SOLAR = Surface("#080f30 #10246a #1c3c8c", "#4a68b0", mottle=0.14)
NIGHT = "#05061a"
AIR = "#101440"


def planet() -> str:
    radius = 285
    clouds = "#1e1c52 #38327c #5a4888 #7c6c9c #9a94b4"
    rings = ringlets(350, 560, "#161c42 #39427a #6c78a4", 2)
    shadow = blurred(7, place(path("M0,-270 H700 V270 H0Z", "#000", opacity=0.9), turn=-22))
    lit = masked(sheet(1200, 1200, linear("0 #fff, 1 #888", across=True)) + shadow, rings)
    ring_shadow = clipped(circle(0, 0, radius, "#000"), blurred(2, place(
        clipped(rect(-600, 0, 1200, 600, "#000"), ringlets(350, 560, f"{NIGHT} {NIGHT}", 2)), y=30, squash=0.27)))
    face = banded(radius, clouds, 3, 30, storm(-90, -70, 46, clouds)) + group(ring_shadow, opacity=0.7)
    flat = place(lit, squash=0.27)
    near = clipped(rect(-600, 0, 1200, 200, "#000"), clipped(circle(0, 0, radius * 1.07, "#000"), flat))
    return place(flat, turn=-20) + globe(radius, place(face, turn=-20), "#7f9cf0", NIGHT) + place(near, turn=-20)


def station() -> Mesh:
    """A wheel with ears and whiskers."""
    mesh = lathe([(112, -9), (112, 9), (119, 15)], 44, DECK) + lathe([(119, 15), (135, 15), (143, 7)], 44, HULL)
    mesh += lathe([(143, 7), (143, -9), (134, -15)], 44, DECK)
    mesh += lathe([(0, -70), (14, -60), (20, -22), (42, -12), (42, 8), (32, 20), (20, 22), (18, 40)], 16, HULL)
    mesh += lathe([(18, 40), (27, 44), (27, 54)], 12, DECK) + lathe([(27, 54), (16, 63), (3, 66), (1, 112)], 12, HULL)
    for i in range(6):
        spoke = box((77, 0, 0), (72, 9, 8), HULL) + box((78, 0, 1), (22, 17, 15), DECK)
        mesh += turned(spoke + box((127, 0, 18), (26, 22, 12), HULL, 0.7), z=60 * i + 30)
    ear = moved(turned(box((0, 0, 0), (92, 22, 76), HULL, 0.05), x=90), y=-174) + moved(
        turned(box((0, 0, 0), (52, 6, 46), SOLAR, 0.05), x=90), y=-164, z=13)
    for side in (-1, 1):
        mesh += turned(ear, z=side * 36)
        for fan in (-4, 11, 26):
            whisker = box((side * 156, 0, 0), (28, 4, 4), HULL) + box((side * 207, 0, 0), (78, 20, 1), SOLAR)
            mesh += turned(whisker, z=side * fan)
    return turned(mesh, x=36, y=-14, z=-8)


def cruiser() -> Mesh:
    mesh = turned(lathe([(0, -74), (15, -72), (21, -40), (18, 20), (10, 70), (0, 96)], 6, HULL), x=90)
    mesh += box((0, 26, 20), (16, 40, 12), DECK, 0.7) + box((0, -24, 17), (9, 22, 6), HULL, 0.7)
    for side in (-1, 1):
        pod = turned(lathe([(0, -30), (8, -30), (9, 10), (0, 44)], 6, HULL), x=90)
        mesh += moved(pod, x=side * 38, y=44) + box((side * 25, 46, 0), (22, 26, 4), DECK)
    return turned(mesh, y=-16)


def fleet() -> str:
    wake = linear("0 #6ab8f0 0.6, 1 #2050c0 0")
    ship = group(*(ellipse(x, 108, 4.5, 44, wake) for x in (-36, 0, 36)), picture(cruiser()))
    return group(*(distant(AIR, 0.55 - scale * 0.35, place(ship, x=x, y=y, turn=62, scale=scale))
                   for x, y, scale in ((-84, -62, 0.42), (104, 52, 0.5), (-20, 78, 0.32), (44, -36, 0.95))))


def build() -> None:
    sky("radishSky", "#050719", 3, "#9ab8ff #fff #e0ccff",
        cloud("0.0022", 14, "#0a1240 #0d1a52 #14306c #20508c", "0 0.25 0.7 0.85"),
        cloud("0.0028", 4, "#1a0e48 #1a0e48 #2a1660 #3c2670 #544088", "0 0 0.35 0.75 0.9"),
        filaments("0.005", 8, "#202a80 #3058a8 #70a8d8", "0 0.42 0.8"),
        cloud("0.0036", 23, "#282070 #282070 #282070 #3a3488 #090922 #040512 #03030e", "0 0 0.04 0.24 0.8 0.9 0.95"))
    backdrop("radishPlanet", planet(), 1090, 620, palette=256)
    backdrop("radishMoon", globe(92, cratered(92, "#2c3054 #50557e #777ca2", 5), "#6a7cc0", NIGHT), 200, 200, 1.5)
    backdrop("radishStation", distant(AIR, 0.25, picture(station())), 500, 370, 1.5, palette=256)
    backdrop("radishFleet", fleet(), 320, 230, 1.5)
    haze("radishHaze", 3, "#282878 #5058b8", 0.34)
