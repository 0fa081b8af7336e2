"""Leo's jointed body, drawn about the point between his feet."""

from typing import NamedTuple

from drawing.canvas import Canvas
from drawing.gradients import linear
from drawing.materials import CYAN, GOLD, GUN, ICE, INK, WHITE
from drawing.shapes import Point, ahead, box, heading, mix, oval, taper
from pictures.ships.fittings import glow, neon

from .limbs import Foot, limb, sausage, streamer
from .paint import CREAM, FAR, FUR, MAW, PINK, PLASMA, RED, SUIT, flat, solid

TORSO = 25
LEG_BONE = 13
ARM_BONE = 12.5
STRIPE = "#b4540e"


class Aim(NamedTuple):
    tip: Point  # Where the game starts his shots.
    rise: float  # Degrees above level.

    def at(self, back: float, below: float) -> Point:
        return ahead(below, -self.rise, *ahead(back, 90 - self.rise, *self.tip))


class Trail(NamedTuple):
    """The headings at the root and the tip of a tail or scarf, and how hard it flutters."""

    start: float
    end: float
    ripple: float


class Pose(NamedTuple):
    hip: Point
    lean: float
    near: Foot
    far: Foot
    tail: Trail
    scarf: Trail
    ears: float = 0  # Degrees swept back.
    shouting: bool = False


def _ear(c: Canvas, x: float, y: float, angle: float, tone: float) -> None:
    with c.at(x, y, angle):
        solid(c, "-6.5,2 -5.5,-8~ 0,-15 6,-8~ 6.5,2", FUR, 0.5, tone)
        c.fill("-3,0 -2.6,-6~ 0.3,-10.4 3.6,-6~ 3.8,0", PINK)
        c.fill("-2.6,0 -1.4,-4 0,-2 1.4,-5 3,0", "#fff4e0")


def _eye(c: Canvas, x: float, width: float, knocked_out: bool) -> None:
    if knocked_out:
        c.line(f"{x - 2.4},-2.6 {x + 2.4},2.6|{x + 2.4},-2.6 {x - 2.4},2.6", INK, 1.6)
        return
    ball = oval(x, 0, width, 4.4)
    flat(c, ball, "#f8fff0", 1.5)
    with c.inside(ball):
        c.fill(oval(x + 0.9, 0.2, width * 0.82, 4.2), linear("0 #1c8c28, 1 #a8f448"))
        c.fill(oval(x + 1.3, 0, width * 0.42, 3.1), INK)
        c.fill(oval(x + 0.2, -1.5, 1.1), "#fff")


def head(c: Canvas, ears: float = 0, shouting: bool = False, knocked_out: bool = False) -> None:
    _ear(c, 7, -11, 16 - ears, -0.02)
    solid(c, oval(-2, -2, 15.5, 14), WHITE, inlay=(SUIT, "-14,-18 -11,-18 -13,-4 -20,-2 -20,-6 -15,-7"))
    _ear(c, -7, -11.5, -16 - ears, 0.12)
    face = "-7,-6 4,-13~ 14,-7 16.5,-3~ 16,2 19,4~ 17,11~ 8,14~ -2,13 -9,12.5 -7,10 -12,8 -8,5"
    solid(c, face, FUR, 0.5, 0.18)
    with c.inside(face):
        c.fill("3,14 2,6~ 9,4.6 12,1.5~ 20,3 20,14", "#fff2d8")
        c.fill("-9,1 -2.5,3.2 -9,4.2", STRIPE)
        c.fill("-10,6 -3,6.8 -9,9", STRIPE)
    _eye(c, 3.2, 3.9, knocked_out)
    _eye(c, 13, 2.7, knocked_out)
    if not knocked_out:
        c.line("-1.4,-4.6 7,-3.2|10.4,-3.2 15.6,-4.6", INK, 1.4)
    if shouting or knocked_out:
        flat(c, "5,7.4 10,9~ 14.4,8 12,13.6~ 6,13~", MAW, 1.1)
        c.fill("6.4,8 8.8,8.4 7.6,10.6", "#fff")
        flat(c, sausage("10,11 9,17", 3.4, 4) if knocked_out else oval(10.4, 11.4, 1.9, 1), PINK, 0.8)
    else:
        c.line("4.4,7 8,10.8~ 11.6,7.6 13.6,9.8~ 15.6,8|11.6,6 11.6,7.6", INK, 1)
        flat(c, "6.6,9.4 8.6,9.6 7.6,11.4", "#fff", 0.5)
    flat(c, "9.8,4.2 13.8,4.2 11.8,6.4", "#e8687c", 1)
    c.line("1,7.4 -6,6.6|1.4,9.4 -5,11.4|17,5.6 23,3.6|17,7.6 22.6,8", "#fff", 0.6, 0.9)
    c.line("-4,-9 -10,-5", INK, 3.2)
    solid(c, "-4.5,-12 6,-15.5~ 16,-12 17,-6.6 11,-6.2 8.6,-8.2 6,-6 -3,-6.4", PLASMA, 0.5, 0)
    c.line("1.6,-12 0,-8|13,-11.6 12.2,-8.4", "#fff", 1.5, 0.85)
    solid(c, sausage("-12,-2 -12,3", 7, 7), GUN, 0.7, 0.08)
    neon(c, "-12,-2 -12,3", CYAN, 1.4)


def blaster(c: Canvas) -> None:
    """Points right, with its tip on the origin."""
    solid(c, "-26,2 -20,2 -22,12 -28,11", GUN, 0.6, 0.2)
    solid(c, box(-9, 0, 13, 6), GUN, 0.8, 0.25)
    solid(c, sausage("-26,0.6 -16,0", 12, 11.5), PLASMA, inlay=(WHITE, "-38,-7 -26,-7 -28,7 -38,7"))
    glow(c, box(-19, 0, 9, 3.2, 1), CYAN)
    solid(c, box(-9.6, 0, 2.6, 9, 0.9), GOLD, 0.5)
    solid(c, "-6.4,-3.6 -1,-5.6 -1,5.6 -6.4,3.6", PLASMA, 0.6)
    glow(c, oval(-1.4, 0, 1.6, 4.4), CYAN)


def leg(c: Canvas, hip: Point, foot: Foot, tone: float = 0) -> None:
    solid(c, limb(hip, (foot.x, foot.y), LEG_BONE, 1, 11, 8), SUIT, tone=0.08 + tone)
    with c.at(foot.x, foot.y, foot.tilt):
        boot = "-4.6,-4 4,-4 4.4,-1.6 11,-2~ 11,5 -5.4,5"
        solid(c, boot, WHITE, 0.7, 0.06 + tone, inlay=(RED, "-7,3 13,3 13,6 -7,6"))


def paw(c: Canvas, spot: Point, tone: float = 0) -> None:
    solid(c, oval(*spot, 4.2, 3.9), CREAM, tone=0.08 + tone)


def arm(c: Canvas, shoulder: Point, wrist: Point, tone: float = 0) -> None:
    solid(c, limb(shoulder, wrist, ARM_BONE, -1, 8.4, 6.8), SUIT, tone=0.14 + tone)
    paw(c, wrist, tone)


def tail(c: Canvas, root: Point, trail: Trail, t: float) -> None:
    spine = streamer(root, 36, *trail, t)
    shape = sausage(spine, 5.4, 7.4)
    solid(c, shape, FUR, tone=0.14)
    with c.inside(shape):
        for i in (5, 8, 11):
            angle = heading(spine[i], spine[i + 1])
            c.line([ahead(5, angle + turn, *spine[i]) for turn in (90, -90)], STRIPE, 2.4)
        c.fill(oval(*spine[-1], 5.4), "#fff2d8")


def scarf_ends(c: Canvas, neck: Point, trail: Trail, t: float) -> None:
    for length, droop, tone in ((24, -20, -0.06), (34, 0, 0.1)):
        spine = streamer(neck, length, trail.start + droop, trail.end + droop, trail.ripple, t + droop / 90)
        root = taper(spine[:10], 3, 7.5)
        solid(c, root[:21] + taper(spine[9:], 7.5) + root[21:], RED, 0.5, tone)


def torso(c: Canvas, hip: Point, lean: float) -> None:
    with c.at(*hip, lean):
        chest = "-8,-24 0,-28~ 7,-24 12,-14~ 10,0 9,5~ -9,5~ -10,0 -11,-14~"
        solid(c, chest, SUIT, tone=0.1, inlay=(WHITE, "2,-28 6,-28 8,-4 4,-4"))
        solid(c, box(0, -3, 21, 3.6, 1), GUN, 0.4, 0.2)
        solid(c, box(6, -3, 4.6, 4.6, 1), GOLD, 0.5, 0.15)
        solid(c, sausage("-6,-25 0,-22~ 7,-24", 6, 6), RED)


def backpack(c: Canvas, hip: Point, lean: float) -> None:
    with c.at(*hip, lean):
        solid(c, sausage("-12,-18 -12,-9", 9, 9), WHITE, inlay=(ICE, "-18,-16 -6,-16 -6,-12 -18,-12"))


def figure(c: Canvas, pose: Pose, aim: Aim, t: float) -> None:
    """Upright or in the air. The blaster is pinned, and his arms take up the body's bounce."""
    # He leans back from a raised blaster, or it would hide his face.
    lean = pose.lean - aim.rise * 0.13
    x, y = pose.hip
    neck = ahead(TORSO, 180 + lean, x, y)
    shoulder_x, shoulder_y = mix(pose.hip, neck, 0.74)
    tail(c, (x - 6, y), pose.tail, t)
    scarf_ends(c, (neck[0] - 6 - aim.rise * 0.06, neck[1] + aim.rise * 0.05), pose.scarf, t)
    leg(c, (x + 2, y), pose.far, FAR)
    backpack(c, pose.hip, lean)
    overhead = aim.rise > 60
    arm(c, (shoulder_x + 7, shoulder_y - 2), aim.at(25, 8) if overhead else aim.at(13, 6), FAR / 2)
    leg(c, (x - 2, y), pose.near)
    torso(c, pose.hip, lean)
    aimed_blaster(c, aim)
    if overhead:
        paw(c, aim.at(25, 8))
    with c.at(neck[0] - 2 - min(aim.rise, 45) * 0.08, neck[1] - 1, -aim.rise * 0.36), c.at(0, -14, scale=1.08):
        head(c, pose.ears, pose.shouting)
    # Overhead he fires with one paw, as the near arm would cross his face.
    arm(c, (shoulder_x - 1, shoulder_y + 1), (x + 8, y - 11) if overhead else aim.at(25, 8))


def aimed_blaster(c: Canvas, aim: Aim) -> None:
    with c.at(*aim.tip, -aim.rise):
        blaster(c)
