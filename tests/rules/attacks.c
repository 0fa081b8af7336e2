/* Phases as named attacks: their health, time, capture and movement, and the last boss that captures earn. */
#include "support/game.h"

static Stage *stage;

static const Content *withBoss(const char *keys, const char *phases)
{
	return loadValid(
		json("{'bosses': {'b': {'hitbox': 40, 'forms': {'title': 'B', 'sprite': 'dot'}, %s 'phases': [%s]}},"
	         "'waves': [{'boss': 'b'}]}",
	         keys, phases));
}

static Entity *fight(const char *keys, const char *phases)
{
	stage = playWave(withBoss(keys, phases), 1);
	return runUntilFight();
}

static void strike(Entity *boss, float damage)
{
	entityDamage(stage, boss, (Blow){damage, boss->pos, stage->players});
}

TEST(eachAttackTakesItsOwnHealth)
{
	Entity *boss = fight("", "{'health': 30}, {'health': 10}, {'health': 20, 'armor': 2}");
	static const int blows[] = {30, 10, 40};
	assertNear(boss->maxHealth, 60, 0);
	for (int phase = 0; phase < COUNT_OF(blows); phase++) {
		run(1, 0);
		strike(boss, (float)blows[phase] - 0.5F);
		assert_int_equal(heard(EVENT_PHASE) + heard(EVENT_KILL), phase);
		strike(boss, 0.51F);
		assert_int_equal(heard(EVENT_PHASE) + heard(EVENT_KILL), phase + 1);
	}
}

TEST(aBossesHealthScalesThoseOfItsAttacks)
{
	Entity *boss = fight("'health': 200,", "{'health': 3}, {'health': 1}");
	strike(boss, 1000);
	assertNear(boss->health, 50, 0.001);
}

TEST(damageNeverSpillsIntoTheNextPhase)
{
	Random random = {17};
	for (int round = 0; round < 40; round++) {
		Entity *boss = fight("", round % 2 ? "{}, {'below': 80}, {'below': 60}, {'below': 30}"
		                                   : "{'health': 20}, {'health': 20}, {'health': 30}, {'health': 30}");
		static const float starts[] = {100, 80, 60, 30};
		while (bossIsFighting(boss)) {
			int before = boss->boss.phase;
			for (int shots = randomInt(&random, 1, 4); shots > 0; shots--) {
				strike(boss, randomFloat(&random, 1, 150));
			}
			if (boss->boss.phase != before) {
				assert_int_equal(boss->boss.phase, before + 1);
				assertNear(boss->health, starts[before + 1], 0.001);
			}
			run(1, 0);
		}
		assert_int_equal(heard(EVENT_PHASE), 3);
	}
}

TEST(aCaptureNeedsAWinInTimeWithNoHitOrBomb)
{
	enum { CLEAN, HIT, BOMBED, SLOW };
	static const AttackResult results[] = {ATTACK_CAPTURED, ATTACK_BEATEN, ATTACK_BEATEN, ATTACK_TIMED_OUT};
	for (int way = CLEAN; way <= SLOW; way++) {
		Entity *boss =
			fight("", "{'name': 'One', 'health': 500, 'timeLimit': 5, 'bonus': 700}, {'name': 'Two', 'health': 500}");
		assert_string_equal(nthEvent(EVENT_ATTACK, 0).text, "One");
		if (way == HIT) {
			hitShip();
		}
		run(way == SLOW ? 5 * TICK_RATE : 4 * TICK_RATE, way == BOMBED ? BUTTON_BOMB : 0);
		strike(boss, 500);
		assert_int_equal(nthEvent(EVENT_ATTACK_END, 0).detail, results[way]);
		assert_int_equal(stage->captures, way == CLEAN);
		assert_int_equal(stage->players->score.points, way == CLEAN ? 700 : 0);
		assert_string_equal(nthEvent(EVENT_ATTACK, 1).text, "Two");
		assertNear(boss->health, 500, 0.001);

		/* Each attack starts with a clean slate. */
		run(TICK_RATE, 0);
		strike(boss, 500);
		assert_int_equal(nthEvent(EVENT_ATTACK_END, 1).detail, ATTACK_CAPTURED);
	}
}

TEST(aNamedAttackTakesAQuarterFromAShipThatABombShelters)
{
	Entity *boss = fight("", "{'name': 'One', 'health': 500}");
	run(1, BUTTON_BOMB);
	run(90, 0);
	assertNear(boss->health, 500 - 60 / 4.0, 0.01);
	run(30, 0);
	strike(boss, 100);
	assertNear(boss->health, 385, 0.01);
}

TEST(anAttackToSurviveCannotBeShotAndIsWonByLasting)
{
	Entity *boss = fight("", "{'name': 'Last out', 'survive': true, 'timeLimit': 4}, {'health': 10}");
	run(2 * TICK_RATE, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_BOSS_HIT), 0);
	assertNear(boss->health, 15, 0.01);
	run(2 * TICK_RATE, 0);
	assert_int_equal(nthEvent(EVENT_ATTACK_END, 0).detail, ATTACK_CAPTURED);
	assert_true(boss->solid);
}

TEST(aBossThatMayNotEscapeFightsOnButIsNotCaptured)
{
	Entity *boss = fight("", "{'name': 'Only', 'health': 10, 'timeLimit': 2}");
	stage->setup.invincible = true;
	run(5 * TICK_RATE, 0);
	strike(boss, 10);
	assert_int_equal(nthEvent(EVENT_ATTACK_END, 0).detail, ATTACK_BEATEN);
	assert_int_equal(heard(EVENT_KILL), 1);
}

TEST(formulasAndGunsSeeTheAttacksOwnHealth)
{
	Entity *boss = fight(
		"",
		"{'health': 10}, {'health': 40, 'fire': {'pattern': {'speed': '100 * health'}, 'below': 50, 'every': 0.1}}");
	strike(boss, 10);
	run(10, 0);
	strike(boss, 19);
	run(10, 0);
	assert_int_equal(heard(EVENT_BULLET), 0);
	strike(boss, 11);
	assertNear(vecLength(runUntil(EVENT_BULLET, 0).velocity) * TICK_RATE, 25, 0.01);
}

TEST(itTakesItsStepsInTurnAndRoundAgain)
{
	const Entity *boss = fight(
		"",
		"{'move': [{'x': 100, 'over': 1, 'wait': 0.5}, {'x': 'shipX', 'y': 300, 'warn': 0.5, 'over': 0.5, 'ease': 'dash'}]}");
	for (int lap = 0; lap < 2; lap++) {
		run(60, 0);
		assertAt(boss->pos, 100, lap ? 300 : 220);
		stage->players->pos.x = 600;
		run(31, 0);
		stage->players->pos.x = 50;
		run(29, 0);
		assertNear(boss->pos.x, 100, 0.01);
		run(30, 0);
		assertAt(boss->pos, 600, 300);
	}
	assert_int_equal(heard(EVENT_DASH), 2);
}

TEST(itFollowsACurveInTAndThenReturnsToItsTrack)
{
	Entity *boss = fight("", "{'health': 1, 'move': {'x': '400 + 300 * sin(90 * t)', 'y': 500}}, {'health': 1}");
	run(3 * TICK_RATE, 0);
	assertAt(boss->pos, 100, 500);
	strike(boss, 1);
	for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
		run(1, 0);
		assert_true(vecLength(boss->step) <= 5.01F);
	}
	assertNear(boss->pos.y, 220, 1);
}

TEST(aRunCanStartAtAnyAttackWithNoEntrance)
{
	const Content *content = withBoss("", "{'health': 10, 'hitbox': 70}, {'name': 'Two', 'health': 30}");
	StageSetup setup = stageSetup(content, 1);
	setup.phase = 1;
	setup.skipsEntrance = true;
	stage = playSetup(content, setup);
	assert_true(stageBoss(stage)->solid);
	assertNear(stageBoss(stage)->health, 30, 0.001);
	assertNear(stageBoss(stage)->hitbox.radius, 70, 0);
	assert_string_equal(nthEvent(EVENT_ATTACK, 0).text, "Two");
}

TEST(theLastBossMeetsThoseWithEnoughCapturesAndNoContinue)
{
	static const struct {
		int captures, continues;
		bool meets;
	} cases[] = {{3, 0, true}, {2, 0, false}, {3, 1, false}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Content *content = loadValid(
			json("{'bosses': {'end': {'like': 'lump'}}, 'arcade': {'lastBoss': 'end', 'lastBossCaptures': 3}}"));
		StageSetup setup = stageSetup(content, 40);
		setup.captures = cases[i].captures;
		setup.each[0].continues = cases[i].continues;
		stage = playSetup(content, setup);
		runUntilFight();
		wearBossTo(0);
		if (cases[i].meets) {
			assert_string_equal(runUntil(EVENT_BOSS, 0).name, "end");
			runUntilFight();
			wearBossTo(0);
		}
		assert_int_equal(runUntil(EVENT_ENDING, 0).detail, cases[i].meets);
		assert_int_equal(heard(EVENT_BOSS), 1 + cases[i].meets);
		assert_int_equal(stage->captures, 0);
	}
}

TEST(aWaveCanHaveABossGroupsAndDialogue)
{
	stage =
		playWave(loadValid(json("{'waves': [{'boss': 'lump', 'groups': [{'enemy': 'target', 'x': 50, 'delay': 5}],"
	                            "'dialogue': [{'speaker': 'A', 'text': 'One'}, {'speaker': 'B', 'text': 'Two'}]}]}")),
	             1);
	assert_string_equal(nthEvent(EVENT_MESSAGE, 1).name, "B");
	run(5 * TICK_RATE, 0);
	assert_int_equal(stageEnemyCount(stage), 2);
}

TEST(phasesThatDoNotAddUpAreRefused)
{
	static const char *const cases[][2] = {{"{'health': 5}, {'below': 50}", "not both"},
	                                       {"{'survive': true}", "needs a \"timeLimit\""},
	                                       {"{}, {}", "a lower \"below\""}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_null(loadMod("mod.json", json("{'bosses': {'lump': {'like': 'lump', 'phases': [%s]}}}", cases[i][0])));
		assertHolds(loadErrors(), cases[i][1]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachAttackTakesItsOwnHealth),
		cmocka_unit_test(aBossesHealthScalesThoseOfItsAttacks),
		cmocka_unit_test(damageNeverSpillsIntoTheNextPhase),
		cmocka_unit_test(aCaptureNeedsAWinInTimeWithNoHitOrBomb),
		cmocka_unit_test(aNamedAttackTakesAQuarterFromAShipThatABombShelters),
		cmocka_unit_test(anAttackToSurviveCannotBeShotAndIsWonByLasting),
		cmocka_unit_test(aBossThatMayNotEscapeFightsOnButIsNotCaptured),
		cmocka_unit_test(formulasAndGunsSeeTheAttacksOwnHealth),
		cmocka_unit_test(itTakesItsStepsInTurnAndRoundAgain),
		cmocka_unit_test(itFollowsACurveInTAndThenReturnsToItsTrack),
		cmocka_unit_test(aRunCanStartAtAnyAttackWithNoEntrance),
		cmocka_unit_test(theLastBossMeetsThoseWithEnoughCapturesAndNoContinue),
		cmocka_unit_test(aWaveCanHaveABossGroupsAndDialogue),
		cmocka_unit_test(phasesThatDoNotAddUpAreRefused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
