/* An assault is the vertical game as a mission, with waves of its own. */
#include "content/modes/modedata.h"

const ModeData verticalData = {.hasWaves = true};
