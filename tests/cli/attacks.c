/* A boss's attacks on the command line: starting at one, listing, tracing and analysing them. */
#include "support/shell.h"

/* Any shot wins the first and the last, and the second can only run out of time. */
#define LAMP                                                                                                                        \
	"{'bosses': {'lamp': {'hitbox': 200, 'forms': {'title': 'The Lamp', 'sprite': 'turret'}, 'phases': ["                           \
	"{'name': 'Warming Up', 'health': 0.1, 'bonus': 5000, 'timeLimit': 9},"                                                         \
	"{'name': 'Flicker', 'health': 1e5, 'timeLimit': 2, 'fire': {'pattern': {'aim': 'player'}, 'delay': 0.1}}, {'health': 0.1}]}}," \
	"'arcade': {'lastBoss': null}, 'waves': [{'boss': 'lamp'}, {'groups': [{'enemy': 'scout'}]}]}"

static const char *modFile(const char *text)
{
	return writeText(tempFolder(), "mod.json", json("%s", text));
}

static const cJSON *itemOf(const cJSON *object, const char *key, int index)
{
	const cJSON *item = cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), index);
	assertThat(item, "no %s[%d]", key, index);
	return item;
}

static const cJSON *analyzed(const char *file)
{
	return itemOf(finalLine(shooter(file, "--analyze", "--json", "--wave=1")), "waves", 0);
}

static int spotCount(const cJSON *measures)
{
	return cJSON_GetArraySize(cJSON_GetObjectItem(measures, "safeSpots"));
}

TEST(phaseStartsAtThatAttackWithNoEntrance)
{
	Outcome outcome = shooter(modFile(LAMP), "--headless", "--wave=1", "--phase=2", "--ticks=5", "--trace");
	assertNear(numberIn(cJSON_GetObjectItem(finalLine(outcome), "boss"), "phase"), 2, 0);
	assertHolds(outcome.out, json("'event':'attack','boss':'lamp','name':'Flicker'}"));
	assert_null(strstr(outcome.out, "Warming Up"));
}

TEST(aPhaseThatIsNotThereIsRefused)
{
	static const char *const cases[][3] = {
		{"--wave=1", "--phase=4", "past the last of the boss \"lamp\", which is 3"},
		{"--wave=2", "--phase=1", "wave 2 has none"},
		{"--wave=1", "--phase=0", "--phase takes"},
		{"--wave=1", "--phase=two", "--phase takes"},
		{"--mute", "--phase=1", "--wave"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Outcome outcome = shooter(modFile(LAMP), "--headless", cases[i][0], cases[i][1]);
		assertHolds(outcome.err, cases[i][2]);
		assert_int_equal(outcome.status, 2);
	}
}

TEST(theNamedAttacksAreListedInOrder)
{
	assert_string_equal(shooter(modFile(LAMP), "--list", "attacks").out, "Warming Up\nFlicker\n");
}

TEST(waveTakesTheLastBossByName)
{
	const cJSON *line = finalLine(shooter("--headless", "--wave=greeble", "--phase=2", "--ticks=5"));
	assertNear(numberIn(line, "wave"), 40, 0);
	assert_string_equal(textIn(cJSON_GetObjectItem(line, "boss"), "name"), "greeble");
	assertNear(numberIn(cJSON_GetObjectItem(line, "boss"), "phase"), 2, 0);
}

TEST(theTraceSaysHowEachAttackEnded)
{
	const char *trace = shooter(modFile(LAMP), "--headless", "--pilot=fire", "--ticks=600", "--trace").out;
	assertHolds(trace, json("'event':'attack','boss':'lamp','name':'Warming Up'}"));
	assertHolds(trace, json("'event':'attackEnd','name':'Warming Up','result':'captured','bonus':5000}"));
	assertHolds(trace, json("'event':'attackEnd','name':'Flicker','result':'timedOut','bonus':0}"));
}

TEST(theTraceMarksGroundTargets)
{
	const char *file =
		modFile("{'enemies': {'bunker': {'like': 'scout', 'ground': true}}, 'waves': [{'groups': ["
	            "{'enemy': 'bunker', 'x': 100, 'y': 50}, {'enemy': 'scout', 'path': 'hold', 'x': 200, 'y': 50}]}]}");
	const char *trace = shooter(file, "--headless", "--ticks=2", "--trace").out;
	assertHolds(trace, json("'enemy':'bunker','x':100,'y':50,'ground':true}"));
	assertHolds(trace, json("'enemy':'scout','x':200,'y':50}"));
}

TEST(eachAttackIsAnalysedByItself)
{
	const cJSON *wave = analyzed(modFile(LAMP)), *first = itemOf(wave, "attacks", 0),
				*second = itemOf(wave, "attacks", 1);
	assert_string_equal(textIn(first, "name"), "Warming Up");
	assertNear(numberIn(first, "openingBullets"), 0, 0);
	assertNear(numberIn(second, "phase"), 2, 0);
	assert_true(numberIn(second, "openingBullets") > 0);
	assert_true(cJSON_IsNull(cJSON_GetObjectItem(itemOf(wave, "attacks", 2), "name")));
	assertHolds(shooter(modFile(LAMP), "--analyze", "--wave=1").out, "        Flicker ");
}

TEST(aSafeSpotInOnePhaseIsFoundThoughTheNextHasNone)
{
	const char *file = PROJECT_ROOT "/tests/fixtures/phase-safe-spot.json";
	const cJSON *wave = analyzed(file);
	assert_true(spotCount(itemOf(wave, "attacks", 0)) > 0);
	assert_int_equal(spotCount(itemOf(wave, "attacks", 1)), 0);
	assertHolds(shooter(file, "--analyze").out, "phase-safe-spot.json:3: wave 1: in phase 1, a still ship is never");
}

/* A curtain leaves one lane, between the grid's columns at 304 and 400. It holds its fire for a ship at the top. */
TEST(aSafeLaneBetweenTheGridsPointsIsFound)
{
	const cJSON *
		spot = NULL,
	   *wave = analyzed(modFile(
		   "{'enemies': {'rail': {'like': 'scout', 'hitbox': 1, 'health': 1e6, 'path': 'hold', 'stay': 6, 'speed': 6000, 'fire': {'every': 0.5, 'delay': 0.1,"
		   "'pattern': {'count': 100, 'fixed': true, 'aim': 'down', 'speed': 400, 'y': -20, 'x': '8 * i - 400 + if(i > 39, 60, 0)'}}}},"
		   "'waves': [{'groups': [{'enemy': 'rail', 'x': 400, 'y': 10}]}]}"));
	int inLane = 0;
	cJSON_ArrayForEach (spot, cJSON_GetObjectItem(wave, "safeSpots")) {
		if (cJSON_GetArrayItem(spot, 1)->valueint > 200) {
			assert_in_range(cJSON_GetArrayItem(spot, 0)->valueint, 316, 376);
			inLane++;
		}
	}
	assert_true(inLane > 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(phaseStartsAtThatAttackWithNoEntrance),
		cmocka_unit_test(aPhaseThatIsNotThereIsRefused),
		cmocka_unit_test(theNamedAttacksAreListedInOrder),
		cmocka_unit_test(waveTakesTheLastBossByName),
		cmocka_unit_test(theTraceSaysHowEachAttackEnded),
		cmocka_unit_test(theTraceMarksGroundTargets),
		cmocka_unit_test(eachAttackIsAnalysedByItself),
		cmocka_unit_test(aSafeSpotInOnePhaseIsFoundThoughTheNextHasNone),
		cmocka_unit_test(aSafeLaneBetweenTheGridsPointsIsFound),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
