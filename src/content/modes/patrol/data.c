/* A patrol is free flight. It needs only what every mission has. */
#include "content/modes/modedata.h"

const ModeData patrolData = {0};
