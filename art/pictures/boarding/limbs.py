"""Limbs that reach for a point, and things that trail in the wind."""

import math
from typing import NamedTuple

from drawing.cycles import wave
from drawing.shapes import Point, Shape, ahead, arc, curve, heading, mix, taper, trace


class Foot(NamedTuple):
    x: float  # Of the ankle.
    y: float
    tilt: float = 0  # Toes down.


def joint(root: Point, end: Point, bone: float, side: int) -> Point:
    """The knee or elbow between two equal bones. On a hanging limb, side 1 is forwards. Out of reach, it stretches."""
    bulge = math.sqrt(max(0, bone**2 - (math.dist(root, end) / 2) ** 2))
    return ahead(bulge, heading(root, end) - 90 * side, *mix(root, end, 0.5))


def sausage(spine: str | Shape, root: float, tip: float) -> Shape:
    """A taper with round ends."""
    line = trace(spine)
    sides = taper(line, root, tip)
    half = len(sides) // 2
    first, last = heading(line[0], line[1]), heading(line[-2], line[-1])
    return (
        sides[:half] + arc(tip / 2, last + 80, last - 80, *line[-1])
        + sides[half:] + arc(root / 2, first - 100, first - 260, *line[0])
    )


def limb(root: Point, end: Point, bone: float, side: int, width: float, tip: float) -> Shape:
    bend = joint(root, end, bone, side)
    corner = curve(mix(root, bend, 0.45), bend, mix(bend, end, 0.55), 8)
    return sausage([root, *corner, end], width, tip)


def streamer(root: Point, length: float, start: float, end: float, ripple: float, t: float) -> Shape:
    """A line that curls from one heading to another, with a wave running to its tip."""
    line = [root]
    for i in range(16):
        along = i / 15
        angle = start + (end - start) * along + ripple * (0.3 + along) * wave(t, -along * 0.8)
        line.append(ahead(length / 16, angle, *line[-1]))
    return line


def key(cycle: tuple[Foot, ...], t: float) -> Foot:
    return cycle[round(t * len(cycle)) % len(cycle)]
