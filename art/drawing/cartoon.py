"""The cartoon finish of portraits and tactics figures: outlines, shading, light and shadow."""

from .elements import clipped, ellipse, glow, group, line, path
from .filters import blur, chain
from .gradients import fading, radial
from .svg import tag

INK = "#1a1020"


def inked(d: str, fill: str, width: float = 1.5) -> str:
    return line(d, INK, width, fill)


def outlined(*children: str, width: float = 0.6, colour: str = INK) -> str:
    """Thickens the silhouette's edge, so that it holds on any floor. Dilating would square the corners."""
    return group(*children, filter=chain(
        blur(width, in_="SourceAlpha"),
        tag("feComponentTransfer", tag("feFuncA", type="linear", slope=12, intercept=-0.5), result="spread"),
        tag("feFlood", flood_color=colour),
        tag("feComposite", in2="spread", operator="in"),
        tag("feComposite", in_="SourceGraphic"),
        margin=0.2,
    ))


def solid(d: str, colours: str, *markings: str, width: float = 1.1) -> str:
    """A rounded, inked shape, with markings that stop at its edge."""
    shade = path(d, radial("0 #fff 0.2, 0.5 #fff 0, 0.62 #281450 0, 1 #281450 0.36", cx=0.4, cy=0.34, r=0.72))
    return path(d, fading(colours)) + clipped(path(d, INK), *markings, shade) + inked(d, "none", width)


def tube(d: str, colour: str, width: float, edge: float = 1) -> str:
    return line(d, INK, width + 2 * edge) + line(d, colour, width)


def aura(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    """A glow that stays bright further out, so that it shows round a figure."""
    return glow(x, y, radius, colour, opacity, 1.6)


def shadow(radius: float, y: float = 20) -> str:
    return ellipse(0, y, radius, radius * 0.38, radial("0 #05030c 0.6, 0.6 #05030c 0.45, 1 #05030c 0"))
