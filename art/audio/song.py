"""A piece as sections of tracks, and the ways to fill a section from its chords."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from .notation import COMMON_TIME, Chord, Note, chart, grid, melody


@dataclass(frozen=True)
class Track:
    instrument: str
    level: float  # Loudness while it plays, in LU against the lead.
    pan: float = 0
    reverb: float = 0.2
    echo: float = 0
    duck: float = 0  # How far each kick pushes it down.
    low_cut: float = 160
    gate: float = 0.92  # The part of its written length that a note is held.


def bass_track(instrument: str, level: float = -2, gate: float = 0.85) -> Track:
    return Track(instrument, level, reverb=0, duck=0.45, low_cut=32, gate=gate)


def bed_track(instrument: str, level: float = -7) -> Track:
    return Track(instrument, level, reverb=0.35, duck=0.35, low_cut=200, gate=0.97)


@dataclass
class Song:
    key: str
    tempo: int
    swing: float = 0  # How late the odd steps fall, in steps.
    room: float = 0.82
    bar: int = COMMON_TIME
    quality: float = 4  # Of the Vorbis file.
    steps: int = 0
    sections: list["Section"] = field(default_factory=list)
    parts: dict[Track, list[Note]] = field(default_factory=dict)

    def seconds(self, steps: float) -> float:
        return steps * 15 / self.tempo

    def onset(self, note: Note) -> float:
        return self.seconds(note.start + self.swing * (note.start % 2 == 1))

    def section(self, chords: str) -> "Section":
        section = Section(self, self.steps, len(chords.split()) * self.bar, chart(chords, self.bar))
        self.sections.append(section)
        self.steps += section.steps
        return section


def _voicings(chords: list[Chord], low: int) -> list[tuple[int, ...]]:
    """Voices each chord above `low`, as near as can be to the one before."""
    voicings = []
    last: tuple[int, ...] = (low + 3, low + 7, low + 10, low + 15)
    for chord in chords:
        tones = set(chord.tones[-4:])  # Ninth chords leave their root to the bass.
        pitches = [p for p in range(low, low + 20) if p % 12 in tones]

        def cost(voicing: tuple[int, ...]) -> int:
            clashes = sum(b - a in (1, 13) for a, b in combinations(voicing, 2))
            return sum(abs(a - b) for a, b in zip(voicing, last)) + 8 * clashes

        last = min((v for v in combinations(pitches, 4) if {p % 12 for p in v} == tones), key=cost)
        voicings.append(last)
    return voicings


def _above(tone: int, low: int) -> int:
    return low + (tone - low) % 12


@dataclass
class Section:
    song: Song
    start: int
    steps: int
    chords: list[Chord]

    def add(self, track: Track, note: Note) -> None:
        if note.start >= self.steps:
            raise ValueError(f"{track.instrument} runs past the section at bar {self.start // self.song.bar + 1}")
        self.song.parts.setdefault(track, []).append(replace(note, start=self.start + note.start))

    def _index(self, step: float) -> int:
        return max(i for i, chord in enumerate(self.chords) if chord.start <= step)

    def chord_at(self, step: float) -> Chord:
        return self.chords[self._index(step)]

    def play(self, track: Track, text: str, octave: int = 0, force: float = 1) -> None:
        for note in melody(text, self.song.bar):
            self.add(track, replace(note, pitch=note.pitch + 12 * octave, velocity=note.velocity * force))

    def harmonise(self, track: Track, text: str) -> None:
        """Shadows a melody with the nearest chord tone a third or more below."""
        for note in melody(text, self.song.bar):
            tones = self.chord_at(note.start + note.length / 2).tones
            below = next(note.pitch - gap for gap in (3, 4, 5, 8, 9, 7, 6) if (note.pitch - gap) % 12 in tones)
            self.add(track, replace(note, pitch=below))

    def hold(self, track: Track, low: int = 55, force: float = 1) -> None:
        for chord, voicing in zip(self.chords, _voicings(self.chords, low)):
            for pitch in voicing:
                self.add(track, Note(chord.start, chord.length, pitch, force))

    def comp(self, track: Track, rhythm: str, low: int = 55) -> None:
        """Strikes the chords: `x` hard and `o` soft."""
        voicings = _voicings(self.chords, low)
        for start, length, sign in grid(rhythm, self.steps, self.song.bar):
            for voice, pitch in enumerate(voicings[self._index(start)]):
                self.add(track, Note(start, length, pitch, 1 if sign == "x" else 0.65, pan=(voice - 1.5) / 5))

    def arpeggio(self, track: Track, figure: str, low: int = 60, force: float = 1) -> None:
        """Breaks the chords: 1 to 4 are the voices, and 5 to 8 the same an octave up."""
        voicings = _voicings(self.chords, low)
        for count, (start, length, sign) in enumerate(grid(figure, self.steps, self.song.bar)):
            octave, voice = divmod(int(sign) - 1, 4)
            pitch = voicings[self._index(start)][voice] + 12 * octave
            self.add(track, Note(start, length, pitch, force * (0.78 if start % 4 else 1), pan=count % 2 * 0.9 - 0.45))

    def riff(self, track: Track, figure: str, low: int = 31, force: float = 1) -> None:
        """A bass line: 1 is the bass note, 8 its octave, 3, 5 and 7 are chord tones, `o` is a ghost note
        and `<` leads up to the next bar."""
        for start, length, sign in grid(figure, self.steps, self.song.bar):
            chord = self.chord_at(start)
            next_bar = (start // self.song.bar + 1) * self.song.bar % self.steps
            # A power chord on an inversion's bass note would add a fifth from outside the key.
            root = _above(chord.tones[0] if track.instrument == "Guitar" else chord.bass, low)
            pitch = {
                "1": root, "o": root, "8": root + 12, "3": _above(chord.tones[1], root),
                "5": _above(chord.tones[2], root), "7": _above(chord.tones[:4][-1], root),
                "<": _above(self.chord_at(next_bar).bass, low) - 1,
            }[sign]
            accent = 0.5 if sign == "o" else 0.88 if start % 4 else 1
            self.add(track, Note(start, length, pitch, accent * force))
