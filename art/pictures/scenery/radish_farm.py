"""Radish's farmland, with a canal at x 160 and a road at x 620, and the barley plain that the harvester crosses."""

from random import Random

from drawing.elements import around, circle, ellipse, group, hoop, line, mirrored, path, place, rect, sheet
from drawing.gradients import linear, radial
from drawing.paths import polygon
from drawing.shapes import box

from .radish_land import (BLOSSOM, HEIGHT, LEAVES, SHADE, WIDTH, crop, glasshouse, hedge, house, repeated, shadow, tile,
                          tree, weathered)
from .space import backdrop

CANAL = -240
ROAD = 220
TOP = -HEIGHT / 2
BARLEY = "#1a160e #332c18 #4c4222 #62562c"
CROPS = ("#0e1412 #1a261a #24442a #38603a", "#140c14 #26161e #44202e #5c3040", BARLEY,
         "#0a1418 #122426 #1a403c #2a5850", "#100e1c #1c1a2c #302c50 #443c66", "#141410 #22281a #384824 #4c5c2e",
         "#120e0e #221a18 #2e241e #403228")
ROOFS = "#24121c #42222a #643838"
SLATES = "#121828 #28344c #44546c"
GRASS = "#14261e"


def fields(left: float, right: float, count: int, random: Random) -> tuple[str, str]:
    """A strip of fields down the whole tile, and the hedges between them."""
    cuts = [(TOP + HEIGHT * (i + random.uniform(-0.25, 0.25)) / count, random.uniform(-26, 26)) for i in range(count)]
    cuts.append((cuts[0][0] + HEIGHT, cuts[0][1]))
    ground = hedges = ""
    first = random.randrange(len(CROPS))
    for i, ((top, tilt), (bottom, slant)) in enumerate(zip(cuts, cuts[1:])):
        field = [(left, top - tilt), (right, top + tilt), (right, bottom + slant), (left, bottom - slant)]
        ground += crop(field, CROPS[(first + i * 2) % len(CROPS)], random.choice((0, 90, 8, 78)),
                       random.choice((7, 9, 12)), random.random() < 0.5)
        hedges += hedge(field[:2], round((right - left) / 8), random)
    return ground, hedges


def strip(x: float, width: float, paint: str, opacity: float = 1) -> str:
    return rect(x - width / 2, -HEIGHT, width, HEIGHT * 2, paint, opacity=opacity)


def farm() -> str:
    random = Random(11)
    ground, hedges = zip(*(fields(left, right, count, random) for left, right, count in (
        (-410, CANAL - 44, 6), (CANAL + 44, -10, 7), (-10, ROAD - 40, 5), (ROAD + 40, 410, 6))))
    water = linear("0 #06101e, 0.3 #102c44, 0.7 #183c54, 1 #102a40", across=True)
    ripples = "".join(f"M{CANAL + random.uniform(-22, 12):.0f},{random.uniform(TOP, -TOP):.0f}q5,2 10,0"
                      for _ in range(130))
    ways = group(strip(CANAL, 74, "#2c3436"), strip(CANAL, 64, water), strip(ROAD, 62, "#2c2c2c"),
                 strip(ROAD, 52, "#1c1e28"), strip(ROAD - 13, 8, SHADE, 0.2), strip(ROAD + 13, 8, SHADE, 0.2))
    marks = line(ripples, "#3c6880", 1, opacity=0.5) + line(
        f"M{ROAD},{TOP}v{HEIGHT}", "#4c4c48", 2, stroke_dasharray="18 22", stroke_linecap="butt")
    avenue = (tree(ROAD + side * 42, TOP + y + side * 14, random.uniform(10, 15), random, BLOSSOM)
              for y in range(0, HEIGHT, 56) for side in (-1, 1) if random.random() < 0.8)
    banks = (hedge([(x, TOP), (x, -TOP)], count, random) for x, count in ((-10, 170), (CANAL - 46, 70)))
    return weathered(sheet(WIDTH + 40, HEIGHT * 2, GRASS) + repeated(group(*ground)) + ways
                     + repeated(group(marks, *hedges, *banks, *avenue)), 3)


def plot(width: float, height: float, ground: str, *things: str) -> str:
    """A landmark's own hedged field, which hides the tile's."""
    edge = box(0, 0, width, height, 18)
    border = hedge(edge + edge[:1], round((width + height) / 4), Random(round(height)))
    return weathered(path(polygon(edge), GRASS) + ground + border, 6, reach=height) + group(*things)


def crop_circle() -> str:
    face = mirrored(line("M0,-72Q28,-72 44,-62L92,-104Q104,-50 92,-14Q104,78 0,84M0,26Q4,52 30,42M62,18L140,2"
                         "M64,32L144,36M60,46L134,68", "#fff", 9), ellipse(42, -12, 12, 19, "#fff"),
                    path("M0,12H14L0,30Z", "#fff"))
    figure = face + hoop(158, "#fff", 6)
    trodden = group(place(figure.replace("#fff", "#6a6038"), x=1.5, y=1.5), figure.replace("#fff", "#1e1a10"))
    return plot(350, 370, crop(box(0, 0, 350, 370, 18), BARLEY, 0, 6, False) + trodden)


def nursery() -> str:
    tanks = (circle(x + 5, 185, 21, SHADE, opacity=0.5)
             + circle(x, 180, 20, radial("0.7 #143448, 0.8 #0a141e, 0.85 #4c5c68, 1 #28343e")) for x in (70, 122))
    return plot(350, 460, sheet(326, 436, "#22262a"), *tanks, house(-90, 182, 84, 38, 0, SLATES), *(
        glasshouse(x, -38, 64, 340, crops) for x, crops in zip(range(-120, 121, 80), ("#3c6c38", "#70344a") * 2)))


def village() -> str:
    random = Random(5)
    lanes = line("M175,20Q60,40 0,0T-60,-110M0,0Q-40,70 -20,190", "#34302c", 17) + circle(0, 0, 38, "#34302c")
    orchard = (tree(x, y, 13, random, BLOSSOM) for x in range(50, 160, 34) for y in range(108, 180, 34))
    pond = ellipse(-108, 140, 44, 32, radial("0 #1c4058, 0.85 #0c2034, 1 #2c3830"))
    mill = place(circle(9, 10, 30, SHADE, opacity=0.5),
                 circle(0, 0, 28, radial("0 #6a6458, 1 #22222a", cx=0.35, cy=0.3, r=0.8)), x=-80, y=-110)
    homes = (house(x, y, w, 28, turn, roofs) for x, y, w, turn, roofs in (
        (62, -22, 46, 14, ROOFS), (126, -8, 52, 0, SLATES), (100, 66, 60, 0, ROOFS), (-68, 22, 48, -64, ROOFS),
        (-124, 52, 42, -20, SLATES), (24, -82, 44, 50, SLATES), (112, -130, 76, -8, ROOFS), (14, 92, 42, 96, ROOFS)))
    woods = (tree(x, y, 19, random, LEAVES) for x, y in ((-140, -20), (40, -160), (140, -70), (-62, 92), (78, -76)))
    return plot(350, 400, group(lanes, pond, *orchard, *woods), *homes, mill,
                circle(0, 0, 10, "#143448", stroke="#50565c", stroke_width=3))


def sails() -> str:
    slats = "".join(f"M2,{y}h19" for y in range(-76, -16, 8))
    return around(4, rect(2, -78, 19, 60, "#5c5c5c", opacity=0.85) + line(slats, "#26222a", 1)
                  + line("M0,0V-80", "#463830", 4)) + circle(0, 0, 7, "#54443a")


def plain() -> str:
    """Barley to both sides of the track that the harvesters have worn."""
    random = Random(2)
    crops = (crop(box(side * 310, TOP + 175 + row * 350, 230, 350), CROPS[(2, 5, 2, 1)[(row + side) % 4]], 0, 7, False)
             for side in (-1, 1) for row in range(4))
    stubble = "".join(f"M{random.randrange(-190, 191, 7)},{random.uniform(TOP, -TOP):.0f}v{random.uniform(3, 14):.0f}"
                      for _ in range(1500))
    ruts = "".join(f"M{side * 140 - 24},{y}l24,-9l24,9" for side in (-1, 1) for y in range(-700, 700, 20))
    bales = (shadow(box(x, y, 20, 14, 2), 4) + path(polygon(box(x, y, 20, 14, 2)), linear("0 #62562c, 1 #332c18"))
             for x, y in ((random.uniform(-85, 85), random.uniform(TOP, -TOP)) for _ in range(9)))
    woods = (tree(side * random.uniform(360, 410), random.uniform(TOP, -TOP), random.uniform(14, 28), random)
             for side in (-1, 1) * 16)
    return weathered(group(
        sheet(WIDTH + 40, HEIGHT * 2, "#201c16"), repeated(group(*crops, line(stubble, "#3c341e", 1.4))),
        strip(-140, 58, "#161210"), strip(140, 58, "#161210"),
        repeated(group(line(ruts, "#2a221c", 6), *bales, *woods))), 9, 5)


def build() -> None:
    tile("radishFarm", farm())
    tile("radishPlain", plain(), palette=24)
    backdrop("radishCropCircle", crop_circle(), 400, 420, palette=48)
    backdrop("radishNursery", nursery(), 400, 510, palette=64)
    backdrop("radishVillage", village(), 400, 450, palette=96)
    backdrop("radishSails", sails(), 170, 170, palette=32)
