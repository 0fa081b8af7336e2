/* The shipped game from start to ending, flown once by the auto pilot on Normal. */
#include "pilot/pilot.h"
#include "support/game.h"

enum { MINUTE = 60 * TICK_RATE };

static const Stage *stage;
static int fightTicks[WAVES_PER_LOOP + 1];

static void flyOnce(void)
{
	if (stage) {
		return;
	}
	stage = playWave(shipped(), 1);
	Pilot pilot = pilotCreate(PILOT_AUTO, 1, 0);
	while (stage->status == STAGE_PLAYING && !heard(EVENT_ENDING) && stage->tick < 40 * MINUTE) {
		fightTicks[stage->wave.number] += bossIsFighting(stageBoss(stage));
		run(1, pilotInput(&pilot, stage));
	}
}

TEST(theAutoPilotFinishesAndKillsAllNineBosses)
{
	flyOnce();
	assertThat(heard(EVENT_ENDING) == 1, "it got to wave %d", stage->wave.number);
	assert_int_equal(heard(EVENT_BOSS), 9);
	assert_int_equal(heard(EVENT_DEFEATED), 9);
}

TEST(aLoopLasts20To30Minutes)
{
	flyOnce();
	assert_in_range(stage->tick, 20 * MINUTE, 30 * MINUTE);
}

TEST(aGuardianLastsAMinuteOrTwoAndTheBossBeforeItLess)
{
	flyOnce();
	for (int wave = 5; wave < WAVES_PER_LOOP; wave += 5) {
		int seconds = fightTicks[wave] / TICK_RATE;
		assertThat(wave % 10 ? seconds >= 20 && seconds <= 100 : seconds >= 55 && seconds <= 130, "wave %d: %d s", wave,
		           seconds);
	}
}

TEST(aGuardianIsTheLargestPrizeOfItsSector)
{
	flyOnce();
	for (int sector = 0; sector < 4; sector++) {
		assert_true(nthEvent(EVENT_DEFEATED, 2 * sector + 1).value > nthEvent(EVENT_DEFEATED, 2 * sector).value);
	}
}

TEST(everyOrdinaryWaveHasANameOfItsOwn)
{
	flyOnce();
	for (int wave = 1; wave <= WAVES_PER_LOOP; wave++) {
		for (int earlier = 1; wave % 5 != 0 && earlier < wave; earlier++) {
			assert_string_not_equal(nthEvent(EVENT_WAVE, wave - 1).name, waveName(shipped(), earlier));
		}
	}
}

TEST(atLeast24KindsOfEnemyAppear)
{
	flyOnce();
	POOL(const Sprite *, 256) looks = {0};
	for (int i = 0; i < heard(EVENT_SPAWN); i++) {
		const Enemy *enemy = nthEvent(EVENT_SPAWN, i).enemy;
		bool isNew = enemy && !enemy->friendly;
		for (int look = 0; look < looks.count; look++) {
			isNew = isNew && looks.items[look] != enemy->sprite;
		}
		if (isNew) {
			looks.items[looks.count++] = enemy->sprite;
		}
	}
	assert_true(looks.count >= 24);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theAutoPilotFinishesAndKillsAllNineBosses),
		cmocka_unit_test(aLoopLasts20To30Minutes),
		cmocka_unit_test(aGuardianLastsAMinuteOrTwoAndTheBossBeforeItLess),
		cmocka_unit_test(aGuardianIsTheLargestPrizeOfItsSector),
		cmocka_unit_test(everyOrdinaryWaveHasANameOfItsOwn),
		cmocka_unit_test(atLeast24KindsOfEnemyAppear),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
