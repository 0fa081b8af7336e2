/* What the star map needs of the hangar. */
#pragma once

#include "app/state.h"

/* The save's catnip and hull. */
void hangarDrawPurse(App *app, Box box);
/* A panel that lists what the save owns, from the top of the box and no taller than it. */
void hangarDrawOwned(App *app, Box box);
/* Whether the hangar is open and has a ship firing on the field, in place of the map. */
bool hangarShowsFire(const App *app);
/* As a slot is opened: sells back what the hangar no longer has, and tells the player. */
void hangarTakeStock(App *app);
