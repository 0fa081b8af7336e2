"""Gradients. Each returns a paint, to use wherever a colour goes."""

from .svg import Value, define, tag


def _stops(stops: str) -> list[str]:
    """Parses "offset colour [opacity], ..."."""
    rows = [(stop.split() + ["1"])[:3] for stop in stops.split(",")]
    return [tag("stop", offset=offset, stop_color=colour, stop_opacity=opacity) for offset, colour, opacity in rows]


def linear(stops: str, across: bool = False, **attributes: Value) -> str:
    direction: dict[str, Value] = {"x2": int(across), "y2": int(not across)}
    return define("linearGradient", *_stops(stops), **(direction | attributes))


def radial(stops: str, **attributes: Value) -> str:
    return define("radialGradient", *_stops(stops), **attributes)


def falloff(colour: str, power: float = 2.2) -> str:
    """A light that fades to nothing without a visible edge."""
    return radial(",".join(f"{i / 16} {colour} {(1 - i / 16) ** power:.4f}" for i in range(17)))


def fading(colours: str) -> str:
    """An even gradient from top to bottom."""
    tones = colours.split()
    return linear(",".join(f"{i / (len(tones) - 1):.2f} {tone}" for i, tone in enumerate(tones)))
