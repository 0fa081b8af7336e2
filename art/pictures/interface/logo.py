"""The title logo: the game's own letters in chrome, raked by a claw."""

from drawing.elements import ellipse, group, line, path, place
from drawing.filters import bevelled, bloomed, blurred
from drawing.gradients import falloff, linear
from drawing.paths import polygon
from drawing.png import save
from drawing.shapes import Point
from font.glyphs import GLYPHS
from font.pen import moved, outline, span
from pictures.combat.effects import glint, slash

INK = "#040818"
WEIGHT = 3.6
STEEL = "0 #ffffff, 0.3 #cfe6fa, 0.5 #7fa8d6, 0.52 #2b4c8c, 0.75 #5fb4ec, 1 #dcf8ff"
GOLD = "0 #fffdf0, 0.3 #ffe9a0, 0.5 #ffc23c, 0.52 #b85a10, 0.75 #f59c24, 1 #fff0a8"
# The gap before each letter, in font units.
GAPS = [0, 88, -25, 92, 100, 100, 90, -50]


def letters() -> list[str]:
    """One slanted path for each letter, with the word centred."""
    word = []
    end = 0.0
    for letter, gap in zip("STARCLAW", GAPS):
        contours = outline(GLYPHS[letter])
        word.append(moved(contours, end + gap - span(contours)[0]))
        end = span(word[-1])[1]

    def placed(x: float, y: float) -> Point:
        return (x - end / 2) * 630 / end + (y - 350) * 0.032 - 8, (350 - y) * 0.138 - 6
    return ["".join(polygon(placed(x, y) for x, y in contour) for contour in letter) for letter in word]


def cuts(width: float, colour: str) -> str:
    return group(*(place(path(slash(length, width), colour), x=x, y=y, turn=8)
                   for x, y, length in ((-58, -6, 226), (2, -2, 256), (60, 4, 226))))


def build() -> None:
    shapes = letters()
    word = "".join(shapes)

    def solid(d: str, paint: str, grow: float) -> str:
        return line(d, paint, WEIGHT + grow, paint, stroke_linejoin="miter", stroke_miterlimit=2.5)

    def metal(stops: str) -> str:
        return linear(stops, gradientUnits="userSpaceOnUse", y1=-57, y2=45)
    claw = (blurred(8, cuts(34, "#1470ff")) + bloomed(2, cuts(24, "#3cc8ff")) + cuts(13, "#fff"))
    depth = (place(solid(word, "#16306a" if step < 7 else "#0b1840", 3), x=step * 0.3, y=step)
             for step in range(11, 0, -1))
    shadow = (place(solid(word, INK, 8), x=step * 0.3, y=step) for step in range(12))
    faces = solid("".join(shapes[:4]), metal(STEEL), 0) + solid("".join(shapes[4:]), metal(GOLD), 0)
    rule = (path("M42,70 H312 L290,75 H38Z", linear("0 #8fe6ff, 1 #1470ff 0.1", across=True))
            + path("M-134,70 H-340 L-322,75 H-138Z", linear("0 #1470ff 0.1, 1 #8fe6ff", across=True)))
    art = (
        ellipse(0, 0, 358, 126, falloff("#1450c8", 1.2), opacity=0.75) + claw
        + blurred(6, place(solid(word, "#2090ff", 12), y=4)) + group(*shadow, *depth) + solid(word, "#e8f6ff", 2.2)
        + bevelled(1.1, faces) + rule
        + place(glint(36), x=-296, y=-55) + place(glint(26), x=314, y=-55)
    )
    save("ui/logo", art, 720, 260)
