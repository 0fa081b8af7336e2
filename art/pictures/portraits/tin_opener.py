"""The campaign's ending: the Tin Opener comes home, and then there is breakfast."""

from drawing.cartoon import INK, inked, solid, tube
from drawing.elements import circle, ellipse, glow, group, line, mirrored, path, place, rect, sheet
from drawing.gradients import fading, linear
from drawing.paths import oval_path, star
from drawing.png import save

from .cats import GOLD, ear, eye, head, nose, whiskers
from .endings import (CREAM, GINGER, HEIGHT, STRIPE, WIDTH, blush, bunting, fighter, firework, floor, foot, page,
                      panelling, radish_planet, shade, shut_eye, slab, window, words)

STEEL, SKIN = "#fff #8ca0c8", "#68b850"


def opener() -> str:
    handles = mirrored(tube("M3,-14 10,14", "#b8c4d8", 5), tube("M10,12 15,44", "#e8443c", 9))
    return (handles + solid("M-13,-34 Q0,-44 13,-34 L11,-10 H-11Z", STEEL) + inked(star(12, 11, 8), GOLD, 1)
            + place(solid("M0,0 C8,-22 26,-18 22,0 C26,18 8,22 0,0Z", STEEL), x=12, y=-24)
            + solid(oval_path(-6, -25, 9, 9), STEEL) + circle(-6, -25, 2.4, INK))


def tin(x: float, y: float, colour: str = "#30a8e0") -> str:
    fish = path("M-9,0 Q-2,-7 5,-1 L10,-4 V4 L5,1 Q-2,7 -9,0Z", CREAM)
    return place(slab(-17, -10, 34, 20, fading("#f0f6ff #8ca0c8"), 3), rect(-16, -6, 32, 12, colour), fish, x=x, y=y)


def tins(x: float, y: float, rows: int) -> str:
    return group(*(tin(x + 35 * (i - (rows - row - 1) / 2), y - 20 * row, ("#30a8e0", "#e8443c", "#28b0a0")[(i + row) % 3])
                   for row in range(rows) for i in range(rows - row)))


def cat(fur: str, coat: str, face: str, *arms: str) -> str:
    """Sitting, with the floor at y = 0."""
    return group(shade(0, 2, 50), tube("M22,-8 C62,-2 48,-40 62,-52", fur, 11, 1.5),
                 mirrored(solid(oval_path(21, -15, 17, 16), coat)),
                 solid("M-17,-66 C-31,-40 -28,-12 -21,0 H21 C28,-12 31,-40 17,-66Z", coat,
                       ellipse(0, -26, 12, 24, CREAM), width=1.5),
                 mirrored(foot(17, -5, "#fff #ffe0b8")), *arms, place(face, y=-84))


def smile() -> str:
    return inked("M-5,17 Q0,30 5,17 L0,15Z", "#f07a8a", 1) + line("M0,12 V15 M-10,15 Q-5,21 0,15 Q5,21 10,15", INK, 1.3)


def leo(eyes: str, mouth: str, *arms: str) -> str:
    stripes = mirrored(path("M40,-2 25,3 40,4Z M38,8 25,10 36,14Z M5,-31 6,-14 12,-31Z", STRIPE))
    muzzle = path("M0,2 C6,6 20,10 19,20 Q14,32 0,32 Q-14,32 -19,20 C-20,10 -6,6 0,2Z", CREAM)
    face = group(inked("M-26,22 H26 L22,37 Q0,44 -22,37Z M12,36 26,58 15,55 9,62 3,39Z", "#d8342f"),
                 mirrored(ear("#f08a24")), head(fading("#f08a24 #ffb454"), "#ffe8b0", stripes, muzzle, blush()),
                 eyes, mouth, nose("#e8707c"), whiskers())
    return cat("#f89c38", GINGER, face, *arms)


def mittens() -> str:
    mask = mirrored(path("M-1,-32 H42 V10 Q26,14 14,8 Q4,2 0,-18 H-1Z", fading("#6c748e #9aa2ba")))
    face = group(mirrored(ear("#6c748e")), head("#fbfaff", "#b8ffee", mask, blush()),
                 tube("M-36,-6 C-36,-40 36,-40 36,-6", "#d4deee", 3.4, 1.3),
                 mirrored(slab(31, -13, 12, 25, fading("#5ff0d0 #14887c"), 6)),
                 *(eye(side, "0 #c8fff4, 0.55 #30c8d8, 1 #14508c", 5) for side in (-1, 1)),
                 smile(), nose("#f58a9c"), whiskers())
    return cat("#7c849e", "#28b0a0 #0c5c64", face)


def admiral() -> str:
    fur = "#8b8794"
    face = group(mirrored(place(ear(fur), x=4, y=4, turn=24, scale=0.92)),
                 head(fading(f"#66626f {fur} #c8c4d0"), "#ffe2a0", blush()), mirrored(line("M8,2 Q15,-5 23,2", INK, 2)),
                 mirrored(inked("M0,12 C8,8 15,15 22,15 Q29,15 31,7 C35,24 14,28 0,17Z", fading("#fff #cfcbd8"), 1.2)),
                 nose("#6a4450"), inked("M-27,-22 -39,-38 Q0,-62 39,-38 L27,-22Z", fading("#fff #aab6d0")),
                 inked("M-31,-18 Q0,-34 31,-18 Q22,-9 0,-9 T-31,-18Z", fading("#3a4468 #0a0c1c")),
                 place(inked(star(8, 9, 7), GOLD, 1), y=-37), tube(oval_path(15.5, 0, 10.4, 10.4), GOLD, 1.8, 0.9))
    return cat(fur, "#34489c #18204c", face, mirrored(inked("M14,-58 Q32,-60 36,-46 L18,-46Z", GOLD)))


def homecoming() -> str:
    rays = (place(path("M0,0 -26,-420 H26Z", "#ffe8a0", opacity=0.16), y=-112, turn=turn) for turn in range(0, 360, 20))
    arms = mirrored(tube("M16,-52 Q58,-84 20,-134", "#f89c38", 12, 1.4))
    hero = (leo(mirrored(shut_eye()), smile(), arms) + place(opener(), y=-150, turn=90, scale=1.15)
            + mirrored(foot(19, -137, "#fff #ffe0b8", -30)))
    sparkles = (place(path(star(4, 8, 1.6), "#fff"), x=x, y=y, scale=size)
                for x, y, size in ((-62, -136, 1), (58, -150, 1.3), (76, -104, 0.7), (-30, -160, 0.7)))
    return page(sheet(WIDTH, HEIGHT, fading("#1c1448 #70407c #f0a060")),
                firework(-230, -118, 30, "#ff90b0"), firework(214, -126, 26, "#5ff0d0"), firework(-130, -140, 16, GOLD),
                *rays, glow(0, -112, 130, "#ffe8b0", 0.9), floor("#9c6850 #40283c"),
                bunting(-330, -90, -176, 18), bunting(90, 330, -176, 18),
                place(fighter(), x=-252, y=10, scale=0.85), tins(262, 62, 5), shade(0, 90, 120), tins(0, 80, 4),
                slab(-52, 30, 104, 11, fading("#e0484c #801830"), 5),
                place(mittens(), x=-138, y=88, scale=0.92), place(admiral(), x=140, y=88, scale=0.98),
                place(hero, y=32, scale=0.96), *sparkles)


def tyrant() -> str:
    """In an apron, with the floor at y = 0."""
    def look(x: float, y: float, radius: float) -> str:
        return place(solid(oval_path(0, 0, 10, 10), "#ffffdc #ffe63c"), ellipse(0, 3, 2, 5, INK),
                     inked("M-10,0 A10,10 0 0 1 10,0Z", "#3c8c40"), x=x, y=y, scale=radius / 10)

    def hand(x: float, y: float, thumbs: int) -> str:
        return place(*(place(tube("M0,0 V-15", SKIN, 4.4), turn=i * 40 - 90) for i in range(thumbs)),
                     solid(oval_path(0, 0, 8, 8), "#a4e474 #349e50"), x=x, y=y)

    stalks = mirrored(tube("M18,-22 Q34,-28 38,-38", SKIN, 4), look(39, -40, 7), tube("M24,-8 Q40,-14 46,-8", SKIN, 4),
                      look(48, -6, 6))
    face = (stalks + solid("M0,-31 C20,-31 27,-18 28,-4 C40,10 36,32 16,33 Q0,41 -16,33 C-36,32 -40,10 -28,-4 "
                           "C-27,-18 -20,-31 0,-31Z", "#8cd05c #2c7440")
            + look(0, -8, 12) + mirrored(look(20, -2, 5), inked("M10,21 15,9 17,24Z", "#fbf6e2", 1.1))
            + line("M-19,25 Q0,14 19,25", INK, 2)
            + place(inked("M-17,0 -22,-21 -10,-11 0,-25 10,-11 22,-21 17,0Z", GOLD), x=9, y=-27, turn=20))
    return group(shade(0, 0, 80), solid("M-26,-128 Q-60,-70 -58,0 H58 Q60,-70 26,-128Z", "#b02028 #500a14", width=1.6),
                 inked("M-20,-112 H20 L24,-84 40,-78 V-14 Q0,-2 -40,-14 V-78 L-24,-84Z", CREAM),
                 place(slab(-20, -8, 40, 16, "#fff"), place(words("GARY", 11, "#a03020"), y=4), y=-96, turn=-6),
                 tin(0, -52), tube("M-34,-104 Q-60,-70 -26,-52", SKIN, 9), tube("M34,-104 Q76,-90 50,-66", SKIN, 9),
                 place(opener(), x=32, y=-64, turn=-80, scale=0.7), hand(-26, -50, 5), hand(52, -66, 6),
                 place(face, y=-150, turn=-6, scale=1.2))


def bowl(x: float, name: str, colours: str, heap: float) -> str:
    return place(solid(f"M-22,-8 Q0,{-8 - heap} 22,-8Z", "#ffc8b0 #e08878"), solid("M-25,-8 H25 L31,10 H-31Z", colours),
                 place(words(name, 9, "#fff"), y=5), x=x, y=86)


def breakfast() -> str:
    clock = (solid(oval_path(0, 0, 23, 23), f"#fff {CREAM}", width=2.4) + line("M0,-18 V0 L6,11", INK, 2.2)
             + group(*(place(line("M0,-21 V-18", INK, 1), turn=turn) for turn in range(0, 360, 30))))
    bored = group(*(eye(side, "0 #f0ffb0, 0.55 #80d040, 1 #287038", 3, "M-10,-1 10,-1", "#f08a24") for side in (-1, 1)))
    dawn = glow(-190, -40, 110, "#ffb060", 1) + circle(-190, -34, 22, "#fff4c8")
    beam = path("M-280,-40 H-110 L40,96 H-200Z", linear("0 #ffe0a0 0.35, 1 #ffd080 0.04"))
    return page(panelling("#2c4468 #648498 #c8a888", "#2c3850"),
                window("M-280,-150 H-110 V-40 H-280Z", "#d0a060", dawn, place(radish_planet(), x=-146, y=-112, scale=0.5)),
                floor("#a87450 #402838"), beam, place(clock, x=-48, y=-122), tins(256, 54, 7),
                place(tyrant(), x=66, y=76), place(admiral(), x=-236, y=76, scale=0.9),
                place(mittens(), x=-140, y=76, scale=0.84), bowl(-236, "SIR", "#5068c8 #283878", 6),
                bowl(-140, "MITTENS", "#28b0a0 #0c5c64", 16), bowl(-42, "LEO", "#e8443c #901820", 52),
                place(leo(bored, line("M0,12 V16 M-8,20 Q0,13 8,20", INK, 1.3)), x=196, y=94, scale=0.94))


def build() -> None:
    for name, art in (("homecoming", homecoming()), ("breakfast", breakfast())):
        save("endings/" + name, art, WIDTH, HEIGHT, palette=256)
