"""Shaded shapes and fittings that several pictures share. Light comes from the upper left."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, group, hoop, line, mirrored, path, place, rect
from drawing.gradients import linear, radial
from drawing.materials import INK
from drawing.paths import arc_path
from drawing.shapes import polar

AMBER = "#ffc45a"
COPPER = "#a8683e"
SUDS = "#d6e6ff"


def lighter(colour: str, share: float) -> str:
    return blend(f"{colour} #f4fbff", share)


def darker(colour: str, share: float) -> str:
    return blend(f"{colour} {INK}", share)


def lit(colour: str) -> str:
    return linear(f"0 {lighter(colour, 0.14)}, 0.4 {colour}, 1 {darker(colour, 0.38)}", x2=0.25)


def rounded(colour: str, across: bool = True) -> str:
    """The shading of a cylinder."""
    return linear(f"0 {darker(colour, 0.45)}, 0.18 {colour}, 0.3 {lighter(colour, 0.3)}, 0.48 {colour}, "
                  f"0.85 {darker(colour, 0.65)}, 1 {darker(colour, 0.5)}", across)


def solid(d: str, colour: str) -> str:
    return line(d, INK, 1.2, lit(colour))


def slab(x: float, y: float, width: float, height: float, colour: str, corner: float = 1.5) -> str:
    shine = f"M{x + corner + 0.6},{y + 1.3}h{width - 2 * corner - 1.2}"
    return (rect(x, y, width, height, lit(colour), rx=corner, stroke=INK, stroke_width=1.2)
            + line(shine, lighter(colour, 0.5), 0.8, opacity=0.7))


def disc(x: float, y: float, rx: float, ry: float, colour: str) -> str:
    return ellipse(x, y, rx, ry, lit(colour), stroke=INK, stroke_width=1.2)


def rod(d: str, colour: str, width: float) -> str:
    """A bent bar or pipe. Ever thinner, lighter strokes make it round."""
    tones = ((1, darker(colour, 0.5)), (0.76, darker(colour, 0.22)), (0.5, colour), (0.16, lighter(colour, 0.2)))
    return line(d, INK, width + 1.8) + "".join(
        place(line(d, tone, width * share), x=(share - 1) * width * 0.2, y=(share - 1) * width * 0.2)
        for share, tone in tones)


def pipe(x: float, y: float, width: float, length: float, colour: str, *collars: float) -> str:
    """An upright pipe, centred on x."""
    return rect(x - width / 2, y, width, length, rounded(colour), stroke=INK, stroke_width=1) + "".join(
        rect(x - width * 0.66, collar, width * 1.32, width * 0.2 + 2.5, rounded(lighter(colour, 0.06)), rx=1,
             stroke=INK, stroke_width=1) for collar in collars)


def rivet(x: float, y: float, colour: str, radius: float = 1.2) -> str:
    return circle(x + 0.3, y + 0.5, radius * 1.25, INK, opacity=0.7) + circle(x, y, radius, colour)


def beam(x: float, y: float, spread: float, length: float, colour: str, strength: float) -> str:
    """Light falling from a lamp. Nested cones soften its sides."""
    fade = linear(f"0 {colour} {strength / 6}, 0.45 {colour} {strength / 15}, 1 {colour} 0")
    return "".join(path(f"M{x - spread * 0.16},{y}h{spread * 0.32}L{x + spread * i / 10},{y + length}"
                        f"h{-spread * i / 5}Z", fade) for i in range(3, 11))


def stripes(x: float, y: float, width: float, height: float, colour: str) -> str:
    bars = "".join(f"M{x + i},{y + height}l{height},{-height}h6l{-height},{height}Z"
                   for i in range(-24, int(width), 12))
    band = rect(x, y, width, height, "#12141a")
    return band + clipped(band, path(bars, colour))


def bubble(x: float, y: float, radius: float, colour: str = SUDS) -> str:
    skin = radial(f"0.5 {colour} 0.06, 0.88 {colour} 0.35, 1 {colour} 0.85")
    return place(circle(0, 0, radius, skin), line(arc_path(radius * 0.64, 195, 255), colour, radius * 0.16), x=x, y=y)


def foam(x: float, y: float, width: float, height: float, size: float, colour: str, seed: int) -> str:
    """A heap of suds, standing on (x, y)."""
    random = Random(seed)
    ball = radial(f"0 {lighter(colour, 0.1)}, 0.6 {colour}, 1 {blend(colour + ' #1c1c50', 0.45)}", cx=0.4, cy=0.3,
                  r=0.7)
    spots = [random.uniform(-1, 1) for _ in range(int(width * (height + size) / size ** 2 * 0.9))]
    lifts = sorted(((random.random() * (1 - u * u), u) for u in spots), reverse=True)
    return "".join(circle(x + u * width / 2, y - lift * height, size * random.uniform(0.45, 1.1), ball)
                   for lift, u in lifts)


def sock(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    """Hangs by its cuff."""
    shape = "M-5,0h10v17l7,5q4,5 -1,8q-3,1 -6,-1l-9,-6q-2,-2 -1,-6Z"
    trim = lighter(colour, 0.35)
    knit = line("M-6,2h12M-6,8h12M-6,13h12", trim, 2.2) + circle(13, 28, 5.5, trim) + circle(-6, 22, 4.5, trim)
    return place(solid(shape, colour), clipped(path(shape, INK), knit), line(shape, INK, 1.1),
                 x=x, y=y, turn=turn, scale=scale)


def paw(x: float, y: float, colour: str, turn: float = 0, scale: float = 1) -> str:
    toes = mirrored(ellipse(1.6, -3.4, 1.3, 1.8, colour), ellipse(4.2, -0.8, 1.2, 1.6, colour))
    return place(toes, path("M0,-1Q2,-1 3.4,2.4Q3.6,4.8 0,3.8Q-3.6,4.8 -3.4,2.4Q-2,-1 0,-1Z", colour),
                 x=x, y=y, turn=turn, scale=scale)


def fish(x: float, y: float, colour: str, scale: float = 1) -> str:
    return place(path("M-10,0Q-3,-8 5,-1L10,-5V5L5,1Q-3,8 -10,0ZM-6,-1a1,1 0 1 0 2,0a1,1 0 1 0 -2,0", colour,
                      fill_rule="evenodd"), x=x, y=y, scale=scale)


def porthole(radius: float, colour: str, *view: str) -> str:
    """A bolted ring and its glass, with something seen through it."""
    glass = radius * 0.78
    bolts = (rivet(*polar(radius * 0.9, turn), lighter(colour, 0.3), radius * 0.03) for turn in range(15, 360, 30))
    shade = radial(f"0.7 {INK} 0, 1 {INK} 0.7")
    gleam = line(arc_path(glass * 0.8, 200, 245) + arc_path(glass * 0.8, 255, 259), "#cfeaff", radius * 0.05,
                 opacity=0.25)
    return group(disc(0, 0, radius, radius, colour), line(arc_path(radius * 0.97, 170, 300), lighter(colour, 0.35), 1),
                 *bolts, hoop(glass + radius * 0.02, darker(colour, 0.55), radius * 0.06),
                 clipped(circle(0, 0, glass, INK), *view), circle(0, 0, glass, shade), gleam)


def starfield(x: float, y: float, width: float, height: float, count: int) -> str:
    random = Random(count)
    return "".join(circle(x + random.random() * width, y + random.random() * height, random.uniform(0.4, 1.2),
                          "#d8ecff", opacity=random.uniform(0.2, 0.9)) for _ in range(count))


def hanging_chain(x: float, top: int, bottom: int, colour: str) -> str:
    """Repeats every 32 pixels."""
    return "".join(rect(x - 6, y, 12, 22, "none", rx=6, stroke=colour, stroke_width=3.5)
                   + line(f"M{x},{y + 18}v18", darker(colour, 0.2), 4.5) for y in range(top, bottom, 32))
