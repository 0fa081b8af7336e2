"""What Greeble ghosts have in common: eyes, feelers, fangs, ragged hems and a see-through glow."""

import math

from drawing.cartoon import INK, inked, outlined, shadow, tube
from drawing.elements import circle, clipped, ellipse, group, masked, path, place, rect
from drawing.filters import blurred
from drawing.gradients import linear, radial
from drawing.paths import oval_path

from .pose import Pose

SLIME = "#d4ffc0 #6ce890 #28b094"
SHROUD = "#e4d0ff #a884f0 #6c50c8"


def greeble_eye(x: float, y: float, radius: float, skin: str, glance: float = 0, lid: float = 0.5,
                scowl: float = 0) -> str:
    """A yellow eye with a slit. The lid's edge is a share of the radius above the middle, turned by the scowl."""
    ball = oval_path(0, 0, radius, radius)
    slit = (ellipse(glance * radius * 0.35, radius * 0.1, radius * 0.2, radius * 0.68, INK)
            + circle(-radius * 0.4, -radius * 0.05, radius * 0.17, "#fff"))
    cover = rect(-2 * radius, -radius * (2 + lid), 4 * radius, 2 * radius, skin, stroke=INK, stroke_width=0.8)
    edge = inked(ball, "none", min(1, radius * 0.2))
    return place(path(ball, radial("0 #fffcd0, 0.6 #ffe450, 1 #e8a018")),
                 clipped(path(ball, INK), slit, place(cover, turn=scowl)), edge, x=x, y=y)


def feeler(pose: Pose, root: tuple[float, float], x: float, y: float, skin: str, radius: float = 3.6) -> str:
    """An eye on a stalk. Seen from behind it is all lid."""
    x += 1.5 * pose.wave(0.3 + x / 60) - pose.pick(0, 3, 0)
    y += pose.wave(0.55 + x / 60)
    eye = greeble_eye(x, y, radius, skin, pose.pick(0, 1, 0))
    return (tube(f"M{root[0]},{root[1]} Q{x:.2f},{root[1] - 1} {x:.2f},{y:.2f}", skin, radius * 0.6)
            + pose.pick(eye, eye, inked(oval_path(x, y, radius, radius), skin, 1)))


def fanged_grin(width: float, gape: float) -> str:
    mouth = f"M{-width},0 Q0,{gape * 0.35} {width},0 Q{width * 0.7},{gape} 0,{gape} T{-width},0Z"
    fang = width * 0.17
    fangs = (inked(f"M{x - fang},{gape * 0.85} {x * 1.1},{-gape * 0.15} {x + fang},{gape * 0.85}Z", "#fff", 0.6)
             for x in (-width * 0.52, width * 0.52))
    return (inked(mouth, "#2c1040", 1) + clipped(path(mouth, INK), ellipse(0, gape, width * 0.4, gape * 0.4, "#b868c8"))
            + group(*fangs))


def hem(pose: Pose, right: float, left: float, y: float, tatters: int, depth: float) -> str:
    """Continues a path from (right, y) to (left, y) in rippling points, which stream behind in a side view."""
    step = (left - right) / tatters
    d = ""
    for i in range(tatters):
        start, sag = right + step * i, 3 * math.sin(math.pi * (i + 0.5) / tatters)
        tip_x = start + step / 2 + 1.4 * pose.wave(i * 0.3) - pose.pick(0, 3, 0)
        tip_y = y + sag + depth + 1.5 * pose.wave(0.25 + i * 0.3)
        notch_y = y + 3 * math.sin(math.pi * (i + 1) / tatters)
        d += (f" Q{start:.2f},{tip_y - 1:.2f} {tip_x:.2f},{tip_y:.2f}"
              f" Q{start + step * 0.8:.2f},{tip_y - 2:.2f} {start + step:.2f},{notch_y:.2f}")
    return d


def facing(pose: Pose, shift: float, *features: str) -> str:
    """Slides a face round to the side, and hides it from behind."""
    return pose.pick(group(*features), group(*features, transform=f"translate({shift} 0) scale(0.74 1)"), "")


def haunting(pose: Pose, aura: str, girth: float, *layers: str, lean: float = 6) -> str:
    """Floats a body over its shadow, and thins it towards the floor."""
    body = outlined(*layers)
    thinning = rect(-64, -64, 128, 128, linear("0 #f4f4f4, 0.5 #ececec, 0.68 #a0a0a0"))
    halo = group(blurred(2.2, outlined(*layers, width=1.2, colour=aura)), opacity=0.7)
    return shadow(girth + 3 + pose.wave(), 21) + place(
        masked(thinning, halo, body), y=1.8 * pose.wave() - 1, turn=pose.pick(0, lean, 0))
