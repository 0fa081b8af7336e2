/* Game controllers, from plugging in to quitting. */
#include "driver/pad.h"

static void chooseByPad(const char *label)
{
	goToWith(padPress, "dpdown", label);
	padPress("a");
}

static Input stickGives(float x, float y)
{
	padLean(SDL_CONTROLLER_AXIS_LEFTX, x);
	padLean(SDL_CONTROLLER_AXIS_LEFTY, y);
	ticks(2);
	return gameStage()->player.held;
}

TEST(aWornStickDoesNotDrift)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	assert_int_equal(stickGives(0.2F, -0.15F), 0);
	assert_int_equal(stickGives(0.9F, -0.2F), BUTTON_RIGHT);
	assert_int_equal(stickGives(-0.6F, 0.6F), BUTTON_LEFT | BUTTON_DOWN);
	app->options.deadZone = 60;
	appOptionsChanged(app);
	assert_int_equal(stickGives(0.5F, 0), 0);
}

TEST(unpluggingPausesAndARepluggedPadWorks)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	padHold("dpleft", true);
	padUnplug();
	assertScreen(pauseScreen);
	padPlugIn();
	padPress("start");
	assertScreen(playScreen);
	padHold("a", true);
	assert_int_equal(gameStage()->player.held, BUTTON_FIRE);
}

TEST(aBombRumblesUnlessThatIsOff)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	padRumbles = 0;
	app->options.rumble = false;
	padPress("b");
	ticks(200);
	assert_int_equal(padRumbles, 0);
	app->options.rumble = true;
	padPress("b");
	assert_int_equal(padRumbles, 1);
}

TEST(launchToQuitByPadAlone)
{
	Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(DEADLY_WAVES)));
	startup.playsAtOnce = false;
	gameOpenWith(startup, NULL);
	padPlugIn();
	chooseByPad("Options");
	padPress("dpleft");
	assert_int_equal(app->options.music, 80);
	padPress("b");
	chooseByPad("Start");
	padHold("a", true);
	ticks(40);
	assertHolds(screenText(), "Stick\n");
	padHold("a", false);
	waitFor(&gameOverScreen);
	chooseByPad("End run");
	waitFor(&nameScreen);
	for (const char *const *button = WORDS("dpleft", "dpleft", "dpup", "dpright", "dpup", "dpup", "a"); *button;
	     button++) {
		padPress(*button);
	}
	waitFor(&resultsScreen);
	assert_string_equal(app->scores.file.entries.items[0].name, "MC");
	chooseByPad("Title screen");
	chooseByPad("Quit");
	assert_false(app->running);
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(aWornStickDoesNotDrift),
	                                   GAME_TEST(unpluggingPausesAndARepluggedPadWorks),
	                                   GAME_TEST(aBombRumblesUnlessThatIsOff), GAME_TEST(launchToQuitByPadAlone)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
