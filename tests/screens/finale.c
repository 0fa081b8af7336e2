/* Goals, grades, retries, dialogue and the ending, on a small campaign of the test's own. */
#include "driver/maps.h"
#include "driver/pad.h"
#include "game/mission/goals.h"
#include "game/snapshot.h"

#define ENDING "'ending': {'title': 'Supper', 'pages': [{'text': 'All is well.'}]}"
#define GOALS                                                                                                          \
	"'goals': [{'id': 'quick', 'type': 'OT_TIME', 'description': 'Be quick', 'targetValue': 5, 'reward': 11},"         \
	"{'id': 'calm', 'type': 'OT_NO_BOMB', 'description': 'Be calm', 'reward': 30},"                                    \
	"{'id': 'gun', 'targetName': 'gun', 'description': 'Stop the gun'}], 'grades': {'S': {'goals': 3}, 'A': {'damage': 30, 'goals': 2}}"
/* A gun that hits the ship once, in a mission that is won by waiting. */
#define MISSION                                                                                                                               \
	"{'enemyTypes': {'gun': {'like': 'scout', 'health': 1e6, 'manoeuvre': 'still', 'fire': {'pattern': 'jab', 'every': 100, 'delay': 0.1}}}," \
	"'patterns': {'jab': {'aim': 'player', 'speed': 900}}, 'entities': [{'type': 'gun', 'x': 200}],"                                          \
	"'objectives': [{'type': 'OT_SURVIVE', 'description': 'Wait', 'targetValue': 2}]," GOALS "}"
#define TALK "'script': [{'name': 'MISSION_START', 'lines': ['MSG_BOX Leo;;One.', 'MSG_BOX Leo;;Two.', 'REWARD 5']}]"

static const char *home, *data;

static void openSlot(void)
{
	Startup startup = startupFor(NULL);
	startup.data.folder = data;
	startup.window = (WindowSettings){640, 360, .renderer = RENDERER_CPU};
	gameOpenWith(startup, home);
	choose("Campaign");
	choose("Slot 1");
}

static void begin(const char *planetKeys)
{
	home = tempFolder();
	data = copyOfData();
	writeText(
		data, "campaign.json",
		json(
			"{'campaign': {'map': 'orb', 'hangar': 'orb', 'catnip': 'orb', 'sky': 'patrolNavy', 'bulletDamage': 30, 'prices': [60]},"
			"'planets': {'only': {'title': 'Only', 'sprite': 'orb', 'reward': 100, 'briefing': ['MSG_BOX Leo;;Go on.'], %s}}}",
			planetKeys));
	writeText(data, "missions/only.json", json("%s", MISSION));
	openSlot();
}

static const Save *save(void)
{
	return &app->shared->campaign->save;
}

static void launch(void)
{
	choose("Comms");
	choose("Launch");
}

static void awaitResults(void)
{
	waitFor(&missionOverScreen);
	ticks(20);
}

static void skipToSummary(void)
{
	assertScreen(storyScreen);
	ticks(TICK_RATE);
	while (screenTop(app)->delegate == &storyScreen) {
		tap("Escape");
	}
	assertScreen(summaryScreen);
	ticks(20);
}

TEST(goalsPayOnceAndTheBestGradeIsKept)
{
	begin("'x': 100");
	choose("Comms");
	assertHolds(screenText(), "+11 catnip\nBe quick");
	choose("Launch");
	awaitResults();
	assert_int_equal(missionGrade(gameStage()), GRADE_A);
	assertHolds(screenText(), "0/1  Missed\nStop the gun");
	assert_int_equal(save()->catnip, 100 + 11 + 30);

	choose("Play it again");
	ticks(TICK_RATE);
	keyChange("X", true);
	ticks(2);
	keyChange("X", false);
	tap("Escape");
	assertHolds(screenText(), "Missed\nBe calm");
	tap("Escape");
	awaitResults();
	assert_int_equal(missionGrade(gameStage()), GRADE_B);
	assert_int_equal(app->shared->campaign->earned, 40);
	gameClose();
	openSlot();
	assert_int_equal(save()->victories.items->grade, GRADE_A);
	assert_int_equal(save()->victories.items->goals.count, 2);
	assertHolds(screenText(), "\nA\n");
}

TEST(goalsCountTurnsDamageAndMagesLost)
{
	gamePlay(NULL, scratch("{'goals': [{'id': 'a', 'type': 'OT_TIME', 'description': 'Turns', 'targetValue': 2},"
	                       "{'id': 'b', 'type': 'OT_DAMAGE', 'description': 'Unhurt', 'targetValue': 0},"
	                       "{'id': 'c', 'type': 'OT_NO_LOSS', 'description': 'All three'}], %s",
	                       &SMALL_BOARD[1]));
	const Stage *stage = gameStage();
	while (stageStanding(stage, stage->players).left == 3) {
		assert_in_range(stage->tick, 0, 600 * TICK_RATE);
		assert_int_equal(goalStatus(stage, 1), stage->players->hits > 0 ? OBJECTIVE_FAILED : OBJECTIVE_OPEN);
		assert_int_equal(goalStatus(stage, 2), OBJECTIVE_OPEN);
		tap("R");
	}
	assert_int_equal(stage->status, STAGE_PLAYING);
	assert_in_range(missionTime(stage), 2, stage->tick / TICK_RATE / 2);
	assert_int_equal(goalStatus(stage, 0), missionTime(stage) > 2 ? OBJECTIVE_FAILED : OBJECTIVE_OPEN);
	assert_int_equal(goalStatus(stage, 2), OBJECTIVE_FAILED);
}

TEST(goalsShowInFlight)
{
	begin("'x': 100");
	launch();
	assert_null(strstr(screenText(), "Be calm"));
	ticks(TICK_RATE);
	keyChange("X", true);
	ticks(2);
	assertHolds(screenText(), "Missed\nBe calm");
	gameClose();

	Startup assault = startupFor("data/missions/turnip.json");
	assault.playsAtOnce = true;
	gameOpenWith(assault, NULL);
	assertHolds(screenText(), app->content->mission->goals.items->description);
}

TEST(onFootAGradeCountsTheHeartsThatLeoHas)
{
	begin("'x': 100");
	writeText(data, "missions/only.json", json("{'grades': {'S': {'damage': 170}}, %s", &SMALL_DECK[1]));
	choose("Comms");
	assertHolds(screenText(), "For grade S, win with at most 8 hearts lost.");
	tap("Escape");
	choose("Title screen");
	goTo("Difficulty");
	tap("Left");
	choose("Campaign");
	choose("Slot 2");
	choose("Comms");
	assertHolds(screenText(), "at most 11 hearts lost");
	choose("Launch");
	keyChange("Right", true);
	waitFor(&missionOverScreen);
	assertHolds(screenText(), "Lost 0 hearts");
}

TEST(aRetryStartsAsTheAttemptDidAndLeavingAsksFirst)
{
	begin("'x': 100");
	launch();
	uint64_t atStart = stageHash(gameStage()), seed = gameStage()->setup.seed;
	ticks(TICK_RATE);
	assert_int_equal(gameStage()->players->health, 70);
	tap("Escape");
	choose("Restart");
	assert_int_equal(gameStage()->setup.seed, seed);
	assert_int_equal(stageHash(gameStage()), atStart);
	ticks(TICK_RATE);
	for (const char *const *row = WORDS("Back to the star map", "Quit"); *row; row++) {
		tap("Escape");
		choose(*row);
		assert_true(app->running);
		choose("Stay");
		tap("Escape");
		assertScreen(playScreen);
	}
	gameClose();
	openSlot();
	launch();
	assert_int_equal(gameStage()->players->health, 100);
}

TEST(theLastWinGivesTheEndingAndOpensTheNextTour)
{
	begin(ENDING);
	launch();
	awaitResults();
	/* It is still owed to a player who closes the game here. */
	gameClose();
	openSlot();
	ticks(TICK_RATE);
	assertHolds(screenText(), "All is well.");
	skipToSummary();
	assertHolds(screenText(), "Unlocked: tour 2, on Hard");
	choose("Begin the next tour");
	choose("Begin it");
	gameClose();

	openSlot();
	assert_int_equal(save()->catnip, 141);
	assert_true(campaignIsNext(app, campaignSelected(app)));
	launch();
	assert_int_equal(gameStage()->setup.difficulty, HARD);
	awaitResults();
	assert_int_equal(app->shared->campaign->earned, 100);
	choose("To the star map");
	skipToSummary();
	choose("To the star map");
	choose("Title screen");
	choose("Extras");
	choose("Endings");
	choose("Supper");
	ticks(TICK_RATE);
	assertHolds(screenText(), "All is well.");
}

TEST(aCampaignWithNoEndingRollsTheCreditsAfterItsMessages)
{
	begin("'debriefing': ['MSG_BOX Leo;;Done.']");
	launch();
	awaitResults();
	choose("To the star map");
	ticks(20);
	choose("Over and out");
	skipToSummary();
}

TEST(theBriefingAndEveryLineCanBeReadAgain)
{
	begin("'x': 100");
	writeText(data, "missions/only.json",
	          json("{'objectives': [{'type': 'OT_SURVIVE', 'description': 'Wait', 'targetValue': 99}]," TALK "}"));
	launch();
	ticks(5 * TICK_RATE);
	tap("Escape");
	choose("Messages");
	assertHolds(screenText(), "One.\nLeo\nTwo.");
	tap("Left");
	assertHolds(screenText(), "Go on.");
}

static void skipTwoLines(void (*press)(const char *), const char *control)
{
	int before = gameStage()->tick;
	for (int line = 0; line < 2; line++) {
		assert_int_equal(gameStage()->mission->catnip, 0);
		ticks(2);
		press(control);
	}
	assert_int_equal(gameStage()->mission->catnip, 5);
	assert_in_range(gameStage()->tick - before, 1, 20);
}

TEST(aKeyOrThePadSkipsAScriptsWaitInEveryKindAndTheReplayHoldsIt)
{
	static const char *const kinds[] = {"{'enemies': {'types': 'greebleLightFighter'}}",
	                                    "{'kind': 'assault', 'waves': [{'groups': [{'enemy': 'scout'}]}]}", SMALL_DECK,
	                                    SMALL_BOARD};
	for (int i = 0; i < COUNT_OF(kinds); i++) {
		gamePlay(NULL, scratch("{" TALK ", %s", kinds[i] + 1));
		skipTwoLines(tap, "Tab");
		tap("Escape");
		choose("Restart");
		padPlugIn();
		skipTwoLines(padPress, "back");
		padUnplug();
		int end = gameStage()->tick;
		runSeek(app, 0);
		runSeek(app, end);
		assert_int_equal(gameStage()->mission->catnip, 5);
		gameClose();
	}
}

TEST(aLessonIsShownAtOnceAndNoScriptedLineIsLongDelayed)
{
	const char *wordy = scratch("MSG_BOX Leo;;%0200d", 0);
	gamePlay(NULL, scratch("{'script': [{'name': 'MISSION_START', 'lines': ['%s', '%s', 'MSG_BOX Leo;;Third.', '%s']},"
	                       "{'name': 'FIRST_MOVE', 'lines': ['MSG_BOX Leo;;Moved.']}], %s",
	                       wordy, wordy, wordy, &SMALL_BOARD[1]));
	ticks(8 * TICK_RATE + 3 * TICK_RATE / 2);
	assert_string_equal(app->run->view.speech.now.text, "Third.");
	tap("Right");
	ticks(2);
	tap("Return");
	ticks(TICK_RATE);
	assert_string_equal(app->run->view.speech.now.text, "Moved.");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(goalsPayOnceAndTheBestGradeIsKept),
		GAME_TEST(goalsCountTurnsDamageAndMagesLost),
		GAME_TEST(goalsShowInFlight),
		GAME_TEST(onFootAGradeCountsTheHeartsThatLeoHas),
		GAME_TEST(aRetryStartsAsTheAttemptDidAndLeavingAsksFirst),
		GAME_TEST(theLastWinGivesTheEndingAndOpensTheNextTour),
		GAME_TEST(aCampaignWithNoEndingRollsTheCreditsAfterItsMessages),
		GAME_TEST(theBriefingAndEveryLineCanBeReadAgain),
		GAME_TEST(aKeyOrThePadSkipsAScriptsWaitInEveryKindAndTheReplayHoldsIt),
		GAME_TEST(aLessonIsShownAtOnceAndNoScriptedLineIsLongDelayed),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
