"""Sector 1: a bright take-off, with a tune that keeps landing ahead of the beat."""

from ..kit import ANTHEM, BUILD, DRIVE, FLAM, PULSE, ROCK, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

LEAD = Track("PulseLead", 0, echo=0.28)
SOARING = Track("SawLead", 0.3, reverb=0.25, echo=0.28)
SECOND = Track("PulseLead", -7, pan=-0.5)
COUNTER = Track("Brass", -4, pan=-0.35, reverb=0.3)
STABS = Track("Brass", -7, reverb=0.25, gate=0.7)
BELL = Track("Bell", -3, pan=0.2, reverb=0.4, echo=0.35)
ARP = Track("Chip", -10, echo=0.35, gate=0.7)
GUITAR = Track("Guitar", -7.5, reverb=0.06, low_cut=120)
PAD = bed_track("Pad", -7.5)
BASS = bass_track("FmBass", gate=0.8)

OPENING = """e5:2 a5 b5 c#6:4 b5:2 a5 b5 | ~:6 g#5:2 e5:6 r:2 | f#5:2 a5 b5 c#6:4 b5:2 a5 e6 | ~:6 c#6:2 g#5:6 r:2 |
             f#5:3 g#5 a5:2 d6:4 c#6:2 b5 | c#6:3 b5 a5:2 e5:6 a5:2 |"""
QUESTION = OPENING + "d5:3 f#5 a5:2 b5:4 a5:2 f#5 | a5:6 b5:2 g#5:6 r:2"
ANSWER = OPENING + "f#5:3 a5 d6:2 b5:3 a5 g#5:2 | a5:12 r:4"
LIFT = """b4:6 d5:2 f#5:6 e5:2 | ~:4 c#5 g#4:6 r:2 | d5:6 f#5:2 a5:6 g#5:2 | ~:4 e5 b4:2 c#5 e5 g#5"""
CHORUS = """/a5:6 f#5:2 a5:4 c#6 | b5:6 g#5:2 e5:4 b5 | g#5:3 a5 b5:2 /e6:4 b5 | c#6:6 b5:2 a5:4 f#5:2 g#5 |
            /a5:6 f#5:2 a5:4 d6 | b5:6 g#5:2 b5:4 /e6 | c6:3 a5 c6:2 d6:3 b5 d6:2 | /e6:12 r:4"""
CHORUS_CHORDS = "DM7 E C#m7 F#m Bm7 E F,G A"
DESCANT = """r:4 d4:2 f#4 a4:4 f#4 | r:4 e4:2 g#4 b4:4 g#4 | e4:8 g#4:4 b4 | a4:4 c#5 f#4:8 |
             r:4 d4:2 f#4 b4:4 a4 | g#4:4 b4 e5 b4 | a4:8 b4 | a4:3 e4 a4:2 b4 c#5:6"""
MOTIF = """a5:3 e5 a5:2 b5 e6:6 | d6:3 c#6 b5:10 | f5:3 c5 f5:2 g5 c6:6 | b5:3 a5 g5:10 |
           a5:3 e5 a5:2 b5 e6:6 | d6:3 e6 d6:2 b5:8 | c6:6 a5:2 d6:6 b5:2 | e6:12 r:4"""


def compose() -> Song:
    song, drums = Song("A major", 152), Drummer(tuning=2)

    runway = song.section("A G/A D/A Esus4,E")
    runway.comp(STABS, "x-.x-.x-....x-..", 60)
    runway.arpeggio(ARP, "12345678", 57)
    runway.hold(PAD)
    runway.riff(BASS, "1-8-")
    drums.play(runway, DRIVE, TOM_RUN)

    for ending, tune in (("Bm7 Esus4,E", QUESTION), ("D,E A", ANSWER)):
        verse = song.section("A E/G# F#m C#m D A/C# " + ending)
        verse.play(LEAD, tune)
        verse.hold(PAD)
        verse.riff(BASS, "1-8-1-811-8-1-58")
        verse.riff(GUITAR, "1.1.1.1---1.1.1.", 40)
        drums.play(verse, ROCK if tune is QUESTION else DRIVE, FLAM if tune is QUESTION else STAGGER)
        if tune is ANSWER:
            verse.harmonise(SECOND, tune)
            verse.arpeggio(ARP, "1353")

    lift = song.section("Bm7 C#m7 D E")
    lift.play(SOARING, LIFT)
    lift.comp(STABS, "x---..x-....x-..")
    lift.riff(BASS, "1---..1-..1-5-8-")
    drums.play(lift, ROCK, BUILD)

    def chorus(last: bool) -> None:
        section = song.section(CHORUS_CHORDS)
        section.play(SOARING, CHORUS)
        section.hold(PAD)
        section.arpeggio(ARP, "13456543")
        section.riff(GUITAR, "1-----1-", 40)
        section.riff(BASS, "1-88" if last else "1-8-")
        drums.play(section, ANTHEM if last else DRIVE, TOM_RUN)
        if last:
            section.play(COUNTER, DESCANT)
            section.harmonise(SECOND, CHORUS)

    chorus(last=False)

    orbit = song.section("A G F G A G F,G Esus4,E")
    orbit.play(BELL, MOTIF)
    orbit.hold(PAD, force=0.75)
    orbit.arpeggio(ARP, "1-3-4-5-", force=0.8)
    orbit.riff(BASS, "1-----------5-8-", force=0.7)
    drums.play(orbit, PULSE, BUILD)

    chorus(last=True)
    return song
