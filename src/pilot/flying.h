/* Flying a ship, well or poorly as the pilot's kind says. */
#pragma once

#include "pilot/dodge.h"
#include "pilot/pilot.h"

/* `chooseMove` is `dodge`, or something that first changes the intent. */
Input flyingInput(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent));
