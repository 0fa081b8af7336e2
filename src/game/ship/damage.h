/* What a hit that counts can cost a player, by its `cause`. A mode's `hurt` chooses among these. */
#pragma once

#include "game/ship/player.h"

/* Nothing can hurt the player for `safety` ticks afterwards. */
void playerLoseHealth(Stage *stage, Player *player, int damage, int safety);
/* Clears the enemies' fire, so it must not be called during a walk of the bullets or lasers. */
void playerDie(Stage *stage, Player *player);
/* Follows a death. The run is lost once nobody has a life left. */
void playerSpendLife(Stage *stage, Player *player);
