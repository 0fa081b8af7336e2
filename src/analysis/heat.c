#include "analysis/heat.h"

#include "analysis/danger.h"
#include "game/ship/player.h"

enum { HEAT_PLACES = 5, SPANS_A_HEAT_TICK = 4000 };

/* Returns how many ticks it has counted this one for. */
static int addHeat(HeatSearch *search, Stage *stage)
{
	Cover cover;
	coverStart(&cover, PLAYFIELD, HEAT_CELL);
	dangerCover(stage, &cover);
	stageSpend(stage, HEAT_ROWS * HEAT_COLUMNS, 1);
	/* A thick swarm looks the same from one tick to the next, so one tick stands for several. */
	int ticks = minInt(TICK_RATE, 1 + cover.spans / SPANS_A_HEAT_TICK);
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (CoverRun run = {0}; coverNextRun(&cover, row, &run);) {
			for (int column = run.first; column < run.end; column++) {
				search->deadly[row][column] += (float)ticks;
			}
		}
	}
	return ticks;
}

static void startFlight(HeatSearch *search, Stage *stage)
{
	stage->workLeft = HEAT_FLIGHT_WORK;
	search->trial = trialStartWatching(stage, search->content, search->setup);
	search->setup.seed++;
	search->nextSample = 0;
	stage->players->pos.x = FIELD_WIDTH * ((float)search->flown + 0.5F) / HEAT_PLACES;
}

void heatStart(HeatSearch *search, Stage *stage, const Content *content, StageSetup setup)
{
	*search = (HeatSearch){content, setup};
	startFlight(search, stage);
}

bool heatStep(HeatSearch *search, float map[HEAT_ROWS][HEAT_COLUMNS])
{
	Stage *stage = search->trial.stage;
	if (trialTick(&search->trial)) {
		if (stage->tick >= search->nextSample) {
			int ticks = addHeat(search, stage);
			search->samples += ticks;
			search->nextSample = stage->tick + ticks;
		}
		return true;
	}
	search->cutShort |= trialIsSpent(&search->trial);
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			map[row][column] = search->deadly[row][column] / (float)maxInt(1, search->samples);
		}
	}
	if (++search->flown == HEAT_PLACES) {
		return false;
	}
	startFlight(search, stage);
	return true;
}

Color heatColor(float share)
{
	static const Color ramp[] = {RGB(0x101933), RGB(0x3b2a78), RGB(0xb0367a), RGB(0xf98a3c), RGB(0xfff4b0)};
	float along = sqrtf(minFloat(1, share / HOTTEST)) * (COUNT_OF(ramp) - 1);
	int below = minInt((int)along, COUNT_OF(ramp) - 2);
	return colorMix(ramp[below], ramp[below + 1], along - (float)below);
}
