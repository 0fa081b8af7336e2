"""Sector 3: icy, flowing drum and bass, with long notes over a fast break."""

from ..kit import BUILD, FLAM, STAGGER, Drummer
from ..song import Song, Track, bass_track, bed_track

FLUTE = Track("Flute", 0, reverb=0.4, echo=0.3, gate=0.97)
BELL = Track("Bell", -1, reverb=0.45, echo=0.4)
GLINT = Track("Bell", -9, reverb=0.5, echo=0.4)
LEAD = Track("SawLead", 0, reverb=0.4, echo=0.35)
ARP = Track("Pluck", -10, reverb=0.35, echo=0.45)
KEYS = Track("Piano", -6.5, reverb=0.35, echo=0.2)
CHOIR = bed_track("Choir", -7)
PAD = bed_track("Pad", -8)
BASS = bass_track("ReeseBass", -1.5, 0.95)

BREAK = {"kick": "x.........x..... x.o.......x..o..", "snare": "....x..,.,..x... ....x..,....x.,o",
         "hat": "x.o,x.o.x,o.x.o,", "shaker": "o,x,"}
ROLLER = BREAK | {"ride": "x.o.", "open": "......x........."}
DRIFT = {"kick": "o...............", "rim": "........x.....,.", "shaker": "o.,."}
GLIDE = "1---------1---5- 1-----1---8---5-"

THEME_CHORDS = "F#m9 F#m9 DM9 DM9 Bm9 Bm9 C#m7 C#m7 F#m9 F#m9 DM9 DM9 Bm9 C#m7 DM7 E"
THEME = """c#5:6 f#5 g#5:4 | a5:6 g#5 e5:4 | f#5:16 | ~:6 r:2 e5:4 d5 | b4:6 d5 f#5:4 | a5:6 f#5 d5:4 | e5:16 | ~:8 r |
           c#5:6 f#5 g#5:4 | a5:6 b5 c#6:4 | /e6:12 c#6:4 | a5:10 r:2 f#5 a5 | b5:6 a5 f#5:4 | g#5:6 e5 g#5:4 |
           a5:6 f#5 a5:4 | b5:12 r:4"""
THAW_CHORDS = "DM7 E C#m7 F#m Bm7 E AM7 C#sus4,C#"
THAW = """/c#6:10 b5:2 a5:4 | g#5:6 b5 e5:4 | /b5:10 a5:2 g#5:4 | f#5:6 a5 c#5:4 |
          /a5:10 g#5:2 f#5:4 | e5:6 g#5 b5:4 | c#6:6 e6 c#6:4 | g#5:14 r:2"""
MOTIF = """f#5:6 c#5 f#5:4 | g#5:4 c#6:12 | d5:6 a4 d5:4 | e5:4 a5:12 |
           b4:6 f#4 b4:4 | c#5:4 f#5:12 | f#5:8 g#5 | e#5:12 r:4"""
UNDERTOW = """a4:16 | c#5:8 b4 | a4:8 r:2 d5 c#5 a4 | f#4:8 a4 | f#4:16 | d4:8 f#4 | g#4:6 r:2 b4 c#5 b4 g#4 |
              e4:8 g#4 | a4:16 | c#5:8 e5 | f#5:8 e5 | d5:8 c#5 | d5:16 | b4:16 | c#5:8 d5 | e5:8 g#4"""


def compose() -> Song:
    song, drums = Song("F sharp minor", 172, room=0.89), Drummer(tuning=5)

    frost = song.section("F#m9 F#m9 DM9 DM9 Bm9 Bm9 C#m7 C#m7")
    frost.arpeggio(GLINT, "5--3--4--2--6-4-", 66)
    frost.comp(KEYS, "x-----o---------")
    frost.hold(CHOIR, 57)
    frost.riff(BASS, "1---------------", 30, 0.8)
    drums.play(frost, {"kick": "x.........o.....", "rim": "....x...", "hat": "x.o,"}, BUILD)

    theme = song.section(THEME_CHORDS)
    theme.play(FLUTE, THEME)
    theme.comp(KEYS, "x-----o---..o---")
    theme.hold(PAD, force=0.8)
    theme.riff(BASS, GLIDE, 30)
    drums.play(theme, BREAK, STAGGER)

    def thaw(last: bool) -> None:
        section = song.section(THAW_CHORDS)
        section.play(LEAD, THAW)
        section.hold(CHOIR, 57)
        section.arpeggio(ARP, "1345643464315431", 61)
        section.riff(BASS, "1-----1---1---8-", 30)
        drums.play(section, ROLLER, FLAM)
        if last:
            section.harmonise(GLINT, THAW)

    thaw(last=False)

    still = song.section("F#m F#m DM7 DM7 Bm7 Bm7 C#sus4 C#")
    still.play(BELL, MOTIF)
    still.hold(CHOIR, 57)
    still.hold(PAD, force=0.5)
    still.riff(BASS, "1---------------", 30, 0.55)
    drums.play(still, DRIFT, BUILD)

    climax = song.section(THEME_CHORDS)
    climax.play(LEAD, THEME)
    climax.play(GLINT, THEME, 1)
    climax.play(FLUTE, UNDERTOW, force=0.6)
    climax.hold(PAD)
    climax.arpeggio(ARP, "13456431", 61)
    climax.riff(BASS, GLIDE, 30)
    drums.play(climax, ROLLER, STAGGER)

    thaw(last=True)
    return song
