/* What a run leaves behind: its replay, its pace and its Resume entry; and the viewer. */
#include "driver/driver.h"
#include "game/snapshot.h"
#include "platform/system/files.h"
#include "profile/replaystore.h"

#include <stdio.h>

#define TARGETS                                                                                                        \
	"{'enemies': {'post': {'like': 'scout', 'fire': null}}, 'waves': [{'groups': [{'enemy': 'post', 'path': 'hold', 'y': 600}]}]}"

static void endRun(void)
{
	tap("Escape");
	choose("End run");
	ticks(25);
	if (screenTop(app)->delegate == &nameScreen) {
		tap("Return");
	}
	waitFor(&resultsScreen);
}

static void watchFirst(void)
{
	choose("Extras");
	choose("Replays");
	tap("Return");
	choose("Watch");
	assertScreen(viewerScreen);
}

TEST(aRunWithSkippedFramesAndAContinueReplaysExactly)
{
	const char *home = tempFolder(), *file = gamePlay(home, DEADLY_WAVES);
	keyChange("Z", true);
	waitFor(&gameOverScreen);
	choose("Continue");
	for (int i = 0; i < 12; i++) {
		keyChange(i % 3 ? "Left" : "Up", i % 2);
		ticks(i);
	}
	uint64_t hash = stageHash(gameStage());
	endRun();
	gameClose();
	remove(file);

	gameOpen(home);
	watchFirst();
	ticks(400);
	assertHolds(screenText(), "End, tick");
	assert_int_equal(stageHash(gameStage()), hash);
	tap("Escape");
	assertScreen(replaysScreen);
}

static void watchFixture(void)
{
	Startup startup = startupFor(NULL);
	startup.replay = "tests/fixtures/replays/format-1-rules-1/novice-insane.replay";
	gameOpenWith(startup, NULL);
}

static int ticksIn(int frames)
{
	int before = gameStage()->tick;
	ticks(frames);
	return gameStage()->tick - before;
}

TEST(theViewerPausesStepsSeeksAndChangesSpeed)
{
	watchFixture();
	assert_int_equal(ticksIn(8), 8);
	for (int i = 0; i < 6; i++) {
		tap("Up");
	}
	assert_int_equal(ticksIn(8), 128);
	for (int i = 0; i < 9; i++) {
		tap("Down");
	}
	assert_int_equal(ticksIn(8), 2);
	tap("Space");
	int tick = gameStage()->tick;
	assert_int_equal(ticksIn(8), 0);
	tap("Right");
	tap("Right");
	tap("Left");
	assert_int_equal(gameStage()->tick, tick + 1);

	int kinds[3] = {0};
	Marks marks = timelineMarks(&app->run->session.timeline);
	EACH (const Mark, mark, marks) {
		kinds[mark->kind]++;
	}
	assert_true(kinds[MARK_WAVE] > 0 && kinds[MARK_BOSS] > 0 && kinds[MARK_DEATH] >= 3);
	for (int wave = gameStage()->wave.number; gameStage()->wave.number == wave;) {
		tap("PageDown");
	}
	assert_int_equal(gameStage()->tick, gameStage()->wave.start);
}

TEST(oneKeyTakesOverFromThatFrameAsPractice)
{
	watchFixture();
	ticks(200);
	uint64_t hash = stageHash(gameStage());
	tap("T");
	assertScreen(playScreen);
	assert_int_equal(stageHash(gameStage()), hash);
	keyChange("Left Shift", true);
	ticks(70);
	assert_int_equal(gameStage()->players->held, BUTTON_FOCUS);
	tap("Backspace");
	assert_int_equal(stageHash(gameStage()), hash);
	tap("Escape");
	choose("Leave practice");
	ticks(5);
	assertScreen(titleScreen);
	assert_int_equal(app->scores->file.entries.count, 0);
}

TEST(aReplayIsNeverNamedAfterADeviceOfWindows)
{
	gamePlay(NULL, TARGETS);
	endRun();
	choose("Save replay");
	typeText("Con");
	tap("Return");
	assert_true(fileExists(scratch("%s/saved/Con 2.replay", app->store->folder)));
}

TEST(theLastTenTheHighScoresAndTheNamedAreKept)
{
	gamePlay(NULL, TARGETS);
	keyChange("Z", true);
	ticks(60);
	keyChange("Z", false);
	uint64_t best = app->run->id;
	endRun();
	for (int copy = 0; copy < 2; copy++) {
		choose("Save replay");
		typeText("../up");
		tap("Return");
	}
	assert_true(fileExists(scratch("%s/saved/___up.replay", app->store->folder)) &&
	            fileExists(scratch("%s/saved/___up 2.replay", app->store->folder)));
	choose("Play again");
	for (int i = 0; i < 14; i++) {
		tap("Left");
		tap("Escape");
		choose("Restart");
	}
	Arena arena = {0};
	StoredReplays replays = replayStoreList(app->store, &arena);
	assert_int_equal(replays.count, 2 + RECENT_REPLAYS + 1);
	assert_int_equal(replays.items[replays.count - 1].run, best);
	arenaFree(&arena);
}

TEST(thePanelShowsThePaceAgainstTheBestRun)
{
	gamePlay(NULL, TARGETS);
	keyChange("Z", true);
	ticks(120);
	assert_null(strstr(screenText(), "PACE"));
	endRun();
	choose("Play again");
	gameStage()->players->score.points = 1234;
	while (gameStage()->wave.number == 1) {
		ticks(5);
	}
	assertHolds(screenText(), "+1,234\nAhead of your best, after wave 1");
}

TEST(anInterruptedRunResumesItsWaveWithItsOwnFile)
{
	const char *home = tempFolder();
	gamePlay(home, TARGETS);
	gameStage()->players->kit.levels[POD_GUNS] = 3;
	keyChange("Z", true);
	while (gameStage()->wave.number < 3) {
		ticks(1);
	}
	int64_t score = gameStage()->players->score.points;
	gameClose();

	/* Trying something else in between doesn't lose it. */
	gameOpen(home);
	choose("Start");
	ticks(2);
	gameClose();
	gameOpen(home);
	choose("Resume");
	choose("waves.json");
	assertScreen(playScreen);
	assert_int_equal(gameStage()->wave.number, 3);
	assert_int_equal(gameStage()->players->score.points, score);
	assert_int_equal(gameStage()->players->kit.levels[POD_GUNS], 3);
	assert_int_equal(gameStage()->content->game.waves.count, 1);
	assert_true(app->run->ranked);
	ticks(2);
	endRun();
	choose("Title screen");
	assert_int_equal(interruptedRunCount(), 0);
	assert_int_equal(app->scores->file.entries.count, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aRunWithSkippedFramesAndAContinueReplaysExactly), GAME_TEST(theViewerPausesStepsSeeksAndChangesSpeed),
		GAME_TEST(oneKeyTakesOverFromThatFrameAsPractice),          GAME_TEST(aReplayIsNeverNamedAfterADeviceOfWindows),
		GAME_TEST(theLastTenTheHighScoresAndTheNamedAreKept),       GAME_TEST(thePanelShowsThePaceAgainstTheBestRun),
		GAME_TEST(anInterruptedRunResumesItsWaveWithItsOwnFile),

	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
