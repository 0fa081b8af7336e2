"""The Azure Seer: a whirling waltz on ice, whose second half mirrors its tune, and a clock that stops it."""

from ..kit import Drummer
from ..notation import WALTZ_TIME
from ..song import Song, Track, bass_track, bed_track

LEAD = Track("SawLead", 0, reverb=0.35, echo=0.28)
ORACLE = Track("Organ", 0, reverb=0.4, echo=0.2, gate=0.95)
MUSIC_BOX = Track("Bell", -1, reverb=0.45, echo=0.35)
GLINT = Track("Bell", -8, pan=0.4, reverb=0.5, echo=0.35)
PIANO = Track("Piano", -5, reverb=0.3, echo=0.1)
GUITAR = Track("Guitar", -7, reverb=0.08, low_cut=110)
CHOIR = bed_track("Choir", -6)
BASS = bass_track("ReeseBass", -2, 0.9)

WHIRL = {"kick": "x.....o...o.", "snare": "....o...x... ....o...x..,", "hat": "x,o,"}
STORM = {"kick": "x.o.x.o.x.o.", "snare": "......x.....", "clap": "......x.....", "ride": "x.o.", "shaker": "o,x,"}
CLOCK = {"tick": "x.......x... ....x.......", "tock": "....x....... x.......x..."}
TUMBLE = {"snare": "xo.xo.......", "high": "......xo....", "mid": "........xo..", "floor": "..........xx",
          "kick": "x..x..x..x.."}
ROLL = {"snare": ",,,,ooooxxxx", "kick": "x...x...x..."}
RIPPLE = "134578754313"

VISION_CHORDS = "Cm Cm AbM7 AbM7 Fm Db Gsus4 G Cm Cm/Bb AbM7 Eb Fm Db G7 Cm"
VISION = """c5:3 g4 c5:2 d5:4 | /g5:8 eb5:4 | g5:6 ab5:2 g5:4 | c6:8 g5:4 | ab5:6 g5:2 f5:4 | db6:6 c6:2 ab5:4 |
            g5:6 c6:2 d6:4 | b5:8 r:4 | c5:3 g4 c5:2 d5:4 | /g5:8 c6:4 | eb6:6 d6:2 c6:4 | bb5:8 g5:4 |
            ab5:4 c6 f6 | f6:6 db6:2 ab5:4 | g5:4 b5 d6 | c6:8 r:4"""
# The opening of the tune, upside down.
MIRROR_CHORDS = "Cm Fm Db Ab Bbm Fm Dm7b5 G"
MIRROR = """g5:3 c6 g5:2 f5:4 | c5:8 f5:4 | db5:6 c5:2 db5:4 | ab4:8 c5:4 | bb4:6 c5:2 db5:4 | f5:6 g5:2 ab5:4 |
            ab5:4 f5 d5 | g5:8 r:4"""
STARS_CHORDS = "Ab Bb Gm Cm Fm Bb Eb G7 Ab Bb Gm Cm Db Ab Gsus4 G"
STARS = """/eb6:8 c6:4 | d6:6 bb5:2 f5:4 | /d6:8 bb5:4 | c6:6 g5:2 eb5:4 | ab5:4 c6 eb6 | d6:4 bb5 f6 | eb6:8 bb5:4 |
           b5:4 d6 f6 | /eb6:8 c6:4 | f6:6 d6:2 bb5:4 | /g6:8 d6:4 | eb6:6 d6:2 c6:4 | db6:4 f6 db6 | c6:4 eb6 c6 |
           d6:12 | ~:6 b5:4 r:2"""


def compose() -> Song:
    song, drums = Song("C minor", 192, room=0.88, bar=WALTZ_TIME, quality=3), Drummer(tuning=4)

    def vision(last: bool) -> None:
        section = song.section(VISION_CHORDS)
        section.play(LEAD if last else ORACLE, VISION)
        section.arpeggio(PIANO, RIPPLE, 55)
        section.hold(CHOIR, 58, 0.8)
        section.riff(BASS, "1-----1-8-5-", 29)
        drums.play(section, STORM if last else WHIRL, TUMBLE)
        if last:
            section.harmonise(GLINT, VISION)
            section.riff(GUITAR, "1---1.111.11", 40)

    def mirror(stopped: bool) -> None:
        section = song.section(MIRROR_CHORDS)
        section.play(MUSIC_BOX, MIRROR, int(stopped))
        section.hold(CHOIR, 58, 0.7)
        section.riff(BASS, "1-----------" if stopped else "1-.1-.1-.8-.", 29, 0.7)
        if not stopped:
            section.comp(PIANO, "x-..o-..o-..")
        drums.play(section, CLOCK if stopped else CLOCK | WHIRL, ROLL)

    mirror(stopped=False)
    vision(last=False)

    stars = song.section(STARS_CHORDS)
    stars.play(LEAD, STARS, -1)
    stars.play(GLINT, STARS)
    stars.hold(CHOIR, 58)
    stars.arpeggio(PIANO, "875431", 55)
    stars.riff(GUITAR, "1-----1-----", 40)
    stars.riff(BASS, "1-1-8-", 29)
    drums.play(stars, STORM, TUMBLE)

    mirror(stopped=True)
    vision(last=True)
    mirror(stopped=False)
    return song
