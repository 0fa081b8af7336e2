/* Game controllers, through SDL's virtual ones. */
#include "driver/driver.h"

static SDL_Joystick *pad;
static int rumbles;

static int countRumble(void *unused, Uint16 low, Uint16 high)
{
	(void)unused;
	rumbles += low || high;
	return 0;
}

static void plugIn(void)
{
	SDL_VirtualJoystickDesc kind = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, .naxes = 2,
	                                .nbuttons = 15, .Rumble = countRumble};
	pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
	assert_non_null(pad);
	ticks(1);
}

static void unplug(void)
{
	SDL_JoystickClose(pad);
	SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
	ticks(1);
}

static void hold(const char *button, bool down)
{
	SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(button), down);
	ticks(1);
}

static void press(const char *button)
{
	hold(button, true);
	hold(button, false);
}

static void chooseByPad(const char *label)
{
	goToWith(press, "dpdown", label);
	press("a");
}

static Input stickGives(float x, float y)
{
	SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * 32767));
	SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * 32767));
	ticks(2);
	return gameStage()->player.held;
}

TEST(aWornStickDoesNotDrift)
{
	gamePlay(NULL, QUIET_WAVES);
	plugIn();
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
	plugIn();
	hold("dpleft", true);
	unplug();
	assertScreen(pauseScreen);
	plugIn();
	press("start");
	assertScreen(playScreen);
	hold("a", true);
	assert_int_equal(gameStage()->player.held, BUTTON_FIRE);
}

TEST(aBombRumblesUnlessThatIsOff)
{
	gamePlay(NULL, QUIET_WAVES);
	plugIn();
	rumbles = 0;
	app->options.rumble = false;
	press("b");
	ticks(200);
	assert_int_equal(rumbles, 0);
	app->options.rumble = true;
	press("b");
	assert_int_equal(rumbles, 1);
}

TEST(launchToQuitByPadAlone)
{
	Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(DEADLY_WAVES)));
	startup.playsAtOnce = false;
	gameOpenWith(startup, NULL);
	plugIn();
	chooseByPad("Options");
	press("dpleft");
	assert_int_equal(app->options.music, 80);
	press("b");
	chooseByPad("Start");
	hold("a", true);
	ticks(40);
	assertHolds(screenText(), "Stick\n");
	hold("a", false);
	waitFor(&gameOverScreen);
	chooseByPad("End run");
	waitFor(&nameScreen);
	for (const char *const *button = WORDS("dpleft", "dpleft", "dpup", "dpright", "dpup", "dpup", "a"); *button;
	     button++) {
		press(*button);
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
