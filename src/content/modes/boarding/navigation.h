/* The steps and jumps that a careful player makes, and a search through them: for checking a boarding map, and for
 * the pilot. */
#pragma once

#include "base/search.h"
#include "content/modes/boarding/runner.h"

typedef enum { LINK_NONE, LINK_WALK, LINK_DROP, LINK_JUMP, LINK_FROM_EDGE, LINK_STYLES } LinkStyle;

/* One walk, drop or jump. It starts in the middle of a cell, and steers for the column `across` cells to the right. */
typedef struct {
	Cell from;
	LinkStyle style;
	int across;
} NavLink;

/* What to press now. `age` is from 0. */
Moves linkMoves(NavLink link, int age, const Runner *runner, const Boarding *rules);
bool linkIsOver(NavLink link, int age, bool hasFlown, const Runner *runner, const Boarding *rules, Terrain terrain);

/* Asked of each cell that his feet pass through, and again if he can stand there. */
typedef struct {
	bool (*isFound)(void *context, Cell feet, bool standing);
	void *context;
} NavGoal;

/* Goes by the quickest way, through no hazard. The result is the last link, which is a LINK_NONE if he need only stand
 * at `from`, and that is off the map if nothing was found. The search needs a node for each cell. */
NavLink navigationSearch(Search *search, const Boarding *rules, Terrain terrain, Cell start, NavGoal goal);
/* The link by which the search came to that cell. */
NavLink linkTo(const Search *search, const Map *map, Cell cell);
