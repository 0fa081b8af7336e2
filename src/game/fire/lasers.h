/* Beams: a harmless warning line, then a burn. */
#pragma once

#include "game/fire/muzzle.h"

enum { MAX_LASERS = 512 };

typedef struct {
	Beam beam; /* with its formulas worked out */
	Muzzle muzzle;
	Vec pos, heading;
	int burnsAt;
} Laser;

typedef struct Lasers {
	int count;
	Laser items[MAX_LASERS];
} Lasers;

/* Does nothing when the pool is full. */
void laserAdd(Stage *stage, const Beam *beam, Muzzle muzzle, Vec pos, Vec heading);
/* From a point to the edge of the part that hurts; negative inside it. */
float laserGap(const Beam *beam, Vec pos, Vec heading, Vec point);
/* As far as the first wall. */
float laserLength(const Stage *stage, const Laser *laser);
void lasersTick(Stage *stage);
void lasersDraw(const Scene *scene, const Stage *stage);
