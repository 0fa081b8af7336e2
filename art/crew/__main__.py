"""Draws the whole cast, or those whose names start with an argument: python3 -m crew [NAME]..."""

import subprocess
import sys

from craft.sprite import write
from svg import ROOT

from . import critters, fixtures, hoover, icons, pickups, poses, soldiers, washer

SPRITES = [
    *poses.SPRITES, *soldiers.SPRITES, *critters.SPRITES, *fixtures.SPRITES, hoover.SPRITE, washer.SPRITE,
    *pickups.SPRITES, *icons.SPRITES,
]


def main() -> None:
    for sprite in SPRITES:
        if sprite.name.startswith(tuple(sys.argv[1:]) or ""):
            write("crew", sprite)
            file = ROOT / f"gfx/crew/{sprite.name}.png"
            subprocess.run(["pngquant", "--force", "--strip", "--speed", "1", "--ext", ".png", file], check=True)


if __name__ == "__main__":
    main()
