"""Every sound, as layers. Their levels in the game are in data/art/ships.json and the sounds.json files under data/."""

from .layers import Sound, at, blast, clank, growl, paw, sweep, tune, wail

SIREN = (sweep("Buzz", 0.7, 0.68, (520, 1040), 5, attack=0.02, decay=-9)
         + sweep("Tone", 0.45, 0.68, (735, 1470), 2, 0.9, attack=0.02, decay=-9)
         + sweep("Buzz", 0.4, 0.68, (110, 110), 9, attack=0.01, decay=-4, flutter=24))
DETONATION = blast(0.9, 0.4, 90) + at(blast(1, 2.1, 42) + sweep("Thump", 0.5, 1.9, (110, 38), decay=1.5), 0.14)

SOUNDS = {
    # Weapons. The constant ones are short and dull, since the ear tires first above 2 kHz.
    "shot": Sound(sweep("Tone", 1, 0.075, (1150, 330), 1, 0.5, attack=0.003)
                  + sweep("Thump", 0.3, 0.05, (320, 170)) + sweep("Hiss", 0.06, 0.025, (7000, 5000), 0.4)),
    "hit": Sound(sweep("Hiss", 0.7, 0.05, (2200, 900), 0.9) + sweep("Thump", 0.6, 0.06, (620, 240), decay=5)),
    "hitShield": Sound(sweep("Tone", 0.7, 0.14, (1750, 1600), 1.41, 0.9, decay=6)
                       + sweep("Tone", 0.4, 0.09, (700, 920), 2, 0.6) + sweep("Hiss", 0.15, 0.03, (6000, 5000), 0.5)),
    "bossHit": Sound(sweep("Tone", 0.7, 0.08, (310, 250), 2.76, 1.4, decay=5)
                     + sweep("Thump", 0.5, 0.06, (300, 130)) + sweep("Hiss", 0.35, 0.035, (1600, 900), 0.8)),
    "enemyFire": Sound(sweep("Tone", 0.8, 0.13, (760, 260), 0.5, 2.2, decay=3, flutter=55)
                       + sweep("Hiss", 0.15, 0.05, (1800, 800), 0.6)),
    "enemyFireHeavy": Sound(sweep("Buzz", 0.7, 0.3, (420, 80), 7, decay=3) + sweep("Thump", 0.6, 0.24, (260, 65))
                            + sweep("Roar", 0.45, 0.2, (2800, 400)), 0.1),
    "laserWarn": Sound(sweep("Tone", 0.7, 0.7, (700, 2100), 2, 0.6, attack=0.015, decay=-6, flutter=18)
                       + sweep("Buzz", 0.35, 0.7, (175, 525), 6, attack=0.3, decay=-6), 0.1),
    "laserFire": Sound(sweep("Tone", 0.5, 0.16, (3400, 400), 1.5, 1.5) + sweep("Thump", 0.5, 0.25, (260, 60))
                       + sweep("Buzz", 0.7, 0.8, (150, 112), 24, decay=-1, flutter=42)
                       + sweep("Tone", 0.25, 0.75, (900, 670), 1.01, 3, decay=1)
                       + sweep("Hiss", 0.2, 0.8, (5000, 2000), 0.6, decay=2), 0.12),

    # The ships' guns get their weight from below 600 Hz, which leaves the range of the warnings clear.
    "leoSpreadFire": Sound(sweep("Tone", 0.9, 0.085, (880, 260), 1, 0.7, attack=0.003)
                           + sweep("Thump", 0.7, 0.08, (300, 110)) + sweep("Hiss", 0.12, 0.05, (1500, 600), 0.7),
                           drive=2),
    "leoSpreadFocus": Sound(sweep("Tone", 0.8, 0.1, (620, 175), 2, 0.9, attack=0.003, decay=3)
                            + sweep("Thump", 0.9, 0.1, (260, 82)) + sweep("Buzz", 0.25, 0.08, (294, 147), 4), drive=3),
    "leoClawFire": Sound(sweep("Hiss", 0.4, 0.05, (1100, 400), 0.4, attack=0.004)
                         + sweep("Tone", 0.5, 0.055, (700, 380), 1.41, 0.7) + sweep("Thump", 0.8, 0.06, (380, 140)),
                         drive=2),
    "leoClawFocus": Sound(at(sweep("Hiss", 0.6, 0.075, (950, 330), 0.35, attack=0.012, decay=3), 0, 0.018, 0.036)
                          + at(sweep("Thump", 0.7, 0.09, (240, 78), attack=0.006), 0.015), drive=2),
    "mittensHomingFire": Sound(sweep("Wobble", 0.8, 0.1, (294, 587), 38, 0.1, 0.7, attack=0.005)
                               + sweep("Thump", 0.7, 0.07, (280, 120), attack=0.004)),
    "mittensHomingFocus": Sound(sweep("Thump", 0.9, 0.1, (230, 72))
                                + sweep("Roar", 0.6, 0.19, (500, 1100), attack=0.02, decay=3), drive=2),
    "mittensSentriesFire": Sound(sweep("Tone", 0.7, 0.06, (440, 392), 2.76, 0.7, decay=6)
                                 + sweep("Thump", 0.8, 0.07, (330, 130))
                                 + at(sweep("Tone", 0.35, 0.035, (660, 587), 2, 0.4, decay=6), 0.045)),
    "mittensSentriesFocus": Sound(at(sweep("Tone", 0.6, 0.05, (330, 294), 2.76, 0.9, decay=5), 0, 0.04)
                                  + sweep("Thump", 0.9, 0.09, (260, 98)), drive=2),
    "admiralBeamFire": Sound(sweep("Thump", 1, 0.12, (250, 66)) + sweep("Roar", 0.5, 0.09, (1300, 300))
                             + sweep("Tone", 0.4, 0.08, (440, 147), 1, 1), drive=4),
    # This one swells and fades, so that its repeats run together into a hum.
    "admiralBeamFocus": Sound(sweep("Buzz", 0.7, 0.26, (110, 110), 6, attack=0.05, decay=-1)
                              + sweep("Tone", 0.3, 0.26, (330, 330), 1, 0.8, attack=0.05, decay=-1)
                              + sweep("Hiss", 0.12, 0.26, (700, 700), 0.6, attack=0.05, decay=-1)),
    "admiralChargeFire": Sound(sweep("Thump", 0.9, 0.09, (340, 92)) + sweep("Buzz", 0.5, 0.08, (330, 110), 4)
                               + sweep("Crackle", 0.25, 0.09, (1000, 500), 400), drive=3),
    "admiralChargeFocus": Sound(sweep("Purr", 1, 0.16, (30, 36), 240, attack=0.005, decay=1)
                                + sweep("Tone", 0.3, 0.14, (196, 330), 1, 1, attack=0.02, decay=2), drive=3),
    "hairballFire": Sound(growl(0.6, 0.16, (210, 150)) + sweep("Thump", 0.5, 0.08, (300, 110))
                          + at(blast(0.9, 0.6, 52) + sweep("Buzz", 0.5, 0.55, (440, 55), 7, decay=2, flutter=31)
                               + sweep("Crackle", 0.35, 0.6, (3200, 1400), 260, decay=2), 0.05), 0.14, drive=8),

    # The ships' bombs
    "leoSpreadBomb": Sound(DETONATION + sweep("Tone", 0.3, 0.16, (300, 3000), 1.5, 2, decay=-2)
                           + at(sweep("Tone", 0.3, 0.5, (1760, 220), 1.5, 1.5, decay=2), 0.14, 0.3, 0.46)
                           + at(sweep("Hiss", 0.3, 1.7, (8000, 400), 0.5, attack=0.05, decay=2), 0.14),
                           0.22, 0.78, drive=11),
    "leoClawBomb": Sound(blast(1, 1.2, 48) + growl(0.7, 0.8, (260, 130))
                         + at(sweep("Hiss", 0.7, 0.16, (5200, 700), 0.35, attack=0.03, decay=2) + paw(0.7, 80),
                              0.1, 0.28, 0.44, 0.62, 0.78, 0.96, 1.12, 1.3)
                         + at(blast(0.8, 0.8, 52), 1.48), 0.18, drive=9),
    "mittensHomingBomb": Sound(blast(1, 0.9, 52)
                               + at(sweep("Roar", 0.4, 0.35, (500, 3000), attack=0.05, decay=2)
                                    + sweep("Wobble", 0.2, 0.4, (500, 1500), 20, 0.08, 0.6, decay=2),
                                    0.05, 0.2, 0.35, 0.5)
                               + at(blast(0.6, 0.4, 72), 0.55, 0.82, 1.15) + at(blast(0.7, 0.9, 50), 0.68, 1, 1.35),
                               0.2, drive=10),
    "mittensSentriesBomb": Sound(clank(1, 147) + blast(0.8, 1.2, 46) + at(clank(0.3, 587), 0.1, 0.18, 0.26)
                                 + at(tune("Bell", 0.22, 0.12, "d4:1 a4 d5 a5:6")
                                      + sweep("Buzz", 0.35, 2, (73.4, 73.4), 8, attack=0.15, decay=1, flutter=6)
                                      + sweep("Tone", 0.2, 2, (440, 440), 2, 0.8, attack=0.3, decay=1, flutter=6), 0.2),
                                 0.28, 0.8, drive=8),
    "admiralBeamBomb": Sound(DETONATION + sweep("Tone", 0.4, 0.16, (220, 2640), 2, 1.5, decay=-2)
                             + at(sweep("Buzz", 0.7, 2.3, (73.4, 55), 18, decay=-2, flutter=27)
                                  + sweep("Buzz", 0.4, 2.3, (220, 165), 7, decay=-1)
                                  + sweep("Roar", 0.4, 2.3, (2400, 500), decay=-1), 0.14), 0.18, 0.78, drive=9),
    "admiralChargeBomb": Sound(at(blast(0.9, 0.45, 60) + clank(0.4, 110), 0, 0.2, 0.4, 0.6)
                               + at(sweep("Tone", 0.14, 0.55, (1500, 500), 1, 0.2, attack=0.1, decay=-2), 0.3)
                               + at(DETONATION, 0.7), 0.22, 0.78, drive=11),

    # Destruction
    "explodeSmall": Sound(blast(1, 0.32, 85) + sweep("Tone", 0.25, 0.1, (900, 200), 1.4, 2), 0.06, drive=4),
    "explodeMedium": Sound(blast(1, 0.65, 62) + at(blast(0.45, 0.35, 80), 0.08), 0.12, drive=5),
    "explodeLarge": Sound(blast(1, 1.3, 46) + at(blast(0.55, 0.5, 72), 0.11) + at(blast(0.4, 0.8, 55), 0.28),
                          0.18, drive=7),
    "rockBreak": Sound(sweep("Crackle", 1, 0.45, (1700, 500), 260, decay=3) + sweep("Thump", 0.6, 0.15, (240, 85))
                       + at(sweep("Roar", 0.55, 0.1, (2200, 500)), 0, 0.05), 0.08, drive=4),
    "shieldBreak": Sound(sweep("Hiss", 0.5, 0.3, (7000, 2500), 0.7) + sweep("Crackle", 0.5, 0.5, (7000, 4000), 180)
                         + sweep("Tone", 0.5, 0.4, (1500, 260), 1.41, 2, flutter=32)
                         + tune("Bell", 0.13, 0.035, "f#7:1 c7 g#6 d6") + sweep("Thump", 0.4, 0.12, (400, 120)), 0.2),
    "bomb": Sound(blast(0.9, 0.4, 90) + sweep("Tone", 0.3, 0.18, (300, 3000), 1.5, 2, decay=-2)
                  + at(blast(1, 2.1, 42) + sweep("Thump", 0.5, 1.9, (110, 38), decay=1.5)
                       + sweep("Hiss", 0.3, 1.7, (8000, 400), 0.5, attack=0.05, decay=2)
                       + sweep("Buzz", 0.3, 1.5, (330, 41), 8, decay=2, flutter=13), 0.14)
                  + at(blast(0.45, 0.9, 55), 0.5, 0.85), 0.22, 0.78, drive=12),
    "bossPhase": Sound(blast(1, 0.8, 55) + sweep("Tone", 0.4, 0.7, (220, 200), 2.76, 3)
                       + at(sweep("Buzz", 0.5, 0.8, (82, 330), 9, attack=0.45, decay=-2, flutter=16), 0.25),
                       0.2, drive=8),
    "bossDeath": Sound(blast(0.35, 0.4, 70) + sweep("Roar", 0.55, 1.46, (130, 1100), attack=1.3, decay=-4, flutter=14)
                       + sweep("Tone", 0.16, 1.46, (110, 1760), 1.41, 2, attack=1.35, decay=-3)
                       + at(blast(0.3, 0.3, 82), 0.36, 0.88) + at(blast(0.38, 0.25, 66), 0.65, 1.06, 1.2)
                       + at(blast(1.25, 2.6, 40) + sweep("Thump", 0.6, 2.3, (120, 36), decay=2)
                            + sweep("Hiss", 0.35, 2, (7000, 500), 0.7, decay=3), 1.5)
                       + at(blast(0.45, 1.2, 52), 1.85, 2.3), 0.22, 0.8, drive=10),

    # The player
    "shipHit": Sound(blast(0.8, 0.3, 75) + sweep("Tone", 0.6, 0.3, (520, 380), 2.76, 3)
                     + at(sweep("Buzz", 0.6, 0.1, (880, 620), 5, decay=-2), 0.03, 0.16), 0.1),
    "shipDeath": Sound(blast(1, 1.3, 50) + at(blast(0.5, 0.6, 70), 0.16)
                       + sweep("Buzz", 0.6, 1.2, (1400, 70), 5, decay=1, flutter=15), 0.22, drive=7),
    "respawn": Sound(sweep("Buzz", 0.3, 0.45, (110, 587), 5, attack=0.03, decay=-3, flutter=26)
                     + sweep("Hiss", 0.15, 0.5, (600, 7000), 0.4, attack=0.35)
                     + at(tune("Bell", 0.3, 0.06, "d5:1 a5 d6"), 0.3), 0.25),
    "graze": Sound(sweep("Hiss", 0.8, 0.07, (4500, 8500), 0.25, attack=0.006, decay=3)
                   + sweep("Tone", 0.25, 0.05, (2400, 3300), 1, 0)),
    "warpIn": Sound(sweep("Tone", 0.6, 0.36, (2400, 200), 0.5, 2, attack=0.05, decay=-1, flutter=34)
                    + sweep("Hiss", 0.35, 0.36, (6000, 500), 0.4, attack=0.2, decay=1)
                    + at(sweep("Thump", 0.55, 0.18, (300, 90)), 0.3), 0.2),
    "teleport": Sound(sweep("Tone", 0.6, 0.5, (240, 3200), 1.5, 1.2, attack=0.015, decay=-1, flutter=28)
                      + at(sweep("Tone", 0.3, 0.45, (360, 4800), 2, 0.5, attack=0.1, decay=0.1, flutter=37), 0.08)
                      + sweep("Hiss", 0.22, 0.6, (800, 9000), 0.3, attack=0.3, decay=2), 0.3),
    "rewind": Sound(at(sweep("Tone", 0.5, 0.11, (500, 1500), 1, 1.5, attack=0.09), 0, 0.11, 0.21)
                    + at(sweep("Tone", 0.5, 0.08, (800, 2600), 1, 1.2, attack=0.065), 0.3, 0.38, 0.45, 0.51)
                    + sweep("Hiss", 0.2, 0.6, (900, 5000), 0.6, attack=0.5)
                    + sweep("Buzz", 0.25, 0.6, (110, 700), 5, decay=-5, flutter=30)
                    + at(sweep("Thump", 0.4, 0.07, (500, 160)), 0.6), 0.08),

    # Rewards. Mostly fourths and fifths, which suit music in any mode.
    "gem": Sound(sweep("Tone", 1, 0.06, (2349, 2349), 2, 0.35, attack=0.001, decay=5)
                 + at(sweep("Tone", 0.45, 0.05, (3520, 3520), 1, 0, decay=5), 0.018)),
    "podDrop": Sound(sweep("Thump", 0.5, 0.08, (420, 200)) + sweep("Tone", 0.7, 0.13, (330, 990), 1, 0.8, decay=1)
                     + at(sweep("Tone", 0.45, 0.3, (1175, 1175), 3, 0.6, flutter=16), 0.11), 0.18),
    "powerUp": Sound(tune("Chip", 0.5, 0.042, "d5:1 a5 d6 e5 b5 e6 a5 e6 a6:3")
                     + sweep("Buzz", 0.25, 0.4, (147, 440), 5, decay=-2) + at(tune("Bell", 0.22, 0.05, "a6:1"), 0.34),
                     0.2),
    "points": Sound(sweep("Tone", 0.7, 0.08, (1319, 1319), 2, 1, decay=1)
                    + at(sweep("Tone", 0.8, 0.28, (1760, 1760), 2, 1, decay=5), 0.06), 0.12),
    "extraLife": Sound(tune("Chip", 0.3, 0.065, "d5:1 f#5 a5 d6 f#6 a6") + tune("Bell", 0.16, 0.065, "d5:2 a5 d6 a6")
                       + at(sweep("Meow", 0.9, 0.72, (660, 500), attack=0.07, decay=-4), 0.45), 0.18),
    "chainUp": Sound(tune("Pluck", 1, 0.045, "a5:1 d6 a6:2") + sweep("Tone", 0.12, 0.14, (880, 1760), 1, 0.5), 0.18),
    "chainLost": Sound(sweep("Buzz", 0.7, 0.12, (440, 415), 3, decay=-1)
                       + at(sweep("Buzz", 0.7, 0.28, (311, 208), 3, decay=1.5), 0.12), 0.1),

    # The pounce and what it pays
    "pounceReady": Sound(sweep("Purr", 0.7, 0.3, (26, 34), 300, attack=0.03, decay=-1)
                         + tune("Pluck", 0.8, 0.06, "d5:1 a5 d6:2") + at(tune("Bell", 0.25, 0.08, "a6:1 d7:3"), 0.16)
                         + sweep("Hiss", 0.1, 0.25, (1500, 7000), 0.4, attack=0.18), 0.22),
    "pounce": Sound(sweep("Hiss", 0.6, 0.14, (500, 5000), 0.6, attack=0.11, decay=-2) + paw(0.8, 90)
                    + at(growl(1, 1.05, (190, 92)) + sweep("Thump", 0.8, 0.6, (190, 44), decay=3)
                         + sweep("Hiss", 0.4, 0.8, (6500, 500), 0.5, decay=3), 0.08)
                    + at(tune("Brass", 0.45, 0.1, "d4:6") + tune("Brass", 0.4, 0.1, "a4:6")
                         + tune("Bell", 0.12, 0.05, "d6:1 a6 d7:3"), 0.1), 0.2, 0.78, drive=7),
    "cashIn": Sound(tune("Bell", 0.3, 0.03, "a5:1 d6 e6 a6 d7 e7") + tune("Pluck", 0.6, 0.03, "d5:2 a5 d6")
                    + sweep("Crackle", 0.12, 0.3, (6000, 8000), 120, decay=2) + sweep("Thump", 0.25, 0.09, (440, 147)),
                    0.16),
    "pounceEnd": Sound(clank(0.7, 294) + tune("Chip", 0.3, 0.04, "d5:1 a5 d6 e6 a6")
                       + at(tune("Brass", 0.8, 0.09, "d5:5") + tune("Brass", 0.6, 0.09, "a4:5")
                            + tune("Bell", 0.3, 0.07, "a6:1 d7:4") + sweep("Thump", 0.6, 0.3, (220, 73))
                            + sweep("Crackle", 0.25, 0.7, (7000, 4500), 70, decay=2), 0.2), 0.24, drive=2),
    "charged": Sound(sweep("Tone", 0.6, 0.1, (294, 1175), 2, 1, attack=0.06, decay=-2)
                     + at(sweep("Tone", 0.7, 0.32, (1175, 1175), 1.5, 1, flutter=30)
                          + sweep("Thump", 0.4, 0.1, (400, 147))
                          + sweep("Crackle", 0.2, 0.25, (3500, 2500), 200), 0.09),
                     0.14),
    "tally": Sound(sweep("Thump", 0.6, 0.08, (440, 147)) + sweep("Tone", 0.6, 0.14, (1175, 1175), 2, 0.8, decay=5)
                   + at(sweep("Tone", 0.35, 0.12, (1760, 1760), 2, 0.4, decay=5), 0.03), 0.1),
    "rescue": Sound(sweep("Tone", 0.7, 0.06, (350, 1400), 1, 0.3, decay=2)
                    + at(tune("Bell", 0.2, 0.06, "d5:1 a5 d6 e6 a6:3") + tune("Pluck", 0.5, 0.06, "d4:2 a4 d5:3"), 0.05)
                    + at(sweep("Meow", 0.8, 0.4, (620, 820), attack=0.04, decay=-3), 0.3), 0.2),
    "join": Sound(tune("Brass", 0.8, 0.07, "a4:1 d5 a5:4") + tune("Brass", 0.6, 0.07, "d4:1 a4 d5:4")
                  + sweep("Hiss", 0.15, 0.3, (700, 5000), 0.5, attack=0.14)
                  + at(sweep("Thump", 0.5, 0.2, (220, 73)), 0.14)
                  + at(sweep("Meow", 0.55, 0.2, (640, 940), attack=0.02, decay=-2), 0.42), 0.2),

    # Signals
    "warning": Sound(at(SIREN + sweep("Thump", 0.4, 0.3, (200, 55)), 0, 0.8, 1.6), 0.14, 0.6, drive=7),
    "waveStart": Sound(tune("Brass", 0.9, 0.075, "a4:1 a4 d5:4") + tune("Brass", 0.7, 0.075, "d4:1 d4 a4:4")
                       + at(sweep("Thump", 0.5, 0.25, (200, 73)), 0.15), 0.25),
    "waveClear": Sound(tune("Bell", 0.3, 0.065, "d5:2 a4:1 d5 e5 a5:4")
                       + tune("Chip", 0.35, 0.065, "d6:2 a5:1 d6 e6 a6:4"), 0.25),
    "victory": Sound(tune("Brass", 1, 0.085, "d5:3 a4 d5:2 e5 a5:6 | bb5:3 bb5:1 c6:3 c6:1 d6:8 | ~:4 r:12")
                     + tune("Brass", 0.7, 0.085, "f#4:8 a4:2 f#5:6 | f5:3 f5:1 g5:3 g5:1 f#5:8 | ~:4 r:12")
                     + tune("Brass", 0.7, 0.085, "d4:10 d5:6 | d5:3 d5:1 e5:3 e5:1 a4:8 | ~:4 r:12")
                     + tune("SawBass", 0.6, 0.085, "d2:10 d2:6 | bb1:4 c2 d2:8 | ~:4 r:12")
                     + tune("Timpani", 0.35, 0.085, "d2:10 a2:6 | bb2:4 c3 d2:8")
                     + at(tune("Crash", 0.7, 1, "c4:1") + tune("Bell", 0.2, 0.06, "d6:1 f#6 a6 d7"), 2.04),
                     0.28, 0.78, drive=2),
    "gameOver": Sound(tune("Brass", 0.8, 0.12, "a4:3 e4 f4:2 e4:4 d4:8")
                      + tune("Bell", 0.15, 0.12, "a5:3 e5 f5:2 e5:4 d5")
                      + tune("Strings", 0.13, 0.12, "d4:8 c#4:4 a3:8") + tune("Strings", 0.13, 0.12, "f3:8 g3:4 f3:8")
                      + tune("RoundBass", 0.4, 0.12, "bb1:8 a1:4 d2:8") + tune("Timpani", 0.25, 0.12, "bb2:8 a2:4 d2"),
                      0.3, 0.78),
    "comms": Sound(sweep("Hiss", 0.25, 0.05, (2000, 2000), 0.8, decay=0.1)
                   + at(sweep("Tone", 0.6, 0.045, (1480, 1480), 1, 0.6, decay=-4), 0.04)
                   + at(sweep("Tone", 0.6, 0.08, (1850, 2217), 1, 0.6, decay=-2, flutter=45), 0.1)
                   + at(sweep("Hiss", 0.15, 0.09, (2400, 1800), 0.8), 0.17)),

    # Menus
    "menuMove": Sound(sweep("Tone", 1, 0.06, (880, 880), 2, 0.7, decay=5) + sweep("Hiss", 0.1, 0.012, (5000, 5000), 1)),
    "menuSelect": Sound(tune("Pluck", 1, 0.055, "d5:1 a5 d6:2") + sweep("Thump", 0.15, 0.07, (400, 147)), 0.18),
    "menuBack": Sound(tune("Pluck", 0.6, 0.06, "a4:1 d4") + sweep("Tone", 0.1, 0.1, (660, 330), 1, 0.4), 0.1),
    "pause": Sound(tune("Piano", 0.8, 0.07, "a5:1 e5 a4:2"), 0.15),

    # Boarding
    "leoShot": Sound(sweep("Tone", 1, 0.085, (820, 240), 1, 0.7, attack=0.004, decay=4.5)
                     + sweep("Thump", 0.45, 0.06, (280, 130)) + sweep("Hiss", 0.1, 0.03, (1500, 700), 0.7)),
    "ricochet": Sound(sweep("Tone", 0.6, 0.07, (2100, 1350), 1.41, 0.4, decay=6)
                      + sweep("Hiss", 0.5, 0.018, (1800, 1200), 0.8, attack=0.001)),
    "leoJump": Sound(sweep("Tone", 0.8, 0.15, (250, 680), 1, 0.9, attack=0.008, decay=1.5)
                     + sweep("Hiss", 0.15, 0.12, (700, 2200), 0.7, attack=0.02)),
    "leoLand": Sound(paw(1, 105) + at(paw(0.6, 130), 0.04)),
    "leoHurt": Sound(sweep("Meow", 1, 0.4, (860, 520), attack=0.015, decay=-3)
                     + sweep("Meow", 0.35, 0.36, (905, 500), attack=0.015, decay=-1, flutter=62)
                     + sweep("Hiss", 0.3, 0.09, (4200, 2400), 0.7) + sweep("Thump", 0.5, 0.12, (330, 90)),
                     0.06, drive=4),
    "leoSpring": Sound(sweep("Wobble", 1, 0.55, (170, 470), 15, 0.3, 1.8, attack=0.004, decay=2.5)
                       + sweep("Thump", 0.5, 0.08, (300, 110)), 0.08),
    "checkpoint": Sound(tune("Bell", 0.3, 0.07, "a5:1 d6 e6:2 a6") + tune("Pluck", 0.7, 0.07, "d4:1 a4 d5:2 a5:3"),
                        0.2),
    "gateOpen": Sound(clank(0.8, 240) + at(clank(1, 150), 0.66)
                      + at(sweep("Buzz", 0.4, 0.6, (75, 150), 8, attack=0.06, decay=-6, flutter=21)
                           + sweep("Hiss", 0.2, 0.5, (4200, 1200), 0.7, attack=0.03, decay=2), 0.08), 0.12),

    # Tactics: orders
    "cursorMove": Sound(sweep("Tone", 1, 0.035, (1047, 990), 1, 0.3, decay=5)),
    "unitSelect": Sound(sweep("Wobble", 0.7, 0.13, (400, 560), 30, 0.05, 1.1, attack=0.02, decay=-4, flutter=30)
                        + at(sweep("Meow", 0.7, 0.15, (640, 980), attack=0.02, decay=-2), 0.1), 0.06),
    "unitTarget": Sound(sweep("Tone", 0.7, 0.05, (880, 880), 2, 0.8, decay=2)
                        + at(sweep("Tone", 0.8, 0.14, (1319, 1319), 2, 0.8, flutter=40), 0.055), 0.08),
    "unitStep": Sound(paw(1, 165)),
    "orderRefused": Sound(sweep("Buzz", 0.8, 0.08, (220, 208), 4, attack=0.006, decay=-3)
                          + at(sweep("Buzz", 0.8, 0.15, (165, 150), 4, attack=0.006, decay=-2), 0.11)),
    "orderUndo": Sound(sweep("Tone", 0.7, 0.1, (1100, 660), 1, 0.8, attack=0.08)
                       + at(sweep("Tone", 0.7, 0.11, (740, 400), 1, 0.8, attack=0.085), 0.09)
                       + sweep("Hiss", 0.12, 0.2, (3500, 900), 0.6, attack=0.16), 0.06),
    "turnMages": Sound(tune("Pluck", 0.8, 0.075, "e4:2 b4:1 e5 f#5 b5:3")
                       + at(tune("Bell", 0.2, 0.075, "b5:2"), 0.375), 0.2),
    "turnGhosts": Sound(tune("Organ", 0.3, 0.11, "b3:1 bb3 e3:4") + tune("RoundBass", 0.4, 0.11, "b2:1 bb2 e2:4")
                        + at(wail(0.3, 0.7, (740, 494)), 0.2), 0.25),

    # Tactics: spells
    "castFire": Sound(sweep("Roar", 0.8, 0.16, (300, 2600), attack=0.12, decay=-2)
                      + at(sweep("Roar", 1, 0.45, (2600, 300), attack=0.02, decay=2.5)
                           + sweep("Thump", 0.5, 0.22, (220, 70))
                           + sweep("Crackle", 0.4, 0.5, (3200, 1500), 90, decay=2), 0.1), 0.1, drive=3),
    "castIce": Sound(tune("Bell", 0.2, 0.035, "b6:1 f#6 e7 a6 f#7")
                     + sweep("Hiss", 0.25, 0.45, (8000, 3500), 0.4, attack=0.06, decay=3)
                     + sweep("Crackle", 0.35, 0.35, (6000, 4200), 140, decay=2)
                     + sweep("Tone", 0.25, 0.25, (660, 1320), 3.5, 0.6), 0.15),
    "castSpark": Sound(at(sweep("Tone", 0.6, 0.07, (3000, 500), 1.41, 3, decay=2), 0, 0.06, 0.15)
                       + sweep("Buzz", 0.55, 0.34, (125, 105), 30, decay=1, flutter=47)
                       + sweep("Crackle", 0.7, 0.38, (4800, 2800), 320, decay=1.5), 0.08, drive=3),
    "castGhost": Sound(sweep("Wobble", 0.7, 0.45, (620, 210), 13, 0.14, 1.3, attack=0.05, decay=1)
                       + sweep("Wobble", 0.35, 0.45, (877, 297), 11, 0.12, 0.5, attack=0.1, decay=1)
                       + sweep("Hiss", 0.3, 0.45, (2400, 500), 0.4, attack=0.12, decay=2), 0.2),
    "boltHit": Sound(blast(0.8, 0.22, 95) + sweep("Tone", 0.55, 0.2, (880, 440), 1.5, 2), 0.1, drive=8),
    "boltMiss": Sound(sweep("Hiss", 0.8, 0.3, (3200, 600), 0.3, attack=0.08, decay=2.5)
                      + sweep("Tone", 0.2, 0.3, (1200, 520), 1, 0, attack=0.07, decay=2), 0.06),
    "ghostWake": Sound(wail(0.8, 0.6, (230, 520)) + at(wail(0.4, 0.45, (370, 735)), 0.15), 0.25),
    "ghostGone": Sound(wail(0.7, 0.45, (880, 240))
                       + at(sweep("Tone", 0.8, 0.06, (350, 1400), 1, 0.3, decay=2)
                            + sweep("Hiss", 0.25, 0.25, (2500, 6000), 0.6), 0.44)
                       + at(tune("Bell", 0.1, 0.05, "e6:1 b6"), 0.5), 0.15),
    "mageDown": Sound(sweep("Meow", 0.9, 0.75, (560, 300), attack=0.04, decay=-1.5)
                      + at(paw(0.7, 80) + tune("Piano", 0.25, 0.12, "g3:1 f#3 e3:3"), 0.6), 0.15),
    "mageHeal": Sound(sweep("Purr", 1, 0.5, (24, 27), 260, attack=0.12, decay=-3)
                      + at(sweep("Purr", 0.85, 0.6, (25, 21), 210, attack=0.1, decay=-1), 0.5)
                      + at(tune("Bell", 0.05, 0.13, "e5:1 b5 e6"), 0.2), 0.06, drive=5),
}
