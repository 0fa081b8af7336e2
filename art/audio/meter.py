"""Measures loudness, peaks and loop seams."""

import numpy as np
from numpy.typing import NDArray

from .studio import RATE, Audio, frames

# ITU-R BS.1770's K-weighting, as two biquads (numerator, denominator) at 48 kHz.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(audio: Audio) -> float:
    return decibels(float(np.abs(audio).max()))


def _block_powers(audio: Audio) -> NDArray[np.float64]:
    """K-weighted power in 400 ms blocks, 100 ms apart. A mono signal counts as played on both speakers."""
    hop = frames(0.1)
    padded = np.pad(audio, ((0, -len(audio) % hop + 3 * hop), (0, 0)))
    spectra = np.abs(np.fft.rfft(padded.reshape(-1, hop, audio.shape[1]), axis=1)) ** 2
    z = np.exp(2j * np.pi * np.fft.rfftfreq(hop, 1 / RATE) / 48000)
    weight = np.prod([np.abs(np.polyval(b, z) / np.polyval(a, z)) ** 2 for b, a in K_WEIGHTING], axis=0)
    return np.convolve(spectra.mean(axis=2) @ weight * 4 / hop**2, np.full(4, 0.25), "valid")


def _lufs(power: float) -> float:
    return decibels(power**0.5) - 0.691


def loudness(audio: Audio) -> float:
    """Gated loudness in LUFS, so a part is judged only while it plays."""
    powers = _block_powers(audio)
    powers = powers[powers > 1e-7]
    return _lufs(powers[powers > powers.mean() / 10].mean())


def loudest(audio: Audio) -> float:
    """The loudest 400 ms, in LUFS."""
    return _lufs(_block_powers(audio).max())


def seam(audio: Audio) -> tuple[float, float]:
    """The jump from the last sample to the first, and the 99th percentile of all steps between samples."""
    return float(np.abs(audio[0] - audio[-1]).max()), float(np.percentile(np.abs(np.diff(audio, axis=0)), 99))
