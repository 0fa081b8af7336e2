"""Leo's cycles. Each way of moving combines with each way of aiming."""

from collections.abc import Callable

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.materials import LEMON
from drawing.shapes import ahead
from drawing.sprite import Sprite, save_sprites

from . import leo
from .leo import Aim, Pose, Trail
from .limbs import Foot, key
from .paint import FAR, flat

FEET = 42
LEVEL, DIAGONAL, UP, PRONE = Aim((46, -52), 0), Aim((36, -88), 45), Aim((8, -106), 90), Aim((58, -13), 0)

# One foot's contact, down, push, trail, pass and reach. The other is half a cycle behind.
STRIDE = (
    Foot(17, -8, -22), Foot(1, -6), Foot(-15, -12, 42), Foot(-22, -20, 95), Foot(-9, -17, 70), Foot(13, -19, 8),
)
BOUNCE = (-30, -27.5, -33)


def standing(t: float) -> Pose:
    return Pose((-1, -30.5 + 2 * pulse(t)), 3, Foot(-12, -6), Foot(10, -6), Trail(45, 160, 16), Trail(115, 80, 18))


def running(t: float) -> Pose:
    beat = round(t * len(STRIDE)) % len(BOUNCE)
    return Pose(
        (-2, BOUNCE[beat]), 11 + 2 * (beat == 1), key(STRIDE, t), key(STRIDE, t + 0.5), Trail(85, 135, 28),
        Trail(100, 95, 30), ears=(8, 20, 13)[beat],
    )


def jumping(t: float) -> Pose:
    if t < 0.5:
        return Pose((-1, -31), 6, Foot(-10, -9, 60), Foot(12, -21, 20), Trail(70, 25, 12), Trail(70, 35, 16), 26, True)
    return Pose((-1, -30), 2, Foot(-10, -15, 30), Foot(13, -10, -12), Trail(80, 150, 14), Trail(105, 150, 18), -6)


def lying(c: Canvas, t: float) -> None:
    hip = (-27, -11)
    leo.tail(c, (-30, -16), Trail(120, 135, 26), t)
    leo.leg(c, (-28, -13), Foot(-49, -16 - 4 * t, 125), FAR)
    leo.leg(c, (-28, -9), Foot(-53, -11, 80))
    leo.torso(c, hip, 90)
    leo.scarf_ends(c, (-1, -19), Trail(100, 85, 12), t)
    leo.arm(c, (16, -6), PRONE.at(13, 6), FAR / 2)
    leo.aimed_blaster(c, PRONE)
    leo.arm(c, (6, -5), PRONE.at(25, 8))
    with c.at(8, -15 + t):
        leo.head(c, 24 + 12 * t)


def knocked_out(c: Canvas, _: float) -> None:
    leo.tail(c, (14, -6), Trail(-80, -130, 30), 0.2)
    leo.leg(c, (10, -13), Foot(17, -37, -115), FAR)
    leo.arm(c, (-9, -15), (-5, -36), FAR / 2)
    leo.torso(c, (11, -11), -90)
    leo.leg(c, (11, -9), Foot(32, -23, -70))
    with c.at(-28, -17, -48, 1.08):
        leo.head(c, 22, knocked_out=True)
    leo.arm(c, (-9, -11), (15, -5))
    with c.at(-28, -54, -8):
        c.line([(x, y * 0.3) for x, y in (ahead(21, angle) for angle in range(0, 361, 10))], LEMON.hot, 1, 0.7)
        for x, y, r in ((-19, 2, 5), (5, 6, 6), (17, -4, 4)):
            flat(c, [ahead(r / (1 + i % 2), i * 36 + x * 2, x, y) for i in range(10)], LEMON.main)


def _sprite(name: str, draw: Callable[[Canvas, float], None], frames: int) -> Sprite:
    def on_feet(c: Canvas, t: float) -> None:
        with c.at(0, FEET):
            draw(c, t)

    return Sprite(name, on_feet, frames, (144, 144))


def _upright(move: Callable[[float], Pose], aim: Aim) -> Callable[[Canvas, float], None]:
    return lambda c, t: leo.figure(c, move(t), aim, t)


def build() -> None:
    save_sprites("crew", [
        _sprite("leoStand", _upright(standing, LEVEL), 4),
        _sprite("leoRun", _upright(running, LEVEL), 6),
        _sprite("leoRunUp", _upright(running, DIAGONAL), 6),
        _sprite("leoUp", _upright(standing, UP), 4),
        _sprite("leoFlat", lying, 2),
        _sprite("leoJump", _upright(jumping, LEVEL), 2),
        _sprite("leoJumpDiagonal", _upright(jumping, DIAGONAL), 2),
        _sprite("leoJumpUp", _upright(jumping, UP), 2),
        _sprite("leoDown", knocked_out, 1),
    ], palette=256)
