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
	const char *text = json("{'bullets': {'note': 'no definition', %s}}", bufferText(&buffer));
	bufferFree(&buffer);
	return text;
}

static const char *manyDefinitions(int count)
{
	return bullets(count, 0);
}

/* What its last link names in other sections doesn't count. */
static const char *chainForwards(int links)
{
	return bullets(links, 1);
}

static const char *chainBackwards(int links)
{
	return bullets(links, -1);
}

/* The links are in a scattered order, and an enemy's chain of the same length leads to them. */
static const char *chainScattered(int links)
{
	const char *patterns = "'p0': {}",
			   *enemies = scratch("'e0': {'sprite': 'dot', 'hitbox': 1, 'revenge': 'p%d'}", links - 1);
	for (int i = 1; i < links; i++) {
		const char *link = scratch(i % 3 ? "'p%d': {'like': 'p%d'}" : "'p%d': {'split': {'pattern': 'p%d'}}", i, i - 1);
		patterns = scratch("%s, %s", i % 2 ? link : patterns, i % 2 ? patterns : link);
		enemies = scratch("'e%d': {'like': 'e%d'}, %s", i, i - 1, enemies);
	}
	return json("{'enemies': {%s}, 'patterns': {%s}}", enemies, patterns);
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
	             {chainBackwards, MAX_REFERENCE_DEPTH},
	             {chainScattered, MAX_REFERENCE_DEPTH}};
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

static const char *errorsOfTexts(const char *first, const char *second, const char *third)
{
	const SourceText texts[] = {{"a.json", first}, {"b.json", second}, {"c.json", third}};
	Errors errors = {0};
	contentFree(contentLoad(&(ContentRequest){.texts = {texts, COUNT_OF(texts)}, .assets.optional = true}, &errors));
	const char *text = scratch("%s", bufferText(&errors.text));
	errorsFree(&errors);
	return text;
}

/* No closing bracket, so that they are counted and never built. */
static const char *zeros(int values)
{
	return scratch("[%s", repeated("0,", values - 1));
}

TEST(theLimitsOfSizeAndValuesAreForAllTheFilesTogether)
{
	const char *half = zeros(MAX_DATA_VALUES / 2), *rest = zeros(MAX_DATA_VALUES / 2 - 1);
	assert_null(strstr(errorsOfTexts(half, rest, "{}"), "limit"));
	assertHolds(errorsOfTexts(half, half, "{}"), "c.json:1:1: error: the data's files together hold more JSON values");

	half = scratch("%*s", MAX_DATA_BYTES / 2 - 1, "{}");
	assert_null(strstr(errorsOfTexts(half, half, "{}"), "limit"));
	assertHolds(errorsOfTexts(half, half, "{} "), "larger than the limit of 40 MiB");
}

TEST(aFileOfZerosIsRefusedInLittleMemory)
{
	const char *path = writeText(tempFolder(), "zeros.json", scratch("%s0]", zeros(MAX_FILE_BYTES / 2 - 1)));
	Outcome outcome = shellRun((Launch){.megabytes = 1024}, WORDS(path, "--check"));
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, scratch("values than the limit of %d", MAX_DATA_VALUES));
}

static const char *numbered(const char *section, char letter, const char *key, int count)
{
	Buffer buffer = {0};
	for (int i = 0; i < count; i++) {
		bufferPrint(&buffer, "'%c%d': {'%s': '%d.png'},", letter, i, key, i);
	}
	const char *text = json("{'%s': {%s}}", section, bufferText(&buffer));
	bufferFree(&buffer);
	return text;
}

TEST(definitionsAndPathsAreCountedOverAllTheFiles)
{
	const char *first = numbered("difficulties", 'a', "note", MAX_ALL_DEFINITIONS / 2);
	const char *second = numbered("difficulties", 'b', "note", MAX_ALL_DEFINITIONS / 2);
	assert_null(strstr(errorsOfTexts(first, second, "{}"), "limit"));
	assertHolds(errorsOfTexts(first, second, numbered("difficulties", 'c', "note", 1)), "limit of 40000");

	first = numbered("sprites", 'a', "file", MAX_PATHS);
	assert_null(strstr(errorsOfTexts(first, "{}", "{}"), "limit"));
	assertHolds(errorsOfTexts(first, numbered("sprites", 'b', "file", 1), "{}"), "limit of 10000");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(justUnderLoadsAndJustOverIsRefused),
		cmocka_unit_test(farOverALimitDoesNotOverflowTheStack),
		cmocka_unit_test(aFloodOfErrorsIsCutShortAndCounted),
		cmocka_unit_test(aPatternThatKeepsMultiplyingIsCappedInEveryCommand),
		cmocka_unit_test(theLimitsOfSizeAndValuesAreForAllTheFilesTogether),
		cmocka_unit_test(aFileOfZerosIsRefusedInLittleMemory),
		cmocka_unit_test(definitionsAndPathsAreCountedOverAllTheFiles),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
