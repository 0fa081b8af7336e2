"""SVG building blocks. Gradients, filters and masks register themselves, and save() writes out those in use."""

import math
import re
import subprocess
from collections.abc import Iterable, Sequence

from svg import ROOT, render

Point = tuple[float, float]
Value = str | float

_definitions: dict[str, str] = {}


def tag(name: str, *children: str, **attributes: Value) -> str:
    """An element. In attribute names "_" stands for "-", and a trailing one is dropped."""
    text = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{value if isinstance(value, str) else round(value, 4)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>{''.join(children)}</{name}>"


def define(name: str, *children: str, **attributes: Value) -> str:
    """Registers a definition and returns the url() that refers to it."""
    key = f"d{len(_definitions)}"
    _definitions[key] = tag(name, *children, id=key, **attributes)
    return f"url(#{key})"


def _used(text: str) -> set[str]:
    keys = set(re.findall(r"url\(#(d\d+)\)", text))
    return keys.union(*(_used(_definitions[key]) for key in keys))


def save(name: str, frames: str | Sequence[str], width: int, height: int, density: float = 2,
         palette: bool = False) -> None:
    """Writes gfx/NAME.png. A dithered palette makes the big pictures a third of the size."""
    frames = [frames] if isinstance(frames, str) else frames
    file = f"gfx/{name}.png"
    render(file, frames, width, height, "".join(_definitions[key] for key in sorted(_used("".join(frames)))), density)
    if palette:
        subprocess.run(["pngquant", "--force", "--strip", "--speed", "1", "--ext", ".png", ROOT / file], check=True)


def group(*children: str, **attributes: Value) -> str:
    return tag("g", *children, **attributes)


def place(*children: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, squash: float = 1) -> str:
    return group(*children, transform=f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale} {scale * squash})")


def mirrored(*children: str) -> str:
    return group(*children) + group(*children, transform="scale(-1 1)")


def path(d: str, fill: str, **attributes: Value) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, colour: str, width: float, fill: str = "none", **attributes: Value) -> str:
    style: dict[str, Value] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(d, fill, stroke=colour, stroke_width=width, **(style | attributes))


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: Value) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: Value) -> str:
    return ellipse(x, y, radius, radius, fill, **attributes)


def hoop(radius: float, colour: str, width: float, **attributes: Value) -> str:
    return circle(0, 0, radius, "none", stroke=colour, stroke_width=width, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: Value) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def sheet(width: float, height: float, fill: str = "#000", **attributes: Value) -> str:
    """A rectangle about the origin."""
    return rect(-width / 2, -height / 2, width, height, fill, **attributes)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z"


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, i * 180 / points - 90) for i in range(points * 2))


def hexagon(radius: float) -> str:
    return star(3, radius, radius)


def arc(radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = polar(radius, start), polar(radius, end)
    return f"M{x0:.2f},{y0:.2f}A{radius:.2f},{radius:.2f} 0 {int(end - start > 180)} 1 {x1:.2f},{y1:.2f}"


def channels(colour: str) -> list[float]:
    """Red, green and blue from 0 to 1."""
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return [int(digits[i:i + 2], 16) / 255 for i in (0, 2, 4)]


def blend(colours: str, position: float) -> str:
    """The colour at a position from 0 to 1 along a list of colours."""
    ramp = [channels(colour) for colour in colours.split()]
    along = min(max(position, 0), 0.9999) * (len(ramp) - 1)
    pairs = zip(ramp[int(along)], ramp[int(along) + 1])
    return "#" + "".join(f"{round(255 * (a + (b - a) * (along % 1))):02x}" for a, b in pairs)


def _stops(stops: str) -> list[str]:
    """Parses "offset colour [opacity], ..."."""
    rows = [(stop.split() + ["1"])[:3] for stop in stops.split(",")]
    return [tag("stop", offset=offset, stop_color=colour, stop_opacity=opacity) for offset, colour, opacity in rows]


def linear(stops: str, across: bool = False, **attributes: Value) -> str:
    direction: dict[str, Value] = {"x2": int(across), "y2": int(not across)}
    return define("linearGradient", *_stops(stops), **(direction | attributes))


def radial(stops: str, **attributes: Value) -> str:
    return define("radialGradient", *_stops(stops), **attributes)


def falloff(colour: str, power: float = 2.2) -> str:
    """A light that fades to nothing without a visible edge."""
    return radial(",".join(f"{i / 16} {colour} {(1 - i / 16) ** power:.4f}" for i in range(17)))


def clipped(shape: str, *children: str) -> str:
    return group(*children, clip_path=define("clipPath", shape))


def masked(mask: str, *children: str) -> str:
    """Shows the children where the mask is light."""
    url = define("mask", mask, maskUnits="userSpaceOnUse", x=-2000, y=-2000, width=4000, height=4000)
    return group(*children, mask=url)
