"""How pictures fit the map. Tiles and props are drawn about the middle of their cell, which runs from -30 to 30."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from drawing.elements import group, masked, place, sheet
from drawing.gradients import linear
from drawing.png import save

CELL = 60
FRAME = 62  # A pixel of bleed all round, so that rounding opens no seam.


class Exposed(NamedTuple):
    """The sides that touch no tile of the same kind, in the order of the frame number's bits."""

    up: bool
    right: bool
    down: bool
    left: bool

    def turns(self) -> list[int]:
        """The turns that take something drawn along the top edge to each exposed side."""
        return [90 * i for i, exposed in enumerate(self) if exposed]

    def box(self, inset: float) -> tuple[float, float, float, float]:
        """The x, y, width and height of a box that stops short of exposed sides and runs on past the others."""
        up, right, down, left = (CELL / 2 - inset if exposed else CELL for exposed in self)
        return -left, -up, left + right, up + down


def tile(name: str, frames: str | Sequence[str], width: int = FRAME, height: int = FRAME) -> None:
    """Writes a picture that shares its bottom edge with the cell's frame."""
    frames = [frames] if isinstance(frames, str) else frames
    save("tiles/" + name, [place(frame, y=(height - FRAME) / 2) for frame in frames], width, height, palette=256)


def joined(name: str, draw: Callable[[Exposed], str]) -> None:
    tile(name, [draw(Exposed(*(bool(number >> bit & 1) for bit in range(4)))) for number in range(16)])


def repeated(art: str, across: float = CELL, down: float = CELL) -> str:
    """Surrounds the art with copies, so that what leaves by one edge comes back by the other."""
    return "".join(place(art, x=i * across, y=j * down) for j in (-1, 0, 1) for i in (-1, 0, 1)
                   if (across or not i) and (down or not j))


def feathered(*art: str) -> str:
    """Fades the top and bottom bleed of translucent art, which would show as a stripe where stacked frames overlap."""
    overlap = (FRAME - CELL) / FRAME
    return masked(sheet(FRAME, FRAME, linear(f"0 #000, {overlap} #fff, {1 - overlap} #fff, 1 #000")), group(*art))


def layer(name: str, art: str, width: int, height: int) -> None:
    """Writes a parallax layer, drawn from its top left corner."""
    save("tiles/" + name, place(art, x=-width / 2, y=-height / 2), width, height, density=1, palette=256)
