"""Turns SVG frames into the game's PNG files."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from .svg import definitions, tag

ROOT = Path(__file__).resolve().parents[2]


def _strip(frames: Sequence[str], width: int, height: int) -> str:
    box = f"{-width / 2} {-height / 2} {width} {height}"
    cells = "".join(tag("svg", frame, x=i * width, width=width, height=height, viewBox=box)
                    for i, frame in enumerate(frames))
    return tag("svg", definitions(cells), cells, xmlns="http://www.w3.org/2000/svg", width=width * len(frames),
               height=height)


def save(name: str, frames: str | Sequence[str], width: int, height: int, density: float = 2, palette: int = 0) -> None:
    """Writes gfx/NAME.png, with the frames side by side. Each is drawn about (0, 0) and clipped to its cell.
    A name that starts with mods/ is written there, not under gfx/.

    `density` is the file's pixels for each view pixel. `palette` dithers the picture down to that many colours, which
    makes a big one a third of the size.
    """
    document = _strip([frames] if isinstance(frames, str) else frames, width, height)
    file = ROOT / (f"{name}.png" if name.startswith("mods/") else f"gfx/{name}.png")
    file.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["rsvg-convert", "--zoom", str(density), "--output", file], input=document.encode(), check=True)
    if palette:
        subprocess.run(["pngquant", "--force", "--strip", "--speed", "1", "--ext", ".png", str(palette), file],
                       check=True)
