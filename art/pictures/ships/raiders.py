"""The Greebles of free flight: fighters that turn, and the structures they guard."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import linear, radial
from drawing.materials import (AZURE, BLOOD, BONE, BRASS, CRIMSON, DUSK, GOLD, GUN, INK, JADE, LEMON, LIME, MINT, MOSS,
                               RUST, SINEW, STEEL, TEAL, Material)
from drawing.shapes import ahead, arc, box, cog, oval, sector
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, fangs, glow, horn, hose, innards, lamp, neon, rivets, thruster, vent


def light_fighter(c: Canvas, t: float) -> None:
    for side in c.both():
        thruster(c, 5.5, -13, 6.4, LIME, pulse(t, side / 4))
        barrel(c, 11, 0, 16 + wave(t, side / 4), 3.6, LIME)
        c.plate("4,-9 19,-6 19,2 4,5", STEEL, 0.4, 0.12, seams="12,-8 12,4")
        c.plate(
            "15,-9 19,-18 23,-6 22.5,9 17,24 17,7 14,1", JADE, 0.5, 0.12, dark="19,-18 19.5,4 17,24 25,10 25,-8",
            inlay=(BONE, "14,10 24,7 24,25 14,25"),
        )
        lamp(c, 19, -3, 1.2, LEMON, 0.4 + 0.6 * pulse(t))
        horn(c, "4,9 7.5,15~ 2,21", 3.6)
    c.hull("0,-17 6,-12 11,-2~ 6,10 0,14", JADE, tone=0.12, seams="0,-9 8,-8")
    eye(c, 0, 2, 5.2, LEMON, t)
    c.hull("0,-19 2.2,-12 1.6,-6 0,-4", BONE)


def interceptor(c: Canvas, t: float) -> None:
    thruster(c, 0, -15, 8.6, MINT, pulse(t))
    for _ in c.both():
        with c.at(4, -4, 2.5 * wave(t)):
            c.plate(
                "0,-10 7,-14 14,-26 13,-9 6,2 0,9", TEAL, 0.4, 0.16, dark="14,-26 8,-8 0,5 0,10 15,-6",
                inlay=(BONE, "6,-18 16,-14 16,-28 8,-28"),
            )
            neon(c, "9.5,-11 4.5,-2", MINT, 0.7)
        c.plate("2,9 9,6 7,12 1,18", TEAL, 0.4, 0.16)
    c.hull("0,8 2.2,8 1.2,24 0,31.5", STEEL, tone=0.25)
    c.hull("0,-17 4,-15 8,-6~ 4.4,6 2.6,17 0,21", BONE, seams="0,-12 6,-12|0,3 6,1")
    neon(c, "0,6 0,16", BLOOD, 1, 0.5 + 0.5 * pulse(t))
    eye(c, 0, -5, 4, BLOOD, t)


def bomber(c: Canvas, t: float) -> None:
    for side in c.both():
        for x, y, w in ((9, -22, 7), (24, -19, 8)):
            thruster(c, x, y, w, LEMON, pulse(t, x / 30))
        c.plate("8,-16 36,-14 38,12 10,20", GUN, 0.4, works=True)
        for x, y in ((35, 11), (25, 17)):
            with c.at(x, y + wave(t, x / 20)):
                c.hull("0,-10 4.6,-8 5.6,6~ 3,11~ 0,11.5", STEEL, tone=0.1, inlay=(GOLD, "0,2 7,2 7,5 0,5"))
                lamp(c, 0, 8.5, 1.4, BLOOD, 0.4 + 0.6 * pulse(t, side / 4))
        horn(c, "9,21 15,30~ 5,34.5", 5.4)
    belly = oval(0, -5, 14, 17)
    innards(c, belly, LIME, 5)
    for _ in c.both():
        with c.at(3, 12, 2 + 2 * wave(t)):
            c.plate(
                "0,0 0,-18~ 5,-36 24,-37~ 37,-22~ 36,-5 22,4~ 12,5", RUST, 0.9, 0.14, trim=1,
                seams="12,-35 16,-16~ 10,4", inlay=(BONE, "27,-36 33,-16~ 25,4 29,4 37,-16~ 31,-36"),
            )
            vent(c, 21, -16, 6, 11, LEMON, power=0.6 + 0.4 * pulse(t))
            rivets(c, "7,-28 5,-6", 4, 0.7)
    c.hull("0,4 13,4~ 17,15~ 10,25 0,28", MOSS, tone=0.14, seams="0,24 12,21")
    for _ in c.both():
        eye(c, 10.5, 14, 2.4, LEMON, t)
    eye(c, 0, 16, 6, LEMON, t, BRASS)


def ace(c: Canvas, t: float, livery: Material = CRIMSON) -> None:
    for side in c.both():
        thruster(c, 9, -19, 6.4, LIME, pulse(t, side / 4))
        horn(c, "18,-14 25,-17~ 27,-27", 5, GOLD)
        horn(c, "24,-6 28,-8~ 29.5,-15", 4, GOLD)
        barrel(c, 10, -4, 20, 3.8, LIME, sleeve=BRASS)
    c.hull("0,-22 22,-22~ 33.5,4~ 26,23~ 14,30 22,19~ 21,1~ 9,-4~ 0,-4", GOLD, 0.5)
    c.hull(
        "0,-20 20.5,-20~ 30.8,3~ 26,18~ 21,24 24.5,15~ 22,-1~ 9,-6.5~ 0,-6.5", livery, 0.8, 0.08,
        seams="15,-19 12,-5|26,-8 19,0|30,7 22,9",
    )
    for _ in c.both():
        for i, (x, y) in enumerate(((17.5, -9), (24, 1.5), (25, 12))):
            lamp(c, x, y, 1.7 - i * 0.3, LIME, 0.3 + 0.7 * pulse(t, -i / 4))
        c.plate("2,-8 7,-18 12,-17 9,-3", GOLD, 0.5)
    c.hull("0,-16 6,-12 10,-2~ 5,9 0,21", BONE, seams="0,9 6,6|0,13 4,11")
    eye(c, 0, -2, 5.4, LIME, t, GOLD, 0.14)
    c.hull("0,-29 3.4,-20 2,-12 8,-13 6,-8 0,-6.5", GOLD, 0.7)


def nest(c: Canvas, t: float) -> None:
    for i in c.around(6, 30):
        with c.at(0, 50, 5 * wave(t, i / 3)):
            horn(c, "0,0 9,13~ -2,24", 11)
    c.plate(oval(0, 0, 56), SINEW, 0.4, works=True)
    for i in c.around(6):
        c.hull("0,30 15,30 19,54 15,69 11,62 0,62", BRASS, 0.4, 0.08, trim=1)
        bay = box(0, 52, 21, 22, 3)
        c.line(bay + bay[:1], INK, 1.4)
        c.fill(bay, INK)
        c.halo(0, 57, 13, LIME, 0.5 + 0.4 * pulse(t, i / 2))
        for k in range(2):
            neon(c, f"-4,{51 + k * 6} 0,{54 + k * 6} 4,{51 + k * 6}", LIME, 1.1, 0.3 + 0.7 * pulse(t, -k / 3))
        for _ in c.both():
            fangs(c, "10.5,46 10.5,62", 3, 4.4, 3.4)
    for i in c.around(6, 30):
        c.hull("0,26 13,28 20,44~ 9,57 0,60", MOSS, 0.9, 0.1, seams="0,54 12,51")
        for x, y in ((-5.6, 38), (5.6, 38), (0, 47)):
            cell = oval(x, y, 5, sides=6)
            c.plate(oval(x, y, 6.3, sides=6), BRASS, 0.3, 0.1)
            glow(c, cell, LEMON, 0.35 + 0.65 * pulse(t, i / 3 + x / 17))
            c.fill(oval(x, y, 1.3, 2.3), INK, 0.65)
    for _ in c.around(6):
        c.hull("0,20 10,22 14,35~ 7,43 0,47", JADE, 0.8, 0.06, seams="0,36 12,33|0,41 9,38")
    c.plate(oval(0, 0, 29), BONE, 0.5, -0.08)
    innards(c, oval(0, 0, 25), LIME, 2)
    eye(c, 0, 0, 14.5 + 0.6 * wave(t), LIME, t, SINEW)
    for _ in c.around(12, 15):
        horn(c, f"0,28 2,24~ 0,{18 + wave(t)}", 5.4)


def relay(c: Canvas, t: float) -> None:
    for i in c.around(4, 45):
        c.plate(box(0, 48, 5, 40), STEEL, tone=0.1, seams="-3,58 3,58|-3,61 3,61")
        for y, w in ((56, 17), (62, 11)):
            c.plate(box(0, y, w, 2.2), BRASS, tone=0.15)
        c.hull("0,34 14,34 17,46 6,52 0,50", DUSK, 0.5, 0.1, trim=1)
        lamp(c, 0, 68, 2.2, BLOOD, 0.25 + 0.75 * pulse(t, i / 2))
    for _ in c.around(4):
        horn(c, "0,36 0,53", 9, CRIMSON)
    c.plate(cog(40, 43, 24), GUN, 0.2, 0.2)
    for i in c.around(12):
        c.plate(sector(15, 38.5, 0.6, 29.4), BONE, 0.15, -0.04 - i % 2 * 0.08)
        rivets(c, arc(35, 8, 22), 2, 0.6)
    c.fill(oval(0, 0, 38.5), linear(f"0 {INK} 0.6, 0.55 {INK} 0.1, 1 {INK} 0"))
    c.fill(oval(0, 0, 38.5), radial(f"0.3 {MINT.deep} 0.95, 1 {MINT.deep} 0"))
    for k in range(2):
        out = (t + k) / 2
        c.line(arc(16 + 22 * out, 0, 360), MINT.main, 3.4, 0.4 * (1 - out))
        c.line(arc(16 + 22 * out, 0, 360), MINT.hot, 1.1, 1 - out)
    for _ in c.around(3, 180):
        hose(c, "0,12 0,38", 5, 3, STEEL, 7)
        c.plate(box(0, 39, 9, 7, 2), CRIMSON, 0.6, 0.1)
    c.plate(cog(14, 17, 9), BRASS, 0.3, 0.1)
    eye(c, 0, 0, 11, MINT, t)


def flak(c: Canvas, t: float) -> None:
    for i in c.around(4, 45):
        c.hull("0,18 9,18 11,38 6,47 0,49", STEEL, 0.4, 0.1, inlay=(CRIMSON, "0,36 12,33 12,38 0,41"))
        lamp(c, 0, 44, 1.5, BLOOD, 0.3 + 0.7 * pulse(t, i / 2))
    c.plate(box(0, 0, 56, 56, 12), GUN, 0.3, works=True)
    for _ in c.around(4):
        stripes = "|".join(f"{x},20 {x + 4},20 {x},32 {x - 4},32" for x in range(-14, 20, 8))
        c.plate("-14,23 14,23 17,30 -17,30", GOLD, 0.4, inlay=(GUN, stripes))
    for i in c.around(4):
        for side in c.both():
            barrel(c, 4.6, 11 + 2 * wave(t, i / 4 + side / 4), 24, 6, LEMON)
    c.plate(oval(0, 0, 21, sides=8), CRIMSON, 0.7, 0.06, trim=1.2)
    for _ in c.around(4, 45):
        horn(c, [ahead(11, 0), ahead(27, 0)], 7)
    eye(c, 0, 0, 8.6, LEMON, t, STEEL)


def build() -> None:
    save_sprites("patrol", [
        Sprite("greebleLightFighter", light_fighter, 4, (48, 52)),
        Sprite("greebleInterceptor", interceptor, 4, (40, 64)),
        Sprite("greebleBomber", bomber, 6, (84, 72)),
        Sprite("greebleAce", ace, 6, (64, 64)),
        Sprite("greebleAceBlue", lambda c, t: ace(c, t, AZURE), 6, (64, 64)),
        Sprite("greebleAceWhite", lambda c, t: ace(c, t, BONE), 6, (64, 64)),
        Sprite("greebleNest", nest, 6, (150, 150)),
        Sprite("greebleRelay", relay, 6, (110, 110)),
        Sprite("greebleFlak", flak, 6, (80, 80)),
    ])
