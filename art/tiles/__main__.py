"""Draws everything, or only the parts named: python3 -m tiles [decks|rooms|...]..."""

import sys

from . import decks, furniture, haunting, hazards, hold, laundry, props, rooms

PARTS = {
    "decks": decks.build,
    "hazards": hazards.build,
    "props": props.build,
    "hold": hold.build,
    "laundry": laundry.build,
    "rooms": rooms.build,
    "furniture": furniture.build,
    "haunting": haunting.build,
}

for part in sys.argv[1:] or PARTS:
    PARTS[part]()
