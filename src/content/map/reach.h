/* The check that every goal on a map can be reached. A mode's MapData says how its heroes get about. */
#pragma once

#include "base/search.h"
#include "content/map/terrain.h"
#include "content/mission.h"

enum { MOST_CELLS_CROSSED = 5000000 };

typedef struct {
	const Mission *mission;
	const Game *game;
	Terrain terrain;
	bool *reached; /* for each cell */
	int range;     /* of the longest shot, in cells */
	int crossed;   /* the cells that exploring has passed through; it should stop past MOST_CELLS_CROSSED */
	int seen;      /* the cells tried so far as places from which to shoot a goal */
} Survey;

void mapCheckReach(Loader *loader, const Mission *mission);
