"""Outlines as lists of points, in view pixels with y down. Headings are degrees, clockwise from straight down."""

import math
import random

Point = tuple[float, float]
Shape = list[Point]


def polar(radius: float, degrees: float) -> Point:
    """The point at an angle measured clockwise from the right, as SVG does."""
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def ahead(distance: float, angle: float, x: float = 0, y: float = 0) -> Point:
    """The point reached from (x, y) along a heading."""
    down, left = polar(distance, angle)
    return x - left, y + down


def mix(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def curve(start: Point, pull: Point, end: Point, steps: int) -> Shape:
    """A quadratic Bezier curve, with both of its ends."""
    return [mix(mix(start, pull, k / steps), mix(pull, end, k / steps), k / steps) for k in range(steps + 1)]


def trace(spec: str | Shape) -> Shape:
    """Reads "x,y x,y~ x,y". A point marked ~ pulls a curve; the others are corners. The first is a corner."""
    if not isinstance(spec, str):
        return spec
    words = spec.split()
    points = [(float(x), float(y)) for x, y in (word.rstrip("~").split(",") for word in words)]
    shape: Shape = []
    for i, point in enumerate(points):
        if not words[i].endswith("~"):
            shape.append(point)
            continue
        after = (i + 1) % len(points)
        start = shape[-1]
        end = mix(point, points[after], 0.5) if words[after].endswith("~") else points[after]
        shape += curve(start, point, end, 10)[1:]
    return [point for i, point in enumerate(shape) if i == 0 or math.dist(point, shape[i - 1]) > 1e-6]


def traces(specs: str) -> list[Shape]:
    return [trace(spec) for spec in specs.split("|") if spec.strip()]


def flip(shape: Shape) -> Shape:
    return [(-x, y) for x, y in reversed(shape)]


def sym(half: str) -> Shape:
    """Completes a right half with its mirror image."""
    return trace(half) + flip(trace(half))


def oval(x: float, y: float, rx: float, ry: float | None = None, sides: int = 60) -> Shape:
    turns = (math.tau * i / sides for i in range(sides))
    return [(x + rx * math.sin(a), y + (ry or rx) * math.cos(a)) for a in turns]


def box(x: float, y: float, width: float, height: float, chamfer: float = 0) -> Shape:
    w, h = width / 2, height / 2
    half = [(w - chamfer, -h), (w, chamfer - h), (w, h - chamfer), (w - chamfer, h)]
    return [(x + px, y + py) for px, py in half + flip(half)]


def arc(radius: float, start: float, end: float, x: float = 0, y: float = 0) -> Shape:
    steps = max(4, round(abs(end - start) / 4))
    return [ahead(radius, start + (end - start) * i / steps, x, y) for i in range(steps + 1)]


def sector(inner: float, outer: float, start: float, end: float) -> Shape:
    return arc(outer, start, end) + arc(inner, end, start)


def cog(inner: float, outer: float, teeth: int) -> Shape:
    profile = ((inner, -0.3), (outer, -0.17), (outer, 0.17), (inner, 0.3))
    return [ahead(radius, (i + shift) * 360 / teeth) for i in range(teeth) for radius, shift in profile]


def rough(x: float, y: float, rx: float, ry: float, seed: int, corners: int = 16, depth: float = 0.3) -> Shape:
    """A broken oval, the same for the same seed."""
    dice = random.Random(seed)
    rim = (ahead(1 - depth * dice.random(), (i + dice.uniform(-0.3, 0.3)) * 360 / corners) for i in range(corners))
    return [(x + px * rx, y + py * ry) for px, py in rim]


def resample(line: Shape, count: int) -> Shape:
    """Returns evenly spaced points from one end of the line to the other."""
    spans = [math.dist(a, b) for a, b in zip(line, line[1:])]
    points: Shape = []
    for i in range(count):
        left, k = sum(spans) * i / (count - 1), 0
        while k < len(spans) - 1 and left > spans[k]:
            left -= spans[k]
            k += 1
        points.append(mix(line[k], line[k + 1], left / spans[k]))
    return points


def heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(a[0] - b[0], b[1] - a[1]))


def taper(spine: str | Shape, root: float, tip: float = 0) -> Shape:
    """Fleshes out a line, from one width to another, with the slight belly of a horn."""
    line = resample(trace(spine), 21)
    left: Shape = []
    right: Shape = []
    for i, point in enumerate(line):
        angle = heading(line[max(i - 1, 0)], line[min(i + 1, 20)])
        half = (root + (tip - root) * (i / 20) ** 1.5) / 2
        left.append(ahead(half, angle + 90, *point))
        right.append(ahead(half, angle - 90, *point))
    return left + right[::-1]


def girth(shape: Shape) -> float:
    """Area over perimeter: about how far the shape's middle lies from its edge."""
    edges = list(zip(shape, shape[1:] + shape[:1]))
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in edges)) / 2 / sum(math.dist(a, b) for a, b in edges)


def bounds(shape: Shape, margin: float = 0) -> tuple[float, float, float, float]:
    xs, ys = zip(*shape)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
