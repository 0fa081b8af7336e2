/* The place that something is fired from. */
#pragma once

#include "game/fire/scope.h"

typedef struct {
	Owner owner;
	Vec at; /* from the owner's centre if attached, else on the field */
	Vec forward;
	float side;
	int firing;    /* how many times it has fired before, for spin */
	bool attached; /* it follows its owner, holds fire with it and ends with it */
	float speed;   /* of whatever carries it, in px/s */
	int began;     /* the tick of its first firing */
	/* What a sequence or an emitter has made of "down", and how far it turns an aim at the ship. */
	Vec facing, turn;
	Look look; /* the parts that are set stand in for the pattern's */
} Muzzle;

Muzzle muzzleOn(const Entity *entity, int firing, int began);
/* For the formulas of what it fires from that place. */
Scope muzzleScope(const Stage *stage, const Muzzle *muzzle, Vec at);

/* The entity that it moves with, or NULL. */
static inline const Entity *muzzleCarrier(const Muzzle *muzzle, const Entities *entities)
{
	return muzzle->attached ? entityGet(entities, muzzle->owner.handle) : NULL;
}

/* False once the owner of an attached muzzle is gone. */
bool muzzleLocate(const Stage *stage, const Muzzle *muzzle, Vec *at);
Vec aimDirection(Stage *stage, Aim aim, const Muzzle *muzzle, Vec from);

/* An ordinary enemy doesn't fire from out of sight, or from too near a player to be dodged. */
bool muzzleHoldsFire(Stage *stage, const Muzzle *muzzle);
