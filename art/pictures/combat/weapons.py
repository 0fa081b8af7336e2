"""What the ships fire. Whatever turns points down.

Enemy bullets are small, solid and rimmed in black, in pink, violet and orange. These are the opposite: long, rimless
and see-through, in blues, greens and yellows.
"""

import math
import random
from collections.abc import Callable

from drawing.cycles import loop, wave
from drawing.elements import around, circle, ellipse, glow, group, hoop, line, mirrored, path, place
from drawing.filters import bloomed, blurred
from drawing.gradients import linear, radial
from drawing.materials import CYAN, LEMON, LIME, MINT, Light
from drawing.paths import arc_path, hexagon, polygon, polyline, star
from drawing.png import save
from drawing.shapes import Point, polar, sym, taper
from pictures.combat.bullets import beam
from pictures.emblems import paw

SKY = Light(CYAN.hot, "#48c8ff", "#1868ff")
SUN = Light(LEMON.hot, "#fff060", "#ffd820")
GRASS = Light("#e8ffe8", "#60f890", "#10b060")
AQUA = Light(MINT.hot, "#50f8dc", "#10a8b8")
STORM = Light("#e8f4ff", "#84b4ff", "#2c60ff")
FRAMES = 4


def trailing(colour: str, opacity: float = 1) -> str:
    """A paint that fades from a shot's head to nothing at its tail."""
    return linear(f"0 {colour} 0, 0.55 {colour} {opacity * 0.6:.2f}, 1 {colour} {opacity}")


def blaze(half: str, light: Light, core: float = 0.4) -> str:
    """A shape, given by its right half, as a haze, a body and a hot core."""
    shape = polygon(sym(half))
    return (blurred(2, group(path(shape, trailing(light.deep, 0.9)), transform="scale(1.25 1.02)"))
            + path(shape, trailing(light.main, 0.72))
            + group(path(shape, trailing(light.hot, 0.95)), transform=f"scale({core} 0.92)"))


def sparks(t: float, light: Light, count: int, width: float, start: float, end: float) -> str:
    """Streaks that fall behind a shot, from `start` to `end` along it."""
    def spark(i: int) -> str:
        age = (t + i * 0.618) % 1
        return ellipse(width * wave(i * 0.37) * (0.6 + 0.4 * age), start + (end - start) * age, 0.7, 3.5, light.hot,
                       opacity=0.85 * (1 - age))

    return "".join(spark(i) for i in range(count))


def strand(t: float, light: Light, width: float, head: float, tail: float, turns: float, thickness: float) -> str:
    """A thread that winds along a shot."""
    points = [(width * wave(turns * i / 40, -t) * math.sin(math.pi * (0.08 + i / 48)), head + (tail - head) * i / 40)
              for i in range(41)]
    return line(polyline(points), trailing(light.main, 0.9), thickness * 2) + line(
        polyline(points), trailing(light.hot), thickness * 0.8)


def lightning(dice: random.Random, light: Light, count: int, inner: float, outer: float) -> str:
    def fork(angle: float) -> str:
        return polyline(polar(inner + (outer - inner) * i / 5, angle + dice.uniform(-11, 11)) for i in range(6))

    forks = "".join(fork((i + dice.random()) * 360 / count) for i in range(count))
    return blurred(1.4, line(forks, light.main, 3)) + line(forks, light.hot, 1)


def bow(width: float, depth: float, thickness: float) -> str:
    """A crescent that bulges forwards."""
    return f"M{-width},{-depth} Q0,{depth} {width},{-depth} Q0,{depth - 2 * thickness} {-width},{-depth}Z"


def shock_waves(t: float, light: Light, width: float, start: float, end: float) -> str:
    ages = [(i + t) / 3 for i in range(3)]
    return "".join(place(path(bow(width * (0.6 + 0.4 * age), 7, 3), light.hot, opacity=0.8 * (1 - age)),
                         y=start + (end - start) * age) for age in ages)


def fan_shot(t: float) -> str:
    wings = mirrored(path(polygon(taper(f"1,28 11,12~ {10 + wave(t)},-20", 4)), trailing(SKY.hot, 0.8)))
    return blaze("0,35 9,22~ 7,2~ 0,-36", SKY) + wings + sparks(t, SKY, 4, 9, 5, -32)


def spear_shot(t: float) -> str:
    return (blaze("0,54 11,20 5,25 7,0~ 0,-54", SKY, 0.5) + strand(t, SKY, 11, 24, -52, 1.5, 1)
            + strand(t + 0.5, SKY, 11, 24, -52, 1.5, 1))


def claw_dart(t: float) -> str:
    outer = mirrored(place(blaze("0,22 4,10~ 0,-24", SUN), x=8, y=-6 + wave(t), turn=3))
    return outer + blaze("0,35 7,14~ 0,-35", SUN, 0.5) + sparks(t, SUN, 3, 8, 0, -30)


def talons(t: float, light: Light) -> str:
    """Three hooked cuts and the arc that they sweep, 100 wide."""
    def cut(x: float, y: float) -> str:
        shape = "M-5,30 Q20,6 3,-34 Q0,2 -5,30Z"
        return place(blurred(2, line(shape, trailing(light.deep, 0.8), 5)), path(shape, trailing(light.main)),
                     place(path(shape, trailing("#fff")), x=0.8, y=4, scale=0.75),
                     x=x, y=y, turn=-x * 0.6 - 8 + 5 * wave(t))

    wake = path(bow(50, 34, 34), trailing(light.main, 0.3))
    edge = bloomed(2, path(bow(52, 34, 7), trailing(light.hot, 0.9)))
    return place(wake, edge, y=22) + cut(-28, -3) + cut(0, 6) + cut(28, -3) + sparks(t, light, 8, 46, 6, -34)


def yarn_shot(t: float) -> str:
    bands = "".join(place(line("M-4,-11 Q-7,0 -4,11 M0,-12 Q-3,0 0,12 M4,-11 Q1,0 4,11", GRASS.hot, 1), turn=turn)
                    for turn in (0, 70))
    ball = circle(0, 0, 12, GRASS.deep, opacity=0.6) + hoop(12, GRASS.main, 1.4) + group(bands, opacity=0.8)
    loose = "".join(strand(t + i / 3, GRASS, 13, 16, -48, 0.7, 0.7) for i in range(3))
    return (group(blaze("0,46 19,42~ 14,12 16,-14 8,-4 0,-50", GRASS, 0.3), opacity=0.6) + loose
            + place(ball, y=28, turn=180 * t))


def rocket(t: float, light: Light = GRASS) -> str:
    """A fish, on a long flame."""
    flame = place(blaze(f"0,26 9,20~ {8 + 2 * wave(t)},0~ 0,-34", light, 0.5), y=-14)
    body = polygon(sym("0,44 9,35~ 6,20~ 2.5,13 9,4 0,8"))
    fish = (blurred(2, line(body, light.main, 4)) + path(body, linear(f"0 {light.main} 0.8, 1 {light.hot} 0.95"))
            + line("M-5.5,28 Q0,32 5.5,28 M0,29 V12 M-4,21 0,24 4,21 M-3,16 0,19 3,16", light.deep, 1)
            + mirrored(circle(2.6, 35, 1.1, light.deep)))
    return flame + shock_waves(t, light, 15, 2, -36) + fish


def sentry_bolt(t: float) -> str:
    chevrons = "".join(path(f"M0,{y} l10,-13 v-5 l-10,10 -10,-10 v5Z", AQUA.hot, opacity=0.75 * (y + 26) / 50)
                       for y in (24 - 14 * (i + t) for i in range(3)))
    return blaze("0,35 9,20 6,14 5,-10 0,-35", AQUA, 0.45) + chevrons


def mouse_shot(t: float) -> str:
    return blaze("0,27 8,14 8,2 4,7 0,-27", AQUA, 0.45) + shock_waves(t, AQUA, 12, 10, -20)


def broadside(t: float) -> str:
    return (blaze("0,38 12,31~ 10,6~ 4,-20 0,-40", SUN, 0.5) + shock_waves(t, SUN, 17, 28, -22)
            + sparks(t, SUN, 4, 11, 0, -36))


def flak_shot(t: float) -> str:
    return (blaze("0,35 11,20 7,13 10,4 5,-2 7,-11 2,-16 0,-35", STORM, 0.5)
            + place(lightning(random.Random(round(t * 16)), STORM, 4, 3, 14), y=14))


def hairball(t: float) -> str:
    dice = random.Random(round(t * 64))
    tangle = random.Random(3)
    hairs = "".join(
        place(line(arc_path(tangle.uniform(10, 33), 0, tangle.uniform(80, 190)), tangle.choice(STORM[:2]),
                   tangle.uniform(0.7, 1.8), opacity=0.75),
              x=tangle.uniform(-5, 5), y=tangle.uniform(-5, 5), turn=tangle.uniform(0, 360) + 360 * t * (-1) ** i)
        for i in range(40))
    tufts = around(15, path(polygon(taper("0,28 4,40~ 17,43", 8)), STORM.main, opacity=0.6))
    tail = group(place(blaze("0,30 38,30~ 26,-10~ 0,-50", STORM, 0.3), y=-36), opacity=0.7)
    return (tail + glow(0, 0, 60, STORM.deep, 1, 0.9) + place(tufts, turn=48 * t) + circle(0, 0, 35, radial(
        f"0 #fff 0.95, 0.35 {STORM.hot} 0.7, 0.7 {STORM.main} 0.45, 1 {STORM.main} 0.3")) + hairs
        + lightning(dice, STORM, 8, 16, 55))


def ray(light: Light, power: float) -> str:
    """A ribbon with a white heart inside a bright sheath. The part that burns is the middle half."""
    return beam([(offset, f"{colour} {opacity * power:.2f}") for offset, colour, opacity in (
        (0.01, light.deep, 0), (0.12, light.deep, 0.2), (0.2, light.main, 0.42), (0.245, light.hot, 0.85),
        (0.29, light.main, 0.55), (0.37, light.main, 0.75), (0.42, light.hot, 0.92), (0.47, "#fff", 1))])


def bomb_shell(t: float) -> str:
    return (blaze("0,62 22,52~ 19,10~ 8,-30 0,-64", STORM, 0.55) + shock_waves(t, STORM, 30, 50, -36)
            + glow(0, 34, 30, STORM.hot, 0.9, 1.4)
            + place(lightning(random.Random(round(t * 8)), STORM, 6, 8, 29), y=32))


def claw_storm() -> str:
    """A whirl of cuts, thickest at the edge of the bomb's reach."""
    def cut(radius: float, sweep: float, width: float) -> str:
        def side(swell: float) -> list[Point]:
            return [polar(radius - 16 * (1 - i / 24) + swell * math.sin(math.pi * (i / 24) ** 2), sweep * i / 24)
                    for i in range(25)]

        return path(polygon(side(0) + side(-width)[::-1]), SUN.hot)

    def rake(radius: float, sweep: float, width: float) -> str:
        cuts = [place(cut(radius - i * width * 3, sweep, width), turn=-5 * i) for i in range(3)]
        return blurred(3, group(*cuts, stroke=SUN.main, stroke_width=2)) + group(*cuts)

    haze = circle(0, 0, 200, radial(f"0.3 {SUN.main} 0, 0.85 {SUN.main} 0.1, 0.96 {SUN.main} 0.26, 1 {SUN.main} 0"))
    return (haze + group(around(5, rake(194, 58, 5)), opacity=0.75)
            + place(group(around(3, rake(126, 72, 4)), opacity=0.42), turn=30))


def sanctuary() -> str:
    """A clock's face, with a paw for each hour."""
    haze = circle(0, 0, 200, radial(f"0 {AQUA.main} 0.03, 0.75 {AQUA.main} 0.07, 0.965 {AQUA.main} 0.3, "
                                    f"1 {AQUA.main} 0"))
    dial = (hoop(192, AQUA.hot, 2) + hoop(156, AQUA.main, 0.9) + around(60, line("M0,-191 v6", AQUA.hot, 1.2))
            + around(12, place(paw(AQUA.main), y=-171, scale=0.85)))
    works = line(hexagon(156), AQUA.main, 0.9) + line(star(12, 135, 112), AQUA.main, 0.9) + hoop(100, AQUA.main, 0.9)
    return haze + group(bloomed(2.5, dial), opacity=0.8) + group(works, opacity=0.35)


def build() -> None:
    streams: list[tuple[str, int, int, Callable[[float], str]]] = [
        ("fanShot", 30, 80, fan_shot),
        ("spearShot", 36, 116, spear_shot),
        ("clawDart", 30, 76, claw_dart),
        ("sentryBolt", 30, 76, sentry_bolt),
        ("mouseShot", 28, 60, mouse_shot),
        ("broadside", 40, 88, broadside),
        ("flakShot", 36, 76, flak_shot),
    ]
    # These are drawn out along their path, so that one volley almost meets the next and the fire reads as a stream.
    for name, width, height, draw in streams:
        frames = [group(place(frame, scale=1.2, squash=1.25), opacity=0.82) for frame in loop(draw, FRAMES)]
        save("weapons/" + name, frames, round(width * 1.2), round(height * 1.5))
    strips: list[tuple[str, int, int, Callable[[float], str]]] = [
        ("clawSlash", 116, 84, lambda t: talons(t, SUN)),
        ("yarnShot", 48, 104, yarn_shot),
        ("rocket", 44, 120, lambda t: place(rocket(t), scale=1.2)),
        ("bombMissile", 54, 150, lambda t: place(rocket(t, Light(LIME.hot, LIME.main, GRASS.deep)), scale=1.5)),
        ("bombShell", 68, 140, bomb_shell),
        ("bombSlash", 174, 126, lambda t: group(place(talons(t, SUN), scale=1.5), opacity=0.7)),
    ]
    for name, width, height, draw in strips:
        save("weapons/" + name, loop(draw, FRAMES), width, height)
    save("weapons/hairball", loop(hairball, 8), 124, 176)
    save("weapons/beam", ray(SUN, 1), 32, 16)
    save("weapons/bombBeam", ray(SUN, 0.85), 32, 16, 8)
    save("weapons/clawStorm", claw_storm(), 400, 400)
    save("weapons/sanctuary", sanctuary(), 400, 400)
    save("bullets/shotSide", blaze("0,36 8,20 5,15 5,-8~ 0,-36", AQUA, 0.45), 26, 80)
    save("bullets/shotDrone", blaze("0,27 11,17~ 6,-2~ 0,-27", GRASS, 0.45) + shock_waves(0.3, GRASS, 13, 18, -18),
         30, 60)
