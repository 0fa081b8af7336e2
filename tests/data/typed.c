/* Files as people type them mean the same as clean ones; `like`; and replacing built-in definitions. */
#include "content/fingerprint.h"
#include "support/game.h"

#define HALO "'patterns': {'halo': {'count': 12}}"
#define WAVES "'waves': [{'groups': [{'enemy': 'scout', 'path': 'swing'}]}]"

static uint64_t hashOf(const char *text)
{
	return loadValid(json("%s", text))->hash;
}

/* No wave here fires the pattern, so the data's own hash would leave it out. */
static uint64_t hashWithPatterns(const char *text)
{
	const Content *content = loadValid(json("%s", text));
	uint64_t sum = content->hash;
	EACH (const Def *const, pattern, content->defs[SECTION_PATTERNS]) {
		sum += fingerprintObject(&patternType, *pattern);
	}
	return sum;
}

TEST(untidyFilesGiveTheCleanFilesHash)
{
	static const char *const cases[] = {
		"\uFEFF{" HALO "," WAVES "}",
		"{\r\n" HALO ",\r\n" WAVES "\r\n}\r\n",
		"{\r// old line ends\r" HALO ",\r" WAVES "\r}",
		"// before\n{" HALO ", /* a } and a ' \n */" WAVES "} // after",
		"{'patterns': {'halo': {'count': 12,},}, 'waves': [{'groups': [{'enemy': 'scout', 'path': 'swing',},],}, /**/ ],}",
		"{'PATTERNS': {'halo': {'Count': 12}}, 'Waves': [{'GROUPS': [{'Enemy': 'SCOUT', 'path': 'Swing'}]}]}",
		"{' patterns ': {' halo ': {'count ': 12}}, 'waves': [{'groups': [{' enemy': ' scout ', 'path': 'swing '}]}]}",
		"{'patterns': {'HALO': {'count': 12}}," WAVES "}",
		"{'patterns': {'halo': {'count': 12.0}}," WAVES "}",
		"{'patterns': {'halo': {'count': 1.2e1, 'bullet': 'orb', 'spread': 0}}," WAVES "}",
		"{'note': 1, 'patterns': {'note': 'x', 'halo': {'note': [{}], 'count': 12}}," WAVES "}",
		"{'$schema': 'x.json'," HALO
		", 'waves': [{'Note': 'a // b', 'groups': [{'enemy': 'scout', 'path': 'swing'}]}]}",
		"{\u00A0" WAVES ",\t" HALO "}",
		"{" HALO "," WAVES ", 'enemies': {'scout': {'like': 'scout'}}}",
	};
	uint64_t clean = hashWithPatterns("{" HALO "," WAVES "}");
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertThat(hashWithPatterns(cases[i]) == clean, "another hash for %s", cases[i]);
	}
}

TEST(onlyWhatAffectsPlayChangesTheHash)
{
	static const char *const changes[] = {"{" WAVES "}", "{'ship': {'lives': 4}}",
	                                      "{'enemies': {'scout': {'like': 'scout', 'hitbox': 21}}}",
	                                      "{'bullets': {'orb': {'like': 'orb', 'radius': 6}}}"};
	uint64_t plain = hashOf("{}");
	for (int i = 0; i < COUNT_OF(changes); i++) {
		assert_int_not_equal(hashOf(changes[i]), plain);
	}
	assert_int_equal(hashOf("{" HALO "}"), plain);
	assert_int_not_equal(hashWithPatterns("{'patterns': {'drip': {'speed': 60, 'wait': {}}}}"), hashWithPatterns("{}"));
	assert_int_equal(hashOf("{'waves': [{'name': 'New', 'groups': [" POST "]}], 'ship': {'sprite': 'gem'}}"), plain);
}

TEST(commentMarksAndCommasInsideTextAreKept)
{
	playWave(loadValid(json("{'waves': [{'name': ' a // b /* c */ ,] \u00E9 ', 'groups': [" POST "]}]}")), 1);
	assert_string_equal(nthEvent(EVENT_WAVE, 0).name, "a // b /* c */ ,] \u00E9");
}

TEST(namesMatchInAnyCaseAndComposition)
{
	play("'enemies': {'\u00C9clair': {'like': 'scout'}}", "{'enemy': 'e\u0301CLAIR'}");
	assert_string_equal(nthEvent(EVENT_SPAWN, 0).name, "\u00C9clair");
}

TEST(likeStartsFromAnotherAndEachKeyReplacesItsWhole)
{
	play(
		"'enemies': {'child': {'like': 'parent', 'fire': {'pattern': 'drip'}, 'score': 7}, 'mute': {'like': 'parent', 'fire': null},"
		"'parent': {'like': 'target', 'health': 8, 'fire': {'pattern': 'drip', 'every': 0.5}}}",
		"{'enemy': 'mute'}, {'enemy': 'child', 'x': 100}");
	assertNear(nthEntity(1)->health, 8, 0);
	Event first = runUntil(EVENT_BULLET, 0);
	assert_string_equal(first.name, "child");
	assert_int_equal(first.tick, 120);
}

TEST(aPlayersDefinitionReplacesTheBuiltInOneEverywhere)
{
	play("'enemies': {'Scout': {'sprite': 'dot', 'hitbox': 9, 'health': 5}}",
	     "{'enemy': 'scout'}, {'enemy': 'target'}");
	run(1, 0);
	assertNear(nthEntity(0)->step.y * TICK_RATE, 160, 0.01);
	assertNear(nthEntity(1)->health, 5, 0);
	assert_string_equal(nthEvent(EVENT_SPAWN, 0).name, "scout");
}

TEST(likeItsOwnNameChangesTheBuiltInOne)
{
	play("'enemies': {'scout': {'like': 'scout', 'health': 5}}", "{'enemy': 'scout'}");
	run(1, 0);
	assertNear(nthEntity(0)->step.y * TICK_RATE, 120, 0.01);
	assertNear(nthEntity(0)->health, 5, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(untidyFilesGiveTheCleanFilesHash),
		cmocka_unit_test(onlyWhatAffectsPlayChangesTheHash),
		cmocka_unit_test(commentMarksAndCommasInsideTextAreKept),
		cmocka_unit_test(namesMatchInAnyCaseAndComposition),
		cmocka_unit_test(likeStartsFromAnotherAndEachKeyReplacesItsWhole),
		cmocka_unit_test(aPlayersDefinitionReplacesTheBuiltInOneEverywhere),
		cmocka_unit_test(likeItsOwnNameChangesTheBuiltInOne),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
