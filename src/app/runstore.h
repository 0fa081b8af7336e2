/* Stores what the run leaves: its score, its replay, and the point that it can be resumed from. Each function does
 * nothing for a run that leaves no such thing. */
#pragma once

#include "app/state.h"

/* A run against the clock can't be, since its wave would start again. */
bool runCanBeResumed(const App *app);
/* Stores where a Resume would start. */
void runRemember(App *app);
/* Puts the score in its table. The run can go on, and be recorded again. */
void runRecordScore(App *app);
/* The same, in the table of the data with that hash. */
void runRecordScoreUnder(App *app, uint64_t data);
void runStoreReplay(App *app);
/* Stores everything, once. A run that isn't `finished` stays ready to resume. */
void runEnd(App *app, bool finished);
/* For when a second player is about to join: what the first has scored alone stays in the table for one. */
void runPartWithSoloScore(App *app);
