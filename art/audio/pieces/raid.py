"""Boarding: swaggering funk-rock, with a brass section over a riff for guitar and bass."""

from ..kit import BUILD, FLAM, STAGGER, TOM_RUN, Drummer
from ..song import Section, Song, Track, bass_track, bed_track

TRUMPETS = Track("Brass", 0, pan=0.1, reverb=0.2, echo=0.1, gate=0.82)
TROMBONES = Track("Brass", -5, pan=-0.4, reverb=0.2, gate=0.8)
STABS = Track("Brass", -4, reverb=0.25, gate=0.7)
SOLO = Track("GuitarLead", 0, pan=-0.1, reverb=0.2, echo=0.25)
GUITAR = Track("Guitar", -4.5, reverb=0.06, low_cut=110, gate=0.85)
CLAV = Track("Clav", -10, pan=0.55, reverb=0.1, gate=0.55)
ORGAN = bed_track("Organ", -8.5)
BASS = bass_track("FmBass", -1.5, 0.8)

STRUT = {"kick": "x..ox..x..x...o.", "snare": "....x....,..x..,", "hat": "x,o,", "cowbell": "x...o..."}
CHARGE = {"kick": "x..o..x.x.o...o.", "snare": "....x...", "clap": "....x...", "open": "..x.", "shaker": "o,xo"}
STOMP = {"kick": "x..x..x...x.....", "clap": "....x...", "cowbell": "x..o..x...o.x.o.", "floor": "..............oo"}
CHOPS = "..xo.ox..ox.o.xo"

HOME = """a2:2 r:1 a2 c3:2 a2:1 d3:2 r:1 eb3 e3:3 g2:2 | a2:2 r:1 a2 g3:2 e3:1 d3:2 r:1 c3:2 a2:1 g2 g#2:2"""
AWAY = """d3:2 r:1 d3 a2:2 c3:1 d3:2 r:1 d3 a2:3 c3:2 | d3:2 r:1 d3 a2:2 c3:1 d3:2 r:1 c3:2 a2:1 g2 f#2:2 |
          f2:3 f2 f3:2 f2:3 f2 f3:2 | e2:2 r:1 e2:2 r:1 e2:6 g2:2 g#2"""
VERSE_CHORDS = "Am7 Am7 Am7 Am7 D9 D9 F7 E7"
VERSE_RIFF = f"{HOME} | {HOME} | {AWAY}"
CALL = "r:2 e5:1 g5 a5:2 r:1 a5:2 r:1 /c6:4 a5:2"
HIGH_CALL = "r:2 a5:1 c6 d6:2 r:1 d6:2 r:1 /e6:4 d6:2"
TURN = "a5:3 a5 c6:2 eb6:3 c6 a5:2 | b5:2 r:1 g#5:2 r:1 e5:6 r:4"
HOOK = f"""{CALL} | g5:1 a5:3 e5:2 g5:1 a5:3 r:6 | r:2 e5:1 g5 a5:2 r:1 a5:2 r:1 /d6:4 c6:2 |
           a5:1 g5 e5:2 eb5:1 d5 c5:2 a4:3 r:5 | {HIGH_CALL} | c6:1 d6:3 a5:2 f#5:1 a5:3 r:6 | {TURN}"""
TAUNTS = f"{CALL} | r:16 | {CALL} | r:16 | {HIGH_CALL} | r:16 | {TURN}"
RETORTS = """r:16 | /e5:3 d5:1 c5 a4 c5 d5 /e5:2 g5 /a5:4 | r:16 | /a5:2 g5:1 e5 g5 e5 eb5 d5 c5 d5 c5 g4 /a4:4 |
             r:16 | /a5:2 c6:1 a5 /d6:3 c6:1 a5 g5 f#5 d5 e5 f#5 a5:2 | /c5:8 eb5 | /e5:6 d5:1 b4 g#4:4 r"""
CHORUS_CHORDS = "F G C,G/B Am7 F D9 E7sus4 E7"
CHORUS = """/c6:6 a5:2 c6:3 d6 c6:2 | b5:3 g5 d5:2 g5:4 r:2 g5:1 a5 | c6:3 g5 c6:2 d6:3 b5 g5:2 |
            a5:10 r:2 e5:1 g5 a5:2 | /c6:6 a5:2 c6:3 d6 c6:2 | /e6:3 d6 a5:2 f#5:4 a5 | b5:3 a5 b5:2 d6:3 b5 d6:2 |
            e6:2 r:1 e6:2 r:1 e6:6 r:4"""
MOTIF = """a4:3 e4 a4:2 b4 /e5:6 | d5:1 c5 a4:2 c5:1 a4:3 r:8 | c5:3 g4 c5:2 d5 /g5:6 |
           a5:2 f#5:1 d5:3 f#5:2 g#5:2 r:1 b5:5"""


def _play_riff(section: Section, riff: str) -> None:
    section.play(GUITAR, riff)
    section.play(BASS, riff, -1)


def compose() -> Song:
    song, drums = Song("A minor", 134, swing=0.06, room=0.72), Drummer(level=0.5, tuning=2)

    breach = song.section("Am7 Am7 Am7 Am7")
    _play_riff(breach, f"{HOME} | {HOME}")
    breach.comp(STABS, "x-.x............ ..........x-.ox-", 62)
    drums.play(breach, STRUT, STAGGER)

    verse = song.section(VERSE_CHORDS)
    _play_riff(verse, VERSE_RIFF)
    verse.play(TRUMPETS, HOOK)
    verse.play(TROMBONES, HOOK, -1)
    verse.comp(CLAV, CHOPS)
    drums.play(verse, STRUT, FLAM)

    def chorus(last: bool) -> None:
        section = song.section(CHORUS_CHORDS)
        section.play(TRUMPETS, CHORUS)
        section.harmonise(TROMBONES, CHORUS)
        section.hold(ORGAN)
        section.riff(GUITAR, "1--1--1-1-111-11", 40)
        section.riff(BASS, "1-o1-o8-1-o15-8o", 29)
        drums.play(section, CHARGE | {"cowbell": "x..."} if last else CHARGE, TOM_RUN)
        if last:
            section.play(SOLO, CHORUS, -1, 0.6)
            section.comp(CLAV, CHOPS)

    chorus(last=False)

    breather = song.section("Am7 Am7 C D,E7")
    breather.play(SOLO, MOTIF)
    breather.riff(BASS, "1-.1..8o..1-.5o8", 29)
    breather.comp(CLAV, CHOPS)
    drums.play(breather, STOMP, BUILD)

    duel = song.section(VERSE_CHORDS)
    _play_riff(duel, VERSE_RIFF)
    duel.play(TRUMPETS, TAUNTS)
    duel.play(TROMBONES, TAUNTS, -1)
    duel.play(SOLO, RETORTS)
    duel.comp(ORGAN, "x-.x..........o-", 60)
    drums.play(duel, STRUT | {"ride": "x.o."}, STAGGER)

    chorus(last=True)
    return song
