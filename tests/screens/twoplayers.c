/* Two players through the real screens, on one keyboard and on pads. */
#include "driver/pad.h"
#include "game/ship/pounce.h"
#include "platform/system/files.h"
#include "screens/practice/practice.h"

#define assertShows(text) assertThat(strstr(screenText(), text), "no \"%s\" in:\n%s", text, screenText())

/* Something to score on above each ship, and then a wall that nobody gets past. */
#define WALL_WAVES                                                                                                                          \
	"{'ship': {'lives': 1, 'safety': 0.1}, 'enemies': {'post': {'like': 'scout', 'fire': null}, 'brick': {'like': 'post', 'health': 1e6}}," \
	"'waves': [{'groups': [{'enemy': 'post', 'path': 'hold', 'y': 600, 'count': 9, 'every': 0, 'x': 200, 'stepX': 50},"                     \
	"{'enemy': 'brick', 'delay': 4, 'count': 27, 'every': 0, 'x': 10, 'stepX': 30, 'speed': 600},"                                          \
	"{'enemy': 'brick', 'delay': 60}]}]}"

static const char *home, *file;

static void openAgain(void)
{
	Startup startup = startupFor(file);
	startup.playsAtOnce = false;
	gameOpenWith(startup, home);
}

static void openTitle(const char *waves)
{
	home = tempFolder();
	file = writeText(tempFolder(), "waves.json", json("%s", waves));
	openAgain();
}

static void assertHeld(Input first, Input second)
{
	assert_int_equal(gameStage()->playerCount, 2);
	assert_int_equal(gameStage()->players[0].held, first);
	assert_int_equal(gameStage()->players[1].held, second);
}

static void assertKeyGives(const char *key, Input first, Input second)
{
	tap(key);
	assertHeld(first, second);
}

static void assertButtonGives(int pad, const char *button, Input first, Input second)
{
	padPick(pad);
	padHold(button, true);
	assertHeld(first, second);
	padHold(button, false);
}

static void joinByKeys(void)
{
	tap(",");
	tap(",");
	ticks(2 * TICK_RATE);
	assert_int_equal(gameStage()->playerCount, 2);
}

static ScoreTable tableFor(int players)
{
	return scoresTable(app->scores, app->content->hash, NORMAL, players);
}

static void fireUntilScoring(const char *key)
{
	keyChange(key, true);
	for (int64_t before = stageScore(gameStage()); stageScore(gameStage()) == before; tickUndrawn()) {
		assertScreen(playScreen);
	}
	keyChange(key, false);
}

TEST(theSecondChoosesAShipWhileTheFirstFliesOnAndThenTheKeyboardIsSplit)
{
	gamePlay(NULL, QUIET_WAVES);
	tap(",");
	tap("/");
	assertShows(shipTitle(contentShip(app->content, 2)));
	tap("Left");
	assert_int_equal(gameStage()->players->held, BUTTON_LEFT);
	tap(",");
	assertShows("Right Shift");
	ticks(2 * TICK_RATE);
	assert_int_equal(gameStage()->players[1].shipIndex, 2);
	assertKeyGives("Left", 0, BUTTON_LEFT);
	assertKeyGives("D", BUTTON_RIGHT, 0);
	assertKeyGives(",", 0, BUTTON_FIRE);
	assertKeyGives("F", BUTTON_FIRE, 0);
	assertKeyGives("/", 0, BUTTON_POUNCE);
	assertKeyGives("C", BUTTON_POUNCE, 0);
	tap("Escape");
	choose("Restart");
	assert_int_equal(gameStage()->players[1].shipIndex, 2);
	assertKeyGives("Up", 0, BUTTON_UP);
}

TEST(aStrayPressJoinsNobody)
{
	gamePlay(NULL, QUIET_WAVES);
	tap(",");
	ticks(9 * TICK_RATE);
	tap(",");
	ticks(2 * TICK_RATE);
	assert_int_equal(gameStage()->playerCount, 1);
}

TEST(nobodyIsInvitedToARunThatHasEnded)
{
	gamePlay(NULL, QUIET_WAVES);
	tap("Escape");
	assertShows("to join");
	choose("End run");
	waitFor(&resultsScreen);
	assert_null(strstr(screenText(), "to join"));
	choose("Play again");
	assertShows("to join");
}

TEST(aPadJoinsAndTheFirstKeepsTheWholeKeyboard)
{
	gamePlay(NULL, QUIET_WAVES);
	padPlugIn();
	tap("Left");
	padPress("start");
	assertScreen(playScreen);
	padPress("dpleft");
	padPress("a");
	assert_int_equal(gameStage()->players[1].shipIndex, 0);
	assertKeyGives("Left", BUTTON_LEFT, 0);
	assertButtonGives(0, "x", 0, BUTTON_POUNCE);
	padPress("start");
	assertScreen(pauseScreen);
	padUnplug();
	choose("Resume");
	assertKeyGives("Left", 0, BUTTON_LEFT);
}

TEST(twoPadsAreToldApart)
{
	openTitle(QUIET_WAVES);
	padPlugIn();
	padPlugIn();
	goToWith(padPress, "dpdown", "Two players");
	padPress("a");
	padPress("a");
	assertButtonGives(1, "dpleft", BUTTON_LEFT, 0);
	assertButtonGives(0, "dpleft", 0, BUTTON_LEFT);
	padHold("a", true);
	padLean(SDL_CONTROLLER_AXIS_LEFTX, 1);
	assertButtonGives(1, "a", BUTTON_FIRE, BUTTON_FIRE | BUTTON_RIGHT);
	assertHeld(0, BUTTON_FIRE | BUTTON_RIGHT);
}

TEST(sharedKeysCanBeReboundAndShipsAreRemembered)
{
	openTitle(QUIET_WAVES);
	choose("Ship");
	tap("Left");
	const Ship *last = contentShip(app->content, app->content->game.ships.count - 1);
	assertShows(last->pilot);
	ticks(6 * TICK_RATE);
	assert_ptr_equal(gameStage()->players->ship, last);
	assert_true(gameStage()->players->shotsFired > 0 && gameStage()->players->bombsUsed == 1);
	tap("Escape");
	choose("Options");
	choose("Controls");
	choose("Shared keyboard: player 2");
	choose("Fire");
	tap("M");
	gameClose();
	openAgain();
	tap("Return");
	assert_int_equal(gameStage()->players->shipIndex, app->content->game.ships.count - 1);
	tap("M");
	tap("M");
	ticks(2 * TICK_RATE);
	assertKeyGives("M", 0, BUTTON_FIRE);
}

TEST(twoHaveTheirOwnTableWhichKeepsTheBestCreditAndItsReplay)
{
	openTitle(WALL_WAVES);
	choose("Two players");
	choose("Start");
	keyChange("F", true);
	keyChange(",", true);
	waitFor(&reviewScreen);
	keyChange("F", false);
	keyChange(",", false);
	waitFor(&gameOverScreen);
	int64_t first = gameStage()->players[0].score.points, second = gameStage()->players[1].score.points;
	assert_true(first > 0 && second > 0);
	choose("Continue");
	assert_int_equal(stageScore(gameStage()), 0);
	tap("Escape");
	choose("End run");
	waitFor(&nameScreen);
	assertShows("for two, from before the continue");
	typeText("s");
	choose("Done");
	assert_int_equal(tableFor(1).count, 0);
	assert_int_equal(tableFor(2).count, 1);
	assert_int_equal(tableFor(2).items->score, first + second);
	assert_string_equal(tableFor(2).items->name, app->options->name);
	waitFor(&resultsScreen);
	choose("High scores");
	assertShows(scratch("%s + %s", shipTitle(contentShip(app->content, 0)), shipTitle(contentShip(app->content, 1))));
	tap("Escape");
	choose("Title screen");
	choose("Extras");
	choose("Replays");
	assertShows("2P");
	tap("Return");
	choose("Watch");
	assertScreen(viewerScreen);
	ticks(10);
	assertHeld(BUTTON_FIRE, BUTTON_FIRE);
}

TEST(aJoinLeavesTheSoloScoreInItsTableAndBothResume)
{
	openTitle(WALL_WAVES);
	choose("Start");
	fireUntilScoring("Z");
	tap(",");
	tap(",");
	assert_int_equal(tableFor(1).count, 1);
	gameClose();
	openAgain();
	assert_int_equal(tableFor(1).count, 1);
	assert_int_equal(tableFor(2).count, 1);
	assert_int_equal(interruptedRunCount(), 1);
	choose("Resume");
	assert_int_equal(gameStage()->players[1].shipIndex, 1);
	assertKeyGives("Right", 0, BUTTON_RIGHT);
}

TEST(aReloadKeepsBothPlayers)
{
	file = gamePlay(NULL, QUIET_WAVES);
	joinByKeys();
	writeText(pathFolder(&app->arena, file), "waves.json", json(WALL_WAVES));
	ticks(TICK_RATE);
	assert_true(app->run->edited);
	assert_int_equal(gameStage()->players[1].shipIndex, 1);
	assertKeyGives("Right", 0, BUTTON_RIGHT);
}

TEST(practiceRetriesWithTwoAndRewindsPastTheJoin)
{
	openTitle(QUIET_WAVES);
	choose("Practice");
	goTo("Ship");
	tap("Right");
	choose("Start");
	assert_int_equal(gameStage()->players->shipIndex, 1);
	ticks(TICK_RATE);
	joinByKeys();
	tap("Backspace");
	ticks(TICK_RATE);
	assertKeyGives("Left", 0, BUTTON_LEFT);
	StageSetup setup = practiceSetup(app);
	assert_non_null(strstr(practiceRecord(app, setup, false).text, "Attempts 2"));
	setup.players = 1;
	assert_non_null(strstr(practiceRecord(app, setup, false).text, "Attempts 1"));
	keyChange("R", true);
	ticks(TICK_RATE);
	keyChange("R", false);
	ticks(TICK_RATE);
	assert_int_equal(gameStage()->playerCount, 1);
	tap("Left");
	assert_int_equal(gameStage()->players->held, BUTTON_LEFT);
	joinByKeys();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(theSecondChoosesAShipWhileTheFirstFliesOnAndThenTheKeyboardIsSplit),
		GAME_TEST(aStrayPressJoinsNobody),
		GAME_TEST(nobodyIsInvitedToARunThatHasEnded),
		GAME_TEST(aPadJoinsAndTheFirstKeepsTheWholeKeyboard),
		GAME_TEST(twoPadsAreToldApart),
		GAME_TEST(sharedKeysCanBeReboundAndShipsAreRemembered),
		GAME_TEST(twoHaveTheirOwnTableWhichKeepsTheBestCreditAndItsReplay),
		GAME_TEST(aJoinLeavesTheSoloScoreInItsTableAndBothResume),
		GAME_TEST(aReloadKeepsBothPlayers),
		GAME_TEST(practiceRetriesWithTwoAndRewindsPastTheJoin),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
