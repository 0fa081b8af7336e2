"""The Greeble Tyrant's portrait."""

from drawing.cartoon import INK, inked
from drawing.elements import circle, clipped, ellipse, group, hoop, line, mirrored, path, place
from drawing.gradients import linear, radial
from drawing.png import save

from .cats import GOLD, SHOULDERS, portrait


def tyrant() -> str:
    def eye(x: float, y: float, radius: float, droop: float) -> str:
        ball = circle(0, 0, 10, radial("0 #ffffdc, 0.55 #ffe63c, 1 #a86c10", cy=0.65))
        lid = f"M-12,{droop - 1} Q0,{droop + 2} 12,{droop - 1}"
        return place(clipped(ball, ball, path("M0,-8 Q4.4,1 0,9 Q-4.4,1 0,-8Z", INK), circle(-4, 2.6, 1.6, "#fff"),
                             path(lid + " V-12 H-12Z", "#3c8c40"), line(lid, INK, 2)),
                     hoop(10, INK, 15 / radius), x=x, y=y, scale=radius / 10)

    skin = linear("0 #8cd05c, 0.6 #4ca448, 1 #2c7440")
    gold = linear(f"0 #fff4b0, 0.5 {GOLD}, 1 #b8841c")
    skull = "M0,-31 C20,-31 27,-18 28,-4 C40,10 36,32 16,33 Q0,41 -16,33 C-36,32 -40,10 -28,-4 C-27,-18 -20,-31 0,-31Z"
    collar = mirrored(inked("M14,40 53,-14 Q48,4 55,12 Q47,20 51,32 L38,46Z", linear("0 #e0443c, 1 #600c18")),
                      line("M30,36 50,13 M26,32 49,-4", GOLD, 1))
    robe = (inked(SHOULDERS, linear("0 #b02028, 1 #500a14"))
            + mirrored(inked("M4,58 Q6,44 18,32 Q44,32 50,50 Q30,42 20,58Z", linear("0 #fff, 1 #c8c4d0")),
                       *(path(f"M{x},{y} l1.6,4.4 h-3.2Z", INK) for x, y in ((14, 48), (25, 40), (37, 39))))
            + circle(0, 48, 6, gold, stroke=INK, stroke_width=1.3) + ellipse(0, 48, 1.2, 3.6, INK))
    stalks = mirrored(*(line(d, INK, 7) + line(d, "#68b850", 4.2)
                        for d in ("M18,-22 Q31,-25 32,-40", "M24,-8 Q38,-9 42,-22")),
                      eye(32, -42, 6.4, -3), eye(42, -24, 5.2, -1))
    warts = (circle(x, y, r, "#287038", opacity=0.7)
             for x, y, r in ((-27, 13, 2), (-30, 19, 1.3), (28, 15, 2.2), (24, 23, 1.3)))
    face = (path(skull, skin) + path(skull, radial("0.55 #102838 0, 1 #102838 0.5", cx=0.42, cy=0.4, r=0.62))
            + group(*warts) + inked(skull, "none") + line("M-13,29 Q0,35 13,29 M-9,4 Q0,9 9,4", "#1c5430", 1.2)
            + inked("M-19,22 Q-10,11 0,14 Q12,9 20,21 Q10,17 0,18.6 T-19,22Z", "#40101c")
            + inked("M-19,22 Q0,14 20,21 Q12,28 0,26 T-19,22Z", linear("0 #b8e474, 1 #58a848"), 1.2)
            + mirrored(inked("M10,19 Q12,12 16,8 Q18,15 16,20.4Z", "#fbf6e2", 1.1), eye(20, -2, 5, -1),
                       eye(17, -16, 3.6, -3))
            + eye(0, -8, 12, -2) + line("M-12,-20 Q0,-21 12,-26", INK, 2.6))
    crown = (inked("M-17,0 -22,-21 -10,-11 0,-25 10,-11 22,-21 17,0 Q0,-4 -17,0Z", gold)
             + line("M-17,-5 Q0,-9 17,-5", "#8a5a10", 1) + circle(0, -12, 3, "#e0302c", stroke=INK, stroke_width=1))
    return portrait("#7c1c20", "#14040a", collar, robe,
                    place(stalks, face, place(crown, x=2, y=-28, turn=7), y=1, turn=-4))


def build() -> None:
    save("avatars/greeble", tyrant(), 112, 112)
