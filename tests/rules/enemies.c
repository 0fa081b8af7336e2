/* What ordinary enemies do, apart from flying. */
#include "support/game.h"

static Stage *playEnemy(const char *enemyKeys, const char *groupKeys)
{
	return play(scratch("'enemies': {'it': {'like': 'scout', %s}}", enemyKeys),
	            scratch("{'enemy': 'it', %s}," POST, groupKeys));
}

TEST(theFirstVolleyComesOneIntervalAfterItAppears)
{
	playEnemy("'fire': {'pattern': 'drip', 'every': 1.5}", "'path': 'hold', 'x': 100, 'delay': 1");
	assert_int_equal(runUntil(EVENT_BULLET, 0).tick, 150);
	assert_int_equal(runUntil(EVENT_BULLET, 0).tick, 240);

	/* It shows at y = -10, after 100 ticks. */
	playEnemy("'fire': {'pattern': 'drip', 'every': 1}", "'x': 100, 'y': -210");
	assert_int_equal(runUntil(EVENT_BULLET, 0).tick, 160);
}

TEST(itHoldsFireOffTheFieldAndWithin120PixelsOfTheShip)
{
	static const struct {
		const char *place;
		int volleys;
	} cases[] = {{"'y': 679", 2},           {"'y': 681", 0}, {"'x': 521, 'y': 800", 2},
	             {"'x': 519, 'y': 800", 0}, {"'y': -5", 0},  {"'x': 805", 0}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playEnemy("'path': 'hold', 'fire': {'pattern': 'drip', 'every': 0.5}", cases[i].place);
		run(60, 0);
		assert_int_equal(heard(EVENT_BULLET), cases[i].volleys);
	}
}

TEST(weaponsKeepTheirOwnTimersAndHealthBands)
{
	Stage *stage =
		playEnemy("'health': 10, 'path': 'hold', 'fire': [{'pattern': 'drip', 'every': 1, 'delay': 0.5, 'above': 50},"
	              "{'pattern': 'drip', 'every': 0.75, 'below': 50}]",
	              "'x': 100");
	run(100, 0);
	entityDamage(stage, nthEntity(0), (Blow){5, (Vec){0}, stage->players});
	run(100, 0);
	static const int ticks[] = {30, 90, 135, 180};
	assert_int_equal(heard(EVENT_BULLET), COUNT_OF(ticks));
	for (int i = 0; i < COUNT_OF(ticks); i++) {
		assert_int_equal(nthEvent(EVENT_BULLET, i).tick, ticks[i]);
	}
}

TEST(itCannotBeHurtBeforeItAppears)
{
	playEnemy("'speed': 6", "'y': -25");
	assertNear(runUntil(EVENT_KILL, BUTTON_FIRE).at.y, -10, 1);
}

TEST(warpingInOnTheShipLeavesTimeToGetAway)
{
	playEnemy("'path': 'hold'", "'y': 800");
	assert_int_equal(runUntil(EVENT_STRUCK, 0).tick, 30);
}

TEST(anAsteroidSplitsWhenShot)
{
	playEnemy("'health': 3, 'splits': {'enemy': 'scout', 'count': 3, 'spread': 90}", "'path': 'hold'");
	runUntil(EVENT_KILL, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_HIT), 3);
	assert_int_equal(heard(EVENT_SPAWN), 5);
	run(1, 0);
	for (int i = 0; i < 3; i++) {
		assertAt(nthEvent(EVENT_SPAWN, 2 + i).at, 400, 200);
		assertNear(degreesOf(nthEntity(1 + i)->step), -45 + 45 * i, 0.01);
	}
}

TEST(piecesOfAnEnemyKilledAtTheEdgeDoNotHoldUpTheWave)
{
	Stage *stage = play(
		"'enemies': {'chip': {'like': 'scout', 'hitbox': 5}, 'rock': {'like': 'post', 'hitbox': 60, 'splits': {'enemy': 'chip'}}},",
		"{'enemy': 'rock', 'path': 'hold', 'x': 100, 'y': 925}");
	entityDamage(stage, nthEntity(0), (Blow){1e9F, (Vec){0}, stage->players});
	assert_int_equal(heard(EVENT_SPAWN), 3);
	run(3 * TICK_RATE, 0);
	assert_int_equal(heard(EVENT_ESCAPE), 2);
}

TEST(aWideFlatEnemyAppearsOnlyAsItComesIn)
{
	play("'enemies': {'plank': {'like': 'scout', 'hitbox': [600, 100]}},", "{'enemy': 'plank'}");
	assert_false(nthEntity(0)->solid);
	run(TICK_RATE, 0);
	assert_true(nthEntity(0)->deadly);
}

TEST(aCarrierLaunchesAsItFlies)
{
	playEnemy("'launch': {'enemy': 'scout', 'count': 2, 'every': 1}", "'path': 'hold'");
	run(125, 0);
	assert_int_equal(heard(EVENT_SPAWN), 6);
	assert_int_equal(nthEvent(EVENT_SPAWN, 5).tick, 120);
}

TEST(aShieldSoaksUpDamageAndGrowsBackUnlessBroken)
{
	Stage *stage = playEnemy("'shield': 4", "'path': 'hold'");
	for (int i = 0; i < 2; i++) {
		entityDamage(stage, nthEntity(0), (Blow){3, (Vec){0}, stage->players});
		run(240, 0);
	}
	assert_int_equal(heard(EVENT_SHIELD_BREAK), 0);
	entityDamage(stage, nthEntity(0), (Blow){4, (Vec){0}, stage->players});
	run(240, 0);
	assert_int_equal(heard(EVENT_SHIELD_BREAK), 1);
	assert_int_equal(heard(EVENT_KILL), 0);
	entityDamage(stage, nthEntity(0), (Blow){1, (Vec){0}, stage->players});
	assert_int_equal(heard(EVENT_KILL), 1);
}

TEST(revengeIsFiredAtDeathOrWhenAFuseRunsOut)
{
	playEnemy("'revenge': 'drip'", "'path': 'hold'");
	runUntil(EVENT_KILL, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_BULLET), 1);

	const Stage *stage =
		playEnemy("'revenge': 'drip', 'fuse': 2", "'path': 'hold', 'count': 2, 'every': 0, 'stepX': 200");
	assert_int_equal(runUntil(EVENT_DETONATE, BUTTON_FIRE).tick, 120);
	assert_int_equal(heard(EVENT_BULLET), 1);
	assertAt(nthEvent(EVENT_BULLET, 0).at, 600, 200);
	assert_int_equal(stage->players->score.points, 10);
}

TEST(severalShotsInOneTickKillItOnce)
{
	const Stage *stage =
		play("'ship': {'guns': [{'barrels': [{'sprite': 'dot', 'x': 2, 'twin': true}]}]}", "{'enemy': 'target'}," POST);
	run(60, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_KILL), 1);
	assert_int_equal(stage->players->score.points, 10);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theFirstVolleyComesOneIntervalAfterItAppears),
		cmocka_unit_test(itHoldsFireOffTheFieldAndWithin120PixelsOfTheShip),
		cmocka_unit_test(weaponsKeepTheirOwnTimersAndHealthBands),
		cmocka_unit_test(itCannotBeHurtBeforeItAppears),
		cmocka_unit_test(warpingInOnTheShipLeavesTimeToGetAway),
		cmocka_unit_test(anAsteroidSplitsWhenShot),
		cmocka_unit_test(piecesOfAnEnemyKilledAtTheEdgeDoNotHoldUpTheWave),
		cmocka_unit_test(aWideFlatEnemyAppearsOnlyAsItComesIn),
		cmocka_unit_test(aCarrierLaunchesAsItFlies),
		cmocka_unit_test(aShieldSoaksUpDamageAndGrowsBackUnlessBroken),
		cmocka_unit_test(revengeIsFiredAtDeathOrWhenAFuseRunsOut),
		cmocka_unit_test(severalShotsInOneTickKillItOnce),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
