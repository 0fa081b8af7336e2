/* Notes what the player meets and wins in play, for the unlocks and for the history of each attack. */
#pragma once

#include "app/state.h"

/* Call after each tick of the play screen. */
void recordsFollow(App *app);
