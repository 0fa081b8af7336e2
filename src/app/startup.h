/* What the command line asks of the windowed game. cli/plan.c fills it in, and the app keeps a copy. */
#pragma once

#include "platform/video/window.h"
#include "session/session.h"

typedef struct Startup {
	ContentRequest data;
	SessionPlan plan;
	WindowSettings window; /* a width of 0 leaves the size to the options */
	bool playsAtOnce, setsDifficulty, setsShips, setsSeed, setsWave, mute, bench, unlocks;
	bool edits;
	const char *edited; /* the mod that the editor opens, or NULL for a copy of the game */
	const char *link;   /* a mod's link to install, or NULL */
	int ticks;          /* UNSET for no limit */
	const char *screenshot, *record, *replay;
} Startup;
