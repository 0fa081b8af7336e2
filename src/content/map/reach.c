/* Makes sure that every goal on a map can be reached, opening the gates in the order that play would. */
#include "content/map/leaps.h"
#include "content/mission.h"

#include <stdlib.h>

enum { LEO_RANGE = 12, MOST_CELLS_CROSSED = 5000000, MOST_CELLS_SEEN = 100000000 };

typedef struct {
	const Mission *mission;
	const Boarding *boarding; /* NULL in tactics */
	Terrain terrain;
	SearchNode *nodes;
	bool *reached;
	int range;   /* of the longest shot */
	int crossed; /* cells, by all the leaps tried */
	int seen;    /* cells, in all the looking for a shot at a goal */
} Survey;

/* Trying every fall from every ledge of a deep shaft takes minutes, and so does a host of goals among many vents. */
static bool hasGivenUp(const Survey *survey)
{
	return survey->crossed > MOST_CELLS_CROSSED || survey->seen > MOST_CELLS_SEEN;
}

static bool markBody(void *context, Cell feet, bool standing)
{
	Survey *survey = context;
	(void)standing;
	for (int up = 0; (float)up * TILE < 2 * shapeReach(survey->boarding->hitbox).y; up++) {
		if (mapHolds(survey->terrain.map, cellAdd(feet, 0, -up))) {
			survey->reached[mapIndex(survey->terrain.map, cellAdd(feet, 0, -up))] = true;
		}
	}
	return ++survey->crossed > MOST_CELLS_CROSSED;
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
		for (int side = 0; side < CELL_SIDES; side++) {
			Cell next = cellBeside(mapCell(map, node), side, 1);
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

/* Cargo must be touched, and an enemy seen from within range. Leo can't fire downwards, but a flier comes to him. */
static bool canGetAt(Survey *survey, const Enemy *type, Cell goal)
{
	const Map *map = survey->terrain.map;
	int range = type->role == ROLE_CARGO ? 0 : survey->range;
	int above = survey->boarding && type->gait != GAIT_FLY ? minInt(range, cellLine(2 * shapeReach(type->hitbox).y) + 1)
	                                                       : range;
	bool found = survey->reached[mapIndex(map, goal)];
	survey->seen += !hasGivenUp(survey);
	for (int y = -above; y <= range && !found && !hasGivenUp(survey); y++) {
		for (int x = -range; x <= range && !found; x++) {
			Cell from = cellAdd(goal, x, y);
			bool isNear =
				mapHolds(map, from) && survey->reached[mapIndex(map, from)] && cellDistance(from, goal) <= range;
			survey->seen += isNear ? 1 + range : 1;
			found = isNear && terrainIsClear(survey->terrain, cellCentre(from), cellCentre(goal));
		}
	}
	return found;
}

/* An objective's targets, and the first that is out of reach. */
typedef struct {
	const Objective *objective;
	int all, gettable;
	const Enemy *missing;
	Cell missingAt;
} Tally;

/* At NaN they come from the nearest vents, so any vent will do. */
static void count(Survey *survey, Tally *tally, const Enemy *type, Vec at, int many)
{
	const Objective *objective = tally->objective;
	if (objective->type == OT_DEFEAT_ALL_ENEMIES ? !enemyIsHostile(type) : objective->target != &type->def) {
		return;
	}
	Cell cell = isnan(at.x) ? survey->terrain.map->vents.items[0] : cellAt(at);
	bool canBeHad = canGetAt(survey, type, cell);
	for (int i = 1; isnan(at.x) && !canBeHad && !hasGivenUp(survey) && i < survey->terrain.map->vents.count; i++) {
		canBeHad = canGetAt(survey, type, survey->terrain.map->vents.items[i]);
	}
	tally->all += many;
	tally->gettable += canBeHad ? many : 0;
	if (!canBeHad && !tally->missing) {
		tally->missing = type;
		tally->missingAt = cell;
	}
}

/* `missing` is NULL if the objective can do without those that are out of reach. */
static Tally takeStock(Survey *survey, const Objective *objective)
{
	const Mission *mission = survey->mission;
	Tally tally = {objective};
	EACH (const Placement, placed, mission->entities) {
		count(survey, &tally, placed->type, (Vec){placed->x, placed->y}, 1);
	}
	for (int i = 0; mission->enemies && i < mission->enemies->types.count; i++) {
		count(survey, &tally, mission->enemies->types.items[i], (Vec){NAN, NAN}, objective->targetValue);
	}
	/* What comes only after this objective can't hold it up, and a clean-up needn't pass any tile. */
	EACH (const Script, script, mission->script) {
		bool comes = script->trigger == ON_OBJECTIVE ? survey->terrain.complete >> script->when & 1 &&
		                                                   script->when != objective - mission->objectives.items
		                                             : script->trigger != ON_TILE || objective->type == OT_NORMAL;
		EACH (const Line, line, script->lines) {
			if (comes && line->operation == OP_SPAWN) {
				count(survey, &tally, line->enemy, line->at, line->amount);
			}
		}
	}
	bool isEnough =
		tally.gettable >= (objective->type == OT_NORMAL ? minInt(objective->targetValue, tally.all) : tally.all);
	tally.missing = isEnough ? NULL : tally.missing;
	return tally;
}

/* Returns whether that opened a gate. */
static bool completeObjectives(Survey *survey)
{
	unsigned before = survey->terrain.complete, now = before;
	for (int i = 0; i < survey->mission->objectives.count; i++) {
		now |= before >> i & 1 || takeStock(survey, &survey->mission->objectives.items[i]).missing ? 0 : 1U << i;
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
	bool onFoot = mission->kind == MODE_BOARDING;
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
		Tally tally = takeStock(&survey, objective);
		if (tally.missing && hasGivenUp(&survey)) {
			WARN_AT(loader, &objective->def,
			        "the map is too much work to check in full, so play it to see that %s can reach what \"%s\" needs",
			        onFoot ? "Leo" : "the mages", objective->description);
		} else if (tally.missing) {
			mapFail(loader, tally.missingAt,
			        arenaPrint(loader->arena, "%s can't reach this %s, which \"%s\" needs",
			                   onFoot ? "Leo" : "the mages", tally.missing->def.name, objective->description));
		}
	}
	free(survey.nodes);
	free(survey.reached);
}
