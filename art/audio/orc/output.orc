; Compiled last, so that it runs after every note. p4 is the low cut in Hz.
instr Output
  outs butterhp(gaLeft, p4), butterhp(gaRight, p4)
  clear gaLeft, gaRight
endin
