"""Light and mist in tactics missions."""

from random import Random

from drawing.cycles import loop, pulse, wave
from drawing.elements import circle, ellipse, glow, group, hoop, line, mirrored, path, place, rect, sheet
from drawing.filters import bloomed, blurred
from drawing.gradients import falloff, radial
from drawing.paths import polygon, star
from drawing.shapes import polar

from .cell import layer, repeated, tile

VIOLET = "#8c64f0"
PALE = "#dcd0ff"


def sunbeam(t: float) -> str:
    panes = group(*(rect(x, y, 20, 22, "#ffd878", rx=1.5) for x in (-21.5, 1.5) for y in (-23.5, 1.5)),
                  transform="skewX(-10)", opacity=0.56 + 0.07 * wave(t))
    motes = "".join(place(path(star(4, 3.4 * wave(rise / 2), 0.7), "#fffbe0"), x=x + 2 * wave(rise), y=y - 14 * rise)
                    for x, y, phase in ((-13, 18, 0), (11, 0, 0.3), (-6, -6, 0.55), (15, 20, 0.75))
                    for rise in [(t + phase) % 1])
    return glow(0, 0, 31, "#ffb848", 0.6, power=0.8) + blurred(1, panes) + motes


def spirit_gate(t: float) -> str:
    veil = sheet(58, 58, radial(f"0 #281460 0.7, 0.7 #4c2ca8 0.8, 1 {VIOLET} 0.9", r=0.7), rx=5)
    wisps = "".join(line(polygon((x + 2.6 * wave(y / 40, t + x / 33), y) for y in range(-27, 28, 3))[:-1], "#b49cff",
                         1.5, opacity=0.3 + 0.4 * pulse(t, x / 50)) for x in range(-22, 23, 11))
    lock = (circle(0, 0, 14, "#20104c") + hoop(14, PALE, 1.3)
            + place(hoop(18, PALE, 1.6, stroke_dasharray="4 5.425"), turn=30 * t)
            + path("M-2,0a4.6,4.6 0 1 1 4,0l2.4,8h-8.8Z", PALE, opacity=0.7 + 0.3 * pulse(t)))
    studs = mirrored(*(place(path(star(4, 5, 2), PALE), x=25.5, y=y) for y in (-25.5, 25.5)))
    return veil + wisps + bloomed(1.4, sheet(56, 56, "none", rx=4, stroke="#b49cff", stroke_width=1.5), lock, studs)


def ghost_rift(t: float) -> str:
    def arm(width: float, colour: str) -> str:
        outer = [polar(3 + i * 1.2, i * 13) for i in range(21)]
        inner = [polar(3 + i * 1.2 - width * wave(i / 40), i * 13) for i in range(21)]
        return path(polygon(outer + inner[::-1]), colour)

    arms = "".join(place(arm(5.5, "#3c94a8"), arm(2, "#b0ffe8"), circle(*polar(26, 200), 1, "#b0ffe8"),
                         turn=turn - 120 * t) for turn in (0, 120, 240))
    pit = circle(0, 0, 30, radial("0 #04040e, 0.55 #1c1448 0.95, 0.8 #4c34a8 0.6, 1 #4c34a8 0"))
    return place(pit, bloomed(1.2, arms), glow(0, 0, 14, "#04040e"), circle(0, 0, 4, "#04040e"), squash=0.85)


def void() -> str:
    random = Random(2)
    mists = falloff("#283060", 1.6), falloff("#1c4050", 1.6)
    wisps = "".join(ellipse(random.uniform(0, 512), random.uniform(0, 512), size, size * random.uniform(0.15, 0.4),
                            random.choice(mists), opacity=random.uniform(0.06, 0.18))
                    for size in (random.uniform(50, 190) for _ in range(90)))
    return rect(0, 0, 512, 512, "#05060e") + repeated(wisps, 512, 512)


def build() -> None:
    tile("sunbeam", loop(sunbeam, 8))
    tile("spiritGate", loop(spirit_gate, 8))
    tile("ghostRift", loop(ghost_rift, 8))
    layer("tacticsVoid", void(), 512, 512)
