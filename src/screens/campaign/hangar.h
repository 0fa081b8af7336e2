/* The hangar, where catnip buys upgrades and repairs. The star map shows the same figures in its margin. */
#pragma once

#include "app/state.h"

/* Draws the catnip and the hull, in a box 44 high. */
void hangarDrawPurse(App *app, Box box);
void hangarDrawLevels(App *app, Box box);
