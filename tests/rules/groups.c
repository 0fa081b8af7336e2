/* Formulas in the numbers of a group and of a path. */
#include "support/game.h"

TEST(membersAreCountedTimedAndPlacedByFormulas)
{
	static const struct {
		const char *keys;
		int count, lastTick;
		float x, y;
	} cases[] = {
		{"'count': 4, 'every': 0, 'x': '100 + 600 * i / (n - 1)', 'y': '100 + 10 * i * i'", 4, 0, 700, 190},
		{"'count': '2 + 6 * rank'", 5, 72, 400, 200},
		{"'count': 4, 'every': '0.1 + 0.1 * i'", 4, 36, 400, 200},
		{"'count': 3, 'every': 0, 'delay': '(n - i) / 2', 'stepX': 10", 3, 90, 400, 200},
		{"'count': 4, 'stepX': '10 * i', 'stepY': 5", 4, 54, 430, 215},
		{"'count': 2, 'x': '100 + i', 'twin': true", 4, 18, 699, 200},
		{"'count': 2, 'points': [['50 + 50 * i', '100 * n'], [400, 400]], 'path': 'spline'", 2, 18, 100, 200},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		play("", scratch("{'enemy': 'target', %s}", cases[i].keys));
		run(100, 0);
		assertThat(heard(EVENT_SPAWN) == cases[i].count, "%s sent %d", cases[i].keys, heard(EVENT_SPAWN));
		Event last = nthEvent(EVENT_SPAWN, cases[i].count - 1);
		assert_int_equal(last.tick, cases[i].lastTick);
		assertAt(last.at, cases[i].x, cases[i].y);
	}
}

TEST(aMemberFliesAsIfItsNumbersWereWrittenOut)
{
	static const struct {
		const char *path, *key;
		double first, step;
	} cases[] = {{"straight", "speed", 50, 40}, {"swing", "angle", 0, 20},   {"swing", "width", 20, 50},
	             {"swing", "period", 1, 0.5},   {"swoop", "depth", 200, 50}, {"chase", "turn", 5, 10},
	             {"hover", "stay", 9, -8.75}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const char *common = scratch("'path': '%s', 'x': 100, 'y': 50, 'every': 0, 'count': 2", cases[i].path);
		const char *formula = scratch("'%s': '%g + %g * i'", cases[i].key, cases[i].first, cases[i].step);
		play("", scratch("{'enemy': 'scout', %s, '%s': %g}", common, cases[i].key, cases[i].first + cases[i].step));
		run(140, 0);
		Vec wanted = nthEntity(1)->pos;
		for (int ofEnemy = 0; ofEnemy <= 1; ofEnemy++) {
			play(scratch("'enemies': {'e': {'like': 'scout', %s}}", ofEnemy ? formula : ""),
			     scratch("{'enemy': 'e', %s, %s}", common, ofEnemy ? "" : formula));
			run(140, 0);
			assertAt(nthEntity(1)->pos, wanted.x, wanted.y);
			assert_false(vecWithin(nthEntity(0)->pos, wanted, 5));
		}
	}
}

TEST(aSplinePassesThroughItsMembersOwnPoints)
{
	play("", "{'enemy': 'scout', 'points': [[100, 100], [300, 150], [500, 500]]}");
	run(140, 0);
	Vec wanted = nthEntity(0)->pos;
	play(
		"",
		"{'enemy': 'scout', 'count': 2, 'every': 0, 'points': [[100, 100], ['200 + 100 * i', '300 * rank'], ['500', 500]]}");
	run(140, 0);
	assertAt(nthEntity(1)->pos, wanted.x, wanted.y);
	assert_false(vecWithin(nthEntity(0)->pos, wanted, 5));
}

TEST(aGroupsOwnNumberReplacesItsEnemysFormula)
{
	play("'enemies': {'e': {'like': 'scout', 'speed': '600 + i'}}", "{'enemy': 'e', 'speed': 60, 'y': 100}");
	run(60, 0);
	assertAt(nthEntity(0)->pos, 400, 160);
}

TEST(aBroodCountsItsOwnMembers)
{
	play("'enemies': {'chick': {'like': 'scout', 'speed': '60 * (n + i)'},"
	     "'hen': {'like': 'target', 'launch': {'enemy': 'chick', 'count': 3, 'spread': 0, 'every': 1}}}",
	     "{'enemy': 'hen'}");
	run(70, 0);
	assertAt(nthEntity(1)->step, 0, 3);
	assertAt(nthEntity(3)->step, 0, 5);
}

TEST(aPatrolsFighterGoesAtItsFormulasSpeed)
{
	playWave(
		loadValid(json(
			"{'enemyTypes': {'e': {'like': 'scout', 'speed': '600 * rank', 'manoeuvre': 'joust'}},"
			"'entities': [{'type': 'e', 'x': 300, 'y': 0}], 'objectives': [{'description': 'd', 'targetName': 'e'}]}")),
		1);
	run(40, 0);
	Vec step = nthEntity(0)->step;
	playWave(
		loadValid(json(
			"{'enemyTypes': {'e': {'like': 'scout', 'speed': 300, 'manoeuvre': 'joust'}},"
			"'entities': [{'type': 'e', 'x': 300, 'y': 0}], 'objectives': [{'description': 'd', 'targetName': 'e'}]}")),
		1);
	run(40, 0);
	assertAt(nthEntity(0)->step, step.x, step.y);
}

TEST(randomMembersAreEachSentOnceAndGoByTheSeed)
{
	const Content *content =
		loadValid(json("{'waves': [{'groups': [{'enemy': 'target', 'count': 40, 'every': 'rand(0, 0.05)',"
	                   "'delay': 'rand(0, 1)', 'x': 'rand(100, 300)', 'y': 'rand(100, 300)'}]}]}"));
	float xs[3];
	for (int i = 0; i < COUNT_OF(xs); i++) {
		StageSetup setup = stageSetup(content, 1);
		setup.seed = (uint64_t)i % 2;
		playSetup(content, setup);
		run(200, 0);
		assert_int_equal(heard(EVENT_SPAWN), 40);
		xs[i] = nthEntity(0)->pos.x;
		assert_true(xs[i] != nthEntity(1)->pos.x && xs[i] != nthEntity(0)->pos.y);
	}
	assert_true(xs[0] == xs[2] && xs[0] != xs[1]);
}

TEST(aWaveWaitsForItsLatestMemberAndNotForNone)
{
	play("", "{'enemy': 'target', 'count': 2, 'stay': 0.1, 'every': 0, 'delay': '3 - 3 * i'}");
	assert_in_range(runUntil(EVENT_WAVE, 0).tick, 210, 220);
	play("", "{'enemy': 'target', 'count': 'rank > 0.5'}");
	assert_in_range(runUntil(EVENT_WAVE, 0).tick, 30, 32);
	assert_int_equal(heard(EVENT_SPAWN), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(membersAreCountedTimedAndPlacedByFormulas),
		cmocka_unit_test(aMemberFliesAsIfItsNumbersWereWrittenOut),
		cmocka_unit_test(aSplinePassesThroughItsMembersOwnPoints),
		cmocka_unit_test(aGroupsOwnNumberReplacesItsEnemysFormula),
		cmocka_unit_test(aBroodCountsItsOwnMembers),
		cmocka_unit_test(aPatrolsFighterGoesAtItsFormulasSpeed),
		cmocka_unit_test(randomMembersAreEachSentOnceAndGoByTheSeed),
		cmocka_unit_test(aWaveWaitsForItsLatestMemberAndNotForNone),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
