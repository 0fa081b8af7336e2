/* The danger map: the share of the time for which each cell of the field is deadly. */
#pragma once

#include "analysis/trial.h"

enum { HEAT_CELL = 10, HEAT_COLUMNS = FIELD_WIDTH / HEAT_CELL, HEAT_ROWS = FIELD_HEIGHT / HEAT_CELL };
enum { HEAT_FLIGHT_WORK = 600000000 };

#define HOTTEST 0.3F

/* Aimed fire follows the ship, so the map averages flights from several places. */
typedef struct {
	const Content *content;
	StageSetup setup;
	Trial trial;
	int flown; /* The flights that are over. */
	int samples, nextSample;
	float deadly[HEAT_ROWS][HEAT_COLUMNS]; /* In samples. */
	bool cutShort;
} HeatSearch;

/* Each flight has a budget of its own in place of the stage's. */
void heatStart(HeatSearch *search, Stage *stage, const Content *content, StageSetup setup);
/* Flies one tick, and writes the map at the end of each flight. Returns false after the last. */
bool heatStep(HeatSearch *search, float map[HEAT_ROWS][HEAT_COLUMNS]);
Color heatColor(float share);
