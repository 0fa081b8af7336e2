/* Flying, bombing, dying and coming back. */
#include "support/game.h"

TEST(theShipStartsAt400By800WithThreeLives)
{
	const Stage *stage = playWave(shipped(), 1);
	run(1, 0);
	assertAt(stage->players->pos, 400, 800);
	assert_int_equal(stage->players->kit.lives, 3);
}

TEST(itMovesAtOneSpeedInEveryDirectionAndStopsDead)
{
	static const struct {
		Input input;
		float dx, dy;
	} cases[] = {
		{BUTTON_LEFT, -50, 0},
		{BUTTON_RIGHT, 50, 0},
		{BUTTON_UP, 0, -50},
		{BUTTON_DOWN, 0, 50},
		{BUTTON_UP | BUTTON_LEFT, -35.36F, -35.36F},
		{BUTTON_DOWN | BUTTON_RIGHT, 35.36F, 35.36F},
		{BUTTON_LEFT | BUTTON_FOCUS, -25, 0},
		{BUTTON_UP | BUTTON_RIGHT | BUTTON_FOCUS, 17.68F, -17.68F},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const Stage *stage = play("", POST);
		run(10, cases[i].input);
		run(10, 0);
		assertAt(stage->players->pos, 400 + cases[i].dx, 800 + cases[i].dy);
	}
}

TEST(itStaysOnTheField)
{
	const Stage *stage = play("", POST);
	run(300, BUTTON_DOWN | BUTTON_LEFT);
	assertAt(stage->players->pos, SHIP_MARGIN, 900 - SHIP_MARGIN);
	run(300, BUTTON_UP | BUTTON_RIGHT);
	assertAt(stage->players->pos, 800 - SHIP_MARGIN, SHIP_MARGIN);
}

static bool drawsHitbox(const Stage *stage)
{
	const DrawList *list = drawStage();
	return (int)list->items[list->count - 1].subject == stage->content->sprites[SPRITE_HITBOX]->def.index;
}

TEST(focusNarrowsTheFireAndShowsTheHitbox)
{
	for (int focused = 0; focused <= 1; focused++) {
		const Stage *stage = play("'ship': {'loadouts': [{'guns': 1}]}", POST);
		Input held = focused ? BUTTON_FOCUS : 0;
		run(10, held);
		run(1, held | BUTTON_FIRE);
		assertNear(180 - degreesOf(stage->shots->items[0].step), focused ? 2 : 8, 0.01);
		assertNear(180 + degreesOf(stage->shots->items[1].step), focused ? 2 : 8, 0.01);
		assert_int_equal(drawsHitbox(stage), focused);
	}
}

TEST(aBulletHitsWithinTheHitboxAndGrazesOnceBeyondIt)
{
	static const struct {
		float aside;
		int hits, grazes;
	} cases[] = {{7.9F, 1, 1}, {8.1F, 0, 1}, {30.9F, 0, 1}, {31.1F, 0, 0}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		play("", POST);
		addBullet((Vec){400 + cases[i].aside, 700}, (Vec){0, 120});
		run(120, 0);
		assert_int_equal(heard(EVENT_DEATH), cases[i].hits);
		assert_int_equal(heard(EVENT_GRAZE), cases[i].grazes);
	}
}

TEST(aBombSavesTheShipUpToEightTicksAfterAHit)
{
	for (int late = 1; late <= 9; late++) {
		const Stage *stage = playWave(shipped(), 1);
		hitShip();
		run(late - 1, 0);
		run(1, BUTTON_BOMB);
		run(30, 0);
		assert_int_equal(stage->players->kit.lives, late <= 8 ? 3 : 2);
		assert_int_equal(heard(EVENT_BOMB), late <= 8);
	}
}

TEST(aBombClearsBulletsAndHurtsWhatIsOnTheField)
{
	const Stage *stage = play("'enemies': {'tough': {'like': 'target', 'health': 100}}",
	                          "{'enemy': 'tough'}, {'enemy': 'scout', 'y': -1000}");
	addBullet((Vec){100, 100}, (Vec){0, 10});
	run(1, BUTTON_BOMB);
	assert_int_equal(stage->bullets->count, 0);
	run(150, 0);
	assertNear(nthEntity(0)->health, 40, 0.01);
	assertNear(nthEntity(1)->health, 1, 0);
	assert_int_equal(stage->players->score.points, 2);
}

TEST(eachBombTakesAPressAndTheyRunOut)
{
	play("", POST);
	run(300, BUTTON_BOMB);
	assert_int_equal(heard(EVENT_BOMB), 1);
	for (int i = 0; i < 5; i++) {
		run(100, 0);
		run(1, BUTTON_BOMB);
	}
	assert_int_equal(heard(EVENT_BOMB), 3);
}

TEST(aDeathClearsBulletsAndGivesThreeSecondsOfSafety)
{
	const Stage *stage = play("", POST);
	addBullet((Vec){100, 100}, (Vec){0, 10});
	run(10, BUTTON_LEFT);
	hitShip();
	assert_string_equal(runUntil(EVENT_DEATH, 0).name, "stray");
	assert_int_equal(stage->bullets->count, 0);
	int back = runUntil(EVENT_RESPAWN, 0).tick;
	assertAt(stage->players->pos, 400, 800);
	for (int i = 0; i < 180; i++) {
		hitShip();
	}
	assert_int_equal(nthEvent(EVENT_STRUCK, 1).tick, back + 180);
}

TEST(aDeathDropsPowerToBeCaughtAgain)
{
	const Stage *stage = play("'ship': {'loadouts': [{'guns': 1, 'speed': 1}]}", POST);
	hitShip();
	assert_string_equal(runUntil(EVENT_DROP, 0).name, "guns");
	assert_int_equal(stage->players->kit.levels[POD_GUNS], 0);
	assert_int_equal(stage->players->kit.levels[POD_SPEED], 1);
	runUntil(EVENT_PICKUP, 0);
	assert_int_equal(stage->players->kit.levels[POD_GUNS], 1);
}

TEST(touchingAnEnemyKillsThroughAShield)
{
	play("'ship': {'loadouts': [{'shield': 3}]}", "{'enemy': 'scout'}");
	assert_string_equal(runUntil(EVENT_DEATH, 0).name, "scout");
	assert_int_equal(heard(EVENT_SHIELDED), 0);
}

TEST(theThirdDeathEndsTheGameUntilItIsContinued)
{
	const Stage *stage = play("", POST);
	while (stage->status == STAGE_PLAYING && stage->tick < 1000) {
		hitShip();
	}
	assert_int_equal(heard(EVENT_DEATH), 3);
	assert_int_equal(heard(EVENT_GAME_OVER), 1);
	uint64_t hash = stageHash(stage);
	run(10, BUTTON_FIRE | BUTTON_BOMB);
	assert_int_equal(stageHash(stage), hash);

	run(1, BUTTON_CONTINUE);
	runUntil(EVENT_RESPAWN, 0);
	assert_int_equal(stage->players->kit.lives, 3);
	assert_int_equal(stage->players->continues, 1);
}

TEST(anInvincibleShipIsTouchedButStopsNothing)
{
	Stage *stage = play("'ship': {'loadouts': [{'shield': 1, 'sidearms': 1}]}", "{'enemy': 'scout'}," POST);
	stage->setup.invincible = true;
	addBullet((Vec){400, 700}, (Vec){0, 120});
	addBullet((Vec){450, 700}, (Vec){0, 120});
	run(80, 0);
	assert_int_equal(stage->bullets->count, 2);
	assert_int_equal(heard(EVENT_GRAZE), 1);
	int touches = stage->players->touches;
	runUntil(EVENT_ESCAPE, 0);
	assert_true(touches > 0 && stage->players->touches > touches);
	assert_int_equal(heard(EVENT_STRUCK) + heard(EVENT_SHIELDED) + heard(EVENT_BLOCK), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theShipStartsAt400By800WithThreeLives),
		cmocka_unit_test(itMovesAtOneSpeedInEveryDirectionAndStopsDead),
		cmocka_unit_test(itStaysOnTheField),
		cmocka_unit_test(focusNarrowsTheFireAndShowsTheHitbox),
		cmocka_unit_test(aBulletHitsWithinTheHitboxAndGrazesOnceBeyondIt),
		cmocka_unit_test(aBombSavesTheShipUpToEightTicksAfterAHit),
		cmocka_unit_test(aBombClearsBulletsAndHurtsWhatIsOnTheField),
		cmocka_unit_test(eachBombTakesAPressAndTheyRunOut),
		cmocka_unit_test(aDeathClearsBulletsAndGivesThreeSecondsOfSafety),
		cmocka_unit_test(aDeathDropsPowerToBeCaughtAgain),
		cmocka_unit_test(touchingAnEnemyKillsThroughAShield),
		cmocka_unit_test(theThirdDeathEndsTheGameUntilItIsContinued),
		cmocka_unit_test(anInvincibleShipIsTouchedButStopsNothing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
