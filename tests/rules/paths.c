/* The keys of a group, and the paths. The rig's scout flies 2 px a tick. */
#include "support/game.h"

static Stage *playGroup(const char *keys)
{
	Stage *stage = play("", scratch("{'enemy': 'scout', %s}," POST, keys));
	stage->setup.invincible = true;
	return stage;
}

TEST(aGroupIsOneEnemyAtOnceFromAboveTheMiddle)
{
	playGroup("");
	run(300, 0);
	assert_int_equal(heard(EVENT_SPAWN), 2);
	Event spawn = nthEvent(EVENT_SPAWN, 0);
	assert_int_equal(spawn.tick, 0);
	assertNear(spawn.at.x, 400, 0);
	assert_true(spawn.at.y < -20);
}

TEST(aGroupSendsEachMemberAtItsTimeAndPlace)
{
	static const struct {
		const char *keys;
		int count, lastTick;
		float lastX, lastY;
	} cases[] = {
		{"'count': 4", 4, 54, 100, 50},
		{"'count': 3, 'delay': 2, 'every': 0", 3, 120, 100, 50},
		{"'count': 3, 'delay': 0.51, 'every': 0.12", 3, 31 + 2 * 7, 100, 50},
		{"'count': 3, 'stepX': 150, 'stepY': -20", 3, 36, 400, 10},
		{"'count': 3, 'stepX': 50, 'mirror': true", 3, 36, 600, 50},
		{"'count': 2, 'stepX': 50, 'twin': true", 4, 18, 650, 50},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playGroup(scratch("'x': 100, 'y': 50, %s", cases[i].keys));
		run(300, 0);
		assert_int_equal(heard(EVENT_SPAWN), cases[i].count + 1);
		Event last = nthEvent(EVENT_SPAWN, cases[i].count);
		assert_int_equal(last.tick, cases[i].lastTick);
		assertAt(last.at, cases[i].lastX, cases[i].lastY);
	}
}

TEST(eachPathIsWhereItShouldBe)
{
	static const struct {
		const char *keys;
		int tick;
		float x, y;
	} cases[] = {
		{"'path': 'straight'", 60, 200, 220},
		{"'speed': 300", 60, 200, 400},
		{"'angle': 90", 60, 320, 100},
		{"'angle': 90, 'mirror': true", 60, 480, 100},
		{"'path': 'swing', 'width': 80, 'period': 2", 30, 280, 160},
		{"'path': 'swing', 'width': 80, 'period': 2", 90, 120, 280},
		{"'path': 'swing', 'width': 80, 'period': 2, 'mirror': true", 30, 520, 160},
		{"'path': 'hold'", 3000, 200, 100},
		{"'path': 'hover'", 3000, 200, 100},
		{"'points': [[200, 300], [200, 500]]", 150, 200, 400},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playGroup(scratch("'x': 200, 'y': 100, %s", cases[i].keys));
		run(cases[i].tick, 0);
		assertAt(nthEntity(0)->pos, cases[i].x, cases[i].y);
	}
}

TEST(aHoldWarpsInAndOutAndAHoverFlies)
{
	playGroup("'path': 'hold', 'x': 250, 'y': 300, 'stay': 2");
	assertAt(nthEvent(EVENT_SPAWN, 0).at, 250, 300);
	assert_int_equal(runUntil(EVENT_ESCAPE, 0).tick, 120);
	assertAt(nthEvent(EVENT_ESCAPE, 0).at, 250, 300);

	playGroup("'path': 'hover', 'x': 250, 'y': 300, 'stay': 2");
	assert_true(nthEvent(EVENT_SPAWN, 0).at.y < 0);
	run(260, 0);
	assertAt(nthEntity(0)->pos, 250, 300);
	assert_true(runUntil(EVENT_ESCAPE, 0).at.y < 0);
}

TEST(aSwoopPullsUpAtItsDepthTowardsTheMiddle)
{
	for (int mirror = 0; mirror <= 1; mirror++) {
		playGroup(
			scratch("'path': 'swoop', 'x': 100, 'depth': 500, 'width': 100, 'mirror': %s", mirror ? "true" : "false"));
		float deepest = 0;
		for (int tick = 0; tick < 450; tick++) {
			run(1, 0);
			deepest = maxFloat(deepest, nthEntity(0)->pos.y);
		}
		assertNear(deepest, 500, 3);
		assertNear(degreesOf(nthEntity(0)->step), mirror ? -160 : 160, 0.1);
	}
}

TEST(aSplinePassesThroughItsPointsAtAnEvenSpeed)
{
	static const Vec points[] = {{300, 400}, {500, 200}, {700, 500}};
	playGroup("'points': [[-40, 100], [300, 400], [500, 200], [700, 500]]");
	assertAt(nthEntity(0)->pos, -40, 100);
	for (int i = 0; i < COUNT_OF(points); i++) {
		while (!vecWithin(nthEntity(0)->pos, points[i], 1.5F)) {
			run(1, 0);
			assertNear(vecLength(nthEntity(0)->step), 2, 0.05);
		}
	}
}

TEST(rammersAndChasersReachAStillShip)
{
	static const char *const cases[] = {"'path': 'ram', 'x': 100", "'path': 'chase', 'x': 100, 'turn': 90"};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playGroup(cases[i])->setup.invincible = false;
		assert_string_equal(runUntil(EVENT_DEATH, 0).name, "scout");
	}
}

TEST(aGroupFliesItsEnemysPathExceptForTheKeysItGives)
{
	play("'enemies': {'it': {'like': 'scout', 'path': 'swing', 'width': 80, 'period': 2}}",
	     "{'enemy': 'it', 'y': 0, 'width': 40}");
	run(30, 0);
	assertAt(nthEntity(0)->pos, 440, 60);
}

TEST(whatLeavesOrNeverComesDoesNotHoldUpTheWave)
{
	static const char *const cases[] = {
		"'x': 100",
		"'angle': 180",
		"'speed': 0",
		"'path': 'swing', 'x': 0",
		"'path': 'swoop'",
		"'path': 'hold', 'x': 2000",
		"'path': 'hover', 'speed': 0",
		"'path': 'ram'",
		"'path': 'chase'",
		"'points': [[100, 100], [100, 100]]",
		"'points': [[-100, 100], [400, 100]], 'speed': 0",
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playGroup(cases[i]);
		run(40 * TICK_RATE, 0);
		assertThat(heard(EVENT_ESCAPE) == 1, "%s never left", cases[i]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aGroupIsOneEnemyAtOnceFromAboveTheMiddle),
		cmocka_unit_test(aGroupSendsEachMemberAtItsTimeAndPlace),
		cmocka_unit_test(eachPathIsWhereItShouldBe),
		cmocka_unit_test(aHoldWarpsInAndOutAndAHoverFlies),
		cmocka_unit_test(aSwoopPullsUpAtItsDepthTowardsTheMiddle),
		cmocka_unit_test(aSplinePassesThroughItsPointsAtAnEvenSpeed),
		cmocka_unit_test(rammersAndChasersReachAStillShip),
		cmocka_unit_test(aGroupFliesItsEnemysPathExceptForTheKeysItGives),
		cmocka_unit_test(whatLeavesOrNeverComesDoesNotHoldUpTheWave),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
