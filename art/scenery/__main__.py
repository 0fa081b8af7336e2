"""Draws everything, or only the parts named: python3 -m scenery [bullets|radish|...]..."""

import sys

from . import (avatars, beetroot, bullets, effects, intermission, kale, logo, parsnip, patrol, pickups, planets,
               radish, ui)

PARTS = {
    "bullets": bullets.build,
    "pickups": pickups.build,
    "effects": effects.build,
    "ui": ui.build,
    "logo": logo.build,
    "avatars": avatars.build,
    "radish": radish.build,
    "parsnip": parsnip.build,
    "kale": kale.build,
    "beetroot": beetroot.build,
    "planets": planets.build,
    "intermission": intermission.build,
    "patrol": patrol.build,
}

for part in sys.argv[1:] or PARTS:
    PARTS[part]()
