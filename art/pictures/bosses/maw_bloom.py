"""What grows out of Verdant Maw's shell: a vine, then a flower with teeth, and the plants that it carries."""

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.gradients import radial
from drawing.materials import BONE, GOLD, INK, JADE, LEMON, LIME, MOSS, SINEW, Material
from drawing.shapes import ahead, arc, heading, oval, resample, sym, taper, trace
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import eye, fangs, glow, horn, hose, innards, lamp, neon

PETAL = Material("#16030c #4c0820 #8e1230 #c8323e #ee8070 #ffe8d8", "#ffd0c0", 0.3)
CREAM = Material("#2a1410 #7a4424 #c89448 #eed488 #fff4c8 #ffffff", "#fff4c0", 0.3)
LEAF = JADE._replace(plating=0, gloss=0.3)


def _leaf(c: Canvas, length: float, tone: float = 0) -> None:
    """A toothed leaf that points down from the origin."""
    with c.at(scale=length / 100):
        c.hull(
            "0,0 14,6~ 22,28 18,29 27,46 20,46 24,65 16,63 15,82 9,79 0,100", LEAF, 0.5, tone,
            seams="0,4 0,92|0,14 17,28|0,30 20,45|0,48 17,62|0,66 10,78", dark="0,0 5,40 0,100",
        )


def _briar(c: Canvas, spine: str, width: float, thorns: int) -> None:
    joints = resample(trace(spine), thorns + 2)
    for i, (a, b) in enumerate(zip(joints, joints[1:-1])):
        reach = width * (1.15 - 0.6 * i / thorns)
        horn(c, [b, ahead(reach, heading(a, b) + (65 if i % 2 else -65), *b)], reach * 0.5, PETAL)
    hose(c, spine, width, 2, MOSS, thorns * 2)


def _petal(c: Canvas, length: float, tone: float = 0) -> None:
    """A fleshy spotted petal that points down from the origin."""
    with c.at(scale=length / 100):
        c.hull(
            "0,14 16,22~ 35,56~ 26,82~ 8,88 0,100", PETAL, 0.6, tone, trim=1, seams="0,24 0,90",
            dark="0,14 22,24 16,50 8,42 0,58",
        )
        for _ in c.both():
            for x, y, r in ((9, 58, 3.4), (19, 62, 2.6), (11, 72, 2.8), (20, 73, 1.6), (5, 81, 1.7), (19, 52, 1.6)):
                c.fill(oval(x, y, r, sides=16), "#ffe6b8", 0.85)


def leaves(c: Canvas) -> None:
    for angle, length, tone in ((-158, 122, -0.12), (-128, 150, -0.05), (-62, 112, -0.1)):
        with c.at(14, -8, angle):
            _leaf(c, length, tone)


def vine(c: Canvas) -> None:
    for x, y, angle in ((120, -22, -160), (168, -26, -120), (206, 26, -70)):
        with c.at(x, y, angle):
            _leaf(c, 44, 0.06)
    _briar(c, "30,0 90,10~ 140,-50~ 214,-10~ 208,70~ 160,66~ 160,28~ 184,36", 22, 13)


def root(c: Canvas) -> None:
    _briar(c, "24,30 84,36~ 70,92~ 118,112~ 124,80~ 106,84", 14, 8)


def bud(c: Canvas) -> None:
    for _ in c.both():
        with c.at(0, 10, -152):
            _petal(c, 104, -0.1)
    with c.at(0, 10, 180):
        _petal(c, 128, 0.05)
    c.hull("0,-62 56,-52~ 70,20~ 36,70~ 0,78", SINEW, 0.6)
    innards(c, sym("0,12 40,14~ 38,56~ 0,68"), LIME, 3)
    for _ in c.both():
        fangs(c, "36,34 28,66~ 0,68", 4, 19, 8)
        fangs(c, "0,12 30,12~ 40,30", 3, 22, 9)
        c.plate("30,74 84,50~ 84,-30~ 62,-84 52,-30~ 36,0~ 52,40~", LEAF, 0.8, trim=1.4,
                seams="64,-60 72,10~ 46,58|68,-20 78,-28|68,8 78,4|62,32 72,32")
        neon(c, "58,-28 50,0~ 56,26", LIME, 1.2)
    c.hull("0,-72 10,-54 40,-50~ 44,-6~ 30,14 0,16", LEAF, 0.6, 0.08, trim=1.5)
    c.plate(oval(0, -22, 26), GOLD, 0.4)


def corolla(c: Canvas, _: float) -> None:
    for _i in c.around(8, 22.5):
        _leaf(c, 176, -0.08)
    for _i in c.around(8):
        _petal(c, 160)


def crown(c: Canvas, _: float) -> None:
    for _i in c.around(16, 11.25):
        horn(c, "0,60 4,90~ 0,108", 4, MOSS)
        lamp(c, 0, 108, 3.6, LEMON)
    for _i in c.around(16):
        c.hull("0,50 15,70~ 8,88~ 0,100", CREAM, 0.7, seams="0,60 0,90")


def gullet(c: Canvas, t: float) -> None:
    c.plate(oval(0, 0, 70), PETAL, 0.4, 0.08, trim=2)
    c.fill(oval(0, 0, 59), INK)
    c.fill(oval(0, 0, 58), radial(f"0.25 {LIME.hot}, 0.45 {LIME.main}, 0.75 {LIME.deep}, 1 {INK}"))
    for radius, count, length in ((44, 12, 15), (62, 12, 25)):
        for _ in c.around(count, radius * 7.5 + 15 * (radius < 50)):
            horn(c, f"0,{radius} 4,{radius - length / 2}~ -2,{radius - length - 6 * pulse(t)}", length * 0.55)


def pod(c: Canvas, _: float) -> None:
    for _i in c.both():
        with c.at(2, -18, -125):
            _leaf(c, 34, 0.1)
    c.hull("0,-32 24,-22~ 22,16~ 9,28 13,38 0,38", LEAF, 0.8, 0.12, trim=1.2)
    c.fill(sym("0,-24 14,-14~ 12,14~ 0,28"), INK)
    for y, r in ((17, 6), (-13, 7)):
        lamp(c, 0, y, r, LEMON)
    eye(c, 0, 2, 9, LEMON, socket=None)
    glow(c, oval(0, 37, 9, 3.5), LIME)


def trap(c: Canvas, t: float) -> None:
    for _ in c.both():
        with c.at(0, -22, -120):
            _leaf(c, 36)
    glow(c, oval(0, -2, 11, 20), LIME)
    for _ in c.both():
        with c.at(0, -24, -6 - 20 * pulse(t)):
            fangs(c, "6,16 8,60", 6, 14, 5)
            c.plate("0,0 34,6~ 32,50~ 4,66 8,30~", LEAF, 0.8, 0.1, trim=1.2, inlay=(PETAL, "0,8 20,20 20,46 2,64"))
    eye(c, 0, -24, 9, LEMON, socket=MOSS)


def puff(c: Canvas, _: float) -> None:
    for i in c.around(20):
        reach = 30 - i % 2 * 7
        c.line(f"0,8 0,{reach}", INK, 2.4)
        c.line(f"0,8 0,{reach}|-4,{reach + 4} 0,{reach} 4,{reach + 4}|0,{reach} 0,{reach + 6}", "#f4f0dc", 1.1)
    c.halo(0, 0, 30, LEMON, 0.35)
    eye(c, 0, 0, 11, LEMON, socket=BONE)


def wreath(c: Canvas, _: float) -> None:
    """A backdrop of plaited briars."""
    for _i in c.around(9):
        c.fill(taper("0,60 150,110~ 60,236~ -70,210~ -90,150~ -40,150", 13, 1), "#1c5a34", 0.55)
        for x, y, angle in ((84, 130, -80), (66, 196, -30), (-10, 218, 10)):
            with c.at(x, y, angle):
                c.fill(sym("0,0 12,12~ 0,30"), "#2c7040", 0.5)
    for radius in (56, 248):
        c.line(arc(radius, 0, 360), "#2c7040", 1.5, 0.5)


def rosette(c: Canvas, _: float) -> None:
    """A backdrop of petals within petals."""
    for ring, length in enumerate((248, 196, 146, 98)):
        for _i in c.around(12, 15 * ring):
            with c.at(scale=length / 100):
                petal = sym("0,30 26,64~ 14,86~ 0,100")
                c.fill(petal, "#3c0c24", 0.4)
                c.line(petal, "#8e2444", 0.7, 0.55)
                c.line("0,66 0,92", "#8e2444", 0.4, 0.5)


def build() -> None:
    save_sprites("bosses", [
        part("mawLeaves", leaves),
        part("mawVine", vine),
        part("mawRoot", root),
        part("mawBud", bud),
        Sprite("mawCorolla", corolla),
        Sprite("mawCrown", crown),
        Sprite("mawGullet", gullet, 4),
        Sprite("mawPod", pod),
        Sprite("mawTrap", trap, 6),
        Sprite("mawPuff", puff),
    ], palette=255)
    save_sprites("bosses", [Sprite("mawWreath", wreath), Sprite("mawRosette", rosette)], palette=16)
