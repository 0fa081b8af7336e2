/* The difficulty curve of the shipped waves, as the computer's pilots find it. Too slow for a sanitized build.
 *
 * A wave's danger is the novice's mean hits on Normal, over two reports of 96 flights each. Hits are rare and nearly
 * independent, so a danger d has a standard error of about sqrt(d / 192): 0.02 at 0.1, and 0.07 at 1. The runs are
 * repeatable, but any change to the rules or the pilot draws the sample afresh, so the tolerances allow for that. */
#include "support/shell.h"

enum { WAVES = 40, SECTOR = 10, WARDEN = 5, FLIGHTS = 2 * 96, SECONDS_ALLOWED = 300 };

/* In standard errors of a difference. With over 100 comparisons, chance alone would often exceed 2. */
#define NOISE 2.5
/* A wave may be this many times the mean of the ordinary waves on either side, before noise. */
#define SPIKE 1.25
/* A warden has at least this share of the mean danger of the four waves before it. */
#define WARDEN_SHARE 0.75
/* The most danger for wave 1, and for any wave: short of a run's three lives. */
#define GENTLE 0.1
#define BEATABLE 2.0

static const struct {
	const char *difficulty, *seed;
} runs[] = {{"normal", "1"}, {"normal", "1000"}, {"easy", "1"}, {"hard", "1"}, {"insane", "1"}};

static const cJSON *rowOf(int run, int wave)
{
	static const cJSON *reports[COUNT_OF(runs)];
	if (!reports[run]) {
		Outcome outcome =
			shellRun((Launch){.seconds = SECONDS_ALLOWED},
		             WORDS("--analyze", "--json", "--difficulty", runs[run].difficulty, "--seed", runs[run].seed));
		reports[run] = cJSON_GetObjectItem(finalLine(outcome), "waves");
	}
	assert_int_equal(cJSON_GetArraySize(reports[run]), WAVES);
	return cJSON_GetArrayItem(reports[run], wave - 1);
}

static double danger(int wave)
{
	return (numberIn(rowOf(0, wave), "noviceHits") + numberIn(rowOf(1, wave), "noviceHits")) / 2;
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
static double meanBefore(int boss)
{
	double total = 0;
	for (int wave = boss - WARDEN + 1; wave < boss; wave++) {
		total += danger(wave);
	}
	return total / (WARDEN - 1);
}

static double sectorMean(int guardian)
{
	return (meanBefore(guardian - WARDEN) + meanBefore(guardian)) / 2;
}

static double noiseBetween(double one, double other)
{
	return NOISE * sqrt((one + other) / FLIGHTS);
}

static void assertDanger(int wave, double least, double most)
{
	if (danger(wave) < least || danger(wave) > most) {
		failAt(__FILE__, __LINE__, "wave %d has a danger of %.2f, outside %.2f to %.2f", wave, danger(wave), least,
		       most);
	}
}

TEST(theGameStartsGentleAndStaysBeatable)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		assertDanger(wave, 0, wave == 1 ? GENTLE : BEATABLE);
	}
}

TEST(noWaveIsClearlyEasierThanAnEarlierOneOfItsSector)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		for (int earlier = neighbour(wave, -1); isOrdinary(wave) && earlier; earlier = neighbour(earlier, -1)) {
			assertDanger(wave, danger(earlier) - noiseBetween(danger(earlier), danger(wave)), INFINITY);
		}
	}
}

TEST(noWaveJumpsFarAboveItsNeighbours)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		int before = neighbour(wave, -1), after = neighbour(wave, 1);
		if (isOrdinary(wave) && before && after) {
			double around = (danger(before) + danger(after)) / 2;
			assertDanger(wave, 0, SPIKE * around + noiseBetween(around / 2, danger(wave)));
		}
	}
}

TEST(eachSectorEndsHarderThanItStarts)
{
	for (int first = 1; first < WAVES; first += SECTOR) {
		int last = first + SECTOR - 2;
		assertDanger(last, danger(first) + noiseBetween(danger(first), danger(last)), INFINITY);
	}
}

TEST(eachSectorIsHarderThanTheLast)
{
	for (int guardian = 2 * SECTOR; guardian <= WAVES; guardian += SECTOR) {
		assert_true(sectorMean(guardian) > sectorMean(guardian - SECTOR));
	}
}

TEST(eachGuardianTopsEverythingInItsSectorAndTheLastGuardian)
{
	for (int guardian = SECTOR; guardian <= WAVES; guardian += SECTOR) {
		for (int wave = guardian == SECTOR ? 1 : guardian - SECTOR; wave < guardian; wave++) {
			assertDanger(guardian, danger(wave), INFINITY);
		}
	}
}

TEST(aWardenIsNoRest)
{
	for (int warden = WARDEN; warden < WAVES; warden += SECTOR) {
		assertDanger(warden, WARDEN_SHARE * meanBefore(warden), INFINITY);
		assertDanger(warden, warden > SECTOR ? danger(warden - SECTOR) : 0, INFINITY);
	}
}

static bool isEmptyList(const cJSON *row, const char *key)
{
	const cJSON *list = cJSON_GetObjectItem(row, key);
	return cJSON_IsArray(list) && !list->child;
}

TEST(everyWaveIsFairOnEveryDifficulty)
{
	for (int run = 0; run < COUNT_OF(runs); run++) {
		for (int wave = 1; wave <= WAVES; wave++) {
			const cJSON *row = rowOf(run, wave);
			if (strcmp(textIn(row, "route"), "found") != 0 || !isEmptyList(row, "safeSpots") ||
			    !isEmptyList(row, "neverEnter") || cJSON_IsTrue(cJSON_GetObjectItem(row, "cutShort"))) {
				failAt(__FILE__, __LINE__, "on %s, seed %s: %s", runs[run].difficulty, runs[run].seed,
				       cJSON_PrintUnformatted(row));
			}
		}
	}
}

TEST(onEasyTheNoviceUsuallyReachesTheFirstGuardian)
{
	enum { SEEDS = 30, WANTED = 24 };
	int reached = 0;
	for (int seed = 1; seed <= SEEDS; seed++) {
		/* Nine waves take about 18000 ticks. */
		Outcome outcome =
			shooter("--headless", "--pilot=novice", "--difficulty=easy", "--ticks=24000", scratch("--seed=%d", seed));
		reached += numberIn(finalLine(outcome), "wave") >= SECTOR;
	}
	assert_in_range(reached, WANTED, SEEDS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theGameStartsGentleAndStaysBeatable),
		cmocka_unit_test(noWaveIsClearlyEasierThanAnEarlierOneOfItsSector),
		cmocka_unit_test(noWaveJumpsFarAboveItsNeighbours),
		cmocka_unit_test(eachSectorEndsHarderThanItStarts),
		cmocka_unit_test(eachSectorIsHarderThanTheLast),
		cmocka_unit_test(eachGuardianTopsEverythingInItsSectorAndTheLastGuardian),
		cmocka_unit_test(aWardenIsNoRest),
		cmocka_unit_test(everyWaveIsFairOnEveryDifficulty),
		cmocka_unit_test(onEasyTheNoviceUsuallyReachesTheFirstGuardian),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
