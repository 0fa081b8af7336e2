"""The Greebles who work in the Parsnip belt: its mine, its yard and its dock."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import (
    BONE, BRASS, CRIMSON, CYAN, GOLD, GUN, INK, JADE, LEMON, LIME, MINT, ROCK, RUST, STEEL, TEAL, WHITE,
)
from drawing.shapes import box, cog, oval, rough, sector
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, crack, crystal, eye, glow, horn, hose, lamp, neon, rivets, thruster, vent


def tug(c: Canvas, t: float) -> None:
    """A crab of a boat. Its claws hold the two skips."""
    for side in c.both():
        thruster(c, 14, -30, 11, LIME, pulse(t, side / 4))
        hose(c, "16,4 36,18~ 56,-6", 5, 5, BRASS, 12)
        c.plate("14,-20 40,-32 68,-22 68,-11 41,-20 18,-4", STEEL, 0.5, inlay=(GOLD, "34,-36 46,-36 46,-14 34,-14"))
        horn(c, "62,-18 44,-12~ 46,12", 7)
        horn(c, "70,-18 90,-12~ 88,12", 7)
        lamp(c, 66, -18, 3, LIME, 0.6 + 0.4 * pulse(t))
        horn(c, "10,22 19,34~ 7,43", 7)
    c.hull("0,-30 20,-28 29,-8 24,18 10,30 0,32", JADE, 0.7, trim=1.2, seams="0,-14 26,-16")
    vent(c, 0, -21, 18, 7, LIME, power=0.7 + 0.3 * wave(t))
    eye(c, 0, 7, 11, LEMON, t, BRASS)


def skip(c: Canvas, t: float) -> None:
    """A bucket of glowing ore."""
    c.plate(box(0, 24, 16, 14, 3), STEEL, 0.5)
    glow(c, box(0, 27, 10, 5, 1), LEMON, 0.6 + 0.4 * pulse(t))
    c.hull("0,-22 19,-22 23,-16 21,12 11,23 0,23", GOLD, 0.4,
           inlay=(GUN, "3,12 9,12 5,24 -1,24|15,10 22,10 16,24 11,24"))
    c.fill(box(0, -5, 33, 27, 4), INK)
    for i, (x, y) in enumerate(((-8, -10), (8, -11), (-7, 1), (8, 1))):
        c.plate(rough(x, y, 9, 8, i, 8), ROCK, grain=1)
    for angle in (110, 190, 260):
        crystal(c, 0, -1, 17, 8, angle, TEAL)


def welder(c: Canvas, t: float) -> None:
    """A mask with a gas bottle on each shoulder, and a torch."""
    for _ in c.both():
        hose(c, "18,-2 24,20~ 3,22", 3, 3, BRASS, 10)
        with c.at(19, -12, 24):
            c.plate(box(0, -17, 5, 7, 1), BRASS)
            c.plate(box(0, 0, 13, 31, 5), CRIMSON, 1, 0.1, inlay=(WHITE, "-8,-7 8,-7 8,-3 -8,-3"))
    c.plate(box(0, 22, 7, 20, 2), BRASS, seams="-4,22 4,22|-4,26 4,26")
    c.hull("0,-21 11,-19 15,-6 12,10 5,17 0,18", WHITE, 0.6, -0.08, seams="0,7 9,7|0,11 7,11")
    glow(c, box(0, -5, 20, 8, 2), LIME)
    c.fill(oval(3 * wave(t), -5, 1.3, 3.6), INK)
    c.halo(0, 35, 9 + 4 * pulse(2 * t), CYAN, 0.9)
    c.fill(f"-2.4,31 2.4,31 0,{41 + 3 * wave(2 * t)}", "#fff")


def cart(c: Canvas, t: float) -> None:
    """An ore cart, with a stowaway."""
    for _ in c.both():
        for y in (-14, 14):
            c.plate(box(18, y, 8, 14, 2), STEEL, seams=f"14,{y - 4 + 8 * t} 22,{y - 4 + 8 * t}")
    c.plate(box(0, 0, 6, 60, 2), GUN, tone=0.2)
    c.plate(box(0, 0, 35, 48, 5), GOLD, 0.3, trim=1.4)
    c.fill(box(0, 0, 26, 39, 3), INK)
    for i, (x, y) in enumerate(((-6, -13), (6, -11), (-6, -2), (7, 0))):
        c.plate(rough(x, y, 8, 8, i, 8), ROCK, grain=1)
    crystal(c, 0, -3, 18, 8, 160, TEAL)
    eye(c, 0, 10, 7.5, LIME, t)


def footing(c: Canvas, radius: float) -> None:
    """The plate that bolts a gun to the ground."""
    c.plate(box(0, 0, radius * 2, radius * 2, radius * 0.55), GUN, 0.2, 0.12, trim=1.2)
    for _ in c.around(4, 45):
        c.plate(box(0, radius * 0.95, radius * 0.42, radius * 0.5, 2), GOLD, 0.4)
        rivets(c, f"-3,{radius} 3,{radius}", 2)


def derrick(c: Canvas, t: float) -> None:
    """A drill seen from above, on three legs."""
    for _ in c.around(3):
        c.plate("-11,10 11,10 7,44 -7,44", STEEL, 0.4, seams="-9,20 8,30 -7,38|9,20 -8,30 7,38")
        c.plate(box(0, 46, 24, 13, 4), GOLD, 0.5, inlay=(GUN, "-7,38 -2,38 -5,54 -10,54|5,38 10,38 7,54 2,54"))
    with c.at(angle=t * 36):
        c.plate(cog(25, 32, 10), BRASS, 0.3, 0.1)
    c.plate(oval(0, 0, 22), TEAL, 0.7, trim=1)
    for _ in c.around(6, -t * 60):
        c.plate(sector(13, 19, -16, 16), GUN, 0.4)
    eye(c, 0, 0, 10, MINT, t)


def riveter_base(c: Canvas, _: float) -> None:
    footing(c, 29)
    c.plate(cog(19, 23, 16), BRASS, 0.3)


def riveter(c: Canvas, _: float) -> None:
    """A rivet gun, with a drum on one side."""
    barrel(c, 0, 6, 32, 10, LIME)
    c.plate(oval(17, -4, 10), GOLD, 0.6, seams="10,-4 24,-4|17,-11 17,3")
    c.hull("0,-20 11,-18 15,0 9,14 0,15", JADE, 0.7, 0.08, trim=1)
    eye(c, 0, -3, 7, LEMON)


def brood_cell(c: Canvas, t: float) -> None:
    """A cell of the comb with something awake in it."""
    c.plate(oval(0, 0, 34, sides=6), GOLD, 0.3, trim=1.5)
    glow(c, oval(0, 0, 24, sides=6), MINT, 0.4 + 0.3 * pulse(t))
    for _ in c.around(6):
        horn(c, "0,29 0,13", 8, BONE)
    eye(c, 0, 0, 10, MINT, t)


def crater(c: Canvas, _: float) -> None:
    """What is left of any ground target."""
    c.fill(oval(0, 0, 44), radial(f"0.5 {INK} 0.9, 1 {INK} 0"))
    for i in c.around(7, 10):
        c.plate(rough(0, 21 + i % 3 * 2, 10, 6, i, 6), RUST if i % 3 == 0 else GUN, 0.4, -0.16)
    c.fill(oval(0, 0, 34), radial(f"0.6 {INK} 0.45, 1 {INK} 0"))
    c.fill(rough(0, 0, 16, 16, 3), radial("0 #8c3410, 0.6 #3c1008, 1 #0c0608"))


def geode(c: Canvas, _: float) -> None:
    """A rock that is bursting with crystals."""
    for i in c.around(7, 12):
        crystal(c, 0, 14, 28 + i % 3 * 5, 15, 0, TEAL)
    c.plate(rough(0, 0, 33, 31, 5, 14, 0.18), ROCK, 0.9, -0.04, grain=2)
    for angle in (20, 140, 255):
        crack(c, 0, 0, angle, 30, MINT)
    glow(c, rough(0, 0, 13, 12, 2, 9), MINT)
    for i in c.around(5):
        crystal(c, 0, 13, 11 - i % 2 * 2, 6, 180, TEAL)


def build() -> None:
    save_sprites("enemies", [
        Sprite("parsnipTug", tug, 4),
        Sprite("parsnipSkip", skip, 2),
        Sprite("parsnipWelder", welder, 6),
        Sprite("parsnipCart", cart, 4),
        Sprite("parsnipDerrick", derrick, 4),
        Sprite("parsnipRiveterBase", riveter_base),
        Sprite("parsnipRiveter", riveter),
        Sprite("parsnipCell", brood_cell, 4),
        Sprite("parsnipCrater", crater),
        Sprite("parsnipGeode", geode),
    ], palette=256)
