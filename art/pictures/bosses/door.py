"""The Door: a front door in its stone porch, with a knocker for a nose, a letterbox that bites, and two bolts."""

from drawing.canvas import Canvas
from drawing.materials import AZURE, BLOOD, BRASS, CRIMSON, GOLD, GUN, INK, LEMON, MOSS, ROCK, RUST, STEEL
from drawing.shapes import box, oval, sector, sym
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import barrel, crack, eye, fangs, glow, lamp, rivets, wound


def porch(c: Canvas, _: float) -> None:
    for _side in c.both():
        for row, bricks in enumerate((1, 2, 2, 3, 3, 3, 3, 2, 2, 1)):
            for column in range(bricks):
                tone = 0.05 * ((row * 2 + column) % 3) - 0.1
                c.plate(box(100 + 32 * column + 14 * (row % 2), -58 + 16 * row, 31, 15, 2), RUST, 0.3, tone, grain=0.3)
        for x, y in ((112, -62), (124, -50), (140, -46), (152, -30), (136, -32), (170, -16), (184, -12), (120, -36)):
            with c.at(x, y, x * 7):
                c.plate(sym("0,-9 9,-7 6,0 8,5 0,11"), MOSS, 0.6, seams="0,-7 0,8")
    glow(c, box(0, 20, 132, 176), LEMON)
    with c.at(0, -68):
        glow(c, sector(0, 60, 90, 270), LEMON)
        for k in range(1, 6):
            with c.at(angle=90 + 30 * k):
                c.line("0,0 0,60", INK, 3)
        c.plate(sector(0, 18, 90, 270), AZURE)
        for k in range(9):
            c.plate(sector(56, 92 if k == 4 else 82, 90.5 + 20 * k, 109.5 + 20 * k), ROCK, 0.4, 0.08, grain=0.3)
    for _side in c.both():
        c.plate(box(76, 20, 24, 170), ROCK, 0.9, 0.1, seams="70,-56 70,96|76,-56 76,96|82,-56 82,96")
        c.plate(box(76, -64, 36, 14, 3), ROCK, 0.5, 0.14)
        c.plate(box(76, 100, 36, 14, 3), ROCK, 0.5, 0.14)
    c.plate(box(0, 113, 204, 14, 3), ROCK, 0.4, 0.05)
    c.plate(box(0, 126, 116, 15, 3), BRASS, 0.2, -0.08, seams="-50,123 50,123|-50,129 50,129", grain=0.6)


def leaf(c: Canvas, _: float = 0) -> None:
    c.plate(box(0, 20, 128, 172), CRIMSON, 0.15, 0.06)
    for _side in c.both():
        c.plate(box(31, -24, 46, 64, 3), CRIMSON, 0.3, -0.08, trim=1.2)
        c.plate(box(31, 85, 46, 28, 3), CRIMSON, 0.3, -0.04, trim=1.2)
        eye(c, 31, -20, 15, LEMON, socket=BRASS)
        c.plate("8,-32 54,-52 57,-42 10,-23", GOLD, 0.6)
    c.plate(box(0, 48, 96, 34, 6), GOLD, 0.4)
    c.fill(box(0, 48, 82, 23, 3), INK)
    glow(c, box(0, 49, 74, 13, 3), BLOOD)
    fangs(c, "-35,37 35,37", 7, 13, 9, 90)
    with c.at(0, 12):
        c.plate(sector(10, 15, 0, 359), GOLD)
    c.plate(oval(0, -2, 8), GOLD)


def ajar(c: Canvas, _: float) -> None:
    """The door forced half open on its left hinges, and the worse for it."""
    with c.warped(lambda p: (-64 + (p[0] + 64) * 0.72, 20 + (p[1] - 20) * (1 + (p[0] + 64) / 700))):
        leaf(c)
        wound(c, 34, 86, 15, 12, LEMON)
        crack(c, -40, 10, 30, 50, LEMON)


def bolt(c: Canvas, _: float) -> None:
    barrel(c, 0, 10, 26, 10, LEMON)
    c.plate(box(0, 0, 66, 40, 6), BRASS, 0.3)
    c.plate(box(0, 0, 84, 14, 4), STEEL, 1, 0.15)
    for _side in c.both():
        c.plate(box(23, 0, 10, 28, 2), GOLD, 0.7)
    rivets(c, "-26,-16 26,-16", 5, 1.4)
    eye(c, 0, 0, 10, BLOOD, socket=GOLD)


def lantern(c: Canvas, _: float) -> None:
    c.halo(0, 0, 38, LEMON, 0.5)
    glow(c, sym("0,-14 18,-14 12,20 0,20"), LEMON)
    c.line("-18,-14 -12,20|18,-14 12,20|-6,-14 -4,20|6,-14 4,20", INK, 2)
    c.hull("0,-34 6,-28 24,-13 0,-13", GUN, 0.7, 0.15, trim=1)
    c.hull("0,19 15,19 4,28 0,36", GUN, 0.7, 0.15)
    c.plate(oval(0, -35, 4), GOLD)
    lamp(c, 0, 4, 5, BLOOD)


def build() -> None:
    save_sprites("bosses", [
        Sprite("doorPorch", porch),
        Sprite("doorLeaf", leaf),
        Sprite("doorAjar", ajar),
        Sprite("doorBolt", bolt),
        Sprite("doorLantern", lantern),
    ], palette=255)
