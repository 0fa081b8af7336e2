; Shared by every orchestra. Notes are: p4 velocity, p5 MIDI pitch, p6 the pitch to slide from, p7 pan (-1 to 1).
; An opcode sees only the fields that its instrument names, so opcodes read them with p().
ksmps = 32
nchnls = 2
0dbfs = 1
seed 9 ; Fixed, so that a rebuild gives the same noise.

gaLeft init 0
gaRight init 0

opcode Stereo, 0, aa
  aLeft, aRight xin
  gaLeft += aLeft * p:i(4) * sqrt(1 - p:i(7))
  gaRight += aRight * p:i(4) * sqrt(1 + p:i(7))
endop

opcode Mono, 0, a
  aIn xin
  Stereo aIn, aIn
endop

opcode White, a, 0
  aNoise random -1, 1
  xout aNoise
endop

; A struck envelope: ends at exactly zero, so nothing clicks.
opcode Strike, a, iii
  iAttack, iLength, iCurve xin
  aEnv transeg 0, iAttack, 0, 1, iLength - iAttack, -iCurve, 0
  xout aEnv
endop

opcode Fall, k, iii
  iFrom, iTo, iTime xin
  xout iTo + (iFrom - iTo) * exp(-timeinsts() / iTime)
endop

; A player's pitch: slides in, and adds vibrato only to held notes.
opcode Sung, k, i
  iDepth xin
  kSwell linseg 0, 0.18, 0, 0.3, iDepth
  xout cpsmidinn(Fall(p:i(6), p:i(5), 0.035) + poscil:k(kSwell, 5.6))
endop

opcode Fm, a, kik
  kHz, iRatio, kIndex xin
  aMod poscil kIndex * kHz * iRatio, kHz * iRatio
  aOut poscil 1, kHz + aMod
  xout aOut
endop

; Random phase, or the detuned copies in a chord would flange the same way on every note.
; Leads use plain vco2, since random phases would make their notes uneven.
opcode Saw, a, k
  kHz xin
  iPhase random 0, 1
  aOut vco2 1, kHz, 0, 0.5, iPhase
  xout aOut
endop

opcode Ladder, a, akk
  aIn, kHz, kQ xin
  aOut zdf_ladder aIn, min(kHz, 15000), kQ
  xout aOut
endop

opcode Cabinet, a, a
  aIn xin
  xout butterlp(butterlp(pareq(pareq(aIn, 500, 0.6, 0.8), 2400, 2, 0.9), 4800), 6500)
endop
