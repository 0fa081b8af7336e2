/* The paths that ordinary enemies fly. */
#pragma once

#include "game/entities.h"

typedef struct {
	Vec origin; /* where it stays, or how far its spline is shifted */
	Vec start;
	float speed; /* pixels a tick */
	float travelled;
	int leg, legStart; /* how far along its path it is, and the age at which that part began */
} Flight;

ENEMY_OWN_STATE(Flight, flightOf)

/* Sets the entity's place and heading. */
void flightStart(Entity *entity, Departure departure, Ledger ledger);
/* Moves it by one tick, and returns false if it has warped out. `age` is from 1. */
bool flightStep(Entity *entity, int age, Vec ship, Ledger ledger);
/* Moves it and the rest of its path, up or down the field. */
void flightShift(Entity *entity, Vec by);
/* Whether leaving the field would be for good. */
bool flightIsOutbound(const Entity *entity);
