"""The eyes, guns, lamps and wounds that every craft is built from."""

import math
import random

from drawing.canvas import Canvas
from drawing.gradients import linear, radial
from drawing.materials import BONE, GUN, INK, SINEW, STEEL, Light, Material
from drawing.shapes import Point, Shape, ahead, arc, bounds, box, heading, mix, oval, resample, rough, taper, trace


def glow(c: Canvas, shape: str | Shape, light: Light, power: float = 1) -> None:
    """An opening lit from within."""
    rim = trace(shape)
    c.line(rim + rim[:1], INK, 1.2)
    c.fill(rim, light.deep)
    c.fill(rim, radial(f"0 #fff, 0.3 {light.hot}, 0.68 {light.main}, 1 {light.main} 0.45"), power)


def lamp(c: Canvas, x: float, y: float, r: float, light: Light, power: float = 1) -> None:
    glow(c, oval(x, y, r), light, power)
    c.halo(x, y, r * 2.3, light, 0.45 * power)
    c.fill(oval(x, y, r * 0.45), "#fff", power * 0.9)


def lamps(c: Canvas, line: str | Shape, count: int, r: float, light: Light) -> None:
    for x, y in resample(trace(line), count):
        lamp(c, x, y, r, light)


def neon(c: Canvas, lines: str | Shape, light: Light, width: float = 1, power: float = 1) -> None:
    c.line(lines, INK, width + 1, 0.7)
    for spread, opacity in ((4.5, 0.1), (2.6, 0.2), (1, 1)):
        c.line(lines, light.main, width * spread, opacity * power)
    c.line(lines, light.hot, width * 0.45, power)


def rivets(c: Canvas, line: str | Shape, count: int, r: float = 0.9) -> None:
    for x, y in resample(trace(line), count):
        c.fill(oval(x, y + r * 0.3, r * 1.35, sides=12), INK, 0.7)
        c.fill(oval(x, y - r * 0.1, r * 0.8, sides=12), "#f2f4f0", 0.85)


def slit(c: Canvas, r: float, width: float = 0.2) -> None:
    """The pupil for an eye of radius `r`. A boss's is a sprite of its own, which the rig moves."""
    w, h = r * width * 2, r * 0.76
    c.fill(f"0,{-h} {w},0~ 0,{h} {-w},0~", INK)


def eye(
    c: Canvas, x: float, y: float, r: float, light: Light, t: float = 0, socket: Material | None = GUN,
    pupil: float = 0.2,
) -> None:
    """A glassy Greeble eye whose gaze wanders once round as `t` goes from 0 to 1."""
    with c.at(x, y):
        if socket:
            c.plate(oval(0, 0, r * 1.15 + 0.8), socket, 0.5, 0.1)
        ball = oval(0, 0, r)
        c.fill(oval(0, 0, r + 0.5), INK)
        c.fill(ball, radial(f"0 #fff, 0.3 {light.hot}, 0.66 {light.main}, 1 {light.deep}", fy=0.62))
        with c.inside(ball):
            with c.at(ahead(r * 0.15, t * 360)[0], r * 0.06):
                if r > 6:
                    for i in c.around(28):
                        c.line([(0, r * (0.4 + i % 3 * 0.1)), (0, r * 0.92)], light.deep, r * 0.035, 0.45)
                    c.line(arc(r * 0.6, 0, 360), light.hot, r * 0.04, 0.5)
                if pupil:
                    slit(c, r, pupil)
            c.fill(ball, linear(f"0 {INK} 0.6, 0.4 {INK} 0"))
        c.halo(0, 0, r * 1.5, light, 0.2)
        c.fill(oval(-r * 0.38, -r * 0.42, r * 0.22, r * 0.16), "#fff", 0.95)
        c.line(arc(r * 0.82, -70, -20), "#fff", r * 0.07, 0.55)


def vent(c: Canvas, x: float, y: float, w: float, h: float, light: Light, angle: float = 0, power: float = 1) -> None:
    with c.at(x, y, angle):
        c.plate(box(0, 0, w + 2.4, h + 2.4, 1.5), GUN, 0.3, 0.1)
        glow(c, box(0, 0, w, h, 0.8), light, power)
        for _, level in resample([(0, -h / 2), (0, h / 2)], max(3, round(h / 3) + 1))[1:-1]:
            c.line([(-w / 2, level), (w / 2, level)], INK, 1.2, 0.9)


def barrel(
    c: Canvas, x: float, y: float, length: float, w: float, light: Light, angle: float = 0, sleeve: Material = GUN
) -> None:
    """A gun that points down from (x, y)."""
    with c.at(x, y, angle):
        rings = "|".join(f"{-w},{length * k} {w},{length * k}" for k in (0.58, 0.65, 0.72))
        c.plate(box(0, length / 2, w * 0.76, length), STEEL, seams=rings)
        c.plate(box(0, length * 0.24, w * 1.15, length * 0.5, w * 0.25), sleeve)
        c.plate(box(0, length - w * 0.45, w, w * 0.9, w * 0.18), GUN, 0.8, 0.18)
        if w > 6:
            neon(c, [(0, length * 0.16), (0, length * 0.4)], light, w * 0.13)
        glow(c, oval(0, length - w * 0.1, w * 0.34, w * 0.2), light)
        c.halo(0, length - w * 0.1, w * 0.65, light, 0.5)


def thruster(c: Canvas, x: float, y: float, w: float, light: Light, power: float = 1) -> None:
    """A nozzle that exhausts upwards."""
    with c.at(x, y, scale=w / 10):
        reach = -12 - 7 * power
        fire = linear(f"0 {light.main} 0.1, 0.5 {light.main} 0.85, 0.9 #fff")
        c.fill(f"-4,-2 -5,-8~ 0,{reach} 5,-8~ 4,-2", fire)
        c.plate("-4,-4 4,-4 5.5,3 5,9 -5,9 -5.5,3", STEEL, tone=-0.1, seams="-6,-1 6,-1|-6,2 6,2")


def horn(c: Canvas, spine: str | Shape, width: float, material: Material = BONE) -> None:
    c.plate(taper(spine, width), material)


def hose(c: Canvas, spine: str | Shape, root: float, tip: float, material: Material = STEEL, ribs: int = 10) -> None:
    """A ribbed tube: a cable, a limb or a tentacle."""
    joints = resample(trace(spine), ribs + 1)
    rings = (
        " ".join("{:.2f},{:.2f}".format(*ahead(root * 0.6, heading(a, b) + turn, *b)) for turn in (90, -90))
        for a, b in zip(joints, joints[1:-1])
    )
    c.plate(taper(spine, root, tip), material, seams="|".join(rings))


def chain(c: Canvas, line: str | Shape, links: int, size: float = 3) -> None:
    joints = resample(trace(line), links + 1)
    for flat in (0, 1):
        for a, b in list(zip(joints, joints[1:]))[flat::2]:
            with c.at(*mix(a, b, 0.5), heading(a, b), size):
                link = trace("0,-1.2 0,1.2" if flat else "0,-1.4 0.9,-1.4~ 0.9,1.4~ -0.9,1.4~ -0.9,-1.4~ 0,-1.4")
                for colour, width in ((INK, 1.0), ("#7488a8", 0.62), ("#e4eefa", 0.22)):
                    c.line(link, colour, width)


def crystal(c: Canvas, x: float, y: float, length: float, w: float, angle: float, material: Material) -> None:
    with c.at(x, y, angle):
        a, b, h = length * 0.3, length * 0.42, w / 2
        c.plate(
            f"0,0 {h},{a} {h * 0.7},{length * 0.68} 0,{length} {-h * 0.7},{length * 0.68} {-h},{a}", material, 0.15,
            dark=f"0,0 {w},{a} 0,{length}|0,{b} {h},{a} {w},{length} 0,{length}", light=f"0,0 {-h},{a} 0,{b}",
        )
        c.line(f"0,{length * 0.06} 0,{length * 0.94}|{-h * 0.9},{a} 0,{b} {h * 0.9},{a}", "#fff", 0.5, 0.7)


def crack(c: Canvas, x: float, y: float, angle: float, length: float, light: Light) -> None:
    dice = random.Random(round(x * 31 + y + angle))
    line = [(x, y)]
    for i in range(5):
        line.append(ahead(length * dice.uniform(0.08, 0.32), angle + dice.uniform(0, 36) * (-1) ** i, *line[-1]))
    c.halo(*line[1], length * 0.4, light, 0.3)
    for i in (1, 2, 3):
        bend = ahead(length / 5, angle + 55 * (-1) ** i, *line[i])
        c.fill(taper([line[i], bend, ahead(length / 6, angle + 20 * (-1) ** i, *bend)], 1.5), INK, 0.85)
    c.fill(taper(line, 3.8), INK)
    c.fill(taper(line[:5], 1.7), light.main)
    c.fill(taper(line[:4], 0.7), light.hot)


def innards(c: Canvas, shape: str | Shape, light: Light, seed: int) -> None:
    """Glowing sacs in a dark cavity."""
    dice = random.Random(seed)
    rim = trace(shape)
    left, top, right, bottom = bounds(rim)
    c.fill(rim, INK)
    c.fill(rim, radial(f"0 {light.main} 0.9, 0.6 {light.deep}, 1 {light.deep} 0.4"))
    with c.inside(rim):
        sacs: list[tuple[Point, float]] = []
        for i in range(240):
            r = max(1.6, min(right - left, bottom - top, 55) * 0.2 / (1 + i * 0.025))
            spot = dice.uniform(left, right), dice.uniform(top, bottom)
            if all(math.dist(spot, other) > r + size for other, size in sacs):
                sacs.append((spot, r))
                glow(c, oval(*spot, r - 0.3, sides=20), light, dice.uniform(0.6, 1))
        for width in (3, 7, 12):
            c.line(rim + rim[:1], INK, width * min(1, (right - left) / 60), 0.35)
    c.halo((left + right) / 2, (top + bottom) / 2, min(right - left, bottom - top) * 0.6, light, 0.5)


def wound(c: Canvas, x: float, y: float, rx: float, ry: float, light: Light) -> None:
    """A hole blown through armour."""
    seed = round(x * 7 + y)
    c.fill(oval(x, y, rx * 1.45, ry * 1.45), radial(f"0.55 {INK} 0.9, 1 {INK} 0"))
    hole = rough(x, y, rx * 1.1, ry * 1.1, seed, 22, 0.42)
    for corner in hole[::3]:
        c.fill(taper([(x, y), mix((x, y), corner, 1.5)], 4), INK, 0.9)
    c.line(hole + hole[:1], "#dfe4ea", 2.2, 0.75)
    innards(c, hole, light, seed)
    with c.inside(hole):
        c.fill(oval(x, y, rx * 0.6, ry * 0.6), radial(f"0 #fff, 0.4 {light.hot} 0.8, 1 {light.main} 0"))
        hose(c, f"{x - rx},{y - ry * 0.6} {x},{y}~ {x + rx * 0.4},{y - ry}", 2.6, 2.6, SINEW)


def fangs(c: Canvas, line: str | Shape, count: int, length: float, width: float, turn: float = 90) -> None:
    """A row of teeth that stand out from a line, on the side that `turn` picks."""
    roots = resample(trace(line), count + 1)
    for i, (a, b) in enumerate(zip(roots, roots[1:])):
        root = mix(a, b, 0.5)
        horn(c, [root, ahead(length * (1 - i % 2 * 0.25), heading(a, b) + turn, *root)], width)
