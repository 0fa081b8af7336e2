"""The SVG filter that turns a flat grey plate into a lit solid, and the greys it starts from."""

import random

from .palette import Material
from .shapes import Shape, bounds

# Nearly from the top, so that a part and the engine's mirrored twin of it agree.
SUN = '<feDistantLight azimuth="252" elevation="{}"/>'


def _region(shape: Shape, margin: float) -> str:
    left, top, right, bottom = bounds(shape, margin)
    return (
        f'filterUnits="userSpaceOnUse" x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
        f'height="{bottom - top:.1f}" color-interpolation-filters="sRGB"'
    )


def shadow(shape: Shape, blur: float) -> str:
    return f'{_region(shape, blur * 3)}><feGaussianBlur stdDeviation="{blur:.1f}"/>'


def _edge(dx: float, dy: float, colour: str, opacity: float, name: str) -> str:
    return (
        f'<feOffset in="SourceAlpha" dx="{dx:.2f}" dy="{dy:.2f}" result="moved"/>'
        f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/>'
        f'<feComposite in2="moved" operator="out" result="{name}"/>'
    )


def solid(shape: Shape, material: Material, depth: float, grain: float) -> str:
    """Blurs the outline into a height map, lights that, and looks the brightness up in the material's ramp."""
    stops = [bytes.fromhex(colour) for colour in material.ramp.split()]
    ramp = "".join(
        f'<feFunc{channel} type="table" tableValues="{" ".join(f"{stop[i] / 255:.3f}" for stop in stops)}"/>'
        for i, channel in enumerate("RGB")
    )
    bumps = (
        '<feTurbulence type="fractalNoise" baseFrequency="0.13" numOctaves="3" seed="4"/>'
        f'<feComposite in2="height" operator="arithmetic" k2="{grain / depth:.3f}" k3="0.85" result="height"/>'
    )
    # An 8-bit height map leaves contour lines on wide domes.
    smooth = f'stdDeviation="{0.2 if grain else depth * 0.09:.2f}"'
    bevel = min(1.2, 0.5 + depth * 0.17)
    return (
        f"{_region(shape, depth + 2)}>"
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{depth:.2f}" result="height"/>{bumps if grain else ""}'
        f'<feSpecularLighting in="height" surfaceScale="{depth * 4:.2f}" specularExponent="26">'
        f"{SUN.format(24)}</feSpecularLighting><feGaussianBlur {smooth} result='shine'/>"
        f'<feDiffuseLighting in="height" surfaceScale="{depth * 4:.2f}">{SUN.format(52)}</feDiffuseLighting>'
        f'<feGaussianBlur {smooth}/><feComposite in2="SourceGraphic" operator="arithmetic" k1="0.92" k3="0.32"/>'
        f'<feComposite in2="shine" operator="arithmetic" k2="1" k3="{material.gloss * 0.7:.2f}"/>'
        f'<feComponentTransfer result="body">{ramp}</feComponentTransfer>'
        f'{_edge(0.3, bevel, "#fff", 0.55, "top")}{_edge(-bevel * 0.7, -bevel * 0.6, material.rim, 0.68, "rim")}'
        '<feMerge><feMergeNode in="body"/><feMergeNode in="rim"/><feMergeNode in="top"/></feMerge>'
        '<feComposite in2="SourceAlpha" operator="in"/>'
    )


def machinery() -> str:
    """A tile of ducts and boxes, for the hull that shows between plates."""
    dice = random.Random(3)
    blocks = ""
    for _ in range(70):
        w, h = dice.choice(((2, 14), (12, 2), (5, 5), (8, 4), (3, 8), (2, 2)))
        blocks += (
            f'<rect x="{dice.randrange(0, 41 - w)}" y="{dice.randrange(0, 41 - h)}" width="{w}" height="{h}" rx=".7" '
            f'fill="{dice.choice(("#555", "#777", "#999", "#bbb"))}" stroke="#111" stroke-width=".6"/>'
        )
    return f'<pattern id="machinery" width="40" height="40" patternUnits="userSpaceOnUse">{blocks}</pattern>'


def plating() -> str:
    """A tile of staggered panels and hatches, so that broad armour has a scale."""
    dice = random.Random(7)
    panels = ""
    for column in range(4):
        cuts = [0, *(y + dice.randrange(-6, 7) for y in (18, 37, 55)), 72]
        for top, bottom in zip(cuts, cuts[1:]):
            x = column * 13
            outline = f"M{x},{top}h13V{bottom}H{x + 3}l-3,-3Z"
            panels += (
                f'<path d="{outline}" fill="{dice.choice(("#000", "#fff"))}" fill-opacity="{dice.random() / 6:.2f}" '
                'stroke="#000" stroke-opacity=".4" stroke-width=".5"/>'
            )
            if dice.random() < 0.4:
                panels += f'<path d="M{x + 3},{top + 3}h5m-5,2h5" stroke="#000" stroke-width=".7" opacity=".7"/>'
    return f'<pattern id="plating" width="52" height="72" patternUnits="userSpaceOnUse">{panels}</pattern>'
