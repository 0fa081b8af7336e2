"""Grey patterns for the face of a plate. Each returns a paint."""

from functools import cache
from random import Random

from .elements import path, rect
from .svg import define


@cache
def machinery() -> str:
    """A tile of ducts and boxes, for the hull that shows between plates."""
    dice = Random(3)
    blocks = ""
    for _ in range(70):
        w, h = dice.choice(((2, 14), (12, 2), (5, 5), (8, 4), (3, 8), (2, 2)))
        blocks += rect(dice.randrange(0, 41 - w), dice.randrange(0, 41 - h), w, h,
                       dice.choice(("#555", "#777", "#999", "#bbb")), rx=0.7, stroke="#111", stroke_width=0.6)
    return define("pattern", blocks, width=40, height=40, patternUnits="userSpaceOnUse")


@cache
def plating() -> str:
    """A tile of staggered panels and hatches, so that broad armour has a scale."""
    dice = Random(7)
    panels = ""
    for column in range(4):
        cuts = [0, *(y + dice.randrange(-6, 7) for y in (18, 37, 55)), 72]
        for top, bottom in zip(cuts, cuts[1:]):
            x = column * 13
            panels += path(f"M{x},{top}h13V{bottom}H{x + 3}l-3,-3Z", dice.choice(("#000", "#fff")),
                           fill_opacity=round(dice.random() / 6, 2), stroke="#000", stroke_opacity=0.4,
                           stroke_width=0.5)
            if dice.random() < 0.4:
                panels += path(f"M{x + 3},{top + 3}h5m-5,2h5", "#000", stroke="#000", stroke_width=0.7, opacity=0.7)
    return define("pattern", panels, width=52, height=72, patternUnits="userSpaceOnUse")
