"""SVG path data, for the `d` of an element. Angles are degrees, clockwise from the right."""

from collections.abc import Iterable

from .shapes import Point, polar


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points - 90) for i in range(points * 2))


def hexagon(radius: float) -> str:
    return star(3, radius, radius)


def arc_path(radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = polar(radius, start), polar(radius, end)
    return f"M{x0:.2f},{y0:.2f}A{radius:.2f},{radius:.2f} 0 {int(end - start > 180)} 1 {x1:.2f},{y1:.2f}"


def oval_path(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.2f},{y:.2f} a{rx},{ry} 0 1 0 {2 * rx},0 a{rx},{ry} 0 1 0 {-2 * rx},0Z"
