"""The cartoon finish that all figures share: outlines, shading, light and shadow."""

from scenery.avatars import INK, inked
from scenery.draw import circle, clipped, ellipse, falloff, group, line, linear, path, radial, tag
from scenery.filters import chain


def outlined(*children: str, width: float = 0.6, colour: str = INK) -> str:
    """Thickens the silhouette's edge, so that it holds on any floor. Dilating would square the corners."""
    return group(*children, filter=chain(
        tag("feGaussianBlur", in_="SourceAlpha", stdDeviation=width),
        tag("feComponentTransfer", tag("feFuncA", type="linear", slope=12, intercept=-0.5), result="spread"),
        tag("feFlood", flood_color=colour),
        tag("feComposite", in2="spread", operator="in"),
        tag("feComposite", in_="SourceGraphic"),
        margin=0.2,
    ))


def fading(colours: str) -> str:
    """An even gradient from top to bottom."""
    tones = colours.split()
    return linear(",".join(f"{i / (len(tones) - 1):.2f} {tone}" for i, tone in enumerate(tones)))


def solid(d: str, colours: str, *markings: str, width: float = 1.1) -> str:
    """A rounded, inked shape, with markings that stop at its edge."""
    shade = path(d, radial("0 #fff 0.2, 0.5 #fff 0, 0.62 #281450 0, 1 #281450 0.36", cx=0.4, cy=0.34, r=0.72))
    return path(d, fading(colours)) + clipped(path(d, INK), *markings, shade) + inked(d, "none", width)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.2f},{y:.2f} a{rx},{ry} 0 1 0 {2 * rx},0 a{rx},{ry} 0 1 0 {-2 * rx},0Z"


def tube(d: str, colour: str, width: float, edge: float = 1) -> str:
    return line(d, INK, width + 2 * edge) + line(d, colour, width)


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return circle(x, y, radius, falloff(colour, 1.6), opacity=opacity)


def shadow(radius: float, y: float = 20) -> str:
    return ellipse(0, y, radius, radius * 0.38, radial("0 #05030c 0.6, 0.6 #05030c 0.45, 1 #05030c 0"))
