/* The mods that come with the game. */
#include "support/game.h"

static const char *mod(const char *name)
{
	return scratch("%s/mods/%s", PROJECT_ROOT, name);
}

TEST(eachLoadsWithNoWarningAndIsListed)
{
	const char *const names[] = {"moths", "fireworks", "grudge"}, *listed = shooter("--list=mods").out;
	for (int i = 0; i < COUNT_OF(names); i++) {
		Outcome outcome = shooter(mod(names[i]), "--check");
		assertHolds(scratch("%s%s", outcome.out, outcome.err), "is fine");
		assertHolds(listed, names[i]);
	}
}

TEST(mothsIsPlayedToItsEndingInFourToFiveMinutes)
{
	Outcome outcome = shooter(mod("moths"), "--headless", "--pilot=auto", "--ticks=19000", "--trace");
	int endedAt = 0, bosses = 0;
	const cJSON *lines = jsonLines(outcome.out);
	for (const cJSON *line = lines->child; line->next && !endedAt; line = line->next) {
		bosses += strcmp(textIn(line, "event"), "boss") == 0;
		endedAt = strcmp(textIn(line, "event"), "ending") == 0 ? (int)numberIn(line, "tick") : 0;
	}
	assert_int_equal(bosses, 2);
	assert_in_range(endedAt, 4 * 60 * TICK_RATE, 5 * 60 * TICK_RATE);
}

TEST(theFireworksAreFlownThroughInTheGrudgesShip)
{
	Outcome outcome = shooter(mod("fireworks"), mod("grudge"), "--ship=hedgehog", "--headless", "--pilot=auto",
	                          "--ticks=7000", "--trace");
	assertHolds(outcome.out, "Grand Finale");
	assert_true(numberIn(finalLine(outcome), "wave") > 6);
}

TEST(theGrudgeMakesAScoutFireAsItDies)
{
	const char *file = writeText(tempFolder(), "one.json",
	                             json("{'waves': [{'groups': [{'enemy': 'stray', 'path': 'hold', 'y': 500}]}]}"));
	const char *bullet = json("'event':'bullet'");
	assert_null(strstr(shooter(file, "--headless", "--pilot=fire", "--ticks=120", "--trace").out, bullet));
	assertHolds(shooter(file, mod("grudge"), "--headless", "--pilot=fire", "--ticks=120", "--trace").out, bullet);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachLoadsWithNoWarningAndIsListed),
		cmocka_unit_test(mothsIsPlayedToItsEndingInFourToFiveMinutes),
		cmocka_unit_test(theFireworksAreFlownThroughInTheGrudgesShip),
		cmocka_unit_test(theGrudgeMakesAScoutFireAsItDies),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
