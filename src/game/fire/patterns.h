/* Runs the pattern language: volleys now, bursts and sequences over time, and weapons on their timers. */
#pragma once

#include "game/entities.h"

enum { MAX_EMITTERS = 4096 };

typedef struct {
	Owner owner;
	Vec at; /* from the owner's centre if attached, else on the field */
	Vec forward;
	float side;
	int firing;    /* how many times it has fired before, for spin */
	bool attached; /* it follows its owner, holds fire with it and ends with it */
} Muzzle;

/* A burst or sequence in progress. One that finds the pool full is cut short. */
typedef struct {
	const Pattern *pattern;
	Muzzle muzzle;
	int step, due;
} Emitter;

typedef POOL(Emitter, MAX_EMITTERS) Emitters;

Muzzle muzzleOn(const Entity *entity, int firing);

/* The entity that it moves with, or NULL. */
static inline const Entity *muzzleCarrier(const Muzzle *muzzle, const Entities *entities)
{
	return muzzle->attached ? entityGet(entities, muzzle->owner.handle) : NULL;
}

/* False once the owner of an attached muzzle is gone. */
bool muzzleLocate(const Stage *stage, const Muzzle *muzzle, Vec *at);
Vec aimDirection(Stage *stage, Aim aim, const Muzzle *muzzle, Vec from);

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
