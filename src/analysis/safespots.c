#include "analysis/safespots.h"

#include "analysis/danger.h"
#include "game/boss/bosses.h"
#include "game/ship/player.h"

enum { STILL_PATIENCE_TICKS = 20 * TICK_RATE, GAP_CELL = 12, COVER_EVERY = 2 };
enum { GRID = STILL_COLUMNS * STILL_ROWS, ROW_STEP = 100 };
enum {
	GAP_COLUMNS = (FIELD_WIDTH - 2 * SHIP_MARGIN) / GAP_CELL,
	GAP_ROWS = (FIELD_HEIGHT - 2 * SHIP_MARGIN) / GAP_CELL
};

static Trial startStill(Stage *stage, const Content *content, StageSetup setup)
{
	setup.invincible = true;
	Trial trial = trialStart(stage, content, setup, PILOT_IDLE, STILL_PATIENCE_TICKS);
	const Entity *boss = stageBoss(stage);
	if (bossIsFighting(boss) && bossPhase(boss)->timeLimit != UNSET) {
		trial.lastTick = minInt(bossPhase(boss)->timeLimit, TRIAL_PATIENCE_TICKS);
	}
	return trial;
}

/* The middle of each run of cells that no fire touched, from the foot of the field up. */
static void findGaps(const Cover *cover, Buffer *gaps)
{
	for (int row = GAP_ROWS - 1; row >= 0; row--) {
		CoverRun run = {0};
		for (int first = 0; first < GAP_COLUMNS; first = run.end) {
			run = coverNextRun(cover, row, &run) ? run : (CoverRun){GAP_COLUMNS, GAP_COLUMNS};
			if (run.first > first) {
				Vec cell = {(float)(first + run.first) / 2, (float)row + 0.5F};
				Vec at = vecAlong(cover->corner, cell, GAP_CELL);
				bufferAppend(gaps, &at, sizeof at);
			}
		}
	}
}

static void choosePlaces(SpotSearch *search)
{
	Buffer gaps = {0};
	findGaps(&search->cover, &gaps);
	int found = BUFFER_COUNT(&gaps, Vec), tried = minInt(found, MOST_GAPS);
	for (int i = 0; i < GRID + tried; i++) {
		int row = i / STILL_COLUMNS;
		Vec place = {mix(SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN, fraction(i % STILL_COLUMNS, STILL_COLUMNS - 1)),
		             (float)clampInt(FIELD_HEIGHT - ROW_STEP * row, SHIP_MARGIN, FIELD_HEIGHT - SHIP_MARGIN)};
		search->places.items[search->places.count++] =
			i < GRID ? place : ((const Vec *)(const void *)gaps.bytes)[(i - GRID) * found / tried];
	}
	bufferFree(&gaps);
}

void safeSpotsStart(SpotSearch *search, Stage *stage, const Content *content, StageSetup setup)
{
	*search = (SpotSearch){content, setup, startStill(stage, content, setup), .trying = UNSET};
	coverStart(&search->cover, (Box){SHIP_MARGIN, SHIP_MARGIN, GAP_COLUMNS * GAP_CELL, GAP_ROWS * GAP_CELL}, GAP_CELL);
}

bool safeSpotsStep(SpotSearch *search, SafeSpots *spots)
{
	Stage *stage = search->trial.stage;
	bool findsGaps = search->trying == UNSET, touched = !findsGaps && stage->players->touches > 0;
	if (!touched && trialTick(&search->trial)) {
		if (findsGaps && stage->tick % COVER_EVERY == 0) {
			dangerCover(stage, &search->cover);
		}
		return true;
	}
	if (findsGaps) {
		choosePlaces(search);
	} else if (!touched && !trialIsSpent(&search->trial)) {
		spots->items[spots->count++] = search->places.items[search->trying];
	}
	if (++search->trying == search->places.count || stageIsSpent(stage)) {
		return false;
	}
	search->trial = startStill(stage, search->content, search->setup);
	stage->players->pos = search->places.items[search->trying];
	return true;
}

void safeSpotsFind(Stage *stage, const Content *content, StageSetup setup, SafeSpots *spots)
{
	SpotSearch search;
	safeSpotsStart(&search, stage, content, setup);
	while (safeSpotsStep(&search, spots)) {
	}
}
