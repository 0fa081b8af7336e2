"""Small interface shapes, most of them white for the engine to tint, and the window icon."""

from drawing.elements import circle, clipped, line, mirrored, path, place
from drawing.filters import bevelled, bloomed
from drawing.gradients import linear, radial
from drawing.paths import hexagon
from drawing.png import save
from pictures.combat.effects import slash
from pictures.combat.pickups import CYAN, INK
from pictures.emblems import CAT_HEAD, claw_marks


def bomb_icon() -> str:
    return line(hexagon(12.8), CYAN, 1.8, linear("0 #0b2848, 1 #1570b0")) + place(claw_marks("#fff"), scale=0.72)


def window_icon() -> str:
    plate = "M-44,-61 H44 L61,-44 V44 L44,61 H-44 L-61,44 V-44Z"
    cuts = (place(path(slash(150, 15), "#2cbcff"), x=x, y=x * 0.2) for x in (-36, -4, 28))
    eye = path("M1.8,2.4 Q3.4,-1.8 8.4,-1.6 Q7.6,3.4 1.8,2.4Z", INK) + path("M5,-0.6 l.8,1.3 -.8,1.5 -.7,-1.4Z", CYAN)
    head = bevelled(0.4, line(CAT_HEAD, INK, 1, linear("0 #ffd98a, 0.5 #f7a23c, 1 #cf6a1c")))
    face = mirrored(eye, path("M8.8,-8.2 5.4,-5.4 9.2,-3.6Z", "#8a3a14")) + path("M-1.6,4.6 H1.6 L0,6.6Z", INK)
    return (path(plate, radial("0 #1a4684, 1 #080f28")) + clipped(path(plate, INK), bloomed(3, *cuts))
            + line(plate, CYAN, 4) + place(head, face, y=4, scale=4))


def build() -> None:
    save("ui/icon", window_icon(), 128, 128, 1)
    save("ui/bombIcon", bomb_icon(), 28, 28)
    save("ui/pip", path("M-9,-8 H15 L9,8 H-15Z", "#fff"), 30, 16)
    save("ui/disc", circle(0, 0, 16, "#fff"), 32, 32)
    save("ui/wedge", path("M-16,-16 16,16 H-16Z", "#fff"), 32, 32)
    save("ui/arrow", path("M-9,-11 H-1 L10,0 -1,11 H-9 L2,0Z", "#fff"), 24, 24)
