"""Ember, Frost and Spark."""

from functools import partial

from drawing.cartoon import INK, aura, inked, solid, tube
from drawing.elements import circle, ellipse, group, line, mirrored, path, place, rect
from drawing.gradients import fading
from drawing.paths import oval_path
from drawing.shapes import polar
from pictures.portraits.cats import GOLD

from .mage_parts import HEAD_LINE, Mage, ears, eyes, figure, on_face, puffs, short_whiskers, skull, snout
from .motifs import LIGHTNING, crystal, fire, flame_shape, snowflake, twinkle
from .pose import Pose, View, save_strip

GINGER, COCOA, CREAM = "#f09a38", "#5c3a2c", "#ffeccc"
SNOW, ICE = "#fff #e2eeff", "#9ce0ff #3c90e0"
SOOT, VIOLET = "#403e5c", "#a870ff #5c30c0"


def ember_head(pose: Pose) -> str:
    patches = (path("M2,-32 Q-4,-8 3,6 Q16,20 44,14 V-32Z", GINGER)
               + path("M-42,8 Q-28,4 -22,14 T-26,30 H-42Z M-22,-16 Q-12,-8 -8,-18Z", GINGER)
               + path("M42,-8 Q28,-6 29,4 T42,10Z", COCOA))
    muzzle = path("M0,0 C5,9 19,10 19,21 Q14,33 0,33 T-19,21 C-19,10 -5,9 0,0Z", CREAM)
    face = on_face(pose, eyes("0 #fff6a0, 0.6 #ffc428, 1 #c86a10", 3, "M-10,-2 10,-8", COCOA),
                   inked("M-6,19 Q0,31 7,19 L0,17Z", "#c83c48", 1.4), snout("#e8707c"), short_whiskers("#fff"))
    tip = 2 * pose.wave(0.3)
    band = line("M-28,-29 Q0,-19 28,-29", GOLD, 9)
    crown = solid(f"M-22,-25 C-16,-44 -12,-64 -22,-56 Q-30,-50 {tip - 36:.2f},-55 C-28,-74 6,-76 14,-52 Q17,-38 22,-25 "
                  "Q0,-15 -22,-25Z", "#ff6a48 #d02a28", band, line("M-14,-50 Q-8,-54 -2,-51", "#981c20", 1.8),
                  width=HEAD_LINE)
    brim = solid(pose.pick("M-45,-15 C-36,-38 36,-38 45,-15 Q38,-9 26,-13 Q0,-8 -26,-13 Q-38,-9 -45,-15Z",
                           "M-44,-8 C-38,-36 30,-38 46,-21 Q30,-8 -4,-10 Q-30,-2 -44,-8Z",
                           "M-45,-15 C-36,-38 36,-38 45,-15 C36,8 -36,8 -45,-15Z"), "#f04c38 #b82028", width=HEAD_LINE)
    badge = on_face(pose, place(inked(flame_shape(0.3), "#fff0a0", 1.2), y=-26, scale=1.1))
    return (skull(pose, f"{COCOA} #74483a", pose.pick(patches, place(patches, x=10), patches), on_face(pose, muzzle))
            + face + brim + place(ears(pose, "#845440", GINGER, 14, 0.92), y=-11) + crown + badge
            + inked(oval_path(tip - 36, -53, 4.4, 4.4), GOLD, 1.8))


def ember_trimmings(pose: Pose) -> str:
    flames = (place(path(flame_shape(0.5), "#ffa030"), x=x, y=18 - abs(x) / 7, scale=0.4) for x in (-13, -5, 5, 13))
    buckle = place(rect(-2.8, 7.4, 5.6, 5, "#5a2c1c", stroke=GOLD, stroke_width=1.5, rx=1), x=pose.pick(0, 11, 0))
    return group(*flames) + line("M-20,6.6 Q0,13 20,6.6", "#5a2c1c", 3.2) + pose.pick(buckle, buckle, "")


def ember_tail(_: Pose) -> str:
    curl = "M0,0 C-9,2 -14,-3 -12,-12"
    return tube(curl, GINGER, 5.6) + line(curl, COCOA, 5.6, stroke_dasharray="4 4.4", stroke_linecap="butt")


def ember_staff(_: Pose) -> str:
    return (tube("M0,20 Q-1.4,8 0.4,0 T0,-15", "#b87840", 2.6)
            + inked("M-5.6,-19 Q-5,-12.6 0,-12.6 T5.6,-19Z", fading(f"{GOLD} #b87818"), 1))


def ember_magic(pose: Pose) -> str:
    return (aura(0, -24, 17, "#ff8a20", 0.6 + 0.15 * pose.wave()) + place(fire(pose.wave(0.12)), y=-23.4, scale=0.95)
            + circle(4 * pose.wave(0.4), -36 - 2.4 * pose.frame, 1.3 - 0.2 * pose.frame, "#ffdc4a"))


def frost_head(pose: Pose) -> str:
    peak = 2 * pose.wave(0.3)
    round_hood = f"M{peak:.2f},-52 C14,-38 42,-36 42,0 C42,24 24,33 0,33 S-42,24 -42,0 C-42,-36 -14,-38 {peak:.2f},-52Z"
    side_hood = (f"M6,-40 C30,-38 40,-20 38,2 S22,33 0,33 C-24,33 -36,20 -37,2 Q-46,-4 -52,{peak - 22:.2f} "
                 "C-34,-18 -28,-42 6,-40Z")
    back = line("M0,-50 V-20", "#3c84d0", 1.6) + place(snowflake("#fff", 1.3), y=2, scale=2)
    hood = (place(ears(pose, "#fff", "#fff", -3), y=-9)
            + solid(pose.pick(round_hood, side_hood, round_hood), ICE,
                    pose.pick("", place(snowflake("#fff", 1.4), x=-26, y=2, scale=0.9), back), width=HEAD_LINE))
    if pose.view is View.BACK:
        return hood
    rim = ((x * 1.08, y * 0.86 + 3, 7.4) for x, y in (polar(29, 22.5 * i) for i in range(16)))
    fluff = ("M0,-20 C16,-20 27,-13 28,0 L35,5 30,8 36,15 28,16 30,24 20,24 17,33 9,29 0,38 -9,29 -17,33 -20,24 -30,24 "
             "-28,16 -36,15 -30,8 -35,5 -28,0 C-27,-13 -16,-20 0,-20Z")
    face = (puffs("#e8f8ff #a8d0f4", *rim, edge=HEAD_LINE) + solid(fluff, "#fff #fff", width=1.7)
            + line("M-8,-19 Q-6,-12 -1,-11 L0,-16 Q3,-12 7,-12 L7,-19", "#a8c0e4", 1.5)
            + mirrored(ellipse(21, 15, 5, 2.8, "#ffb4c4"), line("M24,-3 29,-7", INK, 1.8))
            + eyes("0 #d8fcff, 0.55 #48b8f8, 1 #1c4ca8", 3.8) + snout("#f58a9c")
            + place(crystal(), y=-29, scale=1.05))
    return hood + on_face(pose, face)


def frost_trimmings(pose: Pose) -> str:
    gown = path("M-1,0 -5.6,22 H5.6 L1,0Z", "#f0faff") + twinkle(0, 12, 2.8, "#3c90e0")
    cape = line("M-14,7 -8,11 -4,8 0,13 4,8 8,11 14,7", "#fff", 1.3)
    return pose.pick(gown, place(gown, x=9), cape)


def frost_tail(_: Pose) -> str:
    return solid("M1,2 Q-6,6 -12,2 L-16,2 -15,-1 Q-21,-4 -19,-9 L-22,-12 -18,-13 Q-19,-19 -13,-23 Q-13,-19 -9,-16 "
                 "L-6,-17 Q-5,-12 -7,-8 Q-5,-4 1,-3Z", SNOW, line("M-7,0 Q-15,-4 -14,-13", "#b8cff0", 0.9))


def frost_staff(_: Pose) -> str:
    return (tube("M0,20 V-13 M-5.6,-20 Q-6,-13 0,-13 T5.6,-20", "#dcecff", 2)
            + inked(oval_path(0, -11, 2, 2), "#48b8f4", 0.9))


def frost_magic(pose: Pose) -> str:
    x, y = polar(9, 90 * pose.frame + 30)
    return (aura(0, -27, 17, "#58d0ff", 0.65) + place(crystal(), y=-27 + pose.wave(0.3))
            + twinkle(x * 0.8, y - 28, 3.2))


def spark_head(pose: Pose) -> str:
    sheen = line("M-33,0 Q-30,22 -8,28 M33,0 Q30,22 8,28", "#9088d0", 4, opacity=0.65)
    face = on_face(pose, eyes("0 #fffcc0, 0.6 #ffe838, 1 #e0b010", 2.2, "M-10,-4 10,-6", SOOT),
                   path("M3,19.4 7.6,18.6 6,25Z", "#fff"), snout("#c890c8", "#c4bce8"), short_whiskers("#e4dcff"))
    tip = pose.pick(8, -12, 8) + 3 * pose.wave(0.3)
    stars = twinkle(-5, -55, 5, GOLD) + twinkle(5, -66, 3.6, GOLD) + twinkle(8, -45, 3.4, GOLD)
    crown = solid(f"M-19,-25 Q-12,-56 {tip:.2f},-79 Q10,-54 19,-25 Q0,-16 -19,-25Z", VIOLET, stars,
                  line("M-22,-29 Q0,-21 22,-29", GOLD, 8), width=HEAD_LINE)
    depth = pose.pick(10, 10, 14)
    piping = line(oval_path(0, -1, 34, depth - 1), GOLD, 3)
    brim = place(solid(oval_path(0, 0, 35, depth), VIOLET, piping, width=HEAD_LINE),
                 y=pose.pick(-22, -22, -19), turn=pose.pick(0, -6, 0))
    badge = on_face(pose, place(inked(LIGHTNING, "#fffac0", 1.3), y=-30, scale=1.15))
    return (place(ears(pose, "#4c4a6c", "#4c4a6c", 17, 1.08), y=3)
            + group(skull(pose, f"{SOOT} #58567c", sheen), face, transform="scale(0.92 1)") + brim + crown + badge)


def spark_trimmings(pose: Pose) -> str:
    stole = mirrored(path("M0,0 H2.4 L4,22 H0Z", "#7840e0")) + twinkle(0, 11, 2.6)
    return pose.pick(stole, place(stole, x=7), place(path(LIGHTNING, "#7840e0"), y=9, scale=0.6))


def spark_tail(_: Pose) -> str:
    kinks = "M0,0 -10,-1 -7,-7 -15,-9 -12,-15"
    return tube(kinks + " -17,-20", "#5c5884", 2.8) + line("M-14.6,-17.6 -17,-20", "#fff", 2.8)


def spark_staff(_: Pose) -> str:
    coils = (inked(oval_path(0, y, radius, 1.5), GOLD, 0.9) for y, radius in ((-12, 3), (-16, 4.2), (-20, 5.4)))
    return tube("M0,20 V-34", "#e8a068", 1.7) + group(*coils) + inked(oval_path(0, -27, 3.4, 3.4), "#fffac0", 1)


def spark_magic(pose: Pose) -> str:
    forks = ("M-2,-3 -3,-7 -7,-6 -8,-11 M4,1 7,-1 10,3", "M3,-2 7,-3 6,-7 10,-9 M-3,2 -7,1 -6,5 -10,5")[pose.frame % 2]
    return (aura(0, -27, 16, "#ffe848", 0.55 + 0.2 * (pose.frame % 2)) + circle(0, -27, 2.4, "#fff")
            + place(line(forks, "#ffd820", 2), line(forks, "#fff", 0.8), y=-27, turn=35 * (pose.frame // 2)))


EMBER = Mage(ember_head, ember_trimmings, ember_tail, ember_staff, ember_magic,
             robe="#f4503c #c02428", cuff=GOLD, paws=CREAM, girth=16.5, belly=1.22, head_scale=0.47)
FROST = Mage(frost_head, frost_trimmings, frost_tail, frost_staff, frost_magic,
             robe="#70c4f8 #3478d0", cuff="#fff", paws="#fff", girth=14, belly=0.8, head_scale=0.46)
SPARK = Mage(spark_head, spark_trimmings, spark_tail, spark_staff, spark_magic,
             robe="#ffe070 #f0ac28", cuff="#8850f0", paws="#7874a4", girth=10.5, belly=0.62, head_scale=0.44,
             rim="#ffe8a0")


def build() -> None:
    for name, mage in (("mageEmber", EMBER), ("mageFrost", FROST), ("mageSpark", SPARK)):
        save_strip(name, partial(figure, mage))
