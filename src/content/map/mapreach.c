/* Makes sure that every goal on a map can be reached, opening the gates in the order that play would. */
#include "content/map/leaps.h"
#include "content/mission.h"

#include <stdlib.h>

enum { LEO_RANGE = 12 };

typedef struct {
	const Mission *mission;
	const Boarding *boarding; /* NULL in tactics */
	Terrain terrain;
	SearchNode *nodes;
	bool *reached;
	int range; /* of the longest shot */
} Survey;

static bool markBody(void *context, Cell feet, bool standing)
{
	Survey *survey = context;
	(void)standing;
	for (int up = 0; (float)up * TILE < 2 * shapeReach(survey->boarding->hitbox).y; up++) {
		if (mapHolds(survey->terrain.map, cellAdd(feet, 0, -up))) {
			survey->reached[mapIndex(survey->terrain.map, cellAdd(feet, 0, -up))] = true;
		}
	}
	return false;
}

static void walkMages(Survey *survey, Search *search)
{
	const Map *map = survey->terrain.map;
	EACH (const Placement, placed, survey->mission->entities) {
		if (placed->type->role == ROLE_MAGE) {
			searchOffer(search, mapIndex(map, cellAt((Vec){placed->x, placed->y})), NO_NODE, 0, 0, 0);
			survey->range = maxInt(survey->range, placed->type->unit->range);
		}
	}
	for (int node = 0; (node = searchNext(search)) != NO_NODE;) {
		survey->reached[node] = true;
		for (int side = 0; side < 4; side++) {
			Cell next = cellAdd(mapCell(map, node), (side == 1) - (side == 3), (side == 2) - (side == 0));
			if (terrainIsFloor(survey->terrain, next)) {
				searchOffer(search, mapIndex(map, next), node, 0, 0, 0);
			}
		}
	}
}

static void explore(Survey *survey)
{
	Search search = searchStart(survey->nodes, mapSize(survey->terrain.map));
	if (survey->boarding) {
		leapsSearch(&search, survey->boarding, survey->terrain, survey->terrain.map->start, (Quest){markBody, survey});
	} else {
		walkMages(survey, &search);
	}
}

/* Cargo must be touched, and an enemy seen from within range. */
static bool canGetAt(const Survey *survey, const Placement *placed)
{
	const Map *map = survey->terrain.map;
	Cell goal = cellAt((Vec){placed->x, placed->y});
	int range = placed->type->role == ROLE_CARGO ? 0 : survey->range;
	bool found = survey->reached[mapIndex(map, goal)];
	for (int y = -range; y <= range && !found; y++) {
		for (int x = -range; x <= range && !found; x++) {
			Cell from = cellAdd(goal, x, y);
			found = mapHolds(map, from) && survey->reached[mapIndex(map, from)] && cellDistance(from, goal) <= range &&
			        terrainIsClear(survey->terrain, cellCentre(from), cellCentre(goal));
		}
	}
	return found;
}

/* One of those out of reach, if the objective can't do without them. */
static const Placement *findMissing(const Survey *survey, const Objective *objective)
{
	const Placement *missing = NULL;
	int placedCount = 0, gettable = 0;
	EACH (const Placement, placed, survey->mission->entities) {
		if (objective->type == OT_DEFEAT_ALL_ENEMIES ? enemyIsHostile(placed->type)
		                                             : objective->target == &placed->type->def) {
			bool canBeHad = canGetAt(survey, placed);
			placedCount++;
			gettable += canBeHad;
			missing = missing || canBeHad ? missing : placed;
		}
	}
	return gettable < (objective->type == OT_NORMAL ? minInt(objective->targetValue, placedCount) : placedCount)
	           ? missing
	           : NULL;
}

/* Returns whether that opened a gate. */
static bool completeObjectives(Survey *survey)
{
	unsigned before = survey->terrain.complete, now = before;
	for (int i = 0; i < survey->mission->objectives.count; i++) {
		now |= before >> i & 1 || findMissing(survey, &survey->mission->objectives.items[i]) ? 0 : 1U << i;
	}
	survey->terrain.complete = now;
	bool opens = false;
	EACH (const Tile, tile, survey->terrain.map->tiles) {
		opens |= tile->tile == TILE_GATE && (now & ~before) >> tile->objective & 1;
	}
	return opens;
}

void mapCheckReach(Loader *loader, const Mission *mission)
{
	size_t size = (size_t)mapSize(mission->board);
	bool onFoot = mission->kind == MISSION_BOARDING;
	Survey survey = {mission,
	                 onFoot ? loader->game->boarding : NULL,
	                 {mission->board},
	                 allocate(size * sizeof(SearchNode)),
	                 allocate(size * sizeof(bool)),
	                 onFoot ? LEO_RANGE : 0};
	do {
		explore(&survey);
	} while (completeObjectives(&survey));
	EACH (const Objective, objective, mission->objectives) {
		const Placement *missing = findMissing(&survey, objective);
		if (missing) {
			mapFail(loader, cellAt((Vec){missing->x, missing->y}),
			        arenaPrint(loader->arena, "%s can't reach this %s, which \"%s\" needs",
			                   onFoot ? "Leo" : "the mages", missing->type->def.name, objective->description));
		}
	}
	free(survey.nodes);
	free(survey.reached);
}
