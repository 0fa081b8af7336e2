/* What boarding and tactics share: the map, the camera over it, and the places where each takes over from the ship.
 * All else on the stage runs as it does in flight. */
#pragma once

#include "base/random.h"
#include "content/map/terrain.h"
#include "game/ship/player.h"

typedef struct {
	void (*start)(Stage *stage);
	/* These two stand in for the ship's. */
	void (*tick)(Stage *stage, Input input);
	void (*draw)(const Scene *scene, const Stage *stage);
	/* Settles a new enemy, whose `pos` is near where it should be. */
	void (*arrive)(Stage *stage, Entity *enemy);
	uint64_t (*hash)(const Stage *stage, uint64_t hash);
	const Behaviour *enemy;
} GroundRules;

typedef struct {
	const GroundRules *rules; /* NULL in flight */
	Terrain terrain;
	Vec cameraStep;
	int ventsUsed;
} Ground;

/* Sets up the content's mission, if it has a map. */
void groundStart(Stage *stage);
void groundTick(Stage *stage, Input input);
/* Moves the sight that share of the way to being centred there, and keeps it within the limits. */
void groundLook(Stage *stage, Vec centre, float share, Box limits);
Box groundExtent(const Stage *stage);
/* Starts the cell's script, and returns whether there was one that hadn't run. */
bool groundPass(Stage *stage, Cell cell);
/* The next of the few vents that are nearest to the player. */
Vec groundVent(Stage *stage);
/* How far through its step something meets a wall; always SWEEP_MISS in flight. */
float groundWallAlong(const Stage *stage, Vec from, Vec step);
/* Removes the bullets whose next step would enter a wall. They can still hit Leo on the way. */
void groundStopBullets(Stage *stage);

static inline uint64_t groundHashCell(uint64_t hash, Cell cell)
{
	return hashInt(hashInt(hash, cell.x), cell.y);
}
