/* The paths that ordinary enemies fly. */
#pragma once

#include "game/entities.h"

/* Where a flight begins, as the file gives it: before mirroring, and NaN where it is left out. */
typedef struct {
	const Route *route;
	Vec at, shift;
	float side, angle, speed;
} Departure;

/* Sets the entity's place and heading. */
void flightStart(Entity *entity, Departure departure);
/* Moves it by one tick, and returns false if it has warped out. `age` is from 1. */
bool flightStep(Entity *entity, int age, Vec ship);
/* Whether leaving the field would be for good. */
bool flightIsOutbound(const Flight *flight);
/* Whether it is about to charge. */
bool flightIsAiming(const Flight *flight);
