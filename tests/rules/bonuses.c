/* What is paid for a whole wave, a boss and a sector. */
#include "support/game.h"

static void destroy(Stage *stage, Entity *entity)
{
	entityDamage(stage, entity, (Blow){1000, entity->pos, stage->players});
}

TEST(aWipeoutAllowsItsShareOfEscapes)
{
	for (int killed = 7; killed <= 10; killed++) {
		Stage *stage = play("'scoring': {'wipeout': 1000, 'wipeoutShare': 80}",
		                    "{'enemy': 'scout', 'count': 10, 'every': 0, 'x': 100, 'speed': 300}");
		run(30, 0);
		for (int i = 0; i < killed; i++) {
			destroy(stage, nthEntity(0));
		}
		runUntil(EVENT_WAVE, 0);
		assert_int_equal(heard(EVENT_WIPEOUT), killed >= 8);
		if (killed == 10) {
			assert_int_equal(nthEvent(EVENT_WIPEOUT, 0).value, 4 * 1000);
		}
	}
}

static const Content *withBounty(void)
{
	return loadValid(
		json("{'bosses': {'lump': {'like': 'lump', 'chainBonus': 40, 'speedBonus': 12000, 'noHitBonus': 500}},"
	         "'scoring': {'chainDrain': 1}}"));
}

TEST(whileABossIsThereNothingElsePaysAndTheChainStandsStill)
{
	Stage *stage = playWave(withBounty(), 10);
	Player *player = stage->players;
	runUntilFight();
	player->score.feed = 25;
	scoreKeepChain(stage, player);
	addBullet((Vec){420, 780}, (Vec){0, 300});
	run(30, 0);
	scoreKill(stage, player, 10, player->pos);
	wearBossTo(50);
	run(300, 0);
	assert_int_equal(player->score.grazes, 1);
	assert_int_equal(player->score.points, 0);
	assert_int_equal(player->score.feed, 25);
}

TEST(aBossPaysAtTheMultiplierThatMetIt)
{
	Stage *stage = playWave(withBounty(), 9);
	nthEntity(0)->removed = true;
	scoreFeedChain(stage, stage->players, 25);
	runUntil(EVENT_BOSS, 0);
	runUntilFight();
	scoreBreakChain(stage, stage->players);
	wearBossTo(0);
	assert_int_equal(runUntil(EVENT_DEFEATED, 0).value, 3 * 100 + 2 * 40 + 12000 + 500);
}

TEST(aBombForfeitsABossesBonuses)
{
	Stage *stage = playWave(withBounty(), 10);
	runUntilFight();
	run(1, BUTTON_BOMB);
	wearBossTo(0);
	runUntil(EVENT_DEFEATED, 0);
	assert_int_equal(stage->players->score.points, 100);
}

TEST(aSectorPaysForLosingNoShipAndTheLastForWhatIsLeft)
{
	static const struct {
		int wave;
		bool dies;
		int bonus;
	} cases[] = {{10, false, 1000 + 50},
	             {20, false, 2000 + 50},
	             {20, true, 0},
	             {40, false, 4000 + 50 + 3 * 700 + 3 * 30},
	             {40, true, 2 * 700 + 3 * 30}};
	const Content *content =
		loadValid(json("{'arcade': {'guardians': ['lump', 'lump', 'lump', 'lump']},"
	                   "'scoring': {'sectorBonus': 1000, 'sectorShare': 50, 'shipLeft': 700, 'bombLeft': 30},"
	                   "'bosses': {'lump': {'like': 'lump', 'speedBonus': 0, 'noHitBonus': 0}}}"));
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = playWave(content, cases[i].wave);
		if (cases[i].dies) {
			hitShip();
		}
		runUntilFight();
		wearBossTo(0);
		assert_int_equal(runUntil(EVENT_TALLY, 0).value, cases[i].bonus);
		assert_int_equal(stage->players->score.points, 100 + cases[i].bonus);
		runUntil(EVENT_WAVE, 0);
		assert_int_equal(stage->players->tally.deaths + stage->players->tally.points, 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aWipeoutAllowsItsShareOfEscapes),
		cmocka_unit_test(whileABossIsThereNothingElsePaysAndTheChainStandsStill),
		cmocka_unit_test(aBossPaysAtTheMultiplierThatMetIt),
		cmocka_unit_test(aBombForfeitsABossesBonuses),
		cmocka_unit_test(aSectorPaysForLosingNoShipAndTheLastForWhatIsLeft),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
