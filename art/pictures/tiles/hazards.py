"""Boarding tiles that do something when touched."""

from drawing.cycles import loop, pulse, wave
from drawing.elements import circle, ellipse, glow, group, line, path, place, rect
from drawing.gradients import linear
from drawing.materials import INK
from drawing.paths import polygon, star

from .cell import FRAME, feathered, repeated, tile
from .fittings import bubble, disc, foam, paw, rod, slab, solid, stripes


def spikes(t: float) -> str:
    art = rect(-30, 4, 60, 22, linear("0 #f0281e 0, 1 #f0281e 0.6"))
    art += "".join(solid(f"M{x - 5},25L{x},10L{x + 5},25Z", "#7a4450") for x in (-15, 0, 15))
    for i, x in enumerate((-22.5, -7.5, 7.5, 22.5)):
        blade = f"M{x - 6.5},25L{x},1L{x + 6.5},25Z"
        art += (path(blade, linear("0 #ff5040, 0.3 #ff6a58, 0.42 #ffffff, 1 #8c9cb8"))
                + path(f"M{x},1L{x + 6.5},25H{x}Z", "#1c2448", opacity=0.5) + line(blade, INK, 1.2))
        glint = max(0, wave(t, -i / 4)) ** 3
        art += place(glow(0, 0, 8, "#fff", 0.7), path(star(4, 7, 1.1), "#fff"), x=x, y=4, scale=glint + 0.001)
    return art + rect(-31, 23.5, FRAME, 7.5, INK) + stripes(-42, 24.7, 84, 5.3, "#e8362a")


def bathwater(t: float) -> str:
    def swell(depth: float, height: float, phase: float) -> list[tuple[float, float]]:
        return [(x, depth + height * wave(x / 60, phase)) for x in range(-36, 37, 2)]

    def below(surface: list[tuple[float, float]], fill: str, opacity: float = 1) -> str:
        return path(polygon([*surface, (36, 32), (-36, 32)]), fill, opacity=opacity)

    surface = swell(-12, 2, t)
    art = (rect(-30, -28, 60, 18, linear("0 #3cdcff 0, 1 #3cdcff 0.35")) + below(swell(-14, 2, 0.3 - t), "#1c8cc8")
           + below(surface, linear("0 #8cf8ff, 0.18 #2cc4ec, 0.6 #1478c8, 1 #0c3c94"))
           + below(swell(3, 3, -t), "#1060c0", 0.25) + below(swell(16, 2.5, t + 0.4), "#0c3c94", 0.3))
    for x, phase, size in ((-19, 0, 2.6), (3, 0.4, 1.8), (18, 0.7, 3.2), (-7, 0.8, 1.4)):
        rise = (t + phase) % 1
        art += group(bubble(x + 2 * wave(rise), 26 - 36 * rise, size), opacity=min(1, 5 * rise))
    suds = "".join(foam(x, -12 + 2 * wave(x / 60, t), 12, 3, 2.8, "#e6faff", x) for x in (-16, 13))
    return art + line(polygon(surface)[:-1], "#e8ffff", 1.6) + repeated(suds, down=0)


def spring(t: float) -> str:
    top = 10 + 2.5 * pulse(t)
    coil = "".join(rod(f"M{x - 5},{y + 0.8}l10,-1.6", "#dce8f8", 2) for x in (-14, 0, 14)
                   for y in (26 - (19 - top) * i / 3 for i in range(4)))
    lift = "".join(line(f"M-7,{6 - 20 * rise}l7,-5l7,5", "#b4ff6c", 2.4, opacity=0.7 * wave(rise / 2))
                   for rise in (t / 2, t / 2 + 0.5))
    return (glow(0, 6, 24, "#8ce03c", 0.4) + lift + coil
            + slab(-25, 27, 50, 3.5, "#56688c") + slab(-28, top, 56, 7.5, "#8ce03c", 3.7)
            + paw(0, top + 4, "#1c5a1c", scale=0.65) + line(f"M-21,{top + 4.5}h12M9,{top + 4.5}h12", "#3c8c24", 1.2))


def force_gate(t: float) -> str:
    field = rect(-28, -31, 56, FRAME, linear(
        "0 #f0281e 0, 0.14 #f0281e 0.55, 0.5 #a01018 0.4, 0.86 #f0281e 0.55, 1 #f0281e 0", across=True))
    rungs = "".join(line(f"M-20,{y - 15 * t}l20,-6l20,6", "#ff6a50", 1.2, opacity=0.55) for y in range(-30, 61, 15))
    rails = line("M-20,-40v80M20,-40v80", "#ff3828", 4) + line("M-20,-40v80M20,-40v80", "#ffd8c8", 1.3)
    for side in (-1, 1):
        bolt = polygon((side * 8 * wave(y / 60, t) + 2.6 * wave(y / 15, side * t * 3 + 0.2), y)
                       for y in range(-36, 37, 3))[:-1]
        rungs += line(bolt, "#ff3828", 5, opacity=0.45) + line(bolt, "#ffe8d8", 1.2)
    return feathered(field, rungs) + rails


def scratching_post(lamp: str, swing: float) -> str:
    rope = "".join(rod(f"M-6.5,{y + 1}L6.5,{y - 1}", "#c8a468", 4) for y in range(20, -50, -4))
    claws = line("M-4,-22l2,19M0,-24l2,21M4,-22l1.4,16", "#4a3018", 1)
    toy = place(line("M0,0v22", "#b8c4d8", 0.9), disc(0, 26, 4.6, 4.6, "#58b4e8"),
                line("M-3,24q3,0 6,4M-3,27q2,0 4,3", "#1c5488", 0.7), x=18, y=-49, turn=swing)
    return (rope + claws + toy + slab(-24, 21, 48, 9, "#5868a4", 4) + paw(0, 25.6, "#c0d0f4", scale=0.7)
            + slab(-22, -54, 44, 7, "#5868a4", 3.5)
            + solid("M-11,-62Q-13,-68 -11,-79L-4,-74H4L11,-79Q13,-68 11,-62Q9,-56 0,-56Q-9,-56 -11,-62Z", lamp)
            + slab(-8, -58, 16, 4.5, "#8294b0"))


def checkpoint_lit(t: float) -> str:
    sparks = "".join(place(path(star(4, 3.2 * wave(rise / 2), 0.7), "#c8ffb0"), x=x, y=10 - 70 * rise)
                     for x, phase in ((-19, 0), (24, 0.35), (-25, 0.6)) for rise in [(t + phase) % 1])
    return (glow(0, -62, 29, "#60ff78", 0.8 + 0.2 * wave(t)) + scratching_post("#7cff84", 12 * wave(t))
            + glow(0, -66, 15, "#f4ffd8", 0.6 + 0.4 * pulse(t)) + ellipse(-4.5, -66, 1.3, 2.6, "#0e5a24")
            + ellipse(4.5, -66, 1.3, 2.6, "#0e5a24") + circle(0, -62, 1, "#0e5a24") + sparks)


def build() -> None:
    tile("spikes", loop(spikes, 8))
    tile("bathwater", loop(bathwater, 8))
    tile("spring", loop(spring, 6))
    tile("forceGate", loop(force_gate, 8))
    asleep = line("M-7,-66q2.5,2.4 5,0M2,-66q2.5,2.4 5,0", INK, 1.1)
    tile("checkpoint", scratching_post("#3c5058", 0) + asleep, height=122)
    tile("checkpointLit", loop(checkpoint_lit, 8), height=122)
