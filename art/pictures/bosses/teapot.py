"""Grandmother's Teapot: blue and white china on the last shelf of the belt, with a bees' nest under its lid."""

from drawing.canvas import Canvas
from drawing.materials import AZURE, BRASS, GOLD, INK, LEMON, RUST, WHITE
from drawing.shapes import arc, box, oval, sector, sym, taper
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import crack, eye, fangs, glow, rivets, thruster, wound

COBALT = "#1c44b0"


def flower(c: Canvas, x: float, y: float, radius: float) -> None:
    with c.at(x, y):
        for _ in c.around(6):
            c.fill(oval(0, radius * 0.62, radius * 0.26, radius * 0.42), COBALT, 0.85)
        c.fill(oval(0, 0, radius * 0.2), "#edc63c")


def shelf(c: Canvas) -> None:
    for _ in c.both():
        with c.at(140, 112, 180):
            thruster(c, 0, 0, 16, LEMON)
        c.plate("96,88 160,88 154,112 128,100~ 96,98", BRASS, 0.5, trim=1)
    c.plate(box(0, 84, 370, 16, 4), RUST, 0.4, seams="-176,81 -40,82|10,86 170,85")
    for k in range(-5, 6):
        with c.at(17 * k, 86):
            c.plate(sector(0, 16 - abs(k) * 0.6, -90, 90), WHITE, 0.2)
            c.fill(oval(0, 9, 2), INK, 0.6)
    rivets(c, "-176,84 -110,84", 4, 1.5)
    rivets(c, "176,84 110,84", 4, 1.5)


def body(c: Canvas, _: float) -> None:
    handle = "78,-30 150,-84~ 176,-10~ 130,34~ 80,44"
    c.plate(taper(handle, 20, 14), WHITE)
    c.line(handle, "#d8a828", 3)
    spout = "-70,34 -140,40~ -128,-36~ -172,-52"
    c.plate(taper(spout, 48, 16), WHITE)
    c.line(spout, COBALT, 3, 0.8)
    c.plate(oval(-172, -52, 6, 11), GOLD)
    flower(c, -106, 26, 11)
    c.hull("0,62 52,62 62,78 0,78", GOLD, 0.6)
    belly = "0,-62 50,-62 108,-40~ 108,46~ 50,68 0,68"
    c.hull(belly, WHITE, 1, inlay=(AZURE, "0,-70 120,-70 120,-44 60,-44 0,-38|0,58 60,54 120,40 120,80 0,80"))
    for _side in c.both():
        c.line("0,-38 40,-39~ 78,-45|0,58 40,57~ 76,50", "#edc63c", 2)
        flower(c, 76, 6, 16)
        flower(c, 58, 36, 9)
        flower(c, 76, -24, 8)
        c.line(arc(25, -80, 80, 34, -6), COBALT, 2, 0.8)
        eye(c, 34, -8, 16, LEMON, socket=GOLD)
        c.plate("10,-18 56,-38 58,-28 14,-11", AZURE, 0.6)
    c.fill(sym("0,22 22,22~ 38,44 18,42~ 0,44"), INK)
    glow(c, sym("0,27 18,27~ 28,39 14,38~ 0,40"), LEMON)
    fangs(c, "-24,27 0,19~ 24,27", 6, 11, 7, 90)
    glow(c, oval(0, -62, 48, 8), LEMON)


def lid(c: Canvas) -> None:
    c.hull("0,-102 44,-100~ 54,-66 0,-62", WHITE, 0.9, inlay=(GOLD, "0,-69 60,-73 60,-50 0,-50"))
    for x in (-26, 0, 26):
        flower(c, x, -84 + abs(x) / 8, 9)
    c.hull("0,-128 16,-116~ 5,-101 0,-101", GOLD)


def nest(c: Canvas) -> None:
    for row, cells in enumerate((5, 6, 5, 4, 3)):
        for k in range(cells):
            x, y = 18 * (k - (cells - 1) / 2), -62 - 15 * row
            with c.at(x, y, 30):
                c.plate(oval(0, 0, 11, sides=6), GOLD, 0.4)
                glow(c, oval(0, 0, 6.5, sides=6), LEMON, 0.4 + 0.3 * ((k + row) % 3))
    wound(c, -66, 30, 15, 13, LEMON)
    crack(c, 50, -44, 20, 60, LEMON)


def cup(c: Canvas, _: float) -> None:
    c.plate(oval(0, 20, 36, 8), WHITE, 0.5, trim=1.4)
    with c.at(28, -3):
        c.plate(sector(7, 12, 0, 359), GOLD)
    c.hull("0,-18 28,-18 26,16~ 10,20 0,20", WHITE, 0.9)
    c.plate(oval(0, -18, 28, 7), GOLD, 0.4)
    glow(c, oval(0, -18, 23, 4), LEMON, 0.7)
    for _side in c.both():
        flower(c, 18, -2, 6)
    eye(c, 0, 3, 8, LEMON, socket=AZURE)


def build() -> None:
    save_sprites("bosses", [
        part("teapotShelf", shelf),
        part("teapotLid", lid),
        part("teapotNest", nest),
        Sprite("teapotBody", body),
        Sprite("teapotCup", cup),
    ], palette=255)
