/* A boss's phase as an attack: its share of the health, its time limit, and capturing it. */
#pragma once

#include "game/entities.h"

static inline const Phase *bossPhase(const Entity *boss)
{
	return &boss->boss.def->phases.items[boss->boss.phase];
}

static inline bool bossIsInLastPhase(const Entity *boss)
{
	return boss->boss.phase + 1 == boss->boss.def->phases.count;
}

/* Gives the boss that phase's health, picture, hitbox and mounts. */
void attackPrepare(Stage *stage, Entity *boss, int phase);
void attackBegin(Stage *stage, Entity *boss);
/* Pays for a capture. */
void attackEnd(Stage *stage, Entity *boss, bool isWon);

/* In ticks, or UNSET if it has no limit. */
int attackTimeLeft(const Stage *stage, const Entity *boss);
/* Whether there has been no hit and no bomb in it so far. */
bool attackIsClean(const Stage *stage, const Entity *boss);
