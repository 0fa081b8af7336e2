/* The danger map, the no-hit route and the safe spots of one wave or attack, worked out a tick at a time, so that a
 * screen can do it between frames. */
#pragma once

#include "analysis/heat.h"
#include "analysis/safespots.h"

typedef enum { ROUTE_SEARCHING, ROUTE_FOUND, ROUTE_NOT_FOUND } RouteAnswer;

typedef struct {
	bool hasHeat;                        /* From the first flight's end. Each later flight refines it. */
	float heat[HEAT_ROWS][HEAT_COLUMNS]; /* The share of the time for which each cell is deadly. */
	RouteAnswer route;
	SafeSpots safeSpots; /* Those found so far. */
	bool done;
	struct ForecastWork *work;
} Forecast;

/* Free it before the content. For one attack, the setup skips the entrance. */
Forecast *forecastStart(const Content *content, StageSetup setup);
/* Flies about one tick, so call it until a slice of the frame is used up. Returns false once there is nothing left to
 * do. */
bool forecastStep(Forecast *forecast);
/* Takes NULL too. */
void forecastFree(Forecast *forecast);
