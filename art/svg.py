"""Turns SVG fragments into the game's PNG files."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def render(path: str, frames: Sequence[str], width: float, height: float, defs: str = "", density: float = 2) -> None:
    """Writes the frames side by side. Each is drawn about (0, 0), in view pixels, and clipped to its cell."""
    box = f"{-width / 2} {-height / 2} {width} {height}"
    cells = "".join(
        f'<svg x="{i * width}" width="{width}" height="{height}" viewBox="{box}">{frame}</svg>'
        for i, frame in enumerate(frames)
    )
    document = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width * len(frames)}" height="{height}"><defs>{defs}</defs>{cells}</svg>'
    )
    target = ROOT / path
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["rsvg-convert", "--zoom", str(density), "--output", target], input=document.encode(), check=True)
