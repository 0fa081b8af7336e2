"""Gilded Hive: a wasp queen who carries her combs, before a turning sun."""

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.gradients import linear
from drawing.materials import BONE, BRASS, GOLD, GUN, INK, LEMON, MINT, STEEL, TEAL
from drawing.shapes import arc, oval, sector, trace
from drawing.sprite import Sprite, part, save_sprites, stages
from pictures.ships.fittings import barrel, crack, eye, glow, horn, hose, lamp, lamps, neon, rivets, wound

POD = "36,-44 74,-62 116,-54 136,-14 128,34 104,62 60,58 36,30"


def comb(c: Canvas, phase: int) -> None:
    c.plate(POD, GOLD, 0.15)
    with c.at(4.3, 0, scale=0.95):
        c.plate(POD, GUN, 0.2, works=True)
    for column in range(4):
        for row in range(5 - column % 2 - (column == 3)):
            x, y = 62 + column * 17, -36 + row * 19 + column % 2 * 9.5 + (column == 3) * 6
            with c.at(x, y - (column == 3) * 6, 30):
                c.plate(oval(0, 0, 10.6, sides=6), GOLD, 0.35)
                if (column * 5 + row * 3 + 1) % 7 < phase * 3 - 1:
                    glow(c, oval(0, 0, 7.6, sides=6), LEMON)
                    c.halo(0, 0, 15, LEMON, 0.35)
                    if (column + row) % 2:
                        c.fill(oval(0, 0, 1.6, 4.6), INK, 0.85)
                else:
                    c.plate(oval(0, 0, 7, sides=6), GUN, 0.9, 0.05)
    if phase < 3:
        c.plate(
            "108,-58 134,-52~ 148,-8~ 136,40~ 108,70 124,30~ 128,-20~", GOLD, 0.8, trim=1.2,
            inlay=(GUN, "110,-24 150,-34 150,-22 110,-12|110,2 150,-4 150,8 110,14|110,26 150,26 150,38 110,38"),
        )
    else:
        wound(c, 112, 12, 18, 24, LEMON)
    if phase == 1:
        for x, y in ((84, -2), (58, -4), (30, 0)):
            with c.at(x, y):
                scale = "0,-56 18,-72~ 48,-76 38,-60~ 34,-42 20,-46~ 10,-30"
                c.plate(scale, GOLD, 0.7, dark="48,-76 4,-44 10,-28 44,-40")
                rivets(c, "12,-59 26,-66", 3)
    else:
        c.plate("30,-54 56,-70~ 84,-71 74,-60 78,-50 62,-46 44,-22", GOLD, 0.7, trim=1.4)
        crack(c, 74, -60, 70, 28, LEMON)


def head(c: Canvas, state: int) -> None:
    for _ in c.both():
        horn(c, "22,-8 34,16~ 6,30", 12)
        horn(c, "14,-66 26,-76~ 28,-94", 10, GOLD)
    c.hull("0,-96 8,-74 32,-68 44,-44~ 36,-12~ 14,8 0,16", GOLD, 0.8, 0.03, trim=1.5, seams="0,2 14,-4|0,8 10,4")
    for side in c.both():
        lens = trace("18,-34 24,-62~ 46,-64~ 46,-26~ 16,-8")
        c.plate(lens, TEAL, tone=-0.05)
        with c.inside(lens):
            c.halo(31, -32, 26, MINT, 0.9)
            for i in range(7):
                for k in range(14):
                    cell = oval(16 + i * 5.2 + k % 2 * 2.6, -66 + k * 4.5, 3, sides=6)
                    c.line(cell + cell[:1], MINT.deep, 0.5, 0.7)
            c.fill(oval(31, -52, 4, 3), "#fff", 0.8)
        c.plate("8,-44 20,-70~ 50,-72 30,-58~ 17,-26", GUN, 0.7, 0.15)
        if state > 1:
            crack(c, 20, -18, -150 - side * 12, 34, LEMON)
    lamp(c, 0, -68, 3.5, MINT)


def queen(c: Canvas, state: int) -> None:
    c.hull("0,-50 44,-48 44,54 0,58", GUN, 0.3, works=True)
    for _ in c.both():
        hose(c, "34,-30 52,10~ 30,52", 8, 7, STEEL, 16)
    barrel(c, 0, 62, 42, 11, LEMON, sleeve=BRASS)
    bands = "|".join(f"0,{y} 20,{y}~ 44,{y - 10} 44,{y - 1} 20,{y + 9}~ 0,{y + 9}" for y in (26, 44, 62))
    c.hull("0,-4 36,-2~ 42,44~ 14,80 0,86", GOLD, inlay=(GUN, bands))
    for _ in c.both():
        lamps(c, "26,26 20,62", 3, 1.6, LEMON)
    head(c, state)
    if state > 1:
        wound(c, 4, 48, 19, 19, LEMON)


def sun(c: Canvas, _: float) -> None:
    for i in c.around(24):
        reach = 90 if i % 2 else 104
        ray = f"-7,66 7,66 5,80 0,{reach} -5,80"
        c.plate(ray, BRASS if i % 2 else GOLD, 0.2, dark=f"0,60 9,60 9,{reach} 0,{reach}")
    for _ in c.around(6):
        c.plate(sector(60, 72, 1, 59), GOLD, 0.6, -0.05)
        neon(c, arc(66, 10, 50), LEMON, 1.4)


def wing(c: Canvas, x: float, y: float, angle: float, scale: float, torn: bool) -> None:
    with c.at(x, y, angle, scale):
        edge = "104,-20 94,-8 110,-2 88,4 92,15 70,10 64,21" if torn else "128,-22~ 138,-6~ 108,20~ 64,21"
        skin = trace(f"0,-3 50,-24~ 90,-23 {edge} 26,16~ 0,4")
        c.fill(skin, linear("0 #fff6c8 0.85, 0.45 #b8f4dc 0.62, 1 #e0c050 0.7"))
        with c.inside(skin):
            c.fill("60,-30 74,-30 48,30 34,30", "#fff", 0.22)
            veins = (
                "0,0 70,-16~ 134,-10|0,0 70,-2~ 124,8|0,2 50,12~ 96,19|48,-19 54,-9 48,-1 54,10 48,20|"
                "80,-23 86,-12 78,0 84,15|108,-21 112,-11 102,4 106,16"
            )
            c.line(veins, "#4a3410", 1.7)
            c.line(veins, "#ffe890", 0.7)
        c.line(skin, INK, 2.4)
        c.line(skin, "#ffefa8", 1.1)
        horn(c, f"0,-2 50,-28~ {104 if torn else 126},-20", 8, GOLD)


def gun(c: Canvas) -> None:
    barrel(c, 70, 52, 42, 11, LEMON, sleeve=GOLD)
    c.plate(oval(70, 54, 13, sides=6), STEEL, 0.6)
    eye(c, 70, 54, 5.5, MINT)


def leg(c: Canvas) -> None:
    hose(c, "112,30 152,44", 9, 7, GUN, 6)
    c.plate("146,38 164,36 166,74~ 132,102 152,70~", GOLD, 0.7, inlay=(BONE, "120,78 170,70 170,104 120,104"))
    lamp(c, 155, 45, 3, MINT)


def antenna(c: Canvas) -> None:
    hose(c, "8,-60 30,-104~ 66,-92", 4.6, 2.4, STEEL, 12)
    lamp(c, 66, -92, 3, MINT)


def core(c: Canvas, t: float) -> None:
    eye(c, 0, 0, 12.5, LEMON, t)
    c.halo(0, 0, 19, LEMON, 0.3 * pulse(t))


def build() -> None:
    save_sprites("bosses", [
        *stages("yellowComb", comb),
        *stages("yellowQueen", queen, 2),
        *stages("yellowWing", lambda c, state: wing(c, 66, -44, -14, 0.98, state > 1), 2),
        part("yellowHindWing", lambda c: wing(c, 90, -16, 16, 0.76, False)),
        part("yellowGun", gun),
        part("yellowLeg", leg),
        part("yellowAntenna", antenna),
        Sprite("yellowSun", sun),
        Sprite("yellowEye", core, 6),
    ])
