/* Game time against real time, and doing no work when there is none. */
#include "driver/driver.h"

TEST(tenSecondsAre600TicksAtAnyRefreshRate)
{
	static const int rates[] = {30, 60, 75, 144, 240, 5000};
	Random random = {1};
	for (int i = 0; i < COUNT_OF(rates); i++) {
		Pacer pacer = {0};
		int total = pacerTicksDue(&pacer, 100, TICK_RATE) - 1;
		for (int frameNumber = 1; frameNumber <= 10 * rates[i]; frameNumber++) {
			double now = 100 + (frameNumber + (double)randomFloat(&random, 0.01F, 0.4F)) / rates[i];
			total += pacerTicksDue(&pacer, now, TICK_RATE);
		}
		assertThat(total == 600, "%d ticks at %d Hz", total, rates[i]);
	}
}

TEST(aStallIsNotMadeUpInABurst)
{
	Pacer pacer = {0};
	pacerTicksDue(&pacer, 100, TICK_RATE);
	assert_int_equal(pacerTicksDue(&pacer, 130, TICK_RATE), 1);
	assert_int_equal(pacerTicksDue(&pacer, 130.001, TICK_RATE), 0);
}

static float drawnShipX(float progress)
{
	app->progress = progress;
	frame();
	for (int i = app->list->count - 1; i >= 0; i--) {
		const DrawItem *item = &app->list->items[i];
		if (item->kind == DRAW_IMAGE && (int)item->subject == app->content->game.ship->sprite->def.index) {
			return item->at.x;
		}
	}
	return NAN;
}

TEST(fastDisplaysGetInBetweenFrames)
{
	gamePlay(NULL, QUIET_WAVES);
	keyChange("Right", true);
	ticks(5);
	const Player *ship = gameStage()->players;
	assertNear(drawnShipX(1), ship->pos.x, 0.01);
	assertNear(drawnShipX(0.5F), ship->pos.x - ship->step.x / 2, 0.01);
	assert_true(ship->step.x > 1);
}

TEST(aPausedGameDrawsNothingNew)
{
	gamePlay(NULL, QUIET_WAVES);
	ticks(30);
	tap("Escape");
	waitFor(&pauseScreen);
	int presented = app->frames->presented, tick = gameStage()->tick;
	for (int i = 0; i < 30; i++) {
		ticks(1);
	}
	assert_int_equal(app->frames->presented, presented);
	assert_int_equal(gameStage()->tick, tick);
	tap("Down");
	frame();
	assert_int_equal(app->frames->presented, presented + 1);
}

TEST(aHiddenGamePausesAndIsNotDrawn)
{
	gamePlay(NULL, QUIET_WAVES);
	ticks(5);
	SDL_HideWindow(gameWindow());
	assert_int_equal(frameAwaitTicks(app), 1);
	ticks(1);
	assertScreen(pauseScreen);
	assert_false(frameBeginDraw(app));
}

TEST(halfSpeedRunsHalfTheTicks)
{
	gamePlay(NULL, QUIET_WAVES);
	app->options->speed = 50;
	ticks(100);
	assert_int_equal(gameStage()->tick, 50);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(tenSecondsAre600TicksAtAnyRefreshRate),
		cmocka_unit_test(aStallIsNotMadeUpInABurst),
		GAME_TEST(fastDisplaysGetInBetweenFrames),
		GAME_TEST(aPausedGameDrawsNothingNew),
		GAME_TEST(aHiddenGamePausesAndIsNotDrawn),
		GAME_TEST(halfSpeedRunsHalfTheTicks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
