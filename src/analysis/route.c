#include "analysis/route.h"

#include "game/ship/ship.h"
#include "game/snapshot.h"

enum { ROUTE_EFFORT = 4 * TRIAL_EFFORT, MARK_EVERY = 20, MOST_FAILURES = 2000 };
enum { BYTES_A_WORK = 8 };

/* Goes further back the more often it has failed here, and sets off somewhere at random. */
static void backtrack(RouteSearch *search)
{
	Trial *trial = &search->trial;
	Stage *stage = trial->stage;
	search->failures = stage->tick > search->worstTick + TICK_RATE ? 1 : search->failures + 1;
	search->worstTick = maxInt(search->worstTick, stage->tick);
	int newest = (stage->tick - 1) / MARK_EVERY,
		mark = maxInt(search->oldest, newest - randomInt(&search->random, 1, 2 + search->failures / 2));
	snapshotRestore(stage, &search->snapshots[mark % ROUTE_MARKS]);
	stageSpend(stage, (int)(search->snapshots[mark % ROUTE_MARKS].size / BYTES_A_WORK), 1);
	trial->pilot.rethinkAt = 0;
	trial->pilot.detour.x = randomFloat(&search->random, SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN);
	trial->pilot.detour.y = randomFloat(&search->random, search->failures > 8 ? SHIP_MARGIN : FIELD_HEIGHT / 2.0F,
	                                    FIELD_HEIGHT - SHIP_MARGIN);
	trial->pilot.detourUntil = search->worstTick + randomInt(&search->random, -MARK_EVERY, 2 * MARK_EVERY);
}

void routeStart(RouteSearch *search, Stage *stage, const Content *content, StageSetup setup)
{
	*search =
		(RouteSearch){trialStart(stage, content, setup, PILOT_AUTO, TRIAL_PATIENCE_TICKS), .random = {setup.seed}};
	search->trial.effortLeft = ROUTE_EFFORT;
}

bool routeStep(RouteSearch *search, Buffer *inputs)
{
	Stage *stage = search->trial.stage;
	if (stage->tick % MARK_EVERY == 0) {
		snapshotTake(stage, &search->snapshots[stage->tick / MARK_EVERY % ROUTE_MARKS]);
		search->oldest = maxInt(search->oldest, stage->tick / MARK_EVERY - ROUTE_MARKS + 1);
	}
	/* The pilot bombs only once it is hit, and the search goes back before it can. */
	if (search->failures > MOST_FAILURES || !trialTick(&search->trial)) {
		return false;
	}
	if (inputs) {
		inputs->size = ((size_t)stage->tick - 1) * sizeof(Inputs);
		bufferAppend(inputs, &(Inputs){{stage->players->held}}, sizeof(Inputs));
	}
	if (stage->players->hits > 0) {
		backtrack(search);
	}
	return true;
}

void routeFree(RouteSearch *search)
{
	for (int i = 0; i < ROUTE_MARKS; i++) {
		bufferFree(&search->snapshots[i]);
	}
}

bool routeFind(Stage *stage, const Content *content, StageSetup setup, Buffer *inputs)
{
	RouteSearch search;
	routeStart(&search, stage, content, setup);
	while (routeStep(&search, inputs)) {
	}
	routeFree(&search);
	return trialIsCleared(&search.trial);
}
