; The send effects. Channels 1 and 2 of the input feed the reverb, and 3 the echo.
; p4 is the echo time, p5 the reverb feedback.
instr Desk
  aLeft, aRight, aSend diskin2 "sends.wav", 1
  aPong init 0
  aPing delay butterlp(butterhp(aSend + aPong * 0.5, 300), 4200), p4
  aPong delay aPing * 0.7, p4
  aLeft delay butterhp(aLeft + aPing * 0.2, 260), 0.02
  aRight delay butterhp(aRight + aPong * 0.2, 260), 0.027
  aWetLeft, aWetRight reverbsc aLeft, aRight, p5, 8500, sr, 0.5
  gaLeft += aWetLeft + aPing
  gaRight += aWetRight + aPong
endin
