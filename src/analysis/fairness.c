#include "analysis/fairness.h"

#include "analysis/route.h"
#include "analysis/survey.h"
#include "game/schedule.h"
#include "game/ship/ship.h"

#include <stdlib.h>

enum { PLENTY_OF_LIVES = 99, STILL_PATIENCE_TICKS = 20 * TICK_RATE, NOVICE_EFFORT = TRIAL_EFFORT / 4 };
enum { MOST_SPENT_FLIGHTS = 8 };

/* The work that one wave may take. */
#define WAVE_WORK INT64_C(6000000000)

static void flyExpert(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	int cleared = 0, ticks = 0;
	for (int i = 0; i < EXPERT_SEEDS; i++, setup.seed++) {
		Trial trial = trialStart(stage, content, setup, PILOT_AUTO, TRIAL_PATIENCE_TICKS);
		while (trialTick(&trial)) {
		}
		cleared += trialIsCleared(&trial);
		ticks += trialIsCleared(&trial) ? stage->tick : 0;
		fairness->peakBullets = maxInt(fairness->peakBullets, trial.peakBullets);
		fairness->cutShort |= trialIsSpent(&trial);
		fairness->hasRoute[i] = trialIsCleared(&trial) && stage->players->hits == 0;
	}
	fairness->clearTicks = cleared ? ticks / cleared : UNSET;
}

static void findRoutes(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	for (int i = 0; i < EXPERT_SEEDS; i++, setup.seed++) {
		fairness->hasRoute[i] = fairness->hasRoute[i] || routeFind(stage, content, setup, NULL);
		fairness->routes += fairness->hasRoute[i];
	}
}

static void flyNovice(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	/* With a shield, an easy wave and a hard one would both read as no deaths. */
	setup.each[0].kit.levels[POD_SHIELD] = 0;
	int flights = 0, spent = 0, fatal = 0, hits = 0;
	for (; flights < NOVICE_SEEDS && spent < MOST_SPENT_FLIGHTS && !stageIsSpent(stage); flights++, setup.seed++) {
		Trial trial = trialStart(stage, content, setup, PILOT_NOVICE, TRIAL_PATIENCE_TICKS);
		trial.effortLeft = NOVICE_EFFORT;
		while (trialTick(&trial)) {
		}
		spent += trialIsSpent(&trial);
		fatal += stage->players->deaths > 0;
		hits += stage->players->hits;
	}
	fairness->noviceDeaths = fraction(fatal, flights);
	fairness->noviceHits = (float)hits / (float)flights;
}

/* A ship that doesn't fire never moves a boss on, so each phase is started in turn. */
static bool isSafe(Stage *stage, const Content *content, StageSetup setup, Vec place)
{
	const Boss *boss = waveBoss(content, setup.wave);
	setup.invincible = true;
	for (setup.phase = 0; setup.phase < (boss ? boss->phases.count : 1); setup.phase++) {
		Trial trial = trialStart(stage, content, setup, PILOT_IDLE, STILL_PATIENCE_TICKS);
		stage->players->pos = place;
		while (trialTick(&trial)) {
			if (stage->players->touches > 0 || trialIsSpent(&trial)) {
				return false;
			}
		}
	}
	return true;
}

static void findSafeSpots(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	static const float rows[STILL_ROWS] = {FIELD_HEIGHT - SHIP_MARGIN, 800, 600};
	for (int i = 0; i < STILL_COLUMNS * STILL_ROWS && !fairness->cutShort && !stageIsSpent(stage); i++) {
		Vec place = {mix(SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN, fraction(i % STILL_COLUMNS, STILL_COLUMNS - 1)),
		             rows[i / STILL_COLUMNS]};
		if (isSafe(stage, content, setup, place)) {
			fairness->safeSpots.items[fairness->safeSpots.count++] = place;
		}
	}
}

static void findAbsences(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	Survey *survey = surveyTake(stage, content, setup, false);
	for (int i = 0; i < survey->groups.count && !POOL_IS_FULL(fairness->absences); i++) {
		const GroupSurvey *seen = &survey->groups.items[i];
		if (seen->appeared < seen->sent) {
			fairness->absences.items[fairness->absences.count++] =
				(Absence){&stage->wave.def->groups.items[i], seen->sent - seen->appeared, seen->sent};
		}
	}
	surveyFree(survey);
}

Fairness fairnessOf(const Content *content, StageSetup setup)
{
	/* Each step has a share of the work, and whatever those before it left, so that one can't starve the rest. */
	static const struct {
		void (*take)(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup);
		int percent;
	} steps[] = {{findAbsences, 5}, {flyExpert, 10}, {flyNovice, 45}, {findRoutes, 35}, {findSafeSpots, 5}};
	Fairness fairness = {0};
	Stage *stage = stageCreate((Listener){0});
	setup.invincible = false;
	setup.each[0].kit.lives = PLENTY_OF_LIVES;
	stage->workLeft = 0;
	for (int i = 0; i < COUNT_OF(steps); i++) {
		int64_t budget = (stageIsSpent(stage) ? 0 : stage->workLeft) + WAVE_WORK / 100 * steps[i].percent;
		stage->workLeft = budget;
		steps[i].take(&fairness, stage, content, setup);
		fairness.work += budget - stage->workLeft;
		fairness.cutShort |= stageIsSpent(stage);
	}
	free(stage);
	return fairness;
}
