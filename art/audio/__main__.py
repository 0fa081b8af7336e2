"""Builds the music and sounds: python3 -m audio [NAME]..., where no name means all."""

import sys

from . import layers, mixer
from .pieces import PIECES
from .sounds import SOUNDS
from .studio import ROOT, encode


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in SOUNDS and name not in PIECES]:
        sys.exit(f"No sound or piece is called {', '.join(unknown)}.")
    for name in names or [*SOUNDS, *PIECES]:
        if name in SOUNDS:
            encode(layers.render(SOUNDS[name]), ROOT / "sound" / f"{name}.ogg", 6)
        else:
            song = PIECES[name]()
            encode(mixer.mix(song), ROOT / "music" / f"{name}.ogg", song.quality)
        print(name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
