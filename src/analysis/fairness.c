#include "analysis/fairness.h"

#include "analysis/route.h"
#include "analysis/survey.h"
#include "game/boss/bosses.h"
#include "game/schedule.h"
#include "game/ship/ship.h"

#include <stdlib.h>

enum { PLENTY_OF_LIVES = 99, NOVICE_EFFORT = TRIAL_EFFORT / 4 };
enum { MOST_SPENT_FLIGHTS = 8, FLIGHTS_A_SHARE = 96 };

/* The work that one wave may take, and that each of its attacks adds. */
#define WAVE_WORK INT64_C(6000000000)
#define ATTACK_WORK INT64_C(1000000000)

static StageSetup setupFor(StageSetup setup, const Measures *attack)
{
	setup.phase = attack->phase;
	setup.skipsEntrance = true;
	return setup;
}

/* Returns whether it was too much work. */
static bool timeExpert(Measures *measures, Stage *stage, const Content *content, StageSetup setup)
{
	int cleared = 0, ticks = 0;
	bool cutShort = false;
	for (int i = 0; i < EXPERT_SEEDS; i++, setup.seed++) {
		Trial trial = trialStart(stage, content, setup, PILOT_AUTO, TRIAL_PATIENCE_TICKS);
		while (trialTick(&trial)) {
		}
		cleared += trialIsCleared(&trial);
		ticks += trialIsCleared(&trial) ? stage->tick : 0;
		measures->peakBullets = maxInt(measures->peakBullets, trial.peakBullets);
		cutShort |= trialIsSpent(&trial);
		measures->hasRoute[i] = trialIsCleared(&trial) && stage->players->hits == 0;
	}
	measures->clearTicks = cleared ? ticks / cleared : UNSET;
	return cutShort;
}

static void countShot(void *count, const Event *event)
{
	*(int *)count += event->type == EVENT_BULLET || event->type == EVENT_LASER_WARN;
}

static int countOpening(Stage *stage, const Content *content, StageSetup setup)
{
	int count = 0;
	setup.invincible = true;
	stage->listener = (Listener){countShot, &count};
	for (Trial trial = trialStart(stage, content, setup, PILOT_IDLE, OPENING_TICKS);
	     stage->tick < OPENING_TICKS && trialTick(&trial);) {
	}
	stage->listener = (Listener){0};
	return count;
}

static void flyExpert(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	fairness->cutShort |= timeExpert(&fairness->whole, stage, content, setup);
	EACH (Measures, attack, fairness->attacks) {
		fairness->cutShort |= timeExpert(attack, stage, content, setupFor(setup, attack));
		attack->openingBullets = countOpening(stage, content, setupFor(setup, attack));
	}
}

static void findRoutes(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	for (int i = 0; i < EXPERT_SEEDS; i++, setup.seed++) {
		bool hasRoute =
			fairness->attacks.count > 0 || fairness->whole.hasRoute[i] || routeFind(stage, content, setup, NULL);
		EACH (Measures, attack, fairness->attacks) {
			attack->hasRoute[i] = attack->hasRoute[i] || routeFind(stage, content, setupFor(setup, attack), NULL);
			attack->routes += attack->hasRoute[i];
			hasRoute &= attack->hasRoute[i];
		}
		fairness->whole.hasRoute[i] = hasRoute;
		fairness->whole.routes += hasRoute;
	}
}

static void flyNovice(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	/* With a shield, an easy wave and a hard one would both read as no deaths. */
	setup.each[0].kit.levels[POD_SHIELD] = 0;
	int flights = 0, spent = 0, fatal = 0, hits = 0;
	for (; flights < fairness->flights && spent < MOST_SPENT_FLIGHTS && !stageIsSpent(stage); flights++, setup.seed++) {
		Trial trial = trialStart(stage, content, setup, PILOT_NOVICE, TRIAL_PATIENCE_TICKS);
		trial.effortLeft = (int64_t)NOVICE_EFFORT * maxInt(1, fairness->attacks.count / 2);
		for (int counted = 0; trialTick(&trial); counted = stage->players->hits) {
			if (stage->players->hits > counted && stageBoss(stage)) {
				int attack = stageBoss(stage)->boss.phase - fairness->attacks.items->phase;
				fairness->attacks.items[minInt(attack, fairness->attacks.count - 1)].noviceHits++;
			}
		}
		spent += trialIsSpent(&trial);
		fatal += stage->players->deaths > 0;
		hits += stage->players->hits;
	}
	fairness->flights = flights;
	fairness->noviceDeaths = fraction(fatal, flights);
	fairness->whole.noviceHits = (float)hits / (float)flights;
	EACH (Measures, attack, fairness->attacks) {
		attack->noviceHits /= (float)flights;
	}
}

static void addSpots(SafeSpots *spots, const SafeSpots *more)
{
	EACH (const Vec, spot, *more) {
		bool isNew = !POOL_IS_FULL(*spots);
		EACH (const Vec, known, *spots) {
			isNew &= !vecWithin(*known, *spot, 1);
		}
		if (isNew) {
			spots->items[spots->count++] = *spot;
		}
	}
}

static void findSafeSpots(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	if (fairness->attacks.count == 0 && !fairness->cutShort) {
		safeSpotsFind(stage, content, setup, &fairness->whole.safeSpots);
	}
	for (int i = 0; i < fairness->attacks.count && !fairness->cutShort; i++) {
		Measures *attack = &fairness->attacks.items[i];
		safeSpotsFind(stage, content, setupFor(setup, attack), &attack->safeSpots);
		addSpots(&fairness->whole.safeSpots, &attack->safeSpots);
	}
}

static void findAbsences(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup)
{
	/* A guardian's wave has no groups. */
	if (!waveListed(content, setup.wave)) {
		return;
	}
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

Fairness fairnessOf(const Content *content, StageSetup setup, int flights)
{
	/* Each step has a share of the work, and whatever those before it left, so that one can't starve the rest. */
	static const struct {
		void (*take)(Fairness *fairness, Stage *stage, const Content *content, StageSetup setup);
		int percent;
	} steps[] = {{findAbsences, 5}, {flyExpert, 10}, {flyNovice, 45}, {findRoutes, 30}, {findSafeSpots, 10}};
	Fairness fairness = {.flights = flights};
	const Boss *boss = setupBoss(content, &setup);
	fairness.attacks.count = !boss ? 0 : setup.skipsEntrance ? 1 : boss->phases.count;
	fairness.attacks.items = allocate((size_t)fairness.attacks.count * sizeof(Measures));
	for (int i = 0; i < fairness.attacks.count; i++) {
		fairness.attacks.items[i].phase = setup.phase + i;
	}
	Stage *stage = stageCreate((Listener){0});
	setup.invincible = false;
	setup.each[0].kit.lives = PLENTY_OF_LIVES;
	stage->workLeft = 0;
	for (int i = 0; i < COUNT_OF(steps); i++) {
		int64_t budget = (stageIsSpent(stage) ? 0 : stage->workLeft) +
		                 (WAVE_WORK + ATTACK_WORK * fairness.attacks.count) / 100 * steps[i].percent;
		/* Asking for many flights mustn't make a wave count as too much work. */
		int shares = steps[i].take == flyNovice ? (flights + FLIGHTS_A_SHARE - 1) / FLIGHTS_A_SHARE : 1;
		stage->workLeft = budget * shares;
		steps[i].take(&fairness, stage, content, setup);
		stage->workLeft /= shares;
		fairness.work += budget - stage->workLeft;
		fairness.cutShort |= stageIsSpent(stage);
	}
	stageFree(stage);
	return fairness;
}
