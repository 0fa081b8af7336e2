"""Runs the outside tools: Csound to synthesise, sox to convert and oggenc to encode."""

import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 44100
ROOT = Path(__file__).resolve().parents[2]
ORCHESTRAS = Path(__file__).parent / "orc"
RAW = ["-t", "f32", "-r", str(RATE)]

Audio = NDArray[np.float32]  # Frames by channels.


@dataclass(frozen=True)
class Event:
    """A line of a Csound score. Times are in seconds, and `fields` starts at p4."""

    instrument: str
    start: float
    length: float
    fields: tuple[float, ...]

    def __str__(self) -> str:
        return f'i "{self.instrument}" ' + " ".join(f"{n:.6f}" for n in (self.start, self.length, *self.fields))


def run(command: list[str], data: bytes = b"", folder: str | None = None) -> bytes:
    result = subprocess.run(command, input=data, capture_output=True, cwd=folder, check=False)
    if result.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{result.stderr.decode(errors='replace')[-2000:]}")
    return result.stdout


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _audio(data: bytes, channels: int) -> Audio:
    return np.frombuffer(data, np.float32).reshape(-1, channels).copy()


def _write_wav(audio: Audio, path: Path) -> None:
    if np.abs(audio).max() >= 1:
        raise ValueError(f"{path.name} would clip")
    run(["sox", *RAW, "-c", str(audio.shape[1]), "-", "-t", "wavpcm", str(path)], audio.astype(np.float32).tobytes())


def perform(events: Iterable[Event], seconds: float, low_cut: float, sends: Audio | None = None) -> Audio:
    """Plays the events for exactly `seconds`, in stereo."""
    parts = ("common", "band", "drums", "effects", "desk", "output")
    orchestra = "".join((ORCHESTRAS / f"{part}.orc").read_text() for part in parts)
    score = [*events, Event("Output", 0, seconds + 0.01, (low_cut,))]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.orc").write_text(f"sr = {RATE}\n{orchestra}")
        Path(folder, "a.sco").write_text("".join(f"{event}\n" for event in score))
        if sends is not None:
            _write_wav(sends, Path(folder, "sends.wav"))
        run(["csound", "-d", "-m0", "-h", "-f", "-o", "out.raw", "a.orc", "a.sco"], folder=folder)
        return _audio(Path(folder, "out.raw").read_bytes(), 2)[:frames(seconds)]


def ambience(reverb: Audio, echo: Audio, echo_time: float, room: float) -> Audio:
    """The wet signal for two stereo sends; `room` is the reverb's feedback."""
    seconds = len(reverb) / RATE
    sends = np.column_stack([reverb, echo.mean(axis=1)])
    return perform([Event("Desk", 0, seconds, (echo_time, room))], seconds, 120, sends)


def saturate(audio: Audio, decibels: float) -> Audio:
    """Boosts into a soft clip, then removes the DC offset that clipping leaves."""
    clipped = (np.tanh(audio * gain(decibels)) / 2).astype(np.float32)
    return _audio(run(["sox", *RAW, "-c", "2", "-", *RAW, "-", "highpass", "-1", "15"], clipped.tobytes()), 2)


def encode(audio: Audio, path: Path, quality: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _write_wav(audio, Path(folder, "a.wav"))
        # oggenc picks a random serial number unless given one.
        path.write_bytes(run(["oggenc", "-Q", "-q", str(quality), "--serial", "1", "-o", "-", "a.wav"], folder=folder))


def decode(path: Path) -> Audio:
    return _audio(run(["sox", str(path), *RAW, "-"]), int(run(["soxi", "-c", str(path)])))
