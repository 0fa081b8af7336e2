"""The marks of the Cat Navy, which badges, uniforms and icons carry."""

from drawing.elements import ellipse, mirrored, path, place

CAT_HEAD = "M-10,-11 -3.6,-6 H3.6 L10,-11 11,1 Q11,10 0,10 Q-11,10 -11,1Z"


def claw_marks(colour: str) -> str:
    mark = "M5,-12 Q3.6,3 -5,12 Q-3.4,-2 5,-12Z"
    return "".join(place(path(mark, colour), x=x * 6.4, y=x * 1.6, scale=1 - 0.2 * abs(x)) for x in (-1, 0, 1))


def paw(colour: str) -> str:
    return (path("M0,-1.5 C4,-1.5 8,4.5 7,7.5 S2,8.6 0,8.6 S-6,10.5 -7,7.5 S-4,-1.5 0,-1.5Z", colour)
            + mirrored(place(ellipse(0, 0, 2.7, 3.8, colour), x=3.5, y=-6.6, turn=10),
                       place(ellipse(0, 0, 2.4, 3.3, colour), x=8.8, y=-1.4, turn=28)))
