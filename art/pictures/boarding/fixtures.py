"""The Greeble machines that are bolted to a floor or a ceiling."""

import random

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.materials import BLOOD, BRASS, GOLD, GUN, INK, LEMON, LIME, MINT, Light
from drawing.shapes import Point, ahead, box, oval, resample
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import barrel, eye, glow, horn, hose, lamp, neon, rivets, vent

from .greeble_parts import glare
from .limbs import sausage, streamer
from .paint import CHROME, ENAMEL, RED, SKIN, bubble, solid

CEILING = -30


def hazard_bar(c: Canvas, x: float, y: float, width: float, height: float) -> None:
    bar = box(x, y, width, height, 1)
    solid(c, bar, GOLD, 0.3, 0.14)
    with c.inside(bar):
        for spot, _ in resample([(x - width / 2, y), (x + width / 2, y)], round(width / height / 1.6) + 1):
            c.line([(spot + height, y - height), (spot - height, y + height)], INK, height * 0.55, 0.85)


def gauge(c: Canvas, x: float, y: float, r: float, t: float) -> None:
    with c.at(x, y, scale=r / 10):
        solid(c, oval(0, 0, 10), GOLD, 0.4)
        c.fill(oval(0, 0, 7.8), "#fff8e0")
        c.fill([(0, 0), *(ahead(7.4, angle) for angle in range(215, 291, 15))], "#e03828")
        c.line([(0, 0), ahead(6.6, 215 + 45 * wave(t))], INK, 1.6)


def _lightning(c: Canvas, start: Point, end: Point, light: Light, t: float) -> None:
    dice = random.Random(round(t * 100 + start[0]))
    kinks = [(x + dice.uniform(-1, 1), y + dice.uniform(-3.4, 3.4)) for x, y in resample([start, end], 7)[1:-1]]
    neon(c, [start, *kinks, end], light, 1.2)


def dangler(c: Canvas, t: float) -> None:
    for side in c.both():
        solid(c, sausage(streamer((13, 4), 22, -50, 10, 26, t + side / 4), 6, 2), SKIN)
        hose(c, "16,-26 27,-16~ 15,-6", 4, 4, CHROME, 7)
    barrel(c, 0, 13 + wave(t), 20, 12, LIME, sleeve=CHROME)
    solid(c, box(0, -21, 12, 12), CHROME, seams="-6,-22 6,-22|-6,-19 6,-19")
    solid(c, oval(0, 0, 19, 18), SKIN)
    solid(c, "-21,-2 -21,-20~ 21,-20~ 21,-2 14,-13~ -14,-13~", RED)
    glare(c, 0, 2, 11.5, t, droop=0.3 + 1.1 * (t > 0.8))
    solid(c, f"-22,{CEILING + 1} 22,{CEILING + 1} 18,-23 -18,-23", BRASS, 0.4, 0.2)
    rivets(c, "-15,-26 15,-26", 5)


def zapper(c: Canvas, t: float) -> None:
    for _ in c.both():
        horn(c, "13,-10 31,6~ 12,25", 8, CHROME)
    solid(c, "-7,-4 7,-4 4,17 -4,17", GUN, tone=0.2)
    for i, width in enumerate((24, 19, 13)):
        solid(c, box(0, 2 + i * 5.4, width, 3.6, 1.4), GOLD, tone=0.05 + 0.2 * pulse(t, -i / 3))
    solid(c, "-21,-24 21,-24 19,-8 11,-2 -11,-2 -19,-8", ENAMEL, 0.5)
    eye(c, 0, -12.5, 6.4, BLOOD, t)
    for side in c.both():
        lamp(c, 14, -15, 1.9, MINT, 0.3 + 0.7 * pulse(t, side / 4))
        _lightning(c, (13, 23), (0, 20), MINT, t + side)
    hazard_bar(c, 0, CEILING + 4, 48, 6)
    lamp(c, 0, 20, 3.8 + 0.8 * wave(t * 2), MINT)


def generator(c: Canvas, t: float) -> None:
    beat = pulse(t) ** 2
    for _ in c.both():
        hose(c, "20,-30 39,-26~ 38,22~ 26,38", 7, 7, SKIN, 14)
        with c.at(*resample([(34, 18), (33, -16)], 9)[round(t * 8)]):
            solid(c, oval(0, 0, 5.4, 6), SKIN, tone=0.22)
        solid(c, box(17, -45, 5, 16), CHROME, seams="13,-47 21,-47|13,-44 21,-44")
        solid(c, oval(17, -53, 5), GOLD, tone=0.15)
    _lightning(c, (-13, -53), (13, -53), LIME, t)
    tank = box(0, -3, 46, 58, 5)
    glow(c, tank, LIME, 0.55 + 0.45 * beat)
    with c.inside(tank):
        for i in range(7):
            bubble(c, i * 6 - 18, 28 - 62 * ((t + i * 0.43) % 1), 1.8 + i % 3)
        with c.at(0, -3, scale=0.92 + 0.2 * beat):
            for x in (-8, 0, 8):
                solid(c, sausage(streamer((x, 8), 20, -x * 2, 0, 30, t + x / 20), 4.4, 2), RED)
            solid(c, oval(0, -3, 15, 15), RED)
            glare(c, 0, -3, 9.5, t, RED, 0.5 - 0.3 * beat)
        c.line("-18,-24 -18,16", "#fff", 2.6, 0.5)
    for _ in c.both():
        solid(c, box(24, -3, 5, 58), CHROME)
    solid(c, "-29,-28 -29,-35 -18,-43 18,-43 29,-35 29,-28", BRASS, 0.5, 0.2)
    for i in range(4):
        lamp(c, i * 10 - 15, -35, 2, LEMON, 0.25 + 0.75 * pulse(t, -i / 4))
    solid(c, "-29,23 29,23 35,34 35,50 -35,50 -35,34", BRASS, 0.4, 0.2)
    for x in (-21, 21):
        vent(c, x, 38, 12, 11, LIME, power=0.4 + 0.6 * beat)
    gauge(c, 0, 36, 9, t)
    hazard_bar(c, 0, 51.5, 72, 7)


def build() -> None:
    save_sprites("crew", [
        Sprite("greebleDangler", dangler, 8),
        Sprite("greebleZapper", zapper, 6),
        Sprite("greebleGenerator", generator, 8),
    ], palette=256)
