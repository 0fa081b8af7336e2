"""What Leo collects, and the way out."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import CYAN, GOLD, GUN, ICE, INK, LEMON, MINT, STEEL, WHITE
from drawing.shapes import box, oval, sym
from drawing.sprite import Sprite, save_sprites
from pictures.ships.convoy import GINGER
from pictures.ships.fittings import glow, lamp, neon, rivets

from .fixtures import hazard_bar
from .leo import blaster
from .limbs import sausage, streamer
from .paint import CHROME, CREAM, MAW, PINK, RED, SUIT, flat, solid, sparkle


def fish(c: Canvas, t: float) -> None:
    c.halo(0, 0, 26, CYAN, 0.35 + 0.2 * pulse(t))
    with c.warped(lambda p: (p[0], p[1] + wave(t, p[0] / 60) * (22 - p[0]) ** 2 / 420)):
        solid(c, "-10,0 -15,-8~ -22,-9 -18,0~ -22,9 -15,8~", SUIT, 0.4, 0.2, seams="-12,0 -19,-5|-12,0 -19,5")
        solid(c, "-4,-6 -3,-14 5,-14~ 10,-8", SUIT, 0.4, 0.2)
        body = "-14,0 -2,-11~ 15,-11~ 22,0 15,11~ -2,11~"
        solid(c, body, ICE, inlay=(WHITE, "-16,2 4,4~ 24,1 24,12 -16,12"))
        c.line("9,-6 6,0~ 9,6|-3,-4 -5,-2~ -3,0|2,-5 0,-3~ 2,-1|21,1 18,4~ 16,2.6", "#14407c", 1)
        flat(c, oval(14, -2.4, 2.6), "#fff", 1.2)
        c.fill(oval(14.6, -2.4, 1.4), INK)
    sparkle(c, 17, -13, 5 * pulse(t))
    sparkle(c, -9, 13, 4 * pulse(t, 0.5))


def gun_crate(c: Canvas, t: float) -> None:
    c.halo(0, 0, 33, CYAN, 0.4 + 0.3 * pulse(t))
    solid(c, box(0, 0, 46, 42, 4), WHITE, 0.3)
    flat(c, box(0, 0, 38, 29, 3), radial("0 #2058b0, 1 #081438"))
    for _ in c.both():
        for y in (-1, 1):
            solid(c, [(14, 21 * y), (14, 17 * y), (20, 11 * y), (23, 11 * y), (23, 18 * y), (20, 21 * y)], GOLD, 0.5)
    for i in range(3):
        lamp(c, i * 7 - 7, 17.8, 1.5, CYAN, 0.3 + 0.7 * pulse(t, -i / 3))
    with c.at(0, wave(t), -14, 1.02), c.at(16, -2):
        blaster(c)
    sparkle(c, 17, -17, 8 * pulse(t))


def _kitten(c: Canvas, t: float) -> None:
    solid(c, sausage(streamer((-7, 20), 17, 100, 190, 24, t), 4, 4.6), GINGER, tone=0.15)
    solid(c, oval(0, 16, 10, 10), GINGER, tone=0.15, inlay=(CREAM, "-4,8 4,8 5,26 -5,26"))
    with c.at(0, 0.6 * wave(t, 0.25), 7 * wave(t)):
        for _ in c.both():
            solid(c, "3,-8 11.6,-16 13,-2", GINGER, 0.4, 0.15)
            c.fill("7,-8 10.6,-12 11.2,-6", PINK)
        solid(c, oval(0, 0, 13.6, 11), GINGER, 0.5, 0.2)
        c.fill(oval(0, 5.4, 6, 4.4), "#fff6e6")
        c.line("0,-9.6 0,-6|-3,-9 -2.6,-6.6|3,-9 2.6,-6.6", "#a85c1c", 1.1)
        for x in (-6, 6):
            c.fill(oval(x, -0.4, 3.5, 4), INK)
            c.fill(oval(x - 1, -1.8, 1.5), "#fff")
            c.fill(oval(x + 1.2, 1.5, 0.8), CYAN.hot)
        c.fill("-1.6,2.6 1.6,2.6 0,4.6", "#d8707c")
        c.fill(oval(0, 6.8, 1.9, 0.6 + 1.6 * pulse(t)), MAW)


def caged_kitten(c: Canvas, t: float) -> None:
    dome = "-25,26 -25,-6 -25,-26~ 0,-26 25,-26~ 25,-6 25,26"
    c.fill(dome, "#0a1430", 0.7)
    c.halo(0, 3, 28, LEMON, 0.4)
    _kitten(c, t)
    for colour, width in ((INK, 3.6), ("#b4c8e2", 1.7)):
        c.line(dome + "|-13,26 -13,-6 -13,-24~ 0,-26 13,-24~ 13,-6 13,26|-22,-16 22,-16", colour, width)
    for side in c.both():
        solid(c, oval(12.6, 13 + 1.6 * wave(t, side / 4), 3.6, 3.2), CREAM)
    solid(c, box(0, -26.5, 13, 5, 2), GOLD)
    solid(c, box(0, 25.5, 55, 7, 2), CHROME, 0.5)
    with c.at(0, 20, 10 * wave(t)):
        solid(c, box(0, 4, 9, 8, 1.5), RED, 0.5)
        c.line("0,3 0,5.6", INK, 1.6)


def airlock(c: Canvas, t: float) -> None:
    solid(c, sym("0,-59 28,-59 44,-42 44,59 0,59"), STEEL, 0.25, 0.16)
    door = sym("0,-42 21,-42 31,-31 31,54 0,54")
    glow(c, door, MINT._replace(main="#38e878"), 0.8 + 0.15 * pulse(t))
    with c.inside(door):
        for i in range(4):
            depth = (i + t) / 4
            with c.at(0, 6 * (1 - depth), scale=1.05 - depth * 0.85):
                c.line(door + door[:1], "#0a7c40", 3, 0.6 * (1 - depth))
        with c.at(3 * wave(t), 6):
            flat(c, "-15,-5 0,-5 0,-14 17,0 0,14 0,5 -15,5", "#fff", 3)
    neon(c, door + door[:1], MINT, 1.4)
    for _ in c.both():
        for i in range(5):
            lamp(c, 38, 40 - i * 17, 2, MINT, 0.25 + 0.75 * pulse(t, -i / 5))
        rivets(c, "29,-52 38,-42", 2, 1.2)
    solid(c, box(0, -51, 40, 13, 2), GUN, 0.3)
    # A paw print needs no translation.
    for x, y, r in ((0, -48.4, 2.9), (-5, -51, 1.5), (-1.9, -54, 1.5), (1.9, -54, 1.5), (5, -51, 1.5)):
        c.fill(oval(x, y, r * 1.1, r), MINT.main)
    hazard_bar(c, 0, 56, 88, 6)


def build() -> None:
    save_sprites("crew", [
        Sprite("fishSnack", fish, 6),
        Sprite("gunCrate", gun_crate, 6),
        Sprite("cagedKitten", caged_kitten, 6),
        Sprite("airlock", airlock, 6),
    ], palette=256)
