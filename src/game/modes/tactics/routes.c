#include "game/modes/tactics/tactics.h"

#include <stdlib.h>
#include <string.h>

enum { BARRED = -1 };

static const Map *mapOf(const Stage *stage)
{
	return worldOf(stage)->terrain.map;
}

/* Never more than the real cost, as A* needs. */
static int estimate(Cell from, const Cell *goal)
{
	int across = goal ? abs(goal->x - from.x) : 0, down = goal ? abs(goal->y - from.y) : 0;
	return STRAIGHT_COST * abs(across - down) + DIAGONAL_COST * minInt(across, down);
}

/* `goal` may be NULL. */
static void offerNeighbours(Search *search, Terrain terrain, int node, int most, const Cell *goal)
{
	Cell cell = mapCell(terrain.map, node);
	for (int y = -1; y <= 1; y++) {
		for (int x = -1; x <= 1; x++) {
			Cell next = cellAdd(cell, x, y);
			int cost = search->nodes[node].cost + (x && y ? DIAGONAL_COST : STRAIGHT_COST);
			if (cost + estimate(next, goal) <= most && terrainIsFloor(terrain, next) &&
			    terrainIsFloor(terrain, cellAdd(cell, x, 0)) && terrainIsFloor(terrain, cellAdd(cell, 0, y))) {
				searchOffer(search, mapIndex(terrain.map, next), node, 0, cost, estimate(next, goal));
			}
		}
	}
}

/* `unit` may be NULL, and then has no foes. */
static Search startAmongUnits(Reach *reach, const Stage *stage, const Entity *unit)
{
	const Map *map = mapOf(stage);
	Search search = searchStart(reach->nodes, mapSize(map));
	memset(reach->taken, 0, (size_t)mapSize(map) * sizeof reach->taken[0]);
	EACH_ENTITY (const Entity, other, stage->entities) {
		if (other != unit && mapHolds(map, unitCell(other))) {
			reach->taken[mapIndex(map, unitCell(other))] = true;
			reach->nodes[mapIndex(map, unitCell(other))].cost = unit && unitsAreFoes(unit, other) ? BARRED : UNREACHED;
		}
	}
	return search;
}

static Search searchFromUnit(Reach *reach, const Stage *stage, const Entity *unit, const Cell *goal)
{
	const Map *map = mapOf(stage);
	Search search = startAmongUnits(reach, stage, unit);
	searchOffer(&search, mapIndex(map, unitCell(unit)), NO_NODE, 0, 0, 0);
	int most = unitState(unit)->points * unitStride(stage, unit) * STRAIGHT_COST;
	for (int node = 0; (node = searchNext(&search)) != NO_NODE && !(goal && node == mapIndex(map, *goal));) {
		offerNeighbours(&search, worldOf(stage)->terrain, node, most, goal);
	}
	return search;
}

void reachFind(Reach *reach, const Stage *stage, const Entity *unit)
{
	searchFromUnit(reach, stage, unit, NULL);
}

int reachPoints(const Reach *reach, const Stage *stage, const Entity *unit, Cell cell)
{
	int node = mapIndex(mapOf(stage), cell), each = maxInt(1, unitStride(stage, unit) * STRAIGHT_COST);
	if (!mapHolds(mapOf(stage), cell) || reach->taken[node] || reach->nodes[node].cost == UNREACHED) {
		return UNSET;
	}
	return (reach->nodes[node].cost + each - 1) / each;
}

bool walkFind(Walk *walk, const Stage *stage, const Entity *unit, Cell to)
{
	Reach reach;
	Search search = searchFromUnit(&reach, stage, unit, &to);
	walk->points = reachPoints(&reach, stage, unit, to);
	if (walk->points <= 0) {
		return false;
	}
	int node = mapIndex(mapOf(stage), to);
	walk->cells.count = searchDepth(&search, node);
	for (int i = walk->cells.count - 1; i >= 0; i--, node = reach.nodes[node].from) {
		walk->cells.items[i] = mapCell(mapOf(stage), node);
	}
	return true;
}

static void searchFromFoes(SearchNode *nodes, const Stage *stage, const Entity *unit, Terrain terrain)
{
	const Map *map = mapOf(stage);
	Search search = searchStart(nodes, mapSize(map));
	EACH_ENTITY (const Entity, other, stage->entities) {
		if (unitsAreFoes(unit, other)) {
			searchOffer(&search, mapIndex(map, unitCell(other)), NO_NODE, 0, 0, 0);
		}
	}
	for (int node = 0; (node = searchNext(&search)) != NO_NODE && node != mapIndex(map, unitCell(unit));) {
		offerNeighbours(&search, terrain, node, UNREACHED, NULL);
	}
}

void reachFromFoes(SearchNode *nodes, const Stage *stage, const Entity *unit)
{
	searchFromFoes(nodes, stage, unit, worldOf(stage)->terrain);
}

bool reachJoinsFoes(const Stage *stage, const Entity *unit)
{
	SearchNode nodes[MAX_TACTICS_CELLS];
	searchFromFoes(nodes, stage, unit, worldTerrainDue(stage));
	return nodes[mapIndex(mapOf(stage), unitCell(unit))].cost < UNREACHED;
}

bool walkFindFreeCell(const Stage *stage, Cell *cell)
{
	const Map *map = mapOf(stage);
	Reach reach;
	Search search = startAmongUnits(&reach, stage, NULL);
	searchOffer(&search, mapIndex(map, *cell), NO_NODE, 0, 0, 0);
	for (int node = 0; (node = searchNext(&search)) != NO_NODE;) {
		if (!reach.taken[node]) {
			*cell = mapCell(map, node);
			return true;
		}
		offerNeighbours(&search, worldOf(stage)->terrain, node, UNREACHED, NULL);
	}
	return false;
}
