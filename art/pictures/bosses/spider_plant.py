"""The Spider Plant: Gary's houseplant, walking on its striped leaves in the pot that Leo broke."""

from drawing.canvas import Canvas
from drawing.materials import BLOOD, BONE, INK, JADE, LIME, MOSS, RUST, SINEW, WHITE
from drawing.shapes import box, oval, sym, taper
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import crack, eye, fangs, glow, horn, lamp, wound


def blade(c: Canvas, spine: str, width: float, tone: float = 0) -> None:
    c.plate(taper(spine, width), JADE, 0.6, tone)
    c.fill(taper(spine, width * 0.3), "#f2f8c8", 0.9)


def crown(c: Canvas) -> None:
    for _ in c.both():
        blade(c, "20,-30 80,-130~ 150,-96", 22, -0.08)
        blade(c, "12,-30 44,-140~ 100,-136", 22, -0.03)
        blade(c, "24,-30 70,-90~ 112,-56", 18, 0.04)
        blade(c, "6,-30 14,-120~ 46,-152", 20, 0.06)
    blade(c, "0,-30 -4,-90~ 2,-140", 20, 0.1)


def hind_legs(c: Canvas) -> None:
    blade(c, "40,-24 150,-120~ 196,-30~ 206,30", 24, -0.06)
    blade(c, "40,6 124,-30~ 142,60~ 128,118", 22, -0.04)


def fore_legs(c: Canvas) -> None:
    blade(c, "40,-10 140,-76~ 172,10~ 172,84", 24, 0.06)
    blade(c, "36,24 98,14~ 100,84~ 76,130", 20, 0.08)


def pot(c: Canvas, _: float) -> None:
    c.plate(oval(0, -44, 66, 14), SINEW, 0.5, grain=0.8)
    c.hull("0,-24 64,-24 46,72 0,76", RUST, 0.8, 0.1, seams="0,62 47,59")
    c.hull("0,-38 40,-39~ 74,-46 72,-20 40,-13~ 0,-12", RUST, 0.5, 0.16)
    c.line("-40,-38 -34,-26 -44,-14 -40,0 -52,14", INK, 2)
    for angle in (35, -40):
        with c.at(-42, -24, angle):
            c.plate(box(0, 0, 32, 9, 1), BONE, 0.2, 0.1)
    c.fill(sym("0,36 20,32~ 36,34 24,58~ 0,58"), INK)
    glow(c, sym("0,41 18,38~ 28,39 19,53~ 0,53"), LIME)
    for _side in c.both():
        fangs(c, "32,34 16,33~ 2,36", 4, 10, 6, -90)
        horn(c, "26,40 40,72~ 14,94", 13)
        eye(c, 17, 12, 13, BLOOD, socket=MOSS)
        eye(c, 42, 4, 7, BLOOD, socket=MOSS)
        lamp(c, 9, -6, 3, BLOOD)
        lamp(c, 38, 21, 3, BLOOD)


def roots(c: Canvas) -> None:
    wound(c, 34, -28, 18, 10, LIME)
    crack(c, -30, 30, 20, 40, LIME)
    for spine in ("-40,56 -76,70~ -50,104~ -66,128", "42,52 74,76~ 44,100~ 54,126", "0,72 -14,96~ 12,110~ -2,134"):
        horn(c, spine, 9)


def spiderette(c: Canvas, _: float) -> None:
    for _side in c.both():
        for spine in ("2,-4 14,-40~ 30,-30", "4,-2 32,-28~ 42,-2", "4,2 36,-4~ 36,24", "4,4 24,14~ 18,38"):
            blade(c, spine, 9, 0.06)
    for _i in c.around(6):
        c.plate(oval(0, 14, 5, 9), WHITE, 0.6)
    eye(c, 0, 0, 9, BLOOD, socket=MOSS)


def build() -> None:
    save_sprites("bosses", [
        part("plantCrown", crown),
        part("plantHindLegs", hind_legs),
        part("plantForeLegs", fore_legs),
        part("plantRoots", roots),
        Sprite("plantPot", pot),
        Sprite("plantSpiderette", spiderette),
    ], palette=255)
