/* Searches, by going back over snapshots, for a way through a wave with no hit and no bomb. */
#pragma once

#include "analysis/trial.h"

/* `inputs`, if not NULL, gets it. Finding none doesn't prove that there is none. */
bool routeFind(Stage *stage, const Content *content, StageSetup setup, Buffer *inputs);

enum { ROUTE_MARKS = 32 };

/* The same search, a tick at a time. It has found a route if its trial is cleared. */
typedef struct {
	Trial trial;
	Buffer snapshots[ROUTE_MARKS]; /* the last few seconds, as places to go back to */
	int oldest;                    /* counted in marks since the start */
	int worstTick;                 /* the latest at which it has been hit */
	int failures;                  /* since it last got further than that */
	Random random;
} RouteSearch;

void routeStart(RouteSearch *search, Stage *stage, const Content *content, StageSetup setup);
/* Returns false once the search is over. */
bool routeStep(RouteSearch *search, Buffer *inputs);
void routeFree(RouteSearch *search);
