/* Keeps two setups from which the present wave can be started again. A live reload uses `begun`, which is how the wave
 * began. A resume uses `resume`, which lacks whatever has been lost since, so that quitting never gains anything. */
#pragma once

#include "game/state.h"

typedef struct {
	StageSetup begun, resume;
	/* Each player's a tick ago, for noticing losses. */
	Kit kits[MAX_PLAYERS];
	int deaths[MAX_PLAYERS];
	bool changed; /* `resume` is worth storing again; whoever stores it clears this */
} Checkpoint;

void checkpointStart(Checkpoint *checkpoint, const Stage *stage);
/* Call after each tick. */
void checkpointFollow(Checkpoint *checkpoint, const Stage *stage);
