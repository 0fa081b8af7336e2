"""SVG filters: blur, bevel, noise and colour ramps."""

from .colour import channels
from .elements import group
from .shapes import Shape, bounds
from .svg import Value, define, tag


def _filter(*steps: str, **region: Value) -> str:
    return define("filter", *steps, color_interpolation_filters="sRGB", **region)


def chain(*steps: str, margin: float = 0) -> str:
    """A filter that reaches beyond its object's box by a share of the box's size."""
    return _filter(*steps, x=-margin, y=-margin, width=1 + 2 * margin, height=1 + 2 * margin)


def chain_over(shape: Shape, margin: float, *steps: str) -> str:
    """A filter that reaches beyond a shape by a number of pixels."""
    left, top, right, bottom = bounds(shape, margin)
    return _filter(*steps, filterUnits="userSpaceOnUse", x=round(left, 1), y=round(top, 1),
                   width=round(right - left, 1), height=round(bottom - top, 1))


def blur(radius: float, **attributes: Value) -> str:
    return tag("feGaussianBlur", stdDeviation=radius, **attributes)


def sun(azimuth: float, elevation: float) -> str:
    return tag("feDistantLight", azimuth=azimuth, elevation=elevation)


def blurred(radius: float, *children: str) -> str:
    return group(*children, filter=chain(blur(radius), margin=1))


def bloomed(radius: float, *children: str) -> str:
    return blurred(radius, *children) + group(*children)


def arithmetic(a: str, b: str, product: float = 0, first: float = 0, second: float = 0, offset: float = 0) -> str:
    return tag("feComposite", in_=a, in2=b, operator="arithmetic", k1=product, k2=first, k3=second, k4=offset)


def named(steps: str, result: str) -> str:
    """Keeps what the steps make under a name."""
    return steps + tag("feOffset", result=result)


def bevelled(radius: float, *children: str) -> str:
    light = sun(235, 38)
    return group(*children, filter=chain(
        blur(radius, in_="SourceAlpha"),
        tag("feSpecularLighting", light, surfaceScale=radius * 4, specularConstant=0.7, specularExponent=20),
        tag("feComposite", in2="SourceAlpha", operator="in", result="shine"),
        arithmetic("shine", "SourceGraphic", first=1, second=1),
        margin=0.1,
    ))


def noise(frequency: str, octaves: int, seed: int, creased: bool = False) -> str:
    """Smooth noise about a half, or creased noise that falls to zero along thin lines."""
    return tag("feTurbulence", type="turbulence" if creased else "fractalNoise", baseFrequency=frequency,
               numOctaves=octaves, seed=seed)


def grey(gain: float = 1, offset: float = 0) -> str:
    """Opaque grey from the alpha channel, the only one of the noise that premultiplying leaves exact."""
    return tag("feColorMatrix", values=f"0 0 0 {gain} {offset} " * 3 + "0 0 0 0 1")


def tables(colours: str) -> str:
    """The functions of an feComponentTransfer that look each channel up in evenly spaced colours."""
    return "".join(tag("feFunc" + name, type="table", tableValues=" ".join(f"{value:.3f}" for value in table))
                   for name, table in zip("RGB", zip(*map(channels, colours.split()))))


def ramp(colours: str, opacities: str) -> str:
    """Maps grey to evenly spaced colours and opacities."""
    return tag("feColorMatrix", values="1 0 0 0 0 " * 4) + tag(
        "feComponentTransfer", tables(colours), tag("feFuncA", type="table", tableValues=opacities))


def warp(frequency: str, octaves: int, seed: int, distance: float, source: str = "SourceGraphic") -> str:
    opaque = tag("feColorMatrix", values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1", result="push")
    return noise(frequency, octaves, seed) + opaque + tag(
        "feDisplacementMap", in_=source, in2="push", scale=distance, xChannelSelector="R", yChannelSelector="G")


def roughened(frequency: float, depth: float, *children: str) -> str:
    """Gives surfaces a stony relief, lit from the upper left."""
    light = sun(225, 45)
    return group(*children, filter=chain(
        noise(str(frequency), 5, 7),
        tag("feDiffuseLighting", light, surfaceScale=depth, result="relief"),
        arithmetic("relief", "SourceGraphic", product=1.42),
        tag("feComposite", in2="SourceAlpha", operator="in"),
        margin=0.02,
    ))
