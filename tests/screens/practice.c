/* Practice, and the review of a death. */
#include "driver/driver.h"
#include "game/snapshot.h"

#define SNIPER_WAVES                                                                                                                                            \
	"{'patterns': {'dead': {'aim': 'player', 'speed': 300}}, 'enemies': {'marksman': {'like': 'scout', 'fire': {'pattern': 'dead', 'every': 60, 'delay': 1}}}," \
	"'waves': [{'groups': [{'enemy': 'marksman', 'path': 'hold'}]}]}"

static void openPractice(const char *home, const char *waves)
{
	Startup startup = startupFor(waves ? writeText(tempFolder(), "waves.json", json("%s", waves)) : NULL);
	startup.playsAtOnce = false;
	gameOpenWith(startup, home);
	choose("Practice");
}

static void runTo(int tick)
{
	while (gameStage()->tick < tick) {
		assertScreen(playScreen);
		ticks(tick - gameStage()->tick);
	}
}

TEST(leavingPracticeReturnsToItsRowOfTheTitle)
{
	openPractice(NULL, NULL);
	tap("Escape");
	assertScreen(titleScreen);
	const Menu *menu = &screenTop(app)->menu;
	assert_string_equal(menu->rows[menu->selected].label, "Practice");
}

TEST(anyPhaseDifficultyAndLoadoutCanBeChosenAndIsPreviewed)
{
	openPractice(
		NULL,
		"{'bosses': {'red': {'like': 'red', 'health': 200, 'phases': [{}, {'below': 66}, {'below': 33, 'armor': 100}]}},"
		"'arcade': {'lastBoss': null}}");
	for (const char *const *key = WORDS("Left", "Down", "Left", "Down", "Right", "Down", "Left"); *key; key++) {
		tap(*key);
	}
	assertThat(stageBoss(gameStage())->boss.phase == 2 && bossIsFighting(stageBoss(gameStage())), "no preview");
	choose("Loadout");
	tap("Right");
	tap("Escape");
	choose("Start");
	assertScreen(playScreen);
	assert_string_equal(stageBoss(gameStage())->def->name, "red");
	assertNear(stageBoss(gameStage())->health, 66, 0.01);
	assert_int_equal(gameStage()->setup.difficulty, HARD);
	assert_int_equal(gameStage()->players->kit.lives, 2);
	assert_int_not_equal(gameStage()->players->kit.levels[POD_GUNS],
	                     kitForWave(app->content->game.ship, 40).levels[POD_GUNS]);
}

TEST(rewindGoesBackAtMostThirtySeconds)
{
	openPractice(NULL, QUIET_WAVES);
	tap("Return");
	keyChange("Left", true);
	runTo(600);
	uint64_t hash = stageHash(gameStage());
	runTo(600 + 30 * TICK_RATE);
	keyChange("R", true);
	ticks(1000);
	assert_int_equal(stageHash(gameStage()), hash);
	keyChange("R", false);
	runTo(610);
	assert_int_equal(timelineLength(&app->run->session.timeline), 610);
}

TEST(aStateLoadsEvenAfterARetryWentAnotherWay)
{
	openPractice(NULL, QUIET_WAVES);
	tap("Return");
	keyChange("Right", true);
	runTo(50);
	uint64_t hash = stageHash(gameStage());
	tap("F6");
	keyChange("Right", false);
	tap("Backspace");
	assert_int_equal(gameStage()->tick, 0);
	runTo(90);
	tap("F7");
	assert_int_equal(stageHash(gameStage()), hash);

	runTo(60);
	tap("F8");
	int tick = gameStage()->tick;
	ticks(40);
	assert_int_equal(gameStage()->tick, tick + 20);
}

TEST(attemptsAndUnhelpedBestsAreKeptButNoScore)
{
	const char *home = tempFolder();
	openPractice(home, SNIPER_WAVES);
	tap("Return");
	tap("R");
	keyChange("Z", true);
	waitFor(&practiceOverScreen);
	assertHolds(screenText(), "Attempts 1  ·  Cleared 1\n");
	choose("Retry");
	waitFor(&practiceOverScreen);
	choose("Leave practice");
	assertScreen(wavePickerScreen);
	gameClose();

	openPractice(home, SNIPER_WAVES);
	assertHolds(screenText(), "Attempts 2  ·  Cleared 2  ·  Best ");
	assert_int_equal(app->scores->file.entries.count, 0);
	assert_int_equal(interruptedRunCount(), 0);
}

static int markedItems(void)
{
	int marked = 0;
	frame();
	for (int i = app->list->regions.items[app->list->regions.count - 1].first; i < app->list->count; i++) {
		const DrawItem *item = &app->list->items[i];
		marked += item->kind == DRAW_FILL && fabsf(item->at.x - 400) < 1 && item->size.x <= 3 && item->at.y > 200 &&
		          item->at.y < 800;
	}
	return marked;
}

TEST(eachDeathInPracticeIsReviewedSlowlyWithItsBulletMarked)
{
	openPractice(NULL, SNIPER_WAVES);
	tap("Return");
	waitFor(&reviewScreen);
	int present = timelineLength(&app->run->session.timeline), tick = gameStage()->tick;
	assertHolds(screenText(), "Shot by Marksman\n");
	assert_int_equal(gameStage()->players->deaths, 0);
	assert_true(markedItems() > 50);
	ticks(50);
	assert_in_range(gameStage()->tick - tick, 15, 25);
	ticks(220);
	assertScreen(reviewScreen);
	assert_int_equal(gameStage()->players->state, PLAYER_ACTIVE);
	assert_int_equal(gameStage()->bullets->count, 1);
	assertNear(bulletPos(blockAt(gameStage()->bullets, gameStage()->bullets->head), 0).y, 790, 5);

	tap("Q");
	assertScreen(playScreen);
	assert_int_equal(gameStage()->tick, present);
	assertHolds(screenText(), "Channel open.\n");
	assert_int_equal(gameStage()->players->deaths, 1);
}

TEST(theReviewNamesAnEnemyByItsTitleOrElseInWords)
{
	for (int hasTitle = 0; hasTitle <= 1; hasTitle++) {
		openPractice(NULL, scratch("{'enemies': {'crackShot': {'like': 'marksman'%s}},"
		                           "'waves': [{'groups': [{'enemy': 'crackShot', 'path': 'hold', 'y': 600}]}]}",
		                           hasTitle ? ", 'title': 'The Colonel'" : ""));
		tap("Return");
		waitFor(&reviewScreen);
		assertHolds(screenText(), hasTitle ? "Shot by The Colonel\n" : "Shot by Crack Shot\n");
		gameClose();
	}
}

TEST(theReviewNamesABossByItsTitle)
{
	openPractice(
		NULL,
		"{'bosses': {'green': {'like': 'green', 'mounts': null, 'phases': [{'fire': {'pattern': {'aim': 'player'}}}]}},"
		"'waves': [{'boss': 'green'}]}");
	tap("Return");
	waitFor(&reviewScreen);
	assertHolds(screenText(), "Shot by Verdant Maw\n");
}

TEST(leavingTheWindowDuringTheReviewPausesAfterIt)
{
	openPractice(NULL, SNIPER_WAVES);
	tap("Return");
	waitFor(&reviewScreen);
	windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
	waitFor(&practicePauseScreen);
}

TEST(retryAndLoadWorkInTheReviewAndAfterTheLastShip)
{
	openPractice(NULL, DEADLY_WAVES);
	tap("Return");
	runTo(20);
	tap("F6");
	waitFor(&reviewScreen);
	tap("Backspace");
	assert_int_equal(gameStage()->tick, 0);
	waitFor(&practiceOverScreen);
	tap("F7");
	assertScreen(playScreen);
	assert_int_equal(gameStage()->tick, 20);
	waitFor(&practiceOverScreen);
	choose("Load state");
	assert_int_equal(gameStage()->tick, 20);
}

TEST(anAttemptClearsOnceHoweverOftenItGoesBack)
{
	openPractice(NULL, SNIPER_WAVES);
	tap("Return");
	keyChange("Z", true);
	waitFor(&practiceOverScreen);
	choose("Back four");
	waitFor(&practiceOverScreen);
	assertHolds(screenText(), "Attempts 1  ·  Cleared 1  ·");
}

TEST(theWaveAfterATakeoverHasAKitThatSuitsIt)
{
	Startup startup = startupFor(NULL);
	startup.replay = "tests/fixtures/replays/format-1-rules-1/auto-normal.replay";
	gameOpenWith(startup, NULL);
	runSeek(app, timelineLength(&app->run->session.timeline) / 2);
	tap("T");
	for (int i = 0; i < 600 * TICK_RATE && screenTop(app)->delegate != &practiceOverScreen; i++) {
		tap("Q");
	}
	waitFor(&practiceOverScreen);
	choose("Next wave");
	assert_true(gameStage()->players->kit.levels[POD_GUNS] > 0);
}

TEST(quittingDuringTheReviewKeepsTheWholeScore)
{
	const char *home = tempFolder();
	gamePlay(home, DEADLY_WAVES);
	keyChange("Z", true);
	waitFor(&reviewScreen);
	assertHolds(screenText(), "Flew into Brick\n");
	uint64_t score = app->scores->file.entries.items[0].score;
	gameClose();
	gameOpen(home);
	assert_int_equal(app->scores->file.entries.items[0].score, score);
	assert_int_equal(interruptedRunCount(), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(leavingPracticeReturnsToItsRowOfTheTitle),
		GAME_TEST(anyPhaseDifficultyAndLoadoutCanBeChosenAndIsPreviewed),
		GAME_TEST(rewindGoesBackAtMostThirtySeconds),
		GAME_TEST(aStateLoadsEvenAfterARetryWentAnotherWay),
		GAME_TEST(attemptsAndUnhelpedBestsAreKeptButNoScore),
		GAME_TEST(eachDeathInPracticeIsReviewedSlowlyWithItsBulletMarked),
		GAME_TEST(theReviewNamesAnEnemyByItsTitleOrElseInWords),
		GAME_TEST(theReviewNamesABossByItsTitle),
		GAME_TEST(leavingTheWindowDuringTheReviewPausesAfterIt),
		GAME_TEST(retryAndLoadWorkInTheReviewAndAfterTheLastShip),
		GAME_TEST(anAttemptClearsOnceHoweverOftenItGoesBack),
		GAME_TEST(theWaveAfterATakeoverHasAKitThatSuitsIt),
		GAME_TEST(quittingDuringTheReviewKeepsTheWholeScore),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
