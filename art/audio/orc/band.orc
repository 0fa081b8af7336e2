; Pitched instruments. The mixer sets each track's loudness, so their own levels don't matter.

; Leads

instr SawLead
  kHz Sung 0.25
  aEnv linsegr 0, 0.006, 1, 0.2, 0.8, 0.07, 0
  kCut = 4000 + kHz * Fall(12, 6, 0.15)
  aCore = vco2(1.3, kHz) + vco2(0.25, kHz / 2, 10)
  Stereo Ladder(aCore + vco2(0.6, kHz * 1.004), kCut, 1.5) * aEnv, \
         Ladder(aCore + vco2(0.6, kHz * 0.9955), kCut, 1.5) * aEnv
endin

instr PulseLead
  kHz Sung 0.3
  aEnv linsegr 0, 0.004, 1, 0.15, 0.75, 0.05, 0
  aPulse vco2 1, kHz, 2, 0.32 + poscil:k(0.1, 1.3)
  Mono (butterlp(aPulse, 6000) + Fm(kHz, 2, Fall(2, 0.6, 0.08)) * 0.4) * aEnv
endin

instr WahLead
  kHz Sung 0.35
  aEnv linsegr 0, 0.005, 1, 0.2, 0.85, 0.04, 0
  kWah linseg 2, 0.05, 9, 0.25, 5
  Mono tanh(Ladder(vco2(1.3, kHz) + vco2(0.3, kHz / 2, 10), 500 + kHz * kWah, 7) * 1.2) * aEnv
endin

instr GuitarLead
  kHz Sung 0.4
  aEnv linsegr 0, 0.004, 1, 0.3, 0.85, 0.06, 0
  kFeedback linseg 0, 0.3, 0, 0.8, 0.3
  aString = atone(butterlp(vco2(1, kHz), Fall(6000, 2600, 0.1)), 700) + poscil(kFeedback, kHz * 2)
  aString += White() * Strike(0.001, 0.03, 5) * 0.5
  Mono Cabinet(tanh(aString * 7)) * aEnv
endin

instr Brass
  kHz = Sung(0.14) * Fall(0.98, 1, 0.025)
  aEnv linsegr 0, 0.018, 1, 0.25, 0.8, 0.1, 0
  kBlow linsegr 1.5, 0.045, 9, 0.3, 5.5, 0.1, 2
  kCut = 1500 + (kHz + 250) * kBlow * p4
  aCore = Fm(kHz, 1, kBlow * 0.5) * 0.3 + vco2(1.2, kHz)
  Stereo Ladder(aCore + vco2(0.6, kHz * 1.005), kCut, 1) * aEnv, \
         Ladder(aCore + vco2(0.6, kHz * 0.9945), kCut, 1) * aEnv
endin

instr Flute
  kHz Sung 0.2
  aEnv linsegr 0, 0.025, 1, 0.3, 0.8, 0.14, 0
  aBreath = butterbp(White(), kHz * 3, 900) * Fall(0.7, 0.15, 0.06)
  Mono (Fm(kHz, 1, Fall(1.3, 0.8, 0.1)) + vco2(0.5, kHz * 1.002, 12) + aBreath) * aEnv
endin

giReed ftgen 0, 0, 8192, 10, 1, 0.06, 0.7, 0.08, 0.42, 0.1, 0.2, 0.04, 0.09, 0.02, 0.04
instr Clarinet
  kHz Sung 0.08
  aEnv linsegr 0, 0.018, 1, 0.2, 0.8, 0.06, 0
  aBreath = butterbp(White(), 2200, 1500) * Fall(0.2, 0.04, 0.04)
  Mono butterlp(poscil(1, kHz, giReed) + aBreath, 1200 + 2600 * p4 * Fall(0.3, 1, 0.03)) * aEnv
endin

; Slides in more slowly than the other leads, and never stops trembling.
instr Theremin
  kHz = cpsmidinn(Fall(p6 - 0.5, p5, 0.08) + poscil:k(Fall(0.1, 0.35, 0.25), 6.2))
  aEnv linsegr 0, 0.08, 1, 0.14, 0
  Mono Fm(kHz, 1, 0.65) * aEnv
endin

; Keys

instr Bell
  iHz = cpsmidinn(p5)
  p3 = limit(p3 + 0.6, 0.7, 2.2)
  aEnv Strike 0.002, p3, 5
  aTine = Fm(iHz, 3.5, Fall(1.1, 0, 0.12)) * 0.5
  Stereo (aTine + Fm(iHz * 1.002, 2, Fall(1, 0.2, 0.4))) * aEnv, \
         (aTine + Fm(iHz * 0.998, 3, Fall(0.7, 0.1, 0.4))) * aEnv
endin

instr Piano
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.003, 1, 0.12, 0
  aBody = Fm(iHz, 1, Fall(2.4 * p4, 0.7, 0.4)) + Fm(iHz * 1.001, 14, Fall(0.5 * p4, 0, 0.05)) * 0.3
  aBody *= aEnv * interp(Fall(1, 0.1, 0.9))
  aSway poscil 0.22, 3.8
  Stereo aBody * (1 + aSway), aBody * (1 - aSway)
endin

instr Clav
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.002, 1, 0.12, 0.4, 0.025, 0
  Mono Ladder(vco2(1, iHz, 2, 0.14), Fall(7500 * p4, 1500, 0.07), 6) * aEnv
endin

giDrawbars ftgen 0, 0, 8192, 10, 1, 0.8, 0.6, 0.5, 0, 0.35, 0, 0.3, 0, 0.1, 0, 0.12
instr Organ
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.005, 1, 0.1, 0.8, 0.05, 0
  kRotor poscil 0.003, 6.4
  Stereo poscil(aEnv, iHz * (1 + kRotor), giDrawbars), poscil(aEnv, iHz * (1 - kRotor), giDrawbars)
endin

instr Pluck
  iHz = cpsmidinn(p5)
  p3 += 0.16
  aWave = vco2(1, iHz) + vco2(0.5, iHz * 1.005)
  Mono Ladder(aWave, Fall(11000 * p4, iHz * 3, 0.07), 3) * Strike(0.002, p3, 3)
endin

instr Harpsichord
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.002, 1, 0.09, 0
  aWires = vco2(1, iHz, 2, 0.18) + vco2(0.45, iHz * 2.003)
  Mono butterlp(aWires, Fall(7000, 2400, 0.15)) * aEnv * interp(Fall(1, 0.05, 0.35))
endin

instr Pizzicato
  iHz = cpsmidinn(p5)
  p3 = 0.4
  kCut Fall iHz * 10 * p4, iHz * 2, 0.05
  aEnv Strike 0.004, p3, 6
  Stereo butterlp(Saw(iHz * 0.997), kCut) * aEnv, butterlp(Saw(iHz * 1.003), kCut) * aEnv
endin

instr Xylophone
  iHz = cpsmidinn(p5)
  p3 = 0.35
  Mono poscil(Strike(0.001, p3, 6), iHz) + poscil(Strike(0.001, 0.09, 5), iHz * 3) * 0.5
endin

instr Chip
  aEnv linsegr 0, 0.002, 1, 0.1, 0.4, 0.03, 0
  Mono butterlp(vco2(1, Sung(0.2), 2, 0.25), 7000) * aEnv
endin

; Beds

instr Pad
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.09, 1, 0.35, 0
  kCut linseg 2000, 0.7, 4200, 2, 2800
  Stereo butterlp(Saw(iHz * 0.994) + Saw(iHz * 1.002), kCut * p4) * aEnv, \
         butterlp(Saw(iHz * 1.006) + Saw(iHz * 0.998), kCut * p4) * aEnv
endin

instr Strings
  kHz Sung 0.1
  aEnv linsegr 0, 0.025, 1, 0.13, 0
  aMiddle = Saw(kHz) * 1.7
  Stereo butterlp(aMiddle + Saw(kHz * 0.995), 4800) * aEnv, butterlp(aMiddle + Saw(kHz * 1.005), 4800) * aEnv
endin

opcode Aah, a, a
  aIn xin
  xout butterbp(aIn, 700, 260) + butterbp(aIn, 1150, 260) * 0.7 + butterbp(aIn, 2850, 500) * 0.6
endop

instr Choir
  kHz = cpsmidinn(p5 + poscil:k(0.12, random:i(4.4, 5.6)))
  aEnv linsegr 0, 0.16, 1, 0.45, 0
  aMiddle Saw kHz
  Stereo Aah(aMiddle + Saw(kHz * 0.994)) * aEnv, Aah(aMiddle + Saw(kHz * 1.006)) * aEnv
endin

opcode PowerChord, a, ik
  iHz, kTone xin
  aStrings = Saw(iHz) + Saw(iHz * 1.4995) * 0.8 + Saw(iHz * 2.002) * 0.5
  xout Cabinet(tanh(atone(butterlp(aStrings, kTone), 350) * 18))
endop

; Two takes, one a side. Short notes are palm-muted.
instr Guitar
  iHz = cpsmidinn(p5)
  aEnv linsegr 0, 0.003, 1, 0.15, 0.7, 0.035, 0
  kTone Fall 4500, (p3 < 0.2 ? 350 : 2400), 0.04
  Stereo PowerChord(iHz * 0.998, kTone) * aEnv, PowerChord(iHz * 1.002, kTone) * aEnv
endin

; Basses: mono, with a sine under them so that the low end stays steady.

opcode Low, 0, ai
  aTop, iSustain xin
  aEnv linsegr 0, 0.003, 1, 0.25, iSustain, 0.025, 0
  Mono (butterhp(aTop, cpsmidinn(p:i(5)) * 1.5) + poscil(0.55, Sung(0))) * aEnv
endop

instr FmBass
  iHz = cpsmidinn(p5)
  Low Fm(iHz, 1, Fall(8 * p4, 3, 0.09)) * 0.8 + Fm(iHz, 7, Fall(2, 0, 0.03)) * 0.2, 0.7
endin

instr SawBass
  iHz = cpsmidinn(p5)
  Low tanh(Ladder(vco2(1, iHz), Fall(3600 * p4, 650, 0.07), 2) * 3), 0.8
endin

instr SlapBass
  iHz = cpsmidinn(p5)
  Low Fm(iHz, 1, Fall(4, 1.6, 0.12)) * 0.7 + Fm(iHz, 5, Fall(4.5 * p4, 0.3, 0.04)) * Fall(0.6, 0.1, 0.1), 0.55
endin

instr ReeseBass
  kHz Sung 0
  aGrowl = tanh(Ladder(Saw(kHz * 0.992) + Saw(kHz * 1.008), 950 + poscil:k(400, 0.72), 2) * 1.6)
  Low butterhp(aGrowl, kHz * 2) * 0.8, 0.95 ; The beating stays out of the fundamental.
endin

instr AcidBass
  kSweep = 2600 + 1500 * sin(p2 * 0.5)
  Low tanh(Ladder(vco2(1, Sung(0)), 320 + kSweep * Fall(p4 * p4, 0.08, 0.08), 12) * 5) * 0.7, 0.8
endin

instr RoundBass
  Low Fm(cpsmidinn(p5), 1, Fall(2.4, 1.1, 0.15)) * 0.7, 0.6
endin
