/* The options and exit statuses, through the real executable. */
#include "support/shell.h"

#include <unistd.h>

static const char *hashOf(Outcome outcome)
{
	return textIn(finalLine(outcome), "hash");
}

static const char *writeWaves(void)
{
	return writeText(
		tempFolder(), "mine.json",
		json(
			"{'bosses': {'chief': {'hitbox': 9, 'forms': {'title': 'C', 'sprite': 'turret'}, 'phases': [{'health': 1}]}},"
			"'arcade': {'guardians': ['green', 'yellow', 'chief', 'red']},"
			"'waves': [{'name': 'One', 'groups': [{'enemy': 'scout'}]},"
			"{'name': 'Tea Time', 'groups': [{'enemy': 'scout', 'count': 3, 'every': 0}]}]}"));
}

TEST(helpListsEveryOptionAndVersionNamesTheGame)
{
	static const char *const options[] = {"wave",     "difficulty", "seed",       "data",  "check",      "headless",
	                                      "ticks",    "pilot",      "invincible", "trace", "screenshot", "bench",
	                                      "renderer", "window",     "fullscreen", "mute",  "help",       "version"};
	Outcome help = shooter("--help"), version = shooter("--version");
	assert_int_equal(help.status + version.status, 0);
	for (int i = 0; i < COUNT_OF(options); i++) {
		assertHolds(help.out, scratch("--%s ", options[i]));
	}
	assertHolds(version.out, "Starclaw ");
}

TEST(badUsageGivesStatus2AndSaysWhy)
{
	static const struct {
		const char *first, *second, *message;
	} cases[] = {
		{"--wvae", "1", "did you mean --wave?"},
		{"--ticks", NULL, "needs a value"},
		{"--mute=1", NULL, "takes no value"},
		{"--ticks", "-1", "--ticks takes"},
		{"--ticks", "10x", "--ticks takes"},
		{"--seed", "99999999999999999999", "--seed takes"},
		{"--difficulty", "silly", "easy, normal, hard or insane"},
		{"--pilot", "me", "--pilot takes"},
		{"--renderer", "crayon", "--renderer takes"},
		{"--window", "1280", "--window takes"},
		{"--wave", "0", "no wave"},
		{"--wave", "gren", "did you mean \"green\"?"},
		{"--ship", "leoclw", "did you mean \"leoClaw\"?"},
		{"--players", "3", "1 or 2"},
		{"--ship=leoClaw,leoClaw", "--players=1", "only one player"},
		{"--mission=kale", "--players=2", "is a mission"},
		{"a.json", "--pack=b.json", "the name of a zip"},
		{"--bench", "--ticks=600", "warm-up"},
		{"--\x1B[2J%n", NULL, "[2J%n"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Outcome outcome = shooter("--headless", cases[i].first, cases[i].second);
		assertHolds(outcome.err, cases[i].message);
		assert_int_equal(outcome.status, 2);
		assert_string_equal(outcome.out, "");
		assert_null(strchr(outcome.err, '\x1B'));
	}
}

TEST(aMissingValueDoesNotSwallowTheNextOption)
{
	const char *folder = tempFolder();
	for (const char *const *option = WORDS("--preview", "--record", "--screenshot", "--copy-data", "--data", "--wave");
	     *option; option++) {
		for (const char *const *next = WORDS("--mute", "-mute", "--seed=2"); *next; next++) {
			Outcome outcome = shellRun((Launch){.folder = folder}, WORDS("--headless", *option, *next));
			assertHolds(outcome.err, scratch("%s needs a value", *option));
			assert_int_equal(outcome.status, 2);
		}
	}
	assert_true(folderIsEmpty(folder));
	finalLine(shellRun((Launch){.folder = folder}, WORDS("--headless", "--ticks=1", "--record=--mute")));
	assert_false(folderIsEmpty(folder));
}

TEST(optionsThatWouldBeSkippedAreRefused)
{
	static const char *const pairs[][2] = {
		{"--check", "--preview=a.png"},
		{"--check", "--analyze"},
		{"--check", "--seed=2"},
		{"--schema", "a.json"},
		{"--schema", "--reference"},
		{"--schema", "--mission-schema"},
		{"--copy-data=a", "--data=b"},
		{"--copy-data=a", "a.json"},
		{"--copy-data=a", "--check"},
		{"--headless", "--fullscreen"},
		{"--headless", "--renderer=gpu"},
		{"--analyze", "--record=a"},
		{"--analyze", "--pilot=auto"},
		{"--analyze", "--ticks=5"},
		{"--analyze", "--invincible"},
		{"--preview=a.png", "--screenshot=b.png"},
		{"--preview=a.png", "--window=640x360"},
		{"--replay=a", "--record=b"},
		{"--replay=a", "--wave=2"},
		{"--replay=a", "--check"},
	};
	const char *folder = tempFolder();
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		Outcome outcome = shellRun((Launch){.folder = folder}, WORDS(pairs[i][0], pairs[i][1]));
		assertHolds(outcome.err, "doesn't go with");
		for (int j = 0; j < 2; j++) {
			assertHolds(outcome.err, scratch("%.*s", (int)strcspn(pairs[i][j], "="), pairs[i][j]));
		}
		assert_int_equal(outcome.status, 2);
	}
	assert_true(folderIsEmpty(folder));
	assertHolds(shooter("--json").err, "--json goes with --analyze");
	assertHolds(shooter("--flights=5").err, "--flights goes with --analyze");
	assertHolds(shooter("--analyze", "--flights=0").err, "--flights takes a whole number from 1 to 10000");
}

TEST(optionsThatHaveAnEffectOrAreTrueAlreadyGoTogether)
{
	const char *waves = writeWaves(), *sheet = scratch("%s/sheet.png", tempFolder());
	assert_int_equal(shooter("--schema", "--headless", "--mute").status, 0);
	assert_int_equal(shooter("--check", "--mission=onion", "--headless", "--mute").status, 0);
	finalLine(shooter("--headless", "--ticks=1", "--renderer=cpu", "--window=320x180", "--mute"));
	finalLine(shooter(waves, "--analyze", "--json", "--preview", sheet, "--wave=1", "--seed=2", "--difficulty=easy"));
	assert_memory_equal(readText(sheet), "\x89PNG", 4);
}

TEST(checkPassesGoodDataAndBadDataGivesStatus1)
{
	assert_int_equal(shooter("--check").status, 0);
	const char *bad = writeText(tempFolder(), "bad.json", json("{'waves': [\n{'groups': [{'enemy': 'scuot'}]}]}"));
	static const char *const modes[] = {"--check", "--headless", NULL};
	for (int i = 0; i < COUNT_OF(modes); i++) {
		Outcome outcome = shooter(bad, modes[i]);
		assert_int_equal(outcome.status, 1);
		assertHolds(outcome.err,
		            json("%s:2:23: error: waves[0].groups[0].enemy: no enemy 'scuot'; did you mean 'scout'?", bad));
		assert_string_equal(outcome.out, "");
	}
}

TEST(waveTakesANumberOrAName)
{
	static const struct {
		const char *typed;
		int wave, enemies;
	} cases[] = {{"2", 2, 3}, {" tea time", 2, 3}, {"3", 3, 1}, {"chief", 30, 1}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const cJSON *line = finalLine(shooter(writeWaves(), "--headless", "--ticks", "1", "--wave", cases[i].typed));
		assertNear(numberIn(line, "wave"), cases[i].wave, 0);
		assertNear(numberIn(line, "enemies"), cases[i].enemies, 0);
	}
}

#define BOSS_FIGHT "--headless", "--wave", "10", "--ticks", "400", "--invincible"

TEST(theDefaultsAreSeed1NormalAndIdleAndEachCanBeChanged)
{
	static const char *const changes[] = {"--seed=2", "--difficulty=hard", "--pilot=fire", "--pilot=auto"};
	const char *plain = hashOf(shooter(BOSS_FIGHT));
	assert_string_equal(hashOf(shooter(BOSS_FIGHT, "--seed=1", "--difficulty=normal", "--pilot=idle")), plain);
	for (int i = 0; i < COUNT_OF(changes); i++) {
		assert_string_not_equal(hashOf(shooter(BOSS_FIGHT, changes[i])), plain);
	}
}

TEST(eachListedShipFliesItsOwnWayAndTwoCanFly)
{
	const char *hashes = "";
	int ships = 0;
	for (const char *line = shooter("--list", "ships").out; *line; line = strchr(line, '\n') + 1, ships++) {
		const char *name = scratch("%.*s", (int)strcspn(line, "\n"), line);
		for (const char *const *players = WORDS("1", "2"); *players; players++) {
			const char *hash = textIn(
				finalLine(shooter("--headless", "--pilot=fire", "--ticks=60", "--ship", name, "--players", *players)),
				"hash");
			assert_null(strstr(hashes, hash));
			hashes = scratch("%s %s", hashes, hash);
		}
	}
	assert_int_equal(ships, 6);
	assertHolds(shooter("--list", "missions").out, "\nkale\n");
	assertHolds(shooter("--list", "bosses").out, "warden\n");
	assertHolds(shooter("--list", "waves").out, "\ngreen\n");
}

TEST(dataUsesAnotherFolder)
{
	const char *folder = tempFolder();
	assert_int_equal(shellRun((Launch){"cp"}, WORDS("-R", PROJECT_ROOT "/data/.", folder)).status, 0);
	writeText(folder, "waves.json", json("{'waves': [{'groups': [{'enemy': 'scout', 'count': 17, 'every': 0}]}]}"));
	assertNear(numberIn(finalLine(shooter("--data", folder, "--headless", "--ticks=1")), "enemies"), 17, 0);

	Outcome missing = shooter("--data", scratch("%s/gone", folder), "--headless");
	assert_int_equal(missing.status, 1);
	assertHolds(missing.err, "/gone");
}

TEST(aHeadlessScreenshotIsAPngAndLeavesTheRunAlone)
{
	const char *home = tempFolder(), *path = scratch("%s/last.png", tempFolder());
	assert_string_equal(hashOf(shellRun((Launch){.home = home}, WORDS(BOSS_FIGHT, "--screenshot", path))),
	                    hashOf(shooter(BOSS_FIGHT)));
	assert_memory_equal(readText(path), "\x89PNG", 4);
	assert_true(folderIsEmpty(home));

	Outcome unwritable =
		shooter("--headless", "--ticks=1", "--window=320x180", "--screenshot", scratch("%s/no/last.png", home));
	assert_int_equal(unwritable.status, 1);
	assertHolds(unwritable.err, "no/last.png");
}

TEST(itRunsFromAnyFolderAndThroughALink)
{
	const char *folder = tempFolder(), *link = scratch("%s/game", tempFolder());
	assert_int_equal(symlink(SHOOTER, link), 0);
	writeText(folder, "here.json", readText(writeWaves()));
	Outcome outcome =
		shellRun((Launch){link, folder}, WORDS("here.json", "--headless", "--ticks=1", "--wave=Tea Time"));
	assertNear(numberIn(finalLine(outcome), "enemies"), 3, 0);
}

TEST(withNoDisplayItSaysSoAndFails)
{
	Outcome outcome = shellRun((Launch){.seconds = 20}, WORDS("--mute"));
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, "display");
	assertHolds(outcome.err, "--headless");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(helpListsEveryOptionAndVersionNamesTheGame),
		cmocka_unit_test(badUsageGivesStatus2AndSaysWhy),
		cmocka_unit_test(aMissingValueDoesNotSwallowTheNextOption),
		cmocka_unit_test(optionsThatWouldBeSkippedAreRefused),
		cmocka_unit_test(optionsThatHaveAnEffectOrAreTrueAlreadyGoTogether),
		cmocka_unit_test(checkPassesGoodDataAndBadDataGivesStatus1),
		cmocka_unit_test(waveTakesANumberOrAName),
		cmocka_unit_test(theDefaultsAreSeed1NormalAndIdleAndEachCanBeChanged),
		cmocka_unit_test(eachListedShipFliesItsOwnWayAndTwoCanFly),
		cmocka_unit_test(dataUsesAnotherFolder),
		cmocka_unit_test(aHeadlessScreenshotIsAPngAndLeavesTheRunAlone),
		cmocka_unit_test(itRunsFromAnyFolderAndThroughALink),
		cmocka_unit_test(withNoDisplayItSaysSoAndFails),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
