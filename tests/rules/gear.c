/* What the hangar's gear does in play. */
#include "support/maps.h"

static Stage *playFitted(const Content *content, Outfit outfit)
{
	return playSetup(content, stageOutfitSetup(content, &outfit));
}

static Stage *patrol(Outfit outfit)
{
	return playFitted(playMission("'entities': [{'type': 'buoy', 'x': 5000}]")->content, outfit);
}

TEST(armorSparesTheHullAndSafetyLastsLonger)
{
	Stage *stage = patrol((Outfit){0});
	hitShip();
	int lost = 100 - stage->players->health, safety = stage->players->safeUntil - stage->tick;
	stage = patrol((Outfit){.stats = {[STAT_ARMOR] = 50, [STAT_SAFETY] = 100}});
	hitShip();
	assert_int_equal(100 - stage->players->health, lost / 2);
	assert_in_range(stage->players->safeUntil - stage->tick, 2 * safety, 2 * safety + 1);
}

TEST(aShieldGrowsBackToTheChargesThatItLaunchedWith)
{
	Stage *stage = patrol((Outfit){.stats = {[STAT_SHIELD] = 1, [STAT_RECHARGE] = 6}});
	run(2, 0);
	hitShip();
	run(9 * TICK_RATE, 0);
	assert_int_equal(stage->players->kit.levels[POD_SHIELD], 0);
	run(22 * TICK_RATE, 0);
	assert_int_equal(stage->players->kit.levels[POD_SHIELD], 1);
	assert_int_equal(stage->players->health, 100);
}

static Stage *onFoot(Outfit outfit)
{
	char *rows = rowsOf(20, 20, '.');
	*symbolAt(rows, (Cell){4, 19}) = 'L';
	return playFitted(playShippedMap((MapMission){MODE_BOARDING, rows})->content, outfit);
}

static float heightOfThreePresses(const Stage *stage)
{
	float floor = stage->players->pos.y, top = floor;
	for (int tick = 0; tick < 66; tick++) {
		run(1, tick % 22 ? BUTTON_JUMP : 0);
		top = minFloat(top, stage->players->pos.y);
	}
	return floor - top;
}

TEST(bootsGiveOneJumpInTheAirUntilHeLands)
{
	float single = heightOfThreePresses(onFoot((Outfit){0}));
	const Stage *stage = onFoot((Outfit){.stats[STAT_AIR_JUMPS] = 1});
	for (int i = 0; i < 2; i++) {
		assertNear(heightOfThreePresses(stage), 2 * single, 20);
		run(2 * TICK_RATE, 0);
	}
}

TEST(heartsAndTheSpreadGunComeWithEachLife)
{
	int hearts = onFoot((Outfit){0})->players->maxHealth;
	Stage *stage = onFoot((Outfit){.stats = {[STAT_HEARTS] = 2, [STAT_BLASTER] = 15}});
	stage->players->health = 1;
	hitShip();
	runUntil(EVENT_RESPAWN, 0);
	assert_int_equal(stage->players->health, hearts + 2);
	run(1, BUTTON_FIRE);
	assert_int_equal(stage->shots->count, 3);
}

TEST(theMagesGearHelpsThemAndNotTheGhosts)
{
	const char *unit = "'accuracy': 80, 'falloff': 0, 'points': 1, 'stride': 2";
	const Content *content =
		playRigMap((MapMission){MODE_TACTICS, "M....\ng....", .mage = unit, .ghost = unit})->content;
	const Stage *stage =
		playFitted(content, (Outfit){.stats = {[STAT_STRIDE] = 1, [STAT_WARD] = 15, [STAT_STAFF] = 2}});
	while (!battleTakesOrders(stage)) {
		run(1, ORDER_NONE);
	}
	const Entity *mage = unitAt(stage, (Cell){0, 0}), *ghost = unitAt(stage, (Cell){0, 1});
	Walk walk;
	assert_true(walkFind(&walk, stage, mage, (Cell){3, 0}) && !walkFind(&walk, stage, mage, (Cell){4, 0}));
	assert_int_equal(unitStride(stage, ghost), 2);
	assert_int_equal(oddsAgainst(stage, mage, ghost).chance, 80);
	assert_int_equal(oddsAgainst(stage, ghost, mage).chance, 65);
	assert_int_equal(unitDamage(stage, mage, 3), 5);
	assert_int_equal(unitDamage(stage, ghost, 3), 3);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(armorSparesTheHullAndSafetyLastsLonger),
		cmocka_unit_test(aShieldGrowsBackToTheChargesThatItLaunchedWith),
		cmocka_unit_test(bootsGiveOneJumpInTheAirUntilHeLands),
		cmocka_unit_test(heartsAndTheSpreadGunComeWithEachLife),
		cmocka_unit_test(theMagesGearHelpsThemAndNotTheGhosts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
