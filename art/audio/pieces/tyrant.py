"""The Crimson Tyrant: a coronation at a gallop, in dotted rhythms, with a harpsichord that darts about like the dot."""

from ..kit import ANTHEM, BUILD, DRIVE, FLAM, HALF_TIME, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

HERALD = Track("Brass", 0, reverb=0.35, echo=0.15)
SECOND = Track("Brass", -6, pan=-0.45, reverb=0.35)
LEAD = Track("GuitarLead", 0, reverb=0.22, echo=0.22)
DOT = Track("Harpsichord", -1.5, reverb=0.25, echo=0.15)
CONTINUO = Track("Harpsichord", -9, pan=0.35, reverb=0.2)
ORGAN = Track("Organ", -7, reverb=0.4, gate=0.9)
TIMPANI = Track("Timpani", -5, reverb=0.3, low_cut=55)
GUITAR = Track("Guitar", -5, reverb=0.05, low_cut=110)
CHOIR = bed_track("Choir")
BASS = bass_track("SawBass")

GALLOP = {"kick": "x.oo", "snare": "....x...", "ride": "x.o."}

FANFARE = "f4:3 f4:1 ab4:3 c5:1 f5:8 | f5:3 f5:1 db5:3 f5:1 ab5:8 | gb5:3 f5:1 gb5:3 bb5:1 db6:8 | c6:8 g5:3 e5:1 c5:4"
OPENING = """/c5:6 f5:2 ab5:3 g5:1 f5:4 | db5:6 f5:2 /bb5:8 | bb4:6 eb5:2 g5:3 f5:1 eb5:4 | c5:6 eb5:2 /ab5:8 |
             ab5:3 bb5:1 ab5:2 f5 db5:4 f5 | g5:3 ab5:1 g5:2 f5 db5:4 bb4 |"""
QUESTION = OPENING + "c5:2 e5 g5 bb5 db6:4 c6:2 bb5 | /g5:12 r:4"
ANSWER = OPENING + "c5:2 e5 g5 c6 bb5:3 ab5:1 g5:4 | /f5:12 r:4"
CHASE = """f5:1 c5 ab4 c5 f5 g5 ab5:2 r c6 r ab5 | g5:1 e5 c5 e5 g5 ab5 bb5:2 r e6 r g5 |
           ab5:1 eb5 c5 eb5 ab5 bb5 c6:2 r eb6 r c6 | bb5:1 f5 d5 f5 bb5 c6 d6:2 r f5 r d6 |
           db6:1 c6 bb5 ab5 f5:2 db6 r ab5 r f5 | bb5:1 ab5 gb5 f5 db5:2 bb5 r gb5 r db5 |
           b4:1 d5 f5 g5 b5:2 g5 d6:1 b5 g5 f5 d5:2 b4 | c5:1 e5 g5 c6 e6:2 c6 g5:1 e5 c5 e5 g5:2 r"""
DECREE_CHORDS = "Db Eb Cm Fm Bbm Gb Csus4 C"
DECREE = """/f5:8 ab5:6 f5:2 | /g5:8 bb5:6 g5:2 | c6:6 bb5:2 g5:4 eb5 | f5:3 c5 f5:2 g5 /c6:6 |
            db6:6 c6:2 bb5:4 f5 | bb5:6 ab5:2 gb5:4 db6 | /c6:8 f5:4 g5 | e5:4 g5 c6:6 r:2"""


def compose() -> Song:
    song, drums = Song("F minor", 168, room=0.84, quality=3), Drummer()

    fanfare = song.section("Fm Db Gb C")
    fanfare.play(HERALD, FANFARE)
    fanfare.harmonise(SECOND, FANFARE)
    fanfare.play(TIMPANI, "f2:3 f2:1 f2:4 c3 f2 | db3:3 db3:1 db3:4 ab2 db3 | gb2:8 gb2 | c3:2 c3 c3 c3 g2 g2 c3 c3")
    fanfare.hold(ORGAN)
    fanfare.riff(BASS, "1--11---1-------")
    drums.play(fanfare, HALF_TIME, BUILD)

    def verse(tune: str) -> None:
        section = song.section("Fm Bbm Eb Ab Db Gm7b5 C7 " + ("C" if tune is QUESTION else "Fm"))
        section.play(LEAD, tune)
        section.arpeggio(CONTINUO, "14342434")
        section.riff(GUITAR, "1-11", 40)
        section.riff(BASS, "1-11")
        section.hold(CHOIR, 58)
        drums.play(section, GALLOP, FLAM if tune is QUESTION else TOM_RUN)
        if tune is ANSWER:
            section.harmonise(SECOND, tune)

    def decree(last: bool) -> None:
        section = song.section(DECREE_CHORDS)
        section.play(HERALD, DECREE)
        section.hold(ORGAN)
        section.hold(CHOIR, 58)
        section.riff(GUITAR, "1-----1-1---1-11", 40)
        section.riff(BASS, "1-118-11")
        drums.play(section, GALLOP if last else ANTHEM, STAGGER)
        if last:
            section.play(LEAD, DECREE, -1, force=0.6)
            section.arpeggio(CONTINUO, "13456543")

    verse(QUESTION)
    verse(ANSWER)
    decree(last=False)

    chase = song.section("Fm C/E Ab/Eb Bb/D Db Gb G7 C")
    chase.play(DOT, CHASE)
    chase.comp(ORGAN, "x-......o-..o-..")
    chase.riff(BASS, "1.8.", force=0.85)
    drums.play(chase, DRIVE, BUILD)

    verse(ANSWER)
    decree(last=True)
    return song
