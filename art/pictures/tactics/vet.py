"""The boss: a Greeble vet, who wears the cone that he means to put on you."""

from drawing.cartoon import INK, inked, solid, tube
from drawing.elements import circle, flipped, group, line, path, place, rect
from drawing.gradients import radial
from drawing.paths import oval_path

from .ghost_parts import SLIME, facing, fanged_grin, feeler, greeble_eye, haunting, hem
from .motifs import twinkle
from .pose import Pose, View, save_strip

SKIN, LATEX, COAT = "#58cc78", "#b890ff", "#f4fff8"
CONE, CONE_INSIDE = "#dcd4ff #9c8ce0", "#9c8ce0 #4c3c94"


def _head(pose: Pose) -> str:
    strap = line("M-20,-34 Q0,-40 20,-34", "#40305c", 3.4)
    warts = (circle(x, y, radius, "#289878") for x, y, radius in ((-14, -16, 1.6), (14, -14, 1.2), (-10, -11, 1)))
    skull = solid("M0,-43 C14,-43 15,-32 17,-24 C23,-10 12,-6 0,-6 S-23,-10 -17,-24 C-15,-32 -14,-43 0,-43Z", SLIME,
                  strap, *warts)
    mirror = (line(oval_path(0, 0, 6.6, 6.6), INK, 1.1, radial("0 #7890b8, 0.55 #d8ecff, 0.8 #fff, 1 #90a4c8"))
              + circle(0, 0, 1.4, INK) + twinkle(-3.4, -3.4, 3.6 + 2 * pose.wave()))
    glance = pose.pick(0, 1, 0)
    face = facing(pose, 8, greeble_eye(0, -26, 7, SKIN, glance, 0.42), line("M-9,-34 0,-29.6 9,-34", INK, 2),
                  *(greeble_eye(11.4 * side, -23, 3.4, SKIN, glance, 0.45, -22 * side) for side in (-1, 1)),
                  place(fanged_grin(11, 7.6 + 0.6 * pose.wave(0.25)), y=-17), place(mirror, x=3, y=-41))
    feelers = (feeler(pose, (9 * side, -36), 19 * side, -47, SKIN, 4) for side in (-1, 1))
    return group(*feelers) + skull + face


def _coned_head(pose: Pose) -> str:
    if pose.view is View.FRONT:
        ribs = line("M0,-8 -30,-30 M0,-8 30,-30 M0,-8 -29,-14 M0,-8 29,-14 M0,-8 -16,-44 M0,-8 16,-44", "#7868c0", 0.8)
        bowl = solid(oval_path(0, -24, 30, 20), CONE_INSIDE, ribs, line(oval_path(0, -24, 28.6, 18.6), "#f0ecff", 2.6))
        return solid("M-28,-17 -11,1 Q0,5 11,1 L28,-17Z", CONE) + bowl + _head(pose)
    if pose.view is View.SIDE:
        wall = solid("M-14,-46 Q-13,-9 31,-5 L4,3 Q-9,2 -15,-8Z", CONE, line("M-14,-46 Q-13,-9 31,-5", "#fff", 4),
                     line("M-11,-4 -5,-21 M-3,1 8,-11", "#7868c0", 0.8))
        bowl = place(solid(oval_path(0, 0, 31, 18), CONE_INSIDE, line(oval_path(0, 0, 29.6, 16.6), "#f0ecff", 2.6)),
                     x=9, y=-26, turn=42)
        return bowl + place(_head(pose), x=5, y=-3, scale=0.94) + wall
    studs = (circle(2, y, 1, "#4c3c94") for y in (-19, -13, -7))
    wall = solid("M-30,-30 Q0,-17 30,-30 L11,0 Q0,4 -11,0Z", CONE, line("M-30,-30 Q0,-17 30,-30", "#fff", 4),
                 line("M-1,-23 V2 M-17,-24 -7,1 M17,-24 7,1", "#7868c0", 0.8), *studs)
    return solid(oval_path(0, -30, 30, 10), CONE_INSIDE) + _head(pose) + wall


def _glove(x: float, y: float, turn: float) -> str:
    fingers = "M-2.6,-2 -4,-8 M0,-2 V-9.6 M2.6,-2 4,-8 M-3,1 -7,-1.6"
    palm = oval_path(0, 0, 4.2, 4)
    return place(line(palm, INK, 2), tube(fingers, LATEX, 2.5), path(palm, LATEX),
                 inked("M-4.4,3.6 H4.4 V6.4 H-4.4Z", "#e0d0ff", 1), x=x, y=y, turn=turn)


def _syringe_arm(pose: Pose) -> str:
    syringe = (tube("M0,-15 V-25", "#fff", 0.7, 0.7) + tube("M0,2 V10 M-3,10 H3", "#d8ecff", 1.3)
               + solid("M-3.4,3 V-13 L0,-16 3.4,-13 V3Z", "#fff #d8ecff", rect(-4, -10, 8, 14, "#88f848"),
                       line("M0,-10 H3 M0,-7 H3 M0,-4 H3", INK, 0.6)))
    fist = inked(oval_path(0, 2, 5, 4.2), LATEX, 1) + line("M0,0.6 H4.4 M0,3.2 H4.4", INK, 0.7)
    return tube("M12,4 Q22,14 30,5", COAT, 7) + place(syringe, fist, x=32, y=1.4 * pose.wave(0.25), turn=10)


def _torso(pose: Pose) -> str:
    stethoscope = (tube("M-7,2 C-10,14 -1,15 -6,18", "#584880", 1.1, 0.5)
                   + inked(oval_path(-7, 18, 2.6, 2.6), "#d8ecff", 0.9))
    cross = "m-1.4,-4 h2.8 v2.6 h2.6 v2.8 h-2.6 v2.6 h-2.8 v-2.6 h-2.6 v-2.8 h2.6Z"
    front = facing(pose, 8, inked("M-8,0 0,13 8,0Z", "#38b8a0", 0.9), line("M0,13 V30", "#58a898", 1), stethoscope,
                   path("M11,14 " + cross, "#28b868"))
    back = pose.pick("", "", path("M0,12 " + cross, "#28b868") + line("M0,19 V30", "#58a898", 1))
    return solid("M-22,20 C-20,8 -20,-2 0,-3 C20,-2 20,8 22,20" + hem(pose, 22, -22, 20, 5, 6) + "Z",
                 f"{COAT} #d4f8e4 #80dcc0", front, back)


def vet_figure(pose: Pose) -> str:
    flex = 10 * pose.wave()
    raised = tube("M-12,4 Q-24,14 -30,5", COAT, 7) + _glove(-32, -1, flex - 18)
    reaching = tube("M-6,7 Q-2,17 8,15", COAT, 7) + _glove(16, 14, flex + 75)
    armed, body, head = _syringe_arm(pose), _torso(pose), _coned_head(pose)
    layers = pose.pick((body, head, raised, armed), (place(armed, x=4, y=6), body, reaching, head),
                       (flipped(raised, armed), body, head))
    return group(*layers)


def vet(pose: Pose) -> str:
    return haunting(pose, "#70ffb0", 28, place(vet_figure(pose), y=-6), lean=3)


def build() -> None:
    save_strip("ghostVet", vet, 128)
