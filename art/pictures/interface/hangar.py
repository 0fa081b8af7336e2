"""The hangar, where the ship waits between waves."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, group, hoop, line, mirrored, path, place, rect, sheet
from drawing.filters import bevelled, bloomed, blurred
from drawing.gradients import falloff, linear, radial
from drawing.png import save
from drawing.shapes import polar
from pictures.combat.pickups import CYAN
from pictures.emblems import paw
from pictures.scenery.space import cloud, stars

DARK = "#070b18"


def solid(d: str, light: str, dark: str, across: bool = False) -> str:
    return bevelled(0.7, line(d, DARK, 1.2, linear(f"0 {light}, 1 {dark}", across)))


def pipe(d: str, width: float, colours: str) -> str:
    layers = (place(line(d, blend(colours, k), width * (1 - k * 0.85)), x=-k * width / 6, y=-k * width / 6)
              for k in (0, 0.25, 0.5, 0.75, 1))
    flanges = (line(d, colour, width + extra, stroke_dasharray=dash, stroke_linecap="butt", stroke_dashoffset=shift)
               for colour, extra, dash, shift in ((DARK, 5, "6 58", 21), (blend(colours, 0.7), 3, "4 60", 20)))
    return line(d, DARK, width + 2) + group(*layers, *flanges)


def wall() -> str:
    """The back of the bay, with a window shaped like a cat's head."""
    random = Random(2)
    art = rect(-480, -130, 960, 116, "#0c1428")
    for x in range(-480, 480, 40):
        for y in (-130, -92, -54):
            tone = blend("#16223e #26385c", random.random())
            art += rect(x + 1, y + 1, 38, 36, tone, rx=2) + line(f"M{x + 3},{y + 2} h34", "#5070a0", 0.6, opacity=0.6)
            if random.random() < 0.3:
                art += line(f"M{x + 10},{y + 12} h20 m-20,4 h20 m-20,4 h20", DARK, 1.6)
    window = "M-92,-26 Q-116,-50 -104,-84 L-100,-124 -58,-104 H58 L100,-124 104,-84 Q116,-50 92,-26Z"
    view = clipped(path(window, "#000"), sheet(260, 260, "#040820"),
                   cloud("0.012", 4, "#0c1850 #1c3c88 #4070b0", "0 0.5 0.9"), stars(3, "#9ab8ff #fff"),
                   circle(70, 22, 86, radial("0.7 #0c2450, 0.9 #2868a8, 0.94 #88d0f8, 1 #3878d0 0")))
    ribs = mirrored(*(solid(f"M{x},-131 h16 V-30 l6,18 h-28 l6,-18Z", "#48608c", "#1a2848", True)
                      + bloomed(3, rect(x + 6.5, -78, 3, 34, "#a8ecff", rx=1.5)) for x in (134, 262, 390)))
    pipes = (mirrored(pipe("M480,-116 H128 Q118,-116 118,-126 V-140", 9, "#18243c #50688c #b0c8e4"))
             + pipe("M-480,-99 H-190 Q-178,-99 -178,-87 V-18", 7, "#302010 #8c6830 #e8cc88")
             + pipe("M480,-99 H320 Q308,-99 308,-87 V-18", 8, "#0c2048 #2458a8 #88c0f0"))
    gauge = place(circle(0, 0, 9, "#d8e0e8", stroke="#8c6830", stroke_width=2.4), line("M0,0 4,-5", "#b02820", 1.4),
                  x=-178, y=-62)
    screen = place(sheet(62, 40, "#062434", rx=3, stroke="#50688c", stroke_width=3), bloomed(1.5, line(
        "M-22,0 -12,-8 V8Z M-12,0 H14 L22,-7 V7 L14,0 M-6,-7 q3,7 0,14 M1,-6 q3,6 0,12 M8,-4 q2,4 0,8", CYAN, 1.2)),
        x=206, y=-68)
    return (art + view + line(window, DARK, 10) + bevelled(1, line(window, "#48608c", 7))
            + line(window, CYAN, 0.9, opacity=0.7) + ribs + pipes + gauge + screen)


def deck() -> str:
    seams = (" ".join(f"M{x},-48 L{x * 2.3},130" for x in range(-340, 341, 40))
             + " ".join(f"M-340,{y} H340" for y in (-35, -19, 1, 26, 58, 98)))
    floor = (rect(-340, -48, 680, 178, linear("0 #121c34, 1 #26365a")) + line(seams, DARK, 1.4)
             + place(line(seams, "#6888b8", 0.5, opacity=0.4), x=1, y=1) + rect(-340, -51, 680, 6, "#9c8430")
             + line("M-340,-48 H340", DARK, 6, stroke_dasharray="9 9", stroke_linecap="butt")
             + rect(-340, -45, 680, 22, linear("0 #000 0.6, 1 #000 0")))
    top = (circle(0, 0, 128, linear("0 #3c5078, 1 #6880ac"), stroke=DARK, stroke_width=2) + hoop(119, DARK, 11)
           + hoop(119, "#d8b440", 9, stroke_dasharray="15.6 15.55")
           + circle(0, 0, 110, radial("0 #2c6498, 0.7 #183860, 1 #102444")) + bloomed(4, hoop(104, "#88e8ff", 2.6))
           + hoop(84, CYAN, 1.2, stroke_dasharray="22 11", opacity=0.5)
           + group(place(paw(CYAN), scale=5, y=3), opacity=0.13)
           + bloomed(3, *(circle(*polar(94, turn), 2.6, "#e0fbff") for turn in range(15, 360, 30))))
    return (floor + ellipse(0, 26, 280, 120, falloff("#48b0f0"), opacity=0.9)
            + blurred(3, ellipse(0, 36, 135, 63, "#000", opacity=0.5))
            + ellipse(0, 30, 128, 61, "#18243c", stroke=DARK, stroke_width=1.5) + place(top, y=21, squash=0.48))


def shadow(width: float) -> str:
    return blurred(3, ellipse(0, 2, width, width / 4, "#000", opacity=0.65))


def scratching_post() -> str:
    def platform(y: float, radius: float) -> str:
        return (ellipse(0, y + 6, radius, radius / 3.4, "#18346c", stroke=DARK, stroke_width=1.2)
                + ellipse(0, y, radius, radius / 3.4, linear("0 #2c58a8, 1 #5890dc", across=True), stroke=DARK))

    rope = (line(f"M-11,{y} q11,5 22,-1", "#4c3418", 0.9) for y in range(-98, -6, 4))
    toy = line("M27,-98 V-62", "#d8e0e8", 0.8) + circle(27, -57, 6, radial("0 #fff09a, 1 #a87818", cx=0.6, cy=0.3))
    return (shadow(44) + platform(-6, 36) + solid("M-11,-100 H11 V-7 Q0,-1 -11,-7Z", "#6c5028", "#dcc088", True)
            + group(*rope) + line("M-5,-66 l-2,26 M0,-68 l-1,30 M5,-65 l-1,24 M11,-48 q6,1 7,7", "#f8ecc8", 1) + toy
            + platform(-106, 32))


def cardboard_box() -> str:
    eyes = mirrored(ellipse(7, 0, 3.6, 2.8, "#c8f860"), ellipse(7, 0, 0.9, 2.6, DARK))
    lodger = place(line("M-17,12 -17,-19 -7,-11 H7 L17,-19 17,12Z", "#48587c", 0.8, "#0c101c"), bloomed(1, eyes), y=-52)
    return (shadow(58) + solid("M-36,-44 -24,-58 H48 L34,-44Z", "#38240f", "#20140a") + place(lodger, x=3)
            + solid("M34,-44 48,-58 V-14 L34,2Z", "#70502c", "#48301a")
            + solid("M-36,-44 H34 V2 H-36Z", "#b88c54", "#80582c")
            + solid("M-36,-44 -24,-58 -42,-68 -56,-52Z", "#d8b078", "#a87c48")
            + solid("M34,-44 48,-58 66,-50 54,-35Z", "#a87c48", "#80582c")
            + solid("M-36,-44 H34 L30,-30 H-42Z", "#dcb47c", "#b88c54")
            + place(paw("#50341a"), x=-16, y=-14, scale=0.9)
            + line("M12,-6 V-21 m-4,4 4,-4 4,4 M24,-6 V-21 m-4,4 4,-4 4,4", "#50341a", 1.6))


def yarn() -> str:
    ball = circle(0, -11, 12, radial("0 #e86858, 1 #701820", cx=0.6, cy=0.25, r=0.8), stroke=DARK)
    turns = (line(f"M-14,{y} q14,-10 28,6", "#581018", 0.8) for y in range(-22, 2, 4))
    return (shadow(14) + line("M6,-2 C30,8 34,-10 52,0 S70,14 86,8", "#c84840", 1.3) + ball
            + clipped(ball, *turns, line("M-8,0 q0,-14 8,-24 M-4,2 q0,-14 8,-24", "#f08878", 1)))


def hangar() -> str:
    beams = mirrored(blurred(4, path("M176,-130 188,-130 90,60 -40,30Z", linear("0 #b8ecff 0.26, 1 #b8ecff 0"))))
    bowl = (shadow(22) + solid("M-16,-11 H16 L21,1 Q0,9 -21,1Z", "#5890dc", "#18346c")
            + ellipse(0, -11, 16, 4.4, "#f4f4ec", stroke="#88b8f0", stroke_width=1.6))
    return (place(wall(), y=-36.4, scale=0.72) + deck() + beams + place(scratching_post(), x=-246, y=66)
            + place(cardboard_box(), x=246, y=62) + place(yarn(), x=-214, y=104) + place(bowl, x=182, y=100)
            + sheet(680, 260, radial("0.5 #02040c 0, 1 #02040c 0.7", r=0.74)))


def build() -> None:
    save("ui/hangar", hangar(), 680, 260, 1.5)
