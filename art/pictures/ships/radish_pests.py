"""The Greebles that plague Radish's skies and farms."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import (BLOOD, BONE, BRASS, CRIMSON, DUSK, GOLD, GUN, INK, JADE, LEMON, LIME, MINT, MOSS, RUST,
                               STEEL, TEAL, WHITE)
from drawing.shapes import ahead, arc, box, cog, oval, rough, taper
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, fangs, horn, hose, lamp, rivets


def footprint(c: Canvas, rx: float, ry: float) -> None:
    """The shadow that tells a ground target from a flier."""
    c.fill(oval(3, 4, rx, ry), radial(f"0.65 {INK} 0.75, 1 {INK} 0"))


def dandelion(c: Canvas, _: float) -> None:
    """The head of seeds, which turns behind its face."""
    for reach, count in ((36, 14), (25, 10)):
        for _ in c.around(count, reach):
            c.line(f"0,10 0,{reach}", INK, 2.6, 0.7)
            c.line(f"0,10 0,{reach}", "#e2d7b8", 1.2)
            c.fill(oval(0, reach + 2, 9), radial("0 #fff 0.55, 1 #fff 0"))
            for turn in range(-75, 76, 25):
                c.line([(0, reach), ahead(9, turn, 0, reach)], "#f4f8ff", 0.8)
    for _ in c.around(10):
        horn(c, "0,8 0,23", 8, GOLD)


def dandelion_face(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate("2,26 14,24 13,30 23,31 19,37 27,46 10,42~", JADE, 0.6, 0.1)
    horn(c, f"0,8 {5 * wave(t)},36~ {-4 * wave(t)},56", 6, JADE)
    eye(c, 0, 0, 10.5, LIME, t, JADE)


def gull(c: Canvas, t: float) -> None:
    for _ in c.both():
        horn(c, "1,-8 7,-27", 7, DUSK)
        with c.at(4, 2, 16 * wave(t)):
            for i in range(5):
                horn(c, f"{4 + i * 4},{2 + i} {8 + i * 6.5},{-17 + i * 2.4}", 7.5, WHITE if i > 2 else DUSK)
            c.plate("0,-5 16,-1 31,2 18,11 0,7", DUSK, 0.7, 0.16)
    horn(c, "0,10 0,30", 10, GOLD)
    c.hull("0,-19 9,-6~ 9,14~ 0,17", DUSK, tone=0.14)
    eye(c, 0, 6, 5.4, BLOOD, t)


def skater(c: Canvas, t: float) -> None:
    for _ in c.both():
        for i, (knee, x, y) in enumerate((("17,-22", 27, -34), ("26,-10", 40, 4), ("16,14", 21, 32))):
            stride = y + 3 * wave(t, i / 3)
            c.line(arc(4 + 5 * ((t + i / 3) % 1), 0, 360, x, stride), "#9fd8e8", 1, 0.7 * (1 - (t + i / 3) % 1))
            c.plate(taper(f"3,{i * 7 - 7} {knee} {x},{stride}", 5.5, 2), BONE)
            c.plate(oval(x, stride, 3.2, 4.5), CRIMSON, tone=0.15)
    footprint(c, 17, 30)
    c.hull("0,-31 12,-14~ 11,4 0,10", GOLD, seams="0,-19 9,-21|0,-12 12,-14|0,-5 12,-7")
    barrel(c, 0, 10, 17, 6, LEMON)
    eye(c, 0, 7, 7.5, BLOOD, t, CRIMSON)


def snail(c: Canvas, t: float) -> None:
    footprint(c, 33, 42)
    for _ in c.both():
        treads = "|".join(f"10,{y + t * 6} 30,{y + t * 6}" for y in range(-36, 30, 6))
        c.plate(box(19, -3, 11, 54, 4), STEEL, 0.4, -0.1, seams=treads)
    c.hull(f"0,-37 15,-20~ 15,22 10,{35 + wave(t)}~ 0,{35 + wave(t)}", MOSS, tone=0.2)
    for side in c.both():
        tip = 12 + 2 * wave(t, side / 4)
        hose(c, f"5,26 {tip},38", 4.5, 3, MOSS, 3)
        eye(c, tip, 39, 3.8, LEMON, t, None)


def shell(c: Canvas, _: float) -> None:
    """A snail's turret."""
    barrel(c, 0, 10, 25, 8.5, LEMON, sleeve=BRASS)
    for i in range(17):
        c.plate(oval(*ahead(13 - i * 0.76, i * 42), 10 - i * 0.36), BONE if i % 3 == 0 else CRIMSON, tone=0.1)


def pad(c: Canvas, _: float) -> None:
    footprint(c, 43, 43)
    c.plate(box(0, 0, 62, 62, 17), STEEL, 0.25, -0.08, trim=1.5)
    for _ in c.around(4, 45):
        c.plate(box(0, 31, 17, 11, 2), GOLD, 0.4, inlay=(GUN, "-6,24 -2,24 -2,38 -6,38|2,24 6,24 6,38 2,38"))
    c.plate(oval(0, 0, 22), GUN, 0.3, works=True)


def sprinkler(c: Canvas, _: float) -> None:
    for _ in c.around(3):
        hose(c, "0,6 0,30~ 14,29", 8, 7, BRASS, 7)
        c.plate("11,25 23,19 23,39 11,33", TEAL, 0.7, 0.2)
        lamp(c, 22, 29, 2.6, MINT)
    c.plate(cog(14, 18, 9), TEAL, 0.6, 0.15)
    eye(c, 0, 0, 10, MINT, socket=BRASS, pupil=0.24)


def snapdragon(c: Canvas, t: float) -> None:
    footprint(c, 52, 52)
    for _ in c.around(5, 36):
        c.plate("0,10 19,28~ 0,50 -19,28~", JADE, 0.6, seams="0,10 0,46")
    for _ in c.around(5):
        with c.at(scale=0.95 + 0.07 * pulse(t)):
            c.plate("-5,10 -26,36~ -5,42 0,37 5,42 26,36~ 5,10", CRIMSON, 0.7, 0.18,
                    inlay=(GOLD, "-8,10 -5,27 0,22 5,27 8,10"))
    c.plate(oval(0, 0, 19), GUN)
    eye(c, 0, 0, 11, LEMON, t, None)
    fangs(c, arc(20, 0, 360), 11, 10, 5.5)


def crate(c: Canvas, _: float) -> None:
    """Stolen radishes."""
    footprint(c, 30, 28)
    c.plate(box(0, 0, 40, 36, 3), BRASS, 0.2, 0.14, trim=2)
    c.fill(box(0, 0, 31, 27), INK, 0.85)
    for x, y, turn in ((-8, -4, -20), (8, -5, 25), (0, 6, 0)):
        with c.at(x, y, turn):
            for _ in c.both():
                c.plate("0,-4 -1,-13~ 6,-15 8,-8~", JADE, tone=0.2)
            c.hull("0,-6 9,-6~ 7,5~ 0,11", CRIMSON, tone=0.2, inlay=(WHITE, "0,5 8,4 8,12 0,12"))
    rivets(c, "-17,15 17,15", 2)


def parcel(c: Canvas, t: float) -> None:
    """Loot under a balloon."""
    with c.at(angle=5 * wave(t)):
        c.line("-15,-4 -9,18|15,-4 9,18", "#e2d7b8", 1.2)
        c.plate(box(0, 24, 24, 19, 2), GOLD, 0.3, 0.1, trim=1.5, seams="-12,15 12,33|12,15 -12,33")
        c.hull("0,-36 25,-36~ 25,-6~ 6,9 0,9", RUST, tone=0.2, inlay=(BONE, "3,-38 9,-38 22,-18~ 5,10 2,10 11,-16~"))
        eye(c, 0, -13, 7, LIME, t, BRASS)


def crater(c: Canvas, _: float) -> None:
    c.fill(oval(0, 0, 42), radial(f"0.4 {INK} 0.85, 1 {INK} 0"))
    c.plate(rough(0, 0, 25, 24, 2), GUN, 0.5, -0.12, grain=0.5)
    c.fill(rough(0, 1, 18, 17, 5), radial(f"0 #5c2410, 0.6 #1c0c0a, 1 {INK}"))
    for i in c.around(6, 20):
        c.plate(rough(0, 24 + i % 3 * 4, 5, 4, i, 5), GUN, 0.4, -0.05)


def build() -> None:
    save_sprites("radish", [
        Sprite("dandelion", dandelion), Sprite("dandelionFace", dandelion_face, 6), Sprite("gull", gull, 6),
        Sprite("skater", skater, 6), Sprite("snail", snail, 4), Sprite("shell", shell), Sprite("pad", pad),
        Sprite("sprinkler", sprinkler), Sprite("snapdragon", snapdragon, 4), Sprite("crate", crate),
        Sprite("parcel", parcel, 6), Sprite("crater", crater),
    ], palette=128)
