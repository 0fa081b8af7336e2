/* Each limit can be reached, and one more is refused. */
#include "support/game.h"

static const char *repeated(const char *text, int count)
{
	Buffer buffer = {0};
	for (int i = 0; i < count; i++) {
		bufferAppend(&buffer, text, strlen(text));
	}
	const char *all = scratch("%s", bufferText(&buffer));
	bufferFree(&buffer);
	return all;
}

static const char *nesting(int levels)
{
	return json("{'note': %s%s}", repeated("[", levels - 1), repeated("]", levels - 1));
}

static const char *longName(int characters)
{
	return json("{'waves': [{'name': '%s', 'boss': 'lump'}]}", repeated("\u732B", characters));
}

static const char *manyWaves(int count)
{
	return json("{'waves': [%s]}", repeated("{'boss': 'lump'},", count));
}

static const char *manyGroups(int count)
{
	return json("{'waves': [{'groups': [%s]}]}", repeated("{'enemy': 'scout'},", count));
}

static const char *manyWeapons(int count)
{
	return json("{'enemies': {'e': {'like': 'scout', 'fire': [%s]}}}", repeated("{'pattern': 'drip'},", count));
}

/* Each is like the one `step` further on, if there is one. */
static const char *bullets(int count, int step)
{
	Buffer buffer = {0};
	for (int i = 0; i < count; i++) {
		bool isLike = step != 0 && i + step >= 0 && i + step < count;
		bufferPrint(&buffer, isLike ? "'b%d': {'like': 'b%d'}," : "'b%d': {'sprite': 'dot', 'note': %d},", i, i + step);
	}
	const char *text = json("{'bullets': {%s}}", bufferText(&buffer));
	bufferFree(&buffer);
	return text;
}

static const char *manyDefinitions(int count)
{
	return bullets(count, 0);
}

/* The sprite at its end is a link too. */
static const char *chainForwards(int links)
{
	return bullets(links - 1, 1);
}

static const char *chainBackwards(int links)
{
	return bullets(links - 1, -1);
}

TEST(justUnderLoadsAndJustOverIsRefused)
{
	static const struct {
		const char *(*make)(int size);
		int limit;
	} cases[] = {{nesting, MAX_NESTING},
	             {longName, MAX_TEXT},
	             {manyWaves, 100000},
	             {manyGroups, 4000},
	             {manyWeapons, MAX_WEAPONS},
	             {manyDefinitions, MAX_DEFINITIONS},
	             {chainForwards, MAX_REFERENCE_DEPTH},
	             {chainBackwards, MAX_REFERENCE_DEPTH}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		loadValid(cases[i].make(cases[i].limit));
		assert_null(loadMod("mod.json", cases[i].make(cases[i].limit + 1)));
		assertHolds(loadErrors(), scratch("limit of %d", cases[i].limit));
	}
}

TEST(farOverALimitDoesNotOverflowTheStack)
{
	assert_null(loadMod("mod.json", nesting(200000)));
	assert_null(loadMod("mod.json", chainForwards(10000)));
}

TEST(aFloodOfErrorsIsCutShortAndCounted)
{
	assert_null(loadMod("mod.json", json("{'waves': [%s]}", repeated("{'boss': 'nobody'},", 5000))));
	assertHolds(loadErrors(), scratch("and %d more errors", 5000 - MAX_ERRORS_SHOWN));
	assert_in_range(strlen(loadErrors()), 1, 500 * MAX_ERRORS_SHOWN);
}

/* Ten generations of a thousand bullets each. */
TEST(aPatternThatKeepsMultiplyingIsCappedInEveryCommand)
{
	Buffer patterns = {0};
	for (int i = 1; i <= 10; i++) {
		bufferPrint(&patterns, ", 'p%d': {'like': 'p0', 'split': {'pattern': 'p%d', 'after': 0.02, 'every': 0.02}}", i,
		            i - 1);
	}
	const char *folder = tempFolder();
	const char *path =
		writeText(folder, "flood.json",
	              json("{'patterns': {'p0': {'count': 1000, 'spread': 360, 'speed': 5, 'burst': 1000}%s},"
	                   "'enemies': {'e': {'like': 'scout', 'health': 1e9, 'fire': {'pattern': 'p10', 'every': 0.02}}},"
	                   "'waves': [{'groups': [{'enemy': 'e', 'path': 'hold', 'y': 100}]}]}",
	                   bufferText(&patterns)));
	bufferFree(&patterns);
	const Launch launch = {.megabytes = 1024};
	Outcome played = shellRun(launch, WORDS(path, "--headless", "--ticks=10", "--invincible"));
	assertNear(numberIn(finalLine(played), "enemyBullets"), MAX_BULLETS, 0);
	Outcome analyzed = shellRun(launch, WORDS(path, "--analyze"));
	assert_int_equal(analyzed.status, 0);
	assertHolds(analyzed.out, "too crowded");
	assert_null(strstr(analyzed.out, "never threatened"));
	assert_int_equal(shellRun(launch, WORDS(path, "--preview", scratch("%s/flood.png", folder))).status, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(justUnderLoadsAndJustOverIsRefused),
		cmocka_unit_test(farOverALimitDoesNotOverflowTheStack),
		cmocka_unit_test(aFloodOfErrorsIsCutShortAndCounted),
		cmocka_unit_test(aPatternThatKeepsMultiplyingIsCappedInEveryCommand),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
