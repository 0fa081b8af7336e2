"""The First Greeble: a music box in an empty room at night. The title's tune answers it, in minor and then in major."""

from ..kit import ANTHEM, BUILD, FLAM, HALF_TIME, PULSE, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track
from . import title

BOX = Track("Bell", -2, reverb=0.5, echo=0.35)
GHOST = Track("Theremin", 0, reverb=0.4, echo=0.3)
LEAD = Track("SawLead", 0, reverb=0.28, echo=0.25)
BRASS = Track("Brass", 0.5, reverb=0.3, echo=0.2)
COUNTER = Track("Strings", -4, pan=0.4, reverb=0.35)
RIPPLE = Track("Piano", -7, reverb=0.35, echo=0.2)
GUITAR = Track("Guitar", -6, reverb=0.06, low_cut=120)
CHOIR = bed_track("Choir", -6)
BASS = bass_track("ReeseBass", -2.5)

SKITTER = {"kick": "x.....o...x..... x.o.......x..o..", "snare": "....x..,.,..x..,", "hat": "x,o,"}

# The chords share a note or two and no key, so the lullaby never finds the floor.
LULLABY_CHORDS = "Dm Bbm Dm F#m Gm Ebm Bb A"
LULLABY = """a5:6 f5 d5:4 | db5:6 f5 bb5:4 | a5:6 f5 e5:2 d5 | c#5:6 f#5 a5:4 |
             bb5:6 g5 d6:4 | eb6:6 bb5 gb5:4 | f5:6 d5 bb4:2 d5 | e5:6 c#5 a4:4"""
STARE = """d5:2 f5 a5 /d6:6 c6:2 a5 | b5:6 g5:2 /d5:8 | eb5:2 g5 bb5 /eb6:6 d6:2 bb5 | c#6:6 a5:2 /e5:8 |
           f5:3 a5 d6:2 f5:3 a5 d6:2 | f5:3 ab5 db6:2 f5:3 ab5 db6:2 | e5:3 g5 bb5:2 d6:4 bb5 | /a5:8 g5:2 f5 e5 c#5"""
DEFIANCE = """d5:3 a4 d5:2 e5 /a5:6 | g5:3 f5 e5:6 c5:2 e5 | d5:6 bb4:2 g4:4 bb4:2 d5 | f5:3 e5 d5:2 e5:3 f5 g5:2 |
              d5:3 a4 d5:2 e5 /a5:6 | c6:3 bb5 a5:6 f5:2 a5 | bb5:6 a5:2 g5:4 f5:2 g5 | e5:12 r:4"""


def compose() -> Song:
    song, drums = Song("D minor", 156, room=0.88, quality=2.5), Drummer()

    def lullaby(awake: bool) -> None:
        section = song.section(LULLABY_CHORDS)
        section.play(BOX, LULLABY, force=0.6 if awake else 1)
        section.hold(CHOIR, 58, 1 if awake else 0.7)
        section.arpeggio(RIPPLE, "1345431345431345" if awake else "1-3-5-1-3-5-4-3-", 55)
        section.riff(BASS, "1-----1-----1-1-" if awake else "1---------------", force=1 if awake else 0.7)
        drums.play(section, SKITTER if awake else PULSE, FLAM if awake else BUILD)
        if awake:
            section.play(GHOST, LULLABY)

    lullaby(awake=False)
    lullaby(awake=True)

    stare = song.section("Dm G Eb A Dm Db Em7b5 A7")
    stare.play(LEAD, STARE)
    stare.hold(CHOIR, 58)
    stare.arpeggio(RIPPLE, "54315431", 60)
    stare.riff(GUITAR, "1--1--1.1.111.11", 40)
    stare.riff(BASS, "1--1--1-1-1-1-1-")
    drums.play(stare, SKITTER, TOM_RUN)

    defiance = song.section("Dm C Gm/Bb Bb,C Dm F Gm Asus4,A")
    defiance.play(GHOST, DEFIANCE)
    defiance.hold(CHOIR, 58)
    defiance.arpeggio(RIPPLE, "12345432")
    defiance.riff(BASS, "1-----1---1-5-8-", force=0.85)
    drums.play(defiance, HALF_TIME, STAGGER)

    climb = song.section("G Bb C A")
    climb.play(BRASS, title.CLIMB)
    climb.hold(CHOIR, 58)
    climb.riff(GUITAR, "1--1--1-1-------", 40)
    climb.riff(BASS, "1-")
    drums.play(climb, SKITTER, BUILD)

    anthem = song.section(title.ANSWER_CHORDS)
    anthem.play(BRASS, title.ANSWER)
    anthem.play(BOX, title.ANSWER, 1, force=0.5)
    anthem.play(COUNTER, title.DESCANT)
    anthem.hold(CHOIR, 58)
    anthem.arpeggio(RIPPLE, "13456543")
    anthem.riff(GUITAR, "1-111-11", 40)
    anthem.riff(BASS, "1-118-11")
    drums.play(anthem, ANTHEM, TOM_RUN)

    doubt = song.section("Bb F#m Ebm A")
    doubt.play(LEAD, "d6:6 bb5 f5:4 | c#6:6 a5 f#5:4 | bb5:6 gb5 eb5:4 | /e5:12 r:4")
    doubt.hold(CHOIR, 58)
    doubt.riff(GUITAR, "1-----1-----1---", 40)
    doubt.riff(BASS, "1-----1-----1---")
    drums.play(doubt, HALF_TIME, STAGGER)
    return song
