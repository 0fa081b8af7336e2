/* Missions through the executable: the options, the shipped campaign and the guide. */
#include "cli/examples.h"
#include "platform/system/files.h"
#include "support/game.h"

#include <stdio.h>

enum { MOST_PLANETS = 64 };

static const char example[] =
	"{\n  'musicFilename': 'music/Mars.ogg',\n"
	"  'entities': [ { 'type': 'greebleLightFighter', 'x': 900, 'y': -400 } ],\n"
	"  'enemies': { 'types': 'greebleLightFighter', 'total': 5, 'limit': 2 },\n"
	"  'objectives': [\n"
	"    { 'id': '', 'type': 'OT_DEFEAT_ALL_ENEMIES', 'description': 'Clear the lane', 'targetValue': 1, 'targetName': '' }\n"
	"  ],\n"
	"  'script': [ { 'name': 'MISSION_COMPLETE', 'lines': [ 'MSG_BOX Leo;gfx/avatars/leo.png;Lane clear. Is it lunch?' ] } ]\n}\n";

static const char *save(const char *text)
{
	return writeText(tempFolder(), "mine.json", text);
}

static void assertWon(const char *name, Outcome outcome)
{
	assertThat(outcome.status == 0, "%s: %s", name, outcome.err);
	const cJSON *line = finalLine(outcome);
	assertThat(strcmp(textIn(line, "status"), "complete") == 0, "%s: %s", name, cJSON_PrintUnformatted(line));
}

TEST(theExampleIsWonTracedAndReplayedWithNothingStored)
{
	const char *home = tempFolder(), *path = save(json("%s", example)),
			   *replay = scratch("%s/run.replay", tempFolder());
	Outcome outcome =
		shellRun((Launch){.home = home}, WORDS(path, "--headless", "--pilot=auto", "--trace", "--record", replay));
	assertWon("the example", outcome);
	assertHolds(outcome.out, json("'event':'objective','description':'Clear the lane'"));
	assertHolds(outcome.out, json("'event':'message','speaker':'Leo','text':'Lane clear. Is it lunch?'"));
	assert_true(folderIsEmpty(home));
	remove(path);
	assert_true(cJSON_Compare(finalLine(shooter("--headless", "--replay", replay)), finalLine(outcome), true));
}

/* Nothing dodges the second wave, which touches the ship once. */
static const char *assault(int health)
{
	return save(json(
		"{'kind': 'assault', 'ship': {'bombs': 0}, 'campaign': {'health': %d, 'healthStep': 0, 'touchDamage': 10, 'hitSafety': 5},"
		"'enemyTypes': {'post': {'sprite': 'scout', 'hitbox': 20, 'health': 1e9, 'path': 'hold', 'stay': 1},"
		"  'wall': {'like': 'post', 'hitbox': [2000, 2000]}},"
		"'waves': [{'name': 'Calm', 'groups': [{'enemy': 'post'}]}, {'name': 'Wall', 'groups': [{'enemy': 'wall'}]}],"
		"'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 60}]}",
		health));
}

TEST(anAssaultsWavesAreAnalyzedWithItsHull)
{
	const cJSON *waves = cJSON_GetObjectItem(finalLine(shooter(assault(100), "--analyze", "--json")), "waves");
	assert_int_equal(cJSON_GetArraySize(waves), 2);
	assert_string_equal(textIn(waves->child, "route"), "found");
	const cJSON *wall = waves->child->next;
	assert_string_equal(textIn(wall, "route"), "no route found");
	assert_true(numberIn(wall, "noviceHits") == 1 && numberIn(wall, "noviceDeathRate") == 0);

	waves = cJSON_GetObjectItem(finalLine(shooter(assault(5), "--analyze", "--json", "--wave=wall")), "waves");
	assert_true(numberIn(waves->child, "noviceDeathRate") == 1);
}

TEST(anAssaultIsPreviewedAndStartedAtAWaveAndOtherKindsAreRefused)
{
	const char *sheet = scratch("%s/sheet.png", tempFolder()), *replay = scratch("%s/run.replay", tempFolder());
	assert_int_equal(shooter("--mission=kale", "--wave=Side Eye", "--preview", sheet).status, 0);
	assert_int_equal(remove(sheet), 0);

	Outcome outcome = shooter(assault(100), "--wave=2", "--headless", "--ticks=50", "--record", replay);
	assert_true(numberIn(finalLine(outcome), "health") == 90);
	assert_true(cJSON_Compare(finalLine(shooter("--headless", "--replay", replay)), finalLine(outcome), true));

	const char *const others[] = {"--mission=radish", "--mission=sprout", "--mission=onion"};
	for (int i = 0; i < COUNT_OF(others); i++) {
		outcome = shooter(others[i], "--analyze");
		assert_int_equal(outcome.status, 2);
		assertHolds(outcome.err, "only an assault");
	}
}

TEST(aShipThatIsShotDownFailsItsMission)
{
	const char *path = save(json(
		"{'campaign': {'health': 1}, 'enemyTypes': {'rock': {'like': 'scout', 'manoeuvre': 'still'}}, 'entities': [{'type': 'rock'}]}"));
	const cJSON *line = finalLine(shooter(path, "--headless", "--pilot=idle"));
	assert_string_equal(textIn(line, "status"), "failed");
	assertNear(numberIn(line, "health"), 0, 0);
}

TEST(aMisspeltMissionIsRefused)
{
	Outcome outcome = shooter("--headless", "--mission", "raddish");
	assert_int_equal(outcome.status, 2);
	assertHolds(outcome.err, json("did you mean 'radish'?"));
}

TEST(aPlanetIsAddedByJsonAloneAndNeedsItsMission)
{
	const char *folder = copyOfDataWithout(WORDS("missions/*")), *missions = scratch("%s/missions", folder);
	EACH (const Def *const, planet, shipped()->defs[SECTION_PLANETS]) {
		writeText(missions, scratch("%s.json", (*planet)->name), json("%s", example));
	}
	const char *text = readText(scratch("%s/campaign.json", folder)), *planets = strstr(text, "\"planets\"");
	assertThat(planets, "no planets");
	const char *rest = strchr(planets, '{') + 1;
	int line = 2;
	for (const char *next = text; next < rest; next++) {
		line += *next == '\n';
	}
	const char *added = json("'pluto':\n{'like': 'radish', 'title': 'Pluto', 'requires': 'radish'},");
	writeText(folder, "campaign.json", scratch("%.*s%s%s", (int)(rest - text), text, added, rest));

	Outcome outcome = shooter("--check", "--data", folder);
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err,
	            scratch("campaign.json:%d:1: error: planets.pluto: there is no missions/pluto.json", line));
	writeText(missions, "pluto.json", json("%s", example));
	outcome = shooter("--check", "--data", folder);
	assertThat(outcome.status == 0, "%s", outcome.err);
	assertWon("pluto", shooter("--headless", "--pilot=auto", "--mission=Pluto", "--data", folder));
}

TEST(theAutoPilotWinsEveryShippedMission)
{
	Defs planets = shipped()->defs[SECTION_PLANETS];
	Process flights[MOST_PLANETS] = {0};
	assert_in_range(planets.count, 1, MOST_PLANETS);
	for (int i = 0; i < planets.count; i++) {
		flights[i] = shellStart((Launch){.seconds = 300},
		                        WORDS("--headless", "--pilot=auto", "--mission", planets.items[i]->name));
	}
	for (int i = 0; i < planets.count; i++) {
		assertWon(planets.items[i]->name, shellWait(flights[i]));
	}
}

TEST(everyExampleInTheGuidesIsAMissionThatIsWon)
{
	const char *text =
		scratch("%s%s", readText(PROJECT_ROOT "/docs/missions.md"), readText(PROJECT_ROOT "/docs/maps.md"));
	int count = 0;
	for (const char *block = nextExample(&text); block; block = nextExample(&text), count++) {
		Outcome checked = shooter(save(block), "--check");
		assertThat(checked.status == 0, "%s", checked.err);
		assertWon(block, shooter(save(block), "--headless", "--pilot=auto", "--ticks=36000"));
	}
	assert_true(count > 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theExampleIsWonTracedAndReplayedWithNothingStored),
		cmocka_unit_test(anAssaultsWavesAreAnalyzedWithItsHull),
		cmocka_unit_test(anAssaultIsPreviewedAndStartedAtAWaveAndOtherKindsAreRefused),
		cmocka_unit_test(aShipThatIsShotDownFailsItsMission),
		cmocka_unit_test(aMisspeltMissionIsRefused),
		cmocka_unit_test(aPlanetIsAddedByJsonAloneAndNeedsItsMission),
		cmocka_unit_test(theAutoPilotWinsEveryShippedMission),
		cmocka_unit_test(everyExampleInTheGuidesIsAMissionThatIsWon),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
