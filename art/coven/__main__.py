"""Draws everything, or only the parts named: python3 -m coven [mages|ghosts|vet|bolts|portraits|markers]..."""

import sys

from . import bolts, ghosts, mages, markers, portraits, vet

PARTS = {
    "mages": mages.build,
    "ghosts": ghosts.build,
    "vet": vet.build,
    "bolts": bolts.build,
    "portraits": portraits.build,
    "markers": markers.build,
}

for part in sys.argv[1:] or PARTS:
    PARTS[part]()
