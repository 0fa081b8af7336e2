; Percussion. Each sets its own length; p5 tunes it.

; Six clashing square waves, as in an analogue cymbal.
opcode Metal, a, i
  iHz xin
  xout (vco2(1, iHz, 10) + vco2(1, iHz * 1.483, 10) + vco2(1, iHz * 1.8, 10) + \
        vco2(1, iHz * 2.546, 10) + vco2(1, iHz * 2.63, 10) + vco2(1, iHz * 3.897, 10))
endop

instr Kick
  p3 = 0.24
  aBody poscil Strike(0.001, p3, 3.5), cpsmidinn(p5) + Fall(150, 0, 0.018) + Fall(400, 0, 0.003)
  Mono tanh(aBody * 1.8) + butterbp(White(), 3500, 3000) * Strike(0.0005, 0.02, 5) * 0.6
endin

instr Snare
  p3 = 0.26
  kHz = cpsmidinn(p5) * Fall(1.5, 1, 0.01)
  aShell = (poscil(1, kHz) + poscil(0.45, kHz * 1.74)) * Strike(0.001, 0.16, 5)
  aWires = butterlp(butterhp(White(), 900), 8500) * Strike(0.001, p3, 4.5)
  Mono tanh(aShell * 1.1 + aWires * 2)
endin

instr Clap
  p3 = 0.24
  aHands transeg 0, 0.001, 0, 1, 0.009, -3, 0.1, 0.001, 0, 1, 0.01, -3, 0.1, 0.001, 0, 1, 0.21, -6, 0
  Stereo butterbp(White(), 1500, 1500) * aHands, butterbp(White(), 1700, 1500) * aHands
endin

instr Rim
  p3 = 0.08
  Mono (poscil(1, 470) + poscil(0.6, 1660) + butterbp(White(), 2800, 2500)) * Strike(0.0005, p3, 7)
endin

instr Cowbell
  p3 = 0.22
  Mono butterbp(vco2(1, 587, 10) + vco2(1, 880, 10), 1000, 900) * Strike(0.0005, p3, 6)
endin

instr Block
  p3 = 0.07
  iHz = cpsmidinn(p5)
  Mono (poscil(1, iHz) + poscil(0.3, iHz * 2.57) + butterbp(White(), iHz * 2, iHz)) * Strike(0.0005, p3, 7)
endin

opcode Cymbal, a, ii
  iLow, iHz xin
  xout butterlp(butterhp(butterhp(Metal(iHz) * 0.3 + White() * 0.6, iLow), iLow), 12500)
endop

instr Hat
  p3 = 0.07
  Mono Cymbal(6000, 320) * Strike(0.0005, p3, 5)
endin

instr OpenHat
  p3 = 0.24
  Mono Cymbal(5500, 320) * Strike(0.001, p3, 3) * 0.8
endin

instr Ride
  p3 = 0.6
  Mono (Cymbal(4500, 410) + Fm(3300, 1.41, 1) * 0.06) * Strike(0.001, p3, 6) * 0.7
endin

instr Shaker
  p3 = 0.09
  Mono butterbp(White(), 7000, 4000) * Strike(0.012, p3, 4)
endin

instr Crash
  p3 = 2.2
  aEnv Strike 0.002, p3, 4.5
  Stereo Cymbal(2600, 283) * aEnv, Cymbal(2600, 337) * aEnv
endin

instr Tom
  p3 = 0.36
  kHz = cpsmidinn(p5) * Fall(1.6, 0.95, 0.05)
  aSkin = (poscil(1, kHz) + poscil(0.3, kHz * 1.59)) * Strike(0.001, p3, 4.5)
  Mono tanh(aSkin * 1.4 + butterlp(White(), 5000) * Strike(0.001, 0.07, 5) * 0.7)
endin

instr Timpani
  p3 = 1.1
  kHz = cpsmidinn(p5) * Fall(1.04, 1, 0.05)
  aSkin = poscil(1, kHz) + poscil(0.6, kHz * 1.5) + poscil(0.4, kHz * 1.98) + poscil(0.2, kHz * 2.44)
  Mono aSkin * Strike(0.002, p3, 6) + butterlp(White(), 1200) * Strike(0.001, 0.1, 5) * 3
endin

instr Riser
  aEnv transeg 0, p3 - 0.02, 2.5, 1, 0.02, 0, 0
  kHz expon 500, p3, 7000
  Stereo butterbp(White(), kHz, kHz * 0.6) * aEnv, butterbp(White(), kHz, kHz * 0.6) * aEnv
endin
