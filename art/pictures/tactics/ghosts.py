"""The rank and file of the haunting."""

from drawing.cartoon import INK, aura, outlined, shadow, solid, tube
from drawing.elements import circle, ellipse, flipped, group, line, mirrored, path, place, rect
from drawing.shapes import polar

from .ghost_parts import SHROUD, facing, fanged_grin, feeler, greeble_eye, haunting, hem
from .motifs import RUNES, flame_shape, plate, rune_ring, teacup, teapot
from .pose import Pose, save_strip


def wisp(pose: Pose) -> str:
    lean = pose.wave(0.12)
    tongues = place(solid(flame_shape(lean), "#38d8a0 #78f070 #c8ff78",
                          place(path(flame_shape(-lean), "#f0ffd0"), y=1.6, scale=0.66), width=0.55),
                    y=1, scale=2, turn=pose.pick(0, -26, 0))
    face = facing(pose, 4.6, *(greeble_eye(5 * side, 0.4, 4.5, "#58d078", pose.pick(0, 1, 0), 0.55, -22 * side)
                               for side in (-1, 1)), place(fanged_grin(3.8, 3.2), y=6.6))
    motes = (circle(side * 12 - pose.pick(0, 6, 0) + lean, -10 - 4 * age, 2 - 0.4 * age, "#b8ff98")
             for side, age in ((-1, pose.frame), (1, (pose.frame + 2) % 4)))
    return haunting(pose, "#68ff80", 13, tongues, face, lean=0) + group(*motes)


def spook(pose: Pose) -> str:
    skin = "#6cd878"
    flap = 2 * pose.wave(0.25)
    folds = line("M-9,3 -11,15 M1,6 V18 M10,3 12,15", "#58b8a8", 1.1, opacity=0.7)
    patch = place(rect(-4, -4, 8, 8, "#b498f0", stroke=INK, stroke_width=0.8, stroke_dasharray="1.6 1.2"),
                  x=pose.pick(10, -8, -4), y=pose.pick(7, 3, -4), turn=14, scale=pose.pick(0.8, 0.9, 1.2))
    sheet = solid("M-19,10 C-14,-4 -19,-28 0,-28 S14,-4 19,10" + hem(pose, 19, -19, 10, 4, 6) + "Z",
                  "#fafff4 #ccf8dc #78dcb8", folds, patch)
    arm = solid(f"M11,-9 Q19,-9 25,{flap - 13:.2f} Q27,-2 20,1 L19,-1 14,4", "#ecffec #a8ecc8")
    arms = pose.pick(mirrored(arm), place(arm, x=2, y=1), mirrored(arm))
    glance = pose.pick(0, 1, 0)
    face = facing(pose, 6.6, greeble_eye(0, -14, 6.4, skin, glance), greeble_eye(-10, -9.6, 3.2, skin, glance),
                  greeble_eye(10, -9.6, 3.2, skin, glance), place(fanged_grin(6, 5.6 + flap * 0.4), y=-4))
    return haunting(pose, "#88ffc8", 19, feeler(pose, (-6, -24), -13, -35, skin), feeler(pose, (6, -24), 13, -35, skin),
                    arms, sheet, face)


def glower(pose: Pose) -> str:
    skin = "#9468e8"
    curl = 3 * pose.wave(0.25) - pose.pick(0, 5, 0)
    ribs = line("M-5,-5 Q0,-2 5,-5 M-4,-1 Q0,2 4,-1 M-3,3 Q0,5.6 3,3", "#5c40b0", 1)
    body = solid(f"M-4,-18 Q-4,-12 -9,-9 C-5,0 -8,8 {curl - 9:.2f},16 L{curl - 3:.2f},12 {curl:.2f},21 "
                 f"{curl + 3:.2f},12 {curl + 8:.2f},15 C7,8 5,0 9,-9 Q4,-12 4,-18Z", SHROUD, ribs)
    hanging = tube(f"M8,-8 Q15,-4 14,{4 + pose.wave():.2f} m-2.6,4 l2.6,-4 0.4,5 m-0.4,-5 3,3.4", "#c4a8fc", 1.7, 0.9)
    pointing = tube("M1,-8 Q8,-1 17,-6 h6 m-6,0 3,2.6", "#c4a8fc", 1.7, 0.9)
    veins = line("M0,-16 V-25 L-5,-31 M0,-25 5,-30 6,-34 M-7,-19 -9,-26 M7,-19 9,-24", "#6c48c8", 1)
    head = solid("M0,-14 C-16,-14 -17,-32 -10,-37 L-12,-43 -5,-40 0,-45 5,-40 12,-43 10,-37 C17,-32 16,-14 0,-14Z",
                 "#e4d0ff #a884f0", pose.pick("", "", veins))
    eye = facing(pose, 6.4, greeble_eye(0, -27, 10.8, skin, pose.pick(0.4 * pose.wave(), 1.2, 0),
                                        0.5 + 0.08 * pose.wave(0.25), pose.pick(0, 16, 0)))
    return haunting(pose, "#b080ff", 12, pose.pick(mirrored(hanging), "", mirrored(hanging)), body,
                    pose.pick("", pointing, ""), place(head, eye, y=2), lean=4)


def _crockery(pose: Pose, near: bool) -> str:
    """Plates and cups alternate, so that a third of an orbit closes the loop."""
    pieces = (place(plate(), scale=0.42, squash=0.85), place(teacup(), scale=0.85))
    art = ""
    for i, piece in enumerate(pieces * 3):
        x, y = polar(28, 60 * i + 120 * pose.phase + 15)
        if (y > 0) == near:
            art += place(piece, x=x, y=y * 0.5 - 2 - x * 0.16, turn=x * 0.7)
    return outlined(art, width=0.5)


def poltergeist(pose: Pose) -> str:
    skin = "#b088f4"
    wobble = pose.wave(0.25)
    belly = facing(pose, 9, ellipse(0, 8, 14, 9, "#f0e4ff", opacity=0.6), line("M-1.4,9 q1.4,2 2.8,0", "#6c50c8", 1))
    spots = (circle(x, y, radius, "#9468e0") for x, y, radius in ((-13, -6, 2.4), (-17, 2, 1.6), (-8, -17, 1.6)))
    rolls = pose.pick("", "", line("M-10,-12 Q0,-8 10,-12 M-14,-3 Q0,3 14,-3 M0,7 V14", "#6c50c8", 1.1))
    body = solid(f"M-17,12 C{-28 - wobble:.2f},4 -23,-8 -16,-13 C-15,-31 15,-31 16,-13 C23,-8 {28 + wobble:.2f},4 17,12"
                 + hem(pose, 17, -17, 12, 5, 3.4) + "Z", "#f0ccff #c08cf4 #8458d8", belly, rolls, *spots)
    arms = (tube(f"M{side * 16},-8 Q{side * 24},-10 {side * 23},{side * wobble * 3 - 18:.2f}", "#d4a8fc", 5)
            for side in (-1, 1))
    face = facing(pose, 7, *(greeble_eye(6 * side, -17, 4.2, skin, pose.pick(0, 1, 0), 0.45, -16 * side)
                             for side in (-1, 1)), place(fanged_grin(11, 9 + wobble), y=-10.6))
    hat = place(flipped(teapot()), x=1, y=-31.6 - pose.wave(0.25), turn=8 * pose.wave(), scale=1.1)
    ghost = haunting(pose, "#c888ff", 22, *arms, body, face, hat)
    return _crockery(pose, near=False) + ghost + _crockery(pose, near=True)


def anchor(pose: Pose) -> str:
    pulse = pose.wave()
    ring = place(aura(0, 0, 38, "#40f0a0", 0.6), rune_ring(32, "#9cffc8", 1.5), y=16, squash=0.52)
    flutes = line("M-5,8 V18 M0,8 V18 M5,8 V18", "#5c5484", 1)
    plinth = (solid("M-13,15 H13 V21 H-13Z", "#a8a0cc #6c6494")
              + solid("M-9,6 H9 V16 Q0,18 -9,16Z", "#7c74a4 #b0a8d4", flutes)
              + solid("M-10,0 H10 L13,5 V8.6 H-13 V5Z", "#e0dcf4 #a8a0cc", line("M-13,5 H13", "#6c6494", 0.9),
                      ellipse(0, 2.6, 7, 1.7, "#48e8a0")))
    stripes = line("M-2,-40 C-10,-28 -9,-12 -3,-2 M5,-40 C0,-28 0,-14 3,-2", "#b8f078", 1.5, opacity=0.65)
    warts = (circle(x, y, 0.9, "#e0ffb0") for x, y in ((-5, -12), (4, -9), (0, -5), (5, -35), (-3, -33), (-7, -19)))
    cucumber = (tube("M4,-38 Q5,-43 9,-41.6", "#a0b850", 1.5)
                + solid("M4,-39 C12,-38 10,-31 8,-24 C6,-16 11,-8 7,-3 C2,2 -6,-2 -9,-14 S-6,-40 4,-39Z",
                        "#68d858 #28984c", stripes, *warts)
                + group(*(greeble_eye(4 * side - 0.6, -25, 3.8, "#208040", 0.6 * pose.wave(0.25), 0.45, -22 * side)
                          for side in (-1, 1))) + place(fanged_grin(4.6, 4.4), x=-1, y=-18.6))
    rising = (place(line(RUNES[i], "#d8b8ff", 1.2, opacity=1 - age * 0.22), x=x, y=2 - 8 * age)
              for i, (x, age) in enumerate(((-20, pose.frame), (20, (pose.frame + 2) % 4))))
    return (group(ring, opacity=0.85 + 0.15 * pulse) + shadow(19) + aura(0, -19, 28, "#58ff98", 0.6 + 0.15 * pulse)
            + outlined(plinth) + place(outlined(cucumber), y=1.3 * pulse - 1, turn=2 * pose.wave(0.25))
            + group(*rising))


def build() -> None:
    for name, draw in (("Wisp", wisp), ("Spook", spook), ("Glower", glower), ("Poltergeist", poltergeist)):
        save_strip("ghost" + name, draw)
    save_strip("ghostAnchor", anchor, turns=False)
