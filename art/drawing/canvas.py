"""A drawing surface. Points are moved here, not by SVG transforms, so the light stays put when a limb turns."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .colour import blend
from .elements import clipped, group, masked, path
from .gradients import linear, radial
from .lighting import cast_shadow, relief
from .materials import INK, Light, Material
from .paths import polygon, polyline
from .shapes import Point, Shape, bounds, flip, girth, oval, polar, sym, trace, traces
from .textures import machinery, plating

OUTLINE = 0.7


def _grey(level: float) -> str:
    return blend("#000 #fff", level)


class Canvas:
    """One frame of a sprite."""

    def __init__(self) -> None:
        self.extent: Shape = []
        self._layers: list[str] = []
        self._silhouette: list[str] = []
        self._warps: list[Callable[[Point], Point]] = []
        self._scale = 1.0

    def svg(self) -> str:
        # Plates shadow each other but not the backdrop.
        silhouette = group(*self._silhouette, stroke="#fff")
        return masked(silhouette, group(*self._layers, stroke_linejoin="round", stroke_linecap="round"))

    @contextmanager
    def warped(self, warp: Callable[[Point], Point], scale: float = 1) -> Iterator[None]:
        self._warps.append(warp)
        self._scale *= scale
        yield
        self._scale /= scale
        self._warps.pop()

    @contextmanager
    def at(self, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1, sx: float = 1) -> Iterator[None]:
        cos, sin = polar(scale, angle)
        with self.warped(lambda p: (x + p[0] * sx * cos - p[1] * sin, y + p[0] * sx * sin + p[1] * cos), scale):
            yield

    def both(self) -> Iterator[int]:
        """Runs a loop's body for the right side, then mirrored for the left."""
        for side in (1, -1):
            with self.at(sx=side):
                yield side

    def around(self, count: int, start: float = 0) -> Iterator[int]:
        for i in range(count):
            with self.at(angle=start + i * 360 / count):
                yield i

    @contextmanager
    def inside(self, shape: str | Shape) -> Iterator[None]:
        window = path(polygon(self._place(shape)), "#000")
        drawn, covered, reached = len(self._layers), len(self._silhouette), len(self.extent)
        yield
        del self._silhouette[covered:], self.extent[reached:]
        self._layers[drawn:] = [clipped(window, *self._layers[drawn:])]

    def fill(self, shape: str | Shape, paint: str, opacity: float = 1) -> None:
        placed = self._place(shape)
        self._cover(placed, 0)
        self._layers.append(path(polygon(placed), paint, opacity=round(opacity, 2)))

    def line(self, lines: str | Shape, colour: str, width: float, opacity: float = 1) -> None:
        width *= self._scale
        for points in traces(lines) if isinstance(lines, str) else [lines]:
            placed = self._place(points)
            self._cover(placed, width / 2, closed=False)
            self._layers.append(
                path(polyline(placed), "none", stroke=colour, stroke_width=round(width, 2), opacity=round(opacity, 2)))

    def halo(self, x: float, y: float, radius: float, light: Light, power: float = 0.6) -> None:
        fade = radial(f"0 {light.main}, 0.35 {light.main} 0.55, 0.7 {light.main} 0.14, 1 {light.main} 0")
        self.fill(oval(x, y, radius), fade, power)

    def plate(
        self, shape: str | Shape, material: Material, dome: float = 1, tone: float = 0, *, seams: str = "",
        dark: str = "", light: str = "", trim: float = 0, inlay: tuple[Material, str] | None = None,
        works: bool = False, grain: float = 0, mirror: bool = False,
    ) -> None:
        """Draws a lit solid: flat with a bevel near `dome` 0, round at 1.

        `seams` are engraved lines, `dark` and `light` are facets and `inlay` is bands of a second material, each a
        list of paths split by "|". `trim` is the width of a raised border and `works` covers it in machinery.
        """
        placed = self._place(shape)
        data, size = polygon(placed), girth(placed)
        self._cover(placed, OUTLINE)

        def marks(specs: str, join: Callable[[Shape], str] = polygon) -> str:
            found = traces(specs)
            return "".join(join(self._place(s)) for s in found + [flip(s) for s in found if mirror])

        face = path(data, linear(f"0 {_grey(0.64 + tone)}, 1 {_grey(0.53 + tone)}"))
        if works:
            face += path(data, machinery())
        elif material.plating and size > 8:
            face += path(data, plating(), opacity=material.plating)
        face += path(marks(dark), "#000", opacity=0.33) + path(marks(light), "#fff", opacity=0.33)
        grooves, gap = marks(seams, polyline), round(min(0.9, 0.45 + size / 20), 2)
        face += path(grooves, "none", stroke="#fff", stroke_width=gap, opacity=0.45, transform="translate(.3 .7)")
        face += path(grooves, "none", stroke="#181818", stroke_width=gap)
        if trim:
            for width, colour in ((trim * 2 + 1.3, "#2c2c2c"), (trim * 2, _grey(0.74 + tone))):
                face += path(data, "none", stroke=colour, stroke_width=round(width * self._scale, 2))
        face = clipped(path(data, "#000"), face)

        def lit(finish: Material) -> str:
            return group(face, filter=relief(placed, finish, max(0.6, size * dome * 0.85), grain))

        drop = min(3.0, 0.5 + size * 0.3)
        self._layers += [
            path(data, INK, opacity=0.75, filter=cast_shadow(placed, drop), transform=f"translate(0 {drop:.1f})"),
            path(data, INK, stroke=INK, stroke_width=OUTLINE * 2, opacity=0.92),
            lit(material),
        ]
        if inlay:
            self._layers.append(clipped(path(marks(inlay[1]), "#000"), lit(inlay[0])))

    def hull(
        self, half: str, material: Material, dome: float = 1, tone: float = 0, *, seams: str = "", dark: str = "",
        light: str = "", trim: float = 0, inlay: tuple[Material, str] | None = None, works: bool = False,
    ) -> None:
        """A plate on the centre line, given by its right half."""
        self.plate(
            sym(half), material, dome, tone, seams=seams, dark=dark, light=light, trim=trim, inlay=inlay, works=works,
            mirror=True,
        )

    def _place(self, shape: str | Shape) -> Shape:
        points = trace(shape)
        for warp in reversed(self._warps):
            points = [warp(point) for point in points]
        return points

    def _cover(self, placed: Shape, margin: float, closed: bool = True) -> None:
        left, top, right, bottom = bounds(placed, margin)
        self.extent += [(left, top), (right, bottom)]
        data, fill = (polygon(placed), "#fff") if closed else (polyline(placed), "none")
        self._silhouette.append(path(data, fill, stroke_width=round(margin * 2, 2)))
