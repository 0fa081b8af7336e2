/* The main loop on displays of several refresh rates, against a clock that moves only while the game sleeps. */
#include "driver/driver.h"

static int refreshRate;
static double now = 100;

/* NOLINTBEGIN: the linker chooses these names. */
int __wrap_SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode *mode)
{
	mode->refresh_rate = refreshRate;
	return display;
}

double __wrap_clockSeconds(void)
{
	return now;
}

/* A real sleep ends a little late too. */
void __wrap_clockSleepUntil(double seconds)
{
	now = fmax(now, seconds) + 1e-5;
}
/* NOLINTEND */

static void runFrame(void)
{
	for (int due = frameAwaitTicks(app); due > 0; due--) {
		tickUndrawn();
	}
	frame();
}

static void runFor(double seconds)
{
	for (double end = now + seconds; now < end;) {
		runFrame();
	}
}

static void playAt(int rate)
{
	refreshRate = rate;
	Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(QUIET_WAVES)));
	startup.window.width = 320;
	startup.window.height = 180;
	gameOpenWith(startup, NULL);
	runFrame();
}

static float drawnShipX(void)
{
	for (int i = app->list->count - 1; i >= 0; i--) {
		const DrawItem *item = &app->list->items[i];
		if (item->kind == DRAW_IMAGE && (int)item->subject == app->content->game.ship->sprite->def.index) {
			return item->at.x;
		}
	}
	return NAN;
}

TEST(aSecondIs60TicksAndAFrameForEachRefresh)
{
	static const int rates[] = {0, 60, 75, 144, 240};
	for (int i = 0; i < COUNT_OF(rates); i++) {
		playAt(rates[i]);
		int tick = gameStage()->tick, presented = app->frames->presented, frames = maxInt(rates[i], 60);
		runFor(1);
		assert_in_range(gameStage()->tick - tick, 60, 61);
		assert_in_range(app->frames->presented - presented, frames, frames * 107 / 100);
		gameClose();
	}
}

TEST(theShipMovesEvenlyFromFrameToFrameAtAnyGameSpeed)
{
	for (int speed = 100; speed >= 50; speed -= 25) {
		playAt(144);
		app->options->speed = speed;
		keyChange("Right", true);
		runFor(0.1);
		for (int i = 0; i < 30; i++) {
			float x = drawnShipX();
			double before = now;
			runFrame();
			assertNear(drawnShipX() - x,
			           (double)gameStage()->players->step.x * (now - before) * TICK_RATE * speed / 100, 0.05);
		}
		assert_true(gameStage()->players->step.x > 1);
		gameClose();
	}
}

TEST(aPausedPictureStandsStill)
{
	playAt(144);
	keyChange("Right", true);
	runFor(0.2);
	tap("Escape");
	runFor(0.5);
	int presented = app->frames->presented;
	runFor(1);
	assertScreen(pauseScreen);
	assert_int_equal(app->frames->presented, presented);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aSecondIs60TicksAndAFrameForEachRefresh),
		GAME_TEST(theShipMovesEvenlyFromFrameToFrameAtAnyGameSpeed),
		GAME_TEST(aPausedPictureStandsStill),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
