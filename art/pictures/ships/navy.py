"""The Cat Navy: the KIT fighter, its helpers and the supply blimp."""

import math
from contextlib import AbstractContextManager

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import linear
from drawing.materials import AZURE, CYAN, GOLD, GUN, ICE, INK, LEMON, MINT, STEEL, WHITE
from drawing.shapes import Point, box, oval, sym
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, glow, horn, hose, lamp, lamps, neon, rivets, vent

BANKS = 7


def bank_at(t: float) -> float:
    """How far a frame of the strip leans, from -1 for hard left to 1 for hard right."""
    return (t * BANKS - 3) / 3


def deck(c: Canvas, bank: float, height: float) -> AbstractContextManager[None]:
    """A level of a rolling ship. The higher it is, the further it swings."""
    roll = bank * 0.66

    def project(p: Point) -> Point:
        nearness = 1 - p[0] * math.sin(roll) * 0.009
        return (p[0] * math.cos(roll) + height * math.sin(roll)) * nearness, p[1] * nearness

    return c.warped(project)


def nozzle(c: Canvas) -> None:
    """The right engine's mouth, where the game draws a flame."""
    c.plate(box(7, 26, 7, 8, 1.2), GUN, tone=0.2, seams="2,27 12,27")
    glow(c, oval(7, 29.6, 2.6, 1.1), CYAN)


def ship(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    with deck(c, bank, -1):
        for side in c.both():
            tone = -0.17 * bank * side
            for spine, width in (("28,18 31,3~ 27,-9", 4.2), ("23,14 25.5,1~ 22.5,-8", 3.6), ("18,9 20,0~ 18,-6", 3)):
                horn(c, spine, width, GOLD)
            c.plate("8,16 18,18 19,31 9,24", AZURE, 0.4, tone)
            c.plate(
                "5,-11 14,1~ 29.5,12 30,28 23,21 6,19", WHITE, 0.45, tone + 0.04, dark="5,13 22,16 31,26 26,28 5,24",
                seams="16,2 16,20", inlay=(AZURE, "20,0 25,0 25,28 20,28"),
            )
            lamp(c, 27.3, 17, 0.9, CYAN)
    with deck(c, bank, 1):
        for side in c.both():
            tone = -0.1 * bank * side
            nozzle(c)
            c.plate("4,0 12,0 14,12~ 11.5,25 3,25", STEEL, tone=tone + 0.12, seams="2,21 14,21")
            vent(c, 9.3, 12, 3, 9, CYAN)
            c.plate("3,-13 8,-20~ 14,-26 17,-12~ 14,-1 6,5", WHITE, 0.5, tone)
            c.plate("8,-12 13,-20 14,-12~ 12.5,-5", AZURE, 0.5, -0.05)
    with deck(c, bank, 4):
        c.hull(
            "0,-36 3.5,-32~ 6,-18~ 8.5,0~ 6,12 3,22 0,26", WHITE, seams="0,-25 6,-23|3,6 8,4",
            inlay=(AZURE, "0,-37 5,-37 5,-27 0,-29.5"),
        )
    with deck(c, bank, 7):
        c.hull("0,-19 4.6,-16~ 5.2,1~ 0,4", GOLD, 0.5)
        c.hull("0,-17.5 3.4,-15~ 3.9,0~ 0,2.4", ICE, tone=-0.2)
        c.halo(0, -1, 5, CYAN, 0.8)
        c.line("-1,-14 -2,-10~ -2,-6", "#fff", 0.9, 0.9)
        c.hull("0,7 2,11 1.2,26 0,33", AZURE, tone=0.08)


def flame(c: Canvas, t: float) -> None:
    reach = 14 + 3 * wave(t) + 2 * wave(t * 2, 0.2)
    for width, share, colour, opacity in ((7, 1, "#1c58ff", 0.5), (5, 0.85, CYAN.main, 0.8), (2.8, 0.5, "#fff", 1)):
        tip = -19 + (reach + 19) * share
        stops = f"0 {colour} {opacity}, 0.45 {colour} {opacity * 0.8}, 1 {colour} 0"
        c.fill(sym(f"0,-19.5 {width * 0.5},-19.5 {width * 1.1},-12~ 0,{tip}"), linear(stops))
    for i in range(3):
        along = (i + t) / 3
        c.fill(oval(0, -10 + along * 22, 1.9 - along, 3, 4), CYAN.hot, 0.8 * (1 - along))


def sidearm(c: Canvas, t: float) -> None:
    with c.at(angle=180):
        thrust = -13 - 3.5 * pulse(t)
        c.fill(f"-3,-9 0,{thrust} 3,-9", linear(f"0 #fff, 1 {CYAN.main} 0.5"))
        barrel(c, 0, 0, 14.5, 3.6, CYAN)
    for _ in c.both():
        horn(c, "8.5,3 11,-5~ 7,-13", 3.4, GOLD)
        c.plate("2,-3 11,1 11,8 8,13 6,8 2,9", WHITE, 0.5, 0.12, inlay=(AZURE, "7.5,-3 13,-3 13,14 7.5,14"))
    c.hull("0,-9 5,-7~ 6.5,4~ 3,11 0,11", WHITE, tone=0.12, seams="0,7 6,7")
    lamp(c, 0, 0, 2.7, CYAN, 0.7 + 0.3 * pulse(t))


def drone(c: Canvas, t: float) -> None:
    hose(c, f"0,5 {6 * wave(t)},9~ {-6 * wave(t, 0.15)},12~ {6 * wave(t, -0.2)},11.5", 2.4, 1.4, GOLD, 3)
    c.line("-8,-12 0,-9 8,-12|-8.5,-9 0,-9 8.5,-9", "#dcecff", 0.5)
    for _ in c.both():
        c.plate(oval(7.4, -2.5 + 0.6 * wave(t), 4.4), WHITE, 0.4, 0.1)
        c.plate(oval(7.6, -2.5 + 0.6 * wave(t), 2.2), GOLD, 0.4)
    c.hull("0,-12 3,-9~ 7,1~ 5.5,8~ 0,8.5", WHITE, tone=0.1)
    for _ in c.both():
        c.fill(oval(1.9, -5.6, 0.9, 1.3), INK)
    lamp(c, 0, 2.5, 2.3, CYAN, 0.6 + 0.4 * pulse(t))
    c.plate(oval(0, -10.6, 1.4), AZURE)


def supply(c: Canvas, t: float) -> None:
    with c.at(-23, -5, 7 * wave(t), sx=1 - 0.12 * pulse(t, 0.25)):
        c.plate(
            "3,-4 -5,-15~ -16,-17 -13,-6~ -9,0 -13,6~ -16,17 -5,15~ 3,4", AZURE, 0.5, 0.08,
            seams="0,-1 -13,-11|0,0 -9,0|0,1 -13,11",
        )
    c.plate("-12,-18 -13,-27 2,-30~ 14,-20", AZURE, 0.5, 0.08, seams="-4,-20 -8,-28|3,-20 -1,-28")
    c.line("-7,8 -5,18|16,8 14,18", "#c8d4e8", 1.4)
    c.plate(box(4, 21, 24, 12, 2.5), GOLD, 0.35, trim=1.2)
    for x, y, r in ((4, 23, 2.3), (0.6, 20.4, 1.1), (2.8, 18.8, 1.1), (5.2, 18.8, 1.1), (7.4, 20.4, 1.1)):
        c.fill(oval(x, y, r * 1.1, r), "#4a2c0a")
    c.plate(
        "-27,-5 -16,-22~ 18,-26~ 39,-12~ 40,-3 38,9~ 14,17~ -16,12~", WHITE,
        seams="-14,-20 -19,-5~ -14,12|-3,-24 -9,-5~ -3,16|9,-24 4,-5~ 9,16",
        inlay=(AZURE, "-30,-7 0,-13~ 20,-11 24,-30 -30,-30"),
    )
    c.plate("20,-21 12,-5~ 19,13.5 22,13 15,-5~ 23,-20", GOLD)
    rivets(c, "-18,-12 -4,-20~ 14,-18", 7, 0.6)
    lamps(c, "-13,-4 9,-5", 4, 1.6, LEMON)
    with c.at(9, 4, 12 * wave(t, 0.3)):
        c.plate("1,-2 -7,-2~ -14,4 -7,9~ 1,2", AZURE, 0.6, 0.1, seams="0,0 -11,4")
    c.plate(oval(28, -7, 5), WHITE, 0.4, 0.2)
    c.fill(oval(28.8, -7, 3.2), "#0c1c48")
    c.fill(oval(27.8, -8.3, 1.2), "#fff")
    c.line("38,1 33,6~ 28,2.5", INK, 1.1)
    neon(c, "-11,-27 -10,-27", MINT, 1.6, pulse(t))


def build() -> None:
    save_sprites("ship", [
        Sprite("ship", ship, BANKS),
        Sprite("shipFlame", flame, 6, (14, 40)),
        Sprite("sidearm", sidearm, 4),
        Sprite("drone", drone, 6),
    ])
    save_sprites("enemies", [Sprite("supply", supply, 6)])
