/* An enemy's or a boss's patterns, on their timers. */
#pragma once

#include "game/entities.h"

/* An interval of fire as the difficulty has it. */
int firePeriod(const Stage *stage, int ticks);

static inline bool weaponIsArmed(const Weapon *weapon, const Entity *entity)
{
	return entityIsAtOrBelow(entity, weapon->below) && !entityIsAtOrBelow(entity, weapon->above);
}

void armamentStart(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons);
void armamentTick(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons);
