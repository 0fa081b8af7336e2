/* Runs the pattern language: volleys now, bursts and sequences over time, and weapons on their timers. */
#pragma once

#include "game/fire/muzzle.h"

enum { MAX_EMITTERS = 4096 };

/* A burst or sequence in progress. One that finds the pool full is cut short. */
typedef struct {
	const Pattern *pattern;
	Muzzle muzzle;
	int step, due;
} Emitter;

typedef struct Emitters {
	int count;
	Emitter items[MAX_EMITTERS];
} Emitters;

void patternFire(Stage *stage, const Pattern *pattern, Muzzle muzzle);
void emittersTick(Stage *stage);

/* An interval of fire as the difficulty has it. */
int firePeriod(const Stage *stage, int ticks);
static inline bool weaponIsArmed(const Weapon *weapon, const Entity *entity)
{
	return entityIsAtOrBelow(entity, weapon->below) && !entityIsAtOrBelow(entity, weapon->above);
}

void armamentStart(const Stage *stage, Armament *armament, Weapons weapons);
void armamentTick(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons);
