"""The Greebles of Beetroot rift, and the guns of the Tyrant's fortress."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import (BLOOD, BONE, BRASS, CRIMSON, DUSK, GOLD, GUN, INK, JADE, LEMON, LIME, MINT, MOSS, SINEW,
                               STEEL, TEAL, WHITE)
from drawing.shapes import arc, box, cog, oval, rough, sector
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, crack, crystal, eye, fangs, glow, horn, hose, lamp, neon, rivets, vent


def orrery(c: Canvas, t: float) -> None:
    for _ in c.around(3, t * 120):
        c.plate(sector(40, 46, -48, 48), BRASS, 0.6, 0.12)
        c.plate(box(0, 34, 6, 20), STEEL)
        horn(c, "0,44 0,58", 9, GOLD)
    for _ in c.around(12, -t * 30):
        horn(c, "0,20 6,29~ 0,38", 9, GOLD)
    c.plate(oval(0, 0, 25), DUSK, 0.8, 0.08, trim=2)
    eye(c, 0, 0, 15, MINT, t, BRASS)


def moon(c: Canvas, t: float) -> None:
    c.plate(oval(0, 0, 13), DUSK, 0.8)
    c.plate(arc(19, 50, 310) + arc(14.5, 285, 75, 0, 2), BONE, 0.8, 0.1)
    eye(c, 0, 3, 7, MINT, t, BRASS)


def moth(c: Canvas, t: float) -> None:
    for _ in c.both():
        with c.at(sx=0.86 + 0.14 * wave(t)):
            c.plate("4,-2 36,-6~ 36,-26~ 24,-30 26,-52 15,-30~ 4,-16", TEAL, 0.4, 0.12, seams="4,-6 30,-18|4,-8 22,-30")
            c.plate("4,-6 34,-12~ 54,4~ 60,28 30,26~ 4,10", BONE, 0.4, 0.06, seams="4,0 50,6|4,4 56,26|4,8 32,22",
                    inlay=(CRIMSON, "44,-14 66,0 66,34 48,30 50,14"))
            eye(c, 31, 7, 7, LEMON, t, TEAL)
        horn(c, "3,18 7,32~ 18,35", 4, GOLD)
    hose(c, "0,4 0,-30", 14, 4, BRASS, 6)
    c.hull("0,-6 10,-2~ 9,16~ 0,24", SINEW, 0.9, 0.2)
    eye(c, 0, 11, 5, LEMON, t)


def wyrm(c: Canvas, t: float) -> None:
    for _ in c.both():
        horn(c, "14,-6 36,-14~ 34,-44", 12)
        horn(c, "18,6 34,6~ 42,-10", 8, GOLD)
        with c.at(12, 12, -8 - 8 * wave(t)):
            fangs(c, "1,6 -1,26", 3, 7, 4)
            horn(c, "0,0 12,18~ -4,36", 11)
    c.hull("0,-28 16,-24 24,0 15,16 8,32 0,36", JADE, 0.7, 0.08, trim=1.2, seams="0,18 14,12|0,26 10,22")
    c.hull("0,-36 6,-20 4,4 0,14", GOLD)
    for _ in c.both():
        eye(c, 13, 2, 5, LEMON, t)


def coil(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate(f"12,10 28,2 {37 + 3 * wave(t)},-18 24,-10 12,-12", GOLD, 0.4, seams="14,4 33,-14|14,8 28,0")
    c.hull("0,-24 10,-16 19,-19 20,8~ 10,21 0,23", JADE, 0.8, 0.08, trim=1, seams="0,-8 18,-12|0,14 16,8")
    lamp(c, 0, 2, 5, LEMON, 0.6 + 0.4 * pulse(t))


def knight(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate(f"6,-10 30,-12 {38 + 3 * wave(t)},-44 24,-36 {16 + 3 * wave(t, 0.3)},-52 0,-40", CRIMSON, 0.4, 0.08,
                seams="14,-12 16,-46|24,-12 30,-38")
    with c.at(-31, 0):
        c.hull("0,8 5,8 5,50 0,62", WHITE, 0.4, dark="0,8 6,8 0,62")
        c.plate(box(0, 10, 22, 5, 2), GOLD)
    with c.at(30, 14):
        c.hull("0,-18 15,-14 15,10~ 0,26", WHITE, 0.4, trim=1.5, inlay=(DUSK, "0,0 16,-12 16,-2 0,10"))
    for _ in c.both():
        c.plate("10,-18 32,-22~ 40,-2 26,2 10,6", GOLD, 0.8, seams="20,-20 20,4|29,-18 29,2")
    c.hull("0,-22 16,-20~ 16,8 8,22 0,30", WHITE, 0.8, -0.04, seams="4,14 4,24|9,12 8,20")
    glow(c, box(0, 5, 24, 6, 2), BLOOD, 0.7 + 0.3 * pulse(t))
    c.hull("0,-38 6,-24~ 0,-2", CRIMSON, 1, 0.15)


def crawler(c: Canvas, t: float) -> None:
    for side in c.both():
        for i in range(3):
            with c.at(13, i * 13 - 13, i * 28 - 28 + 14 * wave(t, i / 2 + side / 4)):
                horn(c, "12,-3 22,-2~ 25,10", 6.5)
                c.plate(box(7, -2, 16, 7, 2), STEEL)
    c.hull("0,-28 14,-26~ 20,-6 18,16 8,27 0,24", GOLD, 0.6, trim=1.2, inlay=(GUN, "0,-22 20,-16 20,-11 0,-17"))


def cannon(c: Canvas, _t: float) -> None:
    for _ in c.both():
        barrel(c, 6, 2, 34, 8, LEMON)
    c.hull("0,-17 12,-15 18,0 13,14 0,16", CRIMSON, 0.7, 0.14, trim=1.2)
    eye(c, 0, -1, 7, LEMON, 0, BONE)


def footing(c: Canvas, _t: float) -> None:
    c.plate(cog(28, 34, 8), STEEL, 0.3, 0.06, trim=1.5)
    c.plate(oval(0, 0, 23), GUN, 0.3, works=True)
    rivets(c, arc(27, 0, 315), 8)


def bloom(c: Canvas, t: float) -> None:
    for _ in c.around(6, t * 60):
        c.hull("0,8 15,18~ 9,30 0,39", BONE, 0.6, 0.06, inlay=(TEAL, "0,12 5,22 0,33"))
    for _ in c.around(6, 30 + t * 60):
        barrel(c, 0, 8, 21, 6, MINT)
    eye(c, 0, 0, 10, MINT, t, BRASS)


def lens(c: Canvas, t: float) -> None:
    for _ in c.both():
        c.plate("8,-24 24,-18 28,10 17,42 13,10", WHITE, 0.5, trim=1, inlay=(CRIMSON, "0,-8 30,-8 30,0 0,0"))
    crystal(c, 0, -22, 56, 22, 0, JADE)
    lamp(c, 0, 2, 5, LIME, 0.6 + 0.4 * pulse(t))


def geyser(c: Canvas, t: float) -> None:
    """A fire hydrant that the Greebles have grown over, on its own piece of pavement."""
    c.plate(rough(0, 0, 42, 40, 4, 11, 0.2), SINEW, 0.2, 0.05, grain=1)
    for _ in c.around(5, 20):
        hose(c, "0,12 14,24~ 2,38", 10, 3, MOSS, 5)
    for _ in c.around(4):
        c.plate(box(0, 22, 15, 16, 3), STEEL, 0.7, 0.15)
    c.plate(oval(0, 0, 21), CRIMSON, 0.8, 0.18, trim=2)
    rivets(c, arc(16.5, 0, 315), 8, 1.1)
    eye(c, 0, 0, 9 + wave(t), LIME, t, GOLD)


def pylon(c: Canvas, t: float) -> None:
    for _ in c.around(3, 60):
        c.hull("0,6 15,12 9,28 0,38", WHITE, 0.5, trim=1, inlay=(GOLD, "0,20 16,20 16,25 0,25"))
    c.plate(oval(0, 0, 19, sides=6), GUN, 0.4, 0.1, trim=2)
    for _ in c.around(6, t * 60):
        crystal(c, 0, 0, 21, 11, 0, JADE)
    lamp(c, 0, 0, 7, LIME, 0.7 + 0.3 * pulse(t))


def reactor(c: Canvas, _t: float) -> None:
    c.plate(cog(76, 86, 24), GUN, 0.2, 0.1, works=True)
    for _ in c.around(8):
        hose(c, "0,50 0,96", 13, 11, BRASS, 8)
        with c.at(angle=22.5):
            c.plate(sector(54, 82, -17, 17), CRIMSON, 0.4, 0.08, trim=1.5)
            vent(c, 0, 68, 16, 12, LIME)
            horn(c, "0,80 0,106", 13)
    c.plate(oval(0, 0, 54), STEEL, 0.3, 0.08, trim=3)
    neon(c, arc(47, 0, 360), LIME, 2)


def core(c: Canvas, t: float) -> None:
    eye(c, 0, 0, 36, LIME, t, BRASS, 0.14 + 0.08 * pulse(t))


def crater(c: Canvas, _t: float) -> None:
    c.fill(oval(0, 0, 42), radial(f"0.5 {INK} 0.9, 1 {INK} 0"))
    c.plate(rough(0, 0, 28, 27, 2, 18, 0.35), SINEW, 0.3, -0.12, grain=1)
    c.fill(rough(0, 0, 20, 19, 5), radial(f"0 {BLOOD.deep}, 1 {INK}"))
    for angle in (20, 150, 260):
        crack(c, 0, 0, angle, 22, BLOOD._replace(hot=BLOOD.deep, main=BLOOD.deep))


def build() -> None:
    save_sprites("enemies", [
        Sprite("beetrootOrrery", orrery, 8),
        Sprite("beetrootMoon", moon),
        Sprite("beetrootMoth", moth, 6),
        Sprite("beetrootWyrm", wyrm, 4),
        Sprite("beetrootCoil", coil, 4),
        Sprite("beetrootKnight", knight, 4),
        Sprite("beetrootCrawler", crawler, 4),
        Sprite("beetrootCannon", cannon),
        Sprite("beetrootFooting", footing),
        Sprite("beetrootBloom", bloom, 6),
        Sprite("beetrootLens", lens, 4),
        Sprite("beetrootGeyser", geyser, 4),
        Sprite("beetrootPylon", pylon, 4),
        Sprite("beetrootReactor", reactor),
        Sprite("beetrootCore", core, 6),
        Sprite("beetrootCrater", crater),
    ], palette=256)
