/* The JSON lines that scripts rely on. */
#include "support/shell.h"

static const cJSON *nthTraced(const cJSON *lines, const char *event, int index)
{
	const cJSON *line = NULL;
	cJSON_ArrayForEach (line, lines) {
		if (line->next && strcmp(textIn(line, "event"), event) == 0 && index-- == 0) {
			return line;
		}
	}
	failAt(__FILE__, __LINE__, "too few \"%s\" events", event);
}

TEST(theFinalLineDescribesTheRun)
{
	const char *path = writeText(
		tempFolder(), "plain.json",
		json(
			"{'bosses': {'green': {'hitbox': 9, 'forms': {'title': 'G', 'sprite': 'turret'}, 'phases': [{'health': 100}]}}}"));
	Outcome outcome = shooter(path, "--headless", "--wave", "10", "--ticks", "200");
	const cJSON *line = finalLine(outcome);
	assertHolds(outcome.out,
	            json("{'status':'playing','ticks':200,'wave':10,'score':0,'lives':3,'enemies':1,'enemyBullets':0,"
	                 "'boss':{'name':'green','health':100,'maxHealth':100,'phase':1},'hash':'"));
	assert_int_equal(cJSON_GetArraySize(jsonLines(outcome.out)), 1);
	assert_int_equal(strspn(textIn(line, "hash"), "0123456789abcdef"), 16);
	assert_string_equal(outcome.err, "");
}

TEST(aHeadlessRunStopsAtGameOverAndStoresNothing)
{
	const char *home = tempFolder();
	const cJSON *line = finalLine(shellRun((Launch){.folder = home, .home = home}, WORDS("--headless")));
	assert_string_equal(textIn(line, "status"), "gameOver");
	assertNear(numberIn(line, "lives"), 0, 0);
	assert_true(numberIn(line, "ticks") < 216000);
	assert_true(folderIsEmpty(home));
}

TEST(aHeadlessRunIsOtherwise216000TicksLong)
{
	const char *path = writeText(tempFolder(), "calm.json",
	                             json("{'enemies': {'mute': {'like': 'scout', 'fire': null}},"
	                                  "'waves': [{'groups': [{'enemy': 'mute', 'path': 'hold'}]}]}"));
	const cJSON *line = finalLine(shooter(path, "--headless"));
	assertNear(numberIn(line, "ticks"), 216000, 0);
	assert_true(cJSON_IsNull(cJSON_GetObjectItem(line, "boss")));
}

TEST(eachTracedEventHasItsKeys)
{
	static const struct {
		const char *event, *texts[3], *numbers[5];
	} cases[] = {
		{"wave", {"name"}, {"wave"}},
		{"spawn", {"enemy"}, {"x", "y"}},
		{"kill", {"enemy"}, {"x", "y"}},
		{"escape", {"enemy"}, {"x", "y"}},
		{"bullet", {"owner"}, {"x", "y", "dx", "dy"}},
		{"boss", {"name"}, {"maxHealth"}},
		{"phase", {NULL}, {"phase"}},
		{"death", {"by"}},
		{"message", {"speaker", "text"}},
	};
	const char *path = writeText(
		tempFolder(), "all.json",
		json(
			"{'enemies': {'tank': {'like': 'scout', 'health': 1e6, 'speed': 900, 'fire': {'pattern': 'p', 'every': 0.2}}}, 'patterns': {'p': {}},"
			"'bosses': {'green': {'like': 'green', 'health': 10, 'phases': [{}, {'below': 50}]}},"
			"'waves': [{'name': '%%s\\u001b[2J\\u009b', 'say': 'Hi', 'groups': [{'enemy': 'tank'}]}, {'boss': 'green'}]}"));
	Outcome outcome = shooter(path, "--headless", "--ticks=700", "--pilot=fire", "--trace");
	const cJSON *lines = jsonLines(outcome.out);
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const cJSON *line = nthTraced(lines, cases[i].event, 0);
		assertNear(numberIn(line, "tick"), 350, 350);
		for (const char *const *key = cases[i].texts; *key; key++) {
			assert_string_not_equal(textIn(line, *key), "");
		}
		for (const char *const *key = cases[i].numbers; *key; key++) {
			assert_true(isfinite(numberIn(line, *key)));
		}
	}
	assert_string_equal(textIn(nthTraced(lines, "kill", 0), "enemy"), "green");
	assertHolds(textIn(nthTraced(lines, "wave", 0), "name"), "%s");
	assert_null(strpbrk(outcome.out, "\x1B\x9B"));
}

TEST(theLanternsExamplePlaysAsWritten)
{
	const char *path = writeText(
		tempFolder(), "lanterns.json",
		json(
			"{'patterns': {'halo': {'bullet': 'orb', 'count': 12, 'spread': 360, 'speed': 150, 'aim': 'down', 'spin': 7}},"
			"'enemies': {'lantern': {'like': 'scout', 'health': 8, 'fire': {'pattern': 'halo', 'every': 1.5}}},"
			"'waves': [{'name': 'Lanterns', 'groups': [{'enemy': 'scout', 'count': 6, 'every': 0.3, 'path': 'swing', 'x': 200},"
			"{'enemy': 'lantern', 'count': 3, 'delay': 2, 'every': 0, 'path': 'hold', 'x': 250, 'stepX': 150, 'y': 200}]}]}"));
	assert_int_equal(shooter(path, "--check").status, 0);
	Outcome outcome = shooter(path, "--headless", "--ticks=300", "--invincible", "--trace");
	static const char *const wanted[] = {
		"{'tick':0,'event':'wave','name':'Lanterns','wave':1}",
		"{'tick':90,'event':'spawn','enemy':'scout','x':200,",
		"{'tick':120,'event':'spawn','enemy':'lantern','x':550,'y':200}",
		"{'tick':210,'event':'bullet','owner':'lantern','x':250,'y':200,'dx':150,'dy':0}",
		"{'tick':300,'event':'bullet','owner':'lantern','x':400,'y':200,'dx':18.28,'dy':148.88}",
	};
	for (int i = 0; i < COUNT_OF(wanted); i++) {
		assertHolds(outcome.out, json("%s", wanted[i]));
	}
}

TEST(benchAddsItsKeys)
{
	const cJSON *line = finalLine(shooter("--headless", "--bench", "--ticks=900", "--wave=40", "--invincible"));
	assert_string_not_equal(textIn(line, "renderer"), "");
	assert_true(numberIn(line, "meanBullets") > 0);
	assert_true(numberIn(line, "meanMs") >= 0 && numberIn(line, "p99Ms") >= 0);
}

TEST(outputThatCannotBeWrittenIsAFailure)
{
	Outcome outcome = shellRun((Launch){"sh"}, WORDS("-c", "\"$0\" --headless --ticks 1 >/dev/full", SHOOTER));
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, "standard output");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(outputThatCannotBeWrittenIsAFailure),
		cmocka_unit_test(theFinalLineDescribesTheRun),
		cmocka_unit_test(aHeadlessRunStopsAtGameOverAndStoresNothing),
		cmocka_unit_test(aHeadlessRunIsOtherwise216000TicksLong),
		cmocka_unit_test(eachTracedEventHasItsKeys),
		cmocka_unit_test(theLanternsExamplePlaysAsWritten),
		cmocka_unit_test(benchAddsItsKeys),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
