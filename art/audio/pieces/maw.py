"""Verdant Maw: a hungry tango that creeps, snaps, and bursts into flower in the major."""

from ..kit import ANTHEM, BUILD, FLAM, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

CREEPER = Track("Clarinet", 0, pan=-0.1, reverb=0.25, gate=0.85)
BITE = Track("GuitarLead", 0, reverb=0.25, echo=0.2)
BLOOM = Track("Brass", 0.5, reverb=0.3, echo=0.15)
SCENT = Track("Theremin", -1, reverb=0.5, echo=0.15, gate=1)
TEETH = Track("Xylophone", -6, pan=0.45, reverb=0.3)
SQUEEZE = Track("Organ", -6, reverb=0.2, gate=0.7)
POLLEN = Track("Harpsichord", -9, reverb=0.35)
GUITAR = Track("Guitar", -6, reverb=0.05, low_cut=110)
STRINGS = bed_track("Strings")
BASS = bass_track("SawBass", -2.5)

TANGO = {"kick": "x.....x.x...x...", "snare": "....x.......x.,o", "hat": "x.o.", "tick": "..,o..o...,o..o."}
CHASE = {"kick": "x..o..x.x..o..x.", "snare": "....x...", "clap": "....x...", "open": "..x.", "shaker": "o,x,"}
LULL = {"kick": "o.....o.....o...", "rim": "........o.......", "shaker": "o.,.", "floor": "..............,o"}
HABANERA = "1-----5-8---5---"

RIFF = """f2:3 f2 f2:2 gb2:3 gb2 gb2:2 | f2:3 f2 ab2:2 g2 gb2 f2 e2 |
          f2:3 f2 f2:2 gb2:3 gb2 gb2:2 | db3:3 db3 db3:2 c3 r c3 r"""
SNAPS = "r:12 c6:1 db6 c6:2 | r:12 f6:2 e6 | r:12 c6:1 db6 c6:2 | f6:3 db6 ab5:2 g5 c6 e6 g6"
VERSE_CHORDS = "Fm Fm C7 C7 Bbm Fm "
OPENING = """c5:6 db5:1 c5 b4:2 c5 f5 ab5 | g5:2 f5 r c5 /ab5:6 r:2 | g5:6 ab5:1 g5 f#5:2 g5 bb5 db6 |
             c6:2 bb5 r g5 /e5:6 r:2 | f5:3 bb5 db6:2 /f6:4 eb6:2 db6 | c6:3 ab5 f5:2 /c6:6 ab5:2 |"""
QUESTION = OPENING + "b5:3 g5 f5:2 d5 f5 ab5 g5 | g5:4 e5:2 r c5:1 db5 d5 eb5 e5:2 r"
ANSWER = OPENING + "bb5:3 gb5 db5:2 e5 g5 bb5 e6 | /f6:6 r:2 c6 r f5 r"
FLOWER = """ab4:3 eb4 ab4:2 bb4 /eb5:6 | g5:6 f5:2 eb5:4 bb4 | f5:3 c5 f5:2 g5 /c6:6 | eb6:6 c6:2 g5:8 |
            f5:3 ab5 db6:2 /f6:6 eb6:2 | eb6:3 c6 ab5:2 /c6:8 | db6:3 bb5 f5:2 g5 ab5 bb5 db6 | c6:8 e5:2 g5 c6 r"""
PERFUME = """f5:12 ab5:4 | /c6:12 ab5:4 | bb5:8 db6:4 c6:2 bb5 | /ab5:12 r:4 |
             gb5:8 bb5:4 db6 | /f6:8 db6:4 ab5 | b5:8 d6:4 f6 | /e6:12 r:4"""


def compose() -> Song:
    song, drums = Song("F minor", 164, room=0.8, quality=3), Drummer()

    def riff() -> None:
        section = song.section("Fm,Gb Fm Fm,Gb Db,C")
        section.play(GUITAR, RIFF)
        section.play(BASS, RIFF)
        section.play(TEETH, SNAPS)
        drums.play(section, CHASE, TOM_RUN)

    def verse(lead: Track, tune: str) -> None:
        section = song.section(VERSE_CHORDS + ("G7 C7" if tune is QUESTION else "Gb,C7 Fm"))
        section.play(lead, tune)
        section.comp(SQUEEZE, "x-....x-x-..o-..", 56)
        section.riff(BASS, HABANERA)
        if lead is BITE:
            section.harmonise(TEETH, tune)
            section.riff(GUITAR, "1--1--1.1--1--1.", 40)
        drums.play(section, CHASE if lead is BITE else TANGO, STAGGER if lead is BITE else FLAM)

    def flower(last: bool) -> None:
        section = song.section("Ab Eb/G Fm Cm Db Ab Bbm C")
        section.play(BLOOM, FLOWER)
        section.hold(STRINGS, 58)
        section.arpeggio(POLLEN, "12345432", 62)
        section.riff(BASS, "1-11-18-")
        if last:
            section.harmonise(BITE, FLOWER)
            section.riff(GUITAR, "1-----1-----1---", 40)
        drums.play(section, ANTHEM, TOM_RUN)

    riff()
    verse(CREEPER, QUESTION)
    verse(BITE, ANSWER)
    flower(last=False)

    lull = song.section("Db Fm Bbm Fm Gb Db G7 C")
    lull.play(SCENT, PERFUME)
    lull.arpeggio(POLLEN, "1-3-5-3-6-4-5-3-", 60)
    lull.hold(STRINGS, 55, force=0.7)
    lull.riff(BASS, "1-----------5---", force=0.8)
    drums.play(lull, LULL, BUILD)

    verse(BITE, ANSWER)
    flower(last=True)
    return song
