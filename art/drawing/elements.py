"""SVG elements: shapes, and the groups that place, repeat, clip and mask them. They are strings, joined with +."""

from .gradients import falloff
from .svg import Value, define, tag


def group(*children: str, **attributes: Value) -> str:
    return tag("g", *children, **attributes)


def place(*children: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, squash: float = 1) -> str:
    return group(*children, transform=f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale} {scale * squash})")


def flipped(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def around(count: int, art: str) -> str:
    return group(*(place(art, turn=360 * i / count) for i in range(count)))


def mirrored(*children: str) -> str:
    return group(*children) + flipped(*children)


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


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1, power: float = 2.2) -> str:
    return circle(x, y, radius, falloff(colour, power), opacity=opacity)


def clipped(shape: str, *children: str) -> str:
    return group(*children, clip_path=define("clipPath", shape))


def masked(mask: str, *children: str) -> str:
    """Shows the children where the mask is light."""
    url = define("mask", mask, maskUnits="userSpaceOnUse", x=-2000, y=-2000, width=4000, height=4000)
    return group(*children, mask=url)
