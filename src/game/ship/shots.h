/* The players' shots in flight, and what they hit. */
#pragma once

#include "game/ship/player.h"

enum { MAX_SHOTS = 1024 };

typedef struct {
	const Barrel *barrel;
	Vec pos, step;
	int born, player;
} Shot;

typedef struct Shots {
	int count;
	Shot items[MAX_SHOTS];
} Shots;

/* `side` is -1 to mirror it. Does nothing when the pool is full. */
void barrelFire(Stage *stage, const Player *player, const Barrel *barrel, Vec from, Vec forward, float side);
void shotsTick(Stage *stage);
void shotsDraw(const Scene *scene, const Shots *shots);
