"""The big Greebles of ordinary waves."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import linear
from drawing.materials import BONE, BRASS, CRIMSON, DUSK, GOLD, GUN, INK, LEMON, LIME, MINT, MOSS, STEEL, TEAL
from drawing.shapes import box, cog
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, fangs, glow, horn, hose, lamp, lamps, neon, rivets, thruster, vent


def carrier(c: Canvas, t: float) -> None:
    for side in c.both():
        for x, y, w in ((22, -44, 10), (52, -41, 11)):
            thruster(c, x, y, w, MINT, pulse(t, x / 40))
        for i in range(3):
            horn(c, f"68,{i * 20 - 26} 80,{i * 20 - 28}~ 83,{i * 20 - 42 + 2 * wave(t, i / 3)}", 8)
    c.hull("0,-42 60,-38 70,-20 70,26 30,34 0,40", GUN, 0.3, works=True)
    for _ in c.both():
        c.plate("33,0 73,0 76,40 68,60 64,48 42,48 38,60 30,40", STEEL, 0.35, trim=1.2)
        bay = box(53, 28, 28, 40, 4)
        c.line(bay + bay[:1], INK, 1.5)
        c.fill(bay, linear(f"0 {INK}, 0.45 {MINT.deep}, 1 {MINT.main}"))
        for i in range(3):
            y = 23 + i * 8
            neon(c, f"47,{y} 53,{y + 4} 59,{y}", MINT, 1.2, 0.2 + 0.8 * pulse(t, -i / 4))
        fangs(c, "39,18 39,46", 4, 5, 3.6, -90)
        fangs(c, "67,18 67,46", 4, 5, 3.6)
        for y, tone in ((0, 0.08), (-15, 0.12), (-30, 0.16)):
            c.plate(
                f"32,{y - 8} 53,{y - 17}~ 74,{y - 8} 77,{y + 14} 64,{y + 12} 53,{y + 19} 42,{y + 12} 29,{y + 14}",
                DUSK, 0.7, tone, dark=f"53,{y - 15} 53,{y + 19} 80,{y + 16} 80,{y - 15}", trim=1,
            )
            lamps(c, f"37,{y + 8} 69,{y + 8}", 2, 1.2, MINT)
        vent(c, 53, -28, 12, 12, MINT, power=0.7 + 0.3 * wave(t))
        hose(c, "24,-34 30,-6~ 22,30", 5, 5, BRASS, 14)
        horn(c, "12,40 20,54~ 7,63", 7)
    c.hull("0,0 24,6 22,32 10,49 0,53", DUSK, 0.7, trim=1.2, seams="0,36 20,30|0,43 14,40")
    c.hull("0,-56 10,-48 22,-28~ 27,2 17,24 0,32", BONE, 0.8, -0.06, seams="0,-38 15,-42|0,-28 20,-32|0,-18 24,-22")
    c.hull("0,-60 4,-46 3,-18 0,-12", TEAL)
    for _ in c.both():
        eye(c, 16, -11, 3, MINT, t)
        rivets(c, "21,4 14,21", 4, 0.7)
    eye(c, 0, 8, 11.5, MINT, t, BRASS)


def minelayer(c: Canvas, t: float) -> None:
    for _ in c.both():
        for i in range(3):
            with c.at(17 + i * 9, 11 - i * 2, -i * 14 + 12 * wave(t, i / 3)):
                horn(c, "0,0 6,7~ 2,16", 4.2)
        horn(c, "12,-14 20,-22~ 15,-29", 5, STEEL)
        c.plate("8,-17 38,-21~ 48,-4~ 42,11~ 10,16", GUN, 0.5, works=True)
        for i, (x, y) in enumerate(((23, 6), (35, 3))):
            c.plate(cog(5, 7.5, 8), STEEL, tone=0.1)
            lamp(c, x, y + 1, 2.3, LEMON, 0.5 + 0.5 * pulse(t, i / 3))
        c.plate(
            "8,-20 36,-26~ 46,-6 46,4 40,-5 30,-4~ 14,3", GOLD, 0.8, -0.04,
            inlay=(GUN, "22,-26 27,-26 21,4 16,4|33,-26 38,-26 32,4 27,4|44,-26 49,-26 43,4 38,4"),
        )
    c.plate(box(0, 18, 19, 16, 4), STEEL, 0.5)
    glow(c, box(0, 21, 12, 8, 2), LEMON, 0.5 + 0.5 * pulse(t))
    c.hull("0,-24 11,-22~ 17,-4~ 12,14 5,12 0,17", MOSS, tone=0.12, seams="0,-15 13,-17|0,-24 0,-15")
    eye(c, 0, -1, 7.2, LIME, t, BRASS)


def gunship(c: Canvas, t: float) -> None:
    for side in c.both():
        thruster(c, 17, -32, 9, LEMON, pulse(t, side / 4))
        c.plate("10,-26 50,-18 52,8 10,18", GUN, 0.3, works=True)
        for x in (47, 55):
            barrel(c, x, 6 + 1.5 * wave(t, x / 16), 28, 5.6, LEMON)
        barrel(c, 26, 6 + 1.5 * wave(t, 0.25), 34, 8, LEMON, sleeve=BRASS)
        c.plate(
            "12,-30 30,-28 48,-16 46,2 32,6 14,-2", STEEL, 0.4, 0.1, trim=1, dark="10,-10 48,-5 48,8 10,8",
            inlay=(CRIMSON, "34,-30 39,-30 39,8 34,8"),
        )
        vent(c, 26, -15, 8, 12, LEMON, power=0.7 + 0.3 * wave(t))
        c.plate(
            "44,-22 52,-28 60,-44 63,-14 61,10 51,18 41,10", CRIMSON, 0.6, 0.04, trim=1,
            dark="60,-44 52,-12 51,18 66,12", seams="42,4 62,4",
        )
        eye(c, 52, -6, 3.8, LEMON, t)
        horn(c, "9,26 17,38~ 6,48", 6.5)
    c.hull("0,0 16,4 13,28 0,42", STEEL, 0.6, 0.05, seams="0,30 13,22|0,35 9,29")
    c.hull("0,-42 8,-36 20,-12 19,6 10,20 0,25", CRIMSON, 0.7, 0.04, trim=1.2, seams="6,-22 16,-25")
    c.hull("0,-47 4,-34 3,-14 0,-10", BONE)
    eye(c, 0, 3, 9, LEMON, t, STEEL)
    c.hull("0,-9 15,-14 14,-6 0,-1", BONE, 0.6)


def build() -> None:
    save_sprites("enemies", [
        Sprite("carrier", carrier, 4),
        Sprite("minelayer", minelayer, 6),
        Sprite("gunship", gunship, 4),
    ])
