"""The Cat Navy's portraits for the comms panel, and the frame and features that other faces borrow."""

from drawing.cartoon import INK, inked
from drawing.elements import circle, clipped, ellipse, group, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred
from drawing.gradients import linear, radial
from drawing.paths import star
from drawing.png import save
from pictures.emblems import paw

GOLD = "#ffcf4a"
HEAD = ("M0,-30 C18,-30 31,-22 33,-5 L39,3 34,4 39,12 32,12 34,19 C24,27 12,31 0,31 C-12,31 -24,27 -34,19 L-32,12 "
        "-39,12 -34,4 -39,3 -33,-5 C-31,-22 -18,-30 0,-30Z")
SHOULDERS = "M-50,60 Q-48,38 -22,32 H22 Q48,38 50,60Z"


def portrait(light: str, dark: str, *layers: str) -> str:
    scan = (rect(-56, y, 112, 1, "#fff", opacity=0.05) for y in range(-56, 56, 4))
    return sheet(112, 112, radial(f"0 {light}, 1 {dark}", r=0.72)) + group(*scan, *layers)


def ear(fur: str) -> str:
    return (inked("M10,-27 Q20,-43 34,-49 Q39,-32 32,-12Z", fur)
            + path("M17,-27 Q23,-37 31,-42 Q33,-31 30,-20Z", linear("0 #f7b0b0, 1 #b8586c"))
            + path("M19,-25 27,-33 25,-27 31,-29 28,-20Z", "#fff4e6"))


def head(fur: str, rim: str, *markings: str) -> str:
    shade = path(HEAD, radial("0.55 #301848 0, 1 #301848 0.42", cx=0.42, cy=0.4, r=0.62))
    rim_light = blurred(0.8, place(line(HEAD, rim, 2.4, opacity=0.7), x=-1.6))
    lit = clipped(rect(14, -40, 40, 66, INK), rim_light)
    return path(HEAD, fur) + clipped(path(HEAD, INK), *markings, shade, lit) + inked(HEAD, "none")


def eye(side: int, iris: str, pupil: float, lid: str = "", fur: str = "none") -> str:
    """The eye on the right (side 1) or the left (-1). The lid is a line across it, with fur above."""
    shape = "M-8,4 C-8,-8 6,-10 9,-2 C9,8 -2,9 -8,4Z"
    ball = (path(shape, radial(iris, cy=0.8, r=0.75)) + ellipse(0, 0, pupil, 5.8, INK)
            + circle(-2.4 * side, -1.6, 1.9, "#fff") + circle(2.8 * side, 3.4, 0.9, "#fff"))
    cover = path(lid + " V-12 H-10Z", fur) + line(lid, INK, 2.2) if lid else ""
    art = clipped(path(shape, INK), ball, cover) + inked(shape, "none", 1.3 if lid else 1.8)
    return group(art, transform=f"translate({15 * side} -1) scale({side} 1)")


def nose(colour: str) -> str:
    return inked("M-3.8,8 Q0,6.6 3.8,8 Q3,11 0,12.4 Q-3,11 -3.8,8Z", colour, 1) + ellipse(-1, 8.4, 1.2, 0.5, "#fff")


def whiskers() -> str:
    return mirrored(line("M15,13 Q32,8 48,10 M15,16 Q32,15 47,20 M14,18 Q28,21 39,29", "#fff", 0.7, opacity=0.9))


def leo() -> str:
    stripes = mirrored(path("M40,-2 25,3 40,4Z M38,8 25,10 36,14Z", "#b4500e"), path("M4,-22 5,-10 9,-22Z", "#b4500e"))
    muzzle = path("M0,2 C6,6 20,10 19,20 Q14,32 0,32 Q-14,32 -19,20 C-20,10 -6,6 0,2Z", "#fff0d8")
    helmet = (inked("M-37,2 C-41,-28 -22,-39 0,-39 S41,-28 37,2 L31,0 Q30,-17 0,-17 T-31,0Z",
                    linear("0 #fff, 0.5 #c6d4e8, 1 #7284a8")) + path("M-5,-38 H5 L4,-30 H-4Z", "#1f8fe0"))
    visor = (inked("M-27,-28 Q0,-36 27,-28 L25,-16 Q12,-14 5,-17 L0,-21 -5,-17 Q-12,-14 -25,-16Z",
                   linear("0 #0a3a78, 0.6 #25b4ff, 1 #c2f4ff"))
             + path("M-17,-29 -21,-18 -16,-17.6 -11,-30Z M14,-29.6 10,-18 12,-17.6 16,-29Z", "#fff", opacity=0.6))
    cups = mirrored(rect(33, -10, 9, 19, "#33446a", rx=4, stroke=INK, stroke_width=1.4), rect(37, -5, 2, 9, "#6fe6ff"))
    grin = (inked("M-10,17 Q-4,19 0,15.6 Q7,18 14,13 Q11,26 1,25 Q-6,25 -10,17Z", "#5a1424", 1.3)
            + ellipse(2, 23, 4.6, 1.8, "#f07a8a")
            + path("M6.6,16.8 11,15.6 9.4,21Z M-7.6,18.4 -4,18.2 -5.6,21.6Z", "#fff")
            + line("M0,12 V15.6 M12.6,11.6 15.4,14", INK, 1.2))
    iris = "0 #e8ff8a, 0.6 #6cd040, 1 #1c6a2c"
    suit = (inked(SHOULDERS, linear("0 #3f78c8, 1 #1a3470")) + mirrored(inked("M32,36 44,44 40,58 28,58Z", "#dfe8f5"))
            + inked("M-25,29 H25 L22,42 Q0,52 -22,42Z", linear("0 #7a1420, 1 #e8443c"))
            + inked("M-20,40 Q-38,34 -54,22 L-49,33 -55,38 Q-36,47 -20,40Z", "#d8342f"))
    return portrait("#1f62b0", "#070f2a", suit, place(
        head(linear("0 #f08a24, 1 #ffb454"), "#bfefff", stripes, muzzle), helmet,
        mirrored(place(ear("#f08a24"), x=3, y=-5, scale=0.95)), visor, cups,
        eye(-1, iris, 2.6, "M-10,-2 10,-6", "#e07c1c"), eye(1, iris, 2.6, "M-10,-4 10,-9", "#e07c1c"),
        grin, nose("#e8707c"), whiskers(), y=3, turn=-5))


def mittens() -> str:
    mask = mirrored(path("M-1,-32 H42 V10 Q26,14 14,8 Q4,2 0,-18 H-1Z", linear("0 #6c748e, 1 #9aa2ba")))
    blush = blurred(1.5, mirrored(ellipse(22, 14, 5, 2.6, "#ff9aa8", opacity=0.7)))
    band = "M-36,-6 C-36,-40 36,-40 36,-6"
    cups = mirrored(rect(31, -13, 12, 25, linear("0 #5ff0d0, 1 #14887c"), rx=6, stroke=INK, stroke_width=1.4),
                    rect(37, -7, 2.4, 13, "#e6fff8", rx=1))
    boom = "M37,10 Q35,25 17,24"
    microphone = (line(boom, INK, 3.6) + line(boom, "#b8c4d8", 1.6) + rect(11, 20.6, 9, 6.4, INK, rx=3.2)
                  + circle(15, 23.6, 1.3, "#5ff0d0"))
    smile = (inked("M-4.4,17.6 Q0,26 4.4,17.6 L0,15Z", "#e8647c", 1.1)
             + line("M0,12 V15 M-9,15 Q-5,20.4 0,15 Q5,20.4 9,15", INK, 1.3))
    iris = "0 #c8fff4, 0.55 #30c8d8, 1 #14508c"
    uniform = (inked(SHOULDERS, linear("0 #1f9a90, 1 #0c4450")) + mirrored(inked("M0,44 22,29 28,38 12,52Z", "#f0f6ff"))
               + circle(0, 46, 4.6, GOLD, stroke=INK, stroke_width=1.2) + line("M-3,46 H3 M0,47 V50", INK, 0.9))
    wave = place(inked("M-9,26 -10,0 C-13,-15 13,-15 10,0 L9,26Z", "#fff"), inked("M-11,12 H11 V28 H-11Z", "#1f9a90"),
                 place(paw("#f59aa8"), y=-1.5, scale=0.68), x=-41, y=37, turn=-12)
    lashes = mirrored(line("M23,-5 27,-8 M24,-2.6 28,-4", INK, 1.3))
    return portrait("#178078", "#04161e", uniform, place(
        mirrored(ear("#6c748e")), head("#fbfaff", "#b8ffee", mask, blush),
        line(band, INK, 6), line(band, "#d4deee", 3.4), cups,
        eye(-1, iris, 4), eye(1, iris, 4), lashes, smile, nose("#f58a9c"), whiskers(), microphone,
        x=2, y=1, turn=6), wave)


def admiral() -> str:
    fur = "#8b8794"
    fringe = (line(f"M{x},45 v9", "#b8841c", 1.2) for x in range(32, 54, 3))
    coat = (inked(SHOULDERS, linear("0 #24346c, 1 #101838"))
            + mirrored(inked("M28,37 Q44,34 54,43 V54 H29Z", GOLD), *fringe, line("M29,44 H54", INK, 1)))
    ruff = inked("M-36,14 -40,28 -30,28 -29,39 -19,36 -14,47 -6,43 0,53 6,43 14,47 19,36 29,39 30,28 40,28 36,14Z",
                 linear("0 #8b8794, 1 #f0eef4"))
    cap = (inked("M-27,-22 -39,-38 Q0,-62 39,-38 L27,-22Z", linear("0 #fff, 1 #aab6d0"))
           + inked("M-28,-28 Q0,-34 28,-28 V-19 H-28Z", "#1a2658") + line("M-26,-23 Q0,-28 26,-23", GOLD, 1.8)
           + inked("M-31,-18 Q0,-26 31,-18 Q22,-9 0,-9 T-31,-18Z", linear("0 #3a4468, 1 #0a0c1c"))
           + line("M-21,-15.6 Q0,-9.6 21,-15.6", GOLD, 1.5, stroke_dasharray="2.4 2.4")
           + place(inked(star(8, 10.4, 8), GOLD, 1), place(paw("#1a2658"), scale=0.5), y=-37))
    moustache = mirrored(
        inked("M0,12 C8,8 15,15 22,15 Q29,15 31,9 C33,24 14,28 0,17Z", linear("0 #fff, 1 #cfcbd8"), 1.2),
        line("M7,15 Q15,21 24,19", "#a09cb0", 0.7))
    monocle = (circle(15.5, 0, 10.4, "#c2f4ff", fill_opacity=0.2, stroke=INK, stroke_width=3.6)
               + circle(15.5, 0, 10.4, "none", stroke=GOLD, stroke_width=1.8)
               + line("M25,5 Q42,22 31,36", GOLD, 1.1, stroke_dasharray="1 1.8"))
    iris = "0 #fff09a, 0.6 #f0a820, 1 #8a4a10"
    return portrait("#6a4a2a", "#140c14", coat, place(
        ruff, mirrored(place(ear(fur), x=4, y=4, turn=24, scale=0.92)),
        head(linear(f"0 #66626f, 0.5 {fur}, 1 #c8c4d0"), "#ffe2a0"),
        eye(-1, iris, 1.8, "M-10,0 10,-4", "#66626f"), eye(1, iris, 1.8, "M-10,-3 10,-8", "#66626f"),
        line("M-6,25.6 Q0,21 6,25.6", INK, 1.4), moustache, nose("#6a4450"), cap, monocle, y=2))


def build() -> None:
    for name, art in (("leo", leo()), ("mittens", mittens()), ("admiral", admiral())):
        save("avatars/" + name, art, 112, 112)
