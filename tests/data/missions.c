/* Mistakes in missions and in the star map are refused at their exact places. */
#include "data/mistake.h"

#define COUNT(keys) "'objectives': [@{'description': 'd', " keys "}]"
#define LINE(text) "'script': [{'name': 'MISSION_START', 'lines': ['WAIT 1',\n @'" text "']}]"
#define PLANET(name, requires) "'" name "': {'title': 't', 'sprite': 'dot', 'requires': " requires "}"

static void assertAllRefused(const Mistake *cases, int count)
{
	for (int i = 0; i < count; i++) {
		assertRefused((Mistake){missionText(cases[i].text), cases[i].cause});
	}
}

TEST(objectivesThatCanNeverBeMet)
{
	static const Mistake cases[] = {
		{COUNT("'targetName': 'fighter'"), "'fighter' can never appear"},
		{COUNT("'targetName': 'lump'"), "'lump' can never appear"},
		{"'enemies': {'types': 'scout, fighter', 'total': 5}," COUNT("'targetName': 'fighter', 'targetValue': 3"),
	     "the mission has 2"},
		{"'entities': [{'type': 'barge'}]," COUNT("'targetName': 'barge'"), "never arrives"},
		{"'script': [{'name': 'TIME 1', 'lines': ['SPAWN barge']}]," COUNT("'targetName': 'barge'"), "never arrives"},
		{"'script': [{'name': 'a', 'lines': ['SPAWN buoy']}]," COUNT("'id': 'a', 'targetName': 'buoy'"),
	     "can never appear"},
		{"'enemies': {'types': 'hive', 'limit': 1}," COUNT("'targetName': 'target'"), "can never appear"},
		{COUNT("'type': 'OT_SURVIVE', 'active': false"), "no script that can run has an ACTIVATE"},
		{"'enemies': {'types': 'scout'}, 'script': [{'name': 'a', 'lines': ['SPAWN crate']}], 'objectives': ["
	     "{'id': 'a', 'type': 'OT_DEFEAT_ALL_ENEMIES', 'description': 'd'}, @{'description': 'd', 'targetName': 'crate'}]",
	     "only after the clean-up"},
		{"'entities': [{'type': 'pal'}], 'objectives': [{'description': 'd', 'targetName': @'pal'}]", "a friendly can"},
		{"'objectives': [{'description': 'd', 'targetName': @'fihgter'}]", "did you mean 'fighter'"},
		{"'objectives': [{'type': 'OT_PROTECT', 'description': 'd', 'targetName': @'crate'}]", "role 'ward'"},
		{"'objectives': @[{'type': 'OT_PROTECT', 'description': 'd', 'targetName': 'barge'}]", "there must be another"},
	};
	assertAllRefused(cases, COUNT_OF(cases));
}

#define GOAL(keys) "{'id': 'a', 'description': 'd', " keys "}"

TEST(goalsAndGradesThatCanNeverBeMet)
{
	static const Mistake cases[] = {
		{"'goals': [@" GOAL("'targetName': 'fighter'") "]", "can never appear"},
		{"'entities': [{'type': 'buoy'}], 'goals': [@" GOAL("'targetName': 'buoy', 'targetValue': 2") "]",
	     "not often enough"},
		{"'goals': [@" GOAL("'type': 'OT_PROTECT', 'targetName': 'barge'") "]", "can never appear"},
		{"'goals': [" GOAL("'type': 'OT_PROTECT', 'targetName': @'crate'") "]", "role 'ward'"},
		{"'goals': [" GOAL("'targetName': @'fihgter'") "]", "did you mean 'fighter'"},
		{"'goals': [" GOAL("'type': 'OT_TIME', 'targetValue': @0") "]", "at least 1"},
		{"'goals': [" GOAL("'type': 'OT_NO_BOMB'") ", @" GOAL("'type': 'OT_NO_LOSS'") "]", "duplicate id"},
		{"'goals': [" GOAL("'type': 'OT_NO_BOMB'") "], 'grades': {'A': @{'goals': 2}}", "asks for 2 goals"},
		{"'objectives': [{'description': 'd', 'type': @'OT_NO_BOMB'}]", "OT_NO_BOMB"},
	};
	assertAllRefused(cases, COUNT_OF(cases));
}

TEST(scriptsThatNameSomethingMissing)
{
	static const Mistake cases[] = {
		{LINE("MSGBX Leo;;Hi"), "did you mean 'MSG_BOX'"},
		{LINE("MSG_BOX Leo;Hi"), "speaker;portrait;text"},
		{LINE("MSG_BOX Leo;gfx/nobody.png;Hi"), "gfx/nobody.png"},
		{LINE("MUSIC music/none.ogg"), "music/none.ogg"},
		{LINE("SPAWN buoi"), "did you mean 'buoy'"},
		{LINE("SPAWN lump"), "one of the bosses"},
		{LINE("SPAWN buoy;1;nan;0"), "not 'nan'"},
		{LINE("SPAWN buoy;1;5"), "enemy;count;x;y"},
		{LINE("ACTIVATE nothing"), "no objective has the id 'nothing'"},
		{"'objectives': [{'id': 'a', 'type': 'OT_SURVIVE', 'description': 'd'}]," LINE("ACTIVATE b"),
	     "the ids are 'a'"},
		{LINE("WAIT -1"), "from 0 to 3600"},
		{"'script': [@{'name': 'MISSION_STRAT', 'lines': ['WAIT 1']}]", "did you mean 'MISSION_START'"},
		{"'script': [{'name': 'POST_MISSION', 'lines': [@'SPAWN buoy']}]", "too late"},
	};
	assertAllRefused(cases, COUNT_OF(cases));
}

TEST(thingsInTheWrongPlace)
{
	static const Mistake cases[] = {
		{"'kind': 'patrol', 'waves': @[{'boss': 'lump'}]", "only an assault has waves"},
		{"@'title': 't', 'waves': [{'boss': 'lump'}]",
	     "the key 'title' makes this file a mission. For a wave file, remove it"},
		{"'waves': [{'boss': 'lump'}], @'sector': 2", "the key 'sector' makes this file a mission"},
		{"@'title': 't', 'enemies': {'e': {'like': 'scout'}}", "define enemies under 'enemyTypes'"},
		{"'entities': [{'type': @'lump'}]", "one of the bosses"},
		{"'enemies': {'types': @'scout, pal'}", "only enemies can be supplied"},
		{"'kind': 'assault', 'waves': [{'groups': [{'enemy': @'crate'}]}]", "a ward, cargo or a mage"},
		{"'title': 't', 'bosses': {'b': {'like': 'lump', 'phases': [{'minions': {'enemy': @'barge'}}]}}",
	     "a ward, cargo or a mage"},
		{"'title': 't', @'remarks': []", "also enemyTypes, kind, title"},
		{"'title': 't', @'objectivs': []", "did you mean 'objectives'"},
	};
	assertAllRefused(cases, COUNT_OF(cases));
	assertRefused((Mistake){
		"{'enemies': {'w': {'like': 'scout', 'role': 'ward'}, 'e': {'like': 'scout', 'splits': {'enemy': @'w'}}}}",
		"a ward, cargo or a mage"});
	assertRefused((Mistake){
		"{'title': 't', 'enemyTypes': {'w': {'like': 'scout', 'role': 'cargo'}, 'e': {'like': 'scout', 'launch': {'enemy': @'w'}}}}",
		"a ward, cargo or a mage"});
}

TEST(planetsThatCanNeverBeReached)
{
	assertRefused(
		(Mistake){"{'planets': {" PLANET("a", "'b'") ",\n" PLANET("b", "[@'a']") "}}", "a cycle: the planet 'a'"});
	assertRefused((Mistake){"{'planets': {" PLANET("a", "@'a'") "}}", "a cycle"});
	assertRefused((Mistake){"{'planets': {" PLANET("a", "@'pluto'") "}}", "no planet 'pluto'"});
}

static uint64_t hashOf(int total, int wait, const char *text)
{
	return loadValid(
			   json(
				   "{'enemies': {'types': 'scout', 'total': %d}, 'script': [{'name': 'TIME 1', 'lines': ['WAIT %d', 'MSG_BOX a;;%s']}]}",
				   total, wait, text))
	    ->hash;
}

TEST(theHashOfTheDataCoversHowAMissionPlays)
{
	uint64_t hash = hashOf(1, 1, "Hi");
	assert_int_not_equal(hashOf(2, 1, "Hi"), hash);
	assert_int_not_equal(hashOf(1, 2, "Hi"), hash);
	assert_int_equal(hashOf(1, 1, "Ho"), hash);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(objectivesThatCanNeverBeMet),     cmocka_unit_test(goalsAndGradesThatCanNeverBeMet),
		cmocka_unit_test(scriptsThatNameSomethingMissing), cmocka_unit_test(thingsInTheWrongPlace),
		cmocka_unit_test(planetsThatCanNeverBeReached),    cmocka_unit_test(theHashOfTheDataCoversHowAMissionPlays),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
