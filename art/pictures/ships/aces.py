"""The ships to choose from: a hull each for Leo, Mittens and the Admiral, with two armaments apiece."""

from collections.abc import Iterator

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import (AZURE, BLOOD, BRASS, CRIMSON, CYAN, GOLD, GUN, ICE, INK, LEMON, MINT, STEEL, TEAL, WHITE,
                               Light, Material)
from drawing.shapes import arc, box, cog, oval
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, glow, horn, hose, lamp, neon, rivets, vent
from .navy import BANKS, bank_at, deck, nozzle

GINGER = Material("#24100a #74380e #cc7c1c #ffb040 #ffe2a0 #ffffff", "#fff0d0")
WOOL = Material("#04201a #0e6040 #30b070 #80ffb0 #d0ffe0 #ffffff", "#e0fff0", 0.15)
NAVY = Material("#060820 #101a50 #203888 #4064c0 #98b4f0 #ffffff")
LILAC = Material("#140e30 #3c3078 #8068c0 #c0a4f4 #ece0ff #ffffff")
ROSE = Material("#301820 #7a4450 #c8848c #f4b8b8 #ffe4e0 #ffffff", gloss=0.2)
AMBER = Light("#fff6dc", "#ffc450", "#6a4008")
IRIS = Light("#f0ecff", "#a8a0ff", "#282078")


def sides(c: Canvas, bank: float, height: float) -> Iterator[float]:
    """Runs a loop's body for each side of a deck, with the tone that the roll gives that side."""
    with deck(c, bank, height):
        for side in c.both():
            yield -0.15 * bank * side


def leo(c: Canvas, bank: float, coat: Material, stripes: Material, light: Light) -> None:
    """A slim racer with pricked ears, tabby stripes and his red scarf for a tail."""
    for tone in sides(c, bank, 1):
        nozzle(c)
        c.plate("4,0 11,0 13,12~ 11,25 3,25", STEEL, tone=tone + 0.12, seams="2,21 14,21")
        vent(c, 9, 13, 3, 8, light)
        c.plate("3,-12 7,-21~ 13,-28 17,-13~ 13,-2 6,5", coat, 0.5, tone + 0.05)
        c.plate("8,-12 12.3,-22 14,-13~ 12,-6", stripes, 0.5)
    with deck(c, bank, 4):
        c.hull("0,-37 3.5,-32~ 6,-18~ 8.5,0~ 6,12 3,22 0,26", coat, tone=0.05,
               inlay=(stripes, "0,-38 5,-38 5,-29 0,-31|1,-26 7,-28 7,-23|2,7 9,3 9,9|2,13 9,10 9,16"))
    with deck(c, bank, 7):
        c.hull("0,-19 4.6,-16~ 5.2,1~ 0,4", GOLD, 0.5)
        c.hull("0,-17.5 3.4,-15~ 3.9,0~ 0,2.4", ICE, tone=-0.2)
        c.halo(0, -1, 5, CYAN, 0.8)
        c.line("-1,-14 -2,-10~ -2,-6", "#fff", 0.9, 0.9)
        horn(c, f"0,7 {3 - 2 * bank},16~ {-3 - 4 * bank},25~ {-8 * bank},35", 4.2, CRIMSON)


def leo_spread(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    for tone in sides(c, bank, -1):
        for angle, length in ((252, 27), (232, 32), (212, 36)):
            with c.at(8, 15, angle):
                c.plate(box(0, length / 2, 2.4, length), STEEL, tone=tone + 0.2)
                c.plate(f"0,4 4.6,{length - 13} 0,{length - 4} -4.6,{length - 13}", AZURE, 0.5, tone + 0.15)
                lamp(c, 0, length - 0.5, 1.5, CYAN)
        c.plate("6,-3 19,3~ 23,15 29,29 18,22 6,20", WHITE, 0.45, tone + 0.05, seams="10,8 22,16",
                inlay=(AZURE, "17,24 24,16 32,32"))
    leo(c, bank, WHITE, AZURE, CYAN)


def leo_claw(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    for tone in sides(c, bank, -1):
        c.plate("9,15 17,18 20,33 9,25", GUN, 0.4, tone + 0.2)
        for spine in ("29,-4 37,-14~ 31,-28", "25,-6 31,-21~ 24,-36", "21,-5 24,-18~ 18,-30"):
            horn(c, spine, 4.6, WHITE)
        c.plate("7,3 19,6~ 19,-4 31,-4 33,16~ 22,22 7,21", GINGER, 0.7, tone + 0.05,
                inlay=(GUN, "22,7 34,4 34,10|20,11 31,16 26,21|15,12 21,23 15,23"))
        for x, y in ((20.5, -4), (29.5, -3), (25, -6)):
            c.plate(oval(x, y, 2.9, 3.8), GINGER, tone=tone + 0.18)
        lamp(c, 25, 1.5, 1.7, AMBER)
    leo(c, bank, GINGER, GUN, AMBER)


def mittens(c: Canvas, bank: float, coat: Material, trim: Material) -> None:
    """A round craft that is all face, with a collar, a bell and a curled tail."""
    for tone in sides(c, bank, 1):
        nozzle(c)
        c.plate(oval(7.5, 16, 6.2, 10), WHITE, tone=tone + 0.05, inlay=(trim, "0,19 16,19 16,22 0,22"))
    with deck(c, bank, 2):
        c.hull("0,-2 10,0~ 8,20~ 0,23", coat)
        hose(c, f"0,18 {-4 * bank},29~ {-2 - 5 * bank},37~ {5 - 5 * bank},34", 3.6, 2.6, trim, 4)
    for tone in sides(c, bank, 3):
        c.plate("2,-20 8,-29~ 15,-34 20,-22~ 16,-10", coat, 0.5, tone + 0.05)
        c.plate("7,-20 14,-29 16.5,-22~ 14.5,-15", ROSE, 0.5)
    with deck(c, bank, 4):
        c.hull("0,0 11,0 11,8~ 0,10", trim, 0.6)
        c.hull("0,-24 16,-24~ 20,-7 16,5~ 0,6", coat, 0.8, 0.05, inlay=(WHITE, "0,-22 4,-9 21,-4 21,8 0,8"))
    with deck(c, bank, 6):
        for _ in c.both():
            glow(c, "3.6,-8 5,-16~ 14,-14 14,-6~ 3.6,-8", MINT)
            c.fill(oval(8.8, -11, 1.1, 3), INK)
            c.line("8,-2.5 15,-3.5|8,-1 14,0.5|0,-3 2,0.5~ 4,-1.5", INK, 0.55, 0.8)
        c.hull("0,-5.8 2,-5.8 0,-3", ROSE)
        c.plate(oval(0, 10, 3.2), GOLD, tone=0.1, seams="-3,9.5 3,9.5|0,10 0,13")


def mittens_homing(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    for tone in sides(c, bank, -1):
        c.plate("8,2 24,6 29,28 19,21 8,19", WHITE, 0.4, tone, inlay=(WOOL, "20,23 30,19 32,32"))
        c.plate("25,-20 28.5,-14~ 28,2 22,2 21.5,-14~", WHITE, tone=tone + 0.1,
                inlay=(WOOL, "20,-21 30,-21 30,-12 20,-12"))
    for tone in sides(c, bank, 2):
        c.plate(oval(24, 7, 9.5), WOOL, tone=tone, seams=(
            "15,3 22,3~ 29,-1|14,6.5 24,7~ 32,2|15,10 26,11~ 33,5|18,10.5 19,14~ 21,17|22,11 23,14~ 25,17|"
            "26,10 27,13~ 29,15|30,8 31,11~ 32,12|20,-2 22,0~ 22,2.5"))
    mittens(c, bank, STEEL, WOOL)


def mittens_sentries(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    for tone in sides(c, bank, -1):
        barrel(c, 23, 2, 25, 4.4, MINT, 180, TEAL)
        c.plate(box(21, 6, 22, 3.4), BRASS, tone=tone + 0.2)
        for y in (0.5, 11.5):
            c.line(arc(4, 0, 360, 30, y), INK, 4.2)
            c.line(arc(4, 0, 360, 30, y), "#f0d468", 2.8)
            c.line(arc(4.4, 100, 220, 30, y), "#fffbe0", 0.9)
    for tone in sides(c, bank, 0):
        for x, y, radius, teeth in ((19, 22, 7, 8), (17, 8, 10, 10)):
            with c.at(x, y, 20 * bank):
                c.plate(cog(radius - 2.4, radius, teeth), GOLD, 0.3, tone)
                c.plate(oval(0, 0, radius * 0.5), TEAL, 0.6, tone + 0.1)
                lamp(c, 0, 0, radius * 0.2, MINT)
    mittens(c, bank, TEAL, GOLD)


def admiral(c: Canvas, bank: float, coat: Material, light: Light) -> None:
    """A broad ironclad with epaulettes, whose bridge is his face, from cap to moustache."""
    for tone in sides(c, bank, 0):
        nozzle(c)
        c.plate("10,-9 17,-17 27,-24 28,-9~ 24,0", STEEL, 0.5, tone + 0.15)
        c.plate("18,-11 25,-19 25,-9~ 23,-5", ROSE, 0.5)
        for x in (19, 22.5, 26, 29.5):
            c.plate(box(x, 23, 2.8, 14 - abs(x - 24) * 0.6, 0.9), GOLD, tone=tone + 0.1)
        c.plate("8,-7 26,-6 33,2 33,17 28,21 8,21", coat, 0.35, tone + 0.08, inlay=(GOLD, "8,16 35,16 35,23 8,23"))
        rivets(c, "30.5,3 30.5,13", 3, 0.6)
    with deck(c, bank, 3):
        c.hull("0,-17 11,-16 16,-7 16,16 12,25 0,26", coat, 0.5, 0.12, seams="0,21 14,21", trim=0.7)
    for tone in sides(c, bank, 4):
        barrel(c, 23, 6, 17, 4.6, light, 180)
        c.plate(oval(23, 7, 5), GOLD, 0.7, tone + 0.05)
        lamp(c, 23, 7, 1.5, light)
    with deck(c, bank, 5):
        c.hull("0,-4 13,-4 16,8 13,14 13,19 8,20 6,25 0,28", STEEL, 0.6, 0.1)
        for _ in c.both():
            glow(c, "2.6,4.5 11.5,2.5 10,9~ 3,7.5", LEMON)
            c.fill(oval(6.6, 5.4, 0.8, 2), INK)
        c.line(arc(5, 0, 360, 7, 5), "#ffe070", 1)
    for tone in sides(c, bank, 7):
        c.plate("0,11 5,8~ 12,15~ 20,10 18,20~ 6,20~ 0,15", WHITE, 0.7, tone + 0.18, seams="2,13 9,18~ 16,15")
    with deck(c, bank, 7):
        c.hull("0,9 2.2,9 0,12.5", ROSE)
        c.hull("0,-6 12.5,-6 13,-1 7,3~ 0,2.5", NAVY, 0.6, inlay=(GOLD, "0,-3 14,-4 14,-2 0,-1"))
        c.hull("0,-17 11,-17~ 17,-11 13,-4.5 0,-4", WHITE, 0.6, 0.14)
        c.plate(oval(0, -9.5, 3.2), GOLD, 0.5, 0.1)


def admiral_beam(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    with deck(c, bank, 1):
        c.plate(box(0, -22, 6, 22), GUN, tone=0.1)
        neon(c, "0,-35 0,-18", LEMON, 1.8)
    for tone in sides(c, bank, 2):
        c.plate("3,-12 3,-31 5,-39 9,-29 11,-12", GOLD, 0.5, tone + 0.08, seams="2,-27 10,-27|2,-23 11,-23")
    admiral(c, bank, NAVY, LEMON)
    with deck(c, bank, 3):
        c.plate(oval(0, -23, 5.4), GOLD, 0.5, 0.1)
        lamp(c, 0, -23, 3.6, BLOOD)


def admiral_charge(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    for tone in sides(c, bank, 3):
        c.plate("0,-10 15,-10~ 19,-29~ 7,-39 12,-28~ 8,-17~ 0,-17", NAVY, 0.6, tone + 0.15,
                inlay=(WHITE, "0,-41 20,-41 20,-30 0,-30"), seams="8,-22 18,-20|5,-18 11,-11")
    with deck(c, bank, 3):
        lamp(c, 0, -25, 6.6, IRIS)
        c.line("-5,-27 0,-33~ 5,-25~ 0,-20~ -3,-25~ 2,-26|-5,-22 -9,-21|5,-29 9,-30|-3,-31 -5,-34", "#5848c0", 0.7)
    admiral(c, bank, LILAC, IRIS)


def mouse(c: Canvas, t: float) -> None:
    hose(c, f"0,10 {4 * wave(t)},14~ {-4 * wave(t, 0.2)},18", 1.8, 1, BRASS, 3)
    barrel(c, 0, -5, 11, 3, MINT, 180)
    c.hull("0,-13 4,-9~ 9.5,4~ 7,13~ 0,13", WHITE, tone=0.05, inlay=(TEAL, "0,2 11,0 11,14 0,14"))
    for _ in c.both():
        c.line("2,-10 9,-13|2,-9.5 9.5,-9.5", "#dcecff", 0.5)
        c.plate(oval(7.2, -2.5, 4.4), GOLD, 0.4, 0.1)
        c.plate(oval(7.4, -2.5, 2.6), ROSE, 0.4)
        lamp(c, 2.1, -6.8, 1, MINT, 0.7 + 0.3 * pulse(t))
    with c.at(0, 6.5, 180 * t):
        for _ in c.both():
            c.plate("0,0 3,-4~ 7,-3~ 7,3~ 3,4~", GOLD, 0.5, 0.15)
            c.fill(oval(4.2, 0, 1), INK)


def build() -> None:
    save_sprites("ship", [
        Sprite("leoSpread", leo_spread, BANKS),
        Sprite("leoClaw", leo_claw, BANKS),
        Sprite("mittensHoming", mittens_homing, BANKS),
        Sprite("mittensSentries", mittens_sentries, BANKS),
        Sprite("admiralBeam", admiral_beam, BANKS),
        Sprite("admiralCharge", admiral_charge, BANKS),
        Sprite("mouse", mouse, 6),
    ])
