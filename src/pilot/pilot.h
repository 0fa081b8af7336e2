/* Computer players. They read the stage and return one Input a tick, just as a keyboard does. */
#pragma once

#include "game/input.h"
#include "game/state.h"

typedef enum { PILOT_IDLE, PILOT_FIRE, PILOT_NOVICE, PILOT_AUTO, PILOT_EAGER, PILOT_EXPERT } PilotKind;

extern const char *const pilotNames[];

/* In ticks. */
enum { NOVICE_REACTION = 14 };

/* A plain value: copy it beside a snapshot to go back in time. */
typedef struct {
	PilotKind kind;
	int player; /* the index of whom it plays */
	Random random;
	Input move, buttons;
	int rethinkAt;
	/* For a search that tries a place again another way: until that tick it heads for `detour`. */
	Vec detour;
	int detourUntil;
	_Alignas(8) unsigned char own[640]; /* the mode's, which starts zeroed */
	int64_t work;                       /* what dodging cost it for the last input, in the units of game/work.h */
} Pilot;

Pilot pilotCreate(PilotKind kind, uint64_t seed, int player);
Input pilotInput(Pilot *pilot, const Stage *stage);
