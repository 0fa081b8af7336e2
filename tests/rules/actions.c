/* What bullets and emitters do once they are fired. */
#include "rules/gunner.h"
#include "support/maps.h"

TEST(actionsSteerABullet)
{
	static const struct {
		const char *actions;
		int tick;
		double angle, speed;
	} cases[] = {
		{"{'speed': 90}", 2, 0, 90},
		{"{'wait': 0.5}, {'speed': 90}", 31, 0, 60},
		{"{'wait': 0.5}, {'speed': 90}", 32, 0, 90},
		{"{'speed': 120, 'over': 1}", 31, 0, 90},
		{"{'speed': 120, 'over': 1}", 90, 0, 120},
		{"{'speed': -30, 'turn': 10}", 5, -170, 30},
		{"{'direction': 90}", 2, 90, 60},
		{"{'direction': 270, 'over': 1}", 31, -45, 60},
		{"{'direction': 270, 'over': 1}", 90, -90, 60},
		{"{'direction': 'player'}", 2, 36.94, 60},
		{"{'turn': 30}, {'direction': 'down'}", 2, 0, 60},
		{"{'turn': 30}, {'direction': 'forward'}", 2, 30, 60},
		{"{'turn': 450, 'over': 1}", 90, 90, 60},
		{"{'turn': 60, 'over': 1}, {'speed': 30}", 31, 30, 30},
		{"{'turn': 60, 'over': 0.5, 'wait': 0.5}, {'turn': -20, 'over': 0.5}", 90, 40, 60},
		{"{'speed': 600, 'over': 1, 'wait': 0.1}, {'speed': 10}", 90, 0, 10},
		{"{'turn': 600, 'over': 1, 'wait': 0.1}, {'direction': 10}", 90, 10, 60},
		{"{'repeat': 3, 'actions': {'repeat': 4, 'actions': {'turn': 5, 'wait': 0.05}}}", 90, 60, 60},
		{"{'repeat': 4, 'actions': {'turn': '10 * step'}}", 2, 60, 60},
		{"{'repeat': 'i', 'actions': {'turn': 10}}, {'speed': 5}", 2, 0, 5},
		{"{'repeat': 'forever', 'actions': {'turn': 1, 'wait': 0.1}}", 121, 20, 60},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		for (int side = 1; side >= -1; side -= 2) {
			const char *weapon =
				scratch("'pattern': {'speed': 60, 'actions': [%s]}, 'delay': 0.017, 'every': 9", cases[i].actions);
			playUnhurt(loadGunner("", weapon, side < 0 ? "'mirror': true" : ""), NORMAL);
			run(cases[i].tick, 0);
			Vec velocity = nthBullet(0).velocity;
			assertThat(fabs(degreesOf(velocity) - side * cases[i].angle) < 0.05 &&
			               fabs((double)vecLength(velocity) - cases[i].speed) < 0.05,
			           "%s: %g degrees at %g", cases[i].actions, degreesOf(velocity), (double)vecLength(velocity));
		}
	}
}

TEST(aCurveGoesOnAfterANewDirection)
{
	fireOnce("'speed': 10, 'curve': 60, 'actions': [{'wait': 0.5}, {'direction': 0}]", 61);
	assertNear(degreesOf(nthBullet(0).velocity), 30, 0.05);
}

TEST(aBulletChangesItsLookFiresAndVanishes)
{
	Stage *stage = fireOnce("'speed': 60, 'actions': [{'bullet': 'boulder', 'wait': 0.5}, {'size': 2, 'wait': 0.5},"
	                        "{'fire': {'aim': 90}, 'vanish': true}]",
	                        2);
	assertNear(bulletRadius(nthBullet(0).bullet), 30, 0);
	run(30, 0);
	assertNear(bulletRadius(nthBullet(0).bullet), 60, 0);
	Event child = runUntil(EVENT_BULLET, 0);
	assertAt(child.at, 100, 461);
	assert_int_equal(stage->bullets->count, 1);
	assertAt(nthBullet(0).velocity, 180, 0);
	assert_int_equal(stage->tasks->count, 0);
}

TEST(anEmitterOrASequencePlacesAndTurnsWhatItFires)
{
	static const struct {
		const char *keys;
		int count, tick;
		float x, y;
		double angle, speed;
	} cases[] = {
		{"'emitter': [{'wait': 0.5}, {'fire': {}}]", 1, 31, 100, 400, 0, 180},
		{"'emitter': [{'turn': 30, 'fire': {'angle': 5}}]", 1, 1, 100, 400, 35, 180},
		{"'emitter': [{'direction': 'player', 'fire': {}}]", 1, 1, 100, 400, AT_SHIP, 180},
		{"'emitter': [{'turn': 60, 'over': 1, 'wait': 0.5}, {'fire': {}}]", 1, 31, 100, 400, 30, 180},
		{"'emitter': [{'direction': 90, 'speed': 60, 'wait': 1}, {'fire': {}}]", 1, 61, 160, 400, 90, 180},
		{"'emitter': [{'direction': 90, 'speed': 60, 'wait': 1}, {'fire': {}}], 'mirror': true", 1, 61, 40, 400, -90,
	     180},
		{"'emitter': [{'speed': 60, 'over': 0.5, 'wait': 1}, {'fire': {'inherit': true}}]", 1, 61, 100, 445.5F, 0, 60},
		{"'emitter': [{'orbit': 90, 'wait': 1}, {'fire': {}}], 'y': 50", 1, 61, 150, 400, 90, 180},
		{"'emitter': {'repeat': 3, 'actions': {'fire': {'spin': 7}, 'wait': 0.1}}", 3, 13, 100, 400, 14, 180},
		{"'emitter': [{'fire': {}, 'vanish': true}, {'fire': {}}]", 1, 1, 100, 400, 0, 180},
		{"'sequence': [{'pattern': {'angle': 5}}], 'aim': 'player', 'angle': 10", 1, 1, 100, 400, AT_SHIP + 15, 180},
		{"'sequence': [{'pattern': {'aim': 'player'}}], 'angle': 10", 1, 1, 100, 400, AT_SHIP + 10, 180},
		{"'sequence': [{'pattern': {'y': 20}}], 'aim': 90, 'x': 5", 1, 1, 125, 400, 90, 180},
		{"'sequence': [{'pattern': {'sequence': [{'pattern': {}}], 'angle': 20}}], 'angle': 10, 'twin': true", 2, 1,
	     100, 400, -30, 180},
		{"'aim': 30, 'speed': 60, 'actions': {'fire': {'inherit': true}}", 2, 2, 100.5F, 400.87F, 30, 60},
		{"'aim': 30, 'speed': 60, 'actions': {'fire': {'inherit': true, 'angle': 5, 'speed': 9}}", 2, 2, 100.5F,
	     400.87F, 35, 69},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = fireOnce(cases[i].keys, 90);
		Event last = nthEvent(EVENT_BULLET, lastFired());
		assertThat(heard(EVENT_BULLET) == cases[i].count && last.tick == cases[i].tick &&
		               vecWithin(last.at, (Vec){cases[i].x, cases[i].y}, 0.05F) &&
		               fabs(firedAngle(lastFired()) - cases[i].angle) < 0.05 &&
		               fabs((double)firedSpeed(lastFired()) - cases[i].speed) < 0.05,
		           "%s: %d, the last at tick %d from %g, %g, %g degrees at %g", cases[i].keys, heard(EVENT_BULLET),
		           last.tick, (double)last.at.x, (double)last.at.y, firedAngle(lastFired()),
		           (double)firedSpeed(lastFired()));
		assert_int_equal(stage->emitters->count + stage->tasks->count, 0);
	}
}

TEST(anEmitterLendsItsLookAndEndsWithItsOwner)
{
	Stage *stage = fireOnce(
		"'emitter': [{'bullet': 'boulder', 'size': 2}, {'repeat': 'forever', 'actions': {'fire': {}, 'wait': 0.1}}]",
		10);
	assertNear(bulletRadius(nthBullet(1).bullet), 60, 0);
	nthEntity(0)->removed = true;
	run(30, 0);
	assert_int_equal(heard(EVENT_BULLET), 2);
	assert_int_equal(stage->tasks->count, 0);
}

TEST(spinGoesOnFromFiringToFiringUnlessItRestarts)
{
	static const struct {
		const char *keys;
		double lastAngle;
	} cases[] = {{"'spin': 10, 'burst': 3", 80},
	             {"'spin': 10, 'burst': 3, 'restartSpin': true", 20},
	             {"'angle': '0.3 * volley * volley', 'burst': 3", 19.2},
	             {"'spin': 10, 'sequence': [{'pattern': {}}]", 20},
	             {"'sequence': [{'pattern': {'spin': 10}}]", 20},
	             {"'emitter': {'fire': {'spin': 10}}", 20}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playUnhurt(loadGunner("", scratch("'pattern': {%s}, 'delay': 0.017, 'every': 1", cases[i].keys), ""), NORMAL);
		run(170, 0);
		assertNear(firedAngle(lastFired()), cases[i].lastAngle, 0.01);
	}
}

TEST(theEdgesBounceWrapOrLetGo)
{
	static const struct {
		const char *keys;
		int tick;
		float x, y; /* NaN if it is gone */
	} cases[] = {
		{"'aim': -90, 'speed': 600", 15, NAN},
		{"'aim': -90, 'speed': 600, 'bounce': 1", 30, 200, 400},
		{"'aim': -90, 'speed': 600, 'bounce': 1", 100, NAN},
		{"'aim': -90, 'speed': 600, 'bounce': 2", 100, 700, 400},
		{"'aim': 180, 'speed': 600, 'bounce': 5", 50, 100, 100},
		{"'speed': 600, 'bounce': 5", 60, NAN},
		{"'aim': -90, 'speed': 600, 'wrap': 1", 30, 664, 400},
		{"'aim': -90, 'speed': 600, 'wrap': 1", 105, NAN},
		{"'aim': -90, 'speed': 600, 'margin': 250", 30, -200, 400},
		{"'aim': -90, 'speed': 600, 'margin': 250", 36, NAN},
		{"'aim': 180, 'speed': 600, 'gravity': 300", 241, 100, 400},
		{"'aim': 180, 'speed': 600, 'gravity': -300", 60, NAN},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = fireOnce(cases[i].keys, cases[i].tick);
		assertThat(stage->bullets->count == !isnan(cases[i].x), "%s at tick %d", cases[i].keys, cases[i].tick);
		if (stage->bullets->count > 0) {
			assertThat(vecWithin(nthBullet(0).pos, (Vec){cases[i].x, cases[i].y}, 0.5F), "%s: %g, %g", cases[i].keys,
			           (double)nthBullet(0).pos.x, (double)nthBullet(0).pos.y);
		}
	}
}

TEST(anOrbitFollowsItsOwnerUntilItEnds)
{
	static const char *const ways[] = {"'orbit': 90, 'orbitFor': 1", "'actions': {'orbit': 90, 'over': 1}",
	                                   "'actions': [{'orbit': 90, 'wait': 1}, {'orbit': 0}]"};
	for (int i = 0; i < COUNT_OF(ways); i++) {
		playUnhurt(loadGunner("",
		                      scratch("'pattern': {'radius': 50, 'speed': 0, %s}, 'delay': 0.017, 'every': 9", ways[i]),
		                      "'path': 'straight', 'angle': 90, 'speed': 60"),
		           NORMAL);
		run(61, 0);
		assertAt(nthBullet(0).pos, nthEntity(0)->pos.x + 50, 400);
		Vec left = nthBullet(0).pos;
		run(30, 0);
		assertAt(nthBullet(0).pos, left.x, left.y);
	}
}

TEST(aWeaponThatWaitsLetsItsLastFiringEnd)
{
	static const char *const patterns[] = {"'emitter': {'fire': {}, 'wait': 1.2}",
	                                       "'speed': 9, 'actions': {'wait': 1.2}"};
	for (int i = 0; i < 2 * COUNT_OF(patterns); i++) {
		playUnhurt(loadGunner("",
		                      scratch("'pattern': {%s}, 'delay': 0.017, 'every': 0.5, 'waits': %s", patterns[i / 2],
		                              i % 2 ? "true" : "false"),
		                      "'twin': true"),
		           NORMAL);
		run(100, 0);
		assert_int_equal(heard(EVENT_BULLET), i % 2 ? 4 : 8);
	}
}

TEST(aFullPoolLeavesOutTheRestAndRecovers)
{
	static const char *const floods[] = {
		"'count': 5000, 'layers': 64, 'spread': 360, 'life': 0.1",
		"'count': 5000, 'layers': 40, 'spread': 360, 'life': 0.1, 'curve': 9, 'actions': {'wait': 1}",
		"'emitter': {'repeat': 5000, 'actions': {'fire': {'emitter': {'wait': 0.1}}}}",
		"'emitter': {'repeat': 5000, 'actions': {'fire': {'burst': 2, 'life': 0.1}}}",
		"'count': 600, 'spread': 360, 'laser': {'warn': 0.2, 'duration': 0.05}"};
	for (int i = 0; i < COUNT_OF(floods); i++) {
		Stage *stage = fireOnce(floods[i], 2);
		assertThat(stage->faults[FAULT_NO_ROOM].source, "%s fits", floods[i]);
		run(20, 0);
		assert_int_equal(stage->bullets->count + stage->tasks->count + stage->emitters->count + stage->lasers->count,
		                 0);
	}
}

TEST(anEndlessLoopEndsItsTaskAndTheBulletFliesOn)
{
	Stage *stage = fireOnce(
		"'count': 100, 'spread': 9, 'actions': [{'repeat': 'forever', 'actions': {'speed': 60}}, {'vanish': true}]", 5);
	assert_int_equal(stage->bullets->count, 100);
	assert_int_equal(stage->tasks->count, 0);
	assert_non_null(stage->faults[FAULT_ENDLESS].source);
}

TEST(aBulletIsRoundAtTheCornerOfABox)
{
	Stage *stage = playRigMap((MapMission){MODE_BOARDING, ".....\n.....\n.....\nL...."});
	run(30, 0);
	static BulletKind kind = {.radius = 60};
	static const Def owner = {.name = "stray"};
	Bullet model = bulletModel((Look){&kind, 1}, (Owner){&owner});
	Vec half = stage->players->hitbox.half;
	bulletAdd(stage, &model, vecAdd(stage->players->pos, (Vec){half.x + 43, -half.y - 43}), DOWN, 0);
	run(1, 0);
	assert_int_equal(stage->players->touches, 0);
	bulletAdd(stage, &model, vecAdd(stage->players->pos, (Vec){half.x + 42, -half.y - 42}), DOWN, 0);
	run(1, 0);
	assert_int_equal(stage->players->touches, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(actionsSteerABullet),
		cmocka_unit_test(aCurveGoesOnAfterANewDirection),
		cmocka_unit_test(aBulletChangesItsLookFiresAndVanishes),
		cmocka_unit_test(anEmitterOrASequencePlacesAndTurnsWhatItFires),
		cmocka_unit_test(anEmitterLendsItsLookAndEndsWithItsOwner),
		cmocka_unit_test(spinGoesOnFromFiringToFiringUnlessItRestarts),
		cmocka_unit_test(theEdgesBounceWrapOrLetGo),
		cmocka_unit_test(anOrbitFollowsItsOwnerUntilItEnds),
		cmocka_unit_test(aWeaponThatWaitsLetsItsLastFiringEnd),
		cmocka_unit_test(aFullPoolLeavesOutTheRestAndRecovers),
		cmocka_unit_test(anEndlessLoopEndsItsTaskAndTheBulletFliesOn),
		cmocka_unit_test(aBulletIsRoundAtTheCornerOfABox),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
