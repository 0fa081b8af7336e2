/* What a ship's data says about how to fight with it. */
#pragma once

#include "game/ship/player.h"

typedef struct {
	float damage; /* a tick, if every shot hits; a charge is spread over the time that it takes */
	float range;  /* of its strongest barrel, in pixels; infinite if that has no limit */
	float pace;   /* of that barrel's shots, in pixels a tick; infinite for a beam */
	bool charges;
} Arms;

Arms armsOf(const Player *player, bool focused);
