"""Every cat's nightmare: a vacuum cleaner on treads. Its hitbox is 220 by 170."""

from drawing.canvas import Canvas
from drawing.cycles import pulse, wave
from drawing.gradients import linear
from drawing.materials import BLOOD, BONE, BRASS, GOLD, GUN, INK, LEMON, LIME, STEEL
from drawing.shapes import ahead, arc, box, cog, heading, oval, resample, trace
from drawing.sprite import Sprite, save_sprites
from pictures.ships.fittings import horn, lamp, rivets, vent

from .fixtures import gauge, hazard_bar
from .greeble_parts import face, glare, tusk
from .limbs import limb, sausage, streamer
from .paint import CHROME, CREAM, ENAMEL, MAW, RED, SKIN, flat, solid

LINKS = 30


def _treads(c: Canvas, t: float) -> None:
    belt = arc(19, 0, 180, -84, 62) + arc(19, 180, 360, 22, 62)
    solid(c, belt, GUN, 0.3, 0)
    for x, r in ((-84, 15), (-56, 11), (-31, 11), (-6, 11), (22, 15)):
        with c.at(x, 77 - r):
            with c.at(angle=t * 45):
                solid(c, cog(r - 2.4, r, 8), BRASS, 0.4, 0.22)
            solid(c, oval(0, 0, r * 0.42), CHROME)
    steps = resample(belt + belt[:1], LINKS * 6 + 1)
    for i in range(round(t * 6), LINKS * 6, 6):
        with c.at(*steps[i], heading(steps[i], steps[i + 1])):
            flat(c, box(0, 0, 6.4, 8.6, 1.4), linear("0 #b4c4dc, 1 #4c5c7c"))


def _bag(c: Canvas, t: float) -> None:
    with c.at(-72, -8, -16 + 3 * wave(t), 0.96 + 0.06 * wave(t)):
        bag = "-9,0 -40,-16~ -36,-66~ 0,-74~ 30,-60~ 28,-16~ 9,0"
        solid(c, bag, CREAM, tone=-0.04, seams="-5,-2 -14,-16~ -16,-26|5,-2 10,-14~ 10,-22")
        with c.inside(bag):
            for k in range(-3, 4):
                c.line(f"{k * 4},0 {k * 20},-38~ {k * 8},-76", "#2c7c54", 4, 0.35)
                c.line(f"-44,{k * 12 - 42} 0,{k * 12 - 30}~ 36,{k * 12 - 42}", "#b03028", 3, 0.3)
        with c.at(-12, -42, 14):
            solid(c, box(0, 0, 19, 17, 1), SKIN, 0.3)
            c.line("-12,-4 -7,-4|-12,3 -7,3|7,-4 12,-4|7,3 12,3|-3,-11 -3,-6|3,6 3,11", INK, 1.2)
        solid(c, box(0, -2, 26, 9, 2), GOLD)


def _driver(c: Canvas, t: float) -> None:
    with c.at(-14, -36 + 2 * wave(t, -0.2)):
        solid(c, "-24,10 -28,-26 -18,-28 -12,10", GUN, tone=0.25)
        solid(c, oval(-2, 0, 15, 16), RED)
        with c.at(0, -25, 5 * wave(t), 1.2):
            face(c, t)
        knob = ahead(24, 185 + 14 * wave(t), 26, 14)
        solid(c, sausage([(26, 14), knob], 3, 3), CHROME)
        solid(c, limb((0, -4), knob, 16, -1, 7.5, 6), SKIN)
        solid(c, oval(*knob, 5.4), SKIN, tone=0.16)


def _trunk(c: Canvas, t: float) -> None:
    """Overlapping ribs, with a lump on its way from the nozzle to the bag."""
    spine = f"30,-14 44,{-78 + 5 * wave(t)}~ 108,{-66 + 5 * wave(t, -0.2)}~ 104,-8~ 84,10~ 84,36"
    ribs = resample(trace(spine), 30)
    for i, (here, after) in enumerate(zip(ribs, ribs[1:])):
        gulp = pulse(i / 15 + t) ** 4
        with c.at(*here, heading(here, after)):
            solid(c, box(0, 0, 19 + 10 * gulp, 9.5, 3), CHROME if i % 5 else GOLD, tone=0.1)


def _nozzle(c: Canvas, t: float) -> None:
    gape = 4 * pulse(t)
    throat = f"78,40 114,{38 - gape} 110,58~ 116,80 78,80"
    flat(c, throat, MAW)
    c.halo(88, 61, 23, LIME, 0.6 + 0.3 * pulse(t))
    for x in (90, 101, 112):
        tusk(c, x, 77, 12, -8)
        tusk(c, x + 3, 44 - gape * (x - 70) / 40, 14, 188)
    jaws = f"56,83 54,48~ 72,28~ 116,{30 - gape} 123,{36 - gape}~ 120,{44 - gape} 86,45 76,60~ 86,75 121,75 121,83"
    solid(c, jaws, CHROME, 0.7, 0.04, inlay=(RED, "50,20 126,16 126,34 84,37 68,50 66,86 50,86"))
    hazard_bar(c, 89, 80.5, 66, 7)
    lamp(c, 104, 33 - gape * 0.7, 3.2, LEMON)
    for i in range(6):
        pull = (t + i * 0.37) % 1
        front, spread = 144 - 34 * pull, (i - 2.5) * (9 - 6 * pull)
        c.line([(front, 60 + spread), (front - 9, 60 + spread * 0.82)], "#d8f4ff", 1.5, 0.8 * pulse(pull, -0.25))


def hoover(c: Canvas, t: float) -> None:
    cord = streamer((-100, 26), 46, 70, 190, 22, t)
    solid(c, sausage(cord, 3.6, 3.6), GUN, tone=0.35)
    with c.at(*cord[-1], heading(cord[-2], cord[-1])):
        for x in (-3, 3):
            solid(c, box(x, 12, 2.4, 9), GOLD)
        solid(c, "-3,-3 3,-3 7,3 7,9 -7,9 -7,3", ENAMEL)
    with c.at(0, 1.2 * wave(t * 2)):
        _bag(c, t)
        _driver(c, t)
        _trunk(c, t)
        solid(c, box(84, 25, 28, 9, 2), GOLD)
        with c.at(35, -31, 16):
            solid(c, box(0, 0, 29, 13, 2), GOLD)
        shell = "-98,44 -108,-22~ -56,-30 10,-32 70,-32~ 68,44"
        band = "-110,17 72,17 72,27 -110,27"
        solid(c, shell, RED._replace(plating=0.45), 0.7, seams="-66,-30 -74,8~ -70,44", inlay=(ENAMEL, band))
        c.line("-86,-10 -78,-22~ -56,-24", "#fff", 2.6, 0.55)
        rivets(c, "-92,22 60,22", 15, 1.2)
        vent(c, -85, 4, 11, 17, LIME, 6, 0.5 + 0.5 * pulse(t))
        gauge(c, -53, -3, 11, t)
        for i in range(3):
            lamp(c, -33 + i * 10, -13, 2.8, (LIME, LEMON, BLOOD)[i], 0.3 + 0.7 * pulse(t, -i / 3))
        vent(c, -23, 4, 24, 10, LIME, power=0.5)
        solid(c, oval(30, -1, 26), CHROME, 0.4)
        glare(c, 31, -1, 20, t, RED, 0.5)
        solid(c, "0,-30 56,-15 56,-7 2,-21", GUN, 0.5, 0.2)
        # A tally of the cats that it has chased off.
        c.line("-46,-23 -46,-18|-43,-23 -43,-18|-40,-23 -40,-18|-37,-23 -37,-18|-48,-19 -35,-22", "#fff", 0.9)
    solid(c, box(52, 60, 22, 14, 2), BRASS, tone=0.15)
    _treads(c, t)
    solid(c, "-108,48 -100,34 42,34 54,48 46,48 38,43 -96,43 -101,48", STEEL, 0.5, 0.22)
    for x in range(-84, 40, 28):
        horn(c, f"{x},40 {x - 1},34~ {x - 7},28", 7, BONE)
    _nozzle(c, t)


def build() -> None:
    save_sprites("crew", [Sprite("bossHoover", hoover, 6)], palette=256)
