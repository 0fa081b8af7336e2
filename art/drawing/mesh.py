"""Flat-shaded solids as SVG polygons, for stations, wrecks, rocks and crystals. Z points at the viewer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .colour import blend
from .elements import group, line
from .paths import polygon
from .shapes import Point, polar

Vector = tuple[float, float, float]

LIGHT = (-0.6, -0.62, 0.5)
# Faces are cut into panels no longer than this, which also keeps sorting by depth honest.
PANEL = 17


@dataclass(frozen=True)
class Surface:
    shades: str  # from shadow to full light
    seam: str = ""
    lamp: str = ""
    lamps: float = 0  # the share of panels that carry lights
    mottle: float = 0.05


Face = tuple[list[Vector], Surface]
Mesh = list[Face]


def moved(mesh: Mesh, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
    return [([(a + x, b + y, c + z) for a, b, c in corners], material) for corners, material in mesh]


def turned(mesh: Mesh, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
    """Rotates about x, then y, then z, in degrees."""
    (cx, sx), (cy, sy), (cz, sz) = polar(1, x), polar(1, y), polar(1, z)

    def turn(a: float, b: float, c: float) -> Vector:
        b, c = b * cx - c * sx, b * sx + c * cx
        a, c = a * cy + c * sy, c * cy - a * sy
        return a * cz - b * sz, a * sz + b * cz, c
    return [([turn(*corner) for corner in corners], material) for corners, material in mesh]


def _between(a: Vector, b: Vector, share: float) -> Vector:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def _within(quad: Sequence[Vector], u: float, v: float) -> Vector:
    return _between(_between(quad[0], quad[1], u), _between(quad[3], quad[2], u), v)


def plate(quad: Sequence[Vector], material: Surface) -> Mesh:
    """A quadrilateral, cut into panels if its material has seams."""
    columns, rows = (math.ceil(math.dist(quad[0], quad[i]) / PANEL) or 1 if material.seam else 1 for i in (1, 3))
    return [([_within(quad, (i + u) / columns, (j + v) / rows) for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))], material)
            for i in range(columns) for j in range(rows)]


def skin(loops: Sequence[Sequence[Vector]], material: Surface) -> Mesh:
    """Joins successive loops that have the same number of points."""
    return [face for a, b in zip(loops, loops[1:]) for i in range(len(a))
            for face in plate([a[i - 1], a[i], b[i], b[i - 1]], material)]


def lathe(profile: Sequence[Point], sides: int, material: Surface) -> Mesh:
    """Sweeps (radius, z) points around the z axis."""
    loops = [[(*polar(radius, (i + 0.5) * 360 / sides), z) for i in range(sides)] for radius, z in profile]
    return skin(loops, material)


def box(centre: Vector, size: Vector, material: Surface, taper: float = 1) -> Mesh:
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    bottom, top = ([(i * size[0] / 2 * scale, j * size[1] / 2 * scale, z) for i, j in signs]
                   for z, scale in ((-size[2] / 2, 1.0), (size[2] / 2, taper)))
    return moved(skin([bottom, top], material) + plate(bottom, material) + plate(top, material), *centre)


def _unit(x: float, y: float, z: float) -> Vector:
    length = math.hypot(x, y, z) or 1
    return x / length, y / length, z / length


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def rock(radius: float, material: Surface, random: Random) -> Mesh:
    """A ball with slices chipped off and craters pressed in."""
    def direction() -> Vector:
        return _unit(random.gauss(0, 1), random.gauss(0, 1), random.gauss(0, 1))
    chips = [(direction(), random.uniform(0.68, 0.95)) for _ in range(26)]
    craters = [(direction(), random.uniform(0.08, 0.32)) for _ in range(30)]
    stretch = random.uniform(1, 1.35)

    def surface(latitude: float, longitude: float) -> Vector:
        across, y = polar(1, latitude)
        x, z = polar(across, longitude)
        reach = min(depth / max(_dot(normal, (x, y, z)), depth) for normal, depth in chips)
        reach -= sum(max(0, 1 - (math.dist(at, (x, y, z)) / size) ** 2) * size * 0.3 for at, size in craters)
        reach += 0.035 * math.sin(5 * x + 9 * stretch) * math.sin(6 * y + 3 * z) + 0.012 * math.sin(13 * x - 11 * y)
        return x * reach * radius * stretch, y * reach * radius, z * reach * radius
    rows = 5 + int(radius * 0.8)
    loops = [[surface(180 * j / rows - 90, 180 * i / rows) for i in range(rows * 2)] for j in range(rows + 1)]
    return turned(skin(loops, material), z=random.uniform(0, 360))


def _brightness(quad: Sequence[Vector]) -> float:
    (ax, ay, az), (bx, by, bz) = ([q - p for p, q in zip(quad[i], quad[i + 2])] for i in (0, 1))
    normal = _unit(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx)
    return max(0, 0.2 + 0.8 * _dot(normal, LIGHT) * math.copysign(1, normal[2]))


def picture(mesh: Mesh) -> str:
    """Paints the faces from back to front."""
    random = Random(len(mesh))
    shapes = []
    for quad, material in sorted(mesh, key=lambda face: sum(corner[2] for corner in face[0])):
        def patch(left: float, top: float, right: float, bottom: float) -> str:
            corners = ((left, top), (right, top), (right, bottom), (left, bottom))
            return polygon(_within(quad, u, v)[:2] for u, v in corners)
        tone = _brightness(quad) + random.uniform(-1, 1) * material.mottle
        colour = blend(material.shades, tone)
        edge = blend(f"{colour} {material.seam}", 0.45) if material.seam else colour
        shapes.append(line(patch(0, 0, 1, 1), edge, 0.6, colour))
        if random.random() < material.lamps:
            shapes += [line(patch(u, 0.42, u + 0.1, 0.56), material.lamp, 0.4, material.lamp) for u in (0.2, 0.45, 0.7)]
        elif material.seam and random.random() < 0.3:
            hatch = patch(0.2, 0.2, random.uniform(0.5, 0.8), 0.8)
            shapes.append(line(hatch, edge, 0.4, blend(material.shades, tone - 0.1)))
    return group(*shapes)
