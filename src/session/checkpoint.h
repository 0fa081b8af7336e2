/* Where a run starts its wave again: as the wave began for a modder's reload, and less all that has been lost since
 * for a resume, so that leaving and coming back never gains anything. */
#pragma once

#include "game/state.h"

typedef struct {
	StageSetup begun, resume;
	Kit kit; /* the ship's, a tick ago */
	int deaths;
	bool changed; /* `resume` is worth storing again; whoever stores it clears this */
} Checkpoint;

void checkpointStart(Checkpoint *checkpoint, const Stage *stage);
/* Call after each tick. */
void checkpointFollow(Checkpoint *checkpoint, const Stage *stage);
