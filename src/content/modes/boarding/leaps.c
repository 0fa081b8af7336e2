#include "content/modes/boarding/leaps.h"

enum { WIDEST_LEAP = 16, JUMP_RELUCTANCE = 12 };

static int wayToColumn(int column, const Runner *runner, const Boarding *rules)
{
	float gap = cellCentre((Cell){column, 0}).x - runner->body.pos.x, near = perTick(rules->speed) / 2 + 0.1F;
	return (gap > near) - (gap < -near);
}

Moves leapMoves(Leap leap, int age, const Runner *runner, const Boarding *rules)
{
	bool atBrink = rules->grace > 0 ? !runner->body.grounded && runner->ticksInAir + 1 >= rules->grace / 2
	                                : (float)age * perTick(rules->speed) >= TILE / 2.0F;
	return (Moves){wayToColumn(leap.from.x + leap.across, runner, rules),
	               leap.style == LEAP_FROM_EDGE ? atBrink : leap.style != LEAP_WALK,
	               leap.style == LEAP_DROP && age == 0};
}

bool leapIsOver(Leap leap, int age, bool hasFlown, const Runner *runner, const Boarding *rules, Terrain terrain)
{
	int way = (leap.across > 0) - (leap.across < 0);
	return age > 0 && runner->body.grounded &&
	       (hasFlown || runner->body.step.x == 0 || wayToColumn(leap.from.x + way, runner, rules) != way ||
	        terrainAt(terrain, runnerCell(runner, rules, terrain)) == TILE_SPRING);
}

typedef struct {
	Search *search;
	const Boarding *rules;
	Terrain terrain;
	Quest quest;
	Leap found;
} Explorer;

/* Offers where it lands. Returns whether it reached its column, without which a wider one would go the same way. */
static bool tryLeap(Explorer *explorer, Leap leap)
{
	const Boarding *rules = explorer->rules;
	Terrain terrain = explorer->terrain;
	Runner runner = runnerAt(rules, leap.from);
	Cell feet = leap.from;
	bool hasFlown = false, finds = false, arrived = false;
	int age = 0;
	for (; !leapIsOver(leap, age, hasFlown, &runner, rules, terrain); age++) {
		runnerStep(&runner, rules, terrain, leapMoves(leap, age, &runner, rules));
		hasFlown |= !runner.body.grounded;
		arrived |= wayToColumn(leap.from.x + leap.across, &runner, rules) == 0;
		if (runnerIsInHazard(&runner, rules, terrain)) {
			return arrived;
		}
		Cell now = runnerCell(&runner, rules, terrain);
		finds |= !cellIs(now, feet) && explorer->quest.isFound(explorer->quest.context, now, false);
		feet = now;
	}
	int from = mapIndex(terrain.map, leap.from);
	if (mapHolds(terrain.map, feet)) {
		searchOffer(explorer->search, mapIndex(terrain.map, feet), from,
		            (leap.across + WIDEST_LEAP) * LEAP_STYLES + (int)leap.style,
		            explorer->search->nodes[from].cost + age + (leap.style == LEAP_WALK ? 0 : JUMP_RELUCTANCE), 0);
	}
	explorer->found = finds && explorer->found.style == LEAP_NONE ? leap : explorer->found;
	return arrived;
}

static void tryLeapsFrom(Explorer *explorer, Cell cell)
{
	for (LeapStyle style = LEAP_WALK; style < LEAP_STYLES; style++) {
		if (style == LEAP_DROP && terrainAt(explorer->terrain, cellAdd(cell, 0, 1)) != TILE_PLATFORM) {
			continue;
		}
		tryLeap(explorer, (Leap){cell, style, 0});
		for (int way = -1; way <= 1; way += 2) {
			bool goesOn = style != LEAP_FROM_EDGE || !terrainBears(explorer->terrain, cellAdd(cell, way, 1));
			for (int width = 1; width <= WIDEST_LEAP && goesOn; width++) {
				goesOn = tryLeap(explorer, (Leap){cell, style, way * width});
			}
		}
	}
}

Leap leapsSearch(Search *search, const Boarding *rules, Terrain terrain, Cell start, Quest quest)
{
	Explorer explorer = {search, rules, terrain, quest, {{UNSET, UNSET}}};
	searchOffer(search, mapIndex(terrain.map, start), NO_NODE, 0, 0, 0);
	for (int node = 0; explorer.found.style == LEAP_NONE && (node = searchNext(search)) != NO_NODE;) {
		Cell cell = mapCell(terrain.map, node);
		if (quest.isFound(quest.context, cell, true)) {
			return (Leap){cell};
		}
		tryLeapsFrom(&explorer, cell);
	}
	return explorer.found;
}

Leap leapTo(const Search *search, const Map *map, Cell cell)
{
	const SearchNode *node = &search->nodes[mapIndex(map, cell)];
	return (Leap){mapCell(map, node->from), (LeapStyle)(node->move % LEAP_STYLES),
	              node->move / LEAP_STYLES - WIDEST_LEAP};
}
