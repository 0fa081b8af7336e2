"""Sprites drawn on a canvas, each saved in the tightest cell that holds all of its frames."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .canvas import Canvas
from .cycles import loop
from .elements import group
from .png import save
from .shapes import bounds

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


def _save(folder: str, sprite: Sprite, palette: int) -> None:
    def frame(t: float) -> Canvas:
        canvas = Canvas()
        sprite.draw(canvas, t)
        return canvas

    canvases = loop(frame, sprite.frames)
    left, top, right, bottom = bounds([point for canvas in canvases for point in canvas.extent], MARGIN)
    x, y = (round((left + right) / 2), round((top + bottom) / 2)) if sprite.cropped else (0, 0)
    width, height = sprite.size or (2 * math.ceil(max(right - x, x - left)), 2 * math.ceil(max(bottom - y, y - top)))
    frames = [group(canvas.svg(), transform=f"translate({-x} {-y})") for canvas in canvases]
    save(f"{folder}/{sprite.name}", frames, width, height, palette=palette)
    if sprite.cropped:
        print(sprite.name, x, y)


def save_sprites(folder: str, sprites: Iterable[Sprite], palette: int = 0) -> None:
    """Writes gfx/FOLDER/NAME.png for each. A cropped one's centre is printed: that is its x and y in sprites.json."""
    for sprite in sprites:
        _save(folder, sprite, palette)
