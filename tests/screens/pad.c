/* Gamepads and plain joysticks, from plugging in to quitting. */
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
	return gameStage()->players->held;
}

TEST(aWornStickDoesNotDrift)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	assert_int_equal(stickGives(0.2F, -0.15F), 0);
	assert_int_equal(stickGives(0.9F, -0.2F), BUTTON_RIGHT);
	assert_int_equal(stickGives(-0.6F, 0.6F), BUTTON_LEFT | BUTTON_DOWN);
	app->options->deadZone = 60;
	settingsChanged(app);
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
	assert_int_equal(gameStage()->players->held, BUTTON_FIRE);
}

TEST(aBombRumblesUnlessThatIsOff)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	padRumbles = 0;
	app->options->rumble = false;
	padPress("b");
	ticks(200);
	assert_int_equal(padRumbles, 0);
	app->options->rumble = true;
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
	assert_int_equal(app->options->music, 80);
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
	assert_string_equal(app->scores->file.entries.items[0].name, "MC");
	chooseByPad("Title screen");
	chooseByPad("Quit");
	assert_false(app->running);
}

static void stickPress(int button)
{
	stickHold(button, true);
	stickHold(button, false);
}

static void hatDown(const char *unused)
{
	(void)unused;
	stickHat(SDL_HAT_DOWN);
	stickHat(SDL_HAT_CENTERED);
}

static void chooseByStick(const char *label)
{
	goToWith(hatDown, "", label);
	stickPress(1);
}

static Input buttonGives(int button)
{
	stickHold(button, true);
	Input held = gameStage()->players->held;
	stickHold(button, false);
	return held;
}

TEST(aPlainJoystickPlaysAtOnce)
{
	gamePlay(NULL, QUIET_WAVES);
	stickPlugIn(12, (Vec){0});
	assert_int_equal(stickGives(-1, 1), BUTTON_LEFT | BUTTON_DOWN);
	assert_int_equal(stickGives(0.1F, 0), 0);
	stickHat(SDL_HAT_RIGHTUP);
	assert_int_equal(gameStage()->players->held, BUTTON_RIGHT | BUTTON_UP);
	stickHat(SDL_HAT_CENTERED);
	assert_int_equal(buttonGives(1), BUTTON_FIRE);
	assert_int_equal(buttonGives(2), BUTTON_BOMB);
	assert_int_equal(buttonGives(3), BUTTON_FOCUS);
	stickPress(10);
	assertScreen(pauseScreen);
	stickPress(2);
	assertScreen(playScreen);
	padUnplug();
	assertScreen(pauseScreen);
	/* This one is held over as it is plugged in. */
	stickPlugIn(6, (Vec){-1, 0});
	stickPress(6);
	assertScreen(playScreen);
	assert_int_equal(stickGives(0, 0), 0);
	assert_int_equal(stickGives(-1, 0), BUTTON_LEFT);
}

TEST(everyButtonOfAPlainJoystickCanBeBoundAndIsKept)
{
	const char *home = tempFolder();
	gameOpen(home);
	stickPlugIn(40, (Vec){0});
	chooseByStick("Options");
	chooseByStick("Controls");
	for (int button = 1; button <= 40; button++) {
		chooseByStick("Fire");
		stickPress(button);
		const Menu *menu = &screenTop(app)->menu;
		assert_string_equal(strchr(menu->rows[menu->selected].value, '|'), scratch("|   Button %d", button));
	}
	gameClose();

	gamePlay(home, QUIET_WAVES);
	stickPlugIn(40, (Vec){0});
	assert_int_equal(buttonGives(40), BUTTON_FIRE);
	assert_int_equal(buttonGives(39), 0);
}

TEST(pedalsAndSensorsDoNotDragTheShip)
{
	gamePlay(NULL, QUIET_WAVES);
	stickPlugIn(4, (Vec){0, -1});
	for (int step = -4; step <= 4; step++) {
		assert_int_equal(stickGives(1, (float)step / 4), BUTTON_RIGHT);
	}
	assert_int_equal(stickGives(0, -1), 0);
	gameClose();

	gamePlay(NULL, QUIET_WAVES);
	stickPlugIn(0, (Vec){0});
	assert_int_equal(stickGives(1, 1), 0);
	padUnplug();
	assertScreen(playScreen);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aWornStickDoesNotDrift),           GAME_TEST(unpluggingPausesAndARepluggedPadWorks),
		GAME_TEST(aBombRumblesUnlessThatIsOff),      GAME_TEST(launchToQuitByPadAlone),
		GAME_TEST(aPlainJoystickPlaysAtOnce),        GAME_TEST(everyButtonOfAPlainJoystickCanBeBoundAndIsKept),
		GAME_TEST(pedalsAndSensorsDoNotDragTheShip),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
