"""The big bosses: fast metal in 3 + 3 + 2, which the Starclaw motif answers in the chorus."""

from ..kit import ANTHEM, BUILD, FLAM, HALF_TIME, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

LEAD = Track("GuitarLead", 0, reverb=0.22, echo=0.22)
TWIN = Track("GuitarLead", -6, pan=0.55, reverb=0.22)
HERO = Track("SawLead", 0.5, reverb=0.28, echo=0.25)
TOCCATA = Track("Organ", -2, reverb=0.35, echo=0.15, gate=0.85)
RUNS = Track("Organ", -9, reverb=0.25, gate=0.8)
HITS = Track("Brass", -5, reverb=0.35)
GUITAR = Track("Guitar", -4.5, reverb=0.05, low_cut=110)
CHOIR = bed_track("Choir")
BASS = bass_track("FmBass", -2.5)

THRASH = {"kick": "x.oo..x.x.oo..o.", "snare": "....x...", "open": "x.o."}
DOUBLE = {"kick": "xoxo", "snare": "....x...", "ride": "x.o.", "clap": "....x..."}
CHUG = "1--1--1.1.111.11"
RIFF = """b2:1 b2 r b2 b2 r d3:2 b2:1 b2 f3:2 e3 d3 | b2:1 b2 r b2 b2 r c3:4 b2:2 a2 a#2 |
          b2:1 b2 r b2 b2 r d3:2 b2:1 b2 f3:2 e3 d3 | g3:3 g3 g3:2 f#3:3 f#3 f#3:2"""

OPENING = """/b4:3 d5 f#5:2 f5:3 f#5 b5:2 | a5:3 f#5 d5:2 /f#5:8 | c5:3 e5 g5:2 f#5:3 g5 c6:2 | b5:3 g5 e5:2 /g5:8 |
             e5:3 g5 b5:2 a#5:3 b5 e6:2 | d6:3 b5 g5:2 /b5:8 |"""
QUESTION = OPENING + "c#6:3 a#5 f#5:2 g5:3 f#5 e5:2 | f#5:8 e5:1 d5 c#5 b4 a#4:2 c#5"
ANSWER = OPENING + "c6:3 g5 e5:2 c#6:3 a#5 c#6:2 | /b5:12 r:4"
CHORUS_CHORDS = "Bm G A F#m G Em C F#"
CHORUS = """b4:3 f#4 b4:2 c#5 /f#5:6 | g5:6 f#5:2 d5:4 b4 | a4:3 e4 a4:2 b4 /e5:6 | f#5:6 e5:2 c#5:4 a4 |
            g5:3 d5 g5:2 a5 /d6:6 | b5:6 a5:2 g5:4 e5 | g5:6 c6:2 /e6:8 | c#6:8 a#5:6 r:2"""
DESCANT = """d4:8 f#4:4 d4 | b3:4 d4 g4:8 | c#4:8 e4:4 a4 | a4:8 f#4 | b4:8 d5:4 b4 | e5:8 b4 |
             c5:4 e5 g5:2 f#5 e5:4 | f#5:4 e5:2 d5 c#5:4 a#4"""


def compose() -> Song:
    song, drums = Song("B minor", 184, room=0.8), Drummer()

    def riff() -> None:
        section = song.section("Bm Bm Bm G,F#")
        section.play(GUITAR, RIFF)
        section.play(BASS, RIFF, -1)
        section.comp(HITS, "x---............" * 3 + "x-.x-.x-x-.x-.x-", 59)
        drums.play(section, THRASH, TOM_RUN)

    def verse(tune: str) -> None:
        section = song.section("Bm Bm C C Em G " + ("F#7 F#7" if tune is QUESTION else "C,F# Bm"))
        section.play(LEAD, tune)
        section.riff(GUITAR, CHUG, 40)
        section.riff(BASS, CHUG)
        section.hold(CHOIR, 58)
        drums.play(section, THRASH, FLAM if tune is QUESTION else STAGGER)
        if tune is ANSWER:
            section.harmonise(TWIN, tune)

    def chorus(last: bool) -> None:
        section = song.section(CHORUS_CHORDS)
        section.play(HERO, CHORUS)
        section.riff(GUITAR, "1-------1--1--1-", 40)
        section.riff(BASS, "1-111-81")
        section.arpeggio(RUNS, "54314345", 62)
        section.hold(CHOIR, 58)
        drums.play(section, DOUBLE if last else ANTHEM, TOM_RUN)
        if last:
            section.play(LEAD, DESCANT, force=0.6)

    riff()
    verse(QUESTION)
    verse(ANSWER)
    chorus(last=False)
    riff()

    toccata = song.section("Bm F#/A# D/A E/G# G Em C F#")
    toccata.arpeggio(TOCCATA, "5-43435-6-45342-", 62)
    toccata.hold(CHOIR, 58)
    toccata.riff(BASS, "1-----------1-1-", force=0.8)
    drums.play(toccata, HALF_TIME, BUILD)

    verse(ANSWER)
    chorus(last=True)
    return song
