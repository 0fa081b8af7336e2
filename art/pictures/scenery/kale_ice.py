"""What Kale's ground is made of: tiles that repeat down the field, cracked ice and columns."""

import math
from collections.abc import Sequence
from random import Random

from drawing.colour import blend
from drawing.elements import group, line, masked, path, place, rect, sheet
from drawing.filters import chain, grey, noise, ramp
from drawing.gradients import linear
from drawing.paths import polygon
from drawing.shapes import Point, Shape, mix

from .space import backdrop, seam_fade

WIDTH = 800
HEIGHT = 1200
OVERLAP = 200


def repeated(art: str) -> str:
    """Lets whatever overhangs one end of a tile come in at the other."""
    return place(art, y=-HEIGHT) + art + place(art, y=HEIGHT)


def texture(frequency: str, seed: int, colours: str, opacities: str, creased: bool = False) -> str:
    levels = grey(-3, 1.05) if creased else grey(2, -0.5)
    return sheet(WIDTH, HEIGHT + 2 * OVERLAP, filter=chain(
        noise(frequency, 4, seed, creased), levels, ramp(colours, opacities)))


def seamless(*layers: str) -> str:
    """Fades the foot of some opaque textures in over their head."""
    fade = rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, OVERLAP, seam_fade())
    return group(*layers) + masked(fade, place(*layers, y=-HEIGHT))


def tile(name: str, art: str, width: int = WIDTH, palette: int = 64) -> None:
    backdrop(name, art, width, HEIGHT, palette=palette)


def _nearer(shape: Shape, site: Point, other: Point) -> Shape:
    """The part of a convex shape that is nearer to one site than to the other."""
    def lead(point: Point) -> float:
        return math.dist(point, other) ** 2 - math.dist(point, site) ** 2
    kept: Shape = []
    for a, b in zip(shape, shape[1:] + shape[:1]):
        if lead(a) >= 0:
            kept.append(a)
        if lead(a) * lead(b) < 0:
            kept.append(mix(a, b, lead(a) / (lead(a) - lead(b))))
    return kept


def cells(sites: Sequence[Point]) -> list[tuple[Point, Shape]]:
    """Breaks a tile into one piece round each site, fitting across its ends too."""
    every = [(x, y + shift) for x, y in sites for shift in (-HEIGHT, 0, HEIGHT)]
    pieces = []
    for x, y in sites:
        shape = [(x - 160, y - 160), (x + 160, y - 160), (x + 160, y + 160), (x - 160, y + 160)]
        for other in sorted(every, key=lambda point: math.dist(point, (x, y)))[1:22]:
            shape = _nearer(shape, (x, y), other)
        pieces.append(((x, y), shape))
    return pieces


def scatter(count: int, reach: float, random: Random) -> list[Point]:
    return [(random.uniform(-reach, reach), random.uniform(-HEIGHT / 2, HEIGHT / 2)) for _ in range(count)]


def centre(shape: Shape) -> Point:
    return sum(x for x, _ in shape) / len(shape), sum(y for _, y in shape) / len(shape)


def chipped(shape: Shape, share: float, random: Random) -> Shape:
    """Shrinks a piece to a share of its size, and knocks its corners and edges about."""
    middle = centre(shape)
    rim = []
    for a, b in zip(shape, shape[1:] + shape[:1]):
        steps = 2 + int(math.dist(a, b) / 13)
        for i in range(1, steps):
            x, y = mix(middle, mix(a, b, i / steps), share)
            rim.append((x + random.uniform(-1.8, 1.8), y + random.uniform(-1.8, 1.8)))
    return rim


def floe(rim: Shape, tone: float, shades: str) -> str:
    """A slab with its drowned foot, its thickness and its snow."""
    outline = polygon(rim)
    snow = linear(f"0 {blend(shades, tone + 0.12)}, 1 {blend(shades, tone - 0.1)}", x2=0.7)
    return (place(line(outline, "#0a4250", 11, opacity=0.4), y=4) + place(path(outline, "#071c2c"), x=1.5, y=5)
            + place(path(outline, blend(shades, tone + 0.36)), x=-0.8, y=-1.1) + path(outline, snow))


def column(top: Shape, lean: Point, tone: float, shades: str) -> str:
    """A pillar seen from above. Its foot lies `lean` away from its top, and is lost in the dark."""
    art = ""
    middle = centre(top)
    for a, b in zip(top, top[1:] + top[:1]):
        out = (b[1] - a[1], a[0] - b[0])
        if out[0] * lean[0] + out[1] * lean[1] > 0:
            lit = tone - 0.1 - 0.2 * out[1] / (math.hypot(*out) or 1)
            ends = [blend(shades, lit), blend(shades, lit * 0.45), blend(shades, 0)]
            first, second, third = ends if lean[0] > 0 else ends[::-1]
            art += path(polygon([a, b, (b[0] + lean[0], b[1] + lean[1]), (a[0] + lean[0], a[1] + lean[1])]),
                        linear(f"0 {first}, 0.5 {second}, 1 {third}", across=True))
    snow = linear(f"0 {blend(shades, tone + 0.1)}, 1 {blend(shades, tone - 0.08)}", x2=0.6)
    art += line(polygon(top), blend(shades, tone + 0.22), 0.9, snow)
    return art + path(polygon([top[0], top[1], middle]), blend(shades, tone + 0.25), opacity=0.16)


def cliff(side: int, edge: float, outer: float, seed: int, shades: str, depth: float, count: int) -> str:
    """A wall of columns that step up from `edge` to `outer`, on the left (-1) or the right (1) of the field."""
    random = Random(seed)
    span = outer - edge
    pillars = []
    for (x, y), top in cells(scatter(count, span / 2 + 70, random)):
        rise = (x * side + span / 2 - 16 * math.sin(math.tau * 2 * y / HEIGHT + seed)) / span
        if rise > 0.08 and x * side < span / 2 + 50:
            art = column(top, (-side * depth * random.uniform(0.7, 1.2), 12),
                         0.3 + 0.34 * rise + random.uniform(-0.06, 0.06), shades)
            pillars.append((rise, repeated(art) if abs(y) > HEIGHT / 2 - 130 else art))
    return place(*(art for _, art in sorted(pillars)), x=side * (edge + outer) / 2)
