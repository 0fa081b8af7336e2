/* The difficulty curve of the shipped waves, as the computer's pilots find it. Too slow for a sanitized build.
 *
 * A wave's danger is the novice's mean hits on Normal. Hits are rare and nearly independent, so over n flights a danger
 * d has a variance of about d / n. Any change to the rules or the pilot draws the sample afresh, so every comparison
 * allows for that noise. A sample grows only while a comparison is in doubt. BALANCE_SEED=1, 2 and so on each fly
 * another sample, with seeds of its own. */
#include "analysis/fairness.h"
#include "analysis/trial.h"
#include "support/estimates.h"
#include "support/game.h"
#include "support/scan.h"

enum { WAVES = 40, LAST_BOSS = WAVES + 1, SECTOR = 10, WARDEN = 5, SECONDS_ALLOWED = 600 };
enum { BATCHES = 4, NOVICE_SEEDS = 96, FLIGHTS = BATCHES * NOVICE_SEEDS };

/* A wave may be this many times the mean of the ordinary waves on either side. */
#define SPIKE 1.25
/* A warden has at least this share of the mean danger of the four waves before it. */
#define WARDEN_SHARE 0.75
/* The most danger for wave 1, and for any wave: short of a run's three lives. The last boss may take them all. */
#define GENTLE 0.1
#define BEATABLE 2.0
#define LAST_BOSS_MOST 3.0
/* The least share of the novice's runs that clear Easy, and the most that clear Normal. */
#define USUALLY 0.9
#define SELDOM 0.1

/* A report on one wave, or on all of them if that is 0. */
static const cJSON *analyze(DifficultyId difficulty, long seed, int wave)
{
	const char *start = wave == LAST_BOSS ? shipped()->game.arcade->lastBoss->def.name : scratch("%d", wave);
	return finalLine(
		shellRun((Launch){.seconds = SECONDS_ALLOWED},
	             WORDS("--analyze", "--json", scratch("--flights=%d", NOVICE_SEEDS), "--difficulty",
	                   difficultyNames[difficulty], scratch("--seed=%ld", seed), wave ? "--wave" : NULL, start)));
}

static const cJSON *rowOf(DifficultyId difficulty, int wave)
{
	static const cJSON *reports[DIFFICULTY_COUNT];
	if (!reports[difficulty]) {
		reports[difficulty] = analyze(difficulty, firstSeed(FLIGHTS), 0);
	}
	const cJSON *report = reports[difficulty], *rows = cJSON_GetObjectItem(report, "waves");
	assert_null(cJSON_GetObjectItem(report, "notFlown"));
	assert_int_equal(cJSON_GetArraySize(rows), WAVES);
	return wave == LAST_BOSS ? cJSON_GetObjectItem(report, "lastBoss") : cJSON_GetArrayItem(rows, wave - 1);
}

static StageSetup setupAt(int wave, DifficultyId difficulty, int ship, long seed)
{
	StageSetup setup = stageSetup(shipped(), minInt(wave, WAVES));
	setup.atLastBoss = wave == LAST_BOSS;
	setup.difficulty = difficulty;
	setup.seed = (uint64_t)seed;
	setupChooseShip(shipped(), &setup, 0, ship);
	return setup;
}

static int shipCount(void)
{
	return shipped()->game.ships.count;
}

/* One wave, or one attack, with lives to spare. */
static const Stage *flyTrial(StageSetup setup, PilotKind pilot)
{
	setup.each[0].kit.lives = 99;
	Trial trial = trialStart(playSetup(shipped(), setup), shipped(), setup, pilot, TRIAL_PATIENCE_TICKS);
	while (trialTick(&trial)) {
	}
	return trial.stage;
}

/* In one batch of flights. The first is the report's, and more like them cost far less than more reports. */
static double hitsIn(int wave, int batch)
{
	if (batch == 0) {
		return NOVICE_SEEDS * numberIn(rowOf(NORMAL, wave), "noviceHits");
	}
	double hits = 0;
	for (int flight = batch * NOVICE_SEEDS; flight < (batch + 1) * NOVICE_SEEDS; flight++) {
		StageSetup setup = setupAt(wave, NORMAL, 0, firstSeed(FLIGHTS) + flight);
		setup.each[0].kit.levels[POD_SHIELD] = 0;
		hits += flyTrial(setup, PILOT_NOVICE)->players->hits;
	}
	return hits;
}

static Estimate danger(int wave, int batches)
{
	static struct {
		int batches;
		double hits;
	} flown[LAST_BOSS + 1];
	while (flown[wave].batches < batches) {
		flown[wave].hits += hitsIn(wave, flown[wave].batches++);
		print_message("wave %d: %.2f in %d flights\n", wave, flown[wave].hits / flown[wave].batches / NOVICE_SEEDS,
		              flown[wave].batches * NOVICE_SEEDS);
	}
	double flights = flown[wave].batches * NOVICE_SEEDS, mean = flown[wave].hits / flights;
	return (Estimate){scratch("wave %d", wave), mean, mean / flights};
}

/* Each of these says whether a claim needs another batch, and judges it after the last. A sample that fails in full
 * would meet the claim itself at an earlier batch at most about twice in 100 times. */

static bool doubtsAtMost(int batches, Estimate low, Estimate high)
{
	if (batches == BATCHES) {
		assertAtMost(low, high);
	}
	return batches < BATCHES && low.mean >= high.mean;
}

static bool doubtsRise(int batches, Estimate low, Estimate high)
{
	if (batches == BATCHES) {
		assertRises(low, high);
	}
	return batches < BATCHES && !isClearlyAbove(high, low);
}

static bool isOrdinary(int wave)
{
	return wave % WARDEN != 0;
}

/* The nearest ordinary wave of the same sector in that direction, or 0. */
static int neighbour(int wave, int step)
{
	int next = wave + ((wave + step) % SECTOR == WARDEN ? 2 * step : step);
	return isOrdinary(next) ? next : 0;
}

/* Of the four ordinary waves that lead up to it. */
static Estimate meanBefore(int boss, int n)
{
	Estimate mean =
		meanOf(meanOf(danger(boss - 4, n), danger(boss - 3, n)), meanOf(danger(boss - 2, n), danger(boss - 1, n)));
	mean.of = scratch("waves %d to %d", boss - 4, boss - 1);
	return mean;
}

static Estimate sectorMean(int guardian, int n)
{
	return meanOf(meanBefore(guardian - WARDEN, n), meanBefore(guardian, n));
}

TEST(theGameStartsGentleAndStaysBeatable)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		for (int n = 1; doubtsAtMost(n, danger(wave, n), (Estimate){"its limit", wave == 1 ? GENTLE : BEATABLE}); n++) {
		}
	}
	for (int n = 1; doubtsAtMost(n, danger(LAST_BOSS, n), (Estimate){"its limit", LAST_BOSS_MOST}); n++) {
	}
}

TEST(noWaveIsClearlyEasierThanAnEarlierOneOfItsSector)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		for (int earlier = neighbour(wave, -1); isOrdinary(wave) && earlier; earlier = neighbour(earlier, -1)) {
			for (int n = 1; doubtsAtMost(n, danger(earlier, n), danger(wave, n)); n++) {
			}
		}
	}
}

TEST(noWaveJumpsFarAboveItsNeighbours)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		int before = neighbour(wave, -1), after = neighbour(wave, 1);
		if (isOrdinary(wave) && before && after) {
			for (int n = 1; doubtsAtMost(n, danger(wave, n), times(SPIKE, meanOf(danger(before, n), danger(after, n))));
			     n++) {
			}
		}
	}
}

TEST(eachSectorEndsHarderThanItStarts)
{
	for (int guardian = SECTOR; guardian <= WAVES; guardian += SECTOR) {
		for (int n = 1; doubtsRise(n, meanBefore(guardian - WARDEN, n), meanBefore(guardian, n)); n++) {
		}
	}
}

TEST(eachSectorIsHarderThanTheLast)
{
	for (int guardian = 2 * SECTOR; guardian <= WAVES; guardian += SECTOR) {
		for (int n = 1; doubtsRise(n, sectorMean(guardian - SECTOR, n), sectorMean(guardian, n)); n++) {
		}
	}
}

TEST(eachGuardianTopsEverythingInItsSectorAndTheLastGuardian)
{
	for (int guardian = SECTOR; guardian <= WAVES; guardian += SECTOR) {
		for (int wave = guardian == SECTOR ? 1 : guardian - SECTOR; wave < guardian; wave++) {
			for (int n = 1; doubtsAtMost(n, danger(wave, n), danger(guardian, n)); n++) {
			}
		}
	}
	for (int n = 1; doubtsRise(n, danger(WAVES, n), danger(LAST_BOSS, n)); n++) {
	}
}

TEST(aWardenIsNoRest)
{
	for (int warden = WARDEN; warden < WAVES; warden += SECTOR) {
		for (int n = 1; doubtsAtMost(n, times(WARDEN_SHARE, meanBefore(warden, n)), danger(warden, n)); n++) {
		}
		if (warden > SECTOR) {
			for (int n = 1; doubtsAtMost(n, danger(warden - SECTOR, n), danger(warden, n)); n++) {
			}
		}
	}
}

static bool isEmptyList(const cJSON *row, const char *key)
{
	const cJSON *list = cJSON_GetObjectItem(row, key);
	return cJSON_IsArray(list) && !list->child;
}

/* A boss's row has a route only if each attack has, and lists the safe spots of them all. */
static bool isFair(const cJSON *row)
{
	return strcmp(textIn(row, "route"), "found") == 0 && isEmptyList(row, "safeSpots") &&
	       isEmptyList(row, "neverEnter") && !cJSON_IsTrue(cJSON_GetObjectItem(row, "cutShort"));
}

/* Now and then, random fire misses a still ship or the search misses a route. A real fault shows with most seeds. */
static bool isUnfairAgain(DifficultyId difficulty, int wave)
{
	enum { FURTHER_TRIES = 6 };
	int unfair = 0;
	for (long i = 1; i <= FURTHER_TRIES; i++) {
		const cJSON *report = analyze(difficulty, firstSeed(FLIGHTS) + i * EXPERT_SEEDS, wave);
		unfair += !isFair(cJSON_GetObjectItem(report, "waves")->child);
	}
	return unfair > FURTHER_TRIES / 2;
}

TEST(everyWaveAndAttackIsFairOnEveryDifficulty)
{
	for (DifficultyId difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
		for (int wave = 1; wave <= LAST_BOSS; wave++) {
			const cJSON *row = rowOf(difficulty, wave);
			if (cJSON_IsTrue(cJSON_GetObjectItem(row, "cutShort")) ||
			    (!isFair(row) && isUnfairAgain(difficulty, wave))) {
				complain("on %s: %s", difficultyNames[difficulty], cJSON_PrintUnformatted(row));
			}
		}
	}
	assertNoComplaints();
}

TEST(thereAreManyNamedAttacksAndEachOpensFire)
{
	int inLoop = 0, inAll = 0;
	for (int wave = 1; wave <= LAST_BOSS; wave++) {
		const cJSON *attack;
		cJSON_ArrayForEach (attack, cJSON_GetObjectItem(rowOf(NORMAL, wave), "attacks")) {
			assertThat(numberIn(attack, "openingBullets") >= 25, "%s is too quiet", textIn(attack, "name"));
			inAll += cJSON_IsString(cJSON_GetObjectItem(attack, "name"));
		}
		inLoop = wave <= WAVES ? inAll : inLoop;
	}
	assert_true(inLoop >= 38);
	assert_true(inAll >= 44);
}

TEST(wavesRunFromRushesToSetPieces)
{
	double shortest = INFINITY, longest = 0;
	for (int wave = 1; wave <= WAVES; wave++) {
		if (isOrdinary(wave)) {
			shortest = fmin(shortest, numberIn(rowOf(NORMAL, wave), "clearSeconds"));
			longest = fmax(longest, numberIn(rowOf(NORMAL, wave), "clearSeconds"));
		}
	}
	assertThat(shortest >= 11 && longest <= 63 && longest >= 3 * shortest, "from %g to %g s", shortest, longest);
}

TEST(manyWavesHaveGroundTargets)
{
	int waves = 0;
	for (int wave = 1; wave <= WAVES; wave++) {
		flyTrial(setupAt(wave, NORMAL, 0, firstSeed(1)), PILOT_AUTO);
		bool hasOne = false;
		for (int i = 0; i < heard(EVENT_SPAWN); i++) {
			Event spawn = nthEvent(EVENT_SPAWN, i);
			hasOne |= spawn.detail && !spawn.enemy->hull && !spawn.enemy->friendly;
		}
		waves += hasOne;
	}
	print_message("%d waves have ground targets\n", waves);
	assert_true(waves >= 14);
}

/* The auto pilot has bad days, so it gets a few tries. It has no bombs to start with. */
static bool winsInTime(int wave, int phase, DifficultyId difficulty, int ship)
{
	enum { TRIES = 4 };
	for (int i = 0; i < TRIES; i++) {
		StageSetup setup = setupAt(wave, difficulty, ship, firstSeed(TRIES) + i);
		setup.phase = phase;
		setup.skipsEntrance = true;
		setup.each[0].kit.bombs = 0;
		flyTrial(setup, PILOT_AUTO);
		if (nthEvent(EVENT_ATTACK_END, 0).detail != ATTACK_TIMED_OUT) {
			return true;
		}
	}
	return false;
}

TEST(everyShipCanWinEveryAttackInTime)
{
	for (int wave = 1; wave <= LAST_BOSS; wave++) {
		StageSetup setup = setupAt(wave, NORMAL, 0, 1);
		const Boss *boss = setupBoss(shipped(), &setup);
		for (int phase = 0; boss && phase < boss->phases.count; phase++) {
			for (int i = 0; i < DIFFICULTY_COUNT * shipCount() && !boss->phases.items[phase].survive; i++) {
				DifficultyId difficulty = (DifficultyId)(i / shipCount());
				if (!winsInTime(wave, phase, difficulty, i % shipCount())) {
					complain("%s outlasts ship %d on %s", boss->phases.items[phase].name, i % shipCount(),
					         difficultyNames[difficulty]);
				}
			}
		}
	}
	assertNoComplaints();
}

static bool isInPeril(const Stage *stage, bool waitsForHit)
{
	enum { CLOSE = 40 };
	const Player *player = stage->players;
	bool isClose = false;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			isClose |= vecWithin(bulletPos(block, lane), player->pos, CLOSE);
		}
	}
	return player->state == PLAYER_STRUCK || (isClose && !waitsForHit && stage->tick >= player->safeUntil);
}

/* It holds fire and never dodges. It bombs when it is struck, and on odd seeds also when it is unprotected with a
 * bullet close. */
static Input steer(const Stage *stage, Vec to, bool focuses)
{
	enum { NEAR = 8 };
	const Player *player = stage->players;
	Vec gap = vecSub(to, player->pos);
	int move = (gap.x > NEAR ? BUTTON_RIGHT : 0) | (gap.x < -NEAR ? BUTTON_LEFT : 0) |
	           (gap.y > NEAR ? BUTTON_DOWN : 0) | (gap.y < -NEAR ? BUTTON_UP : 0);
	bool bombs = isInPeril(stage, stage->setup.seed % 2 == 0) && !(player->held & BUTTON_BOMB);
	return (Input)(BUTTON_FIRE | move | (focuses && !move ? BUTTON_FOCUS : 0) | (bombs ? BUTTON_BOMB : 0));
}

/* With no `corner`, it keeps under the boss. */
static bool winsWithoutDodging(StageSetup setup, bool focuses, const Vec *corner)
{
	const Stage *stage = playSetup(shipped(), setup);
	while (stage->status == STAGE_PLAYING && stageBoss(stage) && !heard(EVENT_DEFEATED)) {
		run(1, steer(stage, corner ? *corner : (Vec){stageBoss(stage)->pos.x, stage->players->pos.y}, focuses));
	}
	return heard(EVENT_DEFEATED) > 0;
}

/* Each ship flies with and without focus. */
TEST(followingAndBombingLosesToEveryBossAfterTheFirst)
{
	enum { SEEDS = 4 };
	for (int wave = SECTOR; wave <= LAST_BOSS; wave += wave == WAVES ? 1 : WARDEN) {
		for (int ship = 0; ship < shipCount(); ship++) {
			int wins = 0;
			for (int i = 0; i < 2 * SEEDS; i++) {
				wins += winsWithoutDodging(setupAt(wave, NORMAL, ship, firstSeed(SEEDS) + i / 2), i % 2, NULL);
			}
			if (wins > 1) {
				complain("ship %d wins wave %d in %d of %d tries", ship, wave, wins, 2 * SEEDS);
			}
		}
	}
	assertNoComplaints();
}

TEST(noCornerBeatsAGuardian)
{
	static const Vec corners[] = {{0, 0}, {FIELD_WIDTH, 0}, {0, FIELD_HEIGHT}, {FIELD_WIDTH, FIELD_HEIGHT}};
	for (int wave = SECTOR; wave <= WAVES; wave += SECTOR) {
		for (int ship = 0; ship < shipCount(); ship++) {
			for (int i = 0; i < COUNT_OF(corners); i++) {
				assertThat(!winsWithoutDodging(setupAt(wave, NORMAL, ship, firstSeed(1)), false, &corners[i]),
				           "ship %d wins wave %d from corner %d", ship, wave, i);
			}
		}
	}
}

/* From wave 1, until that event or the end of the loop or of its lives. */
static const Stage *flyRun(PilotKind kind, DifficultyId difficulty, int ship, long seed, EventType until)
{
	const Stage *stage = playSetup(shipped(), setupAt(1, difficulty, ship, seed));
	Pilot pilot = pilotCreate(kind, stage->setup.seed, 0);
	while (stage->status == STAGE_PLAYING && stage->wave.number <= WAVES && !heard(until)) {
		run(1, pilotInput(&pilot, stage));
	}
	return stage;
}

enum { RUNS_A_BATCH = 30, RUNS = BATCHES * RUNS_A_BATCH };

/* The share of its runs that beat the last guardian, with one more batch flown. The variance is that of the share
 * `expected`. */
static Estimate noviceClears(DifficultyId difficulty, double expected, int batches)
{
	static int clears[DIFFICULTY_COUNT];
	int runs = batches * RUNS_A_BATCH;
	for (int i = runs - RUNS_A_BATCH; i < runs; i++) {
		const Stage *stage = flyRun(PILOT_NOVICE, difficulty, i % shipCount(), firstSeed(RUNS) + i, EVENT_ENDING);
		clears[difficulty] += heard(EVENT_ENDING) || (stage->wave.number == WAVES && stage->wave.bossesBeaten > 0);
	}
	print_message("the novice clears %s in %d of %d runs\n", difficultyNames[difficulty], clears[difficulty], runs);
	return shareOf("the share of clears", clears[difficulty], runs, expected);
}

TEST(theNoviceUsuallyClearsEasyAndSeldomNormal)
{
	for (int n = 1; doubtsAtMost(n, (Estimate){"the share wanted", USUALLY}, noviceClears(EASY, USUALLY, n)); n++) {
	}
	for (int n = 1; doubtsAtMost(n, noviceClears(NORMAL, SELDOM, n), (Estimate){"the share allowed", SELDOM}); n++) {
	}
}

TEST(onEasyJustHoldingFireLastsAMinute)
{
	enum { SEEDS = 5 };
	for (int i = 0; i < SEEDS * shipCount(); i++) {
		int ticks = flyRun(PILOT_FIRE, EASY, i % shipCount(), firstSeed(SEEDS) + i / shipCount(), EVENT_ENDING)->tick;
		assertThat(ticks >= 60 * TICK_RATE, "ship %d lasts %d ticks", i % shipCount(), ticks);
	}
}

TEST(theFirstGunUpgradeComesWithinHalfAMinute)
{
	for (int ship = 0; ship < shipCount(); ship++) {
		flyRun(PILOT_AUTO, NORMAL, ship, firstSeed(1), EVENT_BOSS);
		int first = 0;
		while (nthEvent(EVENT_PICKUP, first).detail != POD_GUNS) {
			first++;
		}
		assertThat(nthEvent(EVENT_PICKUP, first).tick <= 30 * TICK_RATE, "ship %d waits too long", ship);
	}
}

/* An argument, such as "*Corner*", chooses tests by name. */
int main(int count, char **arguments)
{
	if (count > 1) {
		cmocka_set_test_filter(arguments[1]);
	}
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theGameStartsGentleAndStaysBeatable),
		cmocka_unit_test(noWaveIsClearlyEasierThanAnEarlierOneOfItsSector),
		cmocka_unit_test(noWaveJumpsFarAboveItsNeighbours),
		cmocka_unit_test(eachSectorEndsHarderThanItStarts),
		cmocka_unit_test(eachSectorIsHarderThanTheLast),
		cmocka_unit_test(eachGuardianTopsEverythingInItsSectorAndTheLastGuardian),
		cmocka_unit_test(aWardenIsNoRest),
		cmocka_unit_test(everyWaveAndAttackIsFairOnEveryDifficulty),
		cmocka_unit_test(thereAreManyNamedAttacksAndEachOpensFire),
		cmocka_unit_test(wavesRunFromRushesToSetPieces),
		cmocka_unit_test(manyWavesHaveGroundTargets),
		cmocka_unit_test(everyShipCanWinEveryAttackInTime),
		cmocka_unit_test(followingAndBombingLosesToEveryBossAfterTheFirst),
		cmocka_unit_test(noCornerBeatsAGuardian),
		cmocka_unit_test(theNoviceUsuallyClearsEasyAndSeldomNormal),
		cmocka_unit_test(onEasyJustHoldingFireLastsAMinute),
		cmocka_unit_test(theFirstGunUpgradeComesWithinHalfAMinute),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
