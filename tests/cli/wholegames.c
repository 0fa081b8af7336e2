/* Mods as FILEs: by name, several at once, and as whole games. */
#include "platform/system/files.h"
#include "support/wholegame.h"
#include "support/zips.h"

/* The waves, bosses, tallies and endings of a run, up to the wave after its first ending. */
static const char *courseOf(const char *mod, const char *option)
{
	Outcome outcome = shooter(mod, option, "--headless", "--pilot=fire", "--invincible", "--trace", "--ticks=6000");
	assertThat(outcome.status == 0, "%s", outcome.err);
	const char *course = "";
	for (const cJSON *line = jsonLines(outcome.out)->child; line->next; line = line->next) {
		const char *event = textIn(line, "event");
		bool isNamed = strcmp(event, "wave") == 0 || strcmp(event, "boss") == 0, hasEnded = strstr(course, "ending");
		if (isNamed || strcmp(event, "tally") == 0 || strcmp(event, "ending") == 0) {
			course = scratch("%s%s ", course, isNamed ? textIn(line, "name") : event);
		}
		if (isNamed && hasEnded) {
			break;
		}
	}
	return course;
}

TEST(theEndingFollowsTheLastWaveWithNoBossThatTheModDoesNotName)
{
	assert_string_equal(courseOf(writeWholeGame("'arcade': {'lastWave': 3}"), "--wave=1"), "a b a tally ending a ");
	assert_string_equal(courseOf(writeWholeGame("'arcade': {'lastWave': 12}"), "--wave=9"),
	                    "a b tally a b tally ending a ");
	assert_string_equal(courseOf(writeWholeGame("'arcade': {'lastWave': 11, 'guardians': ['pest']}"), "--wave=9"),
	                    "a pest pest tally b tally ending a ");
}

TEST(theLastBossTheToolsAndTheModesFollowTheLastWave)
{
	const char *mod = writeWholeGame("'arcade': {'lastWave': 2, 'lastBoss': 'pest'}");
	assert_string_equal(courseOf(mod, "--wave=1"), "a b pest tally ending a ");
	assert_string_equal(courseOf(mod, "--wave=pest"), "b pest tally ending a ");
	assert_string_equal(courseOf(mod, "--mode=rush"), "b pest tally ending ");
	assert_null(strstr(courseOf(mod, "--mode=sprint"), "ending"));
	assert_string_equal(shooter(mod, "--list=waves").out, "a\nb\n");
	const cJSON *report = finalLine(shooter(mod, "--analyze", "--json"));
	assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(report, "waves")), 2);
	assertNear(numberIn(cJSON_GetObjectItem(report, "lastBoss"), "wave"), 2, 0);
	const char *replay = scratch("%s/a.replay", tempFolder());
	finalLine(shooter(mod, "--headless", "--pilot=fire", "--ticks=2000", "--record", replay));
	finalLine(shooter("--headless", "--replay", replay));
}

TEST(onlyAWholeGameLeavesOutTheGamesShipsAndPlanets)
{
	const char *whole = writeWholeGame("'arcade': {'lastWave': 2}");
	assert_string_equal(shooter(whole, "--list=ships").out, "swat\n");
	assert_string_equal(shooter(whole, "--list=missions").out, "pond\n");
	assert_string_equal(textIn(finalLine(shooter(whole, "--mission=pond", "--headless")), "status"), "complete");
	assertHolds(shooter(writeWholeGame("'note': ''"), "--list=ships").out, "leoSpread\n");
	const char *extra = writeText(tempFolder(), "extra.json",
	                              json("{'about': {'title': 'Extra'}, 'ships': {'net': {'like': 'swat'}}}"));
	assert_string_equal(shooter(whole, extra, "--list=ships").out, "swat\nnet\n");
	const char *shipless =
		writeText(tempFolder(), "bare.json", json("{'about': {'title': 'Bare', 'wholeGame': true}}"));
	assertHolds(shooter(shipless, "grudge", "--list=ships").out, "leoSpread\n");
	const char *needy =
		writeText(tempFolder(), "a.json",
	              json("{'about': {'title': 'A', 'wholeGame': true}, 'planets': {'a': {'like': 'leek'}}}"));
	assertHolds(shooter(needy, "--check").err, "only its own planets");
}

TEST(anInstalledModIsListedAndPlaysByItsName)
{
	Launch launch = {.home = tempFolder()};
	const char *mods = scratch("%s/starclaw/mods", launch.home);
	assert_null(folderMake(scratch("%s/starclaw", launch.home)));
	assert_null(folderMake(mods));
	writeZip(mods, "Bees.zip",
	         ZIPPED({"mod.json", json("{'waves': [{'name': 'Hive', 'groups': [{'enemy': 'scout'}]}]}")}));
	writeText(mods, "Wasps.json", json("{'waves': [{'name': 'Nest', 'groups': [{'enemy': 'scout'}]}]}"));
	writeText(mods, "Zebra.txt", "");
	const char *listed = shellRun(launch, WORDS("--list=mods")).out;
	assertHolds(listed, "Bees\nWasps\nfireworks\n");
	assert_string_equal(shellRun(launch, WORDS("bees", "wasps", "--list=waves")).out, "Nest\n");
	assert_string_equal(shellRun(launch, WORDS("Wasps", "Bees", "--list=waves")).out, "Hive\n");
	assertHolds(shooter(tempFolder(), "--check").err, "needs a mod.json");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theEndingFollowsTheLastWaveWithNoBossThatTheModDoesNotName),
		cmocka_unit_test(theLastBossTheToolsAndTheModesFollowTheLastWave),
		cmocka_unit_test(onlyAWholeGameLeavesOutTheGamesShipsAndPlanets),
		cmocka_unit_test(anInstalledModIsListedAndPlaysByItsName),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
