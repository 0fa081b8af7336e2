"""Renders a drawing into the tightest cell that holds all of its frames."""

import math
from collections.abc import Callable
from typing import NamedTuple

from svg import render

from .canvas import Canvas
from .lighting import machinery, plating
from .shapes import Point, bounds

MARGIN = 1


class Sprite(NamedTuple):
    name: str
    draw: Callable[[Canvas, float], None]  # Given how far through the strip the frame is, from 0 up to 1.
    frames: int = 1
    size: tuple[int, int] | None = None
    cropped: bool = False  # The cell hugs the drawing; otherwise it is centred on the origin.


def part(name: str, draw: Callable[[Canvas], None]) -> Sprite:
    """A still piece of a boss, drawn where it sits on the boss."""
    return Sprite(name, lambda c, _: draw(c), cropped=True)


def stages(name: str, draw: Callable[[Canvas, int], None], count: int = 3) -> list[Sprite]:
    """A piece in each state of damage, numbered from 1."""

    def stage(number: int) -> Sprite:
        return part(f"{name}{number}", lambda c: draw(c, number))

    return [stage(number + 1) for number in range(count)]


def write(folder: str, sprite: Sprite) -> Point:
    """Writes the PNG and returns where its centre lies in the drawing."""
    defs: dict[str, str] = {}
    canvases = [Canvas(defs) for _ in range(sprite.frames)]
    for i, canvas in enumerate(canvases):
        sprite.draw(canvas, i / sprite.frames)
    left, top, right, bottom = bounds([point for canvas in canvases for point in canvas.extent], MARGIN)
    x, y = (round((left + right) / 2), round((top + bottom) / 2)) if sprite.cropped else (0, 0)
    width, height = sprite.size or (2 * math.ceil(max(right - x, x - left)), 2 * math.ceil(max(bottom - y, y - top)))
    frames = [f'<g transform="translate({-x} {-y})">{canvas.svg()}</g>' for canvas in canvases]
    shared = machinery() + plating() + "".join(text.replace("@", name) for text, name in defs.items())
    render(f"gfx/{folder}/{sprite.name}.png", frames, width, height, shared)
    return x, y
