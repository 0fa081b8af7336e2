"""Fur, cloth and skin, and the bold outline that lifts a character off the scenery."""

from drawing.canvas import Canvas
from drawing.gradients import radial
from drawing.materials import INK, Material
from drawing.shapes import Shape, oval, trace

FUR = Material("#3c1606 #8c3a0a #d06c14 #f49226 #ffb44c #ffe4a8", "#ffe2b0", 0.12)
CREAM = Material("#4a3020 #a88462 #ecd4ac #fff2d8 #fffaec #ffffff", "#ffffff", 0.1)
SUIT = Material("#0a1238 #162c78 #2452b4 #3878e0 #64a8f8 #d8f0ff", "#b0ecff", 0.25)
RED = Material("#200408 #5c0a12 #98161c #c82826 #e44838 #ffd0b8", "#ffd0b8", 0.3)
SKIN = Material("#06200e #1a5c24 #3c9c34 #78d048 #c4f484 #faffe0", "#d8ffc0", 0.35)
PLASMA = Material("#06204c #0a5c9c #0ca0d8 #20ccf4 #68ecff #f0ffff", "#ffffff")
CHROME = Material("#0c1224 #34446a #7088b0 #b4c8e2 #e8f2fc #ffffff", gloss=0.55)
ENAMEL = Material("#1c2234 #566280 #a4b0c0 #dde4e4 #f8faf2 #ffffff", gloss=0.3)
PINK = "#ee94a0"
MAW = "#3c0814"

# The tone of limbs on the far side, so that the two halves of a stride look different.
FAR = -0.15


def outline(c: Canvas, shape: str | Shape, width: float = 2.3) -> None:
    rim = trace(shape)
    c.line(rim + rim[:1], INK, width)


def solid(
    c: Canvas, shape: str | Shape, material: Material, dome: float = 0.8, tone: float = 0.08, *, seams: str = "",
    inlay: tuple[Material, str] | None = None,
) -> None:
    outline(c, shape)
    c.plate(shape, material, dome, tone, seams=seams, inlay=inlay)


def flat(c: Canvas, shape: str | Shape, paint: str, width: float = 1.6) -> None:
    outline(c, shape, width)
    c.fill(shape, paint)


def sparkle(c: Canvas, x: float, y: float, size: float, colour: str = "#fff") -> None:
    with c.at(x, y, scale=max(size, 0.1)):
        c.fill("0,-1 0.1,-0.1~ 1,0 0.1,0.1~ 0,1 -0.1,0.1~ -1,0 -0.1,-0.1~", colour)


def bubble(c: Canvas, x: float, y: float, r: float, opacity: float = 1) -> None:
    c.fill(oval(x, y, r), radial("0.55 #a0e8ff 0.12, 0.88 #b8f0ff 0.6, 1 #fff"), opacity)
    c.fill(oval(x - r * 0.36, y - r * 0.4, r * 0.24, r * 0.17), "#fff", opacity)
