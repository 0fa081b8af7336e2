"""The filters that turn a flat grey plate into a lit solid with a shadow."""

from .filters import blur, chain_over, noise, sun, tables
from .materials import Material
from .shapes import Shape
from .svg import tag

# Nearly from the top, so that a part and the engine's mirrored twin of it agree.
AZIMUTH = 252


def cast_shadow(shape: Shape, softness: float) -> str:
    return chain_over(shape, softness * 3, blur(round(softness, 1)))


def _edge(dx: float, dy: float, colour: str, opacity: float, name: str) -> str:
    return (tag("feOffset", in_="SourceAlpha", dx=round(dx, 2), dy=round(dy, 2), result="moved")
            + tag("feFlood", flood_color=colour, flood_opacity=opacity)
            + tag("feComposite", in2="moved", operator="out", result=name))


def relief(shape: Shape, material: Material, depth: float, grain: float) -> str:
    """Blurs the outline into a height map, lights that, and looks the brightness up in the material's ramp."""
    bumps = noise("0.13", 3, 4) + tag(
        "feComposite", in2="height", operator="arithmetic", k2=round(grain / depth, 3), k3=0.85, result="height")
    # An 8-bit height map leaves contour lines on wide domes.
    smooth = 0.2 if grain else round(depth * 0.09, 2)
    rise = round(depth * 4, 2)
    bevel = min(1.2, 0.5 + depth * 0.17)
    return chain_over(
        shape, depth + 2,
        blur(round(depth, 2), in_="SourceAlpha", result="height"), bumps if grain else "",
        tag("feSpecularLighting", sun(AZIMUTH, 24), in_="height", surfaceScale=rise, specularExponent=26),
        blur(smooth, result="shine"),
        tag("feDiffuseLighting", sun(AZIMUTH, 52), in_="height", surfaceScale=rise), blur(smooth),
        tag("feComposite", in2="SourceGraphic", operator="arithmetic", k1=0.92, k3=0.32),
        tag("feComposite", in2="shine", operator="arithmetic", k2=1, k3=round(material.gloss * 0.7, 2)),
        tag("feComponentTransfer", tables(material.ramp), result="body"),
        _edge(0.3, bevel, "#fff", 0.55, "top"), _edge(-bevel * 0.7, -bevel * 0.6, material.rim, 0.68, "rim"),
        tag("feMerge", *(tag("feMergeNode", in_=name) for name in ("body", "rim", "top"))),
        tag("feComposite", in2="SourceAlpha", operator="in"),
    )
