/* The four guardians and the warden. bosses.c builds them and holds what they share; bossmoves.c moves them. */
#pragma once

#include "game/entities.h"

enum { BOSS_ARRIVAL_TICKS = 210, BOSS_FLASH_TICKS = 20, BOSS_DEATH_TICKS = 90, BOSS_DEATH_BLASTS = 25 };

/* The one factory: announces the boss and starts its descent. */
void bossSpawn(Stage *stage, const Boss *def);

static inline const Phase *bossPhase(const Entity *boss)
{
	return &boss->boss.def->phases.items[boss->boss.phase];
}

bool bossCanEscape(const Stage *stage);
/* The ticks until it escapes. */
int bossTimeLeft(const Stage *stage, const Entity *boss);

/* Each returns whether the move is over. */
bool bossDescend(const Stage *stage, Entity *self);
bool bossClimb(const Stage *stage, Entity *self);
/* Drifts, sweeps or teleports, as its phase says. */
void bossManoeuvre(Stage *stage, Entity *self);
