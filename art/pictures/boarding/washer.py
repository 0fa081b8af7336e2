"""Bath time: a washing machine that serves as the ship's reactor. Its hitbox is 240 by 290."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import radial
from drawing.materials import BLOOD, BRASS, GOLD, GUN, INK, LEMON, LIME, MINT, STEEL, TEAL, WHITE
from drawing.shapes import ahead, arc, box, oval, sector
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import eye, glow, hose, lamp, rivets, vent

from .fixtures import gauge, hazard_bar
from .greeble_parts import crown, stalk, tusk
from .limbs import sausage
from .paint import CHROME, ENAMEL, MAW, RED, SKIN, bubble, flat, outline, solid

DRUM = (14, -8)


def _suds(c: Canvas, x: float, y: float, width: float, t: float) -> None:
    count = round(width / 7)
    blobs = [
        oval(x + width * (i / count - 0.5), y - i * 7 % 9, 6 + i * 5 % 4 + 1.2 * wave(t, i * 0.3))
        for i in range(count + 1)
    ]
    for blob in blobs:
        outline(c, blob)
    for blob in blobs[::2] + blobs[1::2]:
        c.fill(blob, radial("0.45 #fff, 1 #a8d4f0", fy=0.25))


def _sock(c: Canvas) -> None:
    stripes = "-8,-14 8,-14 8,-9 -8,-9|-8,-5 8,-5 8,-1 -8,-1|8,0 16,0 16,14 8,14"
    solid(c, "-5,-13 5,-13 5,2 14,2~ 14,12~ 2,12 -6,12~ -5,2", WHITE, inlay=(RED, stripes))


def _plumbing(c: Canvas, t: float) -> None:
    hose(c, f"-84,-70 {-134 + 3 * wave(t)},-72~ -128,30~ -122,138", 18, 18, TEAL, 24)
    solid(c, box(-122, 137, 28, 14, 3), GOLD)
    solid(c, sausage("-84,76 -106,76~ -106,56 -106,-104 -106,-122~ -118,-128", 12, 12), BRASS, tone=0.22)
    for y in (-96, -40, 50):
        solid(c, box(-106, y, 18, 7, 1.5), GOLD)
    with c.at(-110, 4, t * 90):
        for _ in c.around(4):
            solid(c, box(0, 7, 3.4, 14), RED)
        solid(c, sector(11, 16, 0, 359), RED)
        solid(c, oval(0, 0, 4), GOLD)
    for i in range(4):
        rise = (t + i) / 4
        bubble(c, -126 + 8 * wave(rise), -130 - 30 * rise, 4 + 6 * rise, min(1, 3 - 3 * rise))


def _drum(c: Canvas, t: float) -> None:
    solid(c, box(-70, 0, 16, 44, 3), BRASS, 0.5, 0.2, seams="-80,-8 -60,-8|-80,8 -60,8")
    solid(c, oval(0, 0, 70), CHROME, 0.25, 0.04)
    rivets(c, arc(64, 0, 340), 18, 1.7)
    solid(c, oval(0, 0, 58), GUN, 0.2)
    window = oval(0, 0, 54)
    glow(c, window, LIME)
    with c.inside(window):
        for _ in c.around(18, t * 120):
            c.fill(oval(0, 50, 1.8), LIME.deep)
        for _ in c.around(3, t * 120):
            c.fill([*arc(54, 0, 80), *(ahead(54 - k * 2.4, 80 - k * 10) for k in range(9))], LIME.deep, 0.55)
            c.line(arc(46, 20, 75), "#fff", 2, 0.8)
            with c.at(0, 42, 75, 1):
                _sock(c)
        c.fill(oval(0, 0, 32), INK)
        eye(c, 0, 0, 30, LEMON, t, None)
        c.fill(window, radial(f"0.75 {INK} 0, 1 {INK} 0.5"))
        c.line(arc(47, 100, 128), "#fff", 4.4, 0.6)
        with c.at(0, 3 * wave(t), 14):
            solid(c, "-58,-26 -50,-70 50,-70 58,-26 0,-20~", SKIN, 0.5, -0.02, seams="-50,-36 0,-44~ 50,-36")
    with c.at(0, 2 * wave(t), 14):
        solid(c, "-78,-76 -56,-68 0,-72~ 68,-64 74,-46 0,-56~ -66,-50", RED, 0.6, 0.1)
        rivets(c, "-56,-60 0,-63~ 62,-56", 7, 1.5)


def _drawer(c: Canvas, t: float) -> None:
    """The filter flap is its jaw."""
    drop = 5 * pulse(t)
    flat(c, f"-56,84 -40,68~ 14,70 92,70 94,{106 + drop} -52,{106 + drop}", MAW, 3)
    c.halo(20, 97, 27, LIME, 0.6)
    for x in range(-24, 84, 20):
        tusk(c, x, 70, 15, 180)
    for x, length in ((-40, 32), (-14, 15), (26, 15), (66, 15), (90, 34)):
        tusk(c, x, 103 + drop, length, x / 10)
    solid(c, box(22, 111 + drop, 166, 20, 5), CHROME, 0.5, seams=f"-10,{114 + drop} 54,{114 + drop}")
    with c.at(46, 117 + drop, -8 + 10 * wave(t, -0.2), 1.15):
        _sock(c)
    _suds(c, -30, 104 + drop, 36, t)


def _console(c: Canvas, t: float) -> None:
    solid(c, box(6, -104, 212, 40, 7), TEAL, 0.35, 0.06)
    gauge(c, -76, -104, 14, t * 2)
    with c.at(-42, -104, t * 120):
        solid(c, oval(0, 0, 12), ENAMEL)
        for _ in c.around(3):
            c.fill(sector(2.6, 10, -30, 30), INK)
    flat(c, box(14, -108, 68, 17, 2), "#04180c")
    c.line([(-17 + i * 2, -108 + 5.5 * wave(i / 8, t) * wave(i / 62)) for i in range(32)], MINT.main, 1.5)
    for i in range(3):
        lamp(c, 64 + i * 16, -105, 4.6, (LIME, LEMON, BLOOD)[i], 0.3 + 0.7 * pulse(t, -i / 3))


def washer(c: Canvas, t: float) -> None:
    _plumbing(c, t)
    for x in (-66, 80):
        hose(c, f"{x},112 {x},138", 24, 24, CHROME, 5)
        hazard_bar(c, x, 139, 56, 10)
    with c.at(1.6 * wave(t * 2), wave(t * 2, 0.25), 0.9 * wave(t)):
        for x, length, lean in ((-74, 42, -22), (-44, 34, -8), (66, 38, 8), (92, 38, 26)):
            stalk(c, (x, -120), length, lean, 8.5, t + x / 90)
        with c.at(14, -123 - 4 * pulse(t * 2), 5 * wave(t, 0.3), 2.4):
            crown(c)
        side, seams = "-99,-99 -68,-99 -68,128 -99,128", "-68,-90 -68,126|-68,58 110,58"
        solid(c, box(6, 14, 204, 222, 10), ENAMEL._replace(plating=0.3), 0.4, -0.03, seams=seams, inlay=(STEEL, side))
        for y in (-56, -18, 20):
            vent(c, -82, y, 14, 26, LIME, power=0.4 + 0.6 * pulse(t, y / 114))
        rivets(c, "-82,52 -82,114", 5, 1.6)
        rivets(c, "100,-74 100,58", 8, 1.5)
        for x, length in ((-58, 34), (-49, 18), (91, 26)):
            solid(c, sausage([(x, -86), (x, -86 + length + 3 * wave(t, x / 20))], 4, 7), SKIN, tone=0.2)
        _console(c, t)
        _drawer(c, t)
        with c.at(*DRUM):
            _drum(c, t)
        _suds(c, -62, -119, 50, t)
        _suds(c, 84, -118, 36, t + 0.4)
    _suds(c, -104, 136, 36, t)
    _suds(c, 108, 136, 22, t)
    for i in range(5):
        rise = (t + i) / 5
        bubble(c, 124 + 8 * wave(rise * 2), 110 - 190 * rise, 4 + 6 * rise, min(1, 4 - 4 * rise))


def build() -> None:
    save_sprites("crew", [Sprite("bossWasher", washer, 6)], palette=256)
