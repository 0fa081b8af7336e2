/* Which game the title shows: Starclaw, or some mods laid over it. */
#pragma once

#include "app/state.h"

/* Goes to the title of those mods, or of Starclaw for none. A mod that is a mission is flown instead. Returns false,
 * with a notice, if they don't load. */
bool gamePlayMods(App *app, PlayerFiles files);
/* Makes the content in use the title's, with its own scores and saves. Start a new run next. */
void gameAdoptContent(App *app);
/* The titles of the mods in use, as in "Moths + Hard mode", or "" for none. */
const char *gameTitle(const App *app, Arena *arena);
