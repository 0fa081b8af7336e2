"""Puts a cat mage together from any side. Heads are drawn at the size of a portrait's, and shrunk onto the body."""

import math
from collections.abc import Callable
from typing import NamedTuple

from drawing.cartoon import INK, inked, outlined, shadow, solid
from drawing.elements import flipped, group, line, mirrored, place
from drawing.paths import oval_path
from pictures.portraits.cats import HEAD, ear, eye, nose

from .pose import Pose, View

TURNED_HEAD = ("M0,-30 C18,-30 32,-22 34,-4 Q35,4 40,9 C42,24 20,31 2,31 C-10,31 -22,27 -31,19 L-29,12 -37,12 -32,4 "
               "-37,3 -32,-5 C-30,-22 -18,-30 0,-30Z")
HEAD_LINE = 2.1


class Mage(NamedTuple):
    head: Callable[[Pose], str]
    trimmings: Callable[[Pose], str]  # What is sewn on the robe.
    tail: Callable[[Pose], str]  # Curls to the left from (0, 0).
    staff: Callable[[Pose], str]  # Stands on (0, 20).
    magic: Callable[[Pose], str]  # The light on the staff, which takes no outline.
    robe: str
    cuff: str
    paws: str
    girth: float
    belly: float
    head_scale: float
    rim: str = ""  # Lifts dark fur off a dark floor.


def skull(pose: Pose, fur: str, *markings: str) -> str:
    return solid(pose.pick(HEAD, TURNED_HEAD, HEAD), fur, *markings, width=HEAD_LINE)


def on_face(pose: Pose, *features: str) -> str:
    return pose.pick(group(*features), group(*features, transform="translate(16 0) scale(0.74 1)"), "")


def eyes(iris: str, pupil: float, lid: str = "", fur: str = "none") -> str:
    """Bigger than a pilot's, as they must read at a fifth of the size."""
    return group(*(place(eye(side, iris, pupil, lid, fur), x=-3.4 * side, y=2, scale=1.2) for side in (-1, 1)))


def snout(colour: str, lips: str = INK) -> str:
    return place(line("M0,12 V15 M-8,15 Q-4,20 0,15 Q4,20 8,15", lips, 1.6), nose(colour), y=2)


def ears(pose: Pose, left: str, right: str, splay: float, scale: float = 1) -> str:
    def one(fur: str) -> str:
        back = inked("M10,-27 Q20,-43 34,-49 Q39,-32 32,-12Z", fur, HEAD_LINE)
        return place(back, pose.pick(ear(fur), ear(fur), ""), turn=splay + 2 * pose.wave(0.3), scale=scale)

    return pose.pick(one(right) + flipped(one(left)),
                     place(one(right), x=-5) + place(flipped(one(left)), x=5),
                     one(left) + flipped(one(right)))


def _robe(mage: Mage, pose: Pose) -> str:
    hem = mage.girth * pose.pick(1, 0.88, 1)
    swing, waist = pose.wave(0.2), hem * mage.belly
    trail = pose.pick(0, 3, 0)
    shape = (f"M{-hem * 0.55},-3 C{-waist},1 {-waist},10 {swing - hem - trail:.2f},17 "
             f"Q{swing:.2f},23 {swing + hem:.2f},17 C{waist},10 {waist},1 {hem * 0.55},-3Z")
    border = line(f"M{-hem - 4},15.6 Q0,22.4 {hem + 4},15.6", mage.cuff, 3.6)
    return solid(shape, mage.robe, mage.trimmings(pose), border)


def _feet(mage: Mage, pose: Pose) -> str:
    def foot(side: int) -> str:
        step = side * pose.wave()
        x, y = (2 + 4.6 * step + side * 1.6, 20.6) if pose.view is View.SIDE else (side * mage.girth * 0.4, 20.2 + step)
        return inked(oval_path(x, y, 3.8, 2.6), mage.paws, 1)

    return foot(-1) + foot(1)


def _arm(mage: Mage, shoulder: float, x: float, y: float) -> str:
    """A bell sleeve, open at the shoulder so that it melts into the robe."""
    wrist = x - math.copysign(2.4, x)
    opening = f"{wrist:.2f},{y - 3.4:.2f} V{y + 6:.2f}"
    sleeve = solid(f"M{shoulder},3 L{opening} Q{(wrist + shoulder) / 2:.2f},{y + 4:.2f} {shoulder},8.6", mage.robe,
                   line("M" + opening, mage.cuff, 4.6), width=1)
    return sleeve + inked(oval_path(x, y, 3, 3), mage.paws, 1)


def figure(mage: Mage, pose: Pose) -> str:
    bob = -1.2 * pose.wave(0.25)
    reach = pose.pick(15.6, 18, 15.6) + mage.girth * 0.4

    def held(art: str) -> str:
        return place(art, x=reach, y=-0.6 - pose.wave(), turn=pose.pick(4, 8, 4) + 1.5 * pose.wave(0.25))

    staff = held(mage.staff(pose))
    staff_arm = _arm(mage, mage.girth * pose.pick(0.6, 0.3, 0.6), reach - 1, 7 - pose.wave())
    free_arm = _arm(mage, -mage.girth * 0.62, -mage.girth - 3.4, 8 + pose.wave())
    tail_x = pose.pick(-0.7, -0.7, -0.1) * mage.girth
    tail = place(mage.tail(pose), x=tail_x, y=14.6, turn=8 * pose.wave(0.1) - pose.pick(6, 4, 14))
    body = _feet(mage, pose) + place(_robe(mage, pose), y=bob * 0.4)
    head = place(mage.head(pose), x=pose.pick(0, 1, 0), y=bob - 10.6, turn=1.6 * pose.wave(), scale=mage.head_scale)
    layers = pose.pick((tail, body, free_arm, head, staff, staff_arm), (tail, body, staff, staff_arm, head),
                       (staff, staff_arm, free_arm, body, head, tail))
    cat = outlined(*layers)
    backlight = group(outlined(cat, width=0.8, colour=mage.rim), opacity=0.6) if mage.rim else ""
    art = shadow(mage.girth + 10) + backlight + cat + held(mage.magic(pose))
    # From behind, the same paw holds the staff.
    return flipped(art) if pose.view is View.BACK else art


def puffs(colour: str, *balls: tuple[float, float, float], edge: float = 1) -> str:
    """Fluff: balls (x, y, radius) under one outline."""
    shape = " ".join(oval_path(x, y, radius, radius) for x, y, radius in balls)
    return line(shape, INK, 2 * edge) + solid(shape, colour, width=0)


def short_whiskers(colour: str) -> str:
    return mirrored(line("M20,16 Q30,13 39,14 M20,19 Q29,20 37,24", colour, 1, opacity=0.85))
