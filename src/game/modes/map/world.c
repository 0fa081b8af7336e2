#include "game/modes/map/world.h"

#include "game/mission/mission.h"

enum { VENTS_IN_USE = 4 };

void worldStart(Stage *stage)
{
	worldOf(stage)->terrain.map = stage->content->mission->board;
	stage->sight = (Box){0, 0, SIGHT_WIDTH, SIGHT_HEIGHT};
	stage->players->kit = (Kit){0};
	stage->setup.damageBonus = 0;
}

Terrain worldTerrainDue(const Stage *stage)
{
	Terrain terrain = worldOf(stage)->terrain;
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		terrain.complete |= stage->mission->objectives[i].status == OBJECTIVE_COMPLETE ? 1U << i : 0;
	}
	return terrain;
}

void worldOpenGates(Stage *stage)
{
	Terrain *terrain = &worldOf(stage)->terrain;
	unsigned before = terrain->complete;
	*terrain = worldTerrainDue(stage);
	for (int i = 0; terrain->complete != before && i < mapSize(terrain->map); i++) {
		Cell cell = mapCell(terrain->map, i);
		if (terrainAt(*terrain, cell) != terrainAt((Terrain){terrain->map, before}, cell)) {
			stageEmit(stage, (Event){EVENT_GATE, .at = cellCentre(cell)});
		}
	}
}

Box worldExtent(const Stage *stage)
{
	const Map *map = worldOf(stage)->terrain.map;
	return (Box){0, 0, (float)map->width * TILE, (float)map->height * TILE};
}

static float keptWithin(float start, float size, float low, float room)
{
	return room <= size ? low + (room - size) / 2 : clampFloat(start, low, low + room - size);
}

Box boxFollow(Box box, Vec centre, float share, Box limits)
{
	Vec corner = {box.x, box.y};
	Vec goal = {keptWithin(centre.x - box.w / 2, box.w, limits.x, limits.w),
	            keptWithin(centre.y - box.h / 2, box.h, limits.y, limits.h)};
	Vec next = vecWithin(corner, goal, 0.5F) ? goal : vecMix(corner, goal, share);
	return (Box){next.x, next.y, box.w, box.h};
}

void worldLook(Stage *stage, Vec centre, float share, Box limits)
{
	stage->sight = boxFollow(stage->sight, centre, share, limits);
	stage->bounds = boxGrown(stage->sight, BULLET_ROOM);
}

bool worldPass(Stage *stage, Cell cell)
{
	const Map *map = worldOf(stage)->terrain.map;
	int script = mapHolds(map, cell) ? mapTile(map, cell)->starts : UNSET;
	if (script == UNSET || stage->mission->scripts[script].started || stage->goal != GOAL_OPEN) {
		return false;
	}
	scriptsStart(stage, ON_TILE, script);
	return true;
}

static bool isNearer(Vec player, Vec vent, Vec other)
{
	return vecWithin(vent, player, vecLength(vecSub(other, player)));
}

static Vec nextVent(Stage *stage)
{
	POOL(Vec, VENTS_IN_USE) nearest = {0};
	EACH (const Cell, vent, worldOf(stage)->terrain.map->vents) {
		POOL_OFFER(nearest, cellCentre(*vent), isNearer, stage->players->pos);
	}
	int inSight = 0;
	while (inSight < nearest.count && boxHolds(stage->sight, nearest.items[inSight])) {
		inSight++;
	}
	return nearest.items[worldOf(stage)->ventsUsed++ % maxInt(1, inSight)];
}

Vec worldPlace(Stage *stage, const Enemy *def, Vec asked)
{
	Vec at = isnan(asked.x) ? nextVent(stage) : asked;
	return def->role == ROLE_ENEMY ? at : cellStanding(cellAt(at), def->hitbox);
}

float worldWallAlong(const Stage *stage, Vec from, Vec step)
{
	return terrainSweep(worldOf(stage)->terrain, from, step);
}
