/* An enemy's or a boss's patterns, on their timers. */
#pragma once

#include "game/entities.h"

/* An interval of fire as the difficulty has it. */
int firePeriod(const Stage *stage, int ticks);

static inline bool weaponIsArmed(const Weapon *weapon, const Entity *entity)
{
	Health health = entityHealth(entity);
	return health.left * 100 <= health.full * weapon->below && health.left * 100 > health.full * weapon->above;
}

void armamentStart(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons);
void armamentTick(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons);
