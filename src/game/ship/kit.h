/* Adding to what a player carries. */
#pragma once

#include "game/ship/player.h"

/* Whether an extra life, or the repair that stands in for it, would be of use. */
bool kitWantsLife(const Stage *stage, const Player *player);
/* Returns false if the player has no use for it. */
bool kitGive(Stage *stage, Player *player, PodKind kind);
