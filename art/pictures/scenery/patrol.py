"""Skies for free flight, which tile both ways."""

from drawing.elements import group, masked, place, rect, sheet
from drawing.filters import chain, grey, noise, ramp

from .space import OVERLAP, backdrop, cloud, filaments, seam_fade, stars

SIDE = 1024


def tiled(art: str) -> str:
    """Fades what lies beyond the right and bottom edges in over the left and top."""
    art += masked(rect(-SIDE / 2, -SIDE, OVERLAP, 2 * SIDE, seam_fade(across=True)), place(art, x=-SIDE))
    return art + masked(rect(-SIDE, -SIDE / 2, 2 * SIDE, OVERLAP, seam_fade()), place(art, y=-SIDE))


def nebula(name: str, seed: int, ground: str, gas: str, other: str, threads: str, starlight: str) -> None:
    """The gas is even, with no landmark that would give the repeat away."""
    clouds = place(sheet(800, 800, ground), cloud("0.0062", seed, gas, "0 0.3 0.7 0.85"),
                   cloud("0.008", seed + 5, other, "0 0 0.3 0.6 0.75"),
                   filaments("0.011", seed + 9, threads, "0 0.24 0.44"),
                   cloud("0.01", seed + 14, f"{ground} {ground}", "0 0.08 0.3 0.66 0.85"), scale=2)
    dust = sheet(2 * SIDE, 2 * SIDE, filter=chain(
        noise("0.011", 6, seed, creased=True), grey(1.7), ramp(f"{ground} {ground}", "0.1 0.62")))
    far = group(place(stars(seed, starlight), x=-280), place(stars(seed + 1, starlight), x=520))
    # One hue needs few colours, and a full palette's dither would pass 600 KB.
    backdrop(name, tiled(clouds + dust + far), SIDE, SIDE, palette=128)


def build() -> None:
    nebula("patrolNavy", 31, "#040718", "#08103a #0c1a4c #14306c #1c4880", "#141450 #1c1c60 #2c3078",
           "#182c78 #2c58a0 #68a0d0", "#9ab8ff #fff #cce4ff")
    nebula("patrolAmber", 52, "#0d0706", "#1c120a #30200c #4a3414 #604c20", "#1c1014 #301a18 #442c1c",
           "#482c10 #80581c #b89850", "#ffd8a0 #fff #ffeecc")
    nebula("patrolTeal", 73, "#020c12", "#041c28 #062e38 #0a484c #146458", "#061c3c #0a2c4c #104060",
           "#0c4448 #1c7870 #58b8a0", "#9af0e0 #fff #cce8ff")
