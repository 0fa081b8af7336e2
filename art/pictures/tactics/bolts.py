"""Missiles. The game spins them, so each has arms, points or a lopsided pattern."""

from drawing.cartoon import INK, aura, inked, outlined, solid
from drawing.elements import around, circle, flipped, line, place, rect
from drawing.gradients import fading, radial
from drawing.paths import arc_path, oval_path, star
from drawing.png import save

from .ghost_parts import SLIME, greeble_eye
from .motifs import CHINA, LIGHTNING, crystal, plate

# Its tip trails, as the spin is clockwise.
COMET = "M0,-7 C-4,-12 -2,-16 -9,-17.6 C4,-20 13,-9 7,2Z"


def swish(colour: str) -> str:
    return around(2, line(arc_path(19.6, -70, 0), colour, 1.4, opacity=0.7))


def fireball() -> str:
    arms = around(3, line(COMET, "#ff5420", 0.6, fading("#ff4a1c #ffa828")))
    core = around(3, place(line(COMET, "#ffdc4a", 1, "#ffdc4a"), scale=0.62))
    return (aura(0, 0, 22, "#ff8a20") + outlined(arms, circle(0, 0, 8, "#ffa828")) + core
            + circle(0, 0, 6.4, radial("0.5 #fff, 1 #ffdc4a")))


def ice_star() -> str:
    shards = around(3, place(place(crystal(), y=-8, scale=0.7), turn=60)) + around(3, place(crystal(), y=-9))
    return aura(0, 0, 22, "#58d0ff") + outlined(shards, inked(star(6, 5.6, 3.6), "#fff", 0.6), width=0.5)


def ball_lightning() -> str:
    forks = around(3, place(line(LIGHTNING, "#ffd820", 1, "#fffac0"), y=-8.4))
    return aura(0, 0, 22, "#c890ff") + outlined(forks, circle(0, 0, 5, "#ffe848")) + aura(0, 0, 11, "#fff")


def ectoplasm() -> str:
    blob = solid("M9,1 C9,13 -11,13 -12,-1 C-13,-14 2,-21 13,-13 C4,-14 -1,-11 0,-8 Q9,-7 9,1Z", SLIME)
    face = circle(-5, 0, 2.1, INK) + circle(2.6, -1, 2.1, INK) + inked(oval_path(-0.6, 5, 1.6, 2), INK, 0.5)
    drops = circle(15, -6, 2.3, "#a8f8a8") + circle(15.6, 2, 1.5, "#a8f8a8")
    return aura(0, 0, 22, "#58ff98") + flipped(place(outlined(blob, face, drops), y=1))


def glare() -> str:
    rays = solid("M0,-13 5,-6 19,0 5,6 0,13 -5,6 -19,0 -5,-6Z", "#e4d0ff #a870ff")
    return aura(0, 0, 22, "#b070ff") + outlined(rays, greeble_eye(0, 0, 7, "#9468e8", lid=0.8))


def pill() -> str:
    capsule = solid("M-8,-7.4 H8 A7.4,7.4 0 0 1 8,7.4 H-8 A7.4,7.4 0 0 1 -8,-7.4Z", CHINA,
                    rect(-17, -9, 17, 18, "#f8485c", stroke=INK, stroke_width=1),
                    line("M-10,-4 H9", "#fff", 1.8, opacity=0.8))
    return aura(0, 0, 22, "#88ffc8", 0.7) + swish("#fff") + outlined(capsule)


def build() -> None:
    bolts = {"Fire": fireball(), "Ice": ice_star(), "Spark": ball_lightning(), "Ghost": ectoplasm(), "Glare": glare(),
             "Plate": swish("#e4d0ff") + outlined(place(plate(), scale=0.94)), "Pill": pill()}
    for name, art in bolts.items():
        save("coven/bolt" + name, art, 44, 44, palette=256)
