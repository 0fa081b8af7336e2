/* A map as it stands at one moment, and how lines and bodies meet it. Play and the check of a map both go by this. */
#pragma once

#include "content/map/map.h"

typedef struct {
	const Map *map;
	unsigned complete; /* a bit for each objective that is; gates open after them */
} Terrain;

/* A gate is a wall or open. There are walls all round the map. */
static inline TileKind terrainAt(Terrain terrain, Cell cell)
{
	if (!mapHolds(terrain.map, cell)) {
		return TILE_WALL;
	}
	const Tile *tile = mapTile(terrain.map, cell);
	if (tile->tile == TILE_GATE) {
		return terrain.complete >> tile->objective & 1 ? TILE_OPEN : TILE_WALL;
	}
	return (TileKind)tile->tile;
}

/* Whether a unit can stand there, in tactics. */
static inline bool terrainIsFloor(Terrain terrain, Cell cell)
{
	TileKind kind = terrainAt(terrain, cell);
	return kind != TILE_WALL && kind != TILE_COVER && kind != TILE_PIT;
}

/* Whether a body can stand on top of it, in boarding. */
static inline bool terrainBears(Terrain terrain, Cell cell)
{
	TileKind kind = terrainAt(terrain, cell);
	return kind == TILE_WALL || kind == TILE_PLATFORM;
}

/* A gate doesn't. */
static inline bool terrainAlwaysBears(const Map *map, Cell cell)
{
	return terrainBears((Terrain){map, ~0U}, cell);
}

/* How far through its step (0 to 1) a point first enters a wall, or SWEEP_MISS. */
float terrainSweep(Terrain terrain, Vec from, Vec step);

static inline bool terrainIsClear(Terrain terrain, Vec from, Vec to)
{
	return terrainSweep(terrain, from, vecSub(to, from)) == SWEEP_MISS;
}

typedef struct {
	Vec pos, step;
	bool grounded, walled; /* what its last move ended against */
} Body;

/* Moves it by its step, and cuts the step short at what it meets. Platforms bear it unless it `drops`. */
void terrainMove(Terrain terrain, Body *body, Vec half, bool drops);
