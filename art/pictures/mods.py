"""The pictures of the two small example mods."""

import random

from drawing.canvas import Canvas
from drawing.elements import circle, sheet
from drawing.materials import BONE, BRASS, CYAN, GUN, RUST
from drawing.png import save
from drawing.shapes import oval
from drawing.sprite import Sprite, save_sprites

from .ships.fittings import horn, lamp
from .ships.navy import BANKS, bank_at, deck, nozzle


def hedgehog(c: Canvas, t: float) -> None:
    for height, reach, material in ((-1, 30, BONE), (2, 21, BRASS)):
        with deck(c, bank_at(t), height):
            for _ in c.both():
                if height < 0:
                    nozzle(c)
                for angle in range(55, 170, 22):
                    with c.at(0, 3, angle):
                        horn(c, f"0,-4 0,{-reach}", 9, material)
    with deck(c, bank_at(t), 4):
        c.hull("0,-29 5,-18~ 11,-9 0,-2", BONE)
        c.plate(oval(0, -27, 2.6), GUN)
        c.hull("0,-13 16,-12~ 11,15~ 0,17", RUST)
        lamp(c, 0, -1, 4, CYAN)


def night() -> str:
    dice = random.Random(1)
    stars = (circle(dice.uniform(-398, 398), dice.uniform(-448, 448), dice.uniform(0.5, 1.3), "#9fb0e0",
                    opacity=dice.uniform(0.2, 0.7)) for _ in range(260))
    return sheet(800, 900, "#060818") + "".join(stars)


def build() -> None:
    save_sprites("mods/grudge", [Sprite("hedgehog", hedgehog, BANKS)], palette=192)
    save("mods/fireworks/night", night(), 800, 900, density=1, palette=32)
