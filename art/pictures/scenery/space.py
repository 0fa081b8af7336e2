"""What the sectors share: skies, haze, planets and rocks."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import circle, clipped, ellipse, group, hoop, line, masked, place, rect, sheet
from drawing.filters import arithmetic, blurred, chain, grey, named, noise, ramp, roughened, warp
from drawing.gradients import falloff, linear, radial
from drawing.mesh import Surface, picture, rock
from drawing.paths import arc_path
from drawing.png import save
from drawing.shapes import polar
from drawing.svg import tag

SKY_WIDTH = 800
SKY_HEIGHT = 1600
OVERLAP = 260


def backdrop(name: str, art: str, width: int, height: int, density: float = 1, palette: int = 0) -> None:
    save("backdrops/" + name, art, width, height, density, palette)


def seam_fade(across: bool = False) -> str:
    """A mask's paint that fades a tile's far edge in over its near one, since librsvg's stitchTiles leaves a seam."""
    return linear("0 #fff, 0.1 #f8f8f8, 0.9 #080808, 1 #000", across)


def cloud(frequency: str, seed: int, colours: str, opacities: str) -> str:
    """A sky-sized sheet of gas. Its ramp runs from the thinnest gas to the densest."""
    return sheet(SKY_WIDTH, SKY_HEIGHT + 2 * OVERLAP, filter=chain(
        noise(frequency, 7, seed), grey(2, -0.5), ramp(colours, opacities)))


def filaments(frequency: str, seed: int, colours: str, opacities: str) -> str:
    """Thin glowing threads, gathered in patches."""
    return sheet(SKY_WIDTH, SKY_HEIGHT + 2 * OVERLAP, filter=chain(
        noise(frequency, 6, seed, creased=True), named(grey(-2.1, 1.12), "threads"),
        noise("0.0025", 2, seed + 1), named(grey(3.2, -1.15), "patches"),
        arithmetic("threads", "patches", product=1), ramp(colours, opacities)))


def stars(seed: int, colours: str) -> str:
    """Far stars, too small and faint to be taken for bullets."""
    random = Random(seed)
    art = ""
    for i in range(2400):
        x, y = random.uniform(-400, 400), random.uniform(-786, 786) if i < 22 else random.uniform(-799, 799)
        colour = blend(colours, random.random())
        if i < 22:
            light = falloff(colour)
            art += group(circle(x, y, 9, light, opacity=0.4), ellipse(x, y, 13, 0.9, light),
                         ellipse(x, y, 0.9, 13, light), circle(x, y, 1, colour), opacity=random.uniform(0.4, 0.75))
        else:
            art += circle(x, y, random.uniform(0.4, 0.9), colour, opacity=0.12 + 0.55 * random.random() ** 3)
    return art


def sky(name: str, ground: str, seed: int, starlight: str, *layers: str) -> None:
    """Lays gas over the ground, then lets deep space back through it, most of all down the middle."""
    height = SKY_HEIGHT + 2 * OVERLAP
    grain = sheet(SKY_WIDTH, height, filter=chain(
        noise("0.016", 5, seed, creased=True), grey(1.6), ramp(f"{ground} {ground}", "0 0.34")))
    gas = group(sheet(SKY_WIDTH, height, ground), *layers, grain,
                cloud("0.0017", seed, f"{ground} {ground}", "0 0 0.26 0.58 0.7"),
                sheet(SKY_WIDTH, height, linear(f"0 {ground} 0, 0.5 {ground} 0.22, 1 {ground} 0", across=True)))
    fade = rect(-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH, OVERLAP, seam_fade())
    art = gas + masked(fade, place(gas, y=-SKY_HEIGHT)) + stars(seed, starlight)
    backdrop(name, art, SKY_WIDTH, SKY_HEIGHT, palette=256)


def haze(name: str, seed: int, colours: str, opacity: float) -> None:
    """A wisp of near gas. It is soft, so half density does."""
    wisp = chain(noise("0.004 0.007", 5, seed), named(grey(2.6, -0.75), "gas"),
                 arithmetic("gas", "SourceGraphic", product=1), ramp(colours, f"0 {opacity / 2} {opacity}"))
    backdrop(name, group(sheet(600, 360), ellipse(0, 0, 300, 180, falloff("#fff", 0.8)), filter=wisp), 600, 360, 0.5)


def banded(radius: float, colours: str, seed: int, swirl: float, *storms: str) -> str:
    """The unlit face of a gas giant, tipped a little towards the viewer."""
    random = Random(seed)
    bands = sheet(radius * 2.3, radius * 2.3, blend(colours, 0.4))
    for i in range(-44, 45):
        across, y = polar(radius * 1.04, i * 2)
        tone = 0.5 + 0.26 * math.sin(i * 0.55 + seed) + random.uniform(-0.24, 0.24)
        bands += line(f"M{-across:.1f},{y:.1f} A{across:.1f},{across * 0.26:.1f} 0 0 0 {across:.1f},{y:.1f}",
                      blend(colours, tone), radius * random.uniform(0.03, 0.09))
    weather = chain(named(warp("0.012 0.022", 5, seed, swirl), "stirred"), noise("0.012 0.11", 4, seed),
                    named(grey(0.6, 0.4), "streaks"), arithmetic("stirred", "streaks", product=1.42))
    return clipped(circle(0, 0, radius, "#000"), group(blurred(radius / 300, bands), *storms, filter=weather))


def storm(x: float, y: float, size: float, colours: str) -> str:
    random = Random(1)
    coils = (line(arc_path(size * random.uniform(0.15, 1.1), turn, turn + 130), blend(colours, random.random()),
                  size * 0.1, opacity=0.55) for turn in range(0, 3000, 83))
    return blurred(1.2, place(circle(0, 0, size, blend(colours, 0.3)), *coils, x=x, y=y, squash=0.55))


def cratered(radius: float, colours: str, seed: int) -> str:
    random = Random(seed)
    art = sheet(radius * 2, radius * 2, filter=chain(
        noise(str(1.6 / radius), 6, seed), grey(2, -0.5), ramp(colours, "1 1")))
    for _ in range(46):
        out, turn = random.random() ** 0.5 * 0.97, random.uniform(0, 360)
        size = radius * (0.025 + 0.14 * random.random() ** 4)
        x, y = polar(radius * out, turn)
        # Squashed towards the limb, but still lit from the upper left.
        bowl = place(circle(size * 0.1, size * 0.1, size * 1.08, blend(colours, 1), opacity=0.8),
                     circle(0, 0, size, radial(f"0.55 {blend(colours, 0.4)}, 1 #05060f", cx=0.66, cy=0.66, r=0.72)),
                     turn=-turn - 90)
        art += group(place(bowl, x=x, y=y, turn=turn + 90, squash=math.sqrt(1 - out * out)), opacity=0.7)
    return clipped(circle(0, 0, radius, "#000"), roughened(0.06, 1.3, art))


def globe(radius: float, face: str, air: str, night: str, depth: float = 0.07) -> str:
    """Lights a planet's face from the upper left and wraps it in air."""
    shade = radial(f"0.1 {night} 0.1, 0.45 {night} 0.42, 0.68 {night} 0.82, 0.85 {night} 0.96", cx=0.24, cy=0.2, r=0.9)
    limb = 1 / (1 + depth)
    halo = radial(f"{limb - 0.22} {air} 0, {limb - 0.06} {air} 0.2, {limb - 0.012} {air} 0.55, {limb} {air} 0.8, "
                  f"{limb + depth * 0.22} {air} 0.26, {limb + depth * 0.55} {air} 0.07, 1 {air} 0")
    day = circle(0, 0, radius / limb, radial("0.3 #fff, 1 #181818", cx=0.2, cy=0.16, r=0.88))
    return face + circle(0, 0, radius + 0.4, shade) + masked(day, circle(0, 0, radius / limb, halo))


def ringlets(inner: int, outer: int, colours: str, seed: int) -> str:
    """Rings seen from above, with gaps."""
    random = Random(seed)
    art = ""
    for radius in range(inner, outer, 2):
        across = (radius - inner) / (outer - inner)
        gap = 0.12 if 0.6 < across < 0.66 or 0.86 < across < 0.88 else 1
        tone = 0.5 + 0.25 * math.sin(across * 15) + random.uniform(-0.25, 0.25)
        art += hoop(radius, blend(colours, tone), 2.8, opacity=gap * min(0.96, 0.1 + across * 3, 6 * (1 - across)))
    return art


def rock_field(width: int, height: int, count: int, largest: float, shades: str, seed: int, slope: float = 0.5) -> str:
    """Rocks strewn along a diagonal, the small ones behind."""
    random = Random(seed)
    stone = Surface(shades, mottle=0.015)
    art = ""
    for i in range(count):
        radius = 1.6 + (largest - 1.6) * ((i + 1) / count) ** 7
        along = ((i + 0.5) * 0.618 % 1) * 2 - 1
        off = random.triangular(-1, 1)
        art += place(picture(rock(radius, stone, random)), x=along * (width / 2 - radius * 1.4 - 3),
                     y=(along * slope + off * (1 - abs(slope))) * (height / 2 - radius * 1.4))
    return roughened(0.09, 1.5, art)


def distant(air: str, share: float, art: str) -> str:
    """Veils a landmark, so that it is not taken for something to shoot."""
    veil = tag("feFlood", flood_color=air, flood_opacity=share)
    return group(art, filter=chain(veil, tag("feComposite", in2="SourceGraphic", operator="atop"), margin=0.05))
