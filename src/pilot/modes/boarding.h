/* The pilot's part in boarding: it makes for the nearest goal, and stops to deal with what it can hit. */
#pragma once

#include "content/map/leaps.h"
#include "game/stage.h"

typedef struct {
	POOL(Leap, 32) route; /* the next leap is last */
	Leap leap;            /* under way, unless it is a LEAP_NONE */
	int age, searchAt;
	int missedFor; /* ticks of firing at what it doesn't hit; below 0 while it moves on regardless */
	bool hasFlown;
} Raider;

/* It sees a bullet coming that many ticks ahead. */
Input raiderInput(Raider *raider, const Stage *stage, int foresight);
