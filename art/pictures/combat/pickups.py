"""Pickups: chamfered badges whose pictogram says what they give."""

from drawing.colour import blend
from drawing.elements import circle, ellipse, group, line, mirrored, path, place
from drawing.filters import bevelled, blurred
from drawing.gradients import linear, radial
from drawing.paths import hexagon, polygon
from drawing.png import save
from drawing.shapes import polar
from pictures.emblems import CAT_HEAD, claw_marks

GREEN = "#52f08a"
CYAN = "#4fd8ff"
GOLD = "#ffd84a"
INK = "#04121a"
WHITE = "#fff"

SQUARE = "M-12,-18 H12 L18,-12 V12 L12,18 H-12 L-18,12 V-12Z"
HEXAGON = hexagon(19.2)
ARROW = "M0,-10.5 5.4,-2 H1.9 V6.5 H-1.9 V-2 H-5.4Z"


def badge(frame: str, colour: str, pictogram: str) -> str:
    metal = linear(f"0 #fff, 0.3 {colour}, 1 {blend(colour + ' ' + INK, 0.2)}")
    glass = radial(f"0 {blend(colour + ' ' + INK, 0.4)}, 1 {blend(colour + ' ' + INK, 0.88)}", cy=0.85, r=0.8)
    return (blurred(0.8, line(frame, colour, 2.8, opacity=0.9)) + line(frame, INK, 2)
            + bevelled(0.5, path(frame, metal)) + place(line(frame, INK, 1.2, glass), scale=0.84)
            + place(blurred(0.8, pictogram), y=0.3, scale=0.98) + pictogram)


def shell(x: float, y: float, scale: float) -> str:
    shape = "M0,-9 Q2.8,-6 2.8,-2 V5 H-2.8 V-2 Q-2.8,-6 0,-9Z M-2.8,6.4 H2.8 V8.6 H-2.8Z"
    return place(path(shape, WHITE), x=x, y=y, scale=scale)


def gem() -> str:
    corners = [polar(6, 60 * i - 90) for i in range(7)]
    tones = ["#8dffd4", "#2fd39a", "#159a70", "#25bd8a", "#6ff5c2", "#d4ffee"]
    facets = (path(polygon([(0, 0), a, b]), tone) for a, b, tone in zip(corners, corners[1:], tones))
    return path(hexagon(6.9), "#0a4a3a", opacity=0.8) + group(*facets) + path(hexagon(3.2), "#48e6ae")


def build() -> None:
    shield = "M0,-11.5 Q5,-8 9.5,-8 Q10.5,6 0,12 Q-10.5,6 -9.5,-8 Q-5,-8 0,-11.5Z"
    drone = path("M0,-8 2.6,-2 7,2 7,6.5 2,4.4 0,6.5 -2,4.4 -7,6.5 -7,2 -2.6,-2Z", WHITE)
    fish = path("M-12,0 Q-4,-10.5 5.6,-1.8 L12,-6.4 Q9.6,0 12,6.4 L5.6,1.8 Q-4,10.5 -12,0Z", WHITE)
    face = mirrored(ellipse(4.6, 1, 1.7, 2.5, INK)) + path("M-1.6,4.4 H1.6 L0,6.4Z", INK)
    # Upgrades are square, green for weapons and cyan for the ship's systems. Supplies are six-sided.
    for name, frame, colour, pictogram in [
        ("podGuns", SQUARE, GREEN, shell(0, -1, scale=1.15) + mirrored(shell(7.8, 2, scale=0.85))),
        ("podSidearms", SQUARE, GREEN,
         mirrored(place(path(ARROW, WHITE), x=6, y=-1.5, turn=36)) + path("M0,5 4.4,12 H-4.4Z", GREEN)),
        ("podRate", SQUARE, GREEN, path("M4.5,-12.5 -8,2.4 H-1.4 L-4.5,12.5 8,-3 H1.4Z", WHITE)),
        ("podShield", SQUARE, CYAN, path(shield, WHITE) + path("M0,-7.6 Q3,-5.6 6.6,-5.2 Q6.6,4 0,8.6Z", "#1587b8")),
        ("podDrone", SQUARE, CYAN, place(drone, y=-4.5) + mirrored(place(drone, x=7.4, y=7.6, scale=0.62))),
        ("podSpeed", SQUARE, CYAN,
         "".join(path(f"M0,{y} l9.5,8 v5.4 l-9.5,-7.6 -9.5,7.6 v-5.4Z", WHITE) for y in (-12, -2.4))),
        ("podPoints", HEXAGON, GOLD, fish + circle(-7, -1, 1.2, INK) + line("M-3.6,-3.4 Q-1.6,0 -3.6,3.4", INK, 1)),
        ("podBomb", HEXAGON, CYAN, claw_marks(WHITE)),
        ("podLife", HEXAGON, GREEN, place(path(CAT_HEAD, WHITE), face, y=0.6, scale=0.92)),
    ]:
        save("pickups/" + name, badge(frame, colour, pictogram), 44, 44)
    save("pickups/gem", gem(), 14, 14)
