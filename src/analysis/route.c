#include "analysis/route.h"

#include "analysis/trial.h"
#include "game/ship/ship.h"
#include "game/snapshot.h"

enum { ROUTE_EFFORT = 4 * TRIAL_EFFORT, MARK_EVERY = 20, MARKS = 32, MOST_FAILURES = 2000 };
enum { BYTES_A_WORK = 8 };

/* The last few seconds, as places to go back to. */
typedef struct {
	Buffer snapshots[MARKS];
	int oldest;    /* counted in marks since the start */
	int worstTick; /* the latest at which it has been hit */
	int failures;  /* since it last got further than that */
	Random random;
} Attempt;

/* Goes further back the more often it has failed here, and sets off somewhere at random. */
static void backtrack(Attempt *search, Trial *trial)
{
	Stage *stage = trial->stage;
	search->failures = stage->tick > search->worstTick + TICK_RATE ? 1 : search->failures + 1;
	search->worstTick = maxInt(search->worstTick, stage->tick);
	int newest = (stage->tick - 1) / MARK_EVERY,
		mark = maxInt(search->oldest, newest - randomInt(&search->random, 1, 2 + search->failures / 2));
	snapshotRestore(stage, &search->snapshots[mark % MARKS]);
	stageSpend(stage, (int)(search->snapshots[mark % MARKS].size / BYTES_A_WORK), 1);
	trial->pilot.rethinkAt = 0;
	trial->pilot.detour.x = randomFloat(&search->random, SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN);
	trial->pilot.detour.y = randomFloat(&search->random, search->failures > 8 ? SHIP_MARGIN : FIELD_HEIGHT / 2.0F,
	                                    FIELD_HEIGHT - SHIP_MARGIN);
	trial->pilot.detourUntil = search->worstTick + randomInt(&search->random, -MARK_EVERY, 2 * MARK_EVERY);
}

bool routeFind(Stage *stage, const Content *content, StageSetup setup, Buffer *inputs)
{
	Attempt search = {.random = {setup.seed}};
	Trial trial = trialStart(stage, content, setup, PILOT_AUTO, TRIAL_PATIENCE_TICKS);
	trial.effortLeft = ROUTE_EFFORT;
	for (;;) {
		if (stage->tick % MARK_EVERY == 0) {
			snapshotTake(stage, &search.snapshots[stage->tick / MARK_EVERY % MARKS]);
			search.oldest = maxInt(search.oldest, stage->tick / MARK_EVERY - MARKS + 1);
		}
		/* The pilot bombs only once it is hit, and the search goes back before it can. */
		if (search.failures > MOST_FAILURES || !trialTick(&trial)) {
			break;
		}
		if (inputs) {
			inputs->size = ((size_t)stage->tick - 1) * sizeof(Inputs);
			bufferAppend(inputs, &(Inputs){{stage->players->held}}, sizeof(Inputs));
		}
		if (stage->players->hits > 0) {
			backtrack(&search, &trial);
		}
	}
	for (int i = 0; i < MARKS; i++) {
		bufferFree(&search.snapshots[i]);
	}
	return trialIsCleared(&trial);
}
