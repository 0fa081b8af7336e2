/* Playing for score: fill the meter up close, let the screen fill, and pounce when the haul is at its largest. */
#pragma once

#include "pilot/dodge.h"
#include "pilot/pilot.h"

/* Whether there is such a game to play on this stage. */
bool expertHasPlay(const Stage *stage);
/* Fills in the intent, and returns the buttons to hold beside the move. It keeps its memory in the pilot's `own`. */
Input expertPlan(Pilot *pilot, const Stage *stage, Intent *intent);
