"""Marks on the board and over units. They are white, so that the game can tint them; the dark edges stay dark."""

from drawing.cartoon import outlined
from drawing.elements import around, circle, line, path, place
from drawing.paths import arc_path
from drawing.png import save
from pictures.emblems import paw

from .motifs import rune_ring

WHITE = "#fff"


def reticle() -> str:
    return around(4, line(arc_path(29, 16, 74), WHITE, 2.8) + path("M0,-22 -4.6,-35.6 0,-33.6 4.6,-35.6Z", WHITE)
                  + line(arc_path(24, 35, 55), WHITE, 1.2)) + circle(0, 0, 1.6, WHITE)


def shield() -> str:
    shape = "M0,-10 Q4.4,-7 8.4,-7 Q9,5 0,10.2 Q-9,5 -8.4,-7 Q-4.4,-7 0,-10Z"
    return path(shape, WHITE) + path("M0,-7 Q3,-5 6.2,-4.8 Q6,3.4 0,7.4Z", "#a8a8a8")


def build() -> None:
    markers = (
        ("unitRing", 72, rune_ring(33, WHITE, 1.7)),
        ("targetMark", 76, reticle()),
        ("cellCursor", 64, around(4, line("M-28.6,-15 V-25 Q-28.6,-28.6 -25,-28.6 H-15", WHITE, 3))),
        ("coverIcon", 24, shield()),
        ("sleepIcon", 28, line("M-11,3 H-4.6 L-11,10.6 H-4.6 M0,-10.6 H10.6 L0,2 H10.6", WHITE, 2.7)),
        ("pointIcon", 20, place(paw(WHITE), y=0.4, scale=0.74)),
    )
    for name, size, art in markers:
        save("coven/" + name, outlined(art, width=0.8), size, size, palette=256)
