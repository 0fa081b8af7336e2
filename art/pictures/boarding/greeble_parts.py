"""The features that all Greebles share."""

from drawing.canvas import Canvas
from drawing.cycles import wave
from drawing.gradients import linear
from drawing.materials import GOLD, INK, LEMON, Material
from drawing.shapes import Point, box, oval, trace
from pictures.ships.fittings import eye

from .limbs import sausage, streamer
from .paint import MAW, SKIN, flat, solid


def glare(c: Canvas, x: float, y: float, r: float, t: float, lid: Material = SKIN, droop: float = 0.45) -> None:
    """An eye under a scowling lid. A `droop` of 1 half shuts it."""
    c.fill(oval(x, y, r + 1), INK)
    eye(c, x, y, r, LEMON, t, None, 0.24)
    with c.at(x, y, 16), c.inside(oval(0, 0, r + 0.4)):
        solid(c, box(0, -r * (2 - droop), r * 3, r * 2), lid, 0.3, 0.05)


def stalk(c: Canvas, root: Point, length: float, lean: float, r: float, t: float) -> None:
    spine = streamer(root, length, 180 + lean * 1.5, 180 + lean * 0.3, 20, t)
    solid(c, sausage(spine, r * 0.9, r * 0.65), SKIN)
    c.fill(oval(*spine[-1], r + 1.1), INK)
    eye(c, *spine[-1], r, LEMON, t, None, 0.26)


def tusk(c: Canvas, x: float, y: float, length: float, angle: float = 0) -> None:
    with c.at(x, y, angle):
        ivory = linear("0 #fff, 1 #d8c8a0")
        w = length * 0.32
        flat(c, f"{-w},0 {-w},{-length / 2}~ 0,{-length} {w},{-length / 2}~ {w},0", ivory, 1.1 + length * 0.08)


def face(c: Canvas, t: float, stalks: bool = True) -> None:
    """A pear-shaped head about 32 across, with a chomping underbite."""
    if stalks:
        stalk(c, (-7, -10), 14, -30, 3.4, t)
        stalk(c, (4, -12), 11, 24, 3, t + 0.3)
    solid(c, "-14,6 -13,-16~ 12,-17~ 15,2 20,14~ 2,15 -16,16~", SKIN, 0.7)
    for x, y, r in ((-9, 5, 1.8), (-5.6, 9.6, 1.2), (-10, 10, 0.9)):
        c.fill(oval(x, y, r), "#2c7c2c", 0.7)
    glare(c, 6, -3, 6.6, t)
    jaw = 1 + wave(t)
    flat(c, trace(f"-1,9 7,4~ 16.5,6 16,{10 + jaw} 2,{11 + jaw}"), MAW, 1.2)
    for x, length in ((3.4, 6), (14.4, 6.6)):
        tusk(c, x, 9.4 + jaw, length, x - 6)
    solid(c, sausage(f"0,{10.4 + jaw / 2} 8,{12 + jaw}~ 17,{10.4 + jaw}", 3, 3.8), SKIN, tone=0.2)


def crown(c: Canvas) -> None:
    solid(c, "-8,0 -11,-12 -4.6,-6.6 0,-15 4.6,-6.6 11,-12 8,0", GOLD, 0.4, 0.15)
    flat(c, oval(0, -4.4, 1.9), "#e02828", 1)
