/* The screen of high-score tables. The demo draws one of them in its margin too. */
#pragma once

#include "app/state.h"
#include "profile/scores.h"

/* The row of the run with that id is picked out. */
void scoresDrawTable(App *app, Box box, ScoreTable table, uint64_t run);
