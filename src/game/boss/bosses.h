/* The bosses. bosses.c builds them and holds what they share, bossmoves.c moves them, and bossdraw.c draws them. */
#pragma once

#include "game/boss/attacks.h"

enum { BOSS_ARRIVAL_TICKS = 210, BOSS_FLASH_TICKS = 20, BOSS_DEATH_TICKS = 90, BOSS_DEATH_BLASTS = 25 };

/* The one factory: announces the boss and starts its descent. */
void bossSpawn(Stage *stage, const Boss *def);

/* The arcade's, in its own place. */
void bossSpawnLast(Stage *stage);

static inline bool bossIsFighting(const Entity *boss)
{
	return boss && boss->boss.status == BOSS_FIGHTING;
}

bool bossCanEscape(const Stage *stage);
/* The ticks until it escapes. */
int bossTimeLeft(const Stage *stage, const Entity *boss);

/* Each returns whether the move is over. */
bool bossDescend(const Stage *stage, Entity *self);
bool bossClimb(const Stage *stage, Entity *self);
/* Where its centre is as it starts to fight. */
Vec bossHome(const Boss *def);
/* Drifts, sweeps, teleports or takes its steps, as its phase says. */
void bossManoeuvre(Stage *stage, Entity *self);

void bossDraw(const Scene *scene, const Stage *stage, const Entity *self);
