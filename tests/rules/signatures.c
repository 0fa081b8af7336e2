/* The guardians' own attacks, and the warden's. */
#include "game/fire/clear.h"
#include "support/game.h"

enum { LONG_FIGHT = 900 * TICK_RATE };

static Stage *stage;

/* The shipped boss with no time limits and no mounts, so that its own fire can be watched for as long as need be. */
static const Entity *fight(int wave, float percent)
{
	const Content *content = loadGood((ContentRequest){0});
	Boss *def = (Boss *)waveBoss(content, wave);
	def->mounts.count = 0;
	for (Phase *phase = (Phase *)def->phases.items; phase < def->phases.items + def->phases.count; phase++) {
		phase->timeLimit = UNSET;
		phase->mounts.count = 0;
	}
	stage = playWave(content, wave);
	stage->setup.invincible = true;
	const Entity *boss = runUntilFight();
	wearBossTo(percent);
	forgetEvents();
	return boss;
}

static Vec firedVelocity(int index)
{
	return vecScale(nthEvent(EVENT_BULLET, index).velocity, TICK_RATE);
}

TEST(greenYellowAndRedFireTheirSignatures)
{
	static const struct {
		int wave, count;
		float firstX, stepX, firstDx, stepDx, dy;
	} cases[] = {{10, 2, -25, 50, 0, 0, 600}, {20, 3, 0, 0, -180, 180, 540}, {40, 11, 0, 0, -600, 120, 420}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Entity *boss = fight(cases[i].wave, 100);
		for (int volley = 0; volley < 50; volley++) {
			forgetEvents();
			runUntil(EVENT_BULLET, 0);
			assert_int_equal(heard(EVENT_BULLET), cases[i].count);
			for (int shot = 0; shot < cases[i].count; shot++) {
				assertNear(nthEvent(EVENT_BULLET, shot).at.x - boss->pos.x,
				           cases[i].firstX + cases[i].stepX * (float)shot, 0.01);
				assertAt(firedVelocity(shot), cases[i].firstDx + cases[i].stepDx * (float)shot, cases[i].dy);
			}
		}
	}
}

TEST(blueFiresOneShotAtTheShipsCentreAt720)
{
	fight(30, 100);
	for (int volley = 0; volley < 50; volley++) {
		forgetEvents();
		Event shot = runUntil(EVENT_BULLET, volley % 20 < 10 ? BUTTON_LEFT : BUTTON_RIGHT);
		Vec wanted = vecScale(vecUnit(vecSub(stage->players->pos, shot.at)), 720);
		assert_int_equal(heard(EVENT_BULLET), 1);
		assertAt(firedVelocity(0), wanted.x, wanted.y);
	}
}

typedef struct {
	int count, volleys;
	unsigned lengths, periods; /* a bit for each that was seen: in volleys, and in seconds */
} Bursts;

static Bursts watchBursts(int wave, int ticks)
{
	Bursts bursts = {0};
	fight(wave, 100);
	run(ticks, 0);
	for (int first = 0, i = 1; i < heard(EVENT_VOLLEY); i++) {
		if (nthEvent(EVENT_VOLLEY, i).tick - nthEvent(EVENT_VOLLEY, i - 1).tick != 12) {
			int period = nthEvent(EVENT_VOLLEY, i).tick - nthEvent(EVENT_VOLLEY, first).tick;
			assert_int_equal(period % TICK_RATE, 0);
			bursts.count++;
			bursts.volleys += i - first;
			bursts.lengths |= 1U << minInt(i - first, 31);
			bursts.periods |= 1U << minInt(period / TICK_RATE, 31);
			first = i;
		}
	}
	return bursts;
}

TEST(burstsAre3To6VolleysAndStart2Or3Or4SecondsApart)
{
	for (int wave = 10; wave <= 30; wave += 10) {
		Bursts bursts = watchBursts(wave, LONG_FIGHT);
		assert_int_equal(bursts.lengths, 1 << 3 | 1 << 4 | 1 << 5 | 1 << 6);
		assert_int_equal(bursts.periods, 1 << 2 | 1 << 3 | 1 << 4);
	}
}

TEST(redsEvenChanceOfAnExtraNearlyDoublesItsBursts)
{
	/* Nine volleys a burst, less the 0.5 or so that the next burst cuts off, for each 3 s. */
	Bursts bursts = watchBursts(40, 4 * LONG_FIGHT);
	assertNear(bursts.volleys / (4 * LONG_FIGHT / 180.0), 8.5, 0.3);
	assert_int_equal(bursts.lengths & 0xF, 1 << 3);
}

TEST(aGuardianDriftsAtUpTo30AndStandsStillOneTimeInFive)
{
	for (int wave = 10; wave <= 40; wave += 10) {
		const Entity *boss = fight(wave, 100);
		int still = 0, shortest = 1000, longest = 0, since = 0;
		float fastest = 0, last = 0;
		for (int tick = 0; tick < LONG_FIGHT; tick++) {
			run(1, 0);
			/* A bounce keeps the pace, and two stops in a row look like one. */
			float pace = fabsf(boss->step.x) * TICK_RATE;
			if (pace != last && last != 0) {
				shortest = minInt(shortest, tick - since);
				longest = maxInt(longest, tick - since);
			}
			since = pace != last ? tick : since;
			last = pace;
			still += pace == 0;
			fastest = maxFloat(fastest, pace);
		}
		assert_int_equal(shortest, 15);
		assert_int_equal(longest, 60);
		assertNear(fastest, 29.9, 0.1);
		assertNear((double)still / LONG_FIGHT, 0.2, 0.035);
	}
}

TEST(mountedGunsOpenTheFightBesideTheSignature)
{
	for (int wave = 10; wave <= 40; wave += 10) {
		stage = playWave(shipped(), wave);
		stage->setup.invincible = true;
		const Entity *boss = runUntilFight();
		run(6 * TICK_RATE, 0);
		int own = 0;
		for (int shot = 0; shot < heard(EVENT_BULLET); shot++) {
			own += nthEvent(EVENT_BULLET, shot).name == boss->def->name;
		}
		assert_int_equal(boss->boss.def->phases.count, 6);
		assert_true(own >= 3 && heard(EVENT_BULLET) - own >= 25);
	}
}

/* The warden's own shots among those fired this tick. */
static int homingShotsJustFired(void)
{
	int count = 0;
	for (int i = 0; i < stage->bullets->count; i++) {
		SeenBullet seen = nthBullet(i);
		if (seen.bullet->born == stage->tick && seen.bullet->pattern && seen.bullet->pattern->homing > 0) {
			assertNear(vecLength(seen.velocity), 180, 0.01);
			count++;
		}
	}
	return count;
}

TEST(theWardenSweepsAndFiresFasterInEachPhase)
{
	static const struct {
		float percent, sweep;
		int every, shots;
	} cases[] = {{100, 90, 60, 1}, {60, 180, 40, 1}, {30, 240, 20, 1}, {15.5F, 240, 20, 1}, {14.9F, 240, 20, 2}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Entity *boss = fight(5, cases[i].percent);
		int lastShot = 0, volleys = 0, turns = 0;
		for (int tick = 0; tick < 600; tick++) {
			float before = boss->step.x;
			int fired = heard(EVENT_BULLET);
			run(1, 0);
			turns += before * boss->step.x < 0;
			assertNear(fabsf(boss->step.x) * TICK_RATE, cases[i].sweep, 0.01);
			assertNear(boss->pos.x, 400, 400 - boss->boss.def->width / 2);
			if (heard(EVENT_BULLET) > fired && homingShotsJustFired() > 0) {
				assert_int_equal(homingShotsJustFired(), cases[i].shots);
				assert_true(volleys++ == 0 || tick - lastShot == cases[i].every);
				lastShot = tick;
			}
		}
		assert_true(turns > 0 && volleys >= 600 / cases[i].every - 1);
	}
}

TEST(theWardensShotTurnsTowardsTheShipButNotAtOnce)
{
	fight(5, 100);
	while (homingShotsJustFired() == 0) {
		fireClear(stage, NULL);
		run(1, 0);
	}
	stage->players->pos = (Vec){780, 100};
	double before = degreesOf(nthBullet(0).velocity);
	run(10, 0);
	assertNear(degreesOf(nthBullet(0).velocity) - before, 25, 24);
	assertNear(vecLength(nthBullet(0).velocity), 180, 0.01);
}

TEST(theWardenCallsAMinionEvery3SecondsAndThenFaster)
{
	fight(5, 100);
	run(600, 0);
	assert_int_equal(heard(EVENT_SPAWN), 0);
	wearBossTo(60);
	int start = stage->tick;
	for (int i = 1; i <= 10; i++) {
		assert_int_equal(runUntil(EVENT_SPAWN, 0).tick, start + 180 * i);
		run(1, 0);
		assertNear(nthEntity(stageEnemyCount(stage) - 1)->step.y * TICK_RATE, 90, 30);
	}
	assert_true(nthEvent(EVENT_SPAWN, 0).at.x != nthEvent(EVENT_SPAWN, 1).at.x);
	wearBossTo(30);
	run(1800, 0);
	assert_true(heard(EVENT_SPAWN) > 20);
}

TEST(theWardenEndsByTeleportingAndItsShotsWaitThenDart)
{
	const Entity *boss = fight(5, 10);
	bool waited = false;
	for (int jump = 0; jump < 5; jump++) {
		float from = boss->pos.x, shown = 0;
		int warning = 0;
		for (int tick = 0; tick < 600 && boss->pos.x == from; tick++) {
			shown = boss->boss.teleportX;
			warning += shown != 0;
			for (int i = 0; i < stage->bullets->count; i++) {
				waited |= vecLength(nthBullet(i).velocity) == 0;
			}
			run(1, 0);
		}
		assertNear(boss->pos.x, shown, 0);
		assert_true(warning >= 12);
	}
	assert_true(waited);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(greenYellowAndRedFireTheirSignatures),
		cmocka_unit_test(blueFiresOneShotAtTheShipsCentreAt720),
		cmocka_unit_test(burstsAre3To6VolleysAndStart2Or3Or4SecondsApart),
		cmocka_unit_test(redsEvenChanceOfAnExtraNearlyDoublesItsBursts),
		cmocka_unit_test(aGuardianDriftsAtUpTo30AndStandsStillOneTimeInFive),
		cmocka_unit_test(mountedGunsOpenTheFightBesideTheSignature),
		cmocka_unit_test(theWardenSweepsAndFiresFasterInEachPhase),
		cmocka_unit_test(theWardensShotTurnsTowardsTheShipButNotAtOnce),
		cmocka_unit_test(theWardenCallsAMinionEvery3SecondsAndThenFaster),
		cmocka_unit_test(theWardenEndsByTeleportingAndItsShotsWaitThenDart),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
