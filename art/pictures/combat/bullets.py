"""Enemy bullets and the player's shots. Whatever turns points down."""

from dataclasses import dataclass

from drawing.elements import circle, ellipse, glow, hoop, line, mirrored, path, place, sheet
from drawing.filters import blurred
from drawing.gradients import falloff, linear, radial
from drawing.paths import arc_path, star
from drawing.png import save

RIM = "#14020f"


@dataclass(frozen=True)
class Hue:
    pale: str
    body: str
    deep: str

    def fill(self) -> str:
        return radial(f"0.3 {self.pale}, 0.68 {self.body}, 1 {self.deep}")


PINK = Hue("#ffb3dc", "#ff2d95", "#e00a72")
VIOLET = Hue("#e9c2ff", "#c04dff", "#9a22f5")
ORANGE = Hue("#ffd9a0", "#ff7d14", "#f55400")


def rimmed(shape: str, hue: Hue, rim: float = 1.6) -> str:
    return line(shape, RIM, rim * 2) + path(shape, hue.fill())


def cored(shape: str, hue: Hue, core: float, rim: float = 1.6) -> str:
    """The shape in its dark rim, with a smaller white copy for a core."""
    heat = place(path(shape, hue.pale), scale=core * 1.2) + place(path(shape, "#fff"), scale=core)
    return rimmed(shape, hue, rim) + heat


def ball(radius: float, hue: Hue, rim: float) -> str:
    inner = radius - rim
    heat = radial(f"0.46 #fff, 0.56 {hue.pale}, 0.72 {hue.body}, 1 {hue.deep}")
    return circle(0, 0, radius, RIM) + circle(0, 0, inner, heat)


def big_orb() -> str:
    swirl = "".join(line(arc_path(14.6, turn, turn + 62), "#fff", 1.3, opacity=0.85) for turn in (195, 315, 75))
    return ball(19.7, PINK, 2.3) + swirl


def ring() -> str:
    return (circle(0, 0, 8, VIOLET.deep, opacity=0.35) + hoop(9.4, RIM, 8.6) + hoop(9.4, VIOLET.body, 5.6)
            + hoop(9.4, VIOLET.pale, 3) + hoop(9.4, "#fff", 1.8))


def seeker() -> str:
    body = "M0,14 Q5,9 4.6,2 L4.6,-1 8.2,-6 8.2,-11.5 3.4,-8 -3.4,-8 -8.2,-11.5 -8.2,-6 -4.6,-1 -4.6,2 Q-5,9 0,14Z"
    return (cored("M0,-14.4 3,-8 0,-5 -3,-8Z", PINK, 0.7, 1.2) + rimmed(body, ORANGE, 1.5)
            + path("M0,11 Q2.8,7 2.2,2 L1.6,-6 -1.6,-6 -2.2,2 Q-2.8,7 0,11Z", "#fff")
            + line("M-4.6,3.5 Q0,5 4.6,3.5", RIM, 1))


def comet() -> str:
    trail = "M0,-27 Q7,-2 7.2,14 A7.2,7.2 0 0 1 -7.2,14 Q-7,-2 0,-27Z"
    return (line(trail, linear(f"0 {RIM} 0, 0.5 {RIM}"), 3.2)
            + path(trail, linear(f"0 {VIOLET.deep} 0.1, 0.45 {VIOLET.deep} 0.95, 0.8 {VIOLET.body}"))
            + path("M0,-15 Q4.4,4 4.4,14 H-4.4 Q-4.4,4 0,-15Z", linear(f"0 {VIOLET.pale} 0, 0.7 {VIOLET.pale}, 1 #fff"))
            + circle(0, 14, 5.8, radial(f"0.72 #fff, 1 {VIOLET.pale} 0")))


def crescent() -> str:
    return (rimmed("M-14.2,-7.2 C-13,12 13,12 14.2,-7.2 Q0,3.6 -14.2,-7.2Z", Hue(PINK.pale, PINK.body, PINK.body))
            + path("M-10.6,-2.4 C-6,7.2 6,7.2 10.6,-2.4 Q0,3.6 -10.6,-2.4Z", "#fff"))


def seed() -> str:
    seams = "".join(place(line("M0,-7 V-9.4", RIM, 1.3), turn=22.5 + 45 * i) for i in range(8))
    return rimmed(star(8, 13.3, 9.8), ORANGE, 1.5) + seams + ball(7.4, Hue("#fff", ORANGE.pale, ORANGE.body), 1.1)


def beam(half: list[tuple[float, str]]) -> str:
    """A length of beam, from its colours between the left edge and the middle."""
    stops = half + [(1 - offset, colour) for offset, colour in reversed(half)]
    return sheet(32, 16, linear(",".join(f"{offset} {colour}" for offset, colour in stops), across=True))


def laser() -> str:
    return beam([(0, f"{RIM} 0"), (0.04, f"{RIM} 0.9"), (0.1, RIM), (0.13, PINK.deep), (0.26, PINK.body),
                 (0.34, PINK.pale), (0.4, "#fff")])


def curved_laser() -> str:
    """The beam is the middle half, and the rest is its glow. The edges are soft, since a ribbon's tips are thin."""
    return beam([(0.01, f"{PINK.body} 0"), (0.1, f"{PINK.body} 0.14"), (0.19, f"{PINK.deep} 0.45"),
                 (0.245, "#50042a 0.85"), (0.3, PINK.deep), (0.36, PINK.body), (0.41, PINK.pale), (0.45, "#fff")])


def laser_flare() -> str:
    return (glow(0, 0, 32, PINK.body, power=1.2) + blurred(0.5, place(path(star(8, 27, 6), PINK.pale), turn=22))
            + path(star(4, 31, 5), "#fff") + circle(0, 0, 17, radial("0.45 #fff, 1 #ffb3dc 0")))


def bolt(width: int, height: int, colour: str, core: str) -> str:
    """A rimless lance that fades towards its tail, so it never reads as a threat."""
    def lance(x: float, y: float) -> str:
        return f"M0,{y} Q{x},{y * 0.7} {x},{y * 0.35} L{x * 0.3},{-y} H{-x * 0.3} L{-x},{y * 0.35} " \
            f"Q{-x},{y * 0.7} 0,{y}Z"
    x, y = width / 2, height / 2
    return (blurred(0.4, path(lance(x - 0.7, y - 0.6), linear(f"0 {colour} 0, 0.6 {colour} 0.6, 1 {colour} 0.85")))
            + path(lance(x * 0.42, y - 2), linear(f"0.1 {core} 0, 0.7 {core} 0.8, 1 #fff 0.95")))


def heavy_shot() -> str:
    barbs = mirrored(path("M2,17 7.4,6 7,-14 5,3Z", linear("0 #35c8ff 0, 1 #c8f6ff 0.9")))
    return ellipse(0, 6, 8, 16, falloff("#2a9cff", 0.8)) + bolt(12, 44, "#35c8ff", "#e6fcff") + barbs


def build() -> None:
    for name, width, height, art in [
        ("orb", 20, 20, ball(9.8, PINK, 1.7)),
        ("pellet", 12, 12, ball(5.9, ORANGE, 1.2)),
        ("bigOrb", 40, 40, big_orb()),
        ("needle", 10, 30, cored("M0,13.5 Q3.6,3 3.5,-6 L0,-13.4 -3.5,-6 Q-3.6,3 0,13.5Z", PINK, 0.56, 1.3)),
        ("diamond", 16, 28, cored("M0,12.3 6.3,0 0,-12.3 -6.3,0Z", ORANGE, 0.5)),
        ("rice", 12, 20, cored("M0,8.4 C5.9,5.5 5.9,-5.5 0,-8.4 C-5.9,-5.5 -5.9,5.5 0,8.4Z", VIOLET, 0.55, 1.4)),
        ("star", 24, 24, cored(star(5, 10.4, 5.4), VIOLET, 0.54, 1.5)),
        ("ring", 28, 28, ring()),
        ("seeker", 20, 32, seeker()),
        ("comet", 18, 56, comet()),
        ("crescent", 32, 18, crescent()),
        ("seed", 30, 30, seed()),
        ("laser", 32, 16, laser()),
        ("curvedLaser", 32, 16, curved_laser()),
        ("laserFlare", 64, 64, laser_flare()),
        ("shot", 10, 38, bolt(10, 38, "#2fb8ff", "#d8f8ff")),
        ("shotHeavy", 16, 44, heavy_shot()),
    ]:
        save("bullets/" + name, art, width, height)
