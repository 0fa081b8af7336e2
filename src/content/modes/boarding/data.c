/* What a boarding mission needs as it is loaded. */
#include "content/map/read.h"
#include "content/modes/boarding/navigation.h"
#include "content/modes/modedata.h"

enum { LEO_RANGE = 12 }; /* how far a goal may be from him, in cells */

static const char *misfit(const Enemy *enemy)
{
	return enemy->role == ROLE_WARD ? "is a ward, and boarding has none" : NULL;
}

/* Leo must be able to stand on the start and on each checkpoint, since he is put there. */
static void checkFootholds(Loader *loader, const Mission *mission)
{
	const Map *map = mission->board;
	const Boarding *rules = loader->game->boarding;
	loaderRequire(loader, !rules->snoop || rules->snoop->role == ROLE_ENEMY, "boarding",
	              "the snoop must have the role \"enemy\"");
	loaderRequire(loader, map->start.x != UNSET, "map", "the map has no start tile for Leo");
	for (int i = 0; i < mapSize(map) && !errorsAreFull(loader->errors); i++) {
		Cell cell = mapCell(map, i);
		TileKind kind = terrainAt((Terrain){map}, cell);
		if (kind != TILE_START && kind != TILE_CHECKPOINT) {
			continue;
		}
		Vec head = vecAlong(cellStanding(cell, rules->hitbox), UP, shapeReach(rules->hitbox).y - 1);
		if (!terrainAlwaysBears(map, cellAdd(cell, 0, 1))) {
			mapFail(loader, cell, "a start or a checkpoint needs a wall or a platform under it");
		} else if (!terrainIsClear((Terrain){map}, cellCentre(cell), head)) {
			mapFail(loader, cell, "Leo has no room to stand here");
		}
	}
}

static bool markBody(void *context, Cell feet, bool standing)
{
	Survey *survey = context;
	(void)standing;
	for (int up = 0; (float)up * TILE < 2 * shapeReach(survey->game->boarding->hitbox).y; up++) {
		if (mapHolds(survey->terrain.map, cellAdd(feet, 0, -up))) {
			survey->reached[mapIndex(survey->terrain.map, cellAdd(feet, 0, -up))] = true;
		}
	}
	return ++survey->crossed > MOST_CELLS_CROSSED;
}

static void explore(Survey *survey, Search *search)
{
	survey->range = LEO_RANGE;
	navigationSearch(search, survey->game->boarding, survey->terrain, survey->terrain.map->start,
	                 (NavGoal){markBody, survey});
}

/* Leo can't fire downwards, but a flier comes to him. */
static int rowsAbove(const Enemy *enemy)
{
	return enemy->gait == GAIT_FLY ? LEO_RANGE : cellLine(2 * shapeReach(enemy->hitbox).y) + 1;
}

static const Field section = {KEY(Game, boarding), OBJECT(boardingType), .flags = MERGES,
                              .help = "For boarding missions."};

static const MapData map = {
	.mostCells = MAX_BOARDING_CELLS,
	.ownTiles = 1 << TILE_START | 1 << TILE_PLATFORM | 1 << TILE_HAZARD | 1 << TILE_SPRING | 1 << TILE_CHECKPOINT,
	.heroes = "Leo",
	.checkStart = checkFootholds,
	.explore = explore,
	.rowsAbove = rowsAbove,
};

const ModeData boardingData = {
	.section = &section,
	.map = &map,
	.sprites = BUILTINS(BOARDING_SPRITES(BUILTIN)),
	.sounds = BUILTINS(MAP_SOUNDS(BUILTIN) BOARDING_SOUNDS(BUILTIN)),
	.misfit = misfit,
};
