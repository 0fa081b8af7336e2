"""Colours, written "#rgb" or "#rrggbb". A list of them is one string, split by spaces."""


def channels(colour: str) -> list[float]:
    """Red, green and blue from 0 to 1."""
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return [int(digits[i:i + 2], 16) / 255 for i in (0, 2, 4)]


def blend(colours: str, position: float) -> str:
    """The colour at a position from 0 to 1 along a list of colours."""
    ramp = [channels(colour) for colour in colours.split()]
    along = min(max(position, 0), 0.9999) * (len(ramp) - 1)
    pairs = zip(ramp[int(along)], ramp[int(along) + 1])
    return "#" + "".join(f"{round(255 * (a + (b - a) * (along % 1))):02x}" for a, b in pairs)
