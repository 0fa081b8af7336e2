"""The layers that sounds are made of, and how a sound is finished. Frequencies are in Hz and times in seconds."""

from dataclasses import dataclass, replace

import numpy as np

from . import meter
from .notation import melody
from .studio import Audio, Event, ambience, frames, gain, perform, saturate

PEAK = -4.2  # Vorbis overshoots a little, and the limit is -3 dBFS.
Layers = list[Event]


@dataclass(frozen=True)
class Sound:
    layers: Layers
    reverb: float = 0
    room: float = 0.7
    drive: float = 0  # Saturation in dB, which gives a blast more body under the same peak.


def sweep(instrument: str, level: float, length: float, hz: tuple[float, float], *colour: float,
          attack: float = 0.002, decay: float = 4, flutter: float = 0) -> Layers:
    """One layer from effects.orc. `colour` is the FM ratio and index of a Tone, the brightness of a Buzz,
    the bandwidth of a Hiss or the density of a Crackle; effects.orc explains those of a Wobble and a Purr."""
    return [Event(instrument, 0, length, (level, *hz, 0, attack, decay, flutter, *colour))]


def tune(instrument: str, level: float, step: float, text: str) -> Layers:
    """Notes for one of the band's instruments; `step` is the length of a sixteenth."""
    return [Event(instrument, n.start * step, n.length * step * 0.9, (level, n.pitch, n.pitch + n.slide, 0))
            for n in melody(text)]


def at(layers: Layers, *times: float) -> Layers:
    return [replace(layer, start=layer.start + time) for time in times for layer in layers]


def blast(level: float, length: float, hz: float) -> Layers:
    """A crack, a thump that falls to `hz`, a fireball and debris."""
    return (sweep("Hiss", 0.45 * level, 0.06, (4000, 1500), 1.2, attack=0.001)
            + sweep("Thump", 0.7 * level, length * 0.6, (hz * 3.5, hz))
            + sweep("Roar", level, length, (hz * 65, hz * 3), decay=3.5)
            + at(sweep("Crackle", 0.35 * level, length, (3500, 1100), 150, decay=3), 0.03))


def paw(level: float, hz: float) -> Layers:
    """A soft footfall. The scuff carries it on speakers too small for the thud."""
    return (sweep("Thump", 0.6 * level, 0.075, (hz * 2, hz), attack=0.005, decay=5)
            + sweep("Hiss", 0.4 * level, 0.06, (hz * 6, hz * 3), 0.6, attack=0.006))


def clank(level: float, hz: float) -> Layers:
    return (sweep("Tone", 0.5 * level, 0.22, (hz, hz * 0.94), 2.76, 2.5, decay=6)
            + sweep("Thump", 0.6 * level, 0.14, (hz * 1.3, hz * 0.45))
            + sweep("Hiss", 0.3 * level, 0.03, (2600, 1400), 1))


def growl(level: float, length: float, hz: tuple[float, float]) -> Layers:
    """A big cat's roar: two low voices that beat against each other, over a rattling chest."""
    return (sweep("Meow", 1.4 * level, length, hz, attack=0.03, decay=-2, flutter=33)
            + sweep("Meow", level, length, (hz[0] * 0.53, hz[1] * 0.51), attack=0.03, decay=-2, flutter=47)
            + sweep("Purr", 0.9 * level, length, (46, 27), 330, attack=0.03, decay=-1)
            + sweep("Roar", 0.4 * level, length, (2200, 450), attack=0.06, decay=1, flutter=29))


def wail(level: float, length: float, hz: tuple[float, float]) -> Layers:
    """A ghost's breathy "ooo"."""
    return (sweep("Wobble", level, length, hz, 7, 0.06, 0.6, attack=length / 4, decay=-2)
            + sweep("Hiss", 0.2 * level, length, (hz[0] * 2, hz[1] * 2), 0.25, attack=length / 3, decay=-1))


def render(sound: Sound) -> Audio:
    seconds = max(layer.start + layer.length for layer in sound.layers) + 3
    stereo = perform(sound.layers, seconds, 35)
    if sound.drive:
        stereo = saturate(stereo, sound.drive - meter.peak(stereo))
    stereo *= gain(-12 - meter.peak(stereo))
    if sound.reverb:
        stereo += ambience(stereo * sound.reverb, np.zeros_like(stereo), 0.1, sound.room)
    mono: Audio = stereo.mean(axis=1, keepdims=True)
    audible = np.flatnonzero(np.abs(mono) > gain(meter.peak(mono) - 46))
    mono = mono[audible[0]:audible[-1]]
    rise, fall = frames(0.0007), len(mono) // 8
    mono[:rise, 0] *= np.linspace(0, 1, rise)
    mono[-fall:, 0] *= np.linspace(1, 0, fall)
    mono *= gain(PEAK - meter.peak(mono))
    return mono
