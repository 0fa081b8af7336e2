"""Small things that turn up on figures, bolts and markers alike. Each is drawn about (0, 0)."""

from drawing.cartoon import INK, inked, solid
from drawing.elements import around, circle, group, hoop, line, path, place, rect
from drawing.gradients import fading
from drawing.paths import arc_path, oval_path, star

CHINA, GLAZE = "#fff #e4ecff", "#3a68d0"
LIGHTNING = "M3,-10 -6,1.6 -1,1.6 -3,10 6,-2 1,-2Z"
RUNES = (
    "M-3.4,2 Q1,-4.6 4,0 Q1,4.6 -3.4,-2Z",  # A fish.
    "M1.6,-3 A3.1,3.1 0 1 0 1.6,3 Q-2,0 1.6,-3Z",  # The moon.
    "M0,-3 2,0 0,3 -2,0Z",
    "M-3,-3 -1,-1 H1 L3,-3 V1 Q0,5 -3,1Z",  # A cat.
    "M-2,-2.6 -3,2.6 M0.5,-2.6 -0.5,2.6 M3,-2.6 2,2.6",  # A scratch.
    "M-3,3 C4,3 4,-3 0,-3 C-3,-3 -3,1 0,0",  # A tail.
)


def flame_shape(lean: float) -> str:
    """A ball of radius 6 with three tongues. The lean runs from -1 to 1."""
    return (f"M0,6 C-7,6 -8,-1 {-5.6 - lean:.2f},{-7 + lean * 1.6:.2f} Q-4.4,-4 -3,-4 "
            f"Q-3.6,-9 {lean * 3.4:.2f},-14 Q{1 + lean:.2f},-8 3.4,-4.4 "
            f"Q5,-5 {5.8 - lean:.2f},{-8 - lean * 1.6:.2f} C8,-1 7,6 0,6Z")


def fire(lean: float) -> str:
    return (line(flame_shape(lean), "#6a1408", 0.9, fading("#ff4a1c #ff9a24"))
            + place(path(flame_shape(-lean), "#ffdc4a"), y=1.4, scale=0.62) + circle(0, 2.6, 2.2, "#fffbe0"))


def crystal() -> str:
    shape = "M0,-10 5,-3 4,4 0,9 -4,4 -5,-3Z"
    return (path(shape, "#48b8f4") + path("M0,-10 -5,-3 -4,4 0,9 -1,-2Z", "#b8f4ff")
            + path("M0,-10 -1,-2 -5,-3Z", "#fff") + path("M0,9 -1,-2 5,-3 4,4Z", "#2c84dc") + inked(shape, "none", 0.9))


def snowflake(colour: str, width: float) -> str:
    return around(6, line("M0,0 V-9 M-2.6,-7.4 0,-5 2.6,-7.4", colour, width))


def twinkle(x: float, y: float, size: float, colour: str = "#fff") -> str:
    return place(path(star(4, size, size * 0.3), colour), x=x, y=y)


def rune_ring(radius: float, colour: str, width: float, turn: float = 0) -> str:
    runes = (place(place(line(rune, colour, width * 0.85), y=4.9 - radius, scale=0.85), turn=turn + 30 * i)
             for i, rune in enumerate(RUNES * 2))
    dots = (place(circle(0, 4.9 - radius, width * 0.6, colour), turn=turn + 15 + 30 * i) for i in range(12))
    return hoop(radius, colour, width) + hoop(radius - 9.6, colour, width * 0.6) + group(*runes, *dots)


def plate() -> str:
    """Radius 16. The chip and the fish show it spinning."""
    rim = arc_path(16, -35, 300) + " L7.6,-9.6 10.6,-10Z"
    pattern = hoop(13.2, GLAZE, 2.4, stroke_dasharray="5.4 2.9") + hoop(9.6, "#a8b8dc", 1)
    fish = path("M-6.6,0 Q-2,-5.6 3,-1 L6.4,-3.4 V3.4 L3,1 Q-2,5.6 -6.6,0Z", GLAZE) + circle(-3.6, -0.5, 0.8, "#fff")
    return solid(rim, CHINA, pattern, fish, width=1.6)


def teacup() -> str:
    return (line("M4,-2 C10,-4 9,3 3,3", INK, 3.2) + line("M4,-2 C10,-4 9,3 3,3", "#fff", 1.4)
            + solid("M-5.6,-3.6 Q-5.6,5 0,5 T5.6,-3.6Z", CHINA, rect(-6, 0, 12, 1.8, GLAZE), width=0.9)
            + line(oval_path(0, -3.6, 5.6, 1.8), INK, 0.9, "#b0703a"))


def teapot() -> str:
    return (line("M5,-2 C11,-5 11,4 5,3", INK, 3.2) + line("M5,-2 C11,-5 11,4 5,3", "#fff", 1.4)
            + inked("M-5,4 Q-9,3 -10.6,-4 L-8,-4 Q-7,-1 -5,-1Z", "#fff", 0.9)
            + inked(oval_path(0, -6.4, 1.6, 1.6), GLAZE, 0.8)
            + solid(oval_path(0, 0, 6.6, 5.6), CHINA, rect(-7, -6, 14, 2.8, GLAZE),
                    twinkle(0, 1, 3, GLAZE), width=0.9))
