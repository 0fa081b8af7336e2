"""A drawing surface. Points are moved here, not by SVG transforms, so the light stays put when a limb turns."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from . import lighting
from .palette import INK, Light, Material
from .shapes import Point, Shape, bounds, flip, girth, oval, path, paths, sym

Stops = tuple[tuple[float, str, float], ...]
OUTLINE = 0.7


def _data(shape: Shape, closed: bool = True) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in shape) + ("Z" if closed else "")


def _grey(level: float) -> str:
    return "#" + f"{round(255 * min(1, max(0, level))):02x}" * 3


class Canvas:
    """One frame. The frames of a strip share `defs`, which maps each definition to its id."""

    def __init__(self, defs: dict[str, str]) -> None:
        self.defs = defs
        self.extent: Shape = []
        self._layers: list[str] = []
        self._silhouette: list[str] = []
        self._warps: list[Callable[[Point], Point]] = []
        self._scale = 1.0

    def svg(self) -> str:
        # Plates shadow each other but not the backdrop.
        area = 'maskUnits="userSpaceOnUse" x="-400" y="-400" width="800" height="800"'
        mask = self._define("mask", f'{area}><g fill="#fff" stroke="#fff">{"".join(self._silhouette)}</g>')
        return f'<g mask="{mask}" stroke-linejoin="round" stroke-linecap="round">{"".join(self._layers)}</g>'

    @contextmanager
    def warped(self, warp: Callable[[Point], Point], scale: float = 1) -> Iterator[None]:
        self._warps.append(warp)
        self._scale *= scale
        yield
        self._scale /= scale
        self._warps.pop()

    @contextmanager
    def at(self, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1, sx: float = 1) -> Iterator[None]:
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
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
        self._layers.append(f'<g clip-path="{self._clip(self._place(shape))}">')
        covered, reached = len(self._silhouette), len(self.extent)
        yield
        del self._silhouette[covered:], self.extent[reached:]
        self._layers.append("</g>")

    def radial(self, stops: Stops, focus: float = 0.5) -> str:
        return self._define("radialGradient", f'fy="{focus}">{self._stops(stops)}')

    def linear(self, stops: Stops) -> str:
        return self._define("linearGradient", f'x2="0" y2="1">{self._stops(stops)}')

    def fill(self, shape: str | Shape, paint: str, opacity: float = 1) -> None:
        placed = self._place(shape)
        self._cover(placed, 0)
        self._layers.append(f'<path d="{_data(placed)}" fill="{paint}" opacity="{opacity:.2f}"/>')

    def line(self, lines: str | Shape, colour: str, width: float, opacity: float = 1) -> None:
        width *= self._scale
        for line in paths(lines) if isinstance(lines, str) else [lines]:
            placed = self._place(line)
            self._cover(placed, width / 2, closed=False)
            self._layers.append(
                f'<path d="{_data(placed, False)}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
                f'opacity="{opacity:.2f}"/>'
            )

    def halo(self, x: float, y: float, radius: float, light: Light, power: float = 0.6) -> None:
        stops = ((0, light.main, 1), (0.35, light.main, 0.55), (0.7, light.main, 0.14), (1, light.main, 0))
        self.fill(oval(x, y, radius), self.radial(stops), power)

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
        data, size = _data(placed), girth(placed)
        self._cover(placed, OUTLINE)

        def marks(specs: str, closed: bool = True) -> str:
            found = paths(specs)
            return "".join(_data(self._place(s), closed) for s in found + [flip(s) for s in found if mirror])

        grey = self.linear(((0, _grey(0.64 + tone), 1), (1, _grey(0.53 + tone), 1)))
        face = f'<path d="{data}" fill="{grey}"/>'
        if works:
            face += f'<path d="{data}" fill="url(#machinery)"/>'
        elif material.plating and size > 8:
            face += f'<path d="{data}" fill="url(#plating)" opacity="{material.plating}"/>'
        face += f'<path d="{marks(dark)}" opacity=".33"/><path d="{marks(light)}" fill="#fff" opacity=".33"/>'
        grooves = f'<path d="{marks(seams, False)}" fill="none" stroke-width="{min(0.9, 0.45 + size / 20):.2f}"'
        face += f'{grooves} stroke="#fff" opacity=".45" transform="translate(.3 .7)"/>{grooves} stroke="#181818"/>'
        if trim:
            for width, colour in ((trim * 2 + 1.3, "#2c2c2c"), (trim * 2, _grey(0.74 + tone))):
                face += f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width * self._scale:.2f}"/>'
        face = f'<g clip-path="{self._clip(placed)}">{face}</g>'

        def lit(finish: Material) -> str:
            effect = self._define("filter", lighting.solid(placed, finish, max(0.6, size * dome * 0.85), grain))
            return f'<g filter="{effect}">{face}</g>'

        drop = min(3.0, 0.5 + size * 0.3)
        blur = self._define("filter", lighting.shadow(placed, drop))
        self._layers += [
            f'<path d="{data}" fill="{INK}" opacity=".75" filter="{blur}" transform="translate(0 {drop:.1f})"/>',
            f'<path d="{data}" fill="{INK}" stroke="{INK}" stroke-width="{OUTLINE * 2}" opacity=".92"/>',
            lit(material),
        ]
        if inlay:
            bands = self._define("clipPath", f'><path d="{marks(inlay[1])}"/>')
            self._layers.append(f'<g clip-path="{bands}">{lit(inlay[0])}</g>')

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
        points = path(shape)
        for warp in reversed(self._warps):
            points = [warp(point) for point in points]
        return points

    def _cover(self, placed: Shape, margin: float, closed: bool = True) -> None:
        left, top, right, bottom = bounds(placed, margin)
        self.extent += [(left, top), (right, bottom)]
        fill = "" if closed else ' fill="none"'
        self._silhouette.append(f'<path d="{_data(placed, closed)}" stroke-width="{margin * 2:.2f}"{fill}/>')

    def _clip(self, placed: Shape) -> str:
        return self._define("clipPath", f'><path d="{_data(placed)}"/>')

    def _define(self, tag: str, rest: str) -> str:
        name = self.defs.setdefault(f'<{tag} id="@" {rest}</{tag}>', f"d{len(self.defs)}")
        return f"url(#{name})"

    @staticmethod
    def _stops(stops: Stops) -> str:
        return "".join(f'<stop offset="{at}" stop-color="{tint}" stop-opacity="{a}"/>' for at, tint, a in stops)
