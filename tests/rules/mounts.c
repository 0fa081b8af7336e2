/* Mounted parts, and ground targets on the scroll. */
#include "support/game.h"

static Stage *stage;

static void destroy(Entity *entity)
{
	entityDamage(stage, entity, (Blow){1000, entity->pos, stage->players});
}

/* A still carrier at (400, 300) with these keys. Its mounts can be guns, which fire forward. */
static Entity *carry(const char *keys)
{
	stage = play(
		scratch("'enemies': {'gun': {'like': 'scout', 'fire': {'pattern': {'aim': 'forward', 'speed': '100 * parts'}}},"
	            "'carrier': {'like': 'target', 'health': 100, %s}}",
	            keys),
		"{'enemy': 'carrier', 'x': 400, 'y': 300}");
	run(1, 0);
	return nthEntity(0);
}

TEST(mountsAreMirroredSpacedAndCarriedRound)
{
	carry(
		"'mounts': [{'enemy': 'gun', 'x': 50, 'y': 20, 'twin': true}, {'enemy': 'gun', 'y': 100, 'count': 2, 'orbit': 90}]");
	run(59, 0);
	assertAt(nthEntity(1)->pos, 450, 320);
	assertAt(nthEntity(2)->pos, 350, 320);
	assertAt(nthEntity(3)->pos, 500, 300);
	assertAt(nthEntity(4)->pos, 300, 300);
}

TEST(aMountFiresUnderItsOwnNameAndCountsItsFellows)
{
	carry("'mounts': {'enemy': 'gun', 'x': 50, 'angle': 30, 'twin': true}");
	runUntil(EVENT_BULLET, 0);
	assert_string_equal(nthEvent(EVENT_BULLET, 0).name, "gun");
	assertNear(degreesOf(nthBullet(0).velocity), 30, 0.01);
	assertNear(degreesOf(nthBullet(1).velocity), -30, 0.01);
	assertNear(vecLength(nthBullet(0).velocity), 200, 0.01);
	destroy(nthEntity(1));
	assertNear(vecLength(runUntil(EVENT_BULLET, 0).velocity) * TICK_RATE, 100, 0.01);
}

TEST(shieldingMountsMustGoFirstAndTakeTheirShareWithThem)
{
	Entity *carrier =
		carry("'shield': 50, 'mounts': {'enemy': 'gun', 'x': 50, 'twin': true, 'shields': true, 'damage': 20}");
	for (int left = 2; left > 0; left--) {
		destroy(carrier);
		assertNear(carrier->health, 60 + 20 * left, 0.001);
		destroy(nthEntity(1));
		run(1, 0);
	}
	assertNear(carrier->health, 60, 0.001);
	assert_true(carrier->solid);
}

TEST(mountsGoUnpaidWithTheirCarrier)
{
	destroy(carry("'mounts': {'enemy': 'gun', 'x': 50, 'count': 5}"));
	run(1, 0);
	assert_int_equal(heard(EVENT_KILL), 1);
	assert_int_equal(heard(EVENT_DETONATE), 5);
	assert_int_equal(stageEnemyCount(stage), 0);
}

TEST(aHullFallsWithItsLastMount)
{
	Entity *hull = carry("'hull': true, 'mounts': {'enemy': 'gun', 'x': 50, 'twin': true}");
	destroy(hull);
	destroy(nthEntity(1));
	assert_int_equal(heard(EVENT_KILL), 1);
	destroy(nthEntity(1));
	assert_string_equal(nthEvent(EVENT_KILL, 2).name, "carrier");
}

TEST(mountsWithinMountsStopAtAFullPool)
{
	stage = play("'enemies': {'a': {'like': 'scout', 'mounts': {'enemy': 'scout', 'count': 100}},"
	             "'b': {'like': 'scout', 'mounts': {'enemy': 'a', 'count': 100}},"
	             "'c': {'like': 'target', 'mounts': {'enemy': 'b', 'count': 100}}}",
	             "{'enemy': 'c'}");
	run(2, 0);
	assert_int_equal(stageEnemyCount(stage), MAX_ENTITIES);
}

TEST(aBossesMountsWaitForTheFightAndAnAttacksEndWithIt)
{
	stage = playWave(loadValid(json("{'enemies': {'gun': {'like': 'post', 'fire': {'pattern': 'drip', 'every': 0.1}}},"
	                                "'bosses': {'lump': {'like': 'lump', 'mounts': {'enemy': 'gun', 'x': 200},"
	                                "'phases': [{'mounts': {'enemy': 'gun', 'x': -200}}, {'below': 50}]}}}")),
	                 10);
	const Entity *boss = runUntilFight();
	assert_int_equal(heard(EVENT_BULLET), 0);
	assert_int_equal(boss->mounts, 2);
	wearBossTo(50);
	assert_int_equal(boss->mounts, 1);
	wearBossTo(0);
	assert_int_equal(stageEnemyCount(stage), 1);
}

static const Content *withGround(const char *waves)
{
	return loadValid(json("{'enemies': {'hut': {'like': 'scout', 'ground': true}},"
	                      "'places': {'farm': {'layers': [{'sprite': 'dot'}]}}, 'waves': [%s]}",
	                      waves));
}

TEST(aGroundTargetRidesTheScrollAndNeverCollides)
{
	stage = playWave(withGround("{'scroll': 120, 'groups': [{'enemy': 'hut', 'y': 100}]}"), 1);
	assert_true(nthEvent(EVENT_SPAWN, 0).detail);
	run(60, 0);
	assertAt(nthEntity(0)->pos, 400, 220);
	runUntil(EVENT_ESCAPE, 0);
	assert_int_equal(stage->players->touches, 0);
}

TEST(itsWreckRidesOnAndHoldsNothingUp)
{
	stage = playWave(withGround("{'groups': [{'enemy': 'hut', 'y': 100}]}, {'groups': [" POST "]}"), 1);
	destroy(nthEntity(0));
	run(60, 0);
	assert_int_equal(stage->wave.number, 2);
	assertAt(nthEntity(0)->pos, 400, 160);
	assert_false(nthEntity(0)->solid || nthEntity(0)->deadly);
}

TEST(scrollAndPlaceLastToTheSectorsEndWhereverARunStarts)
{
	const Content *content =
		withGround("{'groups': [{'enemy': 'target'}]}, {'scroll': 300, 'place': 'farm', 'groups': [" POST "]},"
	               "{'groups': [" POST "]}");
	stage = playWave(content, 3);
	assertNear(stage->scroll.speed * TICK_RATE, 300, 0.01);
	assert_string_equal(stage->scroll.place->def.name, "farm");
	stage = playWave(content, 11);
	assertNear(stage->scroll.speed * TICK_RATE, USUAL_SCROLL, 0.01);
	assert_null(stage->scroll.place);
	destroy(nthEntity(0));
	runUntil(EVENT_WAVE, 0);
	run(44, 0);
	assertNear(stage->scroll.speed * TICK_RATE, 180, 0.1);
	run(100, 0);
	assertNear(stage->scroll.speed * TICK_RATE, 300, 0.01);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(mountsAreMirroredSpacedAndCarriedRound),
		cmocka_unit_test(aMountFiresUnderItsOwnNameAndCountsItsFellows),
		cmocka_unit_test(shieldingMountsMustGoFirstAndTakeTheirShareWithThem),
		cmocka_unit_test(mountsGoUnpaidWithTheirCarrier),
		cmocka_unit_test(aHullFallsWithItsLastMount),
		cmocka_unit_test(mountsWithinMountsStopAtAFullPool),
		cmocka_unit_test(aBossesMountsWaitForTheFightAndAnAttacksEndWithIt),
		cmocka_unit_test(aGroundTargetRidesTheScrollAndNeverCollides),
		cmocka_unit_test(itsWreckRidesOnAndHoldsNothingUp),
		cmocka_unit_test(scrollAndPlaceLastToTheSectorsEndWhereverARunStarts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
