"""Reads melodies, chord charts and rhythm grids. Time is in steps (sixteenth notes), pitch in MIDI numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

COMMON_TIME, WALTZ_TIME = 16, 12  # Steps in a bar.
LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus4": (0, 5, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
    "M7": (0, 4, 7, 11), "m6": (0, 3, 7, 9), "m7b5": (0, 3, 6, 10), "7sus4": (0, 5, 7, 10),
    "9": (0, 4, 7, 10, 2), "m9": (0, 3, 7, 10, 2), "M9": (0, 4, 7, 11, 2),
}


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitch: int
    velocity: float = 1
    slide: int = 0  # Semitones from the pitch at which it starts.
    pan: float = 0


@dataclass(frozen=True)
class Chord:
    start: int
    length: int
    tones: tuple[int, ...]  # Pitch classes: root, third, fifth and any more.
    bass: int


def _semitones(name: str) -> int:
    return LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch(name: str) -> int:
    return _semitones(name[:-1]) + 12 * (int(name[-1]) + 1)


def melody(text: str, bar_steps: int = COMMON_TIME) -> list[Note]:
    """Reads `d5:3 a4 /f#5:2 r:8 | ...`: a length holds until changed, `r` rests, `~` ties and `/` slides in."""
    notes: list[Note] = []
    now, length = 0, 4
    bars = text.split("|")
    for number, bar in enumerate(bars, 1):
        for word in bar.split():
            name, _, steps = word.partition(":")
            length = int(steps or length)
            if name == "~":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != "r":
                accent = 1 if now % 4 == 0 or length > 2 else 0.88
                notes.append(Note(now, length, pitch(name.lstrip("/")), accent, -2 if name[0] == "/" else 0))
            now += length
        if len(bars) > 1 and now != number * bar_steps:
            raise ValueError(f"bar {number} is not {bar_steps} steps long: {bar.strip()}")
    return notes


def chart(text: str, bar_steps: int) -> list[Chord]:
    """Reads `D G/B Bb,C`: a word is a bar, which commas divide equally."""
    chords = []
    for number, bar in enumerate(text.split()):
        names = bar.split(",")
        length = bar_steps // len(names)
        for index, name in enumerate(names):
            match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
            if not match or match[2] not in QUALITIES:
                raise ValueError(f"unknown chord {name}")
            tones = tuple((_semitones(match[1]) + step) % 12 for step in QUALITIES[match[2]])
            bass = _semitones(match[3] or match[1]) % 12
            chords.append(Chord(number * bar_steps + index * length, length, tones, bass))
    return chords


def grid(text: str, steps: int, bar_steps: int) -> Iterator[tuple[int, int, str]]:
    """Repeats a grid such as `x--.x.x.` to fill `steps`, as (start, length, sign). `-` holds and `.` rests."""
    text = text.replace(" ", "")
    if len(text) % bar_steps and bar_steps % len(text):
        raise ValueError(f"the grid {text} doesn't fit a bar")
    for match in re.finditer(r"[^.-]-*", (text * steps)[:steps]):
        yield match.start(), len(match[0]), match[0][0]
