/* The whole game by touch alone, on a phone held either way. */
#include "app/controls.h"
#include "driver/finger.h"
#include "driver/maps.h"
#include "game/ship/ship.h"
#include "game/snapshot.h"
#include "view/modes/tactics/tacticsview.h"

enum { NARROW = 390, LONG = 720 };

static const Vec clear = {500, 500};

static void playTouched(const char *home, const char *text, bool isUpright)
{
	const char *file = writeText(tempFolder(), "waves.json", json("%s", text));
	gameOpenTouched(startupFor(file), home, isUpright ? NARROW : LONG, isUpright ? LONG : NARROW);
	ticks(90);
}

static Player *player(void)
{
	return gameStage()->players;
}

TEST(buttonsShowFromTheFirstFingerUntilTheNextKey)
{
	gamePlay(NULL, QUIET_WAVES);
	ticks(90);
	assert_false(hasTouchButton("Bomb") || player()->held & BUTTON_FIRE);
	fingerTap(clear);
	Vec bomb = touchButtonAt("Bomb");
	assert_true(player()->held & BUTTON_FIRE);
	assertHolds(screenText(), "Drag\nMove");
	tap("Left");
	ticks(1);
	assert_false(hasTouchButton("Bomb") || player()->held & BUTTON_FIRE);
	fingerTap(bomb);
	assert_int_equal(player()->bombsUsed, 0);
	fingerTap(bomb);
	assert_int_equal(player()->bombsUsed, 1);
}

TEST(aDragMovesTheShipFromWhereItIsAndNoFasterThanKeys)
{
	playTouched(NULL, QUIET_WAVES, true);
	assertNear(app->list->view.w, FIELD_WIDTH, 0.01);
	Vec from = player()->pos;
	float speed = shipSpeed(player(), false);
	fingerLand(0, (Vec){600, 700});
	fingerMove(0, (Vec){500, 460});
	for (int i = 0; i < 90; i++) {
		tickUndrawn();
		assert_true(vecLength(player()->step) < speed + 0.01F);
	}
	assert_true(vecWithin(player()->pos, vecAdd(from, (Vec){-125, -300}), speed));
	assert_true(vecLength(player()->step) == 0);

	/* It leaves a wall as soon as the finger turns back, and stops when the finger lifts. */
	fingerMove(0, (Vec){0, 460});
	ticks(90);
	float wall = player()->pos.x;
	fingerMove(0, (Vec){40, 460});
	ticks(20);
	assertNear(player()->pos.x, wall + 50, speed);
	fingerMove(0, (Vec){700, 460});
	fingerLift(0);
	ticks(60);
	assert_true(player()->pos.x < wall + 50 + 2 * speed);
}

TEST(otherFingersFocusBombAndPauseWhileOneSteers)
{
	playTouched(NULL, QUIET_WAVES, false);
	fingerLand(0, clear);
	fingerMove(0, (Vec){500, 100});
	fingerLand(1, touchButtonAt("Focus"));
	ticks(3);
	assertNear(player()->step.y, -shipSpeed(player(), true), 0.01);
	fingerPress("Bomb");
	assert_int_equal(player()->bombsUsed, 1);
	fingerLift(1);
	ticks(3);
	assertNear(player()->step.y, -shipSpeed(player(), false), 0.01);
	fingerPress("Pause");
	assertScreen(pauseScreen);

	/* The finger that was steering does nothing to the menu. */
	fingerMove(0, boxCentre(menuRowBox(&screenTop(app)->menu, 3)));
	fingerLift(0);
	ticks(3);
	assertScreen(pauseScreen);
	assert_int_equal(screenTop(app)->menu.selected, 0);
	fingerPress("Back");
	assertScreen(playScreen);
}

static void assertRowsSuitAFinger(void)
{
	const Menu *menu = &screenTop(app)->menu;
	float points = menu->rowHeight * NARROW / minFloat(app->list->view.w, app->list->view.h);
	assertThat(points >= 32, "rows are %.0f points tall", (double)points);
	for (int i = menu->top; i < minInt(menu->count, menu->top + menu->shown); i++) {
		Box row = menuRowBox(menu, i);
		assert_true(boxHolds(PLAYFIELD, (Vec){row.x, row.y}) &&
		            boxHolds(PLAYFIELD, (Vec){row.x + row.w, row.y + row.h}));
	}
}

TEST(menuRowsSuitAFingerOnAPhoneHeldSideways)
{
	gameOpenTouched(startupFor(NULL), NULL, LONG, NARROW);
	ticks(2);
	assertRowsSuitAFinger();
	assert_true(screenTop(app)->menu.shown >= screenTop(app)->menu.count);
	fingerChoose("Options");
	assertScreen(optionsScreen);
	ticks(2);
	assertRowsSuitAFinger();
	fingerPress("Back");
	fingerChoose("Practice");
	ticks(2);
	assertRowsSuitAFinger();
	fingerPress("Back");
	fingerChoose("Ship");
	ticks(2);
	assertRowsSuitAFinger();
	fingerChoose("Start");
	fingerPress("Pause");
	ticks(2);
	assertRowsSuitAFinger();
}

static void assertReadableAndInSight(const char *text)
{
	Box view = app->list->view;
	frame();
	EACH (const DrawItem, item, *app->list) {
		if (item->kind == DRAW_TEXT && strcmp(app->list->text.bytes + item->subject, text) == 0) {
			float points = item->size.x * NARROW / view.h;
			assertThat(points >= 8.5F, "\"%s\" is %.1f points", text, (double)points);
			assert_true(boxHolds(view, item->at) && item->at.x > view.x + touchColumnWidth(view));
			return;
		}
	}
	assertThat(false, "no \"%s\" in:\n%s", text, screenText());
}

TEST(panelsAndTheStarMapGrowOnALongPhone)
{
	gameOpenTouched(startupFor(NULL), NULL, 960, NARROW);
	ticks(2);
	assertReadableAndInSight("THE ADMIRAL");
	fingerChoose("Campaign");
	fingerChoose("Slot 1");
	ticks(2);
	assertReadableAndInSight("LEO");
	assertReadableAndInSight("Carrot");
	assertReadableAndInSight("Statistics");
	fingerChoose("Title screen");
	fingerChoose("Start");
	ticks(2);
	assertReadableAndInSight("BOMBS");
	assertReadableAndInSight("WAVE");
}

static void assertClockOnALongPhone(Course course, const char *time)
{
	Startup startup = startupFor(NULL);
	startup.data.course = course;
	startup.playsAtOnce = true;
	gameOpenTouched(startup, NULL, 960, NARROW);
	ticks(TICK_RATE + 10);
	assertReadableAndInSight(time);
	gameClose();
}

TEST(aRushAndASprintKeepTheirClocksOnALongPhone)
{
	assertClockOnALongPhone(COURSE_RUSH, "0:01");
	assertClockOnALongPhone(COURSE_SPRINT, "2:59");
}

TEST(theMouseThatSdlMakesOfAFingerIsIgnored)
{
	gameOpenTouched(startupFor(NULL), NULL, NARROW, LONG);
	SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT,
	                                      .state = SDL_PRESSED, .x = NARROW / 2, .y = LONG / 2}});
	ticks(2);
	assert_true(devicesUsingTouch());
	assert_int_equal(screenTop(app)->menu.selected, 0);
}

TEST(aRunIsFlownNamedAndWatchedAndItsReplayMatches)
{
	const char *home = tempFolder();
	playTouched(home, DEADLY_WAVES, true);
	fingerSwipe(clear, (Vec){6, -40});
	waitFor(&gameOverScreen);
	uint64_t hash = stageHash(gameStage());
	fingerChoose("End run");
	waitFor(&nameScreen);
	for (const char *const *key = WORDS("J", "o", "x", "Delete", "Space", "B", "7"); *key; key++) {
		fingerPress(*key);
	}
	fingerChoose("Done");
	assert_string_equal(app->options->name, "Jo B7");
	gameClose();

	gameOpenTouched(startupFor(NULL), home, LONG, NARROW);
	fingerChoose("Extras");
	fingerChoose("Replays");
	fingerPress("Select");
	fingerChoose("Watch");
	fingerPress("Faster");
	ticks(300);
	assert_int_equal(stageHash(gameStage()), hash);
	int end = gameStage()->tick;
	fingerPress("Pause");
	fingerSwipe((Vec){700, FIELD_HEIGHT - 46}, (Vec){-300, 0});
	assert_in_range(gameStage()->tick, end / 2 - 2, end / 2 + 2);
	fingerPress("Back");
	assertScreen(replaysScreen);
}

TEST(swipesChooseRowsChangeValuesAndBindNothing)
{
	gameOpenTouched(startupFor(NULL), NULL, NARROW, LONG);
	const Menu *menu = &screenTop(app)->menu;
	fingerSwipe(clear, (Vec){0, -200});
	assert_int_equal(menu->selected, 0);
	while (strcmp(menu->rows[menu->selected].label, "Difficulty") != 0) {
		int before = menu->selected;
		fingerSwipe(clear, (Vec){5, 40});
		assert_int_equal(menu->selected, before + 1);
	}
	Vec row = boxCentre(menuRowBox(menu, menu->selected));
	fingerSwipe(clear, (Vec){0, 40});
	fingerSwipe(row, (Vec){-70, 5});
	assert_int_equal(app->settings->difficulty, EASY);

	fingerChoose("Options");
	fingerChoose("Controls");
	Options before = *app->options;
	fingerChoose("Up");
	fingerSwipe(clear, (Vec){0, 100});
	fingerTap(clear);
	assertScreen(bindingsScreen);
	assert_memory_equal(before.bindings, app->options->bindings, sizeof before.bindings);
}

TEST(aLongListIsDraggedAndAFingerCanSlideOffAButton)
{
	Startup startup = startupFor(NULL);
	startup.unlocks = true;
	gameOpenTouched(startup, NULL, NARROW, LONG);
	fingerChoose("Extras");
	fingerChoose("Music room");
	const Menu *menu = &screenTop(app)->menu;
	assert_true(menu->count > menu->shown);
	fingerSwipe(clear, (Vec){0, -40});
	assert_int_equal(menu->top, 1);
	for (int i = 0; i < menu->count; i++) {
		fingerSwipe(clear, (Vec){0, -300});
	}
	assert_int_equal(menu->selected, menu->count - 1);
	fingerSwipe(touchButtonAt("Back"), (Vec){0, -300});
	assertScreen(musicRoomScreen);
}

TEST(theCampaignsHangarAndBriefingWork)
{
	gameOpenTouched(startupFor(NULL), NULL, LONG, NARROW);
	fingerChoose("Campaign");
	while (app->screens->items[0].delegate != &starMapScreen) {
		assert_true(screenTop(app)->age < 30);
		fingerPress("Select");
	}
	fingerChoose("Hangar");
	assertScreen(hangarScreen);
	fingerPress("Back");
	fingerChoose("Comms");
	fingerChoose("Launch");
	assertScreen(playScreen);
}

TEST(practiceRewindsAndRetries)
{
	gameOpenTouched(startupFor(NULL), NULL, NARROW, LONG);
	fingerChoose("Practice");
	fingerChoose("Start");
	ticks(150);
	int tick = gameStage()->tick;
	fingerLand(0, touchButtonAt("Rewind"));
	ticks(10);
	assert_in_range(gameStage()->tick, 10, tick - 10);
	fingerLift(0);
	fingerPress("Retry");
	assert_true(gameStage()->tick < 5);
}

TEST(aStickFliesAPatrolForAsLongAsItLeans)
{
	gameOpenTouched(startupFor("data/missions/radish.json"), NULL, LONG, NARROW);
	ticks(90);
	fingerLand(0, clear);
	fingerMove(0, (Vec){900, 520});
	ticks(100);
	assert_true(player()->pos.x > 400 && player()->pos.y == 0);
	fingerMove(0, (Vec){760, 520});
	ticks(2);
	assert_true(player()->step.x < 0);
	windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
	ticks(2);
	fingerChoose("Resume");
	assert_true(vecLength(player()->step) == 0);
}

TEST(leoRunsAndJumpsAtOnce)
{
	playTouched(NULL, SMALL_DECK, false);
	Vec from = player()->pos;
	fingerLand(0, (Vec){0, 600});
	fingerMove(0, (Vec){100, 600});
	fingerLand(1, touchButtonAt("Jump"));
	ticks(15);
	assert_true(player()->pos.x > from.x + 20 && player()->pos.y < from.y - 20);
}

static void awaitOrders(void)
{
	for (int waited = 0; !battleTakesOrders(gameStage()); waited++) {
		assert_true(waited < 2000);
		tickUndrawn();
	}
}

static void tapCell(Cell cell)
{
	fingerTap(vecAdd(cellCentre(cell), stageViewOffset(&(Scene){0}, &app->run->view, gameStage())));
	ticks(8);
	awaitOrders();
}

TEST(inTacticsATapLooksAndASecondChooses)
{
	playTouched(NULL, SMALL_BOARD, false);
	awaitOrders();
	const Entity *first = battleCurrent(gameStage());
	tapCell((Cell){3, 1});
	assert_true(cellIs(unitCell(first), (Cell){1, 1}));
	tapCell((Cell){3, 1});
	assert_true(cellIs(unitCell(first), (Cell){3, 1}));
	fingerPress("Undo move");
	assert_true(cellIs(unitCell(first), (Cell){1, 1}));
	Cell cursor = battleOf(gameStage())->cursor;
	fingerSwipe(clear, (Vec){60, 0});
	ticks(8);
	assert_true(cellIs(battleOf(gameStage())->cursor, cellAdd(cursor, 1, 0)));
	fingerPress("Next mage");
	assert_ptr_not_equal(battleCurrent(gameStage()), first);
	fingerPress("End turn");
	assert_true(battleOf(gameStage())->ghostsTurn);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(buttonsShowFromTheFirstFingerUntilTheNextKey),
		GAME_TEST(aDragMovesTheShipFromWhereItIsAndNoFasterThanKeys),
		GAME_TEST(otherFingersFocusBombAndPauseWhileOneSteers),
		GAME_TEST(menuRowsSuitAFingerOnAPhoneHeldSideways),
		GAME_TEST(panelsAndTheStarMapGrowOnALongPhone),
		GAME_TEST(aRushAndASprintKeepTheirClocksOnALongPhone),
		GAME_TEST(theMouseThatSdlMakesOfAFingerIsIgnored),
		GAME_TEST(aRunIsFlownNamedAndWatchedAndItsReplayMatches),
		GAME_TEST(swipesChooseRowsChangeValuesAndBindNothing),
		GAME_TEST(aLongListIsDraggedAndAFingerCanSlideOffAButton),
		GAME_TEST(theCampaignsHangarAndBriefingWork),
		GAME_TEST(practiceRewindsAndRetries),
		GAME_TEST(aStickFliesAPatrolForAsLongAsItLeans),
		GAME_TEST(leoRunsAndJumpsAtOnce),
		GAME_TEST(inTacticsATapLooksAndASecondChooses),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
