"""Between missions, the results and the ending: the Starclaw motif as a warm, lazy ballad."""

from ..kit import Drummer
from ..song import Song, Track, bass_track, bed_track

FLUTE = Track("Flute", 0, reverb=0.35, echo=0.2, gate=0.95)
VIBES = Track("Bell", -1, pan=0.15, reverb=0.4, echo=0.25)
CELLO = Track("Strings", -6, pan=-0.4, reverb=0.4, gate=1)
KEYS = Track("Piano", -3.5, reverb=0.3, low_cut=120)
HARP = Track("Pluck", -11, reverb=0.4, echo=0.4)
PAD = bed_track("Pad", -10)
BASS = bass_track("RoundBass", -2, 0.92)

BRUSHES = {"kick": "x.....o.o....... x.....o...o.....", "rim": "....x.......x..,", "shaker": "o,x,"}
STROLL = {"kick": "x.....o.x.o.....", "snare": "....o..,....o...", "ride": "x.o,", "shaker": "o,x,"}
NUDGE = {"high": "o.,.", "mid": ".,..", "floor": "...o"}
WALK = "1-----5-8---5-3- 1-----1-5-----<-"

OPENING = """f5:3 c5 f5:2 g5 /c6:6 | a5:3 g5 e5:6 r:2 c5 | d5:3 a4 d5:2 e5 /a5:6 | g5:3 f5 eb5:2 d5:4 c5 |
             d5:6 f5:2 a5:6 g5:2 | e5:4 c5 f#5 a5 |"""
QUESTION = OPENING + "bb5:6 a5:2 f5:4 d5 | g5:12 r:4"
ANSWER = OPENING + "bb5:4 a5:2 f5 g5:4 e5 | f5:12 r:4"
OPENING_CHORDS = "FM9 Am7 Dm9 Cm7,F7 BbM7 Am7,D7 "
MIDDLE = """r:2 d5 f5 a5 c6:6 a5:2 | g5:6 f5:2 db5:8 | r:2 c5 e5 g5 c6:6 g5:2 | a5:6 g5:2 f5:8 |
            r:2 bb4 d5 f5 a5:4 bb5 | c6:6 a5:2 e5:8 | f5:4 ab5 c6 ab5 | bb5:6 g5:2 e5:6 r:2"""
DESCANT = """a4:8 g4:4 e4 | e4:6 g4:2 a4:4 g4 | f4:8 a4:4 f4 | g4:8 a4 | bb4:8 f4:4 d4 | c4:4 e4 d4 f#4 |
             g4:8 bb4 | a4:6 g4:2 a4:4 c5"""


def compose() -> Song:
    song, drums = Song("F major", 88, swing=0.2, room=0.85), Drummer(level=-4)

    hangar = song.section("BbM7 Am7 Gm9 C7sus4,C7")
    hangar.comp(KEYS, "x-----o---o-----", 53)
    hangar.play(VIBES, "r:4 d5:2 f5 a5:8 | r:4 c5:2 e5 g5:8 | r:4 bb4:2 d5 f5:4 a5 | g5:8 r:4 c5:2 e5", force=0.8)
    hangar.hold(PAD, force=0.5)
    hangar.riff(BASS, "1-----------5---", 29, 0.85)
    drums.play(hangar, {"shaker": "o,x,", "rim": "............o..."}, NUDGE, crash=False)

    verse = song.section(OPENING_CHORDS + "Gm9 C7sus4,C7")
    verse.play(FLUTE, QUESTION)
    verse.comp(KEYS, "x-----o-x--o--o-", 53)
    verse.riff(BASS, WALK, 29)
    drums.play(verse, BRUSHES, NUDGE, crash=False)

    middle = song.section("BbM9 Bbm6 Am7 Dm9 Gm9 Am7 DbM7 C7")
    middle.play(VIBES, MIDDLE)
    middle.comp(KEYS, "x--o--..o-----..", 53)
    middle.hold(PAD, force=0.6)
    middle.arpeggio(HARP, "1-2-3-4-5-4-3-2-", force=0.6)
    middle.riff(BASS, WALK, 29)
    drums.play(middle, STROLL, NUDGE, crash=False)

    home = song.section(OPENING_CHORDS + "Gm9,C7 FM9")
    home.play(FLUTE, ANSWER)
    home.play(CELLO, DESCANT)
    home.comp(KEYS, "x-----o-x--o--o-", 53)
    home.hold(PAD, 60, 0.6)
    home.arpeggio(HARP, "..345-4-", force=0.6)
    home.riff(BASS, WALK, 29)
    drums.play(home, STROLL, NUDGE)
    return song
