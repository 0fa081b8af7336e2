"""The Greebles' capital ships, in sections that drift apart when one is destroyed, and the parts that they carry.

The bow is at the bottom. The sections are shown half as large again as they are drawn here.
"""

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.materials import (AZURE, BLOOD, BONE, BRASS, CRIMSON, CYAN, DUSK, GOLD, GUN, INK, LEMON, LIME, MOSS, RUST,
                               STEEL)
from drawing.shapes import arc, box, cog, oval, rough
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, fangs, glow, horn, hose, lamp, lamps, neon, rivets, thruster, vent, wound


def keel(c: Canvas, top: float, foot: float) -> None:
    c.plate(box(0, (top + foot) / 2, 64, foot - top, 6), GUN, 0.15, -0.05)
    for _ in c.both():
        neon(c, f"22,{top + 12} 22,{foot - 12}", LIME, 1.2, 0.5)


def waist(c: Canvas, _: float) -> None:
    c.plate(box(0, 0, 220, 310, 10), GUN, 0.1, -0.1, works=True)
    for _ in c.both():
        for y in (-110, 110):
            horn(c, f"140,{y} 176,{y - 6}~ 184,{y - 40}", 18)
        c.plate("110,-78 168,-62 184,-30 184,30 168,62 110,78", STEEL, 0.15, -0.22, trim=1.5)
        lamps(c, "177,-26 177,26", 4, 1.8, LEMON)
        for y in (-100, 0, 100):
            c.plate(box(88, y, 108, 96, 12), DUSK, 0.15, -0.14, seams=f"60,{y - 48} 60,{y + 48}")
            rivets(c, f"44,{y - 36} 44,{y + 36}", 5, 1.3)
        for y in (-100, 100):
            for x in (84, 102, 120):
                vent(c, x, y, 7, 44, LIME, power=0.3)
    keel(c, -152, 152)
    for y in (-120, 120):
        c.plate(box(0, y, 84, 18, 5), BRASS, 0.3, -0.15)


def stern(c: Canvas, _: float) -> None:
    c.hull("0,-110 120,-110 120,150 0,150", GUN, 0.1, -0.1, works=True)
    for _ in c.both():
        c.plate("120,-50 178,-110 196,-150 200,-40 150,90 120,110", MOSS, 0.2, -0.15, trim=1.5,
                inlay=(BONE, "170,-90 204,-70 204,-155 190,-155"))
        c.plate("34,-124 128,-124 146,-80 142,130 126,148 34,148", DUSK, 0.15, -0.14,
                seams="34,-20 144,-20|34,70 143,70")
        hose(c, "100,-90 116,10~ 60,120", 11, 9, STEEL, 16)
        rivets(c, "134,-60 132,124", 9, 1.3)
    keel(c, -130, 150)
    c.plate(oval(0, 40, 58, sides=8), STEEL, 0.2, -0.25, trim=1.5)


def bow(c: Canvas) -> None:
    c.hull("0,-150 112,-150 112,20 0,20", GUN, 0.1, -0.1, works=True)
    c.hull("0,-140 130,-140 146,-110 146,10~ 104,120 0,120", DUSK, 0.15, -0.14, trim=1.5,
           seams="34,-60 146,-60|34,10 136,10")
    keel(c, -150, 20)
    for _ in c.both():
        rivets(c, "132,-116 130,-10", 7, 1.3)
        eye(c, 82, 30, 17, LEMON, 0, BRASS)


def cage_bow(c: Canvas, _: float) -> None:
    """It ends in the wire door that every cat dreads."""
    bow(c)
    for _ in c.both():
        horn(c, "100,90 138,130~ 104,180", 26)
    c.plate(box(0, 112, 180, 104, 20), BONE, 0.2, -0.2)
    c.fill(box(0, 112, 156, 82, 14), INK)
    c.halo(0, 112, 70, LIME, 0.45)
    for y in (92, 132):
        c.plate(box(0, y, 160, 4), STEEL, tone=0.1)
    for x in range(-66, 67, 22):
        c.plate(box(x, 112, 5, 86), STEEL, tone=0.2)


def straw_bow(c: Canvas, _: float) -> None:
    """It ends in a drinking straw."""
    bow(c)
    for _ in c.both():
        fangs(c, "100,116 30,118", 4, 26, 15, -90)
    stripes = "|".join(f"-24,{y} 24,{y + 16} 24,{y + 32} -24,{y + 16}" for y in range(30, 230, 34))
    c.plate(box(0, 130, 42, 200, 4), BONE, 0.8, inlay=(CRIMSON, stripes))
    hose(c, "0,10 0,70", 52, 52, BONE, 7)


def luggage(c: Canvas, _: float) -> None:
    """The smallest of them is a suitcase."""
    hose(c, "-44,140 -44,186~ 0,186 44,186~ 44,140", 16, 16, GUN, 14)
    c.plate(box(0, 0, 250, 300, 26), RUST, 0.15, -0.2, trim=2, seams="-125,0 125,0")
    for _ in c.both():
        c.plate(box(48, 0, 20, 306, 3), GUN, 0.3)
        c.plate(box(48, 104, 30, 24, 4), GOLD, 0.4, -0.1)
        for y in (-1, 1):
            c.plate(f"84,{150 * y} 102,{152 * y} 127,{127 * y} 125,{108 * y}", BRASS, 0.4)
        rivets(c, "114,-96 114,96", 9, 1.6)
    for x, y, angle, material in ((-90, -50, 14, AZURE), (88, -44, -20, BONE), (0, 112, 8, MOSS)):
        with c.at(x, y, angle):
            c.plate(box(0, 0, 40, 28, 5), material, 0.1, -0.1, seams="-12,-4 12,-4|-12,4 6,4")


def turret(c: Canvas, _: float) -> None:
    for _ in c.both():
        barrel(c, 8, 6, 36, 9, LEMON)
    c.plate(oval(0, 0, 26, sides=8), CRIMSON, 0.7, 0.12, trim=1.4)
    eye(c, 0, -1, 10, LEMON, 0, STEEL)


def generator(c: Canvas, t: float) -> None:
    c.plate(cog(33, 39, 10), STEEL, 0.3, 0.15)
    c.plate(oval(0, 0, 29), AZURE, 0.5)
    glow(c, oval(0, 0, 18), CYAN, 0.6 + 0.4 * pulse(t))
    neon(c, arc(24, 0, 360), CYAN, 1.4, 0.4 + 0.6 * pulse(t))
    for _ in c.around(3):
        horn(c, "0,36 0,12", 10)


def hangar(c: Canvas, t: float) -> None:
    c.plate(box(0, 0, 92, 88, 12), BRASS, 0.3, 0.1, trim=1.4)
    c.fill(box(0, 6, 62, 66, 6), INK)
    for k in range(3):
        neon(c, f"-15,{-14 + k * 17} 0,{-4 + k * 17} 15,{-14 + k * 17}", LIME, 2.6, 0.3 + 0.7 * pulse(t, -k / 3))
    for _ in c.both():
        fangs(c, "31,-22 31,36", 5, 9, 8)


def engine(c: Canvas, t: float) -> None:
    thruster(c, 0, -24, 46, LIME, pulse(t))
    c.hull("0,-26 30,-26 36,0 26,36 0,42", STEEL, 0.6, 0.12, trim=1.2, inlay=(GOLD, "0,-18 40,-18 40,-9 0,-9"))
    vent(c, 0, 14, 26, 24, LIME, power=0.6 + 0.4 * pulse(t))


def magazine(c: Canvas, _: float) -> None:
    stripes = "|".join(f"{x},-36 {x + 9},-36 {x - 21},36 {x - 30},36" for x in range(-36, 66, 18))
    c.plate(box(0, 0, 68, 68, 10), GOLD, 0.3, 0.1, inlay=(GUN, stripes))
    c.plate(box(0, 0, 48, 48, 6), GUN, 0.2)
    for x in (-14, 0, 14):
        with c.at(x):
            c.hull("0,-18 5,-18 5,8~ 0,19", CRIMSON, 0.8, 0.2)


def bridge(c: Canvas, t: float) -> None:
    for _ in c.both():
        horn(c, "30,-20 56,-24~ 54,-56", 15, GOLD)
    c.hull("0,-46 34,-42 50,-6~ 30,42 0,54", BONE, 0.7, 0.05, trim=1.4, inlay=(CRIMSON, "0,-48 52,-48 52,-28 0,-32"))
    for _ in c.both():
        lamp(c, 26, 28, 3, BLOOD, 0.4 + 0.6 * pulse(t))
    eye(c, 0, 2, 23, BLOOD, t, GOLD)


def crater(c: Canvas, _: float) -> None:
    c.fill(rough(0, 0, 40, 40, 3), INK, 0.7)
    wound(c, 0, 0, 24, 22, BLOOD)


def build() -> None:
    save_sprites("patrol", [
        Sprite("capitalWaist", waist), Sprite("capitalStern", stern), Sprite("capitalCage", cage_bow),
        Sprite("capitalStraw", straw_bow), Sprite("capitalLuggage", luggage), Sprite("capitalGuns", turret),
        Sprite("capitalGenerator", generator, 3), Sprite("capitalHangar", hangar, 3), Sprite("capitalEngine", engine, 2),
        Sprite("capitalMagazine", magazine), Sprite("capitalBridge", bridge, 2), Sprite("capitalCrater", crater),
    ], palette=48)
