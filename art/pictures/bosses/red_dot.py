"""The Red Dot: the Tyrant in a tin of tuna, holding the Tin Opener; then out of it, with all eleven thumbs."""

from drawing.canvas import Canvas
from drawing.materials import AZURE, BLOOD, BONE, CRIMSON, CYAN, GOLD, GUN, INK, STEEL, WHITE
from drawing.shapes import arc, box, cog, oval, sym, taper
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import eye, fangs, glow, hose, lamp, lamps, rivets, wound


def can(c: Canvas) -> None:
    c.hull("0,-40 124,-40 124,50 80,78~ 0,78", STEEL, 0.5, 0.15)
    c.hull("0,-4 80,-4~ 124,-28 124,38 80,64~ 0,64", AZURE, 0.5, 0.05, trim=2, dark="96,-30 96,70 130,70 130,-30")
    c.plate(oval(0, -42, 127, 30), STEEL, 0.3, 0.2)
    c.fill(oval(0, -42, 116, 23), INK)
    glow(c, oval(0, -42, 108, 19), BLOOD, 0.8)
    c.plate("-8,14 4,-2 18,14", GOLD, 0.5)
    c.plate("-76,32 -30,-4~ 48,26 78,6 68,30 78,52 48,36 -30,64~ -76,32", GOLD, 0.7,
            seams="-34,16 -24,32~ -34,47|-14,31 44,31")
    eye(c, -46, 27, 7, BLOOD)
    fangs(c, "-72,33 -44,40", 4, 6, 5, 90)
    for _ in c.both():
        lamps(c, "104,0 104,34", 3, 3, BLOOD)
        rivets(c, "6,71 80,70~ 120,46", 12, 1.2)


def lid(c: Canvas) -> None:
    with c.warped(lambda p: (p[0], -98 + p[1] * 0.52)):
        c.plate(cog(106, 116, 36), STEEL, 0.25, 0.12)
        for radius in (92, 76, 60):
            c.line(arc(radius, 0, 360), "#2b3a58", 3, 0.7)
            c.line(arc(radius - 3, 0, 360), "#d8e6f5", 1.5, 0.6)


def dot(c: Canvas, _: float) -> None:
    c.halo(0, 0, 66, BLOOD, 0.8)
    c.hull("0,-66 9,-48 22,-60 24,-44 38,-52 30,-24 0,-28", GOLD, 0.5)
    lamp(c, 0, -44, 4, CYAN)
    c.plate(oval(0, 0, 38), CRIMSON, 1, 0.16)
    c.halo(0, 0, 38, BLOOD, 0.8)
    for _side in c.both():
        c.fill("4,-3 28,-18 28,2~ 4,-1", INK)
        c.fill("8,-3 25,-13 24,-1~ 8,-2", "#fff6c0")
    c.fill(sym("0,13 14,13~ 26,6 20,28~ 0,28"), INK)
    fangs(c, "-21,9 0,17~ 21,9", 6, 9, 6, 90)


def digit(c: Canvas, _: float = 0) -> None:
    c.hull("0,-26 12,-26 11,-6 18,8~ 15,28~ 0,29", CRIMSON, 1, 0.12, seams="0,-6 8,-7|0,-2 7,-3")
    c.hull("0,7 9,8 11,24~ 0,25", BONE, 0.6, 0.12)
    c.plate(box(0, -22, 30, 10, 3), GOLD, 0.7)
    lamp(c, 0, -22, 3, CYAN)


def arm(c: Canvas) -> None:
    hose(c, "110,-14 200,-50~ 200,40~ 150,86~ 84,104", 24, 15, GUN, 22)
    c.plate(oval(120, -18, 17), GOLD)
    lamp(c, 120, -18, 7, BLOOD)
    with c.at(84, 102, 80):
        digit(c)


def opener(c: Canvas, _: float) -> None:
    c.halo(0, 0, 54, CYAN, 0.35)
    for spine in ("-20,-6 30,-16~ 92,-14", "-20,6 30,16~ 92,18"):
        c.plate(taper(spine, 12, 10), STEEL, 1, 0.2)
    c.plate(taper("30,-13 96,-14", 17, 15), WHITE)
    c.plate(taper("30,14 96,18", 17, 15), WHITE)
    c.plate(box(-24, 0, 58, 38, 10), STEEL, 0.5, 0.2)
    with c.at(-42, 18):
        c.plate(cog(13, 18, 12), GOLD, 0.5)
        c.plate(oval(0, 0, 5), STEEL)
    with c.at(-34, -20, -20):
        for _side in c.both():
            c.plate("0,-4 38,-24~ 38,20~ 0,4", GOLD, 0.6)
            c.fill(oval(20, -1, 4), INK)
        c.plate(oval(0, 0, 7), STEEL)
    lamp(c, -8, 2, 4, CYAN)


def rays(c: Canvas, _: float) -> None:
    """The glare of a laser, with a point for each thumb."""
    for _i in c.around(11):
        c.plate(sym("0,30 15,62 0,124"), GUN, 0.5, 0.1, trim=1.2)
        glow(c, sym("0,50 5,66 0,104"), BLOOD)
    for _i in c.around(11, 180 / 11):
        c.plate(sym("0,30 8,56 0,86"), GOLD, 0.5)


def dents(c: Canvas) -> None:
    wound(c, 84, 26, 18, 16, BLOOD)
    wound(c, -96, 6, 13, 15, BLOOD)


def tin(c: Canvas, _: float) -> None:
    c.hull("0,-12 28,-12 28,14 18,22~ 0,22", AZURE, 0.7, 0.08, trim=1.4)
    c.plate(oval(0, -12, 29, 9), STEEL, 0.4, 0.2)
    c.line(oval(6, -12, 8, 3), "#edc63c", 2)
    eye(c, 0, 8, 8, BLOOD, socket=GOLD)


def build() -> None:
    save_sprites("bosses", [
        part("dotCan", can),
        part("dotLid", lid),
        part("dotArm", arm),
        part("dotDents", dents),
        Sprite("dotTyrant", dot),
        Sprite("dotOpener", opener),
        Sprite("dotRays", rays),
        Sprite("dotThumb", digit),
        Sprite("dotTin", tin),
    ], palette=255)
