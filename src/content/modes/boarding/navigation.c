#include "content/modes/boarding/navigation.h"

enum { WIDEST_LINK = 16, JUMP_RELUCTANCE = 12 };

static int wayToColumn(int column, const Runner *runner, const Boarding *rules)
{
	float gap = cellCentre((Cell){column, 0}).x - runner->body.pos.x, near = perTick(rules->speed) / 2 + 0.1F;
	return (gap > near) - (gap < -near);
}

Moves linkMoves(NavLink link, int age, const Runner *runner, const Boarding *rules)
{
	bool atBrink = rules->grace > 0 ? !runner->body.grounded && runner->ticksInAir + 1 >= rules->grace / 2
	                                : (float)age * perTick(rules->speed) >= TILE / 2.0F;
	return (Moves){wayToColumn(link.from.x + link.across, runner, rules),
	               link.style == LINK_FROM_EDGE ? atBrink : link.style != LINK_WALK,
	               link.style == LINK_DROP && age == 0};
}

bool linkIsOver(NavLink link, int age, bool hasFlown, const Runner *runner, const Boarding *rules, Terrain terrain)
{
	int way = (link.across > 0) - (link.across < 0);
	return age > 0 && runner->body.grounded &&
	       (hasFlown || runner->body.step.x == 0 || wayToColumn(link.from.x + way, runner, rules) != way ||
	        terrainAt(terrain, runnerCell(runner, rules, terrain)) == TILE_SPRING);
}

typedef struct {
	Search *search;
	const Boarding *rules;
	Terrain terrain;
	NavGoal goal;
	NavLink found;
} Explorer;

/* Offers where it lands. Returns whether it reached its column, without which a wider one would go the same way. */
static bool tryLink(Explorer *explorer, NavLink link)
{
	const Boarding *rules = explorer->rules;
	Terrain terrain = explorer->terrain;
	Runner runner = runnerAt(rules, link.from);
	Cell feet = link.from;
	bool hasFlown = false, finds = false, arrived = false;
	int age = 0;
	for (; !linkIsOver(link, age, hasFlown, &runner, rules, terrain); age++) {
		runnerStep(&runner, rules, terrain, linkMoves(link, age, &runner, rules));
		hasFlown |= !runner.body.grounded;
		arrived |= wayToColumn(link.from.x + link.across, &runner, rules) == 0;
		if (runnerIsInHazard(&runner, rules, terrain)) {
			return arrived;
		}
		Cell now = runnerCell(&runner, rules, terrain);
		finds |= !cellIs(now, feet) && explorer->goal.isFound(explorer->goal.context, now, false);
		feet = now;
	}
	int from = mapIndex(terrain.map, link.from);
	if (mapHolds(terrain.map, feet)) {
		searchOffer(explorer->search, mapIndex(terrain.map, feet), from,
		            (link.across + WIDEST_LINK) * LINK_STYLES + (int)link.style,
		            explorer->search->nodes[from].cost + age + (link.style == LINK_WALK ? 0 : JUMP_RELUCTANCE), 0);
	}
	explorer->found = finds && explorer->found.style == LINK_NONE ? link : explorer->found;
	return arrived;
}

static void tryLinksFrom(Explorer *explorer, Cell cell)
{
	for (LinkStyle style = LINK_WALK; style < LINK_STYLES; style++) {
		if (style == LINK_DROP && terrainAt(explorer->terrain, cellAdd(cell, 0, 1)) != TILE_PLATFORM) {
			continue;
		}
		tryLink(explorer, (NavLink){cell, style, 0});
		for (int way = -1; way <= 1; way += 2) {
			bool goesOn = style != LINK_FROM_EDGE || !terrainBears(explorer->terrain, cellAdd(cell, way, 1));
			for (int width = 1; width <= WIDEST_LINK && goesOn; width++) {
				goesOn = tryLink(explorer, (NavLink){cell, style, way * width});
			}
		}
	}
}

NavLink navigationSearch(Search *search, const Boarding *rules, Terrain terrain, Cell start, NavGoal goal)
{
	Explorer explorer = {search, rules, terrain, goal, {{UNSET, UNSET}}};
	searchOffer(search, mapIndex(terrain.map, start), NO_NODE, 0, 0, 0);
	for (int node = 0; explorer.found.style == LINK_NONE && (node = searchNext(search)) != NO_NODE;) {
		Cell cell = mapCell(terrain.map, node);
		if (goal.isFound(goal.context, cell, true)) {
			return (NavLink){cell};
		}
		tryLinksFrom(&explorer, cell);
	}
	return explorer.found;
}

NavLink linkTo(const Search *search, const Map *map, Cell cell)
{
	const SearchNode *node = &search->nodes[mapIndex(map, cell)];
	return (NavLink){mapCell(map, node->from), (LinkStyle)(node->move % LINK_STYLES),
	                 node->move / LINK_STYLES - WIDEST_LINK};
}
