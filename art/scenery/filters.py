"""SVG filters: blur, bevel, noise and colour ramps."""

from .draw import channels, define, group, tag


def chain(*steps: str, margin: float = 0) -> str:
    """A filter that reaches beyond its object's box by a share of the box's size."""
    size = 1 + 2 * margin
    return define("filter", *steps, x=-margin, y=-margin, width=size, height=size, color_interpolation_filters="sRGB")


def blurred(radius: float, *children: str) -> str:
    return group(*children, filter=chain(tag("feGaussianBlur", stdDeviation=radius), margin=1))


def bloomed(radius: float, *children: str) -> str:
    return blurred(radius, *children) + group(*children)


def arithmetic(a: str, b: str, product: float = 0, first: float = 0, second: float = 0, offset: float = 0) -> str:
    return tag("feComposite", in_=a, in2=b, operator="arithmetic", k1=product, k2=first, k3=second, k4=offset)


def named(steps: str, result: str) -> str:
    """Keeps what the steps make under a name."""
    return steps + tag("feOffset", result=result)


def bevelled(radius: float, *children: str) -> str:
    light = tag("feDistantLight", azimuth=235, elevation=38)
    return group(*children, filter=chain(
        tag("feGaussianBlur", in_="SourceAlpha", stdDeviation=radius),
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


def ramp(colours: str, opacities: str) -> str:
    """Maps grey to evenly spaced colours and opacities."""
    tables = [" ".join(f"{value:.3f}" for value in table) for table in zip(*map(channels, colours.split()))]
    functions = [tag("feFunc" + name, type="table", tableValues=table)
                 for name, table in zip("RGBA", [*tables, opacities])]
    return tag("feColorMatrix", values="1 0 0 0 0 " * 4) + tag("feComponentTransfer", *functions)


def warp(frequency: str, octaves: int, seed: int, distance: float, source: str = "SourceGraphic") -> str:
    opaque = tag("feColorMatrix", values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1", result="push")
    return noise(frequency, octaves, seed) + opaque + tag(
        "feDisplacementMap", in_=source, in2="push", scale=distance, xChannelSelector="R", yChannelSelector="G")


def roughened(frequency: float, depth: float, *children: str) -> str:
    """Gives surfaces a stony relief, lit from the upper left."""
    light = tag("feDistantLight", azimuth=225, elevation=45)
    return group(*children, filter=chain(
        noise(str(frequency), 5, 7),
        tag("feDiffuseLighting", light, surfaceScale=depth, result="relief"),
        arithmetic("relief", "SourceGraphic", product=1.42),
        tag("feComposite", in2="SourceAlpha", operator="in"),
        margin=0.02,
    ))
