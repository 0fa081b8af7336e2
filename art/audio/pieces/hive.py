"""The Gilded Hive: a buzzing chromatic run, a strutting dance and a coronation."""

from ..kit import ANTHEM, BUILD, DRIVE, FLAM, HALF_TIME, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

BUZZ = Track("SawLead", -1, reverb=0.15, echo=0.12, gate=0.98)
DANCER = Track("GuitarLead", 0, reverb=0.22, echo=0.2, gate=0.8)
FANFARE = Track("Brass", 0.5, reverb=0.32, echo=0.15)
SECOND = Track("Brass", -6, pan=-0.45, reverb=0.32)
HONEY = Track("Flute", -0.5, reverb=0.4, echo=0.3, gate=0.97)
WINGS = Track("Pluck", -9, reverb=0.2, echo=0.2)
STABS = Track("Organ", -7, reverb=0.2, gate=0.6)
CHOIR = bed_track("Choir")
BASS = bass_track("FmBass", -2)

WAGGLE = {"kick": "x..x..x.x..x..x.", "snare": "....x..,", "hat": "xoo,", "cowbell": "x..o..o...x.o..."}
STRUT = "1-.1-.5.1-.8-.5<"

SWARM = """a5:1 g#5 g5 f#5 f5 a#5 a5 g#5 a5 g#5 g5 f#5 f5 f#5 g5 g#5 |
           a5:2 r:1 f5 d5:2 r:1 a4 d5 c#5 d5 e5 f5 e5 f5 g5 |
           a#5:1 a5 g#5 g5 f#5 g5 a5 a#5 d6 c#6 d6 a#5 g5 f#5 g5 a#5 | a5:1 a#5 a5 g#5 a5 a#5 a5 g#5 a5:2 e5 c#5 a4"""
STEPS = """d5:3 a4 d5:2 e5 /a5:6 | g#5:1 a5 g#5 a5 f5:2 d5 r f5 a5:4 | a#5:3 g5 d5:2 g5 /a#5:6 |
           a5:1 a#5 a5 g#5 a5:2 e5 r c#5 e5:4 | f5:3 d5 f5:2 a5 /d6:6 | c#6:1 d6 c#6 d6 a#5:2 f5 r a#5 d6:4 |"""
QUESTION = STEPS + "b5:3 g#5 e5:2 d6:3 b5 g#5:2 | a5:8 g5:1 f5 e5 d5 c#5:2 e5"
ANSWER = STEPS + "a#5:3 g5 d#5:2 c#6:3 a5 e5:2 | /d6:12 r:4"
CROWN_CHORDS = "Bb C F Dm Gm C F,Bb A"
CROWN = """f5:6 f5:2 a#5:4 d6 | c6:6 g5:2 e5:4 g5 | a5:6 a5:2 c6:4 f6 | e6:3 d6 a5:2 f5:8 |
           g5:6 a5:2 a#5:4 d6 | e6:6 d6:2 c6:4 g5 | a5:3 c6 f6:2 d6:3 a#5 f5:2 | e5:4 a5 c#6:6 r:2"""
DRIP = """d6:8 a#5:4 a5 | g5:12 d5:4 | c6:8 a5:4 g5 | f5:12 d5:4 |
          a#5:8 g5:4 f5 | d#5:8 g5:4 a#5 | a5:8 d6 | c#6:12 r:4"""


def compose() -> Song:
    song, drums = Song("D minor", 166, room=0.8, quality=3), Drummer(tuning=2)

    def swarm() -> None:
        section = song.section("Dm Dm Gm A")
        section.play(BUZZ, SWARM, -1)
        section.comp(STABS, "x-....x-....x-..")
        section.riff(BASS, "1-8-")
        drums.play(section, DRIVE, TOM_RUN)

    def dance(tune: str) -> None:
        section = song.section("Dm Dm Gm A7 Dm Bb " + ("E7 A7" if tune is QUESTION else "Eb,A Dm"))
        section.play(DANCER, tune)
        section.comp(STABS, "..x-..o-..x-.xo-")
        section.riff(BASS, STRUT)
        drums.play(section, WAGGLE, FLAM if tune is QUESTION else STAGGER)
        if tune is ANSWER:
            section.arpeggio(WINGS, "5656", 62)
            section.hold(CHOIR, 57, 0.7)

    def coronation(last: bool) -> None:
        section = song.section(CROWN_CHORDS)
        section.play(FANFARE, CROWN, -1)
        section.harmonise(SECOND, CROWN)
        section.hold(CHOIR, 57)
        section.arpeggio(WINGS, "13545431", 62)
        section.riff(BASS, "1-118-11")
        drums.play(section, ANTHEM, TOM_RUN)
        if last:
            section.play(BUZZ, CROWN, force=0.7)

    swarm()
    dance(QUESTION)
    dance(ANSWER)
    coronation(last=False)
    swarm()

    honey = song.section("Gm9 Gm9 Dm9 Dm9 EbM7 EbM7 Asus4 A")
    honey.play(HONEY, DRIP)
    honey.hold(CHOIR, 57)
    honey.arpeggio(WINGS, "8--5--3-", 57, 0.8)
    honey.riff(BASS, "1-----------5-1-", force=0.8)
    drums.play(honey, HALF_TIME, BUILD)

    coronation(last=True)
    return song
