"""Measures the built files and simulated fights: python3 -m audio.report. Fails if a limit is broken."""

import json
import random
import sys
from typing import TypedDict

import numpy as np

from . import meter
from .pieces import PIECES
from .sounds import SOUNDS
from .studio import RATE, ROOT, Audio, decode, frames

PEAK_LIMIT = -3
MUSIC_VOLUME, EFFECTS_VOLUME = 0.7, 0.8  # The game's defaults.
FIGHT_SECONDS, FIGHTS = 12, 40
# Starts a second, before each sound's gap thins them.
BOSS_FIGHT = {"shot": 60, "bossHit": 60, "hit": 8, "enemyFire": 30, "enemyFireHeavy": 1.5, "graze": 8, "gem": 60,
              "explodeSmall": 4, "explodeMedium": 1, "explodeLarge": 0.25}
BOARDING = {"leoShot": 15, "ricochet": 8, "hit": 8, "enemyFire": 8, "leoJump": 1, "leoLand": 1, "leoSpring": 0.2,
            "leoHurt": 0.2, "gem": 8, "explodeSmall": 2, "explodeMedium": 0.5, "gateOpen": 0.1}
BOSS_TUNES = "Guardian", "Mars", "Maw", "Hive", "Seer", "Tyrant", "Greeble"
RATES = dict.fromkeys(BOSS_TUNES, BOSS_FIGHT) | {"Raid": BOARDING}  # By the music that they play over.
FINALES = {"bomb": 2, "bossDeath": 7}  # When each starts.


class Entry(TypedDict):
    file: str
    volume: float
    gap: float
    voices: int


def fight(music: Audio, rates: dict[str, float], clips: dict[str, Audio], entries: dict[str, Entry],
          seed: int) -> Audio:
    """Sums everything with no panning and no limiter, with sounds starting on 60 Hz ticks."""
    dice = random.Random(seed)
    mix = np.roll(music, dice.randrange(len(music)), axis=0)[:frames(FIGHT_SECONDS)] * MUSIC_VOLUME
    for name in (*rates, *FINALES):
        entry = entries[name]
        starts = [frames(FINALES[name])] if name in FINALES else []
        for now in range(0, len(mix), RATE // 60):
            if dice.random() < rates.get(name, 0) / 60 and (not starts or now - starts[-1] >= frames(entry["gap"])):
                starts.append(now)
        for start, cut in zip(starts, starts[entry["voices"]:] + [len(mix)] * entry["voices"]):
            clip = clips[name][:cut - start]
            mix[start:start + len(clip)] += clip
    return mix


def main() -> None:
    faults = []
    music = {name: decode(ROOT / "music" / f"{name}.ogg") for name in PIECES}
    print("piece | key | tempo | length | LUFS | peak | seam | 99% step")
    for name, audio in music.items():
        song, (jump, step) = PIECES[name](), meter.seam(audio)
        print(f"{name} | {song.key} | {song.tempo} | {len(audio) / RATE:.1f} | {meter.loudness(audio):.1f} | "
              f"{meter.peak(audio):.1f} | {jump:.3f} | {step:.3f}")
        if meter.peak(audio) > PEAK_LIMIT or jump > step or len(audio) != frames(song.seconds(song.steps)):
            faults.append(name)

    entries: dict[str, Entry] = {}
    for path in [*sorted((ROOT / "data").rglob("sounds.json")), ROOT / "data/art/ships.json"]:
        entries |= json.loads(path.read_text())["sounds"]
    faults += sorted(entries.keys() ^ SOUNDS.keys())
    clips = {}
    print("\nsound | length | peak | DC | loudest 400 ms in the game, LUFS")
    for name, entry in entries.items():
        audio = decode(ROOT / entry["file"])
        clips[name] = audio * entry["volume"] * EFFECTS_VOLUME
        print(f"{name} | {len(audio) / RATE:.2f} | {meter.peak(audio):.1f} | {audio.mean():.4f} | "
              f"{meter.loudest(clips[name]):.1f}")
        if meter.peak(audio) > PEAK_LIMIT:
            faults.append(name)

    print(f"\nmusic | highest peak in {FIGHTS} fights | median peak")
    for name, rates in RATES.items():
        peaks = [meter.peak(fight(music[name], rates, clips, entries, seed)) for seed in range(FIGHTS)]
        print(f"{name} | {max(peaks):.1f} | {np.median(peaks):.1f}")
        if max(peaks) >= 0:
            faults.append(f"the fight over {name}")
    if faults:
        sys.exit(f"Out of limits: {', '.join(faults)}.")


if __name__ == "__main__":
    main()
