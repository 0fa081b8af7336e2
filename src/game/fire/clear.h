/* Sweeping the enemies' fire away, as a bomb, a death or a boss's end does. */
#pragma once

#include "game/ship/player.h"

/* Removes bullets, lasers and bursts in progress. The bullets turn into gems for `paid`, unless that is NULL. */
void fireClear(Stage *stage, Player *paid);
