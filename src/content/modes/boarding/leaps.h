/* The steps and jumps that a careful player makes, and a search through them: for checking a boarding map, and for
 * the pilot. */
#pragma once

#include "base/search.h"
#include "content/modes/boarding/runner.h"

typedef enum { LEAP_NONE, LEAP_WALK, LEAP_DROP, LEAP_JUMP, LEAP_FROM_EDGE, LEAP_STYLES } LeapStyle;

/* It starts in the middle of a cell, and steers for a column. */
typedef struct {
	Cell from;
	LeapStyle style;
	int across;
} Leap;

/* What to press now. `age` is from 0. */
Moves leapMoves(Leap leap, int age, const Runner *runner, const Boarding *rules);
bool leapIsOver(Leap leap, int age, bool hasFlown, const Runner *runner, const Boarding *rules, Terrain terrain);

/* Asked of each cell that his feet pass through, and again if he can stand there. */
typedef struct {
	bool (*isFound)(void *context, Cell feet, bool standing);
	void *context;
} Quest;

/* Goes by the quickest way, through no hazard. The result is the last leap, which is a LEAP_NONE if he need only stand
 * at `from`, and that is off the map if nothing was found. The search needs a node for each cell. */
Leap leapsSearch(Search *search, const Boarding *rules, Terrain terrain, Cell start, Quest quest);
/* The leap by which the search came to that cell. */
Leap leapTo(const Search *search, const Map *map, Cell cell);
