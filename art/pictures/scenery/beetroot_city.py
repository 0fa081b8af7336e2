"""Beetroot rift: what is left of a human city, and the sea of lava that it drains into."""

from random import Random

from drawing.colour import blend
from drawing.elements import around, circle, clipped, ellipse, glow, group, hoop, line, masked, path, place, rect, sheet
from drawing.filters import arithmetic, blurred, chain, grey, named, noise, ramp, roughened
from drawing.gradients import linear, radial
from drawing.paths import arc_path, polygon, polyline
from drawing.shapes import Point, Shape, box, mix, polar, resample, rough

from .space import backdrop, seam_fade

WIDTH = 800
ROW = 160
CITY_HEIGHT = 9 * ROW
SEA_HEIGHT = 1200
# Crawlers drive down the two avenues, this far either side of the middle.
AVENUE = 160
SOOT = "#090508"
EMBER = "#882c14"
CONCRETE = "#161219 #26202b #38303c #4a4048"


def molten(height: int, frequency: str, colours: str, seed: int) -> str:
    """Crusted lava that repeats down the field. Its colours run from the crust to the hottest vein."""
    overlap = 200
    flow = sheet(WIDTH, height + 2 * overlap, filter=chain(
        noise(frequency, 5, seed, creased=True), named(grey(-2, 1.1), "veins"),
        noise("0.005", 2, seed + 1), named(grey(1.7, -0.1), "heat"),
        arithmetic("veins", "heat", product=1), ramp(colours, "1 1")))
    return flow + masked(rect(-WIDTH / 2, -height / 2, WIDTH, overlap, seam_fade()), place(flow, y=-height))


def chipped(shape: Shape, depth: float, random: Random) -> Shape:
    return [(x + random.uniform(-depth, depth), y + random.uniform(-depth, depth))
            for x, y in resample(shape + shape[:1], 30)[:-1]]


def slab(shape: Shape, colour: str, thickness: float = 9) -> str:
    """Ground that stands out of the lava, which lights its edge."""
    outline = polygon(shape)
    return (place(line(outline, EMBER, 7, opacity=0.22), line(outline, EMBER, 2, "#24090b"), y=thickness)
            + place(path(outline, "#170709"), y=thickness / 2) + line(outline, "#3a1a1a", 1, colour))


def rubble(x: float, y: float, spread: float, count: int, random: Random) -> str:
    return "".join(
        line(polygon(rough(random.gauss(x, spread / 2), random.gauss(y, spread / 2), random.uniform(2, 6),
                           random.uniform(2, 4), random.randrange(999), 5)),
             SOOT, 0.7, blend(CONCRETE, random.random())) for _ in range(count))


def facade(left: Point, right: Point, rise: Point, tone: float, random: Random) -> str:
    """A wall of windows, a few with fires behind them."""
    def at(along: float, up: float) -> Point:
        x, y = mix(left, right, along)
        return x + rise[0] * up, y + rise[1] * up
    art = line(polygon([left, right, at(1, 1), at(0, 1)]), SOOT, 0.8,
               linear(f"0 {blend(CONCRETE, tone * 0.4)}, 0.55 #251419, 1 #64220f"))
    bays, floors = max(1, int(abs(right[0] - left[0]) / 6)), max(1, int(-rise[1] / 7))
    for bay in range(bays):
        for floor in range(floors):
            x, y = at((bay + 0.5) / bays, (floor + 0.5) / floors)
            art += rect(x - 1.5, y - 2, 3, 3.6, "#96502a" if random.random() < 0.09 else "#0b070c")
    return art


def building(x: float, y: float, width: float, depth: float, height: float, random: Random) -> str:
    """Seen from the south, and leaning away from the middle of the field."""
    rise = (x * height / 1500 + random.uniform(-2, 2), -height)
    tone = random.uniform(0.3, 1)
    left, right, front = x - width / 2, x + width / 2, y + depth / 2
    side = left if rise[0] > 0 else right
    flank = [(side, front), (side, front - depth), (side + rise[0], front - depth - height),
             (side + rise[0], front - height)]
    roof = polygon(box(0, 0, width, depth))
    top = line(roof, SOOT, 0.8, blend(CONCRETE, tone)) + line(
        polygon(box(0, 0, width - 5, depth - 5)), SOOT, 0.8, blend(CONCRETE, tone - 0.18))
    for _ in range(3):
        unit = polygon(box(random.uniform(-0.28, 0.28) * width, random.uniform(-0.28, 0.28) * depth,
                           random.uniform(4, 11), random.uniform(4, 8)))
        top += place(path(unit, SOOT), x=1, y=2.5) + path(unit, blend(CONCRETE, tone + 0.15))
    if random.random() < 0.6:
        hx, hy = random.uniform(-0.4, 0.4) * width, random.uniform(-0.4, 0.4) * depth
        hole = polygon(rough(hx, hy, width * 0.55, depth * 0.55, random.randrange(999), 13, 0.5))
        beams = "".join(f"M{k},-40V40M-40,{k}H40" for k in range(-36, 37, 9))
        top += clipped(path(roof, "#000"), line(hole, "#54484c", 1, SOOT), clipped(
            path(hole, "#000"), glow(hx, hy, width * 0.6, EMBER, random.random(), 1.3), line(beams, "#1f171d", 1.4)))
    return (path(polygon(box(x + 7, y + 3, width + 8, depth + 6, 4)), "#000", opacity=0.45)
            + line(polygon(flank), SOOT, 0.8, "#1a1017") + facade((left, front), (right, front), rise, tone, random)
            + place(top, x=x + rise[0], y=y - height))


def block(x: float, y: float, width: float, random: Random) -> str:
    art = slab(chipped(box(x, y, width, ROW - 30, 8), 2.5, random), "#1b1419") + rubble(x, y, width / 2, 34, random)
    for row in (-36, 4, 42):
        for column, share in ((0, 0.72),) if random.random() < 0.3 else ((-0.23, 0.38), (0.23, 0.38)):
            if random.random() < 0.84:
                art += building(x + column * width, y + row, width * share, random.uniform(24, 32),
                                random.uniform(12, 34) + 36 * random.random() ** 3, random)
    return art


def avenue(x: float, y: float, random: Random) -> str:
    """One block's length of road, with its crossing and the cars that were left on it."""
    art = rect(x - 32, y - ROW / 2 - 1, 64, ROW + 2, "#151116")
    art += line(f"M{x - 30},{y - 64}v128M{x + 30},{y - 64}v128", "#342c34", 2)
    art += line(f"M{x},{y - 46}v96", "#54482c", 1.4, stroke_dasharray="11 10")
    art += line(f"M{x - 25},{y + 62}h52", "#3a343a", 11, stroke_dasharray="4 4", stroke_linecap="butt")
    for _ in range(random.randrange(4)):
        paint = random.choice(("#2c3844", "#4a4024", "#44262a", "#3c3c40"))
        art += place(rect(-3.5, -7, 9, 17, "#000", rx=2, opacity=0.5), rect(-4, -8, 8, 16, paint, rx=2),
                     rect(-3, -4, 6, 9, SOOT), rect(-3, -2, 6, 5, paint), x=x + random.choice((-17, 17)),
                     y=y + random.uniform(-50, 45), turn=random.gauss(0, 28))
    level = y + random.uniform(-50, 40)
    split = polyline((x + k, level + k * 0.3 + random.uniform(-5, 5)) for k in range(-32, 33, 8))
    return art + line(split, "#48140c", 4) + line(split, EMBER, 1)


def islet(shape: Shape, depth: float, random: Random) -> str:
    """The rock that hangs under a piece of the city that has drifted off."""
    art = ""
    for x, y in sorted(shape, key=lambda point: point[1]):
        tip = (x * 0.75, y + depth * random.uniform(0.4, 1))
        art += line(polygon([(x * 0.85 - 13, y), (x * 0.85 + 13, y), tip]), SOOT, 0.8,
                    linear("0 #2a171b, 0.6 #3c1412, 1 #8c2e12"))
    return art


def city() -> str:
    random = Random(4)
    roads, blocks, banks = "", "", []
    for row in range(9):
        y = (row - 4) * ROW
        for side in (-1, 1):
            roads += avenue(side * AVENUE, y, random)
            blocks += block(side * 78, y, 96, random) + block(side * 240, y, 92, random)
            banks.append(path(polygon(chipped(box(side * 140, y, 300, ROW + 24, 2), 7, random)), "#fff"))
            if random.random() < 0.6:
                drift = islet(resample(box(0, 0, 76, ROW - 30, 8), 14), 64, random) + block(0, 0, 76, random)
                blocks += place(drift, x=side * random.uniform(346, 376), y=y, turn=random.uniform(-24, 24), scale=0.7)
    lava = molten(CITY_HEIGHT, "0.03 0.018", "#26080a #3c0b0c #58140d #7a240f #983e16", 3)
    ruins = roads + blocks
    repeated = "".join(place(ruins, y=k * CITY_HEIGHT) for k in (-1, 0, 1))
    return masked(group(*banks), lava) + roughened(0.07, 0.7, clipped(sheet(WIDTH, CITY_HEIGHT + 20), repeated))


def stadium() -> str:
    random = Random(8)
    art = hoop(150, "#2c2530", 76)
    for radius in range(116, 186, 5):
        art += hoop(radius, blend("#14101a #443848", (radius - 110) / 80), 2.6)
    art += around(24, line("M114,0H186", SOOT, 2.4))
    art += hoop(190, "#4c424c", 9) + around(48, line("M184,0H198", SOOT, 2))
    pitch = circle(0, 0, 112, "#3a1c1a") + rect(-84, -66, 168, 132, "#1a2418") + line(
        "M-78,-60H78V60H-78ZM0,-60V60M-78,-30h26V30h-26M78,-30h-26V30h26", "#48523c", 1.4) + hoop(20, "#48523c", 1.4)
    breach = polygon(rough(96, 92, 104, 96, 3, 22, 0.45))
    flood = line(breach, SOOT, 5) + clipped(path(breach, "#000"), molten(400, "0.03", "#26080a #58140d #983e16", 5))
    wall = place(circle(0, 0, 196, linear("0.6 #140c12, 1 #64220f")),
                 around(60, line("M176,0H192", SOOT, 4)), y=30)
    return place(glow(0, 20, 240, "#000", 1, 0.4), roughened(0.07, 0.8, wall, pitch, art), flood,
                 rubble(70, 60, 70, 70, random), squash=0.76)


def wheel() -> str:
    """A fairground's big wheel, which has come loose and turns on its own."""
    random = Random(2)
    art = ""
    for i in range(20):
        if i in (3, 4):
            continue
        spoke = "M0,0L168,0M30,0L160,52M168,0L138,22L160,52"
        rim = arc_path(168, 0, 18) + arc_path(140, 0, 18)
        cabin = rect(172, -10, 22, 20, random.choice(("#2c3c48", "#54442a", "#4e262c")), rx=6, stroke=SOOT)
        art += place(line(spoke + rim, SOOT, 5), line(spoke, "#40363e", 1.8), line(rim, "#584a50", 3),
                     (cabin + rect(180, -7, 7, 14, SOOT)) * (random.random() < 0.8), turn=18 * i)
    return art + circle(0, 0, 22, radial("0 #584a50, 1 #1c161c"), stroke=SOOT, stroke_width=2) + hoop(9, SOOT, 3)


def sea() -> str:
    random = Random(6)
    floes = ""
    for _ in range(46):
        x = random.choice((-1, 1)) * (400 - 330 * random.random() ** 2)
        y, size = random.uniform(-530, 520), 8 + abs(x) / 8 * random.random()
        floes += slab(rough(x, y, size * 1.2, size, random.randrange(999), 9),
                      blend("#120a0e #24171b", random.random()), size / 6)
    return (molten(SEA_HEIGHT, "0.011", "#0c0407 #140508 #22070a #3c0b0c #5c150e #8c3414", 11)
            + roughened(0.06, 1.6, floes))


def bridge() -> str:
    """A suspension bridge that crosses the field, with its middle fallen in."""
    def half(reach: int, seed: int) -> str:
        random = Random(seed)
        deck = polygon([(-440, -26), *((reach + random.uniform(-16, 16), y) for y in range(-26, 27, 9)), (-440, 26)])
        art = blurred(6, place(path(deck, "#000", opacity=0.7), y=46))
        art += "".join(rect(-244, y, 22, 60, linear("0 #1c1216, 1 #7c2a10"), stroke=SOOT) for y in (-10, 22))
        art += place(path(deck, "#38160f"), y=9) + line(deck, SOOT, 1.5, "#201a21")
        art += line(f"M-440,0H{reach - 20}", "#54482c", 1.4, stroke_dasharray="11 10")
        for y in (-25, 25):
            cable = [(x, y - 8 - 112 * (1 - abs(x + 233) / 210) ** 2) for x in range(-443, reach, 14)]
            art += line("".join(f"M{x},{top:.1f}V{y}" for x, top in cable), "#48302e", 1)
            art += line(polyline(cable), SOOT, 4.5) + line(polyline(cable), "#64403a", 2.4)
            art += rect(-241, y - 126, 16, 130, linear("0 #5c3632, 1 #281418", across=True), stroke=SOOT)
        return art
    return place(half(-80, 1), turn=-5) + place(half(-120, 2), turn=-183, squash=-1)


def clock() -> str:
    """The face of a clock tower, going under at five to midnight."""
    case = polygon(box(0, 0, 210, 210, 22))
    face = (circle(0, 0, 88, radial("0 #4c4238, 1 #2c2424"), stroke="#584426", stroke_width=6) + hoop(60, SOOT, 1.5)
            + around(12, line("M65,-3H81M65,3H81", SOOT, 2.6)) + around(12, line("M12,0L58,15", "#2c2424", 1))
            + line("M0,10V-48", SOOT, 7) + line("M6,10L-38,-66", SOOT, 4) + circle(0, 0, 8, "#584426"))
    tower = slab(box(0, 0, 210, 210, 22), "#2a2228", 22) + line(case, "#443a40", 5) + face
    sunk = sheet(340, 340, linear("0.55 #fff, 0.8 #000", across=True))
    return masked(sunk, roughened(0.07, 1, place(tower, turn=18, squash=0.86)), ellipse(90, 0, 90, 160, radial(
        f"0 {EMBER} 0.5, 1 {EMBER} 0")))


def build() -> None:
    backdrop("beetrootCity", city(), WIDTH, CITY_HEIGHT, palette=128)
    backdrop("beetrootStadium", stadium(), 480, 400, palette=128)
    backdrop("beetrootWheel", wheel(), 400, 400, palette=64)
    backdrop("beetrootSea", sea(), WIDTH, SEA_HEIGHT, palette=48)
    backdrop("beetrootBridge", bridge(), WIDTH, 300, palette=128)
    backdrop("beetrootClock", clock(), 300, 300, palette=128)
