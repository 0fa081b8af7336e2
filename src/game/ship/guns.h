/* A ship's guns, sidearms and drone. */
#pragma once

#include "game/ship/player.h"

/* `aim` is asked only when the guns fire. */
void gunsTick(Stage *stage, Player *player, Vec (*aim)(const Stage *stage, const Player *player));
