/* What only play shows to be wrong with a pattern or a group is pointed out by --check and --headless. */
#include "support/game.h"

#define GUNNER(pattern)                                                                                                \
	"{'enemies': {'e': {'like': 'turret', 'fire': {'pattern': " pattern ", 'every': 0.5}}},"                           \
	"'waves': [{'groups': [{'enemy': 'e', 'path': 'hold'}]}]}"

/* Writes the file without its @, and returns the warning's start for that place. */
static const char *writeMarked(const char *marked, const char **path)
{
	const char *text = json("%s", marked), *mark = strchr(text, '@');
	*path = writeText(tempFolder(), "mod.json", scratch("%.*s%s", (int)(mark - text), text, mark + 1));
	return scratch("mod.json:1:%d: warning: ", (int)(mark - text) + 1);
}

static void assertWarnedOnce(Outcome outcome, const char *place, const char *cause)
{
	assert_int_equal(outcome.status, 0);
	assertHolds(outcome.err, place);
	assertHolds(outcome.err, cause);
	assertThat(!strstr(strstr(outcome.err, ": warning: ") + 1, ": warning: "), "%s", outcome.err);
}

TEST(eachFaultIsNamedOnceWithItsPlaceAndResult)
{
	static const struct {
		const char *text, *cause;
	} cases[] = {
		{GUNNER("{'speed': '@100 / (volley - 2)'}"), "it gives 0"},
		{GUNNER("{'speed': '@100 + i / 0'}"), "it gives 0"},
		{GUNNER("{'count': '@1 + 9999 * (volley == 1)', 'spread': 360}"), "the limit is used"},
		{GUNNER("{'actions': [@{'repeat': 'forever', 'actions': {'wait': 'i'}}]}"), "it is stopped"},
		{GUNNER("@{'count': 600, 'spread': 360, 'laser': {}}"), "the rest are left out"},
		{"{'waves': [{'groups': [{'enemy': 'scout', 'count': 3, 'x': '@300 / (2 - i)'}]}]}", "it gives 0"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const char *path = NULL, *place = writeMarked(cases[i].text, &path);
		Outcome checked = shooter(path, "--check");
		assertWarnedOnce(checked, place, cases[i].cause);
		assertHolds(checked.err, "loads, with 1 warning");
		assertWarnedOnce(shooter(path, "--headless", "--ticks=120"), place, cases[i].cause);
	}
}

TEST(checkTriesWhatNoWaveReachesAndEveryDifficulty)
{
	static const char *const texts[] = {
		"{'patterns': {'p': {'speed': '@9 / (1 - rank)'}}}",
		"{'patterns': {'p': @{'count': 5000, 'layers': 64, 'spread': 360}}}",
		"{'enemies': {'e': {'like': 'scout', 'fire': {'pattern': {'speed': '@9 / i'}, 'below': 30}}}}",
		"{'enemies': {'e': {'like': 'scout', 'revenge': {'speed': '@9 / i'}}}}",
		"{'kind': 'assault', 'waves': [{'groups': [{'enemy': 'scout', 'points': [[0, 0], ['@9 / i', 99]]}]}]}"};
	for (int i = 0; i < COUNT_OF(texts); i++) {
		const char *path = NULL, *place = writeMarked(texts[i], &path);
		assertWarnedOnce(shooter(path, "--check"), place, "");
	}
}

TEST(theWholeLanguagePassesEveryTool)
{
	const char *path = PROJECT_ROOT "/tests/fixtures/language.json";
	assertHolds(shooter(path, "--check").err, "language.json is fine");
	Outcome previewed = shooter(path, "--preview", scratch("%s/sheet.png", tempFolder()));
	assert_int_equal(previewed.status, 0);
	assert_null(strstr(previewed.err, "warning"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachFaultIsNamedOnceWithItsPlaceAndResult),
		cmocka_unit_test(checkTriesWhatNoWaveReachesAndEveryDifficulty),
		cmocka_unit_test(theWholeLanguagePassesEveryTool),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
