"""Sector 2: swung funk in the asteroid belt."""

from ..kit import FLAM, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

LEAD = Track("WahLead", 0, reverb=0.15, echo=0.18, gate=0.85)
HORNS = Track("Brass", -0.5, pan=0.1, reverb=0.22, echo=0.1, gate=0.8)
SECOND = Track("Brass", -5, pan=-0.45, reverb=0.22, gate=0.8)
CLAV = Track("Clav", -7.5, pan=0.55, reverb=0.1, gate=0.6)
KEYS = Track("Piano", -6.5, pan=-0.35, reverb=0.25)
SOLO = Track("Organ", -1, reverb=0.25, echo=0.2)
ORGAN = bed_track("Organ", -9)
BASS = bass_track("SlapBass", -1, 0.75)

FUNK = {"kick": "x..o..x...x..o.. x..o..x..ox.....", "snare": "....x..,.,..x..,", "hat": "x,o,x,o,x,o,x,..",
        "open": "..............x."}
DISCO = {"kick": "x...", "snare": "....x..,", "clap": "....x...", "open": "..x.", "shaker": "o,xo"}
SLAP = "1-.18.o1-.7.8o5. 1-.18.o1.5.78-<-"
CHOPS = "..x.ox.o..x.o.xo"

OPENING = """e5:1 r e5 g5 r a5:2 r:1 /b5:3 a5:1 g5:2 e5 | g5:3 e5:1 r:2 c#5 e5:4 r |
             e5:1 r e5 g5 r a5:2 r:1 /b5:3 d6:1 b5:2 a5 | b5:1 bb5 a5:2 g5:1 e5:2 a5:5 r:4 |"""
QUESTION = OPENING + """g5:1 r g5 b5 r c6:2 r:1 /e6:3 d6:1 b5:2 g5 | a5:3 f#5:1 r:2 d#5 f#5:4 a5:2 f#5 |
                        g5:3 e5 d5:2 e5:4 r | r:4 b4:1 d5 e5 g5 a5:2 g5:1 e5:3 r:2"""
ANSWER = OPENING + """g5:1 r g5 b5 r c6:2 r:1 /e6:3 d6:1 b5:2 g5 | b5:2 a5:1 f#5:2 a5:3 b5:2 d#6:4 b5:2 |
                      /e6:6 d6:1 b5 a5:2 g5:1 e5:5 | r:16"""
VERSE_CHORDS = "Em9 A9 Em9 A9 CM7 B7 Em9 A9"
SHOUT = """r:2 e5 g5:1 a5:3 c6:6 b5:2 | a5:3 f#5 e5:2 f#5:4 r | r:2 d5 f#5:1 g5:3 b5:6 a5:2 | g5:3 e5 d5:2 e5:4 r |
           r:2 c5 e5:1 f#5:3 a5:6 g5:2 | f#5:3 d#5 f#5:2 b5:4 a5 | g5:3 e5 g5:2 a5:3 f#5 a5:2 |
           b5:2 r:1 b5:2 r:1 b5:6 r:4"""
SHOUT_CHORDS = "Am9 D9 GM7 CM7 F#m7b5 B7 C,D B7"
REPLIES = """a4:6 r:10 | r:8 r:2 a4:1 c5 d5:2 c5 | b4:6 r:10 | r:8 r:2 g4:1 b4 c5:2 b4 |
             a4:8 c5 | b4:8 f#4:4 d#4 | e4:8 f#4 | r:12 a4:1 b4 d5 d#5"""
MOTIF = """e5:3 b4 e5:2 f#5 b5:6 | a5:1 g5 e5:2 g5:1 e5 c#5:2 a4:4 r | g5:3 d5 g5:2 a5 d6:6 |
           c6:1 bb5 g5:2 bb5:1 g5 e5:2 d5:1 e5 g5:2 bb5:1 c6:3"""


def compose() -> Song:
    song, drums = Song("E dorian", 112, swing=0.18, room=0.72), Drummer(tuning=4)

    vamp = song.section("Em9 A9")
    vamp.riff(BASS, SLAP, 28)
    vamp.comp(CLAV, CHOPS)
    vamp.comp(KEYS, "x-----..x-......")
    drums.play(vamp, FUNK, FLAM)

    for tune in (QUESTION, ANSWER):
        verse = song.section(VERSE_CHORDS)
        verse.play(LEAD, tune)
        verse.riff(BASS, SLAP, 28)
        verse.comp(CLAV, CHOPS)
        verse.comp(KEYS, "x-----....o-....")
        drums.play(verse, FUNK, FLAM if tune is QUESTION else STAGGER)
        if tune is ANSWER:
            verse.hold(ORGAN, 60)
            punches = "r:16 | r:12 g5:1 a5 r a5 | r:16 | r:12 e5:1 g5 r g5 | r:16 | r:16 | r:16 | "
            verse.play(HORNS, punches + "a4:1 r a4 c#5 r e5:2 r:1 g5:2 r:1 g5 a5:4")

    def shout(last: bool) -> None:
        section = song.section(SHOUT_CHORDS)
        section.play(HORNS, SHOUT)
        section.harmonise(SECOND, SHOUT)
        section.hold(ORGAN)
        section.comp(KEYS, "x--..x-.")
        section.riff(BASS, "1-8o1-8o1-8o5-8o", 28)
        drums.play(section, DISCO, TOM_RUN)
        if last:
            section.play(LEAD, REPLIES, force=0.75)
            section.comp(CLAV, CHOPS)

    shout(last=False)

    solo = song.section("Em9 A9 Gm9 C9")
    solo.play(SOLO, MOTIF)
    solo.riff(BASS, "1-....o1-.7.8o5.", 28)
    solo.comp(KEYS, "o-----..........")
    drums.play(solo, {"kick": "x......o..o.....", "rim": "....x..o....x...", "shaker": "o,xo"}, STAGGER)

    shout(last=True)
    return song
