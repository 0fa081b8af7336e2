"""A figure's facing and its place in the loop, and the strip that holds every pose."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from drawing.cycles import wave
from drawing.elements import flipped
from drawing.png import save

LOOP_FRAMES = 4

T = TypeVar("T")


class View(Enum):
    FRONT = auto()
    SIDE = auto()  # Faces right.
    BACK = auto()


class Pose(NamedTuple):
    view: View
    frame: int

    @property
    def phase(self) -> float:
        return self.frame / LOOP_FRAMES

    def wave(self, lag: float = 0) -> float:
        """Swings from -1 to 1 once a loop. The lag is a share of the loop."""
        return wave(self.phase, -lag)

    def pick(self, front: T, side: T, back: T) -> T:
        return {View.FRONT: front, View.SIDE: side, View.BACK: back}[self.view]


def save_strip(name: str, draw: Callable[[Pose], str], size: int = 96, turns: bool = True) -> None:
    """Writes the loops in the order that the game reads them: down, right, up, left."""
    down, right, up = ([draw(Pose(view, frame)) for frame in range(LOOP_FRAMES)] for view in View)
    frames = [*down, *right, *up, *map(flipped, right)] if turns else down * 4
    save("coven/" + name, frames, size, size, palette=256)
