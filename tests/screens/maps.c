/* Boarding and tactics through the real screens: starting, the controls, practice, reloading and the campaign. */
#include "driver/maps.h"
#include "driver/driver.h"
#include "platform/system/files.h"
#include "view/modes/tactics/tacticsview.h"

static Battle *battle(void)
{
	return battleOf(gameStage());
}

static void awaitOrders(void)
{
	for (int waited = 0; !battleTakesOrders(gameStage()); waited++) {
		assert_true(waited < 2000);
		ticks(1);
	}
}

static void mouseButton(int button, Vec inView)
{
	int width = 0, height = 0;
	SDL_GetWindowSize(gameWindow(), &width, &height);
	Box view = app->list->view;
	SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = (Uint8)button, .state = SDL_PRESSED}};
	event.button.x = (int)((inView.x - view.x) / view.w * (float)width);
	event.button.y = (int)((inView.y - view.y) / view.h * (float)height);
	SDL_PushEvent(&event);
	event.button.type = SDL_MOUSEBUTTONUP;
	event.button.state = SDL_RELEASED;
	SDL_PushEvent(&event);
	ticks(8);
}

static void clickCell(Cell cell)
{
	mouseButton(SDL_BUTTON_LEFT, vecAdd(cellCentre(cell), stageViewOffset(&(Scene){0}, &app->run->view, gameStage())));
}

TEST(bothKindsStartFromThePracticeMenuAndShowTheirControlsAsBound)
{
	gameOpen(NULL);
	bindingsAssign(app->options, ACTION_BOMB, controlNamed("Q"));
	choose("Practice");
	choose("A mission");
	choose("Sprout");
	assertScreen(playScreen);
	assert_true(app->run->kind->isPractice);
	assertHolds(screenText(), "Q\nJump");
	tap("Escape");
	choose("Leave practice");
	choose("A mission");
	choose("Onion");
	assertScreen(playScreen);
	assertHolds(screenText(), "Undo move\nQ");
	/* Rewind's key ends the turn here. */
	awaitOrders();
	tap("R");
	assert_true(battle()->ghostsTurn);
	tap("Backspace");
	assert_false(battle()->ghostsTurn);
}

TEST(theMouseWalksFiresCyclesAndUndoes)
{
	gamePlay(NULL, SMALL_BOARD);
	awaitOrders();
	const Entity *first = battleCurrent(gameStage());
	clickCell((Cell){3, 1});
	awaitOrders();
	assert_true(cellIs(unitCell(first), (Cell){3, 1}));
	mouseButton(SDL_BUTTON_RIGHT, (Vec){0});
	assert_true(cellIs(unitCell(first), (Cell){1, 1}));
	mouseButton(SDL_BUTTON_X2, (Vec){0});
	assert_string_equal(battleCurrent(gameStage())->def->name, "mageFrost");
	mouseButton(SDL_BUTTON_X1, (Vec){0});
	assert_ptr_equal(battleCurrent(gameStage()), first);

	clickCell((Cell){5, 1});
	assertHolds(screenText(), "Choose again to fire");
	clickCell((Cell){5, 1});
	assert_int_equal(battle()->activity, BATTLE_CASTING);
	awaitOrders();
	Box controls = tacticsControlsBox(app->list->view);
	mouseButton(SDL_BUTTON_LEFT, (Vec){controls.x + controls.w - 20, controls.y + controls.h - 20});
	assert_true(battle()->ghostsTurn);
}

TEST(aChanceIsShownWithinItsGhostsOwnCell)
{
	gamePlay(NULL, "{'kind': 'tactics', 'map': ['E..w']}");
	awaitOrders();
	assertHolds(screenText(), "90%");
	Vec ghost = vecAdd(cellCentre((Cell){3, 0}), stageViewOffset(&(Scene){0}, &app->run->view, gameStage()));
	for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
		if (item->kind == DRAW_TEXT && strcmp(app->list->text.bytes + item->subject, "90%") == 0) {
			assert_true(vecWithin(item->at, ghost, (TILE - item->size.x) / 2));
		}
	}
}

TEST(noPressIsLostAtHalfSpeed)
{
	gamePlay(NULL, SMALL_BOARD);
	app->options->speed = 50;
	awaitOrders();
	tap("Right");
	tap("Right");
	tap("Down");
	tap("Z");
	ticks(4);
	assert_true(cellIs(unitCell(battleCurrent(gameStage())), (Cell){3, 2}));
}

TEST(savingAMapRestartsItEvenAsTheOtherKind)
{
	const char *path = gamePlay(NULL, SMALL_DECK), *folder = pathFolder(&app->arena, path);
	assertScreen(playScreen);
	writeText(folder, pathName(path), json("%s", "{'kind': 'boarding', 'map': ['   ', 'L  ', '###', '##']}"));
	waitFor(&errorScreen);
	assertHolds(screenText(), "row 4, column 3");
	writeText(folder, pathName(path), json("%s", SMALL_BOARD));
	waitFor(&playScreen);
	assert_int_equal(stageStanding(gameStage(), gameStage()->players).left, 3);
}

TEST(losingOnFootLeavesTheShipAsItWas)
{
	Startup startup = startupFor(NULL);
	startup.data.folder = copyOfData();
	writeText(scratch("%s/missions", startup.data.folder), "radish.json",
	          json("%s",
	               "{'kind': 'boarding', 'boarding': {'hearts': 1, 'lives': 1}, 'objectives': [{'type': 'OT_SURVIVE', "
	               "'description': 'Wait', 'targetValue': 99}], 'map': ['    ', 'L ^ ', '####']}"));
	gameOpenWith(startup, NULL);
	choose("Campaign");
	choose("Slot 1");
	app->shared->campaign->save.damage = 7;
	choose("Comms");
	choose("Launch");
	keyChange("Right", true);
	waitFor(&missionOverScreen);
	keyChange("Right", false);
	assertHolds(screenText(), "Mission failed");
	assert_int_equal(app->shared->campaign->save.damage, 7);
}

TEST(aNewActionTakesNoKeyThatThePlayerHadBound)
{
	gameOpen(NULL);
	writeText(app->store->folder, "options.json", json("{'version': 1, 'focus': ['C']}"));
	Options options = optionsLoad(app->store);
	assert_false(bindingHas(&options.bindings[ACTION_POUNCE], controlNamed("C")));
	assert_true(bindingHas(&options.bindings[ACTION_POUNCE], controlNamed("L")));
}

TEST(theBoardStaysUnderTheMouseAndTheHudTakesNoClicks)
{
	Buffer rows = {0};
	for (int y = 0; y < 30; y++) {
		bufferPrint(&rows, "%s'%s%s'", y ? "," : "", y == 15 ? "EF" : "..",
		            y == 15 ? ".......................s.............." : "......................................");
	}
	gamePlay(NULL, scratch("{'kind': 'tactics', 'map': [%s]}", rows.bytes));
	bufferFree(&rows);
	awaitOrders();
	const Entity *ember = battleCurrent(gameStage());
	mouseButton(SDL_BUTTON_LEFT, (Vec){app->list->view.x + 60, app->list->view.y + 20});
	assert_int_equal(unitState(ember)->points, 2);
	Box before = gameStage()->sight;
	clickCell((Cell){25, 15});
	ticks(30);
	assert_non_null(battleTarget(gameStage()));
	assertNear(gameStage()->sight.x, before.x, 0);

	/* A pick that is made during a walk waits for its end. */
	clickCell((Cell){4, 13});
	assert_int_equal(battle()->activity, BATTLE_WALKING);
	clickCell((Cell){1, 15});
	awaitOrders();
	ticks(2);
	assert_string_equal(battleCurrent(gameStage())->def->name, "mageFrost");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(bothKindsStartFromThePracticeMenuAndShowTheirControlsAsBound),
		GAME_TEST(theMouseWalksFiresCyclesAndUndoes),
		GAME_TEST(aChanceIsShownWithinItsGhostsOwnCell),
		GAME_TEST(noPressIsLostAtHalfSpeed),
		GAME_TEST(savingAMapRestartsItEvenAsTheOtherKind),
		GAME_TEST(losingOnFootLeavesTheShipAsItWas),
		GAME_TEST(aNewActionTakesNoKeyThatThePlayerHadBound),
		GAME_TEST(theBoardStaysUnderTheMouseAndTheHudTakesNoClicks),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
