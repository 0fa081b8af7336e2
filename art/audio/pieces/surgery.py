"""Tenser tactics: a heartbeat, a clock and a monitor's bleep under a tune that keeps slipping by a semitone."""

from ..kit import Drummer
from ..song import Song, Track, bass_track, bed_track

CLARINET = Track("Clarinet", 0, pan=-0.1, reverb=0.3, echo=0.15)
HARPSICHORD = Track("Harpsichord", -4, pan=0.3, reverb=0.3, echo=0.2)
THEREMIN = Track("Theremin", -0.5, reverb=0.45, echo=0.15, gate=1)
BELL = Track("Bell", -2, reverb=0.5, echo=0.3)
MONITOR = Track("Flute", -13, pan=0.5, reverb=0.2, echo=0.4)
PIZZICATO = Track("Pizzicato", -4.5, reverb=0.25, low_cut=120)
TIMPANI = Track("Timpani", -8, reverb=0.3, low_cut=60)
STRINGS = bed_track("Strings", -9)
BASS = bass_track("RoundBass", -2, 0.75)

HEART = {"kick": "x.o.....", "tick": "....o...........", "tock": "............o..."}
PULSE = HEART | {"rim": "....x..,....x...", "shaker": "o,x,"}
RACING = {"kick": "x.o.....x.o...o.", "snare": "....o..,....o.,,", "hat": "o,,,"}
FLINCH = {"high": "o.,.....", "mid": "...,o...", "floor": "......oo"}
STITCHES, THROB = "1.3.21.31.3.4.32", "1-1-...11-1-..5-"
BLEEPS = "r:8 b5:1 r:7 | r:8 b5:1 r:7 | r:8 b5:1 r:7 | r:8 b5:1 r:7"

THEME_CHORDS = "Bm C/B Bm G7 Em C F#7sus4 F#7"
THEME = """b4:3 d5:1 f#5:4 f5:2 f#5:6 | g5:3 e5 c5:8 r:2 | b4:3 d5:1 f#5:4 f5:2 f#5 b5:4 | b5:3 g5 f5:8 r:2 |
           e5:3 g5:1 b5:4 a#5:2 b5:6 | c6:3 g5 e5:6 g5:4 | f#5:6 e5:2 c#5:4 b4 | a#4:10 r:6"""
FEVER = """g5:8 e5:4 g5 | /bb5:12 a5:2 g5 | f#5:8 d5:4 f#5 | /a5:12 g5:2 f5 | g5:8 b5 | /d6:8 bb5:4 g5 |
           e5:4 g5 c6:8 | c#6:8 a#5:4 r"""
MOTIF = "b4:3 f#4 b4:2 c#5 f#5:6 | g5:3 e5 c5:10 | b4:3 f#4 b4:2 c#5 g#5:6 | f#5:3 e5 a#4:8 r:2"


def compose() -> Song:
    song, drums = Song("B minor", 108, room=0.8, quality=2), Drummer(level=-3)

    scrub = song.section("Bm C/B Bm C/B")
    scrub.play(MONITOR, BLEEPS)
    scrub.arpeggio(PIZZICATO, STITCHES, 54)
    scrub.riff(BASS, "1-1-....")
    scrub.hold(STRINGS, force=0.7)
    drums.play(scrub, HEART, FLINCH, crash=False)

    def theme(last: bool) -> None:
        section = song.section(THEME_CHORDS)
        section.play(CLARINET, THEME, -1)
        section.arpeggio(PIZZICATO, STITCHES, 54)
        section.riff(BASS, THROB)
        drums.play(section, PULSE, FLINCH, crash=False)
        if last:
            section.play(HARPSICHORD, THEME)
            section.hold(STRINGS, 62)
            section.riff(TIMPANI, "1...............", 38)

    theme(last=False)

    fever = song.section("Em Gm Bm Dm Em Gm C F#7")
    fever.play(THEREMIN, FEVER)
    fever.arpeggio(HARPSICHORD, "1232", 55, 0.55)
    fever.hold(STRINGS)
    fever.riff(BASS, "1-1-1-8-")
    fever.riff(TIMPANI, "1.............11", 38)
    drums.play(fever, RACING, FLINCH)

    vigil = song.section("Bm C/B Bm6 F#7")
    vigil.play(BELL, MOTIF)
    vigil.play(MONITOR, BLEEPS.rpartition("|")[0])  # The last is missed: B would clash with the chord.
    vigil.hold(STRINGS, force=0.7)
    vigil.riff(BASS, "1-1-............", force=0.8)
    drums.play(vigil, HEART, FLINCH, crash=False)

    theme(last=True)
    return song
