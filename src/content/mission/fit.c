/* Makes sure that a mission's tiles, enemies and scripts are such as its kind can play. */
#include "content/map/terrain.h"
#include "content/mission.h"

/* NULL if it can play its part. */
static const char *misfitOf(const Mission *mission, const Enemy *enemy)
{
	if (mission->kind != MODE_TACTICS && enemy->role == ROLE_MAGE) {
		return "is a mage, and only tactics has those";
	}
	if (mission->kind != MODE_TACTICS) {
		return enemy->role == ROLE_WARD && missionHasMap(mission) ? "is a ward, and boarding has none" : NULL;
	}
	if (!enemy->unit || enemy->friendly || (enemy->role != ROLE_ENEMY && enemy->role != ROLE_MAGE)) {
		return "needs the key \"unit\" and the role \"enemy\" or \"mage\" to take part in tactics";
	}
	if (enemy->fire.count || enemy->revenge || enemy->launch || enemy->drops.count || enemy->shield > 0 ||
	    enemy->fuse != UNSET) {
		return "has fire, revenge, launch, drops, a shield or a fuse, which tactics doesn't use";
	}
	return enemy->splits && misfitOf(mission, enemy->splits->enemy) ? "splits into something that isn't fit for tactics"
	                                                                : NULL;
}

static void checkEnemy(Loader *loader, const Mission *mission, const Enemy *enemy, const Def *where, bool isPlaced)
{
	const char *misfit = misfitOf(mission, enemy);
	if (misfit || (enemy->role == ROLE_MAGE && !isPlaced)) {
		FAIL_AT(loader, where, "\"%s\" %s", enemy->def.name,
		        misfit ? misfit : "is a mage, so it must start on the map");
	}
}

static void checkVents(Loader *loader, const Mission *mission, const Def *where)
{
	if (mission->board && mission->board->vents.count == 0) {
		FAIL_AT(loader, where, "the map has no vent for these to come from");
	}
}

/* On a map, a SPAWN's place is a column and a row, counted from 1. */
static void placeSpawn(Loader *loader, const Mission *mission, Line *line)
{
	Cell cell = {(int)line->at.x - 1, (int)line->at.y - 1};
	if (line->at.x != floorf(line->at.x) || line->at.y != floorf(line->at.y) ||
	    !terrainIsFloor((Terrain){mission->board}, cell)) {
		FAIL_AT(loader, &line->def,
		        "on a map, SPAWN takes a column and a row, and column %g, row %g isn't an open cell",
		        (double)line->at.x, (double)line->at.y);
	}
	line->at = cellCentre(cell);
}

static void checkSpawns(Loader *loader, const Mission *mission, const Script *script)
{
	EACH (Line, line, script->lines) {
		if (line->operation != OP_SPAWN) {
			continue;
		}
		checkEnemy(loader, mission, line->enemy, &line->def, false);
		if (isnan(line->at.x)) {
			checkVents(loader, mission, &line->def);
		} else if (mission->board) {
			placeSpawn(loader, mission, line);
		}
	}
}

static void checkTiles(Loader *loader, const Mission *mission)
{
	bool isTactics = mission->kind == MODE_TACTICS;
	EACH (const Tile, tile, mission->board->tiles) {
		if (tile->tile >= TILE_START && (tile->tile >= TILE_COVER) != isTactics) {
			FAIL_AT(loader, &tile->def, "this kind of tile is for %s only", isTactics ? "boarding" : "tactics");
		}
		if (tile->entity) {
			checkEnemy(loader, mission, tile->entity, &tile->def, true);
		}
	}
}

static void checkMages(Loader *loader, const Mission *mission)
{
	int mages = 0;
	EACH (const Placement, placed, mission->entities) {
		if (placed->type->role == ROLE_MAGE && mages++ == MAX_MAGES) {
			mapFail(loader, cellAt((Vec){placed->x, placed->y}),
			        arenaPrint(loader->arena, "this is over the limit of %d mages", MAX_MAGES));
		}
	}
	loaderRequire(loader, mages > 0, "map", "the map has no mage");
}

/* Leo is put on these cells, at the start and after a lost life. */
static void checkFootholds(Loader *loader, const Map *map, const Boarding *rules)
{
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

void mapCheckFit(Loader *loader, const Mission *mission)
{
	if (mission->board) {
		checkTiles(loader, mission);
	}
	for (int i = 0; !mission->board && i < mission->entities.count; i++) {
		checkEnemy(loader, mission, mission->entities.items[i].type, &mission->entities.items[i].def, true);
	}
	for (int i = 0; mission->enemies && i < mission->enemies->types.count; i++) {
		checkEnemy(loader, mission, mission->enemies->types.items[i], &mission->enemies->def, false);
	}
	if (mission->enemies) {
		checkVents(loader, mission, &mission->enemies->def);
	}
	EACH (const Script, script, mission->script) {
		checkSpawns(loader, mission, script);
	}
	if (mission->board && mission->kind == MODE_TACTICS) {
		checkMages(loader, mission);
	} else if (mission->board) {
		checkFootholds(loader, mission->board, loader->game->boarding);
	}
}
