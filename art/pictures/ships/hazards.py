"""Things that drift: mines and asteroids."""

import math
import random

from drawing.canvas import Canvas
from drawing.cycles import pulse
from drawing.gradients import radial
from drawing.materials import BONE, CRIMSON, INK, LEMON, ROCK
from drawing.shapes import Point, ahead, mix, oval, rough
from drawing.sprite import Sprite, save_sprites

from .fittings import eye, horn, neon


def mine(c: Canvas, t: float) -> None:
    for i in c.around(8):
        horn(c, f"0,8 0,{14.3 + 2 * pulse(t, i / 2)}", 6.6, BONE)
    c.plate(oval(0, 0, 10.5), CRIMSON, tone=0.12)
    for _ in c.around(4, 45):
        neon(c, "0,6 0,9.6", LEMON, 1, 0.4 + 0.6 * pulse(t))
    eye(c, 0, 0, 4.6 + 0.7 * pulse(t), LEMON, t, pupil=0.14)
    c.halo(0, 0, 12, LEMON, 0.4 * pulse(t))


def _crater(c: Canvas, x: float, y: float, r: float) -> None:
    # Translucent, so that the rock's grain shows through.
    lip = oval(x, y, r * 1.4, r * 1.3)
    c.fill(lip, radial("0.55 #f0e6d0 0, 0.72 #f0e6d0 0.4, 1 #f0e6d0 0"))
    bowl = rough(x, y, r * 1.08, r, round(x * y), 18, 0.16)
    c.fill(bowl, radial("0 #14121e 0.05, 0.55 #14121e 0.35, 0.8 #14121e 0.8", fy=0.92))


def _asteroid(name: str, radius: float, squash: float, seed: int) -> Sprite:
    def draw(c: Canvas, _: float) -> None:
        dice = random.Random(seed)
        rim = rough(0, 0, radius * 1.04, radius * squash, seed, 13, 0.2)
        edges = list(zip(rim, rim[1:] + rim[:1]))
        chipped = [mix(mix(a, b, k), (0, 0), dice.uniform(0, 0.05)) for a, b in edges for k in (0.08, 0.5, 0.92)]
        c.plate(chipped, ROCK, 0.8, 0.06, grain=1.1)
        with c.inside(chipped):
            ridge = [mix(p, (0, -radius * 0.1), dice.uniform(0.22, 0.42)) for p in rim]
            for i, (a, b) in enumerate(edges):
                facet = [a, b, ridge[(i + 1) % len(rim)], ridge[i]]
                c.fill(facet, INK if i % 2 else "#fff4e0", dice.uniform(0.05, 0.2))
                c.line(facet[2:], "#f0e6d0", 0.6, 0.3)
            craters: list[tuple[Point, float]] = []
            for i in range(round(radius * 0.9)):
                size = max(1.2, radius * 0.26 / (1 + i * 0.22))
                spot = ahead(radius * squash * 0.72 * math.sqrt(dice.random()), dice.uniform(0, 360))
                if all(math.dist(spot, other) > (size + r) * 1.2 for other, r in craters):
                    craters.append((spot, size))
                    _crater(c, *spot, size)

    return Sprite(name, draw)


def build() -> None:
    save_sprites("enemies", [
        Sprite("mine", mine, 6),
        _asteroid("asteroidLarge", 55, 1.08, 5),
        _asteroid("asteroidMedium", 33, 0.9, 12),
        _asteroid("asteroidSmall", 17, 0.92, 8),
    ])
