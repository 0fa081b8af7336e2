/* The chain, extra lives and boss bonuses. On the rig, two kills or ten grazes raise the multiplier by one. */
#include "support/game.h"

static Stage *killTargets(int count)
{
	Stage *stage = play("", scratch("{'enemy': 'target', 'count': %d, 'every': 0}," POST, count));
	while (heard(EVENT_KILL) < count) {
		runUntil(EVENT_KILL, BUTTON_FIRE);
	}
	return stage;
}

TEST(quickKillsBuildTheChainUpToItsLimit)
{
	static const int paid[] = {10, 10, 20, 20, 30, 30, 40, 40, 40, 40};
	const Stage *stage = killTargets(COUNT_OF(paid));
	for (int i = 0; i < COUNT_OF(paid); i++) {
		assert_int_equal(nthEvent(EVENT_KILL, i).value, paid[i]);
	}
	assert_int_equal(stage->players->score.points, 280);
}

TEST(theChainRunsDownAStepAtATime)
{
	int lastKill = killTargets(4)->tick;
	run(400, 0);
	assert_int_equal(heard(EVENT_CHAIN_DOWN), 2);
	for (int i = 0; i < 2; i++) {
		assertNear(nthEvent(EVENT_CHAIN_DOWN, i).tick - lastKill, 120 * (i + 1), 1);
		assert_int_equal(nthEvent(EVENT_CHAIN_DOWN, i).value, 2 - i);
	}
}

TEST(theChainDrainsFasterTheHigherItIs)
{
	for (int multiplier = 1; multiplier <= 4; multiplier++) {
		Stage *stage = play("'scoring': {'chainStep': 100, 'chainDrain': 10}", POST);
		scoreFeedChain(stage, stage->players, 100 * multiplier - 1);
		run(TICK_RATE, 0);
		assertNear(100 * multiplier - 1 - stage->players->score.feed, 10 * multiplier, 1);
	}
}

TEST(grazingFeedsTheChain)
{
	const Stage *stage = play("", POST);
	for (int i = 0; i < 10; i++) {
		assert_int_equal(scoreMultiplier(stage, stage->players), 1);
		addBullet((Vec){420, 780}, (Vec){0, 300});
		run(5, 0);
	}
	assert_int_equal(scoreMultiplier(stage, stage->players), 2);
	assert_int_equal(stage->players->score.points, 30);
}

TEST(aDeathResetsTheChain)
{
	const Stage *stage = killTargets(6);
	assert_int_equal(scoreMultiplier(stage, stage->players), 4);
	hitShip();
	runUntil(EVENT_DEATH, 0);
	assert_int_equal(scoreMultiplier(stage, stage->players), 1);
}

TEST(scoreEarnsExtraLives)
{
	static const struct {
		int points, lives;
	} steps[] = {{99999, 3}, {1, 4}, {199999, 4}, {1, 5}, {400000, 7}, {100000000, 9}};
	Stage *stage = play("", POST);
	for (int i = 0; i < COUNT_OF(steps); i++) {
		scoreAdd(stage, stage->players, steps[i].points);
		assert_int_equal(stage->players->kit.lives, steps[i].lives);
	}
}

TEST(theGapBetweenExtraLivesCanGrow)
{
	static const struct {
		int points, lives;
	} steps[] = {{100000, 4}, {199999, 4}, {1, 5}, {399999, 5}, {1, 6}, {2400000, 8}};
	Stage *stage = play("'scoring': {'lifeGrowth': 2}", POST);
	for (int i = 0; i < COUNT_OF(steps); i++) {
		scoreAdd(stage, stage->players, steps[i].points);
		assert_int_equal(stage->players->kit.lives, steps[i].lives);
	}
}

TEST(aContinueStartsTheScoreAndItsExtraLivesAgain)
{
	Stage *stage = play("", POST);
	scoreAdd(stage, stage->players, 150000);
	stage->players->kit.lives = 1;
	hitShip();
	runUntil(EVENT_GAME_OVER, 0);
	run(1, BUTTON_CONTINUE);
	assert_int_equal(stage->players->score.points, 0);
	scoreAdd(stage, stage->players, 100000);
	assert_int_equal(stage->players->kit.lives, 4);
}

TEST(aBossPaysForSpeedAndForNoHits)
{
	static const struct {
		int seconds;
		bool hit;
		int award;
	} cases[] = {{0, false, 12600}, {30, false, 9600}, {90, false, 3600}, {30, true, 9100}};
	const Content *content =
		loadValid(json("{'bosses': {'lump': {'like': 'lump', 'speedBonus': 12000, 'noHitBonus': 500}}}"));
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = playWave(content, 10);
		if (cases[i].hit) {
			hitShip();
		}
		runUntilFight();
		run(cases[i].seconds * TICK_RATE, 0);
		wearBossTo(0);
		assert_int_equal(stage->players->score.points, cases[i].award);
		assert_int_equal(runUntil(EVENT_DEFEATED, 0).value, cases[i].award);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(quickKillsBuildTheChainUpToItsLimit),
		cmocka_unit_test(theChainRunsDownAStepAtATime),
		cmocka_unit_test(theChainDrainsFasterTheHigherItIs),
		cmocka_unit_test(grazingFeedsTheChain),
		cmocka_unit_test(aDeathResetsTheChain),
		cmocka_unit_test(scoreEarnsExtraLives),
		cmocka_unit_test(theGapBetweenExtraLivesCanGrow),
		cmocka_unit_test(aContinueStartsTheScoreAndItsExtraLivesAgain),
		cmocka_unit_test(aBossPaysForSpeedAndForNoHits),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
