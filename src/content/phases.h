/* How a boss's health and time are shared among its phases. */
#pragma once

#include "content/defs.h"

/* Whether they have health of their own, in place of thresholds. */
bool phasesHaveHealth(const Boss *boss);
/* All of theirs. One that gives none, such as one to survive, counts as the mean of the others. */
float phasesHealth(const Boss *boss);
/* Loading calls it, to work out each phaseBelow once. */
void phasesMark(Boss *boss);
/* The percentage of full health at which that phase starts; 0 for the one after the last. */
float phaseBelow(const Boss *boss, int phase);
/* The ticks after which it escapes. */
int phasesTimeAllowed(const Boss *boss);
