/* What every boss shares, measured on the warden and the guardians. */
#include "support/game.h"

static const int bossWaves[] = {5, 10, 20, 30, 40};

static Stage *playSafely(int wave)
{
	Stage *stage = playWave(shipped(), wave);
	stage->players->safeUntil = INT32_MAX;
	return stage;
}

TEST(itDescendsAtTheCentreToY120UnarmedAndUnhurt)
{
	for (int i = 0; i < COUNT_OF(bossWaves); i++) {
		const Stage *stage = playWave(shipped(), bossWaves[i]);
		const Entity *boss = nthEntity(0);
		assert_int_equal(heard(EVENT_BOSS), 1);
		while (boss->pos.y - boss->boss.def->height / 2 != 120) {
			assert_true(stage->tick < 7 * TICK_RATE);
			assert_int_equal(heard(EVENT_BULLET) + heard(EVENT_BOSS_HIT), 0);
			run(1, stage->tick == 100 ? BUTTON_BOMB : BUTTON_FIRE);
			assertNear(boss->pos.x, 400, 0);
		}
		run(60, BUTTON_FIRE);
		assert_true(heard(EVENT_BULLET) > 0 && boss->health < boss->maxHealth);
		assertNear(boss->pos.y - boss->boss.def->height / 2, 120, 0);
	}
}

/* The frames for which the boss is drawn a second time, additively. */
static int glowingFrames(Stage *stage)
{
	for (int frames = 0; frames < 100; frames++) {
		DrawList list = {0};
		const Entity *boss = stageBoss(stage);
		boss->behaviour->draw(&(Scene){&list, stage->content}, stage, boss);
		bool glows = list.count == 2 && list.items[1].additive && list.items[1].color.a > 0;
		drawFree(&list);
		if (!glows) {
			return frames;
		}
		run(1, 0);
	}
	return -1;
}

TEST(itGlowsFor8TicksWhenHitAndFlashesFor20AtANewPhase)
{
	Stage *stage = playWave(loadValid("{}"), 10);
	runUntilFight();
	assert_int_equal(glowingFrames(stage), 0);
	wearBossTo(99);
	assert_int_equal(glowingFrames(stage), 8);
	wearBossTo(66);
	assert_int_equal(glowingFrames(stage), 20);
}

TEST(theWardensPhasesStartAt66And33And10PercentAndClearBullets)
{
	static const float thresholds[] = {66, 33, 10};
	Stage *stage = playSafely(5);
	Entity *boss = runUntilFight();
	for (int change = 0; change < COUNT_OF(thresholds); change++) {
		run(2 * TICK_RATE, 0);
		assert_true(stage->bullets->count > 0);
		/* Harmless hits, to find the threshold exactly whatever the armor. */
		boss->health = boss->maxHealth * thresholds[change] / 100 + 0.01F;
		entityDamage(stage, boss, (Blow){0, boss->pos, stage->players});
		assert_int_equal(heard(EVENT_PHASE), change);
		boss->health = boss->maxHealth * thresholds[change] / 100;
		entityDamage(stage, boss, (Blow){0, boss->pos, stage->players});
		assert_int_equal(nthEvent(EVENT_PHASE, change).value, change + 2);
		assert_int_equal(stage->bullets->count, 0);
	}
	wearBossTo(0);
	assert_int_equal(heard(EVENT_PHASE), COUNT_OF(thresholds));
}

TEST(armorScalesDamage)
{
	Stage *stage = playWave(loadValid(json("{'bosses': {'lump': {'like': 'lump', 'phases': [{'armor': 4}],"
	                                       "'forms': {'title': 'T', 'sprite': 'dot', 'armor': 2}}}}")),
	                        10);
	Entity *boss = runUntilFight();
	entityDamage(stage, boss, (Blow){16, boss->pos, stage->players});
	assertNear(boss->health, 98, 0);
}

TEST(touchingItKillsTheShipAndCostsItNothing)
{
	playWave(loadValid("{}"), 10);
	const Entity *boss = runUntilFight();
	assert_string_equal(runUntil(EVENT_DEATH, BUTTON_UP).name, "lump");
	assertNear(boss->health, 100, 0);
}

TEST(itsDeathIs25ExplosionsIn90TicksAndThenTheNextWave)
{
	for (int i = 0; i < COUNT_OF(bossWaves); i++) {
		const Stage *stage = playSafely(bossWaves[i]);
		runUntilFight();
		wearBossTo(60);
		run(400, 0);
		wearBossTo(0);
		Event kill = nthEvent(EVENT_KILL, 0);
		forgetEvents();
		Event defeat = runUntil(EVENT_DEFEATED, 0);
		assert_int_equal(defeat.tick, kill.tick + 90);
		assert_int_equal(defeat.value, kill.value);
		assert_int_equal(heard(EVENT_BLAST), 25);
		assert_int_equal(heard(EVENT_BULLET) + heard(EVENT_WAVE) + stageEnemyCount(stage), 0);
		assert_int_equal(runUntil(EVENT_WAVE, 0).value, bossWaves[i] + 1);
	}
}

TEST(theBaseAwardIs100ForAGuardianAnd500ForTheWarden)
{
	for (int i = 0; i < COUNT_OF(bossWaves); i++) {
		/* With a hit taken and no time left, there is no bonus. */
		Stage *stage = playWave(shipped(), bossWaves[i]);
		hitShip();
		stage->setup.invincible = true;
		const Entity *boss = runUntilFight();
		while (bossTimeLeft(stage, boss) > 0) {
			run(1, 0);
		}
		scoreBreakChain(stage, stage->players);
		forgetEvents();
		wearBossTo(0);
		assert_int_equal(nthEvent(EVENT_KILL, 0).value, bossWaves[i] == 5 ? 500 : 100);
	}
}

TEST(itEscapesUnpaidWhenItsTimeIsUp)
{
	for (int i = 0; i < COUNT_OF(bossWaves); i++) {
		playSafely(bossWaves[i]);
		const Entity *boss = runUntilFight();
		int ticks = 0;
		EACH (const Phase, phase, boss->boss.def->phases) {
			ticks += phase->timeLimit;
		}
		run(ticks - 1, 0);
		assert_true(bossIsFighting(boss));
		run(1, 0);
		assert_int_equal(boss->boss.status, BOSS_LEAVING);
		assert_int_equal(runUntil(EVENT_WAVE, BUTTON_FIRE).value, bossWaves[i] + 1);
		assert_int_equal(heard(EVENT_BOSS_HIT) + heard(EVENT_DEFEATED) + heard(EVENT_TALLY) + heard(EVENT_ENDING), 0);
	}
}

TEST(oneSpawnsAndPaysOnceWhenSeveralShotsKillItInOneTick)
{
	const Stage *stage = playWave(
		loadValid(json("{'ship': {'guns': [{'barrels': [{'sprite': 'dot', 'damage': 500, 'x': 5, 'twin': true},"
	                   "{'sprite': 'dot', 'damage': 500, 'x': 10, 'twin': true}]}]}}")),
		10);
	runUntil(EVENT_WAVE, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_BOSS), 1);
	assert_int_equal(heard(EVENT_KILL), 1);
	assert_int_equal(heard(EVENT_DEFEATED), 1);
	assert_int_equal(stage->players->score.points, 100);
	assert_int_equal(stage->wave.number, 11);
}

TEST(aLaserThatTeleportsWithItsOwnerSparesWhatItSkips)
{
	const Stage *stage = playWave(
		loadValid(json("{'patterns': {'ray': {'laser': {'warn': 0.2, 'duration': 100, 'width': 2}}},"
	                   "'bosses': {'lump': {'like': 'lump', 'phases': [{'teleport': {'every': 0.2, 'warn': 0.2},"
	                   "'fire': {'pattern': 'ray', 'delay': 0.5, 'every': 1000}}],"
	                   "'signature': {'bullet': 'orb', 'y': 2000, 'burstEvery': 9}}}}")),
		10);
	const Entity *boss = runUntilFight();
	runUntil(EVENT_LASER, 0);
	for (int jump = 0; jump < 20; jump++) {
		runUntil(EVENT_TELEPORT, 0);
		assert_int_equal(stage->lasers->count, 1);
		if (fabsf(boss->pos.x - 400) < 4) {
			break;
		}
		assert_int_equal(heard(EVENT_STRUCK), 0);
	}
}

TEST(spinAndSweepTurnEachShotOfABoss)
{
	static const struct {
		const char *keys;
		double degrees[4];
	} cases[] = {{"'spin': 30", {0, 30, 60, 90}}, {"'sweep': 40, 'sweepVolleys': 4", {0, 40, 0, -40}}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playWave(
			loadValid(json("{'patterns': {'p': {'aim': 'down', %s}}, 'waves': [{'boss': 'b'}],"
		                   "'bosses': {'b': {'kind': 'warden', 'health': 600, 'hitbox': 40,"
		                   "'forms': {'title': 'B', 'sprite': 'dot'}, 'phases': [{'shot': 'p', 'shotEvery': 0.2}]}}}",
		                   cases[i].keys)),
			1);
		for (int shot = 0; shot < COUNT_OF(cases[i].degrees); shot++) {
			assertNear(degreesOf(runUntil(EVENT_BULLET, 0).velocity), cases[i].degrees[shot], 0.1);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(itDescendsAtTheCentreToY120UnarmedAndUnhurt),
		cmocka_unit_test(itGlowsFor8TicksWhenHitAndFlashesFor20AtANewPhase),
		cmocka_unit_test(theWardensPhasesStartAt66And33And10PercentAndClearBullets),
		cmocka_unit_test(armorScalesDamage),
		cmocka_unit_test(touchingItKillsTheShipAndCostsItNothing),
		cmocka_unit_test(itsDeathIs25ExplosionsIn90TicksAndThenTheNextWave),
		cmocka_unit_test(theBaseAwardIs100ForAGuardianAnd500ForTheWarden),
		cmocka_unit_test(itEscapesUnpaidWhenItsTimeIsUp),
		cmocka_unit_test(oneSpawnsAndPaysOnceWhenSeveralShotsKillItInOneTick),
		cmocka_unit_test(aLaserThatTeleportsWithItsOwnerSparesWhatItSkips),
		cmocka_unit_test(spinAndSweepTurnEachShotOfABoss),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
