"""The Grim Sweeper: a hooded skeleton with a broom, two scythes, and a candle for each of a cat's lives."""

from drawing.canvas import Canvas
from drawing.cycles import wave
from drawing.elements import around, glow as haze, hoop, line, path, place
from drawing.gradients import linear
from drawing.materials import BONE, BRASS, GOLD, GUN, INK, LEMON, MINT, RUST, STEEL, WHITE, Material
from drawing.paths import polyline
from drawing.png import save
from drawing.shapes import box, curve, oval, polar, rough, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import chain, crack, eye, glow, horn, hose, lamp, neon

CLOTH = Material("#07060e #1c1a30 #3a3858 #62648a #9ca4c4 #e0e8f8", "#9fffe0", 0.15)
FLUFF = Material("#16141c #45424e #7e7a86 #b4b0b8 #e0dce0 #ffffff", "#c8ffe8", 0.05)
ASH = "#4c9484"


def robe(c: Canvas) -> None:
    c.hull("0,-44 44,-40 74,10~ 88,84 68,62 62,108 44,80 30,126 14,92 0,138", CLOTH, 0.6, -0.12,
           dark="30,-10 44,80 62,108 48,20|6,0 14,92 30,126 18,30")
    c.hull("0,-30 20,-26 28,30~ 14,70 0,84", GUN, 0.4, -0.2)
    c.halo(0, 14, 40, MINT, 0.9)
    for _ in c.both():
        for i in range(5):
            horn(c, f"0,{i * 12 - 14} {26 - i * 2},{i * 12 - 20}~ {22 - i * 3},{i * 12 - 2}", 6)
        c.plate("14,-42 52,-44 62,20~ 52,78 40,56 28,92 32,10~", CLOTH, 0.7, trim=1.2, dark="40,-20 40,56 52,78 50,10")
        neon(c, "22,-24 35,14~ 31,70", MINT, 0.9)
        c.plate("20,-52 56,-58~ 88,-70 78,-40~ 70,-18 46,-30~ 22,-28", STEEL, 0.7, trim=1.4)
        lamp(c, 56, -42, 3.4, MINT)
    hose(c, "0,-26 0,58", 7, 4, BONE, 10)
    chain(c, "-44,-28 0,4~ 44,-28", 13)


def skull(c: Canvas) -> None:
    c.hull("0,-44 13,-46 14,-28 6,-22 0,-22", BONE, 0.7, -0.1, seams="3,-40 3,-31|9,-40 9,-32")
    c.hull("0,-94 26,-94~ 27,-60 20,-50 14,-48 13,-38 0,-37", BONE, seams="3,-45 3,-37|8,-45 8,-37")
    for _ in c.both():
        c.fill("3,-63 21,-75 23,-58~ 9,-55", INK)
        lamp(c, 13, -63, 3.6, MINT)
    c.fill("0,-57 4,-48 -4,-48", INK)


def hood(c: Canvas) -> None:
    c.plate("0,-18 -44,-36 -46,-96~ -10,-122~ 34,-132 26,-112 48,-88~ 44,-36", CLOTH, 0.8, trim=1.4)
    opening = sym("0,-104 30,-88~ 33,-42 0,-20")
    c.fill(opening, INK)
    neon(c, opening + opening[:1], MINT, 0.8, 0.7)
    skull(c)
    c.fill(sym("0,-104 22,-92~ 29,-72 0,-84"), linear(f"0 {INK}, 1 {INK} 0.45"))


def bare_head(c: Canvas) -> None:
    for _ in c.both():
        for x, reach in ((20, 30), (8, 46)):
            waist = -86 - reach / 2
            flame = f"{x - 14},-80 {x - 12},{waist}~ {x + 8},{-90 - reach} {x + 4},{waist + 2}~ {x + 12},-70"
            c.fill(flame, linear(f"0 {MINT.main} 0.5, 0.6 {MINT.main}, 1 #fff"))
        horn(c, "18,-82 54,-86~ 48,-126", 14)
    with c.at(0, 10, scale=1.2):
        skull(c)
        crack(c, 6, -92, 10, 20, MINT)


def broom(c: Canvas) -> None:
    """It lies across him, in both hands."""
    for _ in c.both():
        c.plate("52,-34 78,-26 96,14~ 84,46 74,26 60,36 50,14", CLOTH, 0.8, trim=1.2)
    with c.at(0, 26, -78):
        hose(c, "0,-128 0,96", 8, 9, RUST, 9)
        c.plate(oval(0, -130, 8, sides=6), GOLD, 0.6)
        for i in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
            horn(c, f"{i * 2},88 {i * 6},120~ {i * 9 + 6},{176 - abs(i) * 4 - i % 2 * 8}", 13, BRASS if i % 2 else GOLD)
        c.plate(box(0, 94, 30, 15, 3), STEEL, 0.6)
        neon(c, "-11,94 11,94", MINT, 1.4)
        for y in (-62, 62):
            for finger in range(4):
                hose(c, f"9,{y + finger * 5 - 8} -9,{y + finger * 5 - 7}", 5, 4, BONE, 2)


def wing(c: Canvas) -> None:
    c.plate("40,-40 110,-104 196,-70 170,-50~ 186,-4 150,-12~ 146,48 112,14~ 84,60 60,10~", CLOTH, 0.3, -0.1)
    for tip in ("160,-104~ 204,-62", "166,-66~ 190,4", "146,-36~ 148,56", "108,-20~ 84,66"):
        neon(c, f"110,-100 {tip}", MINT, 2.6, 0.6)
        horn(c, f"110,-102 {tip}", 8)
    hose(c, "40,-40 110,-102", 11, 8, BONE, 4)
    horn(c, "110,-98 108,-122~ 130,-134", 11, STEEL)


def scythe(c: Canvas, _: float) -> None:
    """Two blades on one haft, which spins."""
    hose(c, "0,-44 0,44", 7, 7, RUST, 6)
    for _ in c.around(2):
        c.plate("-8,-48 30,-58~ 56,-6 30,-36~ -4,-33", WHITE, 0.4, dark="-8,-48 30,-58~ 56,-6 30,-46~ -6,-42")
        neon(c, "4,-34 30,-36~ 53,-10", MINT, 1)
        c.plate(box(0, -40, 13, 17, 3), GOLD, 0.6)
    eye(c, 0, 0, 10, MINT, socket=GOLD)


def candle(c: Canvas, t: float) -> None:
    c.hull("0,18 22,16 18,24~ 6,26 4,34 0,38", GOLD, 0.6)
    c.plate(box(0, 4, 20, 30, 3), BONE, tone=0.12)
    c.plate("-11,-13 11,-13 12,4~ 6,4~ 5,-8~ 0,-2~ -4,-8~ -8,12~ -12,0~", WHITE, 0.8, 0.1)
    c.halo(0, -24, 22, LEMON, 0.5)
    glow(c, f"{3 * wave(t):.1f},-42 11,-20~ 0,-11~ -11,-20~", LEMON)
    for _ in c.both():
        c.fill(oval(4, 9, 2, 2.8), INK)


def bunny(c: Canvas, _: float) -> None:
    for _ in c.both():
        c.plate("4,-12 2,-42~ 18,-50 24,-30~ 14,-10", FLUFF, dark="9,-16 9,-36~ 16,-42 18,-28~")
    c.plate(rough(0, 4, 31, 27, 4, 44, 0.24), FLUFF, grain=0.4)
    for _ in c.both():
        eye(c, 10, 0, 5, MINT)
        c.plate(box(2.6, 16, 4.6, 9, 1), WHITE, 0.3)


def cobweb() -> str:
    threads = "".join(line(polyline(curve(polar(r, 0), polar(r * 0.88, 15), polar(r, 30), 8)), ASH, 1.3, opacity=0.45)
                      for r in range(36, 240, 25))
    return haze(0, 0, 250, ASH, 0.22) + around(12, threads + line("M0,0 H248", ASH, 1.6, opacity=0.45))


def blades() -> str:
    blade = path("M0,-70 V-226 Q110,-236 160,-140 Q96,-204 8,-198 V-70Z", ASH, opacity=0.15)
    return (haze(0, 0, 250, ASH, 0.25) + around(9, blade) + place(around(9, blade), scale=0.45, turn=20)
            + hoop(245, ASH, 3, opacity=0.35))


def build() -> None:
    save_sprites("bosses", [
        part("sweeperRobe", robe),
        part("sweeperHood", hood),
        part("sweeperSkull", bare_head),
        part("sweeperBroom", broom),
        part("sweeperWing", wing),
        Sprite("sweeperScythe", scythe),
        Sprite("sweeperCandle", candle, 3),
        Sprite("sweeperBunny", bunny),
    ], palette=256)
    for name, art in (("sweeperCobweb", cobweb()), ("sweeperBlades", blades())):
        save(f"bosses/{name}", art, 500, 500, 1, 48)
