/* The players' shots and beams, and what they hit. */
#pragma once

#include "game/ship/player.h"

enum { MAX_SHOTS = 1024 };

/* What a beam moves with. */
typedef enum { ON_NOTHING, ON_SHIP, ON_LEFT_SIDEARM, ON_RIGHT_SIDEARM } ShotAnchor;

typedef struct {
	const Barrel *barrel;
	Vec pos, step; /* a beam's step is its whole length */
	int born, player;
	int ends, pierces; /* a tick; the enemies that it can still pass through */
	float power;       /* multiplies its damage */
	ShotAnchor anchor;
	Vec offset; /* a beam's, from its anchor */
} Shot;

typedef struct Shots {
	int count;
	Shot items[MAX_SHOTS];
} Shots;

/* How a barrel is fired. */
typedef struct {
	Vec from, forward;
	float side;          /* -1 to mirror it */
	float spread, power; /* multiply its angle and its damage */
	ShotAnchor anchor;
	int lasts; /* the ticks for which a beam shows; it hurts on the first */
} Firing;

/* Does nothing when the pool is full. */
void barrelFire(Stage *stage, const Player *player, const Barrel *barrel, Firing firing);
void shotsTick(Stage *stage);
