/* The state that outlives any one screen, as app->shared. screens.c makes it as the window opens and frees it as the
 * window closes. What only one screen needs belongs in that screen's own state (app/stack.h). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SharedState {
	struct OpenCampaign *campaign;
	struct Practice *practice;
	struct Unlocks *unlocks;
	uint64_t courseHash; /* Names the score tables of the title's mode, unless that is the arcade. */
	bool showsOverlay;
} SharedState;
