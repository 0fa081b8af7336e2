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
		fightTicks[stage->wave.number] += stageBoss(stage) && stageBoss(stage)->solid;
		run(1, pilotInput(&pilot, stage));
	}
}

TEST(theAutoPilotFinishesAndKillsAllEightBosses)
{
	flyOnce();
	assertThat(heard(EVENT_ENDING) == 1, "it got to wave %d", stage->wave.number);
	assert_int_equal(heard(EVENT_BOSS), 8);
	assert_int_equal(heard(EVENT_DEFEATED), 8);
}

TEST(aLoopLasts20To25Minutes)
{
	flyOnce();
	assert_in_range(stage->tick, 20 * MINUTE, 25 * MINUTE);
}

TEST(aGuardianLasts30To60SecondsAndAWardenAbout25)
{
	flyOnce();
	for (int wave = 5; wave <= WAVES_PER_LOOP; wave += 5) {
		int seconds = fightTicks[wave] / TICK_RATE;
		assertThat(wave % 10 ? seconds >= 15 && seconds <= 35 : seconds >= 30 && seconds <= 60, "wave %d: %d s", wave,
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

TEST(atLeastTwelveKindsOfEnemyAppear)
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
	assert_true(looks.count >= 12);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theAutoPilotFinishesAndKillsAllEightBosses),
		cmocka_unit_test(aLoopLasts20To25Minutes),
		cmocka_unit_test(aGuardianLasts30To60SecondsAndAWardenAbout25),
		cmocka_unit_test(aGuardianIsTheLargestPrizeOfItsSector),
		cmocka_unit_test(everyOrdinaryWaveHasANameOfItsOwn),
		cmocka_unit_test(atLeastTwelveKindsOfEnemyAppear),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
