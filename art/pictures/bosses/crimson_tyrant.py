"""Crimson Tyrant: a crowned skull on a dreadnought, over a fan of eleven guns."""

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.materials import BLOOD, BONE, BRASS, CRIMSON, GOLD, GUN, INK, LEMON, STEEL
from drawing.shapes import ahead, arc, cog, sector, sym, trace
from drawing.sprite import Sprite, part, save_sprites, stages
from pictures.ships.fittings import (barrel, crack, crystal, eye, fangs, glow, hose, innards, lamp, lamps, neon, rivets,
                                     thruster, vent, wound)


def _scale(c: Canvas, outline: str, tone: float, shade: str) -> None:
    """A crimson plate edged with gold."""
    rim = trace(outline)
    c.plate(rim, CRIMSON, 0.6, tone + 0.04, dark=shade)
    for colour, width in ((INK, 3.8), ("#c89a24", 2.6), ("#fff0a0", 0.9)):
        c.line(rim + rim[:1], colour, width)


def flank(c: Canvas, phase: int) -> None:
    for x, y in ((116, 30), (96, 40)):
        barrel(c, x, y, 34, 8, LEMON, sleeve=BRASS)
    c.plate("36,-62 110,-58 132,-30 130,30 120,54 36,60", STEEL, 0.25, works=True)
    innards(c, "52,-48 120,-44 126,20 104,44 54,34", LEMON, 6)
    with c.at(94, -4):
        c.plate(cog(19, 24, 12), GUN, 0.4, 0.15)
        eye(c, 0, 0, 15, BLOOD, socket=GOLD, pupil=0.12)
    for y in (-34, 22):
        hose(c, f"50,{y} 90,{y * 1.3}~ 128,{y}", 6, 4, BONE, 9)
    if phase < 3:
        _scale(
            c, "50,26 96,22~ 138,8 136,40~ 124,66 112,46 92,58 82,46 56,52", -0.02,
            "50,42 100,38~ 138,20 140,70 50,70",
        )
        lamps(c, "96,36 124,26", 4, 1.5, LEMON)
    if phase == 1:
        _scale(
            c, "46,-22 100,-26~ 146,-46 142,-8~ 126,22 112,10 92,30 78,18 52,30", 0,
            "50,4 110,-4~ 146,-40 146,34 50,34",
        )
        for x in (78, 96, 114):
            vent(c, x, 10 - x * 0.13, 7, 15, LEMON, 18)
    if phase < 3:
        _scale(
            c, "34,-62 96,-60~ 150,-98 146,-54~ 122,-24 108,-32 90,-14 76,-26 44,-16", 0.05,
            "40,-38 110,-44~ 150,-96 150,-10 40,-10",
        )
        rivets(c, "66,-56 100,-60~ 132,-78", 9)
        eye(c, 100, -44, 7, LEMON, socket=GOLD)
    else:
        _scale(c, "34,-62 96,-60~ 132,-86 126,-64 116,-66 112,-50 98,-54 86,-42 74,-48 44,-24", 0, "")
    hose(c, "52,-20 72,6~ 54,36", 6, 6, BRASS, 12)
    if phase > 1:
        crack(c, 76, -28 - phase * 5, 170, 22, LEMON)
    if phase == 2:
        crack(c, 106, 22, 20, 28, LEMON)


def fan(c: Canvas) -> None:
    for i in (5, 4, 3, 2, 1, 0):
        for side in {i, -i}:
            barrel(c, *ahead(62, side * 11), 42 - i, 9, LEMON, side * 11, BRASS)
    c.plate(sector(40, 68, -68, 68), CRIMSON, 0.5, trim=1.4)
    c.plate(sector(66, 71, -68, 68), GOLD, 0.8)
    lamps(c, arc(59, -55, 55), 11, 1.8, LEMON)


def skull(c: Canvas, state: int) -> None:
    c.hull("0,-70 40,-66 58,-30 56,14 34,46 0,54", GUN, 0.5, 0.08, trim=2, works=True)
    for _ in c.both():
        neon(c, "50,-26 49,12 31,40", BLOOD, 1.6)
    for _ in c.both():
        hose(c, "28,-36 66,-40~ 68,-74~ 56,-96", 17, 0, BONE, 9)
    c.hull("0,8 26,4 24,34 12,46 0,49", BONE, 0.5, 0.04)
    c.fill(sym("0,8 21,8 18,33 0,41"), INK)
    c.halo(0, 27, 19, BLOOD, 1)
    for _ in c.both():
        fangs(c, "19,31 0,40", 3, 7, 5)
        fangs(c, "0,14 24,10", 3, 14, 6.4)
    c.hull(
        "0,-60 34,-60~ 40,-26 35,-14 40,-2 26,8 22,15 0,18", BONE, 0.5, 0.08, seams="26,8 20,2|6,10 6,18|14,8 14,17",
        dark="30,-50 34,-20 24,4 44,4 44,-50",
    )
    c.fill(sym("0,-6 5,5 2,7 0,4"), INK)
    for side in c.both():
        c.fill("5,-15 34,-31 33,-8~ 14,-3~", INK)
        glow(c, "9,-14 31,-26 29,-10~ 15,-7~", BLOOD)
        c.fill("20,-20 23,-14~ 20,-8 18,-14~", INK)
        c.halo(20, -14, 18, BLOOD, 0.4)
        c.plate("2,-20 20,-32~ 40,-38 36,-28 4,-12", BONE, 0.8, 0.05)
        if state > 1:
            crack(c, 28, -6, 40 + side * 20, 18, LEMON)


def crown(c: Canvas, state: int) -> None:
    for side in c.both():
        broken = state > 1 and side > 0
        outer = "34,-72 30,-66 25,-70" if broken else "48,-92 30,-72"
        c.plate(f"16,-50 34,-48 {outer} 18,-66", GOLD, 0.4, -0.05)
        c.plate("6,-50 28,-52 25,-100 14,-76", GOLD, 0.4, dark="25,-100 19,-50 30,-50")
        lamp(c, 25, -98, 2, BLOOD)
    c.hull("0,-112 6,-90 13,-82 9,-54 0,-50", GOLD, 0.5, 0.05)
    crystal(c, 0, -92, 24, 11, 0, CRIMSON)
    c.hull("0,-58 20,-58~ 37,-62 37,-48 20,-43~ 0,-43", GOLD, 0.6, trim=1.2)
    for _ in c.both():
        lamps(c, "19,-51 30,-53", 2, 2, BLOOD)
    if state > 1:
        crack(c, -22, -56, 180, 24, LEMON)


def battery(c: Canvas, state: int) -> None:
    hose(c, "120,-8 156,-8", 22, 22, STEEL, 8)
    for x, length in ((150, 56), (170, 46)):
        barrel(c, x, 26, length, 11, LEMON, sleeve=BRASS)
    c.plate("170,-6 190,4~ 194,60~ 176,96 182,56~ 168,30", STEEL, 0.5, 0.15, dark="178,0 190,50~ 176,96 160,30")
    pod = "144,-22 164,-36~ 176,-72 186,-24~ 180,18 170,40 160,30 148,44 140,14"
    _scale(c, pod, 0.02, "176,-72 162,-20 160,46 190,40 190,-40")
    if state == 1:
        eye(c, 162, -8, 8, BLOOD, socket=GOLD)
        vent(c, 160, 16, 16, 8, LEMON)
    else:
        wound(c, 162, -2, 14, 21, LEMON)


def blades(c: Canvas) -> None:
    for angle, length in ((-116, 1.12), (-134, 1.16), (-156, 0.95), (-177, 0.8)):
        with c.at(92, -30, angle, length):
            c.plate("-7,0 9,0 13,56~ -4,100 -5,72 -11,66", STEEL, 0.4, dark="0,0 2,56 -4,100 16,60 12,0")
            neon(c, "1,30 4,58~ -2,86", BLOOD, 1.6)


def halo(c: Canvas, _: float) -> None:
    for i in c.around(16):
        reach = 68 if i % 2 else 80
        c.fill(f"-6,52 0,{reach} 6,52", LEMON.main, 0.55)
        c.fill(f"-2.5,52 0,{reach - 5} 2.5,52", LEMON.hot)
    neon(c, arc(52, 0, 360), LEMON, 2.6)


def engine(c: Canvas, t: float) -> None:
    thruster(c, 0, 0, 17, LEMON, pulse(t))


def core(c: Canvas, t: float) -> None:
    eye(c, 0, 0, 9, LEMON, t, GOLD)
    c.halo(0, 0, 15, LEMON, 0.35 * pulse(t))


def build() -> None:
    save_sprites("bosses", [
        *stages("redFlank", flank),
        *stages("redSkull", skull, 2),
        part("redFan", fan),
        *stages("redCrown", crown, 2),
        *stages("redBattery", battery, 2),
        part("redBlades", blades),
        Sprite("redHalo", halo),
        Sprite("redEngine", engine, 4),
        Sprite("redEye", core, 6),
    ])
