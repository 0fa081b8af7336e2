/* Choosing ships, for one player or two. The demo behind the menu shows them firing. */
#pragma once

#include "app/seats.h"
#include "app/state.h"

void shipsShow(App *app, int players);
/* A line of key caps for each of two players, the first at that height. */
void shipsDrawControls(App *app, const Seats *seats, float y, float opacity);
