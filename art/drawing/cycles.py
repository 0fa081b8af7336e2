"""Looping animation. A time `t` runs from 0 up to 1 over a strip's frames."""

import math
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def wave(t: float, offset: float = 0) -> float:
    return math.sin(math.tau * (t + offset))


def pulse(t: float, offset: float = 0) -> float:
    return 0.5 + 0.5 * wave(t, offset)


def loop(draw: Callable[[float], T], frames: int) -> list[T]:
    return [draw(i / frames) for i in range(frames)]
