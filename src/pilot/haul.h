/* How many gems a pounce could bring. */
#pragma once

#include "game/ship/player.h"

typedef struct {
	int gems;            /* from the enemies that the ship could kill in that time */
	int near;            /* from the bullets around the ship, if it began now */
	const Entity *first; /* whom to kill first; NULL if nobody has fired */
	int64_t work;        /* what finding out cost, in the units of game/work.h */
} Haul;

/* The data must have a pounce. */
Haul haulWithin(const Stage *stage, const Player *player, int ticks);
