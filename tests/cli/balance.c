/* The difficulty curve of the shipped waves, as the computer's pilots find it. Too slow for a sanitized build.
 *
 * A wave's danger is the novice's mean hits on Normal. Hits are rare and nearly independent, so over n flights a danger
 * d has a variance of about d / n. Any change to the rules or the pilot draws the sample afresh, so every comparison
 * allows for that noise. BALANCE_SEED=1, 2 and so on each fly another sample, with seeds of its own. */
#include "analysis/fairness.h"
#include "support/scan.h"

enum { WAVES = 40, SECTOR = 10, WARDEN = 5, SECONDS_ALLOWED = 300 };
enum { NORMAL_REPORTS = 4, FLIGHTS = NORMAL_REPORTS * NOVICE_SEEDS };

/* In standard errors. Chance exceeds this once in 20,000 comparisons, and there are about 200. So even waves that only
 * just met every rule would fail one sample in 100. */
#define NOISE 3.9
/* A wave may be this many times the mean of the ordinary waves on either side. */
#define SPIKE 1.25
/* A warden has at least this share of the mean danger of the four waves before it. */
#define WARDEN_SHARE 0.75
/* The most danger for wave 1, and for any wave: short of a run's three lives. */
#define GENTLE 0.1
#define BEATABLE 2.0
/* The least share of the novice's runs on Easy that reach the first guardian. */
#define USUALLY 0.8

static const char *const reportDifficulties[] = {"normal", "normal", "normal", "normal", "easy", "hard", "insane"};

/* The first of `count` seeds that belong to this sample. */
static long firstSeed(int count)
{
	const char *sample = getenv("BALANCE_SEED");
	return 1 + count * (sample ? strtol(sample, NULL, 10) : 0);
}

static long seedOf(int report)
{
	return firstSeed(FLIGHTS) + (long)(report % NORMAL_REPORTS) * NOVICE_SEEDS;
}

/* The rows of a report on one wave, or on all of them if that is 0. */
static const cJSON *analyze(const char *difficulty, long seed, int wave)
{
	Outcome outcome = shellRun((Launch){.seconds = SECONDS_ALLOWED},
	                           WORDS("--analyze", "--json", "--difficulty", difficulty, scratch("--seed=%ld", seed),
	                                 wave ? scratch("--wave=%d", wave) : NULL));
	return cJSON_GetObjectItem(finalLine(outcome), "waves");
}

static const cJSON *rowOf(int report, int wave)
{
	static const cJSON *reports[COUNT_OF(reportDifficulties)];
	if (!reports[report]) {
		reports[report] = analyze(reportDifficulties[report], seedOf(report), 0);
	}
	assert_int_equal(cJSON_GetArraySize(reports[report]), WAVES);
	return cJSON_GetArrayItem(reports[report], wave - 1);
}

typedef struct {
	const char *of;
	double mean, variance;
} Estimate;

static Estimate danger(int wave)
{
	double mean = 0;
	for (int report = 0; report < NORMAL_REPORTS; report++) {
		mean += numberIn(rowOf(report, wave), "noviceHits") / NORMAL_REPORTS;
	}
	return (Estimate){scratch("wave %d", wave), mean, mean / FLIGHTS};
}

static Estimate times(double factor, Estimate estimate)
{
	return (Estimate){scratch("%g times %s", factor, estimate.of), factor * estimate.mean,
	                  factor * factor * estimate.variance};
}

static Estimate meanOf(Estimate one, Estimate other)
{
	return (Estimate){scratch("%s and %s", one.of, other.of), (one.mean + other.mean) / 2,
	                  (one.variance + other.variance) / 4};
}

static bool isClearlyAbove(Estimate one, Estimate other)
{
	return one.mean - other.mean > NOISE * sqrt(one.variance + other.variance);
}

/* For a rule that single waves may only just meet. Noise counts in their favour. */
static void assertAtMost(Estimate low, Estimate high)
{
	assertThat(!isClearlyAbove(low, high), "%s (%.2f) is clearly above %s (%.2f)", low.of, low.mean, high.of,
	           high.mean);
}

/* For a rise that must be plain. Noise counts against it, so this suits only the means of several waves. */
static void assertRises(Estimate low, Estimate high)
{
	assertThat(isClearlyAbove(high, low), "%s (%.2f) is not clearly above %s (%.2f)", high.of, high.mean, low.of,
	           low.mean);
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
static Estimate meanBefore(int boss)
{
	Estimate mean = meanOf(meanOf(danger(boss - 4), danger(boss - 3)), meanOf(danger(boss - 2), danger(boss - 1)));
	mean.of = scratch("waves %d to %d", boss - 4, boss - 1);
	return mean;
}

static Estimate sectorMean(int guardian)
{
	return meanOf(meanBefore(guardian - WARDEN), meanBefore(guardian));
}

TEST(theGameStartsGentleAndStaysBeatable)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		assertAtMost(danger(wave), (Estimate){"its limit", wave == 1 ? GENTLE : BEATABLE});
	}
}

TEST(noWaveIsClearlyEasierThanAnEarlierOneOfItsSector)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		for (int earlier = neighbour(wave, -1); isOrdinary(wave) && earlier; earlier = neighbour(earlier, -1)) {
			assertAtMost(danger(earlier), danger(wave));
		}
	}
}

TEST(noWaveJumpsFarAboveItsNeighbours)
{
	for (int wave = 1; wave <= WAVES; wave++) {
		int before = neighbour(wave, -1), after = neighbour(wave, 1);
		if (isOrdinary(wave) && before && after) {
			assertAtMost(danger(wave), times(SPIKE, meanOf(danger(before), danger(after))));
		}
	}
}

TEST(eachSectorEndsHarderThanItStarts)
{
	for (int guardian = SECTOR; guardian <= WAVES; guardian += SECTOR) {
		assertRises(meanBefore(guardian - WARDEN), meanBefore(guardian));
	}
}

TEST(eachSectorIsHarderThanTheLast)
{
	for (int guardian = 2 * SECTOR; guardian <= WAVES; guardian += SECTOR) {
		assertRises(sectorMean(guardian - SECTOR), sectorMean(guardian));
	}
}

TEST(eachGuardianTopsEverythingInItsSectorAndTheLastGuardian)
{
	for (int guardian = SECTOR; guardian <= WAVES; guardian += SECTOR) {
		for (int wave = guardian == SECTOR ? 1 : guardian - SECTOR; wave < guardian; wave++) {
			assertAtMost(danger(wave), danger(guardian));
		}
	}
}

TEST(aWardenIsNoRest)
{
	for (int warden = WARDEN; warden < WAVES; warden += SECTOR) {
		assertAtMost(times(WARDEN_SHARE, meanBefore(warden)), danger(warden));
		if (warden > SECTOR) {
			assertAtMost(danger(warden - SECTOR), danger(warden));
		}
	}
}

static bool isEmptyList(const cJSON *row, const char *key)
{
	const cJSON *list = cJSON_GetObjectItem(row, key);
	return cJSON_IsArray(list) && !list->child;
}

static bool isFair(const cJSON *row)
{
	return strcmp(textIn(row, "route"), "found") == 0 && isEmptyList(row, "safeSpots") &&
	       isEmptyList(row, "neverEnter") && !cJSON_IsTrue(cJSON_GetObjectItem(row, "cutShort"));
}

/* Now and then, random fire misses a still ship or the search misses a route. A real fault shows with most seeds. */
static bool isUnfairAgain(int report, int wave)
{
	enum { FURTHER_TRIES = 6 };
	int unfair = 0;
	for (long i = 1; i <= FURTHER_TRIES; i++) {
		unfair += !isFair(analyze(reportDifficulties[report], seedOf(report) + i * EXPERT_SEEDS, wave)->child);
	}
	return unfair > FURTHER_TRIES / 2;
}

TEST(everyWaveIsFairOnEveryDifficulty)
{
	for (int report = 0; report < COUNT_OF(reportDifficulties); report++) {
		for (int wave = 1; wave <= WAVES; wave++) {
			const cJSON *row = rowOf(report, wave);
			if (!isFair(row) && isUnfairAgain(report, wave)) {
				complain("on %s, seed %ld: %s", reportDifficulties[report], seedOf(report),
				         cJSON_PrintUnformatted(row));
			}
		}
	}
	assertNoComplaints();
}

TEST(onEasyTheNoviceUsuallyReachesTheFirstGuardian)
{
	enum { RUNS = 200 };
	int reached = 0;
	for (int run = 0; run < RUNS; run++) {
		/* Nine waves take about 18000 ticks. */
		Outcome outcome = shooter("--headless", "--pilot=novice", "--difficulty=easy", "--ticks=24000",
		                          scratch("--seed=%ld", firstSeed(RUNS) + run));
		reached += numberIn(finalLine(outcome), "wave") >= SECTOR;
	}
	assertAtMost((Estimate){"the share wanted", USUALLY},
	             (Estimate){"the share that got there", (double)reached / RUNS, USUALLY * (1 - USUALLY) / RUNS});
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
