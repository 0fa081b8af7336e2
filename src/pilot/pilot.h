/* Computer players. They read the stage and return one Input a tick, just as a keyboard does. */
#pragma once

#include "pilot/modes/boarding.h"

typedef enum { PILOT_IDLE, PILOT_FIRE, PILOT_NOVICE, PILOT_AUTO } PilotKind;

extern const char *const pilotNames[];

/* A plain value: copy it beside a snapshot to go back in time. */
typedef struct {
	PilotKind kind;
	Random random;
	Input move;
	int rethinkAt;
	/* For a search that tries a place again another way: until that tick it heads for `detour`. */
	Vec detour;
	int detourUntil;
	Raider raider;
	int64_t work; /* what dodging cost it for the last input, in the units of game/work.h */
} Pilot;

Pilot pilotCreate(PilotKind kind, uint64_t seed);
Input pilotInput(Pilot *pilot, const Stage *stage);
