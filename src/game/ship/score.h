/* Points, the chain multiplier and extra lives. */
#pragma once

#include "game/entities.h"

/* Exact as a JSON number, and far from overflow. */
#define MAX_POINTS INT64_C(999999999999999)

typedef struct {
	int64_t points, nextLife;
	int feed, chainKills, chainLeft; /* chainLeft is in ticks */
	int kills, grazes, bestChain;
} Score;

int scoreMultiplier(const Stage *stage);
/* Extra lives come only from points scored after this. */
void scoreStart(Stage *stage, int64_t points);
/* Outside the chain. */
void scoreAdd(Stage *stage, int64_t points);
/* Each returns what it paid. */
int64_t scoreChained(Stage *stage, int64_t base);
int64_t scoreKill(Stage *stage, int base);
void scoreGraze(Stage *stage);
void scoreKeepChain(Stage *stage);
void scoreBreakChain(Stage *stage);
/* The chain runs down only while there is something to shoot. */
void scoreTick(Stage *stage, bool hasTargets);
