"""The warden: a pompous march for brass, field drum and timpani."""

from ..kit import BUILD, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

BRASS = Track("Brass", 0, reverb=0.35, echo=0.08, gate=0.8)
SECOND = Track("Brass", -5, pan=-0.45, reverb=0.35, gate=0.8)
FIFE = Track("Flute", -1.5, pan=0.25, reverb=0.35, echo=0.15, gate=0.85)
BELL = Track("Bell", -9, pan=-0.3, reverb=0.4)
STRINGS = Track("Strings", -6, reverb=0.25, gate=0.55)
GUITAR = Track("Guitar", -7.5, reverb=0.08, low_cut=120)
TIMPANI = Track("Timpani", -6, reverb=0.3, low_cut=60)
CHOIR = bed_track("Choir")
BASS = bass_track("SawBass", -2.5, 0.7)

MARCH = {"kick": "x...x...", "snare": "x.,,o.,,x.o.x,,, x.,,o.,,o,o,x.x.", "hat": "..o."}
PARADE = {"kick": "x.......", "snare": "o..,o.,,", "shaker": "o.x."}
CHARGE = {"kick": "x..ox...", "snare": "..,,x.,,", "clap": "....x...", "ride": "x.o."}
TREAD = "1.111.111.1.1.5."

OPENING = """g4:4 g4:3 g4:1 bb4:4 d5 | eb5:3 d5:1 c5:3 eb5:1 d5:8 | g4:4 g4:3 g4:1 bb4:4 d5 |
             g5:3 f5:1 eb5:3 g5:1 f#5:8 | g5:4 g5:3 g5:1 eb5:4 c5 | f5:4 f5:3 f5:1 d5:4 bb4 |"""
QUESTION = OPENING + "eb5:3 d5:1 c5:3 bb4:1 c#5:4 e5 | d5:4 a4:3 a4:1 d4:4 r"
ANSWER = OPENING + "c5:3 eb5:1 ab5:4 a5:3 f#5:1 d5:3 f#5:1 | g5:4 d5:3 d5:1 g4:4 r"
OPENING_CHORDS = "Gm Cm,Gm Gm Eb,D Cm Bb "
TRIO = """bb5:3 f5 bb5:2 c6 f6:6 | eb6:3 d6:1 c6:4 a5 f5 | g5:3 d5 g5:2 a5 d6:6 | c6:3 bb5:1 a5:4 f5 d5 |
          eb5:3 bb4 eb5:2 f5 bb5:6 | c6:3 bb5:1 g5:4 eb6 c6 | a5:3 c6:1 eb6:4 c6 a5 | d6:4 a5:3 f#5:1 d5:4 r"""
DESCANT = """d6:2 bb5:1 d6 g6:2 d6 bb5:1 c6 d6:2 bb5:4 | c6:2 g5:1 c6 eb6:2 c6 bb5:1 a5 g5:2 bb5:4 |
             d6:2 bb5:1 d6 g6:2 d6 bb5:1 c6 d6:2 bb5:4 | bb5:2 g5:1 bb5 eb6:2 bb5 a5:1 c6 d6:2 a5:4 |
             eb6:8 c6:1 d6 eb6:2 g6:4 | d6:8 bb5:1 c6 d6:2 f6:4 | eb6:4 c6 d6 a5 | bb5:4 g5:1 a5 bb5 d6 g6:4 r"""


def compose() -> Song:
    song, drums = Song("G minor", 120, room=0.84), Drummer(tuning=3)

    muster = song.section("Gm Ab/G Gm Eb,D")
    muster.play(SECOND, "g3:3 g3:1 d4:12 | ab3:3 ab3:1 eb4:12 | bb3:3 d4:1 g4:12 | g4:3 g4:1 bb4:4 a4:6 r:2")
    muster.play(TIMPANI, "g2:4 d2 g2 d2 | g2 r g2 g2:2 g2 | g2:4 d2 g2 d2 | eb2 eb2 d2:2 d2 d2 d2")
    muster.comp(STRINGS, "x.oox.oox.o.x.o.", 50)
    muster.riff(BASS, "1.111.111.1.1.1.")
    drums.play(muster, MARCH, BUILD)

    def march(tune: str, last: bool = False) -> None:
        section = song.section(OPENING_CHORDS + ("Cm,A D" if tune is QUESTION else "Ab,D Gm"))
        section.play(BRASS, tune)
        section.comp(STRINGS, "x.oox.oox.o.x.o.", 50)
        section.riff(BASS, TREAD)
        section.riff(TIMPANI, "1.......1.....11", 38)
        drums.play(section, CHARGE if last else MARCH, STAGGER if tune is QUESTION else TOM_RUN)
        if tune is ANSWER:
            section.harmonise(SECOND, tune)
            section.riff(GUITAR, "1-111-11", 38)
        if last:
            section.play(FIFE, DESCANT, force=0.75)
            section.hold(CHOIR, 58)

    march(QUESTION)
    march(ANSWER)

    trio = song.section("Bb F7 Gm Dm Eb Cm Am7b5 D")
    trio.play(FIFE, TRIO)
    trio.play(BELL, TRIO)
    trio.comp(STRINGS, "..o-..o-..o-.oo-")
    trio.hold(CHOIR, force=0.7)
    trio.riff(BASS, "1-..5-..", force=0.85)
    drums.play(trio, PARADE, BUILD)

    march(ANSWER, last=True)
    return song
