/* What the shipped ships and scoring reward, over whole runs by the computer's pilots. It prints what it measures.
 * BALANCE_SEED=1, 2 and so on each fly another sample. */
#include "game/ship/pounce.h"
#include "pilot/pilot.h"
#include "support/estimates.h"
#include "support/game.h"

enum { SHIPS = 6, RUNS = 6, FIRST_SEED = 2000, ORDINARY_WAVES = 32, MILKING_TICKS = 80 * TICK_RATE };

/* A way to play: a pilot, and perhaps a habit that changes its input. */
typedef struct {
	const char *name;
	PilotKind pilot;
	DifficultyId difficulty;
	Input (*habit)(Stage *stage, Input input);
} Style;

/* Means over the runs. The pounces leave out those at bosses. `bosses` is all that their fights paid, captures too, and
 * `guardians` is the part of it from every tenth wave. `lastBosses` counts wins. */
typedef struct {
	double score, clears, deaths, pounces, wipeouts, extraLives, guardians, tallies;
	double ticks, ticksAtTop, ticksWithSidearms, sidearmsLost;
	double bosses, captures, lastBosses, pouncesIn[WAVES_PER_LOOP + 1];
	int longestLoop; /* in ticks, of those with the last boss */
} Figures;

static Input tapped(const Stage *stage, Input button)
{
	return stage->tick % 2 ? button : 0;
}

/* It loses two ships in each sector. */
static Input crash(Stage *stage, Input input)
{
	if (stage->wave.number % 5 != 3 || stage->tick - stage->wave.start != 15 * TICK_RATE) {
		return input;
	}
	Player *player = stage->players;
	player->cause = (Cause){CAUSE_TOUCH, {&player->ship->def}};
	shipHurt(stage, player);
	player->stateStart -= player->ship->bombGrace;
	return 0;
}

static Input park(Stage *stage, Input input)
{
	return (input & (Input)~BUTTONS_MOVE) | BUTTON_LEFT | BUTTON_DOWN | tapped(stage, BUTTON_POUNCE);
}

static Input neverDodge(Stage *stage, Input input)
{
	return (input & (Input)~BUTTONS_MOVE) | tapped(stage, BUTTON_POUNCE);
}

static Input bomb(Stage *stage, Input input)
{
	return input | (stage->bullets->count > 20 ? tapped(stage, BUTTON_BOMB) : 0);
}

static Input pounceForSafety(Stage *stage, Input input)
{
	int near = 0;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			near += vecWithin(bulletPos(block, lane), stage->players->pos, 45);
		}
	}
	return input | (near >= 2 ? BUTTON_POUNCE : 0);
}

static Input milk(Stage *stage, Input input)
{
	const Entity *boss = stageBoss(stage);
	return boss && entityIsAtOrBelow(boss, 60) && stage->tick < MILKING_TICKS ? input & (Input)~BUTTON_FIRE : input;
}

typedef enum { AUTO, EAGER, EXPERT, SLOPPY, NOVICE, PARKER, SITTER, BOMBER, COWARD, STYLE_COUNT } StyleId;

static const Style styles[STYLE_COUNT] = {
	[AUTO] = {"auto", PILOT_AUTO, NORMAL},
	[EAGER] = {"eager", PILOT_EAGER, NORMAL},
	[EXPERT] = {"expert", PILOT_EXPERT, NORMAL},
	[SLOPPY] = {"expert, crashing", PILOT_EXPERT, NORMAL, crash},
	[NOVICE] = {"novice on Easy", PILOT_NOVICE, EASY},
	[PARKER] = {"in a corner", PILOT_AUTO, NORMAL, park},
	[SITTER] = {"never dodging", PILOT_AUTO, NORMAL, neverDodge},
	[BOMBER] = {"bombing", PILOT_AUTO, NORMAL, bomb},
	[COWARD] = {"pouncing for safety", PILOT_AUTO, NORMAL, pounceForSafety},
};

static Stage *launch(const Style *style, int ship, int wave, int nth, Pilot *pilot)
{
	StageSetup setup = stageSetup(shipped(), wave);
	setup.seed = (uint64_t)(FIRST_SEED - 1 + firstSeed(RUNS) + nth);
	setup.difficulty = style->difficulty;
	setupChooseShip(shipped(), &setup, 0, ship);
	*pilot = pilotCreate(style->pilot, setup.seed, 0);
	return playSetup(shipped(), setup);
}

static void step(const Style *style, Stage *stage, Pilot *pilot)
{
	Input input = pilotInput(pilot, stage);
	run(1, style->habit ? style->habit(stage, input) : input);
}

static void addRun(Figures *figures, const Style *style, int ship, int nth)
{
	const double share = 1.0 / RUNS;
	Pilot pilot;
	Stage *stage = launch(style, ship, 1, nth, &pilot);
	const Player *player = stage->players;
	while (stage->status == STAGE_PLAYING && !heard(EVENT_ENDING) && stage->wave.number <= WAVES_PER_LOOP) {
		bool hadSidearms = player->kit.levels[POD_SIDEARMS];
		int pounces = heard(EVENT_POUNCE), wave = stage->wave.number;
		int64_t points = player->score.points;
		bool isAtBoss = stageBoss(stage), isAtGuardian = isAtBoss && wave % 10 == 0 && stage->wave.lastBossDue == 0;
		int tallies = heard(EVENT_TALLY);
		step(style, stage, &pilot);
		double gained = heard(EVENT_TALLY) > tallies ? 0 : share * (double)(player->score.points - points);
		figures->bosses += isAtBoss ? gained : 0;
		figures->guardians += isAtGuardian ? gained : 0;
		figures->pounces += share * (heard(EVENT_POUNCE) > pounces && !isAtBoss);
		figures->pouncesIn[wave] += share * (heard(EVENT_POUNCE) > pounces);
		figures->ticks += share;
		figures->ticksAtTop += share * (scoreMultiplier(stage, player) >= shipped()->game.scoring->chainMax);
		figures->ticksWithSidearms += share * hadSidearms;
		figures->sidearmsLost += share * (hadSidearms && !player->kit.levels[POD_SIDEARMS]);
	}
	figures->score += share * (double)player->score.points;
	figures->clears += share * heard(EVENT_ENDING);
	figures->deaths += share * player->deaths;
	figures->wipeouts += share * heard(EVENT_WIPEOUT);
	figures->extraLives += share * heard(EVENT_EXTRA_LIFE);
	for (int i = 0; i < heard(EVENT_TALLY); i++) {
		figures->tallies += share * (double)nthEvent(EVENT_TALLY, i).value;
	}
	for (int i = 0; i < heard(EVENT_ATTACK_END); i++) {
		Event end = nthEvent(EVENT_ATTACK_END, i);
		bool isLastBoss = strcmp(end.name, shipped()->game.arcade->lastBoss->def.name) == 0;
		figures->captures += share * (end.detail == ATTACK_CAPTURED && !isLastBoss);
	}
	if (heard(EVENT_ENDING) && nthEvent(EVENT_ENDING, 0).detail) {
		figures->lastBosses += share;
		figures->longestLoop = maxInt(figures->longestLoop, stage->tick);
	}
}

static const char *nameOf(int ship)
{
	return contentShip(shipped(), ship)->def.name;
}

static const Figures *flown(StyleId style, int ship)
{
	static Figures all[STYLE_COUNT][SHIPS];
	Figures *figures = &all[style][ship];
	if (figures->ticks == 0) {
		for (int nth = 0; nth < RUNS; nth++) {
			addRun(figures, &styles[style], ship, nth);
		}
		print_message("%-19s %-15s %6.0fk  clears %3.0f%%  deaths %.1f  top %2.0f%%  pounces %2.0f  wipe-outs %2.0f  "
		              "extra lives %.1f  guardians %4.0fk  sidearms %4.0f s, lost %.1f  captures %2.0f  %.1f min\n",
		              styles[style].name, nameOf(ship), figures->score / 1000, 100 * figures->clears, figures->deaths,
		              100 * figures->ticksAtTop / figures->ticks, figures->pounces, figures->wipeouts,
		              figures->extraLives, figures->guardians / 1000, figures->ticksWithSidearms / TICK_RATE,
		              figures->sidearmsLost, figures->captures, figures->ticks / TICK_RATE / 60);
	}
	return figures;
}

#define assertOf(ship, claim) assertThat(claim, "%s: %s is false", nameOf(ship), #claim)

/* Of all the ships together, which is steadier than any one. */
static double meanScore(StyleId style)
{
	double mean = 0;
	for (int ship = 0; ship < SHIPS; ship++) {
		mean += flown(style, ship)->score / SHIPS;
	}
	return mean;
}

/* Whether that mean is under the limit. A third of the runs settles it, if they are under by a fifth. */
static bool scoresUnder(StyleId style, double limit)
{
	Figures all = {0};
	int runs = 0;
	double share = 0;
	while (runs < RUNS / 3 || (runs < RUNS && share >= 0.8)) {
		for (int ship = 0; ship < SHIPS; ship++) {
			addRun(&all, &styles[style], ship, runs);
		}
		share = all.score * RUNS / ++runs / SHIPS / limit;
	}
	print_message("%s scores %.2f of its limit, in %d runs with each ship\n", styles[style].name, share, runs);
	return share < 1;
}

TEST(theExpertClearsNormalWithEachShipAndNoneIsFarAhead)
{
	assert_int_equal(shipped()->game.ships.count, SHIPS);
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, flown(EXPERT, ship)->clears > 0.999);
		for (int other = 0; other < SHIPS; other++) {
			assertOf(ship, flown(EXPERT, ship)->score < 1.5 * flown(EXPERT, other)->score);
		}
	}
}

TEST(pouncingPaysAndSoDoesItsTiming)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, flown(EXPERT, ship)->score >= 3 * flown(AUTO, ship)->score);
		assertOf(ship, flown(EXPERT, ship)->score >= 1.5 * flown(EAGER, ship)->score);
	}
}

TEST(theTopOfTheChainIsNotHeldByJustSurviving)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, flown(AUTO, ship)->ticksAtTop < flown(AUTO, ship)->ticks / 3);
	}
}

TEST(aPounceComesAboutOnceAWaveAndWipeoutsAreWithinReach)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, fabs(flown(EXPERT, ship)->pounces / ORDINARY_WAVES - 1) < 0.3);
		assertOf(ship, flown(AUTO, ship)->wipeouts >= ORDINARY_WAVES / 5.0);
		assertOf(ship, flown(AUTO, ship)->wipeouts < ORDINARY_WAVES * 0.9);
	}
}

/* The meter is still filling in wave 1, and again in the rush of wave 3. */
TEST(theExpertsRunsHavePouncesInEveryOrdinaryWaveButTheOpeningOnes)
{
	for (int wave = 1; wave <= WAVES_PER_LOOP; wave++) {
		double pounces = 0;
		for (int ship = 0; ship < SHIPS; ship++) {
			pounces += flown(EXPERT, ship)->pouncesIn[wave] / SHIPS;
		}
		print_message("%d: %.2f%s", wave, pounces, wave % 10 ? ", " : "\n");
		assertThat(pounces > 0 || wave % 5 == 0 || wave == 1 || wave == 3, "no pounce in wave %d", wave);
	}
}

TEST(aGoodPilotEarnsTheLastBossAndBeatsItWithinHalfAnHour)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, flown(AUTO, ship)->captures >= 1.5 * shipped()->game.arcade->lastBossCaptures);
		assertOf(ship, flown(AUTO, ship)->lastBosses > 0.8);
		assertOf(ship, flown(AUTO, ship)->longestLoop < 30 * 60 * TICK_RATE);
	}
}

/* Not by much, since that mean takes in the minute-long set pieces, with their two pounces. */
TEST(aGuardianIsWorthMoreThanEvenTheExpertsUsualWave)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		const Figures *expert = flown(EXPERT, ship);
		double usualWave = (expert->score - expert->bosses - expert->tallies) / ORDINARY_WAVES;
		print_message("%s: a guardian pays %.2f usual waves\n", nameOf(ship), expert->guardians / 4 / usualWave);
		assertOf(ship, expert->guardians / 4 > 1.1 * usualWave);
	}
}

TEST(sidearmsLastSeveralWaves)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		assertOf(ship, flown(EXPERT, ship)->ticksWithSidearms > 90 * TICK_RATE * flown(EXPERT, ship)->sidearmsLost);
	}
}

TEST(theNoviceClearsEasyAndEveryoneEarnsAFewLives)
{
	double clears = 0;
	for (int ship = 0; ship < SHIPS; ship++) {
		clears += flown(NOVICE, ship)->clears / SHIPS;
		assertOf(ship, flown(NOVICE, ship)->extraLives >= 3);
		assertOf(ship, flown(EXPERT, ship)->extraLives <= 7);
	}
	assert_true(clears >= 0.8);
}

TEST(losingShipsCostsDearly)
{
	assert_true(scoresUnder(SLOPPY, meanScore(EXPERT) / 1.7));
}

TEST(noLazyHabitPays)
{
	assert_true(scoresUnder(PARKER, meanScore(AUTO) / 10));
	assert_true(scoresUnder(SITTER, meanScore(AUTO) / 10));
	assert_true(scoresUnder(BOMBER, meanScore(AUTO)));
	assert_true(scoresUnder(COWARD, meanScore(EXPERT) / 1.5));
}

/* All that is scored from a boss's coming to its going. The ship is out of harm's way, so that luck plays no part. */
static int64_t bossTotal(Input (*habit)(Stage *stage, Input input), int ship, int wave)
{
	const Style style = {NULL, PILOT_EXPERT, NORMAL, habit};
	Pilot pilot;
	Stage *stage = launch(&style, ship, wave, 0, &pilot);
	stage->players->safeUntil = NEVER;
	int64_t total = 0;
	while (stageBoss(stage)) {
		total = stageScore(stage);
		step(&style, stage, &pilot);
	}
	return total;
}

TEST(neitherBombingNorMilkingRaisesABossesTotal)
{
	for (int ship = 0; ship < SHIPS; ship++) {
		for (int wave = 5; wave <= WAVES_PER_LOOP; wave += 5) {
			int64_t plain = bossTotal(NULL, ship, wave);
			assertThat(bossTotal(bomb, ship, wave) < plain, "%s, bombing wave %d", nameOf(ship), wave);
			assertThat(bossTotal(milk, ship, wave) < plain, "%s, milking wave %d", nameOf(ship), wave);
		}
	}
}

/* An argument, such as "*Guardian*", chooses tests by name. */
int main(int count, char **arguments)
{
	if (count > 1) {
		cmocka_set_test_filter(arguments[1]);
	}
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theExpertClearsNormalWithEachShipAndNoneIsFarAhead),
		cmocka_unit_test(pouncingPaysAndSoDoesItsTiming),
		cmocka_unit_test(theTopOfTheChainIsNotHeldByJustSurviving),
		cmocka_unit_test(aPounceComesAboutOnceAWaveAndWipeoutsAreWithinReach),
		cmocka_unit_test(theExpertsRunsHavePouncesInEveryOrdinaryWaveButTheOpeningOnes),
		cmocka_unit_test(aGoodPilotEarnsTheLastBossAndBeatsItWithinHalfAnHour),
		cmocka_unit_test(aGuardianIsWorthMoreThanEvenTheExpertsUsualWave),
		cmocka_unit_test(sidearmsLastSeveralWaves),
		cmocka_unit_test(theNoviceClearsEasyAndEveryoneEarnsAFewLives),
		cmocka_unit_test(losingShipsCostsDearly),
		cmocka_unit_test(noLazyHabitPays),
		cmocka_unit_test(neitherBombingNorMilkingRaisesABossesTotal),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
