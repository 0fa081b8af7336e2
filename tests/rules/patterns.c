/* The pattern language. The gunner stands at (100, 400), so the ship is 36.87 degrees right of down from it. */
#include "rules/gunner.h"

/* It fires at tick 1, and then every ten seconds. */
static Stage *playPattern(const char *keys)
{
	return play(
		scratch("'patterns': {'it': {%s}, 'fan': {'count': 3, 'spread': 20, 'aim': 'forward'}, 'right': {'aim': 90}},"
	            "'enemies': {'gunner': {'like': 'target', 'fire': {'pattern': 'it', 'delay': 0.017, 'every': 10}}}",
	            keys),
		"{'enemy': 'gunner', 'x': 100, 'y': 400}," POST);
}

TEST(volleysLeaveAtTheirAngles)
{
	static const struct {
		const char *keys;
		int count;
		double angles[6];
	} cases[] = {
		{"'aim': 'down'", 1, {0}},
		{"'aim': 90", 1, {90}},
		{"'aim': 'player'", 1, {AT_SHIP}},
		{"'aim': 'player', 'angle': -10", 1, {AT_SHIP - 10}},
		{"'count': 1, 'spread': 90", 1, {0}},
		{"'count': 5, 'spread': 80", 5, {-40, -20, 0, 20, 40}},
		{"'count': 3, 'spread': 360", 3, {0, 120, -120}},
		{"'aim': 30, 'mirror': true", 1, {-30}},
		{"'aim': 30, 'twin': true", 2, {30, -30}},
		{"'burst': 3, 'spin': 7", 3, {0, 7, 14}},
		{"'burst': 5, 'sweep': 40, 'sweepVolleys': 4", 5, {0, 40, 0, -40, 0}},
		{"'layers': 3, 'layerAngle': 5", 3, {0, 5, 10}},
		{"'sequence': [{'pattern': 'right'}, {'pattern': 'fan'}]", 4, {90, -10, 0, 10}},
		{"'sequence': [{'pattern': 'right'}], 'twin': true", 2, {90, -90}},
		{"'aim': 45, 'split': {'pattern': 'fan', 'after': 0.5}", 4, {45, 35, 45, 55}},
		{"'angle': 30, 'sequence': [{'pattern': 'right'}, {'pattern': 'fan'}]", 4, {120, 20, 30, 40}},
		{"'angle': 30, 'emitter': [{'fire': 'right'}, {'fire': 'fan'}]", 4, {120, 20, 30, 40}},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playPattern(cases[i].keys);
		run(60, 0);
		assertThat(heard(EVENT_BULLET) == cases[i].count, "%s fired %d", cases[i].keys, heard(EVENT_BULLET));
		for (int shot = 0; shot < cases[i].count; shot++) {
			assertNear(firedAngle(shot), cases[i].angles[shot], 0.01);
		}
	}
}

TEST(theLastBulletLeavesAtItsTimePlaceAndSpeed)
{
	static const struct {
		const char *keys;
		int tick;
		float x, y, speed;
	} cases[] = {
		{"'speed': 150", 1, 100, 400, 150},
		{"'x': 20, 'y': 30", 1, 120, 430, 180},
		{"'x': 20, 'mirror': true", 1, 80, 400, 180},
		{"'aim': 90, 'radius': 40", 1, 140, 400, 180},
		{"'count': 3, 'width': 100", 1, 150, 400, 180},
		{"'layers': 3, 'layerSpeed': 25", 1, 100, 400, 230},
		{"'burst': 3, 'burstEvery': 0.25, 'burstSpeed': -10", 31, 100, 400, 160},
		{"'sequence': [{'pattern': 'right', 'delay': 0.25}, {'pattern': 'drip', 'delay': 0.5}]", 46, 100, 400, 60},
		{"'split': {'pattern': 'drip', 'after': 0.5}", 31, 100, 490, 60},
		{"'split': {'pattern': 'drip', 'after': 0.5, 'every': 0.25}", 46, 100, 535, 60},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playPattern(cases[i].keys);
		run(60, 0);
		int last = heard(EVENT_BULLET) - 1;
		assert_int_equal(nthEvent(EVENT_BULLET, last).tick, cases[i].tick);
		assertAt(nthEvent(EVENT_BULLET, last).at, cases[i].x, cases[i].y);
		assertNear(firedSpeed(last), cases[i].speed, 0.01);
	}
}

TEST(bulletsChangeCourseAsTheyFly)
{
	static const struct {
		const char *keys;
		int age;
		double speed, angle;
	} cases[] = {
		{"'accel': 120", 30, 120, 0},
		{"'accel': 120, 'endSpeed': 100", 60, 100, 0},
		{"'accel': -60, 'endSpeed': 10", 120, 10, 0},
		{"'accel': -60", 120, 40, 0},
		{"'aim': 90, 'gravity': 60", 60, 84.85, 45},
		{"'curve': 30", 60, 60, 30},
		{"'curve': 30, 'mirror': true", 60, 60, -30},
		{"'curve': 30, 'curveFor': 0.5", 120, 60, 15},
		{"'homing': 20", 60, 60, 20},
		{"'homing': 20, 'homingFor': 0.5", 120, 60, 10},
		{"'wait': {'after': 0.5, 'for': 1}", 15, 30, 0},
		{"'wait': {'after': 0.5, 'for': 1}", 30, 0, 0},
		{"'wait': {'after': 0.5, 'for': 1}", 90, 0, 0},
		{"'wait': {'after': 0.5, 'for': 1, 'speed': 400, 'aim': 90}", 91, 400, 90},
		{"'wait': {'after': 0, 'for': 1, 'speed': 400}", 61, 400, AT_SHIP},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playPattern(scratch("'speed': 60, %s", cases[i].keys));
		run(1 + cases[i].age, 0);
		assertNear(vecLength(nthBullet(0).velocity), cases[i].speed, 0.05);
		assertNear(degreesOf(nthBullet(0).velocity), cases[i].angle, 0.1);
	}
}

TEST(spinCarriesOnFromOneFiringToTheNext)
{
	playPattern("'spin': 7");
	run(1201, 0);
	assertNear(firedAngle(2), 14, 0.01);
}

TEST(aHomingBulletFindsAStillShip)
{
	playPattern("'homing': 90, 'homingFor': 5");
	assert_string_equal(runUntil(EVENT_DEATH, 0).name, "gunner");
}

TEST(aBulletHasItsKindsSizeAndCanChangeKindAsItGoes)
{
	playPattern("'bullet': 'boulder', 'wait': {'after': 0, 'for': 0.5, 'bullet': 'orb'}");
	run(31, 0);
	assertNear(bulletRadius(nthBullet(0).bullet), 30, 0);
	run(1, 0);
	assertNear(bulletRadius(nthBullet(0).bullet), 5, 0);
}

TEST(bulletsVanishAtTheEndOfTheirLifeOr32PixelsOutside)
{
	static const struct {
		const char *keys;
		int lastTick;
	} cases[] = {
		{"'life': 1", 60}, {"'aim': -90", 132},          {"'aim': 180", 432},
		{"'aim': 0", 532}, {"'aim': 90, 'x': 600", 132}, {"'split': {'pattern': 'drip', 'after': 2}, 'life': 1", 60}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Stage *stage = playPattern(scratch("'speed': 60, %s", cases[i].keys));
		run(cases[i].lastTick, 0);
		assert_int_equal(stage->bullets->count, 1);
		run(1, 0);
		assert_int_equal(stage->bullets->count, 0);
	}
}

TEST(randomAnglesAndSpeedsFillTheirRanges)
{
	static const struct {
		const char *keys;
		double angle, speed;
	} cases[] = {{"'jitter': 10", 10, 0}, {"'speedJitter': 50", 0, 50}, {"'aim': 'random'", 180, 0}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playPattern(scratch("'burst': 500, 'burstEvery': 0.017, %s", cases[i].keys))->setup.invincible = true;
		run(500, 0);
		double left = 0, right = 0, slowest = 180, fastest = 180;
		for (int shot = 0; shot < 500; shot++) {
			left = fmin(left, firedAngle(shot));
			right = fmax(right, firedAngle(shot));
			slowest = fmin(slowest, firedSpeed(shot));
			fastest = fmax(fastest, firedSpeed(shot));
		}
		assertNear(left, -cases[i].angle, cases[i].angle / 20 + 0.01);
		assertNear(right, cases[i].angle, cases[i].angle / 20 + 0.01);
		assertNear(slowest, 180 - cases[i].speed, 2);
		assertNear(fastest, 180 + cases[i].speed, 2);
	}
}

TEST(aGapIsOneDoorOfNeighbours)
{
	playPattern("'count': 12, 'spread': 360, 'gap': 3, 'burst': 20")->setup.invincible = true;
	run(300, 0);
	assert_int_equal(heard(EVENT_BULLET), 20 * 9);
	for (int volley = 0; volley < 20; volley++) {
		int widest = 0;
		for (int i = 0; i < 9; i++) {
			double apart = firedAngle(volley * 9 + (i + 1) % 9) - firedAngle(volley * 9 + i);
			widest = maxInt(widest, wrapInt((int)lround(apart), 360));
		}
		assert_int_equal(widest, 120);
	}
}

TEST(aLaserWarnsThenBurnsThenEnds)
{
	const Stage *stage = playPattern("'aim': 'player', 'laser': {'warn': 1, 'duration': 0.1}");
	assert_int_equal(runUntil(EVENT_LASER_WARN, 0).tick, 1);
	assert_int_equal(runUntil(EVENT_STRUCK, 0).tick, 61);
	run(5, 0);
	assert_int_equal(stage->lasers->count, 1);
	run(1, 0);
	assert_int_equal(stage->lasers->count, 0);
	assert_int_equal(heard(EVENT_BULLET), 0);
}

TEST(aLaserHitsOnlyWhatItCoversOrSweepsOver)
{
	static const struct {
		const char *keys;
		int deaths;
	} cases[] = {{"'angle': 4, 'laser': {'width': 20}", 0},
	             {"'angle': 4, 'laser': {'width': 120}", 1},
	             {"'angle': -21, 'laser': {'width': 2, 'turn': 360, 'duration': 0.2}", 1},
	             {"'angle': -21, 'laser': {'width': 2, 'turn': -360, 'duration': 0.6}", 0}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playPattern(scratch("'aim': 'player', %s", cases[i].keys));
		run(200, 0);
		assert_int_equal(heard(EVENT_DEATH), cases[i].deaths);
	}
}

TEST(burstsAndLasersEndWithTheirOwner)
{
	static const char *const cases[] = {"'burst': 10", "'laser': {}",
	                                    "'sequence': [{'pattern': 'drip'}, {'pattern': 'drip', 'delay': 1}]"};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = playPattern(cases[i]);
		run(2, 0);
		entityDamage(stage, nthEntity(0), (Blow){1, (Vec){0}, stage->players});
		run(200, 0);
		assert_int_equal(heard(EVENT_VOLLEY) + heard(EVENT_LASER_WARN) + heard(EVENT_LASER), 1);
	}
}

TEST(difficultyAndLaterLoopsChangeDensityAndSpeed)
{
	static const struct {
		const char *keys;
		DifficultyId difficulty;
		int wave, count;
		float speed;
	} cases[] = {
		{"'count': 12, 'spread': 360", EASY, 1, 6, 90},
		{"'count': 12, 'spread': 360", NORMAL, 39, 12, 180},
		{"'count': 12, 'spread': 360", HARD, 1, 18, 270},
		{"'count': 12, 'spread': 360", INSANE, 1, 24, 360},
		{"'count': 12, 'spread': 360", NORMAL, 41, 18, 225},
		{"'count': 5, 'spread': 90", HARD, 1, 7, 270},
		{"'count': 1", INSANE, 1, 1, 360},
		{"'count': 12, 'fixed': true", INSANE, 1, 12, 360},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Content *content = playPattern(cases[i].keys)->content;
		StageSetup setup = stageSetup(content, cases[i].wave);
		setup.difficulty = cases[i].difficulty;
		playSetup(content, setup);
		run(10, 0);
		assert_int_equal(heard(EVENT_BULLET), cases[i].count);
		assertNear(firedSpeed(0), cases[i].speed, 0.01);
	}
}

/* Each is how fast a bullet of the first firing goes down the field, in px/s. */
static void fireDownwards(const char *keys, float *speeds, int count)
{
	play(json("'patterns': {'p': {'aim': 'down', %s}},"
	          "'enemies': {'e': {'like': 'post', 'fire': {'pattern': 'p', 'every': 60, 'delay': 0.1}}}",
	          keys),
	     "{'enemy': 'e', 'x': 400, 'y': 400}");
	run(TICK_RATE, 0);
	assert_int_equal(heard(EVENT_BULLET), count);
	for (int i = 0; i < count; i++) {
		speeds[i] = nthBullet(i).velocity.y;
	}
}

TEST(aSpeedThatFallsBelowZeroFliesBackwards)
{
	static const char *const stepped[] = {"'speed': 50, 'layers': 4, 'layerSpeed': -40",
	                                      "'speed': 50, 'burst': 4, 'burstEvery': 0.1, 'burstSpeed': -40"};
	float speeds[40];
	for (int i = 0; i < COUNT_OF(stepped); i++) {
		fireDownwards(stepped[i], speeds, 4);
		for (int step = 0; step < 4; step++) {
			assertNear(speeds[step], 50 - 40 * step, 0.01);
		}
	}
	fireDownwards("'speed': 10, 'speedJitter': 100, 'count': 40", speeds, COUNT_OF(speeds));
	int backwards = 0;
	for (int i = 0; i < COUNT_OF(speeds); i++) {
		backwards += speeds[i] < 0;
	}
	assert_in_range(backwards, 10, 30);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(volleysLeaveAtTheirAngles),
		cmocka_unit_test(theLastBulletLeavesAtItsTimePlaceAndSpeed),
		cmocka_unit_test(bulletsChangeCourseAsTheyFly),
		cmocka_unit_test(spinCarriesOnFromOneFiringToTheNext),
		cmocka_unit_test(aHomingBulletFindsAStillShip),
		cmocka_unit_test(aBulletHasItsKindsSizeAndCanChangeKindAsItGoes),
		cmocka_unit_test(bulletsVanishAtTheEndOfTheirLifeOr32PixelsOutside),
		cmocka_unit_test(randomAnglesAndSpeedsFillTheirRanges),
		cmocka_unit_test(aGapIsOneDoorOfNeighbours),
		cmocka_unit_test(aLaserWarnsThenBurnsThenEnds),
		cmocka_unit_test(aLaserHitsOnlyWhatItCoversOrSweepsOver),
		cmocka_unit_test(burstsAndLasersEndWithTheirOwner),
		cmocka_unit_test(difficultyAndLaterLoopsChangeDensityAndSpeed),
		cmocka_unit_test(aSpeedThatFallsBelowZeroFliesBackwards),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
