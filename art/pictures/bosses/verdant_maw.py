"""Verdant Maw: a crab whose shell is shot away plate by plate."""

from drawing.canvas import Canvas
from drawing.gradients import radial
from drawing.materials import BONE, BRASS, GUN, INK, JADE, LEMON, LIME, MOSS, SINEW, STEEL
from drawing.shapes import arc, oval
from drawing.sprite import Sprite, part, save_sprites, stages
from pictures.ships.fittings import (barrel, crack, eye, fangs, glow, horn, hose, innards, lamps, neon, rivets, slit,
                                     vent, wound)


def flank(c: Canvas, phase: int) -> None:
    for x, y in ((48, -68), (80, -64), (110, -52)):
        horn(c, f"{x},{y} {x + 8},{y - 20}~ {x + 26},{y - 32}", 15)
    hose(c, "104,50 80,80~ 44,56", 6, 6, BRASS, 14)
    c.plate("30,-70 50,-72 105,-60 130,-30 128,30 120,56 96,62 30,62", STEEL, 0.25, works=True)
    innards(c, "50,-56 112,-56~ 128,0~ 104,50~ 52,46", LIME, 4)
    for y in (-48, -26, -4, 18):
        horn(c, f"44,{y} 96,{y - 14}~ 122,{y + 26}", 8)
    if phase < 3:
        c.plate(
            "98,-62 132,-62~ 148,-22~ 142,24 131,10 122,50 110,20~ 112,-30~", JADE, 0.8, -0.08, trim=1.3,
            seams="110,-36 140,-40|112,-12 146,-14",
        )
    else:
        c.plate("98,-62 130,-62~ 143,-28 133,-32 130,-20 120,-36 111,-32", JADE, 0.8, -0.08, trim=1.3)
    if phase == 1:
        c.plate(
            "64,-72 106,-76~ 126,-30~ 120,26~ 100,64 93,42 78,54 84,-10~", STEEL, 0.6, -0.06, trim=1.5,
            inlay=(JADE, "60,-90 130,-90 130,-50 106,-38 60,-50|70,14 104,26 130,8 130,70 70,70"),
            seams="88,-48 116,-52|90,20 118,14", dark="108,-60 114,-10~ 100,64 130,30 130,-60",
        )
        vent(c, 105, -16, 12, 30, LIME, -3)
        lamps(c, "106,32 101,48", 3, 1.6, LIME)
    else:
        c.plate("64,-72 102,-76~ 117,-44 107,-48 104,-34 96,-44 84,-34", JADE, 0.8, -0.03, trim=1.5)
    if phase < 3:
        c.plate(
            "28,-76 72,-90~ 97,-42~ 90,14~ 68,60 60,38 44,44", JADE, 0.8, 0.03, trim=1.6,
            seams="44,-56 66,-66~ 86,-52|56,18 72,12~ 86,16", dark="78,-64 86,-14~ 68,60 100,20 100,-64",
        )
        for y in (26, 14):
            with c.at(0, y):
                c.plate("54,-8 72,-4~ 88,-12 82,8~ 69,22 62,8~ 52,6", JADE, 0.7, 0.15)
        for x, y in ((84, -52), (90, -30), (90, -8)):
            horn(c, f"{x - 4},{y} {x + 6},{y - 4}~ {x + 11},{y - 16}", 8)
        rivets(c, "56,-73 74,-72~ 82,-58", 5)
        eye(c, 69, -30, 8.5, LEMON, socket=BRASS)
        eye(c, 70, -4, 5.5, LEMON, socket=BRASS)
        c.plate("54,-44 72,-52~ 86,-42 72,-40~ 56,-30", BONE, 0.7)
    else:
        c.plate("28,-76 66,-88~ 86,-58 74,-60 70,-46 60,-52 56,-28 40,-20", JADE, 0.8, trim=1.6)
        eye(c, 78, -10, 11, LEMON, socket=SINEW, pupil=0.1)
    if phase == 2:
        crack(c, 88, 4, 60, 32, LIME)
        crack(c, 142, -24, 45, 24, LIME)


def arm(c: Canvas) -> None:
    hose(c, "110,-30 160,-52~ 160,-4", 22, 18, STEEL, 9)


def head(c: Canvas, state: int) -> None:
    for _ in c.both():
        barrel(c, 25, 50, 44, 12, LIME, sleeve=MOSS)
    c.hull("0,-10 48,-6 54,34~ 34,66 0,72", STEEL, 0.6, trim=1.5, seams="36,50 46,56|42,34 52,36")
    c.fill(oval(0, 35, 35, 28), INK)
    c.fill(oval(0, 35, 33, 26), radial(f"0 #fff, 0.2 {LIME.hot}, 0.45 {LIME.main}, 1 #06200f"))
    for radius in (9, 15, 21):
        c.line(arc(radius, 0, 360, 0, 35), LIME.deep, 1.6, 0.55)
    for _ in c.both():
        fangs(c, "34,32 32,62~ 0,62", 4, 17 - state, 8)
        fangs(c, "0,12 28,10~ 36,32", 3, 22 - state, 9)
    c.hull(
        "0,-98 12,-80 30,-90 38,-66 58,-40~ 54,4 44,28 32,10~ 10,12 0,18", JADE, 0.55, 0.08, trim=1.8,
        seams="12,-80 16,-58|38,-66 22,-56|32,-12 54,-18|20,-2 26,12", dark="38,-66 46,-30~ 44,28 62,0 62,-60",
    )
    for _ in c.both():
        c.plate("30,-44 56,-50 60,-20~ 52,6~ 44,30 40,8~ 26,2 36,-20~", GUN, 0.6, 0.2, trim=1)
    c.hull("0,-90 7,-72 5,-54 0,-48", BONE, seams="0,-72 8,-75|0,-64 8,-67")
    c.plate(oval(0, -24, 28), GUN, 0.4, 0.1, works=True)
    for side in c.both():
        neon(c, "46,-38 50,-16~ 44,8|24,-74 27,-66", LIME, 1.3)
        if state > 1:
            crack(c, 24, -44, -150 + side * 16, 34, LIME)
    if state > 1:
        wound(c, -40, -10, 12, 16, LIME)


def brow(c: Canvas) -> None:
    for _ in c.both():
        c.plate("0,-46 22,-56~ 48,-62 38,-40~ 18,-38~ 0,-33", BONE, 0.8, seams="14,-52 16,-38|27,-56 28,-42")


def claw(c: Canvas, phase: int) -> None:
    fangs(c, "160,26 172,56~ 154,90", 6, 13, 7)
    horn(c, "172,-12 184,-26~ 182,-48", 13)
    c.plate(
        "143,-8 164,-32~ 196,0~ 192,66~ 140,104 168,66~ 164,36~ 146,22", JADE, 0.8, 0.03, trim=1.4,
        seams="160,30 176,22~ 192,28|166,52 178,48~ 188,54", dark="178,-10 186,50~ 140,104 200,80 200,-10",
        inlay=(BONE, "150,72 168,74 174,66 192,70 150,112 130,104"),
    )
    neon(c, "176,32 177,44", LIME, 1.4)
    if phase == 1:
        eye(c, 165, 2, 6.5, LEMON, socket=BRASS)
    else:
        wound(c, 169, 6, 13, 17, LIME)


def pincer(c: Canvas) -> None:
    fangs(c, "146,30 136,52~ 140,72", 4, 10, 6, -90)
    c.plate("156,4 136,6~ 120,52~ 138,86 136,52~ 156,28", JADE, inlay=(BONE, "115,58 145,54 145,90 115,90"))


def jaw(c: Canvas) -> None:
    fangs(c, "50,58 54,76~ 42,92", 3, 9, 5)
    hose(c, "48,36 70,72~ 38,102", 16, 0, BONE, 6)
    c.plate(oval(49, 38, 8), BRASS)
    glow(c, oval(49, 38, 3), LIME)


def spitter(c: Canvas) -> None:
    barrel(c, 96, 40, 46, 11, LIME, sleeve=BRASS)
    c.plate(oval(96, 40, 13), MOSS, trim=1.2)
    eye(c, 96, 40, 6, LIME)


def tendril(c: Canvas) -> None:
    hose(c, "96,-30 150,-60~ 116,-92~ 162,-98", 13, 3, MOSS, 16)
    lamps(c, "128,-66 131,-86~ 162,-98", 4, 2.4, LIME)


def core(c: Canvas, _: float) -> None:
    eye(c, 0, 0, 21, LIME, socket=None, pupil=0)


def build() -> None:
    save_sprites("bosses", [
        *stages("greenFlank", flank),
        *stages("greenHead", head, 2),
        part("greenArm", arm),
        *stages("greenClaw", claw, 2),
        part("greenBrow", brow),
        part("greenPincer", pincer),
        part("greenJaw", jaw),
        part("greenSpitter", spitter),
        part("greenTendril", tendril),
        Sprite("greenEye", core),
        Sprite("greenPupil", lambda c, _: slit(c, 21)),
    ])
