"""The ghost hunt: a sly waltz on tiptoe, with gaps in the tune to think in."""

from ..kit import Drummer
from ..notation import WALTZ_TIME
from ..song import Song, Track, bass_track, bed_track

CLARINET = Track("Clarinet", 0, pan=-0.1, reverb=0.3, gate=0.85)
HARPSICHORD = Track("Harpsichord", -1, pan=0.2, reverb=0.35)
THEREMIN = Track("Theremin", -0.5, reverb=0.5, echo=0.1, gate=1)
MUSIC_BOX = Track("Bell", -1.5, pan=0.15, reverb=0.5, echo=0.2)
BONES = Track("Xylophone", -6, pan=0.45, reverb=0.35)
PIZZICATO = Track("Pizzicato", -5, reverb=0.3, low_cut=120)
HARP = Track("Pluck", -10, reverb=0.45)
CHOIR = bed_track("Choir", -9)
BASS = bass_track("RoundBass", -2.5, 0.8)

CLOCK = {"tock": "o...........", "tick": "....,...,..."}
TIPTOE = {"kick": "o...........", "rim": "....,...o...", "shaker": "o...x.,.x..."}
GLIDE = {"kick": "o...........", "snare": "....,...,... ....,.,.o...", "ride": "o...o.,.o..."}
RATTLE = {"tick": "o.,...", "tock": "...,o."}
OOM, PAH_PAH = "1--......... 1--.....5-..", "....x...o..."

WALTZ_CHORDS = "Em Em Em B7 B7 B7 B7 Em Em E7 Am F Em/B F#7 B7 Em"
WALTZ = """b4:2 r e5 r g5 r | a#5:4 b5:2 r:6 | g5:2 f#5 g5 r e5 r | d#5:4 b4:2 r:6 |
           b4:2 r d#5 r f#5 r | g#5:4 a5:2 r:6 | c6:2 b5 a5 r f#5 r | g5:4 e5:2 r:6 |
           b4:2 r e5 r g5 r | a#5:4 b5:2 r d6:4 | c6:6 b5:2 a5:4 | f5:4 a5:2 r c6 r |
           b5:6 g5:2 e5:4 | a#4:2 r c#5 r e5 r | g5:2 f#5 f5 f#5 d#5 r | e5:2 r:6 e4:2 r"""
KNOCKS = """r:12 | r:8 e6:2 b5 | r:12 | r:6 f#5:2 a5 b5 | r:12 | r:8 d#6:2 b5 | r:12 | r:6 b5:2 a#5 b5 |
            r:12 | r:12 | r:12 | r:12 | r:12 | r:12 | r:12 | r:4 b5:2 r e6 r"""
SHADOW = """e4:12 | g4:8 f#4:4 | e4:12 | f#4:8 r:4 | d#4:12 | f#4:8 e4:4 | d#4:8 b3:4 | e4:8 r:4 |
            g4:12 | g#4 | a4:8 e4:4 | c4:8 f4:4 | g4:12 | f#4:8 a#3:4 | b3:8 a3:4 | g3:4 r:8"""
APPARITION_CHORDS = "C Cm6 G E7 Am D7 G B7 C Cm6 G/D E7 Am F F#m7b5 B7"
APPARITION = """/g5:8 e5:4 | eb5:8 a5:4 | /b5:12 | g#5:4 e5 d5 | c5:8 e5:4 | /a5:6 g5:2 f#5:4 | d5:12 | d#5:8 r:4 |
                /g5:8 e5:4 | eb5:4 g5 c6 | /d6:8 b5:4 | g#5:8 b5:4 | /c6:8 e5:4 | f5:8 a5:4 | c5:4 e5 a5 | f#5:8 r:4"""
MOTIF = """e5:4 b4 e5:2 f#5 | b5:12 | c6:4 g5 e5 | g5:8 r:4 | e5:4 b4 e5:2 f#5 | c#6:12 | c6:4 a5 f5 | d#5:8 r:4"""


def compose() -> Song:
    song, drums = Song("E minor", 126, room=0.84, bar=WALTZ_TIME, quality=2), Drummer(level=-5)

    candles = song.section("Em Em F#7 B7")
    candles.riff(BASS, OOM)
    candles.comp(PIZZICATO, PAH_PAH, 52)
    candles.play(BONES, "r:12 | r:6 b5:2 a#5 b5 | r:12 | r:4 a5:2 f#5 d#5 c5")
    candles.hold(CHOIR, force=0.7)
    drums.play(candles, CLOCK, crash=False)

    def waltz(last: bool) -> None:
        section = song.section(WALTZ_CHORDS)
        section.play(BONES, KNOCKS)
        section.riff(BASS, "1--.....5-.." if last else OOM)
        section.comp(PIZZICATO, PAH_PAH, 52)
        drums.play(section, TIPTOE | CLOCK if last else TIPTOE, RATTLE, crash=False)
        if last:
            section.play(HARPSICHORD, WALTZ)
            section.play(CLARINET, SHADOW, force=0.5)
        else:
            section.play(CLARINET, WALTZ, -1)

    waltz(last=False)

    apparition = song.section(APPARITION_CHORDS)
    apparition.play(THEREMIN, APPARITION)
    apparition.arpeggio(HARP, "1-2-3-4-3-2-", 55, 0.6)
    apparition.hold(CHOIR)
    apparition.riff(BASS, "1-------5--.", force=0.75)
    drums.play(apparition, GLIDE, RATTLE, crash=False)

    nursery = song.section("Em Em C/E C/E Em6 Em6 F B7")
    nursery.play(MUSIC_BOX, MOTIF)
    nursery.comp(PIZZICATO, "........o...", 52)
    nursery.hold(CHOIR, force=0.7)
    nursery.riff(BASS, "1-----......", force=0.7)
    drums.play(nursery, CLOCK, RATTLE, crash=False)

    waltz(last=True)
    return song
