/* Makes sure that a mission's tiles, enemies and scripts are such as its kind can play. */
#include "content/mission/check.h"
#include "content/modes/modedata.h"

static bool hasMages(const ModeData *mode)
{
	return mode->hasMages;
}

/* NULL if it can play its part. */
static const char *misfitOf(Loader *loader, const ModeData *mode, const Enemy *enemy)
{
	if (enemy->role == ROLE_MAGE && !mode->hasMages) {
		return arenaPrint(loader->arena, "is a mage, and only %s has those",
		                  modeKindsWhere(loader->arena, hasMages, "", " or "));
	}
	return mode->misfit ? mode->misfit(enemy) : NULL;
}

static void checkEnemy(Loader *loader, const Mission *mission, const Enemy *enemy, const Def *where, bool isPlaced)
{
	const char *misfit = misfitOf(loader, modeData[mission->kind], enemy);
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

static bool ownsTile(ModeId mode, const Tile *tile)
{
	return modeData[mode]->map && modeData[mode]->map->ownTiles >> tile->tile & 1;
}

static void checkTiles(Loader *loader, const Mission *mission)
{
	EACH (const Tile, tile, mission->board->tiles) {
		for (ModeId other = 0; other < MODE_COUNT && !ownsTile((ModeId)mission->kind, tile); other++) {
			if (ownsTile(other, tile)) {
				FAIL_AT(loader, &tile->def, "this kind of tile is for %s only", missionKindNames[other]);
				break;
			}
		}
		if (tile->entity) {
			checkEnemy(loader, mission, tile->entity, &tile->def, true);
		}
	}
}

void missionCheckFit(Loader *loader, const Mission *mission)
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
	if (mission->board) {
		modeData[mission->kind]->map->checkStart(loader, mission);
	}
}
