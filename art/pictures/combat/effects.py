"""Explosions, lights, shields and other short-lived things."""

import math
from random import Random

from drawing.colour import blend
from drawing.elements import (around, circle, ellipse, glow, group, hoop, line, masked, mirrored, path, place, rect,
                              sheet)
from drawing.filters import arithmetic, bloomed, blurred, chain, grey, named, noise, ramp, warp
from drawing.gradients import falloff, linear, radial
from drawing.paths import arc_path, polygon, star
from drawing.png import save
from drawing.shapes import polar

FIRE = "#2a272c #443e42 #5c4a44 #8c2f14 #d4661c #f7a832 #ffdc72 #fff6cf #ffffff"


def fireball(time: float, seed: int, puffs: int) -> str:
    """Draws heat in grey, as round puffs that fly apart and cool, then maps it to fire and smoke. Its radius is 64."""
    random = Random(seed)
    spread = 1 - (1 - time) ** 4.5
    heat = ""
    for i in range(puffs):
        depth = 1 - i / puffs
        out = (14 + 28 * spread) * depth ** 0.5 * random.uniform(0.7, 1.08)
        x, y = polar(out, i * 137.5 + random.uniform(-25, 25))
        level = max(0.0, 1.5 - 0.42 * depth - time * random.uniform(1.1, 1.7))
        centre, edge = (blend("#000 #fff", value) for value in (max(level, 0.33 - 0.1 * time), 0.13 + level * 0.42))
        shade = radial(f"0.1 {centre}, 0.78 {edge}, 1 {edge} 0", fx=0.42, fy=0.4)
        heat += circle(x, y, (11 + 10 * spread) * random.uniform(0.7, 1.15), shade)
    swell = 0.7 + 0.5 * spread
    thinning = max(0, time - 0.5) * 2
    flames = chain(
        named(warp("0.07", 3, seed, 15), "heat"),
        noise("0.06", 4, seed, creased=True), named(grey(0.7, 0.58), "billow"),
        arithmetic("heat", "billow", product=1.36),
        ramp(FIRE, f"0 {0.75 - 0.7 * thinning:.2f} {0.95 - 0.4 * thinning:.2f} 1 1 1 1 1 1"),
    )
    body = place(group(place(sheet(140, 140), heat, scale=1 / swell), filter=flames), scale=swell)
    embers = ""
    for _ in range(puffs // 2):
        reach = random.uniform(44, 62) * (0.35 + 0.65 * spread)
        embers += place(line(f"M{reach:.1f},0 h{-9 * (1 - time):.1f}", "#ffe39a", 1.1), turn=random.uniform(0, 360))
    flash = (glow(0, 0, 62, "#ffe9b0", power=1.3) + path(star(4, 62, 5), "#fff")
             + glow(0, 0, 34, "#fff", power=0.5))
    return (glow(0, 0, 63, "#ffa030", max(0, 0.9 - 1.5 * time), power=1.3)
            + group(blurred(2.5, body), body, opacity=1 - 0.85 * thinning ** 2)
            + group(embers, opacity=max(0, 1 - 1.3 * time)) + group(flash, opacity=max(0, 1 - 6 * time)))


def smoke() -> str:
    cloud = chain(noise("0.09", 4, 3, creased=True), named(grey(1, 0.5), "billow"),
                  arithmetic("SourceGraphic", "billow", product=1.2),
                  ramp("#55565e #7c7e88 #b4b6be", "0 0.35 0.7 0.85"))
    return group(sheet(48, 48), glow(0, 0, 23.5, "#fff", power=0.9), filter=cloud)


def glint(radius: float) -> str:
    light = falloff("#fff", 1.4)
    rays = (place(ellipse(0, 0, radius * length, radius * 0.05, light), turn=turn)
            for turn, length in ((0, 1), (90, 1), (45, 0.5), (135, 0.5)))
    return glow(0, 0, radius * 0.75, "#fff", power=3.2) + group(*rays) + circle(0, 0, radius * 0.18, light)


def shard(seed: int) -> str:
    random = Random(seed)
    count = 3 + seed % 3
    corners = [polar(random.uniform(4.5, 6.9), (i + random.uniform(-0.25, 0.25)) * 360 / count + seed * 40)
               for i in range(count)]
    return (line(polygon(corners), "#12151c", 1.2, "#586176") + path(polygon([(0.6, 0.4), *corners[:2]]), "#c2cad9")
            + path(polygon([(0.6, 0.4), *corners[1:3]]), "#8791a6")
            + line(polygon([corners[-1], corners[0]]), "#ffcf70", 0.8))


def muzzle(size: float, splay: float) -> str:
    tongue = "M0,-24 Q1.5,-12 4,-5 Q4,0 0,0 Q-4,0 -4,-5 Q-1.5,-12 0,-24Z"
    flame = path(tongue, linear("0 #35c8ff, 0.6 #d8f8ff, 1 #fff"))
    return ellipse(0, 4, 12, 10, falloff("#35c8ff", 1.1)) + place(
        flame, mirrored(place(flame, turn=splay, scale=0.54)), y=11, scale=size)


def portal(time: float) -> str:
    swell = math.sin(math.pi * (0.12 + 0.82 * time) ** 0.8)
    radius = 8 + 31 * swell
    swirl = (line(arc_path(radius * (0.5 + 0.11 * (i % 4)), turn, turn + 70), "#b8ffe2", 1.3, opacity=0.8)
             for i in range(8) for turn in [i * 133 + time * 260])
    return group(circle(0, 0, radius + 8, radial("0 #1c8f9a 0.1, 0.75 #3cf0b4 0.5, 1 #3cf0b4 0")),
                 bloomed(1.6, hoop(radius, "#e6fff6", 1 + 1.6 * swell), *swirl),
                 glint(47 * (0.45 + 0.55 * abs(1 - 2 * time))), opacity=min(1, 3.4 - 3 * time))


def slash(length: float, width: float) -> str:
    """A claw's cut from upper right to lower left, pointed at both ends."""
    x, y = length * 0.27, length / 2
    return f"M{x},{-y} Q{x * 0.42 + width},{y * 0.22} {-x},{y} Q{x * 0.42 - width},{y * 0.1} {x},{-y}Z"


def bomb_claw() -> str:
    random = Random(5)
    cuts = [(-84, -24, 310), (-4, 0, 372), (78, 28, 310)]

    def slashes(width: float, colour: str) -> str:
        return group(*(place(path(slash(length, width), colour), x=x, y=y) for x, y, length in cuts))
    torn = group(slashes(52, "#2cbcff"), filter=chain(warp("0.09 0.03", 3, 2, 24), margin=0.1), opacity=0.8)
    splinters = (place(path(slash(random.uniform(16, 70), 2.4), "#bdf2ff"), x=x - along * 0.5 + random.uniform(-22, 44),
                       y=y + along) for x, y, _ in cuts for _ in range(14) for along in [random.uniform(-125, 125)])
    return (blurred(13, slashes(66, "#1470ff")) + torn + bloomed(3, slashes(32, "#aef2ff")) + slashes(21, "#fff")
            + group(*splinters))


def bubble(radius: float, colour: str, pale: str, cell: float) -> str:
    """A sphere of hexagons that is clear in the middle, so the ship inside stays visible."""
    def on_sphere(x: float, y: float) -> tuple[float, float]:
        return polar(radius * math.sin(min(math.hypot(x, y) / radius, math.pi / 2)), math.degrees(math.atan2(y, x)))
    random = Random(1)
    cells = (
        line(polygon(on_sphere(cell * 1.732 * (column + row % 2 / 2) + x, cell * 1.5 * row + y)
                     for x, y in (polar(cell * 0.93, 60 * i + 30) for i in range(6))),
             pale, 0.7, colour, fill_opacity=random.uniform(0, 0.45))
        for row in range(-7, 8) for column in range(-6, 7))
    edge = radius + 4
    return (masked(circle(0, 0, radius, radial("0.35 #0a0a0a, 1 #bbb")), *cells)
            + circle(0, 0, edge, radial(f"0.55 {colour} 0, 0.82 {colour} 0.22, 0.91 {colour} 0.7, 1 {colour} 0"))
            + hoop(radius, pale, 1.1) + blurred(0.7, line(arc_path(radius - 5, 200, 250), "#fff", 2, opacity=0.7)))


def focus_ring() -> str:
    quarter = line(arc_path(31, 14, 76), "#8fe6ff", 1.3) + path("M27,0 35,-3.2 33,0 35,3.2Z", "#e6fbff")
    return group(around(4, quarter), hoop(25.5, "#8fe6ff", 1.6, stroke_dasharray="0.8 5.876", opacity=0.7),
                 opacity=0.85)


def warning_stripe() -> str:
    bars = (path(f"M{x},14 l28,-28 h40 l-28,28Z", linear("0 #ff4a40, 1 #b80f1c")) for x in range(-480, 400, 80))
    edges = (rect(-400, y, 800, 4, "#12040a") + rect(-400, lit, 800, 2, "#ff4a40") for y, lit in ((-14, -14), (10, 12)))
    return sheet(800, 28, "#12040a") + group(*bars, *edges)


def build() -> None:
    save("effects/explosion", [fireball(i / 15.5, 4, 30) for i in range(16)], 128, 128, 1.5)
    save("effects/explosionSmall", [place(fireball(i / 11.5, 9, 20), scale=0.5) for i in range(12)], 64, 64)
    shock = radial("0.55 #fff 0, 0.78 #fff 0.07, 0.9 #fff 0.25, 0.95 #fff 0.55, 0.968 #fff, 0.978 #fff, 1 #fff 0")
    save("effects/shockRing", circle(0, 0, 127.5, shock), 256, 256, 1.5)
    save("effects/bombClaw", bomb_claw(), 400, 400, 1)
    save("effects/warningStripe", warning_stripe(), 800, 28, 1.5)
    save("effects/debris", [shard(i) for i in range(6)], 16, 16)
    save("effects/muzzle", [muzzle(1, 42), muzzle(0.84, 62), muzzle(0.62, 30)], 24, 28)
    save("effects/warp", [portal(i / 7) for i in range(8)], 96, 96)
    for name, width, height, art in [
        ("smoke", 48, 48, smoke()),
        ("glow", 64, 64, glow(0, 0, 32, "#fff", power=1.9)),
        ("flare", 128, 128, glint(64)),
        ("spark", 6, 24, ellipse(0, 3, 3, 9, falloff("#fff", 1))
         + path("M0,-12 1.4,7 0,11.5 -1.4,7Z", linear("0 #fff 0, 0.6 #fff"))),
        ("starDot", 6, 6, circle(0, 0, 3, radial("0.25 #fff, 0.55 #fff 0.35, 1 #fff 0"))),
        ("starStreak", 4, 28, ellipse(0, 0, 1.6, 14, radial("0 #fff, 1 #fff 0", fy=0.85))),
        ("hitbox", 16, 16, circle(0, 0, 7.6, "#10040a") + hoop(5.5, "#ff2a2a", 2) + circle(0, 0, 3, "#fff")),
        ("focusRing", 72, 72, focus_ring()),
        ("shield", 96, 96, bubble(43.5, "#25b4ff", "#c2f4ff", 12)),
        ("enemyShield", 112, 112, bubble(51.5, "#e8c868", "#fff4c8", 10)),
    ]:
        save("effects/" + name, art, width, height)
