"""The small Greebles that crawl, hop and flap."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import BONE, GOLD, INK, LIME, TEAL
from drawing.shapes import box, oval
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import horn, lamp

from .greeble_parts import glare, stalk, tusk
from .limbs import limb, sausage, streamer
from .paint import CHROME, FAR, MAW, RED, SKIN, flat, solid

SHELL = TEAL._replace(plating=0)
# The wing's height through a beat. It skips the edge-on pose, in which it would vanish.
FLAP = (1.0, 0.7, -0.45, -0.9, -0.55, 0.55)


def _scuttling_legs(c: Canvas, t: float, tone: float) -> None:
    for i in range(4):
        x, phase = i * 10 - 19, t + i * 0.38
        foot = (x * 1.2 + 5.5 * wave(phase), 12 - 5 * max(0, wave(phase, 0.25)))
        solid(c, limb((x, 1), foot, 8, 1 if i > 1 else -1, 4.6, 2.4), BONE, tone=0.26 + tone)


def skitter(c: Canvas, t: float) -> None:
    _scuttling_legs(c, t + 0.5, FAR * 1.6)
    horn(c, streamer((-24, -2), 15, 95, 190, 20, t), 6)
    _scuttling_legs(c, t, 0)
    for i in range(4):
        with c.at(i * 9.5 - 20, -2 + wave(t, i / 4), scale=0.76 + i * 0.09):
            horn(c, "0,-7 -2,-13~ -7,-16", 5)
            solid(c, "-8,6 -10,-11~ 9,-12~ 9,6 0,8~", RED, tone=0.12, inlay=(GOLD, "-10,3.6 10,3.6 10,9 -10,9"))
    with c.at(19, -1 + wave(t)):
        horn(c, f"4,5 13,{9 + 3 * wave(t)}~ 17,{3 + 3 * wave(t)}", 5)
        solid(c, oval(0, 0, 10, 9), SKIN)
        glare(c, 2.4, -1.4, 5.4, t)
        c.line("-1,6 7,5.4", INK, 1.1)


def _wing(c: Canvas, x: float, t: float, tone: float) -> None:
    beat = FLAP[round(t * len(FLAP)) % len(FLAP)]
    with c.warped(lambda p: (x + p[0], -6 + p[1] * beat)):
        web = "2,0 3,-16~ -4,-27 -14,-28~ -27,-22 -20,-19~ -23,-11 -15,-12~ -14,-3 -8,-5~ -4,1"
        solid(c, web, RED, 0.3, 0.14 + tone)
        c.line("1,-2 1,-16~ -4,-25|-4,-25 -21,-12|-4,-25 -13,-5", "#ffd860", 1.1, 1 + tone * 3)


def gnat(c: Canvas, t: float) -> None:
    with c.at(2, 2 + 2 * wave(t, 0.3)):
        _wing(c, 9, t + 0.05, FAR)
        for x in (-3, 5):
            solid(c, sausage(streamer((x, 9), 11, -10, 60, 25, t + x / 20), 2.6, 2), BONE)
        with c.at(-9, 3, -24 + 8 * wave(t)):
            horn(c, "-11,0 -21,2", 5)
            solid(c, oval(-4, 0, 11, 8), GOLD, inlay=(SHELL, "-12,-9 -9,-9 -9,9 -12,9|-6,-9 -3,-9 -3,9 -6,9"))
        horn(c, "11,4 26,8", 5, CHROME)
        solid(c, oval(4, 0, 13, 12.5), SKIN)
        glare(c, 7.5, -1.6, 7.6, t)
        c.line("2,8.6 7,7.4~ 12,8", INK, 1.2)
        tusk(c, 5, 8.4, 4, 180)
        _wing(c, -4, t, 0)


def _spring(c: Canvas, x: float, top: float, tone: float) -> None:
    coil = [(x + 5 * wave(i / 12), top + (17 - top) * i / 42 + 1.1 * wave(i / 12, 0.25)) for i in range(43)]
    for colour, width in ((INK, 3.8), ("#7088b0" if tone else "#b4c8e2", 2), ("#fff", 0.7)):
        c.line(coil, colour, width)
    with c.at(x, 19):
        solid(c, "-7,-2 3,-2 12,-3~ 12,4 -7,4", RED, 0.7, 0.1 + tone, inlay=(BONE, "-9,2 14,2 14,5 -9,5"))


def hopper(c: Canvas, t: float) -> None:
    squash = wave(t)
    y = -12 + 4 * squash
    _spring(c, 8, y + 10, FAR)
    _spring(c, -11, y + 10, 0)
    with c.warped(lambda p: (p[0] * (1 + 0.08 * squash), y + p[1] * (1 - 0.1 * squash))):
        with c.at(-21, 0):
            solid(c, box(0, 0, 9, 3), GOLD)
            for side in (-1, 1):
                solid(c, oval(-5, side * 4 * (0.3 + pulse(t)), 3.4, 1.4 + 2.6 * pulse(t)), GOLD)
        body = "-19,3 -19,-14~ 17,-15~ 21,2 20,14~ -18,15~"
        solid(c, body, SHELL, inlay=(BONE, "-20,10 22,5 22,16 -20,16"))
        flat(c, f"-4,3 8,4~ 20.4,0 18,{8 + squash}~ 2,{11 + 2 * squash}~", MAW)
        for x in (2, 9, 16):
            tusk(c, x, 3.6 - x * 0.12, 4.6, 180)
        lamp(c, -11, 0, 2.2, LIME)
        stalk(c, (-8, -9), 9, -30, 3, t)
        solid(c, oval(7, -9, 9), SHELL)
        glare(c, 8, -9, 7, t, SHELL)


def build() -> None:
    save_sprites("crew", [
        Sprite("greebleSkitter", skitter, 6),
        Sprite("greebleGnat", gnat, 6),
        Sprite("greebleHopper", hopper, 6),
    ], palette=256)
