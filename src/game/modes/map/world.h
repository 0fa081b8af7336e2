/* What the modes on a tile map share: its walls, gates and vents, and a sight that moves over it.
 * Such a mode's state starts with a World. */
#pragma once

#include "content/map/terrain.h"
#include "game/mode.h"
#include "game/modes/roaming.h"

typedef struct {
	Terrain terrain;
	int ventsUsed;
} World;

static inline World *worldOf(const Stage *stage)
{
	return stage->modeState;
}

/* The ship stays parked, and its upgrades with it. Only gear comes along. */
void worldStart(Stage *stage);
/* As it will be once the gates of objectives that were completed in this tick have opened. */
Terrain worldTerrainDue(const Stage *stage);
/* Call first in each tick. */
void worldOpenGates(Stage *stage);
Box worldExtent(const Stage *stage);
/* Moves a box that share of the way to being centred there, and keeps it within the limits. */
Box boxFollow(Box box, Vec centre, float share, Box limits);
/* The same for the stage's sight. */
void worldLook(Stage *stage, Vec centre, float share, Box limits);
/* Starts the cell's script, and returns whether there was one that hadn't run. */
bool worldPass(Stage *stage, Cell cell);

/* These two are for the Mode. Out of sight means the next of the few vents that are nearest to the player. */
Vec worldPlace(Stage *stage, const Enemy *def, Vec asked);
float worldWallAlong(const Stage *stage, Vec from, Vec step);

static inline uint64_t hashCell(uint64_t hash, Cell cell)
{
	return hashInt(hashInt(hash, cell.x), cell.y);
}
