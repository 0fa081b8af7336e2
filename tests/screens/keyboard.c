/* Playing and working the menus by keyboard and mouse. */
#include "driver/driver.h"

TEST(oneKeyStartsAGameThatShowsItsControls)
{
	gameOpen(NULL);
	assertScreen(titleScreen);
	int demoTick = gameStage()->tick;
	ticks(10);
	assert_int_equal(gameStage()->tick, demoTick + 10);
	tap("Return");
	ticks(60);
	assertScreen(playScreen);
	assert_int_equal(gameStage()->wave.number, 1);
	assertHolds(screenText(), "Left Shift\n");
}

TEST(theDefaultKeysShowInTheVeryNextTick)
{
	static const struct {
		const char *key;
		Input input;
	} keys[] = {{"Up", BUTTON_UP},
	            {"W", BUTTON_UP},
	            {"Down", BUTTON_DOWN},
	            {"S", BUTTON_DOWN},
	            {"Left", BUTTON_LEFT},
	            {"A", BUTTON_LEFT},
	            {"Right", BUTTON_RIGHT},
	            {"D", BUTTON_RIGHT},
	            {"Left Ctrl", BUTTON_FIRE},
	            {"Z", BUTTON_FIRE},
	            {"J", BUTTON_FIRE},
	            {"Space", BUTTON_FIRE},
	            {"Left Shift", BUTTON_FOCUS},
	            {"X", BUTTON_BOMB},
	            {"K", BUTTON_BOMB},
	            {"I", BUTTON_BOMB}};
	gamePlay(NULL, QUIET_WAVES);
	for (int i = 0; i < COUNT_OF(keys); i++) {
		/* Down and up again between two ticks. */
		tap(keys[i].key);
		assertThat(gameStage()->players->held == keys[i].input, "%s gave %d", keys[i].key, gameStage()->players->held);
	}
	tap("P");
	assertScreen(pauseScreen);
	tap("P");
	assertScreen(playScreen);
}

TEST(theLaterOfTwoOppositeKeysWins)
{
	gamePlay(NULL, QUIET_WAVES);
	keyChange("Left", true);
	ticks(2);
	keyChange("D", true);
	ticks(1);
	assert_int_equal(gameStage()->players->held, BUTTON_RIGHT);
	keyChange("D", false);
	ticks(1);
	assert_int_equal(gameStage()->players->held, BUTTON_LEFT);
}

TEST(losingFocusPausesAndReleasesTheKeys)
{
	gamePlay(NULL, QUIET_WAVES);
	keyChange("Left", true);
	ticks(3);
	windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
	ticks(1);
	assertScreen(pauseScreen);
	tap("Escape");
	ticks(1);
	assertScreen(playScreen);
	assert_int_equal(gameStage()->players->held, 0);
}

TEST(leavingThePauseWithTheBombKeyDoesNotBomb)
{
	gamePlay(NULL, QUIET_WAVES);
	tap("Escape");
	keyChange("X", true);
	ticks(10);
	assertScreen(playScreen);
	assert_int_equal(gameStage()->players->bombsUsed, 0);
}

TEST(escapeNeverClosesTheGame)
{
	gameOpen(NULL);
	tap("Return");
	for (int i = 0; i < 9; i++) {
		tap("Escape");
	}
	assert_true(app->running);
	choose("Quit");
	assert_false(app->running);
}

static void rebind(const char *action, const char *key)
{
	choose(action);
	tap(key);
	assertScreen(bindingsScreen);
}

TEST(rebindingIsKeptAndNeverLocksTheMenus)
{
	const char *home = tempFolder();
	gameOpen(home);
	choose("Options");
	choose("Controls");
	rebind("Fire", "Down");
	rebind("Bomb", "Return");
	rebind("Up", "Q");
	rebind("Pause", "Up");
	rebind("Focus", "Escape");
	tap("Escape");
	tap("Escape");
	assertScreen(titleScreen);
	gameClose();

	gameOpen(home);
	tap("Down");
	tap("Up");
	tap("Return");
	ticks(60);
	assertHolds(screenText(), "Q\n");
	tap("Down");
	assert_int_equal(gameStage()->players->held, BUTTON_FIRE);
	tap("Left Shift");
	assert_int_equal(gameStage()->players->held, BUTTON_FOCUS);
	tap("Z");
	assert_int_equal(gameStage()->players->held, 0);
	tap("Escape");
	assertScreen(pauseScreen);
}

TEST(takingAnActionsOnlyKeySwapsThem)
{
	gameOpen(NULL);
	choose("Options");
	choose("Controls");
	rebind("Fire", "Left Shift");
	assert_true(bindingHas(&app->options->bindings[ACTION_FOCUS], controlNamed("Z")));
	assert_true(bindingHas(&app->options->bindings[ACTION_FIRE], controlNamed("pad a")));
}

TEST(aHeldFireKeyDismissesNoScreen)
{
	gamePlay(NULL, DEADLY_WAVES);
	keyChange("Z", true);
	waitFor(&gameOverScreen);
	SDL_PushEvent(
		&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym.scancode = SDL_SCANCODE_Z}});
	ticks(200);
	assertScreen(gameOverScreen);
}

static void clickAt(Vec at)
{
	Box view = app->list->view;
	int width = 0, height = 0;
	SDL_GetWindowSize(gameWindow(), &width, &height);
	Vec share = {(at.x - view.x) / view.w, (at.y - view.y) / view.h};
	share = app->settings->window.rotation == ROTATION_RIGHT ? (Vec){1 - share.y, share.x} : share;
	for (int down = 1; down >= 0; down--) {
		SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT,
		                                      .state = (Uint8)down, .x = (int)(share.x * (float)width),
		                                      .y = (int)(share.y * (float)height)}});
	}
	ticks(1);
}

static void clickRow(const char *label)
{
	const Menu *menu = &screenTop(app)->menu;
	int row = 0;
	while (strcmp(menu->rows[row].label, label) != 0) {
		assertThat(++row < menu->shown, "no row %s", label);
	}
	Box box = menuRowBox(menu, menu->top + row);
	clickAt((Vec){box.x + box.w * 0.75F, box.y + box.h / 2});
}

TEST(theMouseWorksMenusInAResizedOrRotatedWindow)
{
	gameOpen(NULL);
	SDL_SetWindowSize(gameWindow(), 700, 500);
	ticks(1);
	clickRow("Options");
	assertScreen(optionsScreen);
	clickRow("Music");
	assert_in_range(app->options->music, 50, 80);
	clickRow("Rotation");
	assert_int_equal(app->settings->window.rotation, ROTATION_RIGHT);
	clickRow("Auto-fire");
	assert_true(app->options->autoFire);
	clickAt((Vec){5, 5});
	assertScreen(optionsScreen);
	clickRow("Back");
	clickRow("Start");
	ticks(1);
	assert_int_equal(gameStage()->players->held, BUTTON_FIRE);
}

TEST(altEnterTogglesFullScreenAndNothingElse)
{
	gameOpen(NULL);
	keyChange("Left Alt", true);
	tap("Return");
	ticks(2);
	assertScreen(titleScreen);
	assert_true(SDL_GetWindowFlags(gameWindow()) & SDL_WINDOW_FULLSCREEN);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(oneKeyStartsAGameThatShowsItsControls),
		GAME_TEST(theDefaultKeysShowInTheVeryNextTick),
		GAME_TEST(theLaterOfTwoOppositeKeysWins),
		GAME_TEST(losingFocusPausesAndReleasesTheKeys),
		GAME_TEST(leavingThePauseWithTheBombKeyDoesNotBomb),
		GAME_TEST(escapeNeverClosesTheGame),
		GAME_TEST(rebindingIsKeptAndNeverLocksTheMenus),
		GAME_TEST(takingAnActionsOnlyKeySwapsThem),
		GAME_TEST(aHeldFireKeyDismissesNoScreen),
		GAME_TEST(theMouseWorksMenusInAResizedOrRotatedWindow),
		GAME_TEST(altEnterTogglesFullScreenAndNothingElse),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
