#include "analysis/safespots.h"

#include "analysis/danger.h"
#include "analysis/trial.h"
#include "game/bosses.h"
#include "game/ship/player.h"

enum { STILL_PATIENCE_TICKS = 20 * TICK_RATE, GAP_CELL = 12, COVER_EVERY = 2 };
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

static bool isSafe(Stage *stage, const Content *content, StageSetup setup, Vec place)
{
	Trial trial = startStill(stage, content, setup);
	stage->players->pos = place;
	while (stage->players->touches == 0 && trialTick(&trial)) {
	}
	return stage->players->touches == 0 && !trialIsSpent(&trial);
}

/* The middle of each run of cells that no fire touched, from the foot of the field up. */
static void findGaps(Stage *stage, const Content *content, StageSetup setup, Buffer *gaps)
{
	Cover cover;
	coverStart(&cover, (Box){SHIP_MARGIN, SHIP_MARGIN, GAP_COLUMNS * GAP_CELL, GAP_ROWS * GAP_CELL}, GAP_CELL);
	for (Trial trial = startStill(stage, content, setup); trialTick(&trial);) {
		if (stage->tick % COVER_EVERY == 0) {
			dangerCover(stage, &cover);
		}
	}
	for (int row = GAP_ROWS - 1; row >= 0; row--) {
		CoverRun run = {0};
		for (int first = 0; first < GAP_COLUMNS; first = run.end) {
			run = coverNextRun(&cover, row, &run) ? run : (CoverRun){GAP_COLUMNS, GAP_COLUMNS};
			if (run.first > first) {
				Vec cell = {(float)(first + run.first) / 2, (float)row + 0.5F};
				Vec at = vecAlong(cover.corner, cell, GAP_CELL);
				bufferAppend(gaps, &at, sizeof at);
			}
		}
	}
}

void safeSpotsFind(Stage *stage, const Content *content, StageSetup setup, SafeSpots *spots)
{
	enum { GRID = STILL_COLUMNS * STILL_ROWS, ROW_STEP = 100 };
	Buffer gaps = {0};
	findGaps(stage, content, setup, &gaps);
	int found = (int)(gaps.size / sizeof(Vec)), tried = minInt(found, MOST_GAPS);
	for (int i = 0; i < GRID + tried && !stageIsSpent(stage); i++) {
		int row = i / STILL_COLUMNS;
		Vec place = {mix(SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN, fraction(i % STILL_COLUMNS, STILL_COLUMNS - 1)),
		             (float)clampInt(FIELD_HEIGHT - ROW_STEP * row, SHIP_MARGIN, FIELD_HEIGHT - SHIP_MARGIN)};
		place = i < GRID ? place : ((const Vec *)(const void *)gaps.bytes)[(i - GRID) * found / tried];
		if (isSafe(stage, content, setup, place)) {
			spots->items[spots->count++] = place;
		}
	}
	bufferFree(&gaps);
}
