/* The pounce and rank. Two gunners each fire one slow ring of 20; ten feed raise the multiplier, usually up to 4. */
#include "game/ship/pounce.h"
#include "support/game.h"

enum { METER = 100, RING = 20, DURATION = 120 };

static Stage *stage;
static Player *player;

static void start(void)
{
	stage =
		play("'scoring': {'closeRange': 200, 'closeFeed': 2, 'rankRise': 0.04, 'rankFall': 0.03, 'rankMost': 0.05,"
	         "  'pounce': {'meter': 100, 'grazeFill': 10, 'killFill': 5, 'closeFill': 20, 'duration': 2, 'safety': 0,"
	         "    'killTime': 0.25, 'damage': 3, 'radius': 100, 'chainMax': 12, 'gem': 10, 'gemFeed': 2}},"
	         "'enemies': {'gunner': {'like': 'target', 'score': 0, 'health': 10,"
	         "  'fire': {'pattern': {'count': 20, 'spread': 360, 'speed': 20}, 'delay': 0.1, 'every': 60}}}",
	         "{'enemy': 'gunner', 'x': 400, 'y': 300}, {'enemy': 'gunner', 'x': 600, 'y': 300}," POST);
	player = stage->players;
	run(TICK_RATE, 0);
	assert_int_equal(stage->bullets->count, 2 * RING);
}

static void pounce(void)
{
	player->pounce.meter = METER;
	run(1, BUTTON_POUNCE);
	assert_true(playerIsPouncing(stage, player));
}

static void killGunner(void)
{
	entityDamage(stage, nthEntity(0), (Blow){10, nthEntity(0)->pos, player});
}

static void graze(void)
{
	addBullet(vecAdd(player->pos, (Vec){20, -20}), (Vec){0, 1200});
	run(15, 0);
}

TEST(grazesAndKillsFillTheMeterAndCloseKillsMost)
{
	start();
	graze();
	assert_int_equal(player->pounce.meter, 10);
	killGunner();
	assert_int_equal(player->pounce.meter, 15);
	player->pos = (Vec){600, 480};
	killGunner();
	assert_int_equal(player->pounce.meter, 40);
	assert_int_equal(player->score.feed, 1 + 5 + 5 + 2);
}

TEST(itTakesAFullMeterWhichStaysEmptyWhileItLasts)
{
	start();
	player->pounce.meter = METER - 1;
	run(1, BUTTON_POUNCE);
	assert_int_equal(heard(EVENT_POUNCE), 0);
	graze();
	graze();
	assert_int_equal(heard(EVENT_POUNCE_READY), 1);
	int began = runUntil(EVENT_POUNCE, BUTTON_POUNCE).tick;
	graze();
	assert_int_equal(player->pounce.meter, 0);
	assert_int_equal(runUntil(EVENT_POUNCE_END, 0).tick - began, DURATION);
}

TEST(itClearsWhatIsNearAndHitsHarder)
{
	start();
	addBullet((Vec){490, 800}, (Vec){0, 1});
	addBullet((Vec){510, 800}, (Vec){0, 1});
	pounce();
	assert_int_equal(stage->bullets->count, 2 * RING + 1);
	assert_int_equal(player->score.points, 10);
	run(1, BUTTON_FIRE);
	run(40, 0);
	assertNear(nthEntity(0)->health, 7, 0.001);
}

TEST(eachKillCashesItsOwnBulletsPastTheCapAndTheSecondIsWorthMore)
{
	start();
	pounce();
	killGunner();
	assert_int_equal(stage->bullets->count, RING);
	assert_int_equal(player->score.points, RING * 10 * 5);
	killGunner();
	assert_int_equal(player->score.points, RING * 10 * (5 + 10));
	Event end = runUntil(EVENT_POUNCE_END, 0);
	assert_int_equal(end.value, player->score.points);
	assert_int_equal(end.detail, 10);
	assert_int_equal(scoreMultiplier(stage, player), 4);
}

TEST(aKillGivesBackSomeTime)
{
	start();
	pounce();
	int began = stage->tick;
	run(TICK_RATE, 0);
	killGunner();
	assert_int_equal(runUntil(EVENT_POUNCE_END, 0).tick - began, DURATION + 15);
}

TEST(withoutOneAKillLeavesTheBullets)
{
	start();
	killGunner();
	assert_int_equal(stage->bullets->count, 2 * RING);
}

TEST(aHitOrABombEndsIt)
{
	for (int bombs = 0; bombs < 2; bombs++) {
		start();
		player->kit.levels[POD_SHIELD] = 1;
		pounce();
		if (bombs) {
			run(1, BUTTON_BOMB);
		} else {
			hitShip();
		}
		assert_false(playerIsPouncing(stage, player));
		assert_int_equal(heard(EVENT_POUNCE_END), 1);
	}
}

TEST(rankRisesWithAGoodPounceAndFallsWithAShipWithinItsLimit)
{
	start();
	pounce();
	killGunner();
	killGunner();
	runUntil(EVENT_POUNCE_END, 0);
	/* A peak of 10 is three quarters of the way from 4 to 12. */
	assertNear(stage->challenge.rank, 0.53, 0.0001);
	assertNear(stage->challenge.rate, 1.03, 0.0001);
	static const double ranks[] = {0.5, 0.47, 0.45};
	for (int i = 0; i < COUNT_OF(ranks); i++) {
		player->kit.lives = 3;
		player->safeUntil = 0;
		hitShip();
		runUntil(EVENT_RESPAWN, 0);
		assertNear(stage->challenge.rank, ranks[i], 0.0001);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(grazesAndKillsFillTheMeterAndCloseKillsMost),
		cmocka_unit_test(itTakesAFullMeterWhichStaysEmptyWhileItLasts),
		cmocka_unit_test(itClearsWhatIsNearAndHitsHarder),
		cmocka_unit_test(eachKillCashesItsOwnBulletsPastTheCapAndTheSecondIsWorthMore),
		cmocka_unit_test(aKillGivesBackSomeTime),
		cmocka_unit_test(withoutOneAKillLeavesTheBullets),
		cmocka_unit_test(aHitOrABombEndsIt),
		cmocka_unit_test(rankRisesWithAGoodPounceAndFallsWithAShipWithinItsLimit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
