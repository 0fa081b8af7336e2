"""Renders a song track by track, balances it by measured loudness and closes the loop."""

import numpy as np

from . import meter
from .kit import KICK
from .notation import Note
from .song import Song, Track
from .studio import Audio, Event, ambience, frames, gain, perform

LOUDNESS = -18
LEAD_LOUDNESS = -26  # Before the final gain: leaves room for the sum.
CEILING = -4.4  # Vorbis overshoots, and the limit is -3 dBFS.
TAIL = 6  # Seconds for the last notes, echoes and reverb to die away.


def _event(song: Song, track: Track, note: Note) -> Event:
    fields = (note.velocity, note.pitch, note.pitch + note.slide, max(-1, min(1, track.pan + note.pan)))
    # Long notes are held to the end, with only the gap that a shorter one would leave.
    length = note.length - min(note.length, 4) * (1 - track.gate)
    return Event(track.instrument, song.onset(note), song.seconds(length), fields)


def _kick_envelope(song: Song, length: int) -> Audio:
    dip = np.interp(np.arange(frames(0.17)), [0, frames(0.005), frames(0.04), frames(0.17)], [0, 1, 0.9, 0])
    envelope = np.zeros((length, 1), np.float32)
    for note in (n for track, notes in song.parts.items() if track.instrument == KICK.instrument for n in notes):
        span = envelope[frames(song.onset(note)):][:len(dip), 0]
        np.maximum(span, dip * note.velocity, out=span)
    return envelope


def _limit(loop: Audio) -> Audio:
    """Dips the gain around the few peaks over the ceiling. It wraps round, so the seam stays whole."""
    block, reach = 64, range(-4, 5)
    starts = np.arange(0, len(loop), block)
    needed = gain(CEILING) / np.maximum(np.maximum.reduceat(np.abs(loop).max(axis=1), starts), gain(CEILING))
    held = np.min([np.roll(needed, shift) for shift in reach], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in reach[1:-1]], axis=0)
    loop *= np.interp(np.arange(len(loop)), starts + block / 2, smooth, period=len(loop))[:, None]
    return loop


def mix(song: Song) -> Audio:
    seconds = song.seconds(song.steps)
    length = frames(seconds + TAIL)
    dry, reverb, echo = (np.zeros((length, 2), np.float32) for _ in range(3))
    kicks = _kick_envelope(song, length)
    for track, notes in song.parts.items():
        stem = perform((_event(song, track, note) for note in notes), seconds + TAIL, track.low_cut)
        stem *= 1 - kicks * track.duck
        stem *= gain(LEAD_LOUDNESS + track.level - meter.loudness(stem))
        dry += stem
        reverb += stem * track.reverb
        echo += stem * track.echo
    dry += ambience(reverb, echo, song.seconds(3), song.room)
    loop, tail = dry[:frames(seconds)], dry[frames(seconds):]
    loop[:len(tail)] += tail
    loop *= gain(LOUDNESS - meter.loudness(loop))
    return _limit(loop)
