"""The Turnkey: a wind-up alarm clock with a key for a pendulum, and the cogs and padlocks that it carries."""

from drawing.canvas import Canvas
from drawing.cycles import wave
from drawing.materials import BLOOD, BONE, BRASS, GOLD, GUN, INK, LEMON, RUST, STEEL, Material
from drawing.shapes import arc, box, cog, oval, sector, sym
from drawing.sprite import Sprite, part, save_sprites
from pictures.ships.fittings import crack, eye, fangs, glow, horn, hose, lamps, neon, rivets, vent, wound


def _wheel(c: Canvas, radius: float, teeth: int, material: Material) -> None:
    c.plate(cog(radius - 8, radius, teeth), material, 0.12, 0.05, trim=1.2)
    for _ in c.around(5):
        c.fill(sector(radius * 0.32, radius - 16, -24, 24), INK, 0.92)
    c.plate(oval(0, 0, radius * 0.22), STEEL)


def _keyhole(c: Canvas, y: float, size: float) -> None:
    with c.at(0, y, scale=size):
        glow(c, sym("0,-9 6,-9~ 6,-2~ 2.4,0 5,11 0,11"), LEMON)


def frame(c: Canvas) -> None:
    for _ in c.both():
        c.plate("40,-24 150,-10 168,8 150,18 40,30", GUN, 0.3, works=True)
        hose(c, "50,44 110,70~ 146,22", 9, 6, BRASS, 14)
        horn(c, "46,50 72,72~ 70,98", 18, STEEL)
        hose(c, "40,-48 60,-76", 10, 10, STEEL, 4)


def bell(c: Canvas) -> None:
    with c.at(62, -76, 36):
        c.plate(oval(0, -30, 5), STEEL)
        c.hull("0,-28 30,-28~ 34,4 39,10 0,10", GOLD, 0.9, seams="0,2 34,2|0,-4 32,-4")


def winder(c: Canvas, t: float) -> None:
    c.plate(box(0, 18, 10, 36), STEEL, seams="-6,20 6,20|-6,25 6,25")
    with c.at(sx=0.2 + 0.8 * abs(wave(t / 2, 0.25))):
        c.hull("0,-7 12,-26~ 42,-24~ 42,14~ 14,16~ 0,6", BRASS, 0.4, 0.14, trim=1.4)
        for _ in c.both():
            c.fill(oval(25, -5, 8), INK)


def case(c: Canvas) -> None:
    c.plate(cog(72, 80, 24), RUST, 0.3, 0.06, trim=1.6)
    c.plate(oval(0, 0, 66), GOLD, 0.3)
    c.plate(oval(0, 0, 58), BONE, 0.15, 0.12)
    rivets(c, arc(70, 0, 345), 24, 1.1)
    for hour in c.around(12):
        c.line(("0,44 0,54", "-2,44 -2,54|2,44 2,54", "-3,54 0,44 3,54")[hour % 3], INK, 1.9)
    c.line(arc(40, 0, 360), INK, 0.9)
    c.plate(oval(0, 0, 33), GUN, 0.3, works=True)
    for _ in c.both():
        fangs(c, "0,66 40,56", 4, 17, 9)
        c.plate("0,-24 24,-42~ 62,-50 46,-26~ 22,-22~ 0,-13", STEEL, 0.7, -0.1, trim=1)
        neon(c, "14,-25 28,-34~ 48,-41", BLOOD, 1.2)


def hand(c: Canvas) -> None:
    c.hull("0,-14 4,-8 2,34 8,42 0,64", GUN, 0.6, 0.15)
    neon(c, "0,24 0,52", BLOOD, 1.2)


def pendulum(c: Canvas) -> None:
    c.plate("0,112 26,112 26,121 16,121 16,127 26,127 26,137 10,137 10,143 0,143", GOLD, 0.4)
    c.plate(box(0, 100, 11, 90, 4), GOLD, seams="-6,92 6,92|-6,97 6,97|-6,102 6,102")


def damage(c: Canvas) -> None:
    wound(c, -42, 22, 15, 17, LEMON)
    crack(c, 26, 16, -60, 44, LEMON)
    crack(c, -20, -40, 150, 34, LEMON)


def spring(c: Canvas) -> None:
    coil = [(66 + k * 0.75 + 9 * wave(k / 16), -34 - k * 0.55 + 13 * wave(k / 16, 0.2)) for k in range(112)]
    for colour, width in ((INK, 5), ("#7488a8", 3.2), ("#e4eefa", 1.1)):
        c.line(coil, colour, width)
    eye(c, 154, -94, 9, BLOOD, socket=GOLD)


def gun_cog(c: Canvas, _: float) -> None:
    c.plate(cog(26, 36, 9), GOLD, 0.25, 0.06, trim=1.3)
    c.plate(oval(0, 0, 21), GUN, 0.2)
    lamps(c, arc(17, 0, 320), 9, 1.5, LEMON)
    eye(c, 0, 0, 11, BLOOD)


def padlock(c: Canvas, _: float) -> None:
    hose(c, [(-17, -4), *arc(17, 90, 270, 0, -20), (17, -4)], 9, 9, STEEL, 9)
    c.hull("0,-12 28,-12 30,16~ 16,32~ 0,36", GOLD, 0.5, trim=2)
    rivets(c, "-22,-6 22,-6", 5)
    c.plate(oval(0, 12, 15), GUN, 0.3)
    _keyhole(c, 11, 1.05)


def key(c: Canvas, _: float) -> None:
    c.plate("0,18 17,18 17,25 10,25 10,30 17,30 17,38 0,38", STEEL, 0.4, 0.15)
    c.plate(box(0, 16, 9, 56, 3), STEEL, tone=0.15, seams="-5,8 5,8|-5,12 5,12")
    for x, y in ((-14, -14), (14, -14), (0, -29)):
        c.plate(oval(x, y, 11), GOLD, 0.5, trim=1)
        c.fill(oval(x * 1.2, y * 1.2 + 3, 4), INK)
    vent(c, 0, 2, 10, 5, LEMON)
    eye(c, 0, -16, 9, BLOOD, socket=GOLD)


def dial(c: Canvas, _: float) -> None:
    """A backdrop: the works of a great clock."""
    rim = cog(232, 248, 48)
    c.line(rim + rim[:1], "#806028", 2, 0.6)
    for radius in (218, 176, 60):
        c.line(arc(radius, 0, 360), "#806028", 1.5, 0.55)
    for minute in c.around(60):
        c.line("0,208 0,218" if minute % 5 else "-4,184 -4,214|4,184 4,214", "#806028", 2.5, 0.55)
    for _i in c.around(6):
        with c.at(0, 116):
            c.fill(cog(48, 58, 14), "#503818", 0.45)
            c.line(arc(32, 0, 360), "#806028", 1.5, 0.5)
            c.fill(sym("0,-18 11,-18~ 11,-4~ 4,0 9,20 0,20"), INK, 0.6)


def build() -> None:
    save_sprites("bosses", [
        part("turnkeyFrame", frame),
        part("turnkeyBell", bell),
        Sprite("turnkeyWinder", winder, 8),
        Sprite("turnkeyGreatWheel", lambda c, _: _wheel(c, 50, 16, BRASS)),
        Sprite("turnkeyPinion", lambda c, _: _wheel(c, 30, 10, STEEL)),
        part("turnkeyCase", case),
        part("turnkeyHand", hand),
        Sprite("turnkeyEye", lambda c, _: eye(c, 0, 0, 17, BLOOD, socket=GOLD)),
        part("turnkeyPendulum", pendulum),
        part("turnkeyDamage", damage),
        part("turnkeySpring", spring),
        Sprite("turnkeyCog", gun_cog),
        Sprite("turnkeyPadlock", padlock),
        Sprite("turnkeyKey", key),
    ], palette=255)
    save_sprites("bosses", [Sprite("turnkeyDial", dial)], palette=16)
