/* Places where a ship that neither moves nor fires is never touched. */
#pragma once

#include "game/state.h"

/* A grid over the whole field, and then some of the places that one flight's fire never came near. */
enum { STILL_COLUMNS = 9, STILL_ROWS = 10, MOST_GAPS = 30, STILL_PLACES = STILL_COLUMNS * STILL_ROWS + MOST_GAPS };

typedef POOL(Vec, STILL_PLACES) SafeSpots;

/* Of the setup's wave, or of its one attack. */
void safeSpotsFind(Stage *stage, const Content *content, StageSetup setup, SafeSpots *spots);
