"""Expands the stroke notation of glyphs.py into polygons.

Strokes are separated by "|". A stroke lists the "x,y" points of its centre line, where y is a number or one of LEVELS.
Each "*" after a point chamfers that corner further, and a final "z" closes the stroke. Upright and level strokes end
in a square cap and diagonals are cut level, unless "!" after the point asks for a plain cut. A lone point is a dot.
A leading "thin" lightens the stroke and a leading "fill" makes the points a polygon's own corners.
"""

import math

Point = tuple[float, float]
Contour = list[Point]

HALF_STEM = 68
HALF_BAR = 56
CHAMFER = 78
THIN = 0.7
# Centre lines of bars at the descender, baseline, lower-case waist, capital waist, x-height, cap height and ascender.
LEVELS = {"D": -134, "B": 56, "m": 270, "M": 356, "X": 484, "T": 644, "A": 684}


def _point(token: str) -> Point:
    x, y = token.rstrip("*!").split(",")
    return float(x), LEVELS[y] if y in LEVELS else float(y)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / math.dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _centre_line(tokens: list[str]) -> Contour:
    corners = [_point(token) for token in tokens]
    line = []
    for i, corner in enumerate(corners):
        if stars := tokens[i].count("*"):
            cut = CHAMFER * (1 + stars) / 2
            line += [_towards(corner, corners[i - 1], cut), _towards(corner, corners[(i + 1) % len(corners)], cut)]
        else:
            line.append(corner)
    return line


def _cap(end: Point, neighbour: Point, weight: float) -> tuple[Point, bool]:
    """Where the stroke really ends, and whether it is cut level there."""
    if end[1] == neighbour[1]:
        return (end[0] + math.copysign(HALF_STEM * weight, end[0] - neighbour[0]), end[1]), False
    return (end[0], end[1] + math.copysign(HALF_BAR * weight, end[1] - neighbour[1])), True


def _left_edge(a: Point, b: Point, weight: float) -> tuple[Point, Point]:
    length = math.dist(a, b)
    nx, ny = (a[1] - b[1]) / length, (b[0] - a[0]) / length
    reach = math.hypot(HALF_STEM * nx, HALF_BAR * ny) * weight
    return (a[0] + nx * reach, a[1] + ny * reach), (b[0] + nx * reach, b[1] + ny * reach)


def _crossing(first: tuple[Point, Point], second: tuple[Point, Point]) -> Point:
    (ax, ay), (bx, by) = first
    (cx, cy), (dx, dy) = second
    t = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / ((bx - ax) * (dy - cy) - (by - ay) * (dx - cx))
    return ax + (bx - ax) * t, ay + (by - ay) * t


def _loop_side(line: Contour, weight: float) -> Contour:
    edges = [_left_edge(line[i - 1], point, weight) for i, point in enumerate(line)]
    return [_crossing(edges[i - 1], edge) for i, edge in enumerate(edges)]


def _open_side(line: Contour, weight: float, level_start: bool, level_end: bool) -> Contour:
    edges = [_left_edge(a, b, weight) for a, b in zip(line, line[1:])]
    start = _crossing(edges[0], ((0, line[0][1]), (1, line[0][1]))) if level_start else edges[0][0]
    end = _crossing(edges[-1], ((0, line[-1][1]), (1, line[-1][1]))) if level_end else edges[-1][1]
    return [start, *(_crossing(a, b) for a, b in zip(edges, edges[1:])), end]


def _clockwise(contour: Contour) -> Contour:
    area = sum(contour[i - 1][0] * y - x * contour[i - 1][1] for i, (x, y) in enumerate(contour))
    return contour if area < 0 else contour[::-1]


def _expand(stroke: str) -> list[Contour]:
    words = stroke.split()
    tokens = [word for word in words if "," in word]
    weight = THIN if "thin" in words else 1
    line = _centre_line(tokens)
    if "fill" in words:
        return [_clockwise(line)]
    if len(line) == 1:
        x, y = line[0]
        return [[(x + i * HALF_STEM, y + j * HALF_STEM) for i, j in ((-1, -1), (-1, 1), (1, 1), (1, -1))]]
    if "z" in words:
        return [_loop_side(line, weight), _loop_side(line[::-1], weight)]
    level_start = level_end = False
    if "!" not in tokens[0]:
        line[0], level_start = _cap(line[0], line[1], weight)
    if "!" not in tokens[-1]:
        line[-1], level_end = _cap(line[-1], line[-2], weight)
    return [_open_side(line, weight, level_start, level_end) + _open_side(line[::-1], weight, level_end, level_start)]


def outline(strokes: str) -> list[Contour]:
    """Overlapping contours, y up, to be filled by the non-zero rule."""
    return [contour for stroke in strokes.split("|") for contour in _expand(stroke)]


def moved(contours: list[Contour], dx: float, dy: float = 0) -> list[Contour]:
    return [[(x + dx, y + dy) for x, y in contour] for contour in contours]


def span(contours: list[Contour]) -> tuple[float, float]:
    """The leftmost and rightmost x."""
    xs = [x for contour in contours for x, _ in contour]
    return min(xs), max(xs)
