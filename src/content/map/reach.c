/* Makes sure that every goal on a map can be reached, opening the gates in the order that play would. */
#include "content/map/reach.h"

#include "content/map/read.h"
#include "content/modes/modedata.h"

#include <stdlib.h>

enum { MOST_CELLS_SEEN = 100000000 };

/* Trying every fall from every ledge of a deep shaft takes minutes, and so does a host of goals among many vents. */
static bool hasGivenUp(const Survey *survey)
{
	return survey->crossed > MOST_CELLS_CROSSED || survey->seen > MOST_CELLS_SEEN;
}

/* Cargo must be touched, and an enemy seen from within range. */
static bool canGetAt(Survey *survey, const Enemy *type, Cell goal)
{
	const Map *map = survey->terrain.map;
	int range = type->role == ROLE_CARGO ? 0 : survey->range;
	const MapData *mode = modeData[survey->mission->kind]->map;
	int above = mode->rowsAbove ? minInt(range, mode->rowsAbove(type)) : range;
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

/* Enemies with no place of their own (NaN) come from the nearest vents, so it is enough to reach any vent. */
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
	const MapData *mode = modeData[mission->kind]->map;
	SearchNode *nodes = allocate(size * sizeof *nodes);
	Survey survey = {mission, loader->game, {mission->board}, allocate(size * sizeof(bool))};
	do {
		Search search = searchStart(nodes, (int)size);
		mode->explore(&survey, &search);
	} while (completeObjectives(&survey));
	EACH (const Objective, objective, mission->objectives) {
		Tally tally = takeStock(&survey, objective);
		if (tally.missing && hasGivenUp(&survey)) {
			WARN_AT(loader, &objective->def,
			        "the map is too much work to check in full, so play it to see that %s can reach what \"%s\" needs",
			        mode->heroes, objective->description);
		} else if (tally.missing) {
			mapFail(loader, tally.missingAt,
			        arenaPrint(loader->arena, "%s can't reach this %s, which \"%s\" needs", mode->heroes,
			                   tally.missing->def.name, objective->description));
		}
	}
	free(nodes);
	free(survey.reached);
}
