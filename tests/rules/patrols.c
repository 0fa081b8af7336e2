/* The ship of a mission, and free flight. */
#include "support/game.h"

#define QUIET "'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 600}]"

TEST(hitsTakeHealthUntilTheLastFailsTheMission)
{
	Stage *stage = playMission(QUIET);
	hitShip();
	hitShip();
	assert_int_equal(stage->players->health, 90);
	for (int health = 80; health >= 0; health -= 10) {
		run(TICK_RATE, 0);
		assert_int_equal(stage->status, STAGE_PLAYING);
		hitShip();
		run(TICK_RATE, 0);
		assert_int_equal(stage->players->health, health);
	}
	run(1, BUTTON_CONTINUE);
	assert_int_equal(stage->status, STAGE_FAILED);
}

TEST(aCollisionCostsMoreAndALifeRepairs)
{
	Stage *stage = playMission("'entities': [{'type': 'buoy'}]");
	assert_int_equal(runUntil(EVENT_DAMAGE, 0).value, 80);
	assert_int_equal(runUntil(EVENT_DAMAGE, 0).value, 60);
	assert_true(kitGive(stage, stage->players, POD_LIFE));
	assert_int_equal(stage->players->health, 90);
	assert_true(kitGive(stage, stage->players, POD_LIFE));
	assert_int_equal(stage->players->health, 100);
	assert_int_equal(stage->players->kit.lives, 1);
}

TEST(aStartKeepsItsDamageButAlwaysHasHealthAndOneLife)
{
	static const struct {
		int health, maxHealth, wanted;
	} cases[] = {{35, 150, 35}, {0, 0, 100}, {500, 150, 150}};
	const Content *content = loadValid(missionText(QUIET));
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Stage *stage = playSetup(content, (StageSetup){.wave = 10,
		                                               .each[0].kit.lives = 3,
		                                               .health = cases[i].health,
		                                               .maxHealth = cases[i].maxHealth});
		assert_int_equal(stage->players->health, cases[i].wanted);
		assert_true(stage->setup.maxHealth >= cases[i].wanted);
		assert_int_equal(stage->players->kit.lives, 1);
		assert_null(stageBoss(stage));
	}
}

TEST(eachUpgradeCounts)
{
	Stage *stage = playMission("'upgrades': {'damage': 2, 'weapons': 9, 'output': 1, 'health': 2}, "
	                           "'entities': [{'type': 'post', 'x': 300}]");
	assert_int_equal(stage->players->health, 150);
	assert_int_equal(stage->players->kit.levels[POD_GUNS], 1);
	assert_int_equal(stage->players->kit.levels[POD_RATE], 1);
	Entity *post = nthEntity(0);
	post->health = 10;
	entityDamage(stage, post, (Blow){1, post->pos, stage->players});
	assertNear(post->health, 8, 1e-4);
}

TEST(theShipFacesTheWayItFliesAndFocusLocksIt)
{
	Stage *stage = playMission(QUIET);
	assertAt(stage->players->pos, 0, 0);
	run(300, BUTTON_LEFT);
	assertAt(stage->players->heading, -1, 0);
	assertAt(boxCentre(stage->sight), -1500, 0);
	run(60, BUTTON_DOWN | BUTTON_FOCUS);
	assertAt(stage->players->pos, -1500, 300);
	run(1, BUTTON_FIRE);
	assertAt(vecUnit(stage->shots->items[0].step), -1, 0);
	run(60, BUTTON_DOWN | BUTTON_RIGHT);
	assertNear(degreesOf(stage->players->heading), 45, 0.1);
}

TEST(eachShotLeadsACrossingEnemyByItsOwnSpeed)
{
	static const char *const barrels[] = {"'beam': true", "'speed': 800", "'speed': 1500", "'speed': 9000"};
	for (int i = 0; i < COUNT_OF(barrels); i++) {
		Stage *stage = playMission(scratch("'ship': {'guns': [{'barrels': [{'sprite': 'dot', %s}]}]}, "
		                                   "'entities': [{'type': 'fighter', 'y': -400}], " QUIET,
		                                   barrels[i]));
		run(1, 0);
		Entity *enemy = nthEntity(0);
		enemy->enemy.route.turn = 0;
		enemy->heading = (Vec){1, 0};
		enemy->hitbox = (Shape){.radius = 12};
		run(1, 0);
		assert_int_equal(heard(EVENT_HIT), 0);
		run(1, BUTTON_FIRE);
		run(40, 0);
		assert_int_equal(heard(EVENT_HIT), 1);
		assert_int_equal(stage->players->shotsFired, 1);
	}
}

TEST(heldSidearmsAreTowedAndAimFromWhereTheyAre)
{
	Stage *stage =
		playMission("'ship': {'sidearms': {'sprite': 'dot', 'always': true, 'hold': true, 'focusX': 0, 'focusY': 0,"
	                "'barrel': {'sprite': 'dot'}}}, 'entities': [{'type': 'buoy', 'x': 1200, 'y': -400}], " QUIET);
	run(20, BUTTON_FOCUS | BUTTON_RIGHT);
	assertAt(stage->players->sidearmsLag, -100, 0);
	run(280, BUTTON_FOCUS | BUTTON_RIGHT);
	assertNear(stage->players->sidearmsLag.x, -200, 6);
	run(1, BUTTON_FOCUS | BUTTON_FIRE);
	run(40, BUTTON_FOCUS);
	assert_true(heard(EVENT_HIT) > 0);
}

typedef struct {
	float nearest, farthest, travelled;
} Track;

/* Against a ship that sits still, once it has had time to get there. */
static Track trackOf(const char *keys)
{
	const Content *content = loadValid(json(
		"{'enemyTypes': {'e': {'like': 'scout', 'speed': 200, 'turn': 120, %s}}, 'entities': [{'type': 'e', 'x': 700}]}",
		keys));
	StageSetup setup = stageSetup(content, 1);
	setup.invincible = true;
	playSetup(content, setup);
	run(10 * TICK_RATE, 0);
	Track track = {INFINITY};
	for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
		run(1, 0);
		float distance = vecLength(nthEntity(0)->pos);
		track = (Track){minFloat(track.nearest, distance), maxFloat(track.farthest, distance),
		                track.travelled + vecLength(nthEntity(0)->step)};
	}
	return track;
}

TEST(eachManoeuvreDiffers)
{
	Track dogfight = trackOf("'manoeuvre': 'dogfight'"), joust = trackOf("'manoeuvre': 'joust'");
	Track orbit = trackOf("'manoeuvre': 'orbit'"), stalk = trackOf("'manoeuvre': 'stalk'");
	assert_true(dogfight.nearest > 40 && dogfight.farthest > dogfight.nearest + 200);
	assert_true(joust.nearest < 40 && joust.farthest > dogfight.farthest);
	assert_true(orbit.farthest < orbit.nearest + 50 && orbit.travelled > 5000);
	assert_true(stalk.nearest > orbit.farthest && stalk.travelled < 100);
	assertNear(trackOf("'manoeuvre': 'still'").nearest, 700, 0);
}

TEST(aFighterThatCannotTurnStillComesBack)
{
	const Content *content = loadValid(json(
		"{'enemyTypes': {'e': {'like': 'scout', 'speed': 400, 'turn': 0}}, 'entities': [{'type': 'e', 'x': 700}]}"));
	Stage *stage = playWave(content, 1);
	run(30, BUTTON_UP);
	for (int second = 0; second < 30; second++) {
		run(TICK_RATE, 0);
		assert_true(vecWithin(nthEntity(0)->pos, stage->players->pos, 2200));
	}
}

TEST(aFriendlyDeliversInSightAndIsNoEnemy)
{
	Stage *stage = playMission("'entities': [{'type': 'pal', 'x': 1200}], " QUIET);
	Vec at = runUntil(EVENT_DROP, 0).at;
	assert_true(boxHolds(stage->sight, at));
	playMission("'entities': [{'type': 'pal'}]");
	assert_int_equal(runUntil(EVENT_MISSION_WON, 0).tick, 1);
}

/* A gun there fires once. The ward beside it lets it fire from out of sight. */
static Stage *playGun(const char *pattern, int x, int y)
{
	return playWave(
		loadValid(json("{'patterns': {'p': {%s}}, 'enemyTypes': {'barge': {'like': 'post', 'role': 'ward'},"
	                   "'gun': {'like': 'post', 'manoeuvre': 'still', 'huntsWards': true,"
	                   "'fire': {'pattern': 'p', 'every': 60, 'delay': 0.1}}},"
	                   "'entities': [{'type': 'gun', 'x': %d, 'y': %d}, {'type': 'barge', 'x': %d, 'y': -200}]," QUIET
	                   "}",
	                   pattern, x, y, x)),
		1);
}

TEST(aSweepingBeamHitsNothingBeyondItsEnd)
{
	for (int beyond = 0; beyond <= 1; beyond++) {
		playGun("'aim': 80, 'laser': {'warn': 0.2, 'duration': 2, 'turn': 11}", -LASER_LENGTH + (beyond ? -50 : 50), 0);
		run(3 * TICK_RATE, 0);
		assert_int_equal(heard(EVENT_LASER), 1);
		assert_int_equal(heard(EVENT_DAMAGE), !beyond);
	}
}

TEST(aFastBulletThatTheShipKeepsUpWithLastsItsLife)
{
	Stage *stage = playGun("'aim': 90, 'speed': 300, 'life': 9", -100, 200);
	runUntil(EVENT_BULLET, 0);
	run(9 * TICK_RATE - 1, BUTTON_RIGHT);
	assert_int_equal(stage->bullets->count, 1);
	run(1, BUTTON_RIGHT);
	assert_int_equal(stage->bullets->count, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hitsTakeHealthUntilTheLastFailsTheMission),
		cmocka_unit_test(aCollisionCostsMoreAndALifeRepairs),
		cmocka_unit_test(aStartKeepsItsDamageButAlwaysHasHealthAndOneLife),
		cmocka_unit_test(eachUpgradeCounts),
		cmocka_unit_test(theShipFacesTheWayItFliesAndFocusLocksIt),
		cmocka_unit_test(eachShotLeadsACrossingEnemyByItsOwnSpeed),
		cmocka_unit_test(heldSidearmsAreTowedAndAimFromWhereTheyAre),
		cmocka_unit_test(eachManoeuvreDiffers),
		cmocka_unit_test(aFighterThatCannotTurnStillComesBack),
		cmocka_unit_test(aFriendlyDeliversInSightAndIsNoEnemy),
		cmocka_unit_test(aSweepingBeamHitsNothingBeyondItsEnd),
		cmocka_unit_test(aFastBulletThatTheShipKeepsUpWithLastsItsLife),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
