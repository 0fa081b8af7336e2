"""The vegetable worlds of the star map."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, group, line, mirrored, path, place, rect, sheet
from drawing.filters import blurred, chain, grey, noise, ramp, roughened, warp
from drawing.gradients import linear, radial
from drawing.png import save
from drawing.shapes import polar
from pictures.scenery.space import cratered, ringlets

NIGHT = "#060820"
GREENS = "#0c3c20 #2c8838 #9cdc68"
BALL = "M-33,0 A33,33 0 1 1 33,0 A33,33 0 1 1 -33,0Z"
ROOT = "M0,-27 C36,-27 36,16 9,26 Q3,29 1,38 Q-3,29 -9,26 C-36,16 -36,-27 0,-27Z"
BULB = "M-3,-34 H3 C5,-22 33,-20 33,5 C33,40 -33,40 -33,5 C-33,-20 -5,-22 -3,-34Z"


def world(shape: str, air: str, seed: int, *skin: str) -> str:
    """Clouds a skin, lights it from the upper left and wraps it in air, whatever its shape."""
    clouds = sheet(96, 96, filter=chain(
        noise("0.035 0.13", 4, seed), grey(2.4, -0.8), ramp("#fff #fff", "0 0 0.2 0.8")))
    shade = radial(f"0 #fff 0.32, 0.3 #fff 0, 0.31 {NIGHT} 0, 0.6 {NIGHT} 0.36, 0.88 {NIGHT} 0.84", cx=0.26, cy=0.22,
                   r=0.92)
    rim = linear(f"0 {air}, 0.55 {air} 0.6, 1 {air} 0.35", x2=1)
    face = clipped(path(shape, "#000"), roughened(0.22, 0.3, *skin), clouds, path(shape, shade),
                   blurred(1.5, line(shape, rim, 3.4)))
    return blurred(2, line(shape, rim, 5)) + face + line(shape, rim, 0.7)


def ground(stops: str) -> str:
    return sheet(90, 90, linear(stops))


def meridians(colour: str, width: float, count: int, top: float = -34, bottom: float = 32) -> str:
    bulges = (48 * (2 * (i + 0.5) / count - 1) for i in range(count))
    return group(*(line(f"M0,{top} C{x * 0.1},{top + 14} {x * 0.72},{top + 14} {x * 0.72},4 "
                        f"Q{x * 0.72},{bottom - 4} 0,{bottom}", colour, width) for x in bulges))


def creases(colour: str, seed: int) -> str:
    random = Random(seed)
    return group(*(line(f"M-36,{y} Q0,{y + 12} 36,{y}", colour, random.uniform(0.7, 1.5), opacity=0.7,
                        stroke_dasharray=f"{random.randint(12, 26)} {random.randint(6, 18)}")
                   for y in range(-26, 36, 6)))


def leaf(length: float, width: float, vein: str = "#d4f4a8", greens: str = GREENS) -> str:
    """Points up from the origin."""
    shape = f"M0,0 C{width * 1.3},{-length * 0.3} {width},{-length * 0.8} 0,{-length} " \
            f"C{-width},{-length * 0.8} {-width * 1.3},{-length * 0.3} 0,0Z"
    ribs = " ".join(f"M0,{-length * k} l{width * 0.55},{-length * 0.18}" for k in (0.2, 0.4, 0.6))
    fill = linear(f"0 {blend(greens, 1)}, 0.5 {blend(greens, 0.55)}, 1 {blend(greens, 0.15)}", x2=1)
    return (line(shape, blend(greens, 0), 0.8, fill) + mirrored(line(ribs, vein, 0.5, opacity=0.7))
            + line(f"M0,0 V{-length * 0.85}", vein, 0.9))


def tuft(blade: str, y: float, *turns: float) -> str:
    return group(*(place(blade, y=y, turn=turn, scale=1 - abs(turn) / 500) for turn in turns))


def ringed(art: str, rings: str, turn: float, y: float = 0) -> str:
    near = clipped(rect(-60, 0, 120, 60, "#000"), rings)
    return place(rings, y=y, turn=turn, squash=0.26) + art + place(near, y=y, turn=turn, squash=0.26)


def dust(colours: str) -> str:
    return place(ringlets(140, 188, colours, 2), scale=0.25)


def moon(x: float, y: float, colour: str, radius: float = 4) -> str:
    return circle(x, y, radius, radial(f"0 #fff, 0.35 {colour}, 1 {NIGHT}", cx=0.3, cy=0.3, r=0.85))


def whiskers(y: float) -> str:
    return group(*(line(f"M{x},{y} q{x * 0.2},4 {x * 0.9},{8 - abs(x) * 0.4}", "#d8c8a0", 0.9)
                   for x in range(-6, 7, 2)))


def radish() -> str:
    body = world(ROOT, "#ffb0a8", 1, ground("0.2 #e03038, 0.56 #cc2434, 0.7 #fff0e8"), creases("#901828", 1))
    return ringed(place(tuft(leaf(25, 8), -23, -42, 40, -2), body, y=4, turn=18), dust("#56609c #a8b4e0 #fff"), -16, 4)


def turnip() -> str:
    shape = "M0,-25 C46,-27 42,20 10,28 Q3,30 0,38 Q-3,30 -10,28 C-42,20 -46,-27 0,-25Z"
    craters = group(cratered(40, "#777 #bbb #fff", 3), opacity=0.26)
    body = world(shape, "#d0c8ff", 2, ground("0.22 #5c3478, 0.42 #8c5c9c, 0.56 #f8f0dc"), craters)
    return place(tuft(leaf(23, 5), -22, -50, 48, -18, 16), body, y=3, turn=-14) + moon(38, -27, "#c8c0d8")


def carrot() -> str:
    shape = "M0,-27 C20,-27 26,-16 22,-2 Q15,28 2,52 Q0,55 -2,52 Q-15,28 -22,-2 C-26,-16 -20,-27 0,-27Z"
    frond = line("M0,0 V-20", "#4ca040", 1.3) + place(leaf(10, 2.6), y=-17) + mirrored(
        *(place(leaf(8, 2.2), y=y, turn=48) for y in (-8, -13, -17)))
    body = world(shape, "#ffd8a0", 3, sheet(60, 120, linear("0.2 #e8963c, 1 #cc6c28")), creases("#84380e", 3))
    return ringed(place(tuft(frond, -24, -38, 38, 0), body, turn=40, x=2, y=-1), dust("#6c5030 #c8a870 #fff0c8"), 22)


def parsnip() -> str:
    shape = "M0,-28 C26,-30 33,-14 26,2 C20,16 8,24 6,36 Q5,46 12,52 Q-2,49 -4,36 C-8,22 -22,16 -27,2 " \
            "C-33,-14 -26,-30 0,-28Z"
    random = Random(4)
    belt = (moon(*polar(random.uniform(37, 44), turn), "#b09468", random.uniform(1, 2.6))
            for turn in (*range(95, 200, 13), *range(-50, 20, 14)))
    body = world(shape, "#fff0b0", 4, sheet(70, 120, linear("0.2 #f8e8b0, 1 #d0a458")), creases("#80541c", 4))
    return group(*belt) + place(tuft(leaf(19, 3.6), -26, -34, 30, -2), body, turn=-30)


def leek() -> str:
    shape = "M-15,-14 Q0,-19 15,-14 C14,2 19,12 19,24 C19,47 -19,47 -19,24 C-19,12 -14,2 -15,-14Z"
    blade = line("M-8,4 Q-7,-20 -3,-33 L6,-29 Q6,-14 8,4Z", "#0a3428", 0.8,
                 linear("0 #1c7858, 0.6 #58b868, 1 #a8dc80")) + line("M0,2 Q0,-16 1.4,-29", "#c8f4b0", 0.6)
    body = world(shape, "#b8ffe0", 5, ground("0.32 #68b860, 0.55 #dcf0b0, 0.7 #fcfff0"),
                 meridians("#88b878", 0.6, 13, -50, 44), line("M-16,-12 Q4,-4 17,14 M16,-13 0,-3", "#3c8448", 0.9))
    drip = line("M0,-6 C6,2 4,5 0,5 S-6,2 0,-6Z", "#d8f8ff", 0.6, radial("0 #e8ffff, 1 #2890e0", cx=0.35))
    return (place(whiskers(40), tuft(blade, -9, -46, 46, -20, 20, 0), body, turn=36, x=-1, y=-2)
            + place(drip, x=22, y=20) + place(drip, x=22, y=34, scale=0.7))


def sprout() -> str:
    greens = "#184c1c #58ac38 #d0f488"
    wraps = (place(leaf(length, width, "#ecffc8", greens), x=x, y=38, turn=turn)
             for length, width, x, turn in ((76, 32, 0, 0), (70, 23, 12, 16), (66, 23, -10, -22), (46, 19, -4, 50)))
    body = world(BALL, "#d0ff98", 6, sheet(70, 70, "#4c9c34"), *wraps)
    return (place(tuft(leaf(36, 10), 36, -68, 66), body, turn=12, y=-1) + place(body, x=36, y=-33, scale=0.2)
            + place(body, x=-37, y=-31, scale=0.13))


def kale() -> str:
    random = Random(7)

    def frill(radius: float, curls: int) -> str:
        points = [polar(radius + random.uniform(-1.6, 1.6), i * 360 / curls) for i in range(curls)]
        return "M{:.1f},{:.1f}".format(*points[-1]) + "".join(f"A3,3 0 0 1 {x:.1f},{y:.1f}" for x, y in points) + "Z"

    layers = ""
    for radius in (36, 29, 22, 15, 8):
        edge, inward = frill(radius, radius // 2 + 5), 1 - radius / 36
        fill = radial(f"0.4 #083c3c, 1 {blend('#1c8c70 #60d0a0', inward)}")
        veins = (place(line(f"M0,0 V{-radius} m-3,2 3,4 3,-4", "#b0f8dc", 0.6), turn=turn + radius * 5)
                 for turn in range(0, 360, 40))
        layers += place(blurred(1.4, line(edge, "#021818", 4)), line(edge, "#a0f4d0", 0.8, fill), *veins,
                        x=-7 * inward, y=-8 * inward)
    return world(frill(34, 30), "#78f8e0", 7, sheet(90, 90, "#187860"), layers)


def onion() -> str:
    slices = group(*(circle(0, 0, r, "none", stroke=colour, stroke_width=width) for r in (38, 42, 46)
                     for colour, width in (("#8c6030", 3.2), ("#fff0d0", 1.8))))
    body = world(BULB, "#ffdc90", 8, ground("0.1 #a86424, 0.5 #e0a448, 1 #b87028"), meridians("#84481c", 0.7, 12),
                 place(meridians("#ffe8a8", 0.5, 7), x=1))
    return ringed(place(whiskers(30), tuft(leaf(17, 2.2), -31, -20, 14), body, turn=-14, y=1), slices, -14, 6)


def pumpkin() -> str:
    shape = "M0,-25 Q10,-32 19,-26 C44,-26 44,28 19,30 Q10,35 0,32 Q-10,35 -19,30 C-44,28 -44,-26 -19,-26 " \
            "Q-10,-32 0,-25Z"
    flesh = radial("0.3 #e89838, 0.8 #c86c20, 1 #743010")
    lobes = mirrored(ellipse(23, 2, 17, 32, flesh), ellipse(13, 2, 14, 35, flesh)) + ellipse(0, 3, 11, 34, flesh)
    face = (mirrored(path("M7,-1 15,-11 21,1Z", "#ffe870"))
            + path("M-22,9 -13,12 -10,16 -6,13 H6 L10,16 13,12 22,9 Q16,24 5,24 L2,20 -2,24 Q-16,24 -22,9Z", "#ffe870"))
    stalk = line("M-5,-24 Q-2,-32 -3,-39 L5,-41 Q3,-31 6,-24 Q0,-21 -5,-24Z", "#1c2c10", 0.8,
                 linear("0 #a0b858, 1 #384c1c", across=True))
    vine = line("M4,-28 C14,-40 24,-30 19,-35 S26,-44 30,-35", "#78c048", 1.1)
    return place(world(shape, "#ffc888", 9, sheet(90, 90, "#743010"), lobes), vine, stalk,
                 group(place(face, y=-1), stroke="#5c2008", stroke_width=1.6), blurred(2, group(face, opacity=0.5)),
                 y=3, turn=8)


def artichoke() -> str:
    shape = "M0,-38 Q12,-34 17,-27 L23,-28 27,-16 32,-15 32,-2 35,1 C32,42 -32,42 -35,1 L-32,-2 -32,-15 -27,-16 " \
            "-23,-28 -17,-27 Q-12,-34 0,-38Z"
    bract = "M0,-14 Q12,-6 10,5 Q8,14 0,14 Q-8,14 -10,5 Q-12,-6 0,-14Z"
    scale = (blurred(1, line(bract, "#0c1810", 2.6)) + line("M0,-14 V-16", "#f0e0b0", 1)
             + line(bract, "#d0e0a0", 0.5, linear("0 #845078, 0.35 #90b060, 1 #28542c"))
             + line("M0,-9 V10", "#305c2c", 0.5))
    rows = (place(scale, x=(i - (count - 1) / 2) * 16, y=y - abs(i - (count - 1) / 2) ** 2 * 1.6,
                  turn=(i - (count - 1) / 2) * lean)
            for y, count, lean in ((-25, 1, 0), (-20, 2, -14), (-12, 3, -2), (-2, 4, 4), (9, 5, 8), (19, 4, 16),
                                   (29, 3, 30))
            for i in sorted(range(count), key=lambda i: -abs(i - (count - 1) / 2)))
    stem = rect(-5, 28, 10, 15, linear("0 #90b060, 1 #1c3c24", across=True), rx=3)
    return place(stem, world(shape, "#c8f0b0", 10, sheet(90, 90, "#48703c"), *rows), turn=-16, y=-1)


def garlic() -> str:
    shape = "M-4,-40 0,-37 5,-41 C2,-20 35,-20 35,7 Q35,28 18,29 Q10,35 0,32 Q-10,35 -18,29 Q-35,28 -35,7 " \
            "C-35,-20 -3,-20 -4,-40Z"
    fumes = blurred(0.7, mirrored(line("M22,-22 q-5,-5 0,-10 t0,-10 M33,-14 q-4,-4 0,-8 t0,-8", "#b8e060", 1.6,
                                       opacity=0.65)))
    body = world(shape, "#e4f8c0", 11, sheet(90, 90, "#fcf6e8"), group(meridians("#b494ac", 0.5, 15), opacity=0.7),
                 blurred(1.6, meridians("#80607c", 2.6, 4)), meridians("#6c5068", 0.8, 4))
    return fumes + place(whiskers(31), body, y=2, turn=8)


def beetroot() -> str:
    rifts = "M-30,-8 -18,-3 -12,5 -2,3 6,12 4,24 M-2,3 5,-7 16,-8 26,-17 M6,12 17,9 27,12 M-12,5 -15,16"
    body = world(ROOT, "#ff6858", 12, ground("0.2 #8c1834, 0.8 #580c28"), creases("#c04858", 12))
    fire = blurred(1.8, line(rifts, "#f0281e", 3.4)) + line(rifts, "#200408", 2.2) + line(rifts, "#ffc098", 0.9)
    lava = clipped(path(ROOT, "#000"), group(sheet(90, 90, "none"), fire, filter=chain(warp("0.13", 2, 3, 7))))
    tail = line("M1,36 Q3,42 10,40", "#a83040", 1.2)
    blade = leaf(25, 8, "#e0384c", "#0c241c #28583c #68a058")
    return place(tuft(blade, -22, -56, 56, -20, 20), tail, body, lava, y=3, turn=-18, scale=1.04)


def build() -> None:
    for draw in (radish, turnip, carrot, parsnip, leek, sprout, kale, onion, pumpkin, artichoke, garlic, beetroot):
        save("planets/planet" + draw.__name__.title(), draw(), 96, 96)
