"""The three endings: a story-book page for each cat. Below FLOOR each is kept plain, for the text."""

from random import Random

from drawing.cartoon import INK, inked, solid, tube
from drawing.elements import circle, clipped, ellipse, flipped, glow, group, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred
from drawing.gradients import fading, linear, radial
from drawing.paths import oval_path, polyline, star
from drawing.png import save
from drawing.svg import tag
from pictures.emblems import paw

from .cats import GOLD, ear, eye, head, nose, whiskers

WIDTH, HEIGHT, FLOOR = 640, 360, 108
GINGER, STRIPE, CREAM = "#ffb454 #f08a24", "#c05c12", "#fff0d8"


def page(*layers: str) -> str:
    calm = rect(-320, FLOOR - 14, WIDTH, 90, linear("0 #140c1c 0, 0.3 #140c1c 0.6, 1 #140c1c 0.85"))
    return group(*layers, sheet(WIDTH, HEIGHT, radial("0.6 #180820 0, 1 #180820 0.5", r=0.75)), calm)


def slab(x: float, y: float, width: float, height: float, fill: str, corner: float = 2) -> str:
    return rect(x, y, width, height, fill, rx=corner, stroke=INK, stroke_width=1.4)


def words(text: str, size: float, colour: str) -> str:
    return tag("text", text, font_family="DejaVu Sans", font_weight="bold", font_size=size, fill=colour,
               text_anchor="middle")


def panelling(colours: str, seam: str) -> str:
    seams = (line(f"M{x},-180 V70", seam, 1.2) + group(*(circle(x + 6, y, 1.2, seam) for y in range(-170, 70, 26)))
             for x in range(-300, 320, 86))
    return sheet(WIDTH, HEIGHT, fading(colours)) + group(*seams)


def floor(colours: str) -> str:
    return rect(-322, 58, 644, 124, fading(colours), stroke=INK, stroke_width=1.4) + slab(-322, 50, 644, 9, "#00000040")


def window(shape: str, frame: str, *view: str) -> str:
    dice = Random(len(shape))
    stars = (place(path(star(4, 2, 0.6), "#fff4d8"), x=dice.uniform(-320, 320), y=dice.uniform(-180, 60),
                   scale=round(dice.uniform(0.4, 1.6), 2)) for _ in range(260))
    sky = sheet(WIDTH, HEIGHT, fading("#0c1038 #343078 #a05888"))
    return clipped(path(shape, INK), sky, *stars, *view) + tube(shape, frame, 7, 1.4)


def radish_planet() -> str:
    leaves = (place(solid("M0,0 C-14,-14 -9,-32 0,-36 C9,-32 14,-14 0,0Z", "#a4e474 #349e50"), y=-20, turn=turn,
                    scale=0.7)
              for turn in (-38, 38, 0))
    return (group(*leaves) + solid("M0,-24 C34,-24 32,18 5,25 L0,38 -5,25 C-32,18 -34,-24 0,-24Z",
                                   "#e83c64 #f06c8c #fff")
            + tube("M-25,-3 C-62,14 62,14 25,-3", "#ffe0a0", 2.4, 0.8))


def firework(x: float, y: float, radius: float, colour: str) -> str:
    sparks = (place(line(f"M0,{radius * 0.4} V{radius * 0.8}", colour, 1) + circle(0, radius, 1.3, "#fff"), turn=turn)
              for turn in range(0, 360, 24))
    return place(glow(0, 0, radius * 1.6, colour, 0.6), *sparks, x=x, y=y)


def bunting(left: float, right: float, top: float, sag: float) -> str:
    count = round((right - left) / 24)
    points = [(left + (right - left) * i / count, top + sag * (1 - (2 * i / count - 1) ** 2)) for i in range(count + 1)]
    flags = (place(inked("M-8,0 H8 L0,19Z", ("#e8443c", GOLD, "#5ff0d0", "#fff0d8")[i % 4], 1), x=x, y=y,
                   turn=(1 - 2 * i / count) * sag * 0.7) for i, (x, y) in enumerate(points))
    return line(polyline(points), INK, 1.2) + group(*flags)


def shut_eye() -> str:
    return line("M7,0 Q15,7 24,-1", INK, 2)


def blush() -> str:
    return blurred(1.5, mirrored(ellipse(23, 12, 5, 2.6, "#ff8090", opacity=0.6)))


def foot(x: float, y: float, colours: str, turn: float = 0) -> str:
    return place(solid("M-14,7 C-19,-13 19,-13 14,7 Q0,11 -14,7Z", colours, width=1.4),
                 line("M-5,8 V2 M5,8 V2", INK, 1.1), x=x, y=y, turn=turn)


def shade(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius * 0.13, radial("0.4 #180820 0.6, 1 #180820 0"))


def fighter() -> str:
    """The prototype, parked and forgotten."""
    half = (solid("M10,-10 74,22 80,-22 88,40 14,44Z", "#f0f6ff #8ca0c8"),
            inked("M26,8 66,27 64,34 26,34Z", "#1f8fe0", 1),
            slab(12, 36, 16, 20, "#44526c"), tube("M44,44 V66", "#8294b0", 3), slab(35, 64, 18, 6, "#252f44"))
    return (mirrored(*half) + solid("M0,-82 C22,-50 24,0 18,50 H-18 C-24,0 -22,-50 0,-82Z", "#fff #9db0d2")
            + solid(oval_path(0, -18, 9, 22), "#c2f4ff #25b4ff #0a3a78")
            + place(inked("M-31,0 H31 V25 H-31Z", CREAM, 1), place(words("9 BILLION", 8, INK), y=11),
                    place(words("(came in a box)", 6.4, "#a03020"), y=20), y=16, turn=-7))


def leo() -> str:
    stripes = mirrored(path("M40,-2 25,3 40,4Z M38,8 25,10 36,14Z M5,-31 6,-14 12,-31Z", STRIPE))
    muzzle = path("M0,2 C6,6 20,10 19,20 Q14,32 0,32 Q-14,32 -19,20 C-20,10 -6,6 0,2Z", CREAM)
    face = group(mirrored(ear("#f08a24")), head(fading("#f08a24 #ffb454"), "#ffe8b0", stripes, muzzle, blush()),
                 mirrored(shut_eye()), inked("M-3,17 Q0,27 3.6,17 L0,15Z", "#f07a8a", 1),
                 line("M0,12 V15 M-10,15 Q-5,21 0,15 Q5,21 10,15", INK, 1.3), nose("#e8707c"), whiskers())
    back = solid("M-60,10 C-70,-70 30,-92 84,-50 Q108,-28 98,10Z", GINGER,
                 *(place(path("M-7,-84 Q-8,-56 2,-42 Q4,-60 9,-84Z", STRIPE), x=20, turn=turn)
                   for turn in (-4, 16, 36, 56)),
                 width=1.6)
    tail = "M88,-14 C128,-20 112,36 132,48 Q150,56 152,36"
    card = "#dca868 #b88044"
    box = (solid("M-98,-4 H98 Q106,40 96,84 H-96 Q-106,40 -98,-4Z", card, rect(44, -4, 18, 90, "#f0d8a0", opacity=0.6),
                 width=1.6)
           + place(words("KIT", 27, "#5c3418"), place(words("PROTOTYPE", 9, "#5c3418"), y=13), x=4, y=53)
           + place(line("M-5,8 V-8 M-9,-3 -5,-8 -1,-3 M7,8 V-8 M3,-3 7,-8 11,-3", "#a03020", 1.8), x=79, y=60,
                   turn=180))
    flaps = solid("M-98,-4 -140,-40 -118,-56 -80,-26Z", card) + solid("M98,-4 138,-46 116,-58 80,-26Z", card)
    arm = "M-72,-4 C-104,6 -112,40 -124,72"
    caught = (glow(-140, 86, 44, "#ff2010") + ellipse(-140, 86, 10, 6.4, "#ff3424") + ellipse(-141, 86, 5, 3, "#ffe0d0")
              + place(inked("M-6,0 -8,-9 -3,-5 0,-11 3,-5 8,-9 6,0Z", GOLD, 0.9), x=-166, y=92, turn=-50)
              + line("M-153,77 l-5,-4 M-147,73 l-2,-6", "#ffb0a0", 1.2)
              + tube(arm, "#f89c38", 19, 1.5) + line("M-112,22 l12,6 M-119,39 l12,5", STRIPE, 4)
              + foot(-126, 79, "#fff #ffe0b8", 8))
    scarf = inked("M-78,-14 Q-30,-30 6,-14 L4,2 Q-34,16 -76,2Z M-4,0 14,26 3,23 -2,32 -14,4Z", "#d8342f")
    helmet = (shade(0, 20, 40) + solid("M-27,18 C-34,-30 34,-30 27,18Z", "#fff #8ca0c8",
                                       rect(-4, -30, 8, 30, "#1f8fe0"))
              + inked("M-21,-2 Q0,-9 21,-2 L19,10 Q8,12 0,6 Q-8,12 -19,10Z", fading("#0a3a78 #25b4ff #c2f4ff")))
    snores = (place(words("z", size, CREAM), x=x, y=y, turn=-12)
              for x, y, size in ((24, -88, 13), (40, -104, 18), (60, -124, 25)))
    lamp = (path("M-16,-156 H16 L190,96 H-190Z", linear("0 #ffe0a0 0.4, 1 #ffd080 0.04")) + glow(0, -156, 70, "#ffe8b0")
            + line("M0,-180 V-170", INK, 2) + solid("M-24,-154 Q0,-190 24,-154Z", "#5ca890 #24585c"))
    return page(panelling("#40305c #85546c #a86860", "#38284c"),
                window(oval_path(-208, -62, 68, 68), "#d0a060", place(radish_planet(), x=-222, y=-40, turn=-14),
                       firework(-180, -92, 18, GOLD)),
                bunting(-330, -30, -172, 22), bunting(30, 330, -172, 26), floor("#9c6850 #40283c"),
                shade(226, 72, 100), place(fighter(), x=226, y=6, scale=0.94), place(lamp, x=-14),
                place(shade(0, 86, 160), flaps, inked("M-98,-4 -80,-26 H80 L98,-4Z", "#6c4020"), back, box,
                      tube(tail, "#f89c38", 15, 1.5),
                      line(tail, STRIPE, 15, stroke_dasharray="5 13", stroke_linecap="butt"),
                      caught, scarf, place(face, x=-36, y=-36, turn=-11, scale=1.4), foot(24, 0, "#fff #ffe0b8"),
                      *snores,
                      x=-14),
                place(helmet, x=-254, y=68, turn=-8))


def last_greeble() -> str:
    stalks = mirrored(tube("M6,-12 Q12,-18 14,-27", "#68b850", 2.6),
                      solid(oval_path(14, -28, 4.4, 4.4), "#fff #ffe63c"),
                      circle(14, -28, 1.3, INK), tube("M14,2 Q24,0 27,-10", "#68b850", 3),
                      tube("M6,14 11,24", "#68b850", 3))
    return (stalks + solid("M0,-17 C16,-17 22,17 0,17 S-16,-17 0,-17Z", "#a4e474 #349e50")
            + solid(oval_path(0, -4, 8, 8), "#fff #ffe63c") + ellipse(0, -4, 1.2, 3, INK)
            + ellipse(0, 10, 3.4, 4, "#40101c"))


def monitor(*picture: str) -> str:
    return (slab(-8, 30, 16, 16, "#8c94a8") + slab(-26, 43, 52, 5, "#b8c4d8")
            + slab(-52, -40, 104, 74, fading("#f0e8d8 #b0a898"), 8)
            + slab(-45, -33, 90, 58, radial("0 #14685c, 1 #062428"), 6) + group(*picture)
            + circle(40, 29.5, 1.6, "#f04030"))


def mittens() -> str:
    grey, white, teal = "#7c849e", "#fff #dcdcec", "#28b0a0 #0c5c64"
    mask = mirrored(path("M-1,-32 H42 V10 Q26,14 14,8 Q4,2 0,-18 H-1Z", fading("#6c748e #9aa2ba")))
    band, iris = "M-36,-6 C-36,-40 36,-40 36,-6", "0 #c8fff4, 0.55 #30c8d8, 1 #14508c"
    face = group(mirrored(ear("#6c748e")), head("#fbfaff", "#b8ffee", mask, blush()), tube(band, "#d4deee", 3.4, 1.3),
                 mirrored(slab(31, -13, 12, 25, fading("#5ff0d0 #14887c"), 6)),
                 *(eye(side, iris, 4, "M-10,-3 10,-4", grey) for side in (-1, 1)),
                 line("M0,12 V15 M-8,16 Q-4,20 0,15 Q6,20 11,13", INK, 1.3), nose("#f58a9c"), whiskers(),
                 flipped(tube("M37,10 Q35,25 19,25", "#b8c4d8", 1.6), slab(13, 22, 9, 6, INK, 3)))
    tail = "M-34,6 C-84,10 -62,-44 -80,-64 Q-92,-76 -100,-62"
    cat = group(shade(0, 17, 70), tube(tail, grey, 13, 1.5), tube("M-91,-69 Q-97,-68 -100,-62", "#fff", 12, 0),
                mirrored(solid(oval_path(27, -4, 21, 21), "#9aa2ba #6c748e"), foot(38, 11, white)),
                solid("M-22,-66 C-38,-36 -34,0 -26,16 H26 C34,0 38,-36 22,-66Z", white,
                      path("M-40,-70 H40 V-16 Q14,-10 0,-26 Q-14,-10 -40,-16Z", fading(teal)), width=1.5),
                tube("M-17,-30 -12,8", "#fff", 14, 1.4), tube("M-20,-44 -16,-22", "#1f9a90", 16, 1.4),
                foot(-11, 12, white),
                tube("M40,-38 Q74,-20 102,-14", "#fff", 14, 1.4), tube("M22,-48 52,-32", "#1f9a90", 17, 1.4),
                foot(108, -14, white, -80), mirrored(inked("M0,-46 20,-62 26,-52 11,-39Z", "#f0f6ff")),
                circle(0, -44, 5, GOLD, stroke=INK, stroke_width=1.2), place(face, y=-92, turn=-7, scale=1.3))
    count = monitor(place(words("GREEBLES LEFT", 9, "#5ff0d0"), y=-16), place(words("1", 28, "#38907c"), x=-18, y=16),
                    line("M-32,14 -4,-4", "#ff7060", 3), place(words("0", 32, "#d8fff4"), x=18, y=17))
    dials = (circle(x, 43, 6, CREAM, stroke=INK, stroke_width=1.2) + line(f"M{x},43 l{x % 7 - 3},-4", INK, 1.2)
             + circle(x + 17, 43, 2.6, (GOLD, "#ff7060", "#5ff0d0")[x % 3]) for x in range(-250, 70, 40))
    desk = (shade(-90, 92, 250) + slab(-276, 26, 366, 66, fading("#547c88 #2c4458")) + group(*dials)
            + group(*(slab(x, 58, 108, 27, "#3c5c70") + slab(x + 40, 68, 28, 5, "#d0a060") for x in (-264, -147, -30)))
            + slab(-286, 16, 388, 13, fading("#e8b878 #a87040"), 4))
    mug = (tube("M10,-8 C24,-10 22,8 9,6", "#f8e8d8", 3) + solid("M-12,-14 H12 L10,12 H-10Z", "#fff #e8d0c0")
           + place(paw("#e8647c"), scale=0.6))
    earlier = (ellipse(236, 88, 42, 6, "#f8f0e0") + place(mug, x=266, y=76, turn=-98)
               + place(solid("M-13,-12 H13 L9,12 H-9Z", "#e08858 #a85030"),
                       solid("M-7,-12 C-12,-46 12,-46 7,-12Z", "#a4e474 #349e50"), x=140, y=82, turn=84))
    fall = line("M104,-20 Q128,-40 150,-26 M108,-8 Q124,-22 140,-14 M160,-34 l5,-8 M174,-26 l8,-5", CREAM, 1.6,
                opacity=0.85)
    notes = (place(slab(-11, -11, 22, 22, colour, 0), line("M-6,-4 H6 M-6,1 H4 M-6,6 H5", "#605060", 0.9), x=x, y=y,
                   turn=turn)
             for x, y, turn, colour in ((-262, -110, -8, "#ffe880"), (-228, -102, 6, "#ffb8c8"),
                                        (-192, -114, -3, "#b8f0d8")))
    return page(panelling("#1c4458 #407880 #689088", "#183848"),
                window("M96,-140 H270 q16,0 16,16 V-66 q0,16 -16,16 H96 q-16,0 -16,-16 V-124 q0,-16 16,-16Z",
                       "#d0a060", place(radish_planet(), x=236, y=-84, turn=16, scale=0.8),
                       firework(126, -102, 22, "#ff90b0"),
                       firework(176, -76, 15, GOLD)),
                bunting(-330, 60, -176, 20), *notes, floor("#8c7060 #302838"), glow(-30, -50, 220, "#ffe0a0", 0.55),
                desk,
                place(count, x=-206, y=-32), earlier, place(cat, x=-26), fall,
                place(last_greeble(), x=160, y=12, turn=128, scale=1.25))


def medal(colour: str) -> str:
    return (inked("M-4,0 H4 V8 L0,11 -4,8Z", colour, 0.8) + line("M0,1 V9", "#fff", 1.4)
            + place(inked(star(7, 6.4, 4.4), GOLD, 0.8), circle(0, 0, 2, "#fff8d0"), y=15))


def admiral() -> str:
    fur, navy, ribbons = "#8b8794", "#34489c #18204c", ("#e8443c", "#30a8e0", "#48b860", "#b060d0")
    ruff = inked("M-36,14 -40,28 -30,28 -29,39 -19,36 -14,47 -6,43 0,53 6,43 14,47 19,36 29,39 30,28 40,28 36,14Z",
                 fading(f"{fur} #f0eef4"))
    cap = group(inked("M-27,-22 -39,-38 Q0,-62 39,-38 L27,-22Z", fading("#fff #aab6d0")),
                inked("M-28,-28 Q0,-34 28,-28 V-19 H-28Z", "#1a2658"), line("M-26,-23 Q0,-28 26,-23", GOLD, 1.8),
                inked("M-31,-18 Q0,-26 31,-18 Q22,-9 0,-9 T-31,-18Z", fading("#3a4468 #0a0c1c")),
                place(inked(star(8, 10.4, 8), GOLD, 1), place(paw("#1a2658"), scale=0.5), y=-37))
    face = group(ruff, mirrored(place(ear(fur), x=4, y=4, turn=24, scale=0.92)),
                 head(fading(f"#66626f {fur} #c8c4d0"), "#ffe2a0", blush()), mirrored(line("M8,2 Q15,-5 23,2", INK, 2)),
                 inked("M-6,21 Q0,32 6,21Z", "#c05468", 1.2),
                 mirrored(inked("M0,12 C8,8 15,15 22,15 Q29,15 31,7 C35,24 14,28 0,17Z", fading("#fff #cfcbd8"), 1.2)),
                 nose("#6a4450"), place(cap, turn=-9, y=-2), tube(oval_path(15.5, 0, 10.4, 10.4), GOLD, 1.8, 0.9),
                 line("M25,5 Q42,22 31,36", GOLD, 1.1, stroke_dasharray="1 1.8"))
    medals = (place(medal(ribbons[(i + row) % 4]), x=side * (26 + 12.5 * i + row * 3), y=-14 + row * 19 - i * 2,
                    turn=-side * i * 5)
              for side in (-1, 1) for row in (1, 0) for i in range(3))
    sole = solid(oval_path(0, 0, 15, 19), "#e0dce8 #a8a4b4", width=1.4) + place(paw("#d88898"), y=1)
    body = group(tube("M50,62 C110,80 130,60 122,30", fur, 20, 1.5),
                 solid("M-38,-42 C-92,-6 -92,76 0,76 S92,-6 38,-42Z", navy,
                       inked("M0,-30 C-14,10 -44,40 -50,80 H50 C44,40 14,10 0,-30Z", fading("#f0eef4 #b8b4c4")),
                       mirrored(line("M2,-26 C16,10 46,40 52,80", GOLD, 2)), width=1.6),
                 mirrored(tube("M56,-20 Q84,-6 92,20", "#283878", 20, 1.5), line("M81,16 100,10", GOLD, 3),
                          foot(94, 29, "#e0dce8 #a8a4b4"),
                          inked("M36,-42 Q60,-46 72,-28 L68,-18 40,-30Z", GOLD),
                          place(sole, x=46, y=64, turn=22)),
                 *medals, place(face, y=-62, turn=8, scale=1.3),
                 place(line("M-8,-22 0,-8 8,-22", "#e8443c", 5), inked(star(12, 18, 14), GOLD, 1.1),
                       place(words("BEST", 7, "#6a4010"), y=-1), place(words("NAP", 7, "#6a4010"), y=7), y=34))
    cushion = (shade(0, 88, 170) + solid("M-122,62 Q0,30 122,62 Q134,76 122,88 Q0,100 -122,88 Q-134,76 -122,62Z",
                                         "#e0484c #801830")
               + mirrored(tube("M126,78 136,88", GOLD, 4)))
    spokes = (place(tube("M0,0 V-46", "#b87840", 4), turn=turn) for turn in range(10, 370, 45))
    helm = (shade(0, 82, 46) + slab(-9, 0, 18, 82, "#70482c") + group(*spokes)
            + tube(oval_path(0, 0, 32, 32), "#d09050", 6)
            + solid(oval_path(0, 0, 8, 8), f"#fff4b0 {GOLD}")
            + place(line("M-16,0 0,-14 16,0", INK, 1), slab(-33, 0, 66, 26, CREAM),
                    place(words("DO NOT", 8.5, "#a03020"), y=11),
                    place(words("INVADE", 8.5, "#a03020"), y=21), y=18, turn=6))
    console = (shade(0, 84, 70) + solid("M-52,84 -44,10 H44 L52,84Z", "#8890a8 #404868")
               + place(monitor(place(words("NEXT MISSION", 9.5, "#5ff0d0"), y=-14),
                               place(words("lunch", 21, "#d8fff4"), y=12)),
                       y=-30, scale=0.84)
               + group(*(circle(x, 28, 4, ribbons[x % 4], stroke=INK, stroke_width=1) for x in range(-30, 31, 15))))
    dice = Random(2)
    motes = (glow(-170 + (y + 120) * 0.95 + dice.uniform(-60, 70), y, dice.uniform(1.5, 3.5), "#fff8d8")
             for y in range(-120, 70, 5))
    beam = blurred(3, path("M-190,-112 -140,-140 190,88 -110,96Z", linear("0 #fff0b0 0.6, 1 #ffd070 0.16")))
    sun = glow(-166, -112, 170, "#ffc860", 1, 1.5) + circle(-166, -112, 24, "#fffbe0")
    panes = ("M-290,-150 H-104 V-10 H-270Z", "M-88,-150 H88 V-10 H-88Z", "M290,-150 H104 V-10 H270Z")
    return page(panelling("#4c3448 #946450 #b08058", "#48303c"),
                window(" ".join(panes), "#d0a060", sun, place(radish_planet(), x=160, y=-104, turn=12, scale=0.7),
                       firework(240, -116, 18, "#5ff0d0"), firework(62, -122, 14, "#ff90b0")),
                bunting(-330, 330, -182, 14), floor("#a87450 #402838"),
                ellipse(20, 84, 190, 20, "#ffd880", opacity=0.4), beam,
                place(helm, x=-228, y=4), place(console, x=238), place(cushion, body, x=6), group(beam, opacity=0.4),
                *motes)


def build() -> None:
    for name, art in (("leo", leo()), ("mittens", mittens()), ("admiral", admiral())):
        save("endings/" + name, art, WIDTH, HEIGHT, palette=256)
