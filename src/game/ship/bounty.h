/* What a boss pays. Its award is set by the chain that the player brought to it, its bonuses only shrink as the fight
 * goes on, and a bomb forfeits them. So neither bombing nor drawing out the fight can raise the total. */
#pragma once

#include "game/ship/player.h"

/* Call as the boss appears. */
void bountyOpen(const Stage *stage, Entity *boss);
/* Whether a bomb has been used on it. */
bool bountyIsBombed(const Stage *stage, const Entity *boss);
/* Returns what it paid. Two players share the bonuses. */
int64_t bountyPay(Stage *stage, const Entity *boss, int ticksLeft, Player *killer);
/* As a phase breaks. The bullets fill the player's meter. */
void bountyClearFire(Stage *stage, Player *player);
Slips bountySlips(const Stage *stage);
/* Splits a bonus among the players. */
void bountyShare(Stage *stage, int64_t points);
