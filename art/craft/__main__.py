"""Draws every craft, or those whose names start with an argument: python3 -m craft [NAME]...

A boss part is cropped to its drawing, so its centre is printed: that is its x and y in data/sprites.json.
"""

import sys

from . import blue, convoy, fighters, green, hazards, heavies, navy, raiders, red, swarm, warden, yellow
from .sprite import write

FOLDERS = {
    "ship": navy.SPRITES,
    "enemies": [*swarm.SPRITES, *fighters.SPRITES, *heavies.SPRITES, *hazards.SPRITES, navy.SUPPLY],
    "bosses": [*green.SPRITES, *yellow.SPRITES, *blue.SPRITES, *red.SPRITES, *warden.SPRITES],
    "patrol": [*raiders.SPRITES, *convoy.SPRITES],
}


def main() -> None:
    for folder, sprites in FOLDERS.items():
        for sprite in sprites:
            if sprite.name.startswith(tuple(sys.argv[1:]) or ""):
                x, y = write(folder, sprite)
                if sprite.cropped:
                    print(sprite.name, x, y)


if __name__ == "__main__":
    main()
