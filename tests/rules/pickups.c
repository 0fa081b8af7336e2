/* The supply ship, pods and the six power-ups. */
#include "support/game.h"

/* Drops that pod on the ship and waits until it is caught. */
static Stage *playWithPod(const char *pod, const char *groups)
{
	Stage *stage = play(scratch("'enemies': {'gift': {'like': 'target', 'friendly': true, 'drops': '%s'}}", pod),
	                    scratch("{'enemy': 'gift', 'y': 700, 'stay': 2.5}, %s", groups));
	assert_string_equal(runUntil(EVENT_PICKUP, 0).name, pod);
	return stage;
}

TEST(aSupplyShipIsHarmlessAndDropsOnePod)
{
	play("'enemies': {'van': {'like': 'scout', 'friendly': true, 'drops': 'supply'}}", "{'enemy': 'van'}," POST);
	runUntil(EVENT_ESCAPE, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_HIT) + heard(EVENT_STRUCK), 0);
	assert_int_equal(heard(EVENT_DROP), 1);
}

TEST(aSupplyShipThatLeavesEarlyStillDelivers)
{
	play("'enemies': {'van': {'like': 'target', 'friendly': true, 'drops': 'supply'}}", "{'enemy': 'van', 'stay': 1}");
	runUntil(EVENT_ESCAPE, 0);
	assert_int_equal(heard(EVENT_DROP), 1);
}

TEST(aSupplyPodCyclesThroughAllSixAndGivesWhatItShows)
{
	Stage *stage = play("", POST);
	podsDrop(stage, &(int){POD_SUPPLY}, 1, (Vec){400, 100});
	unsigned offered = 0;
	for (int i = 0; i < 6; i++) {
		PodKind offer = podOffer(stage, nthEntity(1));
		offered |= 1U << offer;
		run(29, 0);
		assert_int_equal(podOffer(stage, nthEntity(1)), offer);
		run(1, 0);
	}
	assert_int_equal(offered, (1U << POWER_UP_COUNT) - 1);
	PodKind shown = podOffer(stage, nthEntity(1));
	stage->players->pos = nthEntity(1)->pos;
	assert_string_equal(runUntil(EVENT_PICKUP, 0).name, podNames[shown]);
	assert_int_equal(stage->players->kit.levels[shown], 1);
}

TEST(gunsAndSidearmsAddShotsAndRateFiresSooner)
{
	static const struct {
		const char *pod;
		int shotsInTwelveTicks;
	} cases[] = {{"points", 2}, {"guns", 4}, {"rate", 4}, {"sidearms", 6}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Stage *stage = playWithPod(cases[i].pod, POST);
		run(12, BUTTON_FIRE);
		assert_int_equal(stage->shots->count, cases[i].shotsInTwelveTicks);
	}
}

TEST(speedMakesTheShipFaster)
{
	const Stage *stage = playWithPod("speed", POST);
	run(10, BUTTON_LEFT);
	assertAt(stage->players->pos, 340, 800);
}

TEST(theDroneFindsTargetsThatTheGunsMiss)
{
	playWithPod("drone", "{'enemy': 'target', 'x': 100, 'y': 300}");
	assertAt(runUntil(EVENT_KILL, BUTTON_FIRE).at, 100, 300);
}

TEST(aShieldIsWornDownByOneHit)
{
	playWithPod("shield", POST);
	for (int i = 0; i <= 60; i++) {
		hitShip();
	}
	assert_int_equal(heard(EVENT_SHIELDED), 1);
	assert_int_equal(nthEvent(EVENT_STRUCK, 0).tick, nthEvent(EVENT_SHIELDED, 0).tick + 60);
}

TEST(eachSidearmStopsBulletsUntilItIsWornOut)
{
	const Stage *stage = playWithPod("sidearms", POST);
	for (int i = 0; i < 3; i++) {
		addBullet((Vec){450, 750}, (Vec){0, 600});
	}
	run(9, 0);
	assert_int_equal(heard(EVENT_BLOCK), 2);
	assert_int_equal(stage->bullets->count, 1);
	run(1, BUTTON_FIRE);
	assert_int_equal(stage->shots->count, 2);
	assertNear(stage->shots->items[1].pos.x, 350, 0);
}

TEST(bombAndLifePodsAddOne)
{
	assert_int_equal(playWithPod("bomb", POST)->players->kit.bombs, 4);
	assert_int_equal(playWithPod("life", POST)->players->kit.lives, 4);
}

TEST(aSparePowerUpPaysPoints)
{
	Stage *stage = playWithPod("guns", POST);
	assert_int_equal(stage->players->score.points, 0);
	podsDrop(stage, &(int){POD_GUNS}, 1, stage->players->pos);
	runUntil(EVENT_PICKUP, 0);
	assert_int_equal(stage->players->score.points, 250);
	assert_int_equal(stage->players->kit.levels[POD_GUNS], 1);
}

TEST(onlyWipingOutAWaveDropsAPointsPod)
{
	play("", "{'enemy': 'scout', 'count': 3}");
	runUntil(EVENT_WAVE, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_DROP), 1);
	assert_string_equal(nthEvent(EVENT_DROP, 0).name, "points");

	play("", "{'enemy': 'scout', 'count': 3}, {'enemy': 'scout', 'x': 100}");
	runUntil(EVENT_WAVE, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_KILL), 3);
	assert_int_equal(heard(EVENT_DROP), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aSupplyShipIsHarmlessAndDropsOnePod),
		cmocka_unit_test(aSupplyShipThatLeavesEarlyStillDelivers),
		cmocka_unit_test(aSupplyPodCyclesThroughAllSixAndGivesWhatItShows),
		cmocka_unit_test(gunsAndSidearmsAddShotsAndRateFiresSooner),
		cmocka_unit_test(speedMakesTheShipFaster),
		cmocka_unit_test(theDroneFindsTargetsThatTheGunsMiss),
		cmocka_unit_test(aShieldIsWornDownByOneHit),
		cmocka_unit_test(eachSidearmStopsBulletsUntilItIsWornOut),
		cmocka_unit_test(bombAndLifePodsAddOne),
		cmocka_unit_test(aSparePowerUpPaysPoints),
		cmocka_unit_test(onlyWipingOutAWaveDropsAPointsPod),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
