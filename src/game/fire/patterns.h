/* Firing a pattern: a volley now, or an emitter that runs its program over time. */
#pragma once

#include "game/fire/motion.h"
#include "game/fire/muzzle.h"

enum { MAX_EMITTERS = 4096 };

/* A burst, a sequence, or any other program that isn't a bullet's. One that finds the pool full is cut short. */
typedef struct {
	const Pattern *pattern;
	Muzzle muzzle;
	int task, born, wake;
	unsigned features;
	float motion[MOTION_ARRAYS];
} Emitter;

typedef struct Emitters {
	int count;
	Emitter items[MAX_EMITTERS];
} Emitters;

/* The pattern's parameters are worked out in the scope of the program that fires it; NULL if none does. */
void patternFire(Stage *stage, const Pattern *pattern, Muzzle muzzle, const Scope *firer);
void emittersTick(Stage *stage);
