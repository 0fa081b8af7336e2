/* Leaving a run and coming back to it. */
#include "driver/driver.h"
#include "driver/maps.h"
#include "platform/system/files.h"

/* A wave that is soon won, then one with a target to shoot and a brick that comes down on a still ship. */
#define TWO_WAVES(more)                                                                                                        \
	"{" more                                                                                                                   \
	"'enemies': {'post': {'like': 'scout', 'fire': null, 'score': 100}, 'brick': {'like': 'post', 'health': 1e6}}, 'waves': [" \
	"{'groups': [{'enemy': 'post', 'path': 'hold', 'y': 600}]},"                                                               \
	"{'groups': [{'enemy': 'post', 'path': 'hold', 'y': 600}, {'enemy': 'post', 'path': 'hold', 'x': 30}, {'enemy': 'brick', 'delay': 2, 'speed': 600}]}]}"

static const char *home, *file;

static void playUntil(const int *count, int wanted)
{
	keyChange("Z", true);
	for (int waited = 0; *count != wanted; waited++) {
		assertThat(waited < 60 * TICK_RATE, "it stayed at %d, not %d", *count, wanted);
		tickUndrawn();
	}
}

static void reachSecondWave(const char *waves)
{
	file = gamePlay(home = tempFolder(), waves);
	playUntil(&gameStage()->wave.number, 2);
}

static void comeBack(void)
{
	gameClose();
	gameOpen(home);
	choose("Resume");
	assertScreen(playScreen);
}

static void endRun(void)
{
	tap("Escape");
	choose("End run");
	ticks(30);
}

TEST(whatWasLostStaysLostAndTheTotalsGoOn)
{
	reachSecondWave(TWO_WAVES(""));
	playUntil(&gameStage()->players->deaths, 1);
	ticks(120);
	tap("X");
	Kit kit = gameStage()->players->kit;

	/* It is on the disk already, in case the game is killed. */
	Arena arena = {0};
	ResumeFile stored = resumeLoad(&(Store){app->store->folder}, &arena);
	assert_int_equal(stored.runs.items->start->setup.each[0].kit.lives, 2);
	assert_int_equal(stored.runs.items->start->setup.each[0].kit.bombs, 2);
	arenaFree(&arena);

	comeBack();
	comeBack();
	assert_memory_equal(&gameStage()->players->kit, &kit, sizeof kit);
	assert_int_equal(gameStage()->players->tally.deaths, 1);
	assert_true(gameStage()->players->tally.points >= 100);
	assertHolds(screenText(), "R2\n");
	endRun();
	tap("Return");
	waitFor(&resultsScreen);
	assertHolds(screenText(), "KILLS\n2\n");
	assertHolds(screenText(), "BOMBS USED\n1\nSHIPS LOST\n1\n");
}

TEST(aLifeThatWasEarnedAndLostIsNotEarnedAgain)
{
	reachSecondWave(TWO_WAVES("'ship': {'lives': 1}, 'scoring': {'firstLife': 150, 'lifeEvery': 1000000, 'pod': 0},"));
	playUntil(&gameStage()->players->kit.lives, 2);
	playUntil(&gameStage()->players->deaths, 1);
	comeBack();
	playUntil(&gameStage()->players->score.kills, 1);
	assert_true(gameStage()->players->score.points >= 150);
	assert_int_equal(gameStage()->players->kit.lives, 1);
}

TEST(leavingAsTheShipIsStruckDoesNotSaveIt)
{
	reachSecondWave(TWO_WAVES("'ship': {'bombs': 0},"));
	playUntil(&gameStage()->players->hits, 1);
	assert_int_equal(gameStage()->players->kit.lives, 3);
	comeBack();
	assert_int_equal(gameStage()->players->kit.lives, 2);
}

TEST(aRunThatIsOverCannotBeResumedEvenIfTheGameIsKilled)
{
	reachSecondWave(TWO_WAVES("'ship': {'lives': 1},"));
	playUntil(&gameStage()->players->deaths, 1);
	Arena arena = {0};
	assert_int_equal(resumeLoad(&(Store){app->store->folder}, &arena).runs.count, 0);
	arenaFree(&arena);
}

TEST(aScoreSetAfterAResumeIsMarked)
{
	reachSecondWave(TWO_WAVES(""));
	comeBack();
	playUntil(&gameStage()->players->score.kills, 1);
	endRun();
	assertHolds(screenText(), "Number 1 on Normal  ·  R1");
	tap("Return");
	waitFor(&resultsScreen);
	choose("High scores");
	assertHolds(screenText(), "wave 2\nR1\n");
	gameClose();
	gameOpen(home);
	choose("Extras");
	choose("Replays");
	ticks(1);
	assertHolds(screenText(), " R1\n");
}

TEST(aRunThatEndsLowerKeepsAndAnnouncesItsBestScore)
{
	reachSecondWave(TWO_WAVES(""));
	playUntil(&gameStage()->players->score.kills, 2);
	int64_t reached = gameStage()->players->score.points;
	comeBack();
	assert_in_range(gameStage()->players->score.points, 1, reached - 1);
	endRun();
	assertHolds(screenText(), scratch("%s\nNumber 1 on Normal, from before", textThousands(reached).text));
	typeText("Tom");
	tap("Return");
	assert_null(strstr(screenText(), "Number 1"));
	assert_int_equal(app->scores->file.entries.count, 1);
	assert_int_equal(app->scores->file.entries.items[0].score, reached);
	assert_string_equal(app->scores->file.entries.items[0].name, "Tom");
}

TEST(afterTheDataChangedItSaysSoAndIsStillKept)
{
	reachSecondWave(TWO_WAVES(""));
	gameClose();
	writeText(scratch("%.*s", (int)(pathName(file) - file), file), "waves.json", json(QUIET_WAVES));
	comeBack();
	assert_false(app->run->ranked);
	assertHolds(screenText(), "unranked");
	gameClose();
	gameOpen(home);
	choose("Start");
	ticks(2);
	gameClose();
	gameOpen(home);
	choose("Resume");
	choose("waves.json");
	assert_int_equal(gameStage()->wave.number, 2);
}

TEST(aFileThatHasBecomeAMissionIsFlownAsOne)
{
	reachSecondWave(TWO_WAVES(""));
	gameClose();
	writeText(scratch("%.*s", (int)(pathName(file) - file), file), "waves.json", json("%s", SMALL_DECK));
	comeBack();
	tap("Escape");
	assertScreen(missionPauseScreen);
	assert_int_equal(interruptedRunCount(), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(whatWasLostStaysLostAndTheTotalsGoOn),
		GAME_TEST(aLifeThatWasEarnedAndLostIsNotEarnedAgain),
		GAME_TEST(leavingAsTheShipIsStruckDoesNotSaveIt),
		GAME_TEST(aRunThatIsOverCannotBeResumedEvenIfTheGameIsKilled),
		GAME_TEST(aScoreSetAfterAResumeIsMarked),
		GAME_TEST(aRunThatEndsLowerKeepsAndAnnouncesItsBestScore),
		GAME_TEST(afterTheDataChangedItSaysSoAndIsStillKept),
		GAME_TEST(aFileThatHasBecomeAMissionIsFlownAsOne),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
