#include "analysis/forecast.h"

#include "analysis/route.h"

#include <stdlib.h>

typedef struct ForecastWork {
	enum { MAPPING, ROUTING, SITTING } job;
	Stage *stage;
	StageSetup setup;
	HeatSearch heat;
	RouteSearch route;
	SpotSearch spots;
} Work;

Forecast *forecastStart(const Content *content, StageSetup setup)
{
	Forecast *forecast = allocate(sizeof *forecast);
	Work *work = forecast->work = allocate(sizeof *work);
	work->stage = stageCreate((Listener){0});
	/* A search for a route has to be able to fail. */
	setup.invincible = false;
	work->setup = setup;
	heatStart(&work->heat, work->stage, content, setup);
	return forecast;
}

bool forecastStep(Forecast *forecast)
{
	Work *work = forecast->work;
	if (work->job == MAPPING && !heatStep(&work->heat, forecast->heat)) {
		work->job = ROUTING;
		work->stage->workLeft = HEAT_FLIGHT_WORK;
		routeStart(&work->route, work->stage, work->heat.content, work->setup);
	} else if (work->job == ROUTING && !routeStep(&work->route, NULL)) {
		forecast->route = trialIsCleared(&work->route.trial) ? ROUTE_FOUND : ROUTE_NOT_FOUND;
		work->job = SITTING;
		work->stage->workLeft = HEAT_FLIGHT_WORK;
		safeSpotsStart(&work->spots, work->stage, work->heat.content, work->setup);
	} else if (work->job == SITTING && !forecast->done) {
		forecast->done = !safeSpotsStep(&work->spots, &forecast->safeSpots);
	}
	forecast->hasHeat = work->heat.flown > 0;
	return !forecast->done;
}

void forecastFree(Forecast *forecast)
{
	if (forecast) {
		routeFree(&forecast->work->route);
		stageFree(forecast->work->stage);
		free(forecast->work);
		free(forecast);
	}
}
