"""Sector 4: dark and urgent, over an acid line that never rests. The D flat chord is the Greebles' shadow."""

from ..kit import ANTHEM, BUILD, DRIVE, FLAM, HALF_TIME, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

LEAD = Track("SawLead", 0, reverb=0.25, echo=0.3)
WAIL = Track("GuitarLead", 0, reverb=0.3, echo=0.3)
SECOND = Track("PulseLead", -7, pan=0.5, echo=0.2)
TOLL = Track("Bell", -2, reverb=0.5, echo=0.3)
STRINGS = Track("Strings", -8, reverb=0.25, gate=0.55)
COUNTER = Track("Brass", -4, pan=-0.4, reverb=0.3)
GUITAR = Track("Guitar", -7, reverb=0.06, low_cut=120)
CHOIR = bed_track("Choir", -6.5)
BASS = bass_track("AcidBass", -1.5, 0.8)

CHASE = DRIVE | {"clap": "....x...", "hat": "xo.o"}
ACID = "1o811o8o1o815o8o"

OPENING = """c5:2 c5:1 c5 eb5:2 c5 /g5:6 f#5:2 | g5:3 eb5 d5:2 c5:6 r:2 | db5:2 db5:1 db5 f5:2 db5 /ab5:6 g5:2 |
             g5:3 f5 eb5:2 c5:6 r:2 |"""
QUESTION = OPENING + """f5:2 f5:1 f5 ab5:2 f5 /c6:6 bb5:2 | ab5:3 g5 ab5:2 eb5:6 c5:2 | db5:3 f5 ab5:2 f5:4 db5 |
                        d5:6 b4:2 g4:6 r:2"""
ANSWER = OPENING + """f5:2 f5:1 f5 ab5:2 f5 /c6:6 bb5:2 | c6:3 bb5 c6:2 /eb6:6 c6:2 | db6:3 ab5 f5:2 b5:3 g5 d5:2 |
                      c6:12 r:4"""
PLEA_CHORDS = "Ab Bb Gm Cm Fm Db Gsus4 G"
PLEA = """/eb5:8 c5:3 eb5 ab5:2 | /f5:8 d5:3 f5 bb5:2 | /g5:8 bb5:3 a5 g5:2 | eb5:6 f5:2 g5:8 |
          /ab5:8 f5:3 ab5 c6:2 | /db6:8 c6:3 ab5 f5:2 | g5:6 c6:2 /d6:8 | b5:12 r:4"""
DESCANT = """c4:2 eb4 ab4 c5 ab4:8 | d4:2 f4 bb4 d5 bb4:8 | g4:2 bb4 d5 bb4 d5:8 | c5:8 bb4:4 g4 |
             f4:2 ab4 c5 ab4 c5:8 | f4:2 ab4 db5 ab4 f4:8 | g4:3 d4 g4:2 c5 d5:6 | d5:4 b4 g4 f4"""
MOTIF = """c5:3 g4 c5:2 d5 g5:6 | ab5:8 f5 | c5:3 g4 c5:2 d5 g5:6 | gb5:8 eb5 |
           f5:3 c5 f5:2 g5 c6:6 | db6:8 ab5 | c6:8 d6 | b5:12 r:4"""


def compose() -> Song:
    song, drums = Song("C minor", 160, room=0.85), Drummer(tuning=-1)

    alarm = song.section("Cm Cm Db/C Cm,G")
    alarm.riff(BASS, ACID)
    alarm.arpeggio(STRINGS, "4214214214214232", 60)
    alarm.hold(CHOIR)
    drums.play(alarm, {"kick": "x...", "hat": "o,x,", "floor": "......o.......o."}, BUILD)

    for ending, tune in (("Db G", QUESTION), ("Db,G Cm", ANSWER)):
        verse = song.section("Cm Cm Db Cm Fm Ab " + ending)
        verse.play(LEAD, tune)
        verse.riff(BASS, ACID)
        verse.comp(STRINGS, "x.ox.ox.ox.ox.x.", 53)
        drums.play(verse, CHASE, FLAM if tune is QUESTION else TOM_RUN)
        if tune is ANSWER:
            verse.harmonise(SECOND, tune)
            verse.riff(GUITAR, "1--1--1.11.11.1.", 38)

    def plea(last: bool) -> None:
        section = song.section(PLEA_CHORDS)
        section.play(WAIL, PLEA)
        section.hold(CHOIR)
        section.arpeggio(STRINGS, "4214214214214232", 60)
        section.riff(GUITAR, "1-----1-----1---", 38)
        section.riff(BASS, "1181")
        drums.play(section, ANTHEM if last else DRIVE, STAGGER)
        if last:
            section.play(COUNTER, DESCANT)

    plea(last=False)

    crypt = song.section("Cm Db/C Cm Ebm Fm Db Gsus4 G")
    crypt.play(TOLL, MOTIF)
    crypt.hold(CHOIR)
    crypt.riff(BASS, "1oo1oo1o", force=0.75)
    drums.play(crypt, HALF_TIME, BUILD)

    plea(last=True)

    escape = song.section("Cm Cm Db Cm Fm Ab Db,G Cm")
    escape.play(LEAD, ANSWER)
    escape.play(WAIL, ANSWER, -1, 0.55)
    escape.hold(CHOIR, 60)
    escape.riff(GUITAR, "1--1--1.11.11.1.", 38)
    escape.riff(BASS, ACID)
    drums.play(escape, CHASE | {"ride": "x..."}, TOM_RUN)
    return song
