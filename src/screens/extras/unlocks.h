/* What is open to the player: whatever they have met or won. The one Unlocks is in app->shared. High scores and
 * practice records count as evidence too, and --unlock opens everything. */
#pragma once

#include "app/state.h"
#include "profile/practice.h"
#include "profile/progress.h"

#define LOCKED_LABEL "???"

typedef struct Unlocks {
	Arena arena;
	ProgressFile progress;
	PracticeFile practice;
} Unlocks;

/* Reads the stored files again. */
void unlocksLoad(App *app);
void unlocksFree(Unlocks *unlocks);
/* Stores the feat, and returns whether it is new. */
bool unlocksEarn(App *app, FeatKind kind, const char *name);
/* Adds its counts to that attack's record. */
void unlocksCountAttack(App *app, AttackRecord gain);

/* NULL if it is open, or else how to open it. */
const char *courseLock(const App *app, Course course);
/* The sector that starts at that wave. */
bool sectorIsOpen(const App *app, int wave);
/* That attack of the boss, which is fought at that wave. */
bool attackIsOpen(const App *app, const Boss *boss, int wave, int phase);
bool tuneIsOpen(const App *app, const Tune *tune);
bool endingIsOpen(const App *app, const Ending *ending);
/* Whether its page about the last boss has been earned. */
bool endingIsWhole(const App *app, const Ending *ending);

/* NULL if the data has no endings. */
const Ending *endingFor(const Content *content, const Ship *ship);
