"""The drum kit, and the beats and fills that the pieces share."""

from dataclasses import dataclass, replace

from .notation import Note, grid
from .song import Section, Track

Beat = dict[str, str]  # A grid for each drum: `x` is hard, `o` soft and `,` a ghost note.

VELOCITIES = {"x": 1, "o": 0.6, ",": 0.28}
KICK = Track("Kick", -3.5, reverb=0, low_cut=32)
TOM = Track("Tom", -5.5, reverb=0.2, low_cut=60)
BLOCK = Track("Block", -11, reverb=0.3)
RISER = Track("Riser", -13, reverb=0.4)
# Each drum's track, pitch and pan.
DRUMS = {
    "kick": (KICK, 32, 0.0),
    "snare": (Track("Snare", -5, reverb=0.22, low_cut=120), 54, 0.0),
    "clap": (Track("Clap", -9, reverb=0.3), 0, 0.0),
    "rim": (Track("Rim", -11, reverb=0.3, echo=0.1), 0, -0.2),
    "hat": (Track("Hat", -14, reverb=0.05), 0, 0.35),
    "open": (Track("OpenHat", -14, reverb=0.08), 0, 0.35),
    "ride": (Track("Ride", -14, reverb=0.1), 0, -0.4),
    "shaker": (Track("Shaker", -17, reverb=0.1), 0, -0.5),
    "crash": (Track("Crash", -11, reverb=0.2), 0, 0.0),
    "cowbell": (Track("Cowbell", -13, reverb=0.15), 0, -0.3),
    "tick": (BLOCK, 84, 0.4),
    "tock": (BLOCK, 79, -0.4),
    "high": (TOM, 53, -0.5),
    "mid": (TOM, 48, 0.0),
    "floor": (TOM, 42, 0.5),
}

ROCK = {"kick": "x.....x.x....... x.....x.x.o...o.", "snare": "....x...", "hat": "x.o.x.o,"}
DRIVE = {"kick": "x...", "snare": "....x...", "hat": "o,.,", "open": "..x."}
ANTHEM = {"kick": "x..ox...x.x.x...", "snare": "....x...", "clap": "....x...", "ride": "x.o.", "shaker": "o,xo"}
HALF_TIME = {"kick": "x.....o...o.....", "snare": "........x.......", "ride": "x...o..."}
PULSE = {"kick": "o...", "hat": ",,o,"}

# A fill takes over the end of a section, for as many steps as it has.
TOM_RUN = {"snare": "xo......", "high": "..xo....", "mid": "....xo..", "floor": "......xx", "kick": "x...x..."}
FLAM = {"snare": "x.ox", "kick": ".x.."}
STAGGER = {"snare": "x..x..xo", "floor": "x..x....", "kick": ".oo.oo..", "high": "......o."}
BUILD = {"snare": ",.,.,,,,ooooxxxx", "kick": "x...x...x...x..."}


@dataclass(frozen=True)
class Drummer:
    level: float = 0  # Against the kit's usual balance, in LU.
    tuning: int = 0  # Of the snare, in semitones.

    def play(self, section: Section, beat: Beat, fill: Beat | None = None, crash: bool = True) -> None:
        bar = section.song.bar
        end = section.steps - (len(next(iter(fill.values()))) if fill else 0)
        self._strike(section, beat, 0, end)
        if fill:
            self._strike(section, fill, end, section.steps - end)
        if crash:
            self._strike(section, {"crash": "x" + "." * (4 * bar - 1) + "o" + "." * (4 * bar - 1)}, 0, end)
        if fill is BUILD:
            section.add(RISER, Note(section.steps - 2 * bar, 2 * bar, 0))

    def _strike(self, section: Section, beat: Beat, start: int, steps: int) -> None:
        for drum, rhythm in beat.items():
            track, pitch, pan = DRUMS[drum]
            for step, _, sign in grid(rhythm, steps, section.song.bar):
                note = Note(start + step, 1, pitch + self.tuning * (drum == "snare"), VELOCITIES[sign], pan=pan)
                section.add(replace(track, level=track.level + self.level), note)
