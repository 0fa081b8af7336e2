"""The title: a heroic anthem. Its first bar is the Starclaw motif (1, 5 below, 1, 2, 5 above).

The motif has no third, so the other pieces can quote it in major or minor.
"""

from ..kit import ANTHEM, BUILD, FLAM, HALF_TIME, ROCK, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

BRASS = Track("Brass", 0, reverb=0.3, echo=0.2)
SECOND = Track("Brass", -6, pan=-0.4, reverb=0.3)
LEAD = Track("GuitarLead", -0.5, reverb=0.25, echo=0.3)
COUNTER = Track("Strings", -4, pan=0.4, reverb=0.35)
BELL = Track("Bell", -7, pan=0.3, reverb=0.4, echo=0.3)
ARP = Track("Pluck", -9, echo=0.35)
GUITAR = Track("Guitar", -6.5, reverb=0.06, low_cut=120)
TIMPANI = Track("Timpani", -6, reverb=0.3, low_cut=55)
PAD = bed_track("Pad")
BASS = bass_track("SawBass")

OPENING = """d5:3 a4 d5:2 e5 /a5:6 | g5:3 f#5 e5:6 c5:2 e5 | d5:6 b4:2 g4:4 b4:2 d5 | f5:3 e5 d5:2 e5:3 f5 g5:2 |
             d5:3 a4 d5:2 e5 /a5:6 | c#6:3 b5 a5:6 f#5:2 a5 |"""
QUESTION = OPENING + "b5:6 a5:2 g5:4 f#5:2 g5 | e5:12 r:4"
ANSWER = OPENING + "b5:3 a5 g5:2 a5:3 b5 c#6:2 | d6:12 r:4"
QUESTION_CHORDS = "D C G/B Bb,C D F#m G Asus4,A"
ANSWER_CHORDS = "D C G/B Bb,C D F#m G,A D"
BALLAD = """r:2 f#4 b4 c#5 /d5:6 c#5:2 | b4:6 d5:2 /g5:8 | f#5:6 e5:2 d5:4 a4 | /e5:12 r:4 |
            r:2 f#4 b4 c#5 /d5:6 e5:2 | d5:6 g5:2 /b5:8 | g5:6 f#5:2 e5:4 g5 | /f#5:14 r:2"""
CLIMB = "g4:3 d4 g4:2 a4 d5:6 | bb4:3 f4 bb4:2 c5 f5:6 | c5:3 g4 c5:2 d5 g5:6 | a5:8 e5:2 c#5 b4 c#5"
DESCANT = """f#4:8 a4:4 f#4 | e4:4 g4 c5:2 b4 g4:4 | b4:4 g4 d4:2 e4 g4:4 | bb4:8 c5 |
             a4:8 f#4:2 g4 a4:4 | a4:4 c#5 f#5:2 e5 c#5:4 | d5:8 e5 | f#5:4 e5:2 d5 a4 b4 d5 e5"""


def compose() -> Song:
    song, drums = Song("D major", 132), Drummer()

    fanfare = song.section("D Bb C Asus4,A")
    call = "d4:3 a3 d4:2 e4 a4:6 | bb4:12 f4:2 bb4 | c5:12 g4:2 c5 | d5:8 c#5:6 r:2"
    fanfare.play(BRASS, call)
    fanfare.play(BELL, call, 1)
    fanfare.play(TIMPANI, "d2:6 a2:2 d2:8 | bb2:12 bb2:2 bb2 | c3:12 c3:2 c3 | a2:4 a2 a2:2 a2 a2 a2")
    fanfare.hold(PAD)
    fanfare.riff(BASS, "1-----1-1-------")
    drums.play(fanfare, HALF_TIME, BUILD)

    for chords, tune in ((QUESTION_CHORDS, QUESTION), (ANSWER_CHORDS, ANSWER)):
        verse = song.section(chords)
        verse.play(BRASS, tune)
        verse.hold(PAD)
        verse.riff(BASS, "1-111-11")
        verse.riff(GUITAR, "1--1--1.1.1.1.11", 40)
        drums.play(verse, ROCK, FLAM if tune is QUESTION else TOM_RUN)
        if tune is ANSWER:
            verse.harmonise(SECOND, tune)
            verse.arpeggio(ARP, "1345")

    ballad = song.section("Bm G D A Bm G Em F#sus4,F#")
    ballad.play(LEAD, BALLAD)
    ballad.hold(PAD, force=0.7)
    ballad.arpeggio(ARP, "12345432", force=0.85)
    ballad.riff(BASS, "1-----1---1-5-8-", force=0.85)
    drums.play(ballad, HALF_TIME, STAGGER)

    bridge = song.section("G Bb C A")
    bridge.play(BRASS, CLIMB)
    bridge.hold(PAD)
    bridge.riff(GUITAR, "1--1--1-1-------", 40)
    bridge.riff(BASS, "1--1--1-1-1-1-1-")
    drums.play(bridge, {"kick": "x..x..x.x.......", "floor": "..........o.x.oo", "ride": "x..."}, BUILD)

    climax = song.section(ANSWER_CHORDS)
    climax.play(BRASS, ANSWER)
    climax.play(BELL, ANSWER, 1)
    climax.play(COUNTER, DESCANT)
    climax.hold(PAD)
    climax.arpeggio(ARP, "13456543")
    climax.riff(GUITAR, "1-----1---1-1---", 40)
    climax.riff(BASS, "1-118-11")
    drums.play(climax, ANTHEM, STAGGER)

    coda = song.section("Bb C Gm,A Asus4,A")
    tag = "f5:3 e5 d5:2 /bb5:8 | g5:3 f5 e5:2 /c6:8 | d6:4 bb5 c#6 e6 | /a5:14 r:2"
    coda.play(LEAD, tag)
    coda.harmonise(SECOND, tag)
    coda.hold(PAD)
    coda.riff(GUITAR, "1-------", 40)
    coda.riff(BASS, "1-")
    drums.play(coda, ANTHEM, TOM_RUN)
    return song
