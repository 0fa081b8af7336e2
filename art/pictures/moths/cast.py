"""The firefly, the moths, the things on the ground and the Lamp."""

from collections.abc import Callable
from functools import partial

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.materials import (
    BLOOD, BONE, BRASS, CRIMSON, CYAN, DUSK, GOLD, ICE, JADE, LEMON, LIME, MINT, MOSS, RUST, STEEL, TEAL, WHITE,
    Light, Material,
)
from drawing.shapes import ahead, box, cog, oval, sector
from drawing.sprite import Sprite, save_sprites

from ..ships.fittings import glow, horn, lamp, rivets
from ..ships.navy import BANKS, bank_at, deck
from . import FOLDER

LUNA = Material("#06201c #1c6650 #58b888 #a8ecb8 #e4ffe0 #ffffff", gloss=0.2)


def firefly(c: Canvas, t: float) -> None:
    bank = bank_at(t)
    c.halo(0, 17, 19, LIME)
    with deck(c, bank, -1):
        for side in c.both():
            c.plate("3,-6 26,2~ 30,22 12,18~ 4,6", ICE, 0.3, 0.1 - 0.15 * bank * side, seams="4,-2 27,19|5,2 18,17")
    glow(c, oval(0, 17, 7, 11), LIME)
    with deck(c, bank, 3):
        for side in c.both():
            c.line("2,-22 5,-32~ 13,-31", "#d8f6ff", 1.1)
            c.plate("1,-9 13,-11~ 20,15 6,10~", TEAL, 0.8, -0.1 * bank * side, inlay=(GOLD, "0,-4 22,-1 22,2 0,-1"))
        c.hull("0,-25 6,-23~ 6,-14 0,-12", WHITE)
        c.hull("0,-17 10,-16~ 8,-6 0,-4", CRIMSON)
        lamp(c, 0, -10, 2.6, CYAN)


def moth(c: Canvas, t: float, wing: Material, band: Material, spot: Light, scale: float, tails: bool = False) -> None:
    """It faces down, and its wings narrow as they beat."""
    with c.at(scale=scale):
        for _ in c.both():
            with c.at(sx=0.62 + 0.38 * pulse(t, 0.25)):
                if tails:
                    horn(c, "11,-14 11,-28~ 19,-39", 7, wing)
                c.plate("2,1 22,-1~ 23,-19~ 8,-23~ 2,-8", wing, 0.3, -0.06, trim=0.8, seams="3,-2 18,-15|3,-3 10,-19")
                lamp(c, 13, -11, 2.3, spot, 0.6)
                c.plate("2,8 16,19~ 34,17 32,3~ 23,-5 2,-1", wing, 0.3, 0.05, seams="3,5 30,14|3,3 29,5|3,1 23,-3",
                        inlay=(band, "27,20 31,20 25,-6 21,-6"))
                c.plate(oval(17, 7, 4.6), band)
                lamp(c, 17, 7, 2.4, spot, 0.6)
            horn(c, "1,14 3,22~ 10,25", 2.6, GOLD)
        c.hull("0,-19 6,-10~ 4,3 0,5", band, seams="0,-13 6,-13|0,-9 6,-9|0,-5 6,-5")
        c.hull("0,-2 7,0~ 6,13~ 0,16", BONE)
        for _ in c.both():
            lamp(c, 2.8, 12.5, 1.3, BLOOD)


def moonflower(c: Canvas, t: float) -> None:
    for _ in c.around(5, 36):
        c.plate("0,6 13,22~ 0,38 -13,22~", MOSS, 0.4, seams="0,8 0,35")
    for _ in c.around(5):
        c.plate("0,3 20,22~ 0,31 -20,22~", WHITE, 0.6, seams="0,6 0,26")
    c.plate(cog(8, 11, 10), GOLD)
    lamp(c, 0, 0, 5, LEMON, 0.6 + 0.4 * pulse(t))


def candle(c: Canvas, t: float) -> None:
    c.plate(oval(27, 14, 8), BRASS, trim=2)
    c.plate(oval(0, 0, 28), BRASS, 0.3, trim=3)
    c.plate(cog(14, 17, 7), BONE, 0.6)
    c.halo(0, -4, 30, LEMON, 0.4 + 0.2 * pulse(t))
    glow(c, f"0,4 9,0~ {4 * pulse(t) - 2:.2f},-19 -9,0~", LEMON)


def tray(c: Canvas, _: float) -> None:
    c.plate(box(0, 0, 330, 190, 40), STEEL._replace(plating=0), 0.1, -0.27, trim=9)
    c.plate(oval(0, 0, 110, 58), DUSK._replace(plating=0), 0.15, -0.3, trim=2)
    for _ in c.both():
        c.plate(box(166, 0, 16, 80, 6), GOLD)
        rivets(c, "20,82 115,82", 6, 2)
        rivets(c, "20,-82 115,-82", 6, 2)


def shade(c: Canvas, _: float) -> None:
    """Stained glass, from above."""
    c.plate(cog(104, 114, 24), BRASS, 0.2)
    for i in c.around(12):
        c.plate(sector(76, 101, -13.5, 13.5), (CRIMSON, TEAL)[i % 2]._replace(plating=0), 0.6, 0.08)
        c.plate(sector(46, 74, -13, 13), (JADE, GOLD)[i % 2]._replace(plating=0), 0.6, 0.08)
        lamp(c, 0, 88, 4, LEMON)


def shards(c: Canvas, _: float) -> None:
    for i in c.around(12):
        c.plate([ahead(46, -13), ahead(76 + i * 29 % 40, i * 7 % 15 - 7), ahead(46, 13)], (TEAL, GOLD)[i % 2], 0.4)


def bulb(c: Canvas, t: float) -> None:
    c.plate(cog(46, 51, 16), BRASS, 0.4, trim=2)
    glow(c, oval(0, 0, 38), LEMON, 0.8 + 0.2 * pulse(t))
    for _ in c.both():
        c.fill("5,-3 27,-16 25,0~ 12,3~", "#4a1c06")
    c.line("-20,14 -13,23 -7,14 0,24 7,14 13,23 20,14", "#8a2c06", 2.6)


def spark(c: Canvas, t: float) -> None:
    c.halo(0, 0, 11, LIME, 0.5 + 0.3 * pulse(t))
    c.fill("0,15 4,4 0,-15 -4,4", LIME.hot)


MOTHS: dict[str, Callable[[Canvas, float], None]] = {
    "miller": partial(moth, wing=BONE, band=RUST, spot=LEMON, scale=0.9),
    "tiger": partial(moth, wing=CRIMSON, band=BONE, spot=CYAN, scale=1.1),
    "hawk": partial(moth, wing=DUSK, band=GOLD, spot=BLOOD, scale=1.5),
    "luna": partial(moth, wing=LUNA, band=GOLD, spot=MINT, scale=3.8, tails=True),
}


def build() -> None:
    save_sprites(FOLDER, [
        *(Sprite(name, draw, frames=6) for name, draw in MOTHS.items()),
        Sprite("firefly", firefly, BANKS), Sprite("spark", spark, 4), Sprite("moonflower", moonflower, 4),
        Sprite("candle", candle, 4), Sprite("tray", tray), Sprite("shade", shade), Sprite("shards", shards),
        Sprite("bulb", bulb, 4),
    ], palette=192)
