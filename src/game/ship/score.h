/* Points, the chain multiplier and extra lives. */
#pragma once

#include "game/ship/player.h"

/* Exact as a JSON number, and far from overflow. */
#define MAX_POINTS INT64_C(999999999999999)

int scoreMultiplier(const Stage *stage, const Player *player);
/* Extra lives come only from points scored after this. */
void scoreStart(Stage *stage, Player *player, int64_t points);
/* Outside the chain. */
void scoreAdd(Stage *stage, Player *player, int64_t points);
/* While an arcade boss is there, only it pays and the chain stands still, so nothing is gained by drawing it out. */
bool scoreIsHeld(const Stage *stage);
/* Each returns what it paid. */
int64_t scoreChained(Stage *stage, Player *player, int64_t base);
int64_t scoreKill(Stage *stage, Player *player, int base, Vec at);
/* It may be negative. */
void scoreFeedChain(Stage *stage, Player *player, int feed);
void scoreFillMeter(Stage *stage, Player *player, int fill);
void scoreShiftRank(Stage *stage, float by);
void scoreGraze(Stage *stage, Player *player);
void scoreKeepChain(Stage *stage, Player *player);
void scoreBreakChain(Stage *stage, Player *player);
/* The chain runs down only while there is something to shoot. */
void scoreTick(Stage *stage, Player *player, bool hasTargets);
