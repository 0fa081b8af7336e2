/* Data that loads, but is probably a mistake. */
#include "support/game.h"

#define LOW "{'groups': [{'enemy': 'scout', 'path': 'hold', 'y': 900}]}"
#define HULL(mount) "'hull': true, 'mounts': {'enemy': 'scout', " mount "}"

/* Waits for the enemies to settle or be given up on, then flies along the bottom, firing. */
static bool waveCanBeEnded(const Content *content)
{
	Stage *stage = playSetup(content, (StageSetup){.wave = 1,
	                                               .difficulty = NORMAL,
	                                               .invincible = true,
	                                               .each[0].kit = kitForWave(content->game.ship, 1)});
	run(31 * TICK_RATE, BUTTON_DOWN | BUTTON_LEFT);
	run(TICK_RATE, BUTTON_FIRE);
	run(8 * TICK_RATE, BUTTON_FIRE | BUTTON_FOCUS | BUTTON_RIGHT);
	run(TICK_RATE, BUTTON_FIRE);
	return stage->wave.number > 1;
}

TEST(aWaveIsWarnedOfJustWhenPlayCannotEndIt)
{
	static const struct {
		const char *enemy, *group;
		bool isEndless;
		const char *wave;
	} cases[] = {
		{"", "'path': 'hold', 'y': 880"},
		{"", "'path': 'hold', 'y': 882", true},
		{"", "'path': 'hold', 'y': 909", true},
		{"", "'path': 'hold', 'y': 911"},
		{"", "'path': 'hold', 'y': 890, 'stay': 5"},
		{"'fuse': 5", "'path': 'hold', 'y': 890"},
		{"'friendly': true", "'path': 'hold', 'y': 890"},
		{"", "'path': 'hold', 'x': -8"},
		{"", "'path': 'hold', 'x': -9.5", true},
		{"", "'path': 'hold', 'x': -9.5, 'mirror': true", true},
		{"", "'path': 'hold', 'y': -9"},
		{"", "'path': 'hold', 'x': 100, 'y': 700, 'count': 2, 'stepX': 100, 'stepY': 100"},
		{"", "'path': 'hold', 'x': 100, 'y': 700, 'count': 3, 'stepX': 100, 'stepY': 100", true},
		{"", "'path': 'hover', 'y': 940", true},
		{"", "'path': 'hover', 'y': 950"},
		{"", "'path': 'hover', 'y': 940, 'angle': 180"},
		{"", "'path': 'hover', 'y': 890, 'speed': 0"},
		{"", "'path': 'hover', 'x': 830, 'angle': 90", true},
		{"", "'path': 'hover', 'x': 830, 'angle': 90, 'mirror': true", true},
		{"", "'path': 'hover', 'x': 830"},
		{"'hitbox': 100", "'path': 'hover', 'y': -130, 'angle': 180"},
		{"'hitbox': 100", "'path': 'hover', 'y': -165, 'angle': 180", true},
		{"", "'y': 890"},
		{"", "'speed': 0"},
		{"", "'speed': 0, 'y': 890", true},
		{"", "'speed': 0, 'y': 890, 'path': 'chase'", true},
		{"", "'speed': 0, 'y': 890, 'path': 'swoop'", true},
		{"", "'speed': 0, 'y': 890, 'path': 'swing'", true},
		{"", "'speed': 0, 'y': 890, 'path': 'swing', 'angle': 90, 'period': 0.1"},
		{"", "'speed': 0, 'y': 890, 'path': 'ram'"},
		{"", "'speed': 0, 'points': [[400, 890], [400, 0]]", true},
		{"'ground': true", "'y': 890"},
		{"'ground': true", "'y': 890", true, "'scroll': 0"},
		{"'ground': true", "'y': 500", false, "'scroll': 0"},
		{"'ground': true", "'path': 'hold'", false, "'scroll': 0"},
		{"'hull': true", "'path': 'hold', 'y': 890"},
		{HULL("'y': -300"), "'path': 'hold', 'y': 890"},
		{HULL("'y': -195"), "'path': 'hold'"},
		{HULL("'y': -205"), "'path': 'hold'", true},
		{HULL("'y': -205"), "'path': 'hold', 'stay': 5"},
		{HULL("'y': -205, 'orbit': 720"), "'path': 'hold'"},
		{HULL("'y': 205, 'count': 2"), "'path': 'hold'", true},
		{HULL("'y': 205, 'count': 2, 'vital': true"), "'path': 'hold'"},
		{HULL("'x': 300"), "'path': 'hold', 'x': 200"},
		{HULL("'x': 300, 'twin': true"), "'path': 'hold', 'x': 200", true},
		{"'ground': true, " HULL("'y': -500"), "'y': 200"},
		{"'ground': true, " HULL("'y': -500"), "'y': 200", true, "'scroll': 0"},
		{"'mounts': {'enemy': 'scout', 'x': 700}", "'path': 'hold'"},
		{"'mounts': {'enemy': 'scout', 'x': 700, 'shields': true}", "'path': 'hold'", true},
		{"'friendly': true, 'mounts': {'enemy': 'scout', 'x': 700}", "'path': 'hold'", true},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Content *content = loadValid(
			json("{'enemies': {'e': {'like': 'scout', %s}}, 'waves': [{'groups': [\n{'enemy': 'e', %s}], %s}]}",
		         cases[i].enemy, cases[i].group, cases[i].wave ? cases[i].wave : ""));
		bool warns = strstr(loadErrors(), "mod.json:2:1: warning: this wave may never end");
		assertThat(warns == cases[i].isEndless, "case %d: %s", i, loadErrors());
		assertThat(waveCanBeEnded(content) != warns, "play differs in case %d", i);
	}
}

TEST(stillGroundLastsIntoLaterWaves)
{
	loadValid(json("{'enemies': {'e': {'like': 'scout', 'ground': true}}, 'waves': ["
	               "{'scroll': 0, 'groups': [{'enemy': 'scout'}]}, {'groups': [\n{'enemy': 'e', 'y': 890}]},"
	               "{'scroll': 30, 'groups': [\n{'enemy': 'e', 'y': 890}]}]}"));
	assertHolds(loadErrors(), "mod.json:2:1: warning: this wave may never end");
	assert_null(strstr(loadErrors(), "mod.json:3:"));
}

static const char *warningsOfBoss(const char *keys)
{
	loadValid(json("{'bosses': {'b': {'hitbox': 60, 'forms': {'title': 'B', 'sprite': 'dot'}, %s}},"
	               "'waves': [{'boss': 'b'}]}",
	               keys));
	return loadErrors();
}

#define SHIELD(y) "'mounts': {'enemy': 'scout', 'shields': true, 'y': " #y "}"

TEST(aBossThatCannotBeHurtIsWarnedOf)
{
	assertHolds(warningsOfBoss(SHIELD(-300) ", 'phases': [{}]"), "this boss may never be hurt");
	assertHolds(warningsOfBoss("'phases': [{" SHIELD(-300) "}]"), "this boss may never be hurt");
	assert_string_equal(warningsOfBoss(SHIELD(100) ", 'phases': [{}]"), "");
	assert_string_equal(warningsOfBoss(SHIELD(-300) ", 'phases': [{'move': {'y': 500}}]"), "");
}

TEST(aPhaseThatStartsAtNoHealthIsWarnedOf)
{
	assertHolds(warningsOfBoss("'phases': [{}, {'below': 0}]"), "the last phase never starts");
	assert_string_equal(warningsOfBoss("'phases': [{'timeLimit': 5}, {'below': 0}]"), "");
}

TEST(theShipsOwnGunsCount)
{
	loadValid(json("{'ship': {'guns': [{'barrels': [{'sprite': 'dot', 'angle': 170}]}]}, 'waves': [" LOW "]}"));
	assert_string_equal(loadErrors(), "");
}

TEST(warningsAreCutShortAndWaitForErrorsToBeFixed)
{
	const char *waves = "";
	for (int i = 0; i < MAX_WARNINGS_SHOWN + 3; i++) {
		waves = scratch("%s" LOW ",", waves);
	}
	loadValid(json("{'kind': 'assault', 'waves': [%s]}", waves));
	assertHolds(loadErrors(), "\nand 3 more warnings\n");
	assert_null(loadMod("mod.json", json("{'waves': [%s], 'junk': 1}", waves)));
	assert_null(strstr(loadErrors(), "warning"));
}

TEST(commandsShowWarningsAndSucceedButAReplayIsSilent)
{
	const char *folder = tempFolder(), *path = writeText(folder, "low.json", json("{'waves': [" LOW "]}"));
	Outcome checked = shooter(path, "--check");
	assert_int_equal(checked.status, 0);
	assertHolds(checked.err, "low.json:1:24: warning: ");
	assertHolds(checked.err, "low.json loads, with 1 warning: 1 wave,");

	const char *replay = scratch("%s/low.replay", folder);
	Outcome played = shooter(path, "--headless", "--ticks=5", "--record", replay);
	assert_int_equal(played.status, 0);
	assertHolds(played.err, "warning: this wave");
	Outcome watched = shooter("--headless", "--replay", replay);
	assert_int_equal(watched.status, 0);
	assert_null(strstr(watched.err, "warning"));
}

TEST(theShippedDataHasNone)
{
	assertHolds(shooter("--check").err, "the data is fine");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aWaveIsWarnedOfJustWhenPlayCannotEndIt),
		cmocka_unit_test(stillGroundLastsIntoLaterWaves),
		cmocka_unit_test(aBossThatCannotBeHurtIsWarnedOf),
		cmocka_unit_test(aPhaseThatStartsAtNoHealthIsWarnedOf),
		cmocka_unit_test(theShipsOwnGunsCount),
		cmocka_unit_test(warningsAreCutShortAndWaitForErrorsToBeFixed),
		cmocka_unit_test(commandsShowWarningsAndSucceedButAReplayIsSilent),
		cmocka_unit_test(theShippedDataHasNone),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
