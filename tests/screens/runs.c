/* From the start of a run to its place in the score table. */
#include "driver/driver.h"
#include "profile/replaystore.h"

#include <signal.h>
#include <sys/resource.h>

static void dieWithPoints(void)
{
	keyChange("Z", true);
	waitFor(&gameOverScreen);
	keyChange("Z", false);
	assert_true(gameStage()->players->score.points > 0);
}

TEST(aNamedScoreIsThereNextTimeUnderItsOwnData)
{
	const char *home = tempFolder();
	gamePlay(home, DEADLY_WAVES);
	dieWithPoints();
	choose("End run");
	waitFor(&nameScreen);
	typeText("Zoë %s");
	tap("Z");
	typeText("xxxxxxxxx");
	tap("Backspace");
	tap("Return");
	assertScreen(resultsScreen);
	gameClose();

	gameOpen(home);
	choose("Extras");
	choose("High scores");
	assert_null(strstr(screenText(), "Zoë"));
	choose("Game data");
	ticks(1);
	assertHolds(screenText(), "Zoë %sxxx\n");
	assertHolds(screenText(), "waves.json #");
}

TEST(continuesAndReducedSpeedAreMarked)
{
	gamePlay(NULL, DEADLY_WAVES);
	app->options->speed = 70;
	dieWithPoints();
	app->options->speed = 100;
	choose("Continue");
	ticks(5);
	assert_int_equal(gameStage()->status, STAGE_PLAYING);
	tap("Escape");
	choose("End run");
	waitFor(&nameScreen);
	tap("Return");
	waitFor(&resultsScreen);
	choose("High scores");
	assertHolds(screenText(), "C1 70%");
	assert_int_equal(app->scores->file.entries.count, 1);
}

TEST(theBestScoreOutlastsAContinue)
{
	gamePlay(NULL, DEADLY_WAVES);
	dieWithPoints();
	Digits score = textThousands(gameStage()->players->score.points);
	choose("Continue");
	ticks(5);
	assert_int_equal(gameStage()->players->score.points, 0);
	assertHolds(screenText(), scratch("BEST\n%s\n", score.text));
}

TEST(aStrayEscapeOrDownLosesNeitherTheRunNorTheName)
{
	gamePlay(NULL, DEADLY_WAVES);
	dieWithPoints();
	tap("Escape");
	assertScreen(gameOverScreen);
	tap("Return");
	waitFor(&nameScreen);
	tap("Down");
	tap("Return");
	waitFor(&resultsScreen);
	assert_string_equal(app->options->name, "Leo");
}

TEST(aBossThatEscapesIsNotCelebrated)
{
	Startup startup = startupFor(writeText(
		tempFolder(), "waves.json", json("{'bosses': {'red': {'like': 'red', 'escapeAfter': 1, 'phases': [{}]}}}")));
	startup.setsWave = true;
	startup.plan.setup.wave = WAVES_PER_LOOP;
	gameOpenWith(startup, NULL);
	ticks(BOSS_ARRIVAL_TICKS + 3 * TICK_RATE / 2);
	assertHolds(screenText(), "it got away");
	assert_null(strstr(screenText(), "PHASE"));
	ticks(12 * TICK_RATE);
	assertScreen(playScreen);
	assert_int_equal(gameStage()->wave.number, WAVES_PER_LOOP + 1);
}

TEST(helpedRunsEnterNoTable)
{
	for (int help = 0; help < 3; help++) {
		Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(DEADLY_WAVES)));
		startup.plan.pilot = help == 0 ? PILOT_FIRE : HUMAN;
		startup.setsWave = help == 1;
		startup.plan.setup.invincible = help == 2;
		gameOpenWith(startup, NULL);
		keyChange("Z", true);
		ticks(50);
		assert_true(gameStage()->players->score.points > 0);
		tap("Escape");
		choose("End run");
		assertScreen(resultsScreen);
		assert_int_equal(app->scores->file.entries.count, 0);
		gameClose();
	}
}

TEST(theChosenDifficultyIsPlayedAndKept)
{
	const char *home = tempFolder();
	gameOpen(home);
	goTo("Difficulty");
	tap("Right");
	gameClose();
	gameOpen(home);
	choose("Start");
	assert_int_equal(gameStage()->setup.difficulty, HARD);
}

TEST(theEndingLeadsOnToTheNextLoop)
{
	Startup startup = startupFor(writeText(tempFolder(), "weak.json",
	                                       json("{'bosses': {'red': {'like': 'red', 'health': 1, 'phases': [{}]}}}")));
	startup.plan.setup = (StageSetup){.wave = 40, .invincible = true};
	gameOpenWith(startup, NULL);
	keyChange("Z", true);
	waitFor(&storyScreen);
	ticks(60);
	tap("Escape");
	tap("Escape");
	waitFor(&endingScreen);
	assertHolds(screenText(), "The galaxy is safe!");
	choose("Fly on");
	assertScreen(playScreen);
	assert_int_equal(gameStage()->wave.number, 41);
}

TEST(everyDamagedFileIsNamedOnTheScreen)
{
	const char *home = tempFolder();
	gameOpen(home);
	const char *folder = scratch("%s", app->store->folder);
	gameClose();
	const char *const *names = WORDS("options.json", "scores.json", "resume.json");
	for (int i = 0; names[i]; i++) {
		writeText(folder, names[i], "{\"version\": 1, \"mus");
	}
	gameOpen(home);
	ticks(1);
	assertScreen(titleScreen);
	for (int i = 0; names[i]; i++) {
		assertHolds(screenText(), scratch("%s.damaged", names[i]));
	}
}

/* No file can grow while the limit is 0. */
static void fillDisk(bool full)
{
	struct rlimit limit;
	getrlimit(RLIMIT_FSIZE, &limit);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){full ? 0 : limit.rlim_max, limit.rlim_max});
}

TEST(aFullDiskIsNamedWholeAndRetried)
{
	gamePlay(NULL, DEADLY_WAVES);
	fillDisk(true);
	dieWithPoints();
	const char *shown = screenText();
	fillDisk(false);
	for (const char *const *name = WORDS("scores.json", "resume.json", "recent/"); *name; name++) {
		assertHolds(shown, *name);
	}
	ticks(4 * TICK_RATE);
	Store disk = {app->store->folder};
	Scores scores = {0};
	scoresLoad(&scores, &disk);
	assert_int_equal(scores.file.entries.count, 1);
	assert_int_equal(replayStoreList(&disk, &scores.arena).count, 1);
	scoresFree(&scores);
}

TEST(whatIsStillUnsavedFailsTheExit)
{
	gamePlay(NULL, DEADLY_WAVES);
	fillDisk(true);
	dieWithPoints();
	bool fine = appClose(app);
	app = NULL;
	fillDisk(false);
	assert_false(fine);
}

TEST(scriptedRunsLeaveThePlayersReplaysAlone)
{
	const char *home = tempFolder();
	for (int kind = 0; kind < 3; kind++) {
		Startup startup = startupFor(writeText(tempFolder(), "waves.json", json(QUIET_WAVES)));
		startup.plan.pilot = kind == 1 ? PILOT_AUTO : HUMAN;
		startup.ticks = kind == 2 ? 5 : UNSET;
		gameOpenWith(startup, home);
		ticks(5);
		gameClose();
	}
	Arena arena = {0};
	assert_int_equal(replayStoreList(&(Store){scratch("%s/starclaw", home)}, &arena).count, 1);
	arenaFree(&arena);
}

TEST(aPlayerCanStartAtTheLastBoss)
{
	Startup startup = startupFor(NULL);
	startup.playsAtOnce = startup.setsWave = true;
	startup.plan.setup = (StageSetup){.wave = WAVES_PER_LOOP, .atLastBoss = true};
	gameOpenWith(startup, NULL);
	ticks(2);
	assert_ptr_equal(stageBoss(gameStage())->boss.def, app->content->game.arcade->lastBoss);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aPlayerCanStartAtTheLastBoss),
		GAME_TEST(aFullDiskIsNamedWholeAndRetried),
		GAME_TEST(whatIsStillUnsavedFailsTheExit),
		GAME_TEST(scriptedRunsLeaveThePlayersReplaysAlone),
		GAME_TEST(aNamedScoreIsThereNextTimeUnderItsOwnData),
		GAME_TEST(continuesAndReducedSpeedAreMarked),
		GAME_TEST(theBestScoreOutlastsAContinue),
		GAME_TEST(aStrayEscapeOrDownLosesNeitherTheRunNorTheName),
		GAME_TEST(aBossThatEscapesIsNotCelebrated),
		GAME_TEST(helpedRunsEnterNoTable),
		GAME_TEST(theChosenDifficultyIsPlayedAndKept),
		GAME_TEST(theEndingLeadsOnToTheNextLoop),
		GAME_TEST(everyDamagedFileIsNamedOnTheScreen),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
