/* A ship's bomb: it clears bullets and hurts enemies within its reach, and may fire shots of its own. */
#pragma once

#include "game/ship/player.h"

void bombDrop(Stage *stage, Player *player);
/* For each tick that it lasts. */
void bombBurn(Stage *stage, Player *player, bool onlyInSight);
