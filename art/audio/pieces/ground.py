"""On foot: a prowling spy-film breakbeat, with chromatic steps like careful paws."""

from ..kit import BUILD, DRIVE, FLAM, STAGGER, TOM_RUN, Drummer
from ..song import Song, Track, bass_track, bed_track

PROWL = Track("Chip", 0, reverb=0.2, echo=0.3, gate=0.8)
DOUBLE = Track("Pluck", -4, pan=-0.25, reverb=0.3, echo=0.2)
BRASS = Track("Brass", 0, reverb=0.25, echo=0.15)
SECOND = Track("Brass", -6, pan=-0.45, reverb=0.25)
FLUTE = Track("Flute", -2, pan=0.2, reverb=0.4, echo=0.35)
ORGAN = Track("Organ", -7.5, pan=0.3, reverb=0.2, gate=0.7)
CLAV = Track("Clav", -10, echo=0.25, gate=0.6)
STRINGS = bed_track("Strings", -8)
BASS = bass_track("SawBass", -1.5, 0.78)

BREAK = {"kick": "x.o.......xo.... x.o....o..x.....", "snare": "....x..,.,..x..,", "hat": "x.o.x.o,",
         "high": ".......,..,..... ...,..........,,"}
TIPTOE = {"kick": "x......o..o.....", "rim": "....x..o....x...", "shaker": "o,x,"}
SNEAK = "1-.1-.3-1-.15-3- 1-.1-.3-5-.8-5<-"

OPENING = """r:2 c#5:1 d5:3 e5:1 f5:3 g#5:1 a5:5 | f5:2 d5 a4 c5:3 d5 r:4 | r:2 c#5:1 d5:3 e5:1 f5:3 a5:1 bb5:5 |
             a5:2 g5 e5 c#5:3 a4 r:4 | r:2 f#5:1 g5:3 a5:1 bb5:3 c#6:1 d6:5 | a5:2 f5 d5 f5:3 a5 r:4 |"""
QUESTION = OPENING + "g#5:3 e5 b4:2 d5:3 e5 g#5:2 | a5:6 g5:1 e5 c#5:4 r"
ANSWER = OPENING + "bb5:3 f5 d5:2 e5:3 g5 c#5:2 | d5:10 r:6"
POUNCE_CHORDS = "Gm7 C FM7 Bb Em7b5 A7 Dm,Bb A7"
POUNCE = """/bb5:6 a5:2 g5 d5:4 f5:2 | e5:3 g5 c6:8 r:2 | /a5:6 g5:2 f5 c5:4 e5:2 | d5:3 f5 bb5:8 r:2 |
            /g5:6 f5:2 e5 bb4:4 d5:2 | c#5:3 e5 a5:6 g5:4 | f5:3 a5 d6:2 d6:3 bb5 d6:2 | c#6:10 r:6"""
DESCANT = """d4:8 g4:4 bb4 | c5:6 g4:2 e4 g4 c5 bb4 | a4:8 f4:4 a4 | bb4:6 f4:2 d4 f4 bb4 a4 |
             g4:8 e4:4 g4 | a4:8 c#5 | d5:8 f5 | e5:6 r:2 a4 g4 f4 e4"""
MOTIF = "d5:3 a4 d5:2 e5 /a5:6 | bb5:3 a5 f5:10 | d5:3 a4 d5:2 e5 /b5:6 | a5:3 g5 e5:8 r:2"


def compose() -> Song:
    song, drums = Song("D minor", 140, swing=0.1, room=0.76), Drummer(tuning=1)

    landing = song.section("Dm Dm Bb A7")
    landing.riff(BASS, SNEAK)
    landing.arpeggio(CLAV, "1.31.4.31.31.432")
    landing.comp(ORGAN, "x-....o-........")
    drums.play(landing, BREAK, STAGGER)

    for ending, tune in (("E7 A7", QUESTION), ("Bb,A7 Dm", ANSWER)):
        verse = song.section("Dm Dm7 Bb A7 Gm Dm " + ending)
        verse.play(PROWL, tune)
        verse.play(DOUBLE, tune, -1)
        verse.comp(ORGAN, "x-....o-....x.o.")
        verse.riff(BASS, SNEAK)
        drums.play(verse, BREAK, FLAM if tune is QUESTION else TOM_RUN)
        if tune is ANSWER:
            verse.hold(STRINGS, 62)
            verse.arpeggio(CLAV, "1.31.4.31.31.432")

    def pounce(last: bool) -> None:
        section = song.section(POUNCE_CHORDS)
        section.play(BRASS, POUNCE)
        section.hold(STRINGS)
        section.comp(ORGAN, "..x-..xo")
        section.riff(BASS, "1-11-18-")
        drums.play(section, DRIVE | {"clap": "....x..."} if last else BREAK | {"ride": "x.o."}, STAGGER)
        if last:
            section.play(PROWL, DESCANT, force=0.7)
            section.arpeggio(CLAV, "1345")
        else:
            section.harmonise(SECOND, POUNCE)

    pounce(last=False)

    hiding = song.section("Dm Bb/D Dm6 A7")
    hiding.play(FLUTE, MOTIF)
    hiding.hold(STRINGS, force=0.7)
    hiding.riff(BASS, "1-.....1-.1-....", force=0.8)
    drums.play(hiding, TIPTOE, BUILD)

    pounce(last=True)
    return song
