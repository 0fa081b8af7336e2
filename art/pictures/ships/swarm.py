"""The small Greebles that come in flocks."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import BONE, BRASS, CRIMSON, GOLD, GUN, INK, JADE, LEMON, MINT, STEEL, TEAL
from drawing.shapes import oval
from drawing.sprite import Sprite, save_sprites

from .fittings import chain, eye, horn, hose, lamp, neon, thruster


def scout(c: Canvas, t: float) -> None:
    for _ in c.both():
        with c.at(5, -2, 13 * wave(t), sx=0.87 + 0.13 * wave(t, 0.25)):
            c.plate(
                "0,-4 10,-14 21,-8~ 20,14 16,5~ 12,11 9,3~ 5,10 0,5", JADE, 0.6, 0.14,
                dark="10,-13 12,11 20,14|10,-13 0,6 5,10",
            )
            neon(c, "10,-10 13,-2~ 12,7|9,-9 6,0~ 5,6", MINT, 0.6)
            horn(c, "9,-13 21,-11~ 20,17", 3.8)
            horn(c, "0,-2 6,-8~ 12,-19", 4, STEEL)
        horn(c, "3,8 6,15~ 2,21", 3.2)
    c.hull("0,-11 3,-12 7,-21 8,-8 10,2~ 5,11 0,14", BONE, tone=0.04, seams="0,-7 4,-8 8,-6")
    eye(c, 0, 2, 5.4, LEMON, t)


def dart(c: Canvas, t: float) -> None:
    thruster(c, 0, -12, 6.6, LEMON, pulse(t))
    for _ in c.both():
        with c.at(3, 4, 4 * wave(t)):
            c.plate("0,-12 6,-15 12,-28 13,-10 1,12", CRIMSON, 0.5, 0.08, dark="12,-28 7,-11 1,10 -2,-14")
            horn(c, "3,8 12,-6~ 12,-26", 2.8)
    c.hull(
        "0,-14 5,-12 8,-2 4,10 0,25", BONE, 0.8, seams="0,10 5,7|0,14 4,11", inlay=(CRIMSON, "0,-15 8,-15 8,-7 0,-9")
    )
    eye(c, 0, 0, 3.8, LEMON, t)


def manta(c: Canvas, t: float) -> None:
    hose(c, f"0,-6 {4 * wave(t)},-14~ {-5 * wave(t, 0.2)},-21", 4.5, 0.8, STEEL, 5)
    for _ in c.both():
        horn(c, "5,9 10,16~ 4,21", 4.4)
        with c.warped(lambda p: (p[0], p[1] + 6 * wave(t, -p[0] / 90) * (p[0] / 32) ** 2)):
            c.plate(
                "2,-12 10,-11~ 18,-4~ 32,-8 28,6~ 15,12~ 3,13", TEAL, 0.8,
                seams="10,-10 13,0~ 10,13|17,-6 20,2~ 16,11|24,-6 25,0~ 22,8",
                inlay=(BONE, "3,10 18,8~ 31,-8 36,-4 24,16 3,16"),
            )
            for i, (x, y) in enumerate(((14.5, 1), (21.5, 0), (26.5, -2))):
                lamp(c, x, y, 1.5 - i * 0.3, LEMON, 0.5 + 0.5 * pulse(t, -i / 4))
    c.hull("0,-14 5,-11~ 10,4~ 7,13 0,15", TEAL, tone=0.1, seams="0,-8 6,-10|0,-4 7,-6")
    eye(c, 0, 6, 4.8, LEMON, t)


def mite(c: Canvas, t: float) -> None:
    for side in c.both():
        for i in range(3):
            with c.at(3, i * 3 - 3, i * 32 - 40 + 13 * wave(t, i / 2 + side / 4)):
                horn(c, "0,0 6,-3~ 9.5,2", 3.6)
        horn(c, "2,6 4.5,10~ 1,12.5", 2.4)
    c.hull("0,-12.5 9,-11~ 9,2~ 0,6", GOLD, tone=0.04, seams="0,-12 0,0|0,-5 7,-7")
    eye(c, 0, 3.5, 4, MINT, t)


def minion(c: Canvas, t: float) -> None:
    for _ in c.both():
        with c.at(9, -3, -14 * wave(t)):
            chain(c, "0,0 6,5", 2, 1.7)
            horn(c, "6,4 9,12~ 3,17", 4.2, BONE)
    ring = oval(0, -12, 5.5)
    for colour, width in ((INK, 3.8), ("#b9c8e0", 2.4)):
        c.line(ring + ring[:1], colour, width)
    c.hull("0,-11 10,-11 13,-4~ 10,9 0,14", TEAL, 0.6, 0.12)
    c.hull("0,-9 9,-9~ 9,4~ 5,10 4,16 2,11 0,18", BONE, seams="2,7 2,12")
    eye(c, 0, -1, 4.8, MINT, t, GUN)


def jelly(c: Canvas, t: float) -> None:
    for i, x in enumerate((-21, 21, -13, 13, -4.5, 4.5)):
        reach = 35 + i // 2 * 5
        spine = [(x + k / 4 * wave(t, i * 0.37 - k / 17), -7 + reach * k / 20) for k in range(21)]
        hose(c, spine, 5, 1.2, TEAL if i // 2 != 1 else BONE, 8)
        lamp(c, *spine[-1], 1.2, MINT, 0.6 + 0.4 * pulse(t, i / 3))
    with c.at(0, -8, sx=1 + 0.07 * wave(t)):
        for _ in c.both():
            for x, y in ((24, -1), (15, 2), (5, 3)):
                c.plate(oval(x, y + wave(t, x / 30), 5.6, 6.5), TEAL, tone=0.15)
        c.hull("0,-32 16,-32~ 28,-16~ 29,-3 16,3~ 0,3", TEAL, tone=-0.08)
        c.halo(0, -12, 21, MINT, 0.75 + 0.25 * wave(t))
        for _ in c.both():
            neon(c, "24,-5 23,-20~ 10,-28|16,-2 18,-17~ 7,-26", MINT, 0.8, 0.6 + 0.4 * pulse(t))
            hose(c, "0,2 16,2~ 29,-4", 3.4, 2.6, BRASS, 5)
        c.line("-20,-19 -16,-28~ -6,-29", "#fff", 1.4, 0.7)
    eye(c, 0, -17, 8, LEMON, t, BRASS, 0.32)


def build() -> None:
    save_sprites("enemies", [
        Sprite("scout", scout, 8),
        Sprite("dart", dart, 4, (38, 56)),
        Sprite("manta", manta, 8),
        Sprite("mite", mite, 4),
        Sprite("minion", minion, 6),
        Sprite("jelly", jelly, 8),
    ])
