#include "game/stage.h"

enum { VENTS_IN_USE = 4 };

void groundStart(Stage *stage)
{
	const Mission *mission = stage->content->mission;
	stage->ground = (Ground){0};
	if (mission && mission->board) {
		stage->ground = (Ground){mission->kind == MODE_BOARDING ? &boardingRules : &tacticsRules, {mission->board}};
		stage->sight = (Box){0, 0, SIGHT_WIDTH, SIGHT_HEIGHT};
		/* The hangar's upgrades stay with the ship. */
		stage->player.kit = (Kit){.lives = 1};
		stage->ground.rules->start(stage);
		stage->ground.cameraStep = (Vec){0};
	}
}

static void openGates(Stage *stage)
{
	Terrain *terrain = &stage->ground.terrain;
	unsigned before = terrain->complete;
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		terrain->complete |= stage->mission.objectives[i].status == OBJECTIVE_COMPLETE ? 1U << i : 0;
	}
	for (int i = 0; terrain->complete != before && i < mapSize(terrain->map); i++) {
		Cell cell = mapCell(terrain->map, i);
		if (terrainAt(*terrain, cell) != terrainAt((Terrain){terrain->map, before}, cell)) {
			stageEmit(stage, (Event){EVENT_GATE, .at = cellCentre(cell)});
		}
	}
}

void groundTick(Stage *stage, Input input)
{
	openGates(stage);
	stage->ground.rules->tick(stage, input);
}

Box groundExtent(const Stage *stage)
{
	const Map *map = stage->ground.terrain.map;
	return (Box){0, 0, (float)map->width * TILE, (float)map->height * TILE};
}

static float keptWithin(float start, float size, float low, float room)
{
	return room <= size ? low + (room - size) / 2 : clampFloat(start, low, low + room - size);
}

void groundLook(Stage *stage, Vec centre, float share, Box limits)
{
	Box *sight = &stage->sight;
	Vec corner = {sight->x, sight->y};
	Vec goal = {keptWithin(centre.x - sight->w / 2, sight->w, limits.x, limits.w),
	            keptWithin(centre.y - sight->h / 2, sight->h, limits.y, limits.h)};
	Vec next = vecWithin(corner, goal, 0.5F) ? goal : vecMix(corner, goal, share);
	stage->ground.cameraStep = share < 1 ? vecSub(next, corner) : (Vec){0};
	sight->x = next.x;
	sight->y = next.y;
	stage->bounds = boxGrown(*sight, BULLET_ROOM);
}

bool groundPass(Stage *stage, Cell cell)
{
	const Map *map = stage->ground.terrain.map;
	int script = mapHolds(map, cell) ? mapTile(map, cell)->starts : UNSET;
	if (script == UNSET || stage->mission.scripts[script].started || stage->mission.phase != MISSION_UNDER_WAY) {
		return false;
	}
	scriptsStart(stage, ON_TILE, script);
	return true;
}

static bool isNearer(Vec player, Vec vent, Vec other)
{
	return vecWithin(vent, player, vecLength(vecSub(other, player)));
}

Vec groundVent(Stage *stage)
{
	POOL(Vec, VENTS_IN_USE) nearest = {0};
	EACH (const Cell, vent, stage->ground.terrain.map->vents) {
		POOL_OFFER(nearest, cellCentre(*vent), isNearer, stage->player.pos);
	}
	int inSight = 0;
	while (inSight < nearest.count && boxHolds(stage->sight, nearest.items[inSight])) {
		inSight++;
	}
	return nearest.items[stage->ground.ventsUsed++ % maxInt(1, inSight)];
}

float groundWallAlong(const Stage *stage, Vec from, Vec step)
{
	return stage->ground.rules ? terrainSweep(stage->ground.terrain, from, step) : SWEEP_MISS;
}

void groundStopBullets(Stage *stage)
{
	EACH_BLOCK (BulletBlock, block, &stage->bullets) {
		EACH_BULLET (lane, block) {
			float time = terrainSweep(stage->ground.terrain, bulletPos(block, lane), bulletStep(block, lane));
			if (time != SWEEP_MISS) {
				Vec lastStep = vecScale(bulletStep(block, lane), time);
				playerMeetBullet(stage, &block->bullets[lane], vecAdd(bulletPos(block, lane), lastStep), lastStep);
				bulletRemove(&stage->bullets, block, lane);
			}
		}
	}
}
