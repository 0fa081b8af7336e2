"""What the Parsnip belt's mine, yard and dock are built from."""

from drawing.elements import glow, group, masked, path, place, rect
from drawing.filters import blurred
from drawing.mesh import Mesh, Surface, box, lathe, moved, picture
from drawing.paths import polygon

from .space import SKY_WIDTH, seam_fade

IRON = Surface("#06080c #11151d #222a36 #46505e", "#04050a", "#a88c48", 0.03, 0.07)
OCHRE = Surface("#120c05 #30210c #584016 #7c5e28", "#0a0503", mottle=0.08)
OXIDE = Surface("#0e0706 #28130f #482419 #6c3e2a", "#0a0503", mottle=0.08)
TILE_FADE = 120


def standing(mesh: Mesh) -> str:
    """A solid on the ground, seen from a little in front, with its shadow."""
    shadow = (path(polygon((x + z * 0.55, y + z * 0.4) for x, y, z in corners), "#000", stroke="#000")
              for corners, _ in mesh)
    leaning = [([(x, y - z * 0.4, z) for x, y, z in corners], surface) for corners, surface in mesh]
    return group(blurred(2, *shadow), opacity=0.55) + picture(leaning)


def repeated(height: float, art: str) -> str:
    """The art with its neighbours above and below, so that what crosses a tile's edge comes in at the other."""
    return group(*(place(art, y=height * copy) for copy in (-1, 0, 1)))


def seamless(height: float, art: str) -> str:
    """Fades a tile's far edge in over its near one, for art with noise in it."""
    return art + masked(rect(-SKY_WIDTH / 2, -height / 2, SKY_WIDTH, TILE_FADE, seam_fade()), place(art, y=-height))


def tank(x: float, y: float, radius: float, height: float, surface: Surface) -> Mesh:
    profile = [(radius, 0), (radius, height), (radius * 0.8, height + radius * 0.22),
               (radius * 0.25, height + radius * 0.36), (0, height + radius * 0.36)]
    return moved(lathe(profile, 16, surface), x, y)


def shed(x: float, y: float, width: float, length: float, height: float, surface: Surface) -> Mesh:
    return (box((x, y, height / 2), (width, length, height), surface, 0.94)
            + box((x, y, height + 3), (width * 0.4, length * 0.7, 6), IRON, 0.8))


def floodlight(x: float, y: float, radius: float, colour: str = "#c89440") -> str:
    """A pool of light, with no point in it that could pass for a bullet."""
    return glow(x, y, radius, colour, 0.3, 1.8)
