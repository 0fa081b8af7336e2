/* What the keys of a ship's barrels, sidearms and bomb do. */
#include "support/game.h"

#define AT(x, y) ", {'enemy': 'mark', 'x': " #x ", 'y': " #y "}"
#define COLUMN AT(400, 600) AT(400, 500) AT(400, 400)
#define BARREL(keys) "{'sprite': 'dot', " keys "}"
#define GUN(keys) "'guns': [{'barrels': [" BARREL(keys) "]}]"

static Stage *stage;

static void arm(const char *ship, const char *marks)
{
	stage = play(scratch("'ship': {%s}, 'enemies': {'mark': {'like': 'post', 'hitbox': 20, 'health': 100}}", ship),
	             scratch(POST "%s", marks));
	run(1, 0);
}

static void fireOnce(Input held)
{
	run(1, BUTTON_FIRE | held);
	run(90, held);
}

/* What each mark has lost. */
static const char *wounds(void)
{
	const char *all = "";
	for (int i = 1; i < stageEnemyCount(stage); i++) {
		all = scratch("%s%s%g", all, i > 1 ? " " : "", round(100 * (100 - (double)nthEntity(i)->health)) / 100);
	}
	return all;
}

TEST(aShotPiercesAsManyAsItMayAndHurtsEachOnceAtAnySpeed)
{
	static const int speeds[] = {300, 770, 1500, 9000, 60000};
	for (int i = 0; i < COUNT_OF(speeds); i++) {
		arm(scratch(GUN("'pierce': 1, 'speed': %d"), speeds[i]), COLUMN);
		fireOnce(0);
		assert_string_equal(wounds(), "1 1 0");
	}
	arm(GUN("'pierce': 5, 'speed': 400"), AT(400, 600) AT(400, 600) AT(405, 590));
	fireOnce(0);
	assert_string_equal(wounds(), "1 1 1");
}

TEST(rangeAndRadiusSetWhatIsInReach)
{
	arm(GUN("'pierce': 9, 'range': 250, 'radius': 40"), COLUMN AT(455, 700) AT(465, 700));
	fireOnce(0);
	assert_string_equal(wounds(), "1 1 0 1 0");
}

TEST(aSplashGivesHalfToTheOthersInIt)
{
	arm(GUN("'damage': 4, 'splash': 80"), AT(400, 600) AT(490, 620) AT(520, 620));
	fireOnce(0);
	assert_string_equal(wounds(), "4 2 0");
}

TEST(aHomingShotFindsTheNearestAndNeverCirclesForEver)
{
	arm(GUN("'homing': 600, 'speed': 700"), AT(650, 500) AT(100, 200));
	fireOnce(0);
	assert_string_equal(wounds(), "1 0");
	arm(GUN("'homing': 200, 'speed': 300"), AT(486, 772));
	fireOnce(0);
	assert_int_equal(stage->shots->count, 1);
	run(100, 0);
	assert_int_equal(stage->shots->count, 0);
}

TEST(aBeamHitsAtOnceStopsAtItsLastVictimAndMovesWithTheShip)
{
	arm(GUN("'beam': true, 'pierce': 1"), COLUMN);
	run(1, BUTTON_FIRE);
	assert_string_equal(wounds(), "1 1 0");
	const Shot *beam = stage->shots->items;
	assertAt(vecAdd(beam->pos, beam->step), 400, 525);
	run(3, BUTTON_RIGHT);
	assertNear(beam->pos.x, 415, 0.01);
	run(20, 0);
	assert_string_equal(wounds(), "1 1 0");
	assert_int_equal(stage->shots->count, 0);
}

TEST(focusSwapsTheBarrelsAndEveryThinsThem)
{
	arm("'guns': [{'barrels': [" BARREL("'damage': 1") "], 'focus': [" BARREL("'damage': 10, 'every': 3") "]}]",
	    AT(400, 600));
	run(36, BUTTON_FIRE | BUTTON_FOCUS);
	fireOnce(0);
	assert_string_equal(wounds(), "21");
}

TEST(aChargeFiresOnLettingGoAndAPartOneDoesLessThanItsShare)
{
	static const struct {
		int ticks;
		const char *wound;
	} cases[] = {{10, "0"}, {30, "15"}, {60, "50"}, {200, "50"}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		arm("'chargeTime': 1, 'guns': [{'barrels': [" BARREL("'damage': 0") "], 'charged': [" BARREL(
				"'damage': 50") "]}]",
		    AT(400, 600));
		run(cases[i].ticks, BUTTON_FIRE | BUTTON_FOCUS);
		assert_string_equal(wounds(), "0");
		run(30, 0);
		assert_string_equal(wounds(), cases[i].wound);
	}
}

#define SIDEARMS(keys)                                                                                                            \
	"'loadouts': [{'sidearms': 1}], 'sidearms': {'sprite': 'dot', 'x': 50, 'y': 0, 'focusX': 50, 'focusY': 0, 'barrel': " BARREL( \
		"'damage': 1") ", " keys "}"

TEST(heldSidearmsFireAndBlockWhereTheyWereLeftAndThenComeBack)
{
	arm(SIDEARMS("'hold': true"), AT(450, 600));
	run(100, BUTTON_FOCUS | BUTTON_LEFT);
	fireOnce(BUTTON_FOCUS);
	assert_string_equal(wounds(), "1");
	addBullet((Vec){450, 700}, (Vec){0, 600});
	Event block = runUntil(EVENT_BLOCK, BUTTON_FOCUS);
	assertAt(block.at, 450, 800);
	run(40, 0);
	assertAt(playerSidearmOffset(stage->players, 1), 50, 0);
}

TEST(sidearmsMendWhileOneIsLeft)
{
	arm(SIDEARMS("'health': 5, 'mend': 1"), "");
	stage->players->sidearmHealth[0] = 0;
	run(120, 0);
	assert_int_equal(stage->players->sidearmHealth[0], 2);
	assert_int_equal(stage->players->sidearmHealth[1], 5);
}

TEST(sidearmsThatAreAlwaysThereOutlastWearAndDeath)
{
	arm("'sidearms': {'sprite': 'dot', 'x': 50, 'y': 0, 'health': 3, 'always': true, 'barrel': " BARREL(
			"'damage': 1") "}",
	    AT(450, 400));
	for (int i = 0; i < 5; i++) {
		addBullet((Vec){450, 780}, (Vec){0, 600});
		run(20, 0);
	}
	assert_int_equal(heard(EVENT_BLOCK), 2);
	fireOnce(0);
	assert_string_equal(wounds(), "1");
	hitShip();
	runUntil(EVENT_RESPAWN, 0);
	assert_int_equal(stage->players->sidearmHealth[1], 3);
	assert_int_equal(heard(EVENT_DROP), 0);
}

TEST(aBombWithARadiusReachesOnlyThatFarFromWhereItStays)
{
	arm("'bombRadius': 200, 'bombStays': true, 'bombDuration': 1, 'bombDamage': 24", COLUMN);
	addBullet((Vec){250, 800}, (Vec){0, 1});
	addBullet((Vec){650, 800}, (Vec){0, 1});
	run(1, BUTTON_BOMB);
	run(70, BUTTON_RIGHT | BUTTON_FOCUS);
	assert_string_equal(wounds(), "24 0 0");
	assert_int_equal(stage->bullets->count, 1);
	assertNear(nthBullet(0).pos.x, 650, 0.1);
}

TEST(aBombFiresItsOwnBarrelsInATurningVolley)
{
	arm("'bombDamage': 0, 'bombDuration': 1, 'bombEvery': 0.5, 'bombSpin': 90, 'bombBarrels': [" BARREL(
			"'damage': 7") "]",
	    AT(400, 600) AT(600, 800) AT(200, 800));
	run(1, BUTTON_BOMB);
	run(90, 0);
	assert_string_equal(wounds(), "7 7 0");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aShotPiercesAsManyAsItMayAndHurtsEachOnceAtAnySpeed),
		cmocka_unit_test(rangeAndRadiusSetWhatIsInReach),
		cmocka_unit_test(aSplashGivesHalfToTheOthersInIt),
		cmocka_unit_test(aHomingShotFindsTheNearestAndNeverCirclesForEver),
		cmocka_unit_test(aBeamHitsAtOnceStopsAtItsLastVictimAndMovesWithTheShip),
		cmocka_unit_test(focusSwapsTheBarrelsAndEveryThinsThem),
		cmocka_unit_test(aChargeFiresOnLettingGoAndAPartOneDoesLessThanItsShare),
		cmocka_unit_test(heldSidearmsFireAndBlockWhereTheyWereLeftAndThenComeBack),
		cmocka_unit_test(sidearmsMendWhileOneIsLeft),
		cmocka_unit_test(sidearmsThatAreAlwaysThereOutlastWearAndDeath),
		cmocka_unit_test(aBombWithARadiusReachesOnlyThatFarFromWhereItStays),
		cmocka_unit_test(aBombFiresItsOwnBarrelsInATurningVolley),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
