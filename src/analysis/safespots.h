/* Places where a ship that neither moves nor fires is never touched. */
#pragma once

#include "analysis/trial.h"
#include "base/cover.h"

/* A grid over the whole field, and then some of the places that one flight's fire never came near. */
enum { STILL_COLUMNS = 9, STILL_ROWS = 10, MOST_GAPS = 30, STILL_PLACES = STILL_COLUMNS * STILL_ROWS + MOST_GAPS };

typedef POOL(Vec, STILL_PLACES) SafeSpots;

/* Of the setup's wave, or of its one attack. */
void safeSpotsFind(Stage *stage, const Content *content, StageSetup setup, SafeSpots *spots);

/* The same search, a tick at a time. */
typedef struct {
	const Content *content;
	StageSetup setup;
	Trial trial;
	Cover cover;
	SafeSpots places;
	int trying; /* One of the places, or UNSET in the first flight, which looks for gaps. */
} SpotSearch;

void safeSpotsStart(SpotSearch *search, Stage *stage, const Content *content, StageSetup setup);
/* Adds each spot as it is found. Returns false once the search is over. */
bool safeSpotsStep(SpotSearch *search, SafeSpots *spots);
