#include "game/modes/tactics/tactics.h"

#include <stdlib.h>

enum { WORST_CHANCE = 5 };

static bool shelters(const Stage *stage, Cell cell)
{
	TileKind kind = terrainAt(worldOf(stage)->terrain, cell);
	return kind == TILE_COVER || kind == TILE_WALL;
}

/* A wall or cover beside the target shelters it from whatever is well over to that side, unless that is next to it. */
bool oddsHasCover(const Stage *stage, Cell at, Cell from)
{
	int across = from.x - at.x, down = from.y - at.y;
	bool isBeside = 2 * abs(across) >= abs(down) && shelters(stage, cellAdd(at, across > 0 ? 1 : -1, 0));
	bool isAboveOrBelow = 2 * abs(down) >= abs(across) && shelters(stage, cellAdd(at, 0, down > 0 ? 1 : -1));
	return cellDistance(at, from) > 1 && (isBeside || isAboveOrBelow);
}

Odds oddsOf(const Stage *stage, const Entity *attacker, Cell from, Cell at)
{
	const Unit *unit = unitOf(attacker);
	int distance = cellDistance(from, at);
	if (distance > unit->range) {
		return (Odds){"Out of range"};
	}
	if (!terrainIsClear(worldOf(stage)->terrain, cellCentre(from), cellCentre(at))) {
		return (Odds){"No line of sight"};
	}
	bool covered = !unit->ignoresCover && oddsHasCover(stage, at, from);
	float accuracy = (float)unit->accuracy * (entityIsMage(attacker) ? 1 : stage->challenge.speed);
	int chance = (int)accuracy - unit->falloff * (distance - 1) - (covered ? stage->content->game.tactics->cover : 0);
	chance -= entityIsMage(attacker) ? 0 : setupGear(&stage->setup, STAT_WARD);
	return (Odds){NULL, clampInt(chance, WORST_CHANCE, 100), covered};
}

Odds oddsAgainst(const Stage *stage, const Entity *attacker, const Entity *target)
{
	return oddsOf(stage, attacker, unitCell(attacker), unitCell(target));
}
