/* The order of waves, how they end, and the loops. */
#include "support/game.h"

TEST(bossesComeInOrderThroughWave90)
{
	static const char *const guardians[] = {"green", "yellow", "blue", "red"};
	static const char *const halfway[] = {"warden", "turnkey", "harbourMaster", "sweeper"};
	static const int health[] = {100, 125, 150, 200};
	for (int wave = 1; wave <= 90; wave++) {
		playWave(shipped(), wave);
		assertThat(heard(EVENT_BOSS) == (wave % 5 == 0), "wave %d has %d bosses", wave, heard(EVENT_BOSS));
		if (wave % 5 == 0) {
			int turn = (wave - 1) / 10 % 4;
			assert_string_equal(nthEvent(EVENT_BOSS, 0).name, wave % 10 ? halfway[turn] : guardians[turn]);
			if (wave % 10 == 0 || turn == 0) {
				assert_int_equal(nthEvent(EVENT_BOSS, 0).value, wave % 10 ? 50 : health[turn]);
			}
		}
	}
}

TEST(theListSkipsEveryTenthNumberAndStartsAgain)
{
	static const char *const names[] = {"a", "lump", "c", "d", "a", "lump", "c", "d", "a", "lump", "lump", "c"};
	playWave(loadValid(json(
				 "{'waves': [{'name': 'a', 'groups': [{'enemy': 'target'}]}, {'boss': 'lump'},"
				 "{'name': 'c', 'groups': [{'enemy': 'target'}]}, {'name': 'd', 'groups': [{'enemy': 'target'}]}]}")),
	         1);
	for (int i = 0; i < COUNT_OF(names); i++) {
		assert_int_equal(nthEvent(EVENT_WAVE, i).value, i + 1);
		assert_string_equal(nthEvent(EVENT_WAVE, i).name, names[i]);
		assert_int_equal(heard(EVENT_SPAWN), i + 1);
		runUntil(EVENT_WAVE, BUTTON_FIRE);
	}
}

TEST(aWaveEndsOnceItsLastEnemyIsDeadOrGone)
{
	play("", "{'enemy': 'target'}, {'enemy': 'target', 'delay': 5}");
	int next = runUntil(EVENT_WAVE, BUTTON_FIRE).tick;
	assert_int_equal(next, nthEvent(EVENT_KILL, 1).tick + 30);

	play("", "{'enemy': 'scout', 'x': 100}");
	next = runUntil(EVENT_WAVE, 0).tick;
	assert_int_equal(next, nthEvent(EVENT_ESCAPE, 0).tick + 30);
}

TEST(theEndingComesAfterWave40AndPlayGoesOn)
{
	playWave(play("", "{'enemy': 'target'}")->content, 39);
	runUntil(EVENT_DEFEATED, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_ENDING), 0);
	assert_int_equal(runUntil(EVENT_WAVE, 0).value, 41);
	assert_int_equal(heard(EVENT_ENDING), 1);
	runUntil(EVENT_KILL, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_HIT), 1 + 2);
}

/* Bullets fired in a few seconds of a guardian's last phase, times their speed. */
static double pressure(DifficultyId difficulty, int wave)
{
	StageSetup setup = stageSetup(shipped(), wave);
	setup.difficulty = difficulty;
	setup.invincible = true;
	playSetup(shipped(), setup);
	runUntilFight();
	wearBossTo(30);
	run(10 * TICK_RATE, 0);
	double sum = 0;
	for (int i = 0; i < heard(EVENT_BULLET); i++) {
		sum += vecLength(nthEvent(EVENT_BULLET, i).velocity);
	}
	return sum;
}

TEST(eachDifficultyAndTheSecondLoopAreHarder)
{
	assert_true(pressure(EASY, 10) < pressure(NORMAL, 10));
	assert_true(pressure(NORMAL, 10) < pressure(HARD, 10));
	assert_true(pressure(HARD, 10) < pressure(INSANE, 10));
	assert_true(pressure(NORMAL, 10) < pressure(NORMAL, 50));
}

TEST(aLaterStartGetsTheLastLoadoutThatFits)
{
	const Content *content =
		loadValid(json("{'ship': {'loadouts': [{'fromWave': 3, 'guns': 9}, {'fromWave': 6, 'drone': 1}]}}"));
	assert_int_equal(playWave(content, 2)->players->kit.levels[POD_GUNS], 0);
	assert_int_equal(playWave(content, 3)->players->kit.levels[POD_GUNS], 1);
	assert_int_equal(playWave(content, 7)->players->kit.levels[POD_DRONE], 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(bossesComeInOrderThroughWave90),
		cmocka_unit_test(theListSkipsEveryTenthNumberAndStartsAgain),
		cmocka_unit_test(aWaveEndsOnceItsLastEnemyIsDeadOrGone),
		cmocka_unit_test(theEndingComesAfterWave40AndPlayGoesOn),
		cmocka_unit_test(eachDifficultyAndTheSecondLoopAreHarder),
		cmocka_unit_test(aLaterStartGetsTheLastLoadoutThatFits),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
