/* The end of a campaign: its ending, the credits, the summary, and the next tour that they open. */
#pragma once

#include "app/state.h"

/* Whether the open save has won a planet that has an ending, or where none has one, every planet. */
bool finaleIsReached(const App *app);
/* Whether to show it on coming to the star map. `justWon` may be NULL. */
bool finaleIsDue(const App *app, const Planet *justWon);
void finaleShow(App *app);
