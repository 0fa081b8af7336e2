"""The boss of the house: a vast Greeble in Gary's dressing gown and nightcap, with Gary's mug."""

from drawing.cartoon import INK, inked, solid, tube
from drawing.elements import circle, ellipse, flipped, group, line, place
from drawing.paths import oval_path

from .ghost_parts import SLIME, facing, fanged_grin, feeler, greeble_eye, haunting, hem
from .motifs import plate
from .pose import Pose, save_strip

SKIN, GOWN, SLEEVE, TRIM = "#58cc78", "#ff9848 #d85028 #902838", "#e06830", "#ffe8b8"


def _head(pose: Pose) -> str:
    jowls = solid("M0,-40 C16,-40 18,-30 21,-22 C29,-6 14,0 0,0 S-29,-6 -21,-22 C-18,-30 -16,-40 0,-40Z", SLIME)
    glance = pose.pick(0, 1, 0)
    stubble = (circle(x, y, 0.7, "#187058") for x, y in ((-18, -11), (-15, -6), (-19, -7), (18, -11), (15, -6), (19, -7)))
    face = facing(pose, 9, *(greeble_eye(8 * side, -24, 6.4, SKIN, glance, 0.2, -18 * side) for side in (-1, 1)),
                  line("M-14,-17.6 Q-8,-14.6 -3,-17.6 M14,-17.6 Q8,-14.6 3,-17.6", "#187058", 1),
                  place(fanged_grin(13, 9 + pose.wave(0.25)), y=-13), *stubble)
    droop = 1.5 * pose.wave(0.3)
    cap = (solid(f"M-17,-35 C-14,-56 14,-60 28,{droop - 40:.2f} Q19,-47 17,-35Z", "#88b8ff #4868d0",
                 line("M-12,-46 14,-39 M-5,-53 19,-45 M8,-56 16,-47", "#fff", 3))
           + tube("M-17,-34 Q0,-39 17,-34", "#fff", 4.4) + inked(oval_path(29, droop - 37, 4.4, 4.4), "#fff", 1))
    return feeler(pose, (-15, -30), -28, -43, SKIN, 4.6) + jowls + face + cap


def _gown(pose: Pose) -> str:
    checks = line("M-24,-6 V44 M-8,-10 V44 M8,-10 V44 M24,-6 V44 M-40,6 H40 M-40,30 H40", "#701828", 2.4, opacity=0.45)
    front = facing(pose, 12, inked("M-15,-4 0,19 15,-4Z", "#f4fff8", 1), ellipse(3, 7, 2.6, 2, "#b88848"),
                   tube("M-17,-4 0,20 17,-4", TRIM, 4))
    belt = tube("M-36,18 Q0,27 36,18", TRIM, 3) + facing(pose, 12, tube("M0,23 -5,33 M0,23 6,32", TRIM, 2.4))
    return solid("M-32,32 C-42,14 -34,-12 0,-12 S42,14 32,32" + hem(pose, 32, -32, 32, 6, 6) + "Z", GOWN, checks, front,
                 belt)


def _arms(pose: Pose) -> str:
    lift = 2 * pose.wave(0.25)
    steam = line(f"M-2,-11 q{lift:.2f},-3 0,-6 M3,-11 q{-lift:.2f},-4 0,-8", "#fff", 1.2)
    mug = (tube("M6,-4 C13,-5 13,5 6,4", "#fff", 2) + solid("M-7,-8 H7 V6 Q0,10 -7,6Z", "#fff #c8d8f0")
           + line("M2.4,-3 C-5,-6 -5,6 2.4,3.4 V0.6 H0", INK, 1.3) + steam)
    stack = (place(plate(), x=-44 + 0.4 * lift * i, y=-6 - 4 * i, scale=0.6, squash=0.4) for i in range(4))
    hands = (inked(oval_path(42 * side, 0, 5.4, 4.6), SKIN, 1) for side in (-1, 1))
    return (tube("M-26,2 Q-38,16 -42,3 M26,2 Q38,16 42,3", SLEEVE, 10) + group(*hands, *stack)
            + place(mug, x=44, y=lift - 9))


def lodger_figure(pose: Pose) -> str:
    arms = pose.pick(_arms(pose), group(_arms(pose), transform="scale(0.85 1)"), flipped(_arms(pose)))
    return arms + _gown(pose) + place(_head(pose), x=pose.pick(0, 4, 0), y=2)


def lodger(pose: Pose) -> str:
    return place(haunting(pose, "#ffb060", 32, place(lodger_figure(pose), y=-12), lean=3), y=4, scale=0.96)


def build() -> None:
    save_strip("ghostLodger", lodger, 128)
