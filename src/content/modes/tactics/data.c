/* What a tactics mission needs as it is loaded. */
#include "content/map/read.h"
#include "content/modes/modedata.h"
#include "content/modes/tactics/rules.h"

static const char *misfit(const Enemy *enemy)
{
	if (!enemy->unit || enemy->friendly || (enemy->role != ROLE_ENEMY && enemy->role != ROLE_MAGE)) {
		return "needs the key \"unit\" and the role \"enemy\" or \"mage\" to take part in tactics";
	}
	if (enemy->fire.count || enemy->revenge || enemy->launch || enemy->drops.count || enemy->shield > 0 ||
	    enemy->fuse != UNSET) {
		return "has fire, revenge, launch, drops, a shield or a fuse, which tactics doesn't use";
	}
	return enemy->splits && misfit(enemy->splits->enemy) ? "splits into something that isn't fit for tactics" : NULL;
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
	const Rising *rising = loader->game->tactics->rising;
	if (rising && (rising->ghost->role != ROLE_ENEMY || misfit(rising->ghost))) {
		FAIL_AT(loader, &rising->def, "\"%s\" can't rise: it must be a ghost that is fit for tactics",
		        rising->ghost->def.name);
	}
	loaderRequire(loader, mages > 0, "map", "the map has no mage");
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

static const Field section = {KEY(Game, tactics), OBJECT(tacticsType), .flags = MERGES,
                              .help = "For tactics missions."};

static const MapData map = {
	.mostCells = MAX_TACTICS_CELLS,
	.ownTiles = 1 << TILE_COVER | 1 << TILE_PIT | 1 << TILE_SUNBEAM,
	.heroes = "the mages",
	.checkStart = checkMages,
	.explore = walkMages,
};

const ModeData tacticsData = {
	.section = &section,
	.map = &map,
	.sprites = BUILTINS(TACTICS_SPRITES(BUILTIN)),
	.sounds = BUILTINS(MAP_SOUNDS(BUILTIN) TACTICS_SOUNDS(BUILTIN)),
	.hasTurns = true,
	.hasMages = true,
	.misfit = misfit,
};
