"""The middleweight Greebles, each built round one weapon."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import (BLOOD, BONE, BRASS, CRIMSON, CYAN, DUSK, GOLD, GUN, ICE, INK, JADE, LEMON, LIME, MOSS,
                               RUST, STEEL, TEAL)
from drawing.shapes import arc, box, cog, oval, sector, sym
from drawing.sprite import Sprite, save_sprites

from .fittings import barrel, eye, glow, horn, hose, lamp, neon, rivets, thruster, vent


def sniper(c: Canvas, t: float) -> None:
    for _ in c.both():
        with c.at(7, -16, 5 * wave(t)):
            horn(c, "9,2 14,14~ 8,27", 3.4)
            c.plate("-2,-5 5,-8 10,-18 13,-2 10,8 0,5", MOSS, 0.5, 0.12, dark="10,-18 8,0 10,8 15,0")
        hose(c, "7,-8 10,4~ 2,9", 2.6, 2.6, BRASS, 6)
    barrel(c, 0, -8, 39.5, 5.8, BLOOD, sleeve=STEEL)
    for i in range(3):
        neon(c, f"-2.6,{13 + i * 4} 2.6,{13 + i * 4}", LIME, 1, 0.3 + 0.7 * pulse(t, -i / 4))
    c.hull("0,-34 5,-29 11,-24~ 11,-8~ 4,1 0,3", MOSS, tone=0.14, seams="0,-27 7,-26|0,-3 7,-5")
    eye(c, 0, -15, 6.2, BLOOD, t, BRASS, 0.12)
    c.line("-6,-15 -3,-15|3,-15 6,-15", INK, 0.7)


def turret(c: Canvas, t: float) -> None:
    for _ in c.around(8):
        c.plate("-6,20 6,20 5,29 0,32.5 -5,29", STEEL, 0.4, 0.1)
    c.plate(oval(0, 0, 28), GUN, 0.3, works=True)
    for i in c.around(8):
        c.plate(sector(20, 29, 3, 42), RUST, 0.6, 0.14)
        rivets(c, arc(24.5, 12, 33), 2, 0.7)
        lamp(c, 0, 24.5, 1.3, LEMON, 0.3 + 0.7 * pulse(t, -i / 8))
    c.plate(cog(16.5, 19, 16), BRASS, 0.2)
    for side in c.both():
        barrel(c, 6, 4 + 1.2 * wave(t, side / 4), 25, 5.6, LEMON)
    c.hull("0,-15 13,-15~ 16,4~ 10,12 4,11 0,14", STEEL, tone=0.1, seams="5,-15 6,-8|9,2 16,3")
    eye(c, 0, -1, 7.2, LEMON, t)


def elite(c: Canvas, t: float) -> None:
    for side in c.both():
        thruster(c, 12, -22, 7.5, LIME, pulse(t * 2))
        c.plate("5,-4 24,0 22,22 14,17 10,30 2,22", CRIMSON, 0.6, dark="12,0 14,17 10,30 8,0")
        with c.at(29, 0, 4 * wave(t, side / 8)):
            if side > 0:
                c.hull("0,-4 11,-2 11,18~ 0,30", GOLD, 0.4)
                c.hull("0,-2 9,0 9,17~ 0,27", CRIMSON, 0.8)
                eye(c, 0, 11, 3.4, LIME, t, GOLD)
            else:
                c.hull("0,6 3.6,6 3.6,29 0,36", JADE, 0.4, 0.1)
                neon(c, "0,10 0,28", LIME, 0.9)
                c.hull("0,3 5,4 9,1 8,8 0,8", GOLD)
        horn(c, "26,-16 36,-20~ 37,-33", 6.5, GOLD)
        c.plate("15,-10 36,-10 38,1 22,4", STEEL, 0.6, 0.1)
        c.plate("10,-20 30,-27~ 38,-7 24,-8~ 14,0", STEEL, 0.9, 0.08, inlay=(GOLD, "12,-3 23,-12~ 39,-10 39,0 12,4"))
    c.hull("0,-24 13,-22~ 17,-4 14,12 6,23 0,28", STEEL, tone=0.08, seams="4,12 4,20|8,10 8,17|0,8 0,28")
    c.fill(sym("0,-4 14,-9 13,1 5,6 0,8"), INK)
    for _ in c.both():
        neon(c, "7,0 12,-3", LIME, 1.4, 0.6 + 0.4 * pulse(t))
    eye(c, 0, 1, 5, LIME, t, None)
    c.hull("0,-35 3.5,-26 3,-11 15,-13 15,-8 0,-3", GOLD, 0.7)


def rammer(c: Canvas, t: float) -> None:
    for side in c.both():
        thruster(c, 8, -19, 6.8, LEMON, pulse(t, side / 4))
        horn(c, "15,-6 27,2~ 18,17", 6.5)
        horn(c, "14,-14 21,-17~ 22,-26", 5, STEEL)
    threads = "|".join(
        f"-12,{y} 12,{y + 7} 12,{y + 10} -12,{y + 3}" for y in (i * 7 + t * 7 - 10 for i in range(6))
    )
    c.plate("-11,3 11,3 0,32", STEEL, tone=0.2, inlay=(GUN, threads))
    c.plate(box(0, 4, 25, 6, 1.5), GOLD, 0.7, inlay=(GUN, "2,0 6,0 3,8 -1,8|-6,0 -2,0 -5,8 -9,8|10,0 14,0 11,8 7,8"))
    for _ in c.both():
        c.plate("5,-21 18,-20~ 21,-6 16,3 6,0", RUST, 0.8, 0.12, seams="10,-14 20,-12|10,-8 21,-6")
    c.hull("0,-24 8,-21 11,-8 7,1 0,3", CRIMSON, tone=0.05)
    eye(c, 0, -7, 5, LEMON, t)
    c.hull("0,-14 9,-19 9,-13 0,-9", BONE, 0.6)


def lancer(c: Canvas, t: float) -> None:
    thruster(c, 0, -31, 7, CYAN, pulse(t))
    for _ in c.both():
        c.plate("8,-24 18,-30 27,-44 30,-22 20,-4 8,-4", DUSK, 0.4, 0.1, dark="27,-44 22,-22 12,-4 20,-4 32,-22")
        neon(c, "26,-34 26,-22 21,-12", CYAN, 0.8)
        hose(c, "18,-10 24,4~ 13,12", 3.4, 3.4, BRASS, 7)
        with c.at(9, -8, 2 * wave(t)):
            c.plate(
                "-3,0 7,-3 10,16 6,36 -3,52 -2,32 0,26 -3,18", BONE, 0.6, -0.06, seams="-3,12 10,14|0,26 8,28",
                inlay=(DUSK, "-5,34 10,31 10,36 -5,39"),
            )
            neon(c, "-2,20 0,26 -2,32 -2.5,44", CYAN, 0.8)
    c.hull("0,0 4,0 3.5,18 0,28", ICE, 0.3, dark="0,0 2,0 0,28")
    for i in range(3):
        y = 18 + i * 8
        jolt = 2.5 * wave(t, i / 3)
        c.line(f"-7,{y} -3,{y + jolt} 2,{y - jolt} 7,{y}", CYAN.hot, 0.7, pulse(t, i / 3 + 0.2))
    lamp(c, 0, 29, 2.4 + pulse(t), CYAN)
    c.hull("0,-36 7,-32 14,-18 12,-4 5,7 0,9", BONE, 0.8, -0.08, seams="0,-28 9,-27|0,-2 11,-3")
    vent(c, 0, 2, 5, 5, CYAN)
    eye(c, 0, -15, 7.2, BLOOD, t, GUN)


def spinner(c: Canvas, t: float) -> None:
    for _ in c.around(5, t * 72):
        c.plate(
            "-6,9 -9,24~ 0,31~ 14,27 4,25~ 3,17~ 9,9", JADE, 0.7, 0.08, inlay=(BONE, "-9,14 -5,29~ 14,27 10,36 -14,32")
        )
        lamp(c, -1, 20, 1.7, LEMON)
    with c.at(angle=-t * 36):
        c.plate(cog(13.5, 16.5, 10), GOLD, 0.3)
    c.plate(oval(0, 0, 11.5), TEAL, tone=-0.1)
    glow(c, oval(0, 0, 8), LIME)
    eye(c, 0, 0, 7.8, LIME, t, None, 0.3)


def build() -> None:
    save_sprites("enemies", [
        Sprite("sniper", sniper, 6),
        Sprite("turret", turret, 8),
        Sprite("elite", elite, 6),
        Sprite("rammer", rammer, 4),
        Sprite("lancer", lancer, 6),
        Sprite("spinner", spinner, 6),
    ])
