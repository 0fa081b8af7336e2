"""What Radish's places share: seamless ground, trees, crops and houses, all seen from above at dusk."""

from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, group, line, masked, path, place, rect, sheet
from drawing.filters import arithmetic, chain, chain_over, grey, named, noise, warp
from drawing.gradients import linear, radial
from drawing.paths import polygon
from drawing.shapes import Shape, bounds, box, polar, resample
from drawing.svg import tag

from .space import backdrop, seam_fade

WIDTH = 800
HEIGHT = 1400
OVERLAP = 160
SHADE = "#03060e"
LEAVES = "#06141a #0e2a26 #1c4230 #35603c"
BLOSSOM = "#140e20 #2c1a34 #4a2a46 #68405a"
WINDOW = "#b89450"


def stirred(frequency: str, octaves: int, seed: int, distance: float) -> str:
    """A warp, laid over its source to fill the gaps that it pulls in from a picture's edges."""
    return warp(frequency, octaves, seed, distance) + tag("feComposite", in2="SourceGraphic", operator="over")


def weathered(art: str, seed: int, wobble: float = 3, reach: float = HEIGHT) -> str:
    """Roughens edges and mottles colours, so that ruled shapes look grown."""
    return group(art, filter=chain_over(
        box(0, 0, WIDTH, reach), OVERLAP, named(stirred("0.07", 2, seed, wobble), "rough"),
        noise("0.009", 5, seed), named(grey(0.62, 0.36), "patches"), arithmetic("rough", "patches", product=1.46),
        tag("feComposite", in2="rough", operator="in")))


def repeated(art: str) -> str:
    """Adds the copies above and below, so that what leaves one end of a tile comes in at the other."""
    return group(*(place(art, y=y) for y in (-HEIGHT, 0, HEIGHT)))


def tile(name: str, art: str, density: float = 1, palette: int = 48) -> None:
    """Saves ground that repeats. Noise does not, so its far end is faded in over the near one."""
    fade = rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, OVERLAP - 20, seam_fade())
    backdrop(name, art + masked(fade, place(art, y=-HEIGHT)), WIDTH, HEIGHT, density, palette)


def shadow(shape: Shape, drop: float, opacity: float = 0.5) -> str:
    return place(path(polygon(shape), SHADE, opacity=opacity), x=drop, y=drop)


def tree(x: float, y: float, size: float, random: Random, colours: str = LEAVES) -> str:
    art = circle(x + size * 0.5, y + size * 0.55, size * 1.25, radial(f"0.6 {SHADE} 0.6, 1 {SHADE} 0"))
    clumps = 3 if size < 8 else 11
    for i in range(clumps):
        across, down = polar(size * 0.66 * (1 - i / clumps) ** 0.5, i * 137.5 + random.uniform(0, 50))
        tone = round(0.62 - (across + down) / size * 0.3 + random.uniform(-0.1, 0.1), 1)
        paint = radial(f"0 {blend(colours, tone + 0.15)}, 1 {blend(colours, tone - 0.4)}", cx=0.35, cy=0.3, r=0.75)
        art += circle(x + across, y + down, size * random.uniform(0.42, 0.56), paint)
    return art


def hedge(course: Shape, bushes: int, random: Random) -> str:
    return group(*(tree(x + random.uniform(-2, 2), y + random.uniform(-2, 2),
                        random.uniform(11, 18) if random.random() < 0.09 else random.uniform(4.5, 7.5), random)
                   for x, y in resample(course, bushes)))


def crop(field: Shape, colours: str, turn: float, pitch: float, dotted: bool) -> str:
    """A field of rows, either unbroken or plant by plant. The colours run from its soil to its sunlit leaves."""
    left, top, right, bottom = bounds(field)
    reach = (right - left + bottom - top) * 0.4
    rows = "".join(f"M{i * pitch - reach:.1f},{-reach + i % 2 * 4:.0f}V{reach:.0f}"
                   for i in range(int(2 * reach / pitch)))
    dashes = f"1 {pitch * 0.75:.1f}" if dotted else "none"
    plants = group(*(place(line(rows, blend(colours, tone), pitch * width, stroke_dasharray=dashes),
                           x=(left + right) / 2 + shift, y=(top + bottom) / 2 + shift, turn=turn)
                     for tone, width, shift in ((0, 0.7, 1.3), (0.65, 0.6, 0), (1, 0.26, -1))))
    soil, outline = blend(colours, 0.3), polygon(field)
    light = path(outline, linear(f"0 {SHADE} 0, 1 {SHADE} 0.3", x2=1))
    return path(outline, soil) + clipped(path(outline, "#000"), plants) + line(outline, soil, 13) + light


def house(x: float, y: float, width: float, depth: float, turn: float, colours: str) -> str:
    """A tiled roof with a cat's ears, and lamplight at its door."""
    w, d = width / 2, depth / 2
    tiles = "".join(f"M{-w},{row}H{w}" for row in range(round(-d) + 3, round(d), 3))
    ears = "".join(path(f"M{side * w},{-d}l{-side * 2},-8l{-side * 8},8Z", blend(colours, 0.8)) for side in (-1, 1))
    roof = group(circle(0, d, 20, radial(f"0 {WINDOW} 0.45, 1 {WINDOW} 0")), ears,
                 rect(-w, -d, width, d, blend(colours, 0.9)), rect(-w, 0, width, d, blend(colours, 0.35)),
                 line(tiles, SHADE, 0.6, opacity=0.35), line(f"M{-w},0H{w}", blend(colours, 1), 1.4),
                 rect(w * 0.4, -d * 0.7, 4, 5, "#1a1c2a"))
    return place(sheet(width + 4, depth + 4, SHADE, opacity=0.55), x=x + 5, y=y + 6, turn=turn) + place(
        roof, x=x, y=y, turn=turn)


def glasshouse(x: float, y: float, width: float, length: float, crops: str) -> str:
    """A long greenhouse, with its lamps on."""
    w, h = width / 2, length / 2
    beds = "".join(f"M{across * w:.1f},{8 - h}V{h - 6}" for across in (-0.66, -0.28, 0.28, 0.66))
    ribs = "".join(f"M{-w},{rib}q{w},-9 {width},0" for rib in range(round(-h) + 12, round(h), 13))
    glass = linear("0 #4a7480 0.3, 0.25 #6c9ca4 0.28, 0.45 #305868 0.15, 1 #06101c 0.6", across=True)
    return place(shadow(box(0, 0, width, length), 7), sheet(width, length, "#182a26"),
                 sheet(width, length, radial(f"0 {WINDOW} 0.22, 1 {WINDOW} 0", r=0.6)),
                 line(beds, crops, width * 0.12, stroke_dasharray="1 7"), sheet(width, length, glass),
                 line(ribs + f"M0,{-h}V{h}" + polygon(box(0, 0, width, length)), "#3c505c", 1.1), x=x, y=y)
