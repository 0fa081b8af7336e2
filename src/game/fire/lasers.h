/* Beams: a harmless warning line, then a burn. */
#pragma once

#include "game/fire/muzzle.h"

enum { MAX_LASERS = 512 };

/* A beam's soft edge doesn't hurt. */
#define HARMFUL_SHARE 0.7F

typedef struct {
	Beam beam; /* with its formulas worked out */
	Muzzle muzzle;
	Vec pos, heading;
	int burnsAt;
	Color tint;
	const Sound *sound; /* NULL for the usual one */
} Laser;

typedef struct Lasers {
	int count;
	Laser items[MAX_LASERS];
} Lasers;

/* It starts with its warning, whatever its `burnsAt`. Does nothing when the pool is full. */
void laserAdd(Stage *stage, Laser laser);
/* From a point to the edge of the part that hurts; negative inside it. */
float laserGap(const Beam *beam, Vec pos, Vec heading, Vec point);
/* As far as the first wall. */
float laserLength(const Stage *stage, const Laser *laser);
void lasersTick(Stage *stage);
void lasersDraw(const Scene *scene, const Stage *stage);
