; Layers for the sounds. p4 is the level; p5 and p6 are the frequencies at the start and the end;
; p8 is the attack time and p9 the steepness of the decay. See layers.py for the rest.

opcode Sweep, k, 0
  kHz expon p:i(5), p3, p:i(6)
  xout kHz
endop

; p10 is the rate of a flutter, or 0.
opcode Shape, 0, a
  aIn xin
  aFlutter poscil (p:i(10) > 0 ? 0.4 : 0), p:i(10)
  Mono aIn * Strike(p:i(8), p3, p:i(9)) * (1 + aFlutter)
endop

instr Tone
  kIndex line p12, p3, p12 * 0.3
  Shape Fm(Sweep(), p11, kIndex)
endin

instr Buzz
  kHz Sweep
  Shape Ladder(Saw(kHz) + Saw(kHz * 1.012), kHz * p11, 3) * 1.5
endin

; Scaled by the bandwidth, so that a level means about the same at any pitch.
instr Hiss
  kHz Sweep
  Shape butterbp(White(), kHz, kHz * p11) * sqrt(12000 / (kHz * p11))
endin

instr Roar
  kHz Sweep
  aChurn = 1 + randi:a(0.5, 38, 0.3)
  Shape tanh(butterlp(White(), kHz) * sqrt(24000 / kHz) * aChurn)
endin

instr Thump
  kHz Fall p5, p6, p3 / 7
  Shape tanh(poscil(1.6, kHz))
endin

; p11 is the number of fragments a second.
instr Crackle
  kHz Sweep
  aGrains dust2 1, p11
  Shape tanh(butterbp(aGrains, kHz, kHz * 0.7) * 40000 / kHz)
endin

; The formants move through "m-ee-ah-oo" while the pitch arches from p5 to p6.
instr Meow
  kHz linseg p5 * 0.85, p3 * 0.28, p5 * 1.22, p3 * 0.25, p5 * 1.15, p3 * 0.47, p6
  kFirst linseg 450, p3 * 0.15, 750, p3 * 0.3, 1450, p3 * 0.25, 1100, p3 * 0.3, 600
  kSecond linseg 2300, p3 * 0.15, 3200, p3 * 0.3, 2300, p3 * 0.25, 1700, p3 * 0.3, 1100
  kMouth linseg 600, p3 * 0.15, 7000, p3 * 0.5, 5000, p3 * 0.35, 1100
  aVoice = Saw(kHz * (1 + poscil:k(0.012, 9) + randi:k(0.008, 50, 0.4))) + White() * 0.05
  aThroat = butterbp(aVoice, kFirst, 350) + butterbp(aVoice, kSecond, 450) * 1.6 + butterbp(aVoice, 4300, 700) * 0.6
  Shape butterlp(aThroat + butterlp(aVoice, 700) * 0.2, kMouth) * 2.5
endin

; A sweep whose pitch wobbles p11 times a second, by p12 of itself at first and then less. p13 is its brightness.
instr Wobble
  kHz = Sweep() * (1 + poscil:k(line:k(p12, p3, p12 * 0.25), p11))
  Shape Fm(kHz, 1, p13)
endin

; Puffs of breath through a chest, at the swept rate. p11 is the chest's resonance in Hz.
instr Purr
  aCycle phasor Sweep()
  aPuff = butterlp(exp(aCycle * -7), 300)
  aChest = butterbp(White(), p11, p11) * 7 + poscil(0.5, p11 * 0.55) + butterbp(White(), p11 * 3.5, p11 * 2)
  Shape butterlp(aChest * aPuff, p11 * 6)
endin
