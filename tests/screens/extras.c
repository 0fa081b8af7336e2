/* The reasons to come back: the rush and the sprint, practice of attacks and sectors, endings, tunes and unlocks. */
#include "app/activecontent.h"
#include "driver/driver.h"
#include "driver/pad.h"
#include "screens/extras/unlocks.h"

/* Every wave but the guardians' is one target. The guardian has two harmless attacks, which fall to any shot. */
#define EASY_GAME(more)                                                                                                            \
	"{'enemies': {'post': {'like': 'scout', 'fire': null}}, 'waves': [{'groups': [{'enemy': 'post', 'path': 'hold', 'y': 600}]}]," \
	"'bosses': {'pest': {'hitbox': 200, 'forms': [{'title': 'Pest', 'sprite': 'disc'}], 'phases': ["                               \
	"{'name': 'Sneeze', 'health': 1}, {'name': 'Sulk', 'health': 1}]},"                                                            \
	"'fiend': {'like': 'pest', 'phases': [{'name': 'Lurk', 'health': 1}]}},"                                                       \
	"'arcade': {'guardians': ['pest'], 'lastBoss': 'fiend', 'tallyTime': 0, " more "}}"
#define NO_LAST_BOSS EASY_GAME("'lastBossCaptures': 77")
#define LAST_BOSS EASY_GAME("'lastBossCaptures': 2")

static const char *home, *file;

static void openAtTitle(void)
{
	gameClose();
	Startup startup = startupFor(file);
	startup.playsAtOnce = false;
	gameOpenWith(startup, home);
}

static void begin(const char *text)
{
	home = tempFolder();
	file = writeText(tempFolder(), "game.json", json("%s", text));
	openAtTitle();
}

static void playFrom(int wave, int players)
{
	gameClose();
	Startup startup = startupFor(file);
	startup.setsWave = true;
	startup.plan.setup.wave = wave;
	gameOpenWith(startup, home);
	if (players > 1) {
		app->run->joining = (Joining){shipIndexNamed(app->content, "admiralBeam", 0), .isDue = true};
	}
	app->options->autoFire = true;
}

static void playToWave(int wave)
{
	app->options->autoFire = true;
	for (int waited = 0; gameStage()->wave.number != wave; waited++) {
		assertThat(waited < 120 * TICK_RATE, "it stuck at:\n%s", screenText());
		tickUndrawn();
	}
	app->options->autoFire = false;
}

static void assertShows(const char *text)
{
	ticks(1);
	assertHolds(screenText(), text);
}

static void assertHides(const char *text)
{
	ticks(1);
	assertThat(!strstr(screenText(), text), "it shows \"%s\"", text);
}

static void finishWithName(void)
{
	choose("Results");
	waitFor(&nameScreen);
	tap("Return");
	waitFor(&resultsScreen);
}

TEST(theRushOpensWithAGuardianAndHasItsOwnTableAndTime)
{
	begin(LAST_BOSS);
	choose("Mode");
	assertShows("Beat the guardian");
	choose("Start");
	assertScreen(titleScreen);
	playFrom(10, 1);
	playToWave(11);

	openAtTitle();
	choose("Mode");
	choose("Start");
	playToWave(WAVES_PER_LOOP);
	openAtTitle();
	choose("Resume");
	assertShows("rush 40");
	tap("Return");
	assert_true(app->content->course == COURSE_RUSH && app->run->ranked);
	assert_int_equal(gameStage()->captures, 6);
	app->options->autoFire = true;
	waitFor(&gameOverScreen);
	assertShows("Rush complete");
	Digits time = textMinutes(runTotals(app->run).ticks / TICK_RATE);
	finishWithName();
	const char *score = scratch("\n%s\n", textThousands(stageScore(gameStage())).text);
	choose("Title screen");
	assertHides(score);
	choose("Mode");
	assertShows(score);
	tap("Left");
	choose("Extras");
	choose("High scores");
	assertHides(scratch("\n%s\n", time.text));
	choose("Mode");
	assertShows(scratch("\n%s\n", time.text));
	tap("Escape");
	choose("Replays");
	assertShows("Boss rush");
}

TEST(aSprintShowsItsClockAndCannotBeResumed)
{
	home = tempFolder();
	const char *data = copyOfData();
	writeText(
		data, "courses/sprint.json",
		json("{'arcade': {'timeLimit': 5}, 'waves': [{'groups': [{'enemy': 'scout', 'path': 'hold', 'y': 600}]}]}"));
	Startup startup = startupFor(NULL);
	startup.data.folder = data;
	gameOpenWith(startup, home);
	goTo("Mode");
	tap("Left");
	choose("Two players");
	choose("Start");
	app->options->autoFire = true;
	ticks(2 * TICK_RATE + 10);
	assertShows("\n0:03\n");
	assert_int_equal(interruptedRunCount(), 0);
	waitFor(&gameOverScreen);
	assertHides("Continue");
	finishWithName();
	assert_int_equal(scoresTable(app->scores, app->content->hash, NORMAL, 2).count, 1);
	assert_int_not_equal(app->content->hash, app->active->own->hash);
}

TEST(aResumedRunKeepsItsShipWhenTheListOfShipsChanges)
{
	begin(QUIET_WAVES);
	gameClose();
	StoredSetup start = {.setup = {.wave = 2, .each = {{.ship = 1, .kit.lives = 1}}}};
	Store store = {scratch("%s/starclaw", home)};
	resumeRemember(&store, &(Interrupted){.run = 1, .start = &start, .speed = 100, .ships = {"admiralBeam"}});
	gameOpen(home);
	choose("Resume");
	assert_string_equal(gameStage()->players->ship->def.name, "admiralBeam");
	gameClose();
	assertHolds(readText(scratch("%s/resume.json", store.folder)), "admiralBeam");
}

TEST(anAttackThatWasMetCanBePractisedAndItsCountsAreKeptApart)
{
	begin(NO_LAST_BOSS);
	choose("Practice");
	choose("A boss's attack");
	assertHides("Sulk");
	choose(LOCKED_LABEL);
	assertScreen(attackPickerScreen);
	playFrom(10, 1);
	playToWave(11);

	openAtTitle();
	choose("Practice");
	choose("A boss's attack");
	assertShows("play 1 / 1  ·  practice 0 / 0");
	choose("Sulk");
	ticks(40);
	assert_true(stageBoss(gameStage())->boss.phase == 1 && stageBoss(gameStage())->boss.status == BOSS_FIGHTING);
	app->options->autoFire = true;
	for (int waited = 0; app->run->met.history.attempts < 3; waited++) {
		assertThat(waited < 60 * TICK_RATE, "it didn't start again");
		tickUndrawn();
	}
	app->options->autoFire = false;
	ticks(TICK_RATE);
	assertShows("2 / 3");
	tap("Escape");
	choose("Leave practice");
	assertScreen(attackPickerScreen);
	assertShows("Sulk");
	assertShows("play 1 / 1  ·  practice 2 / 3");
	choose("Difficulty");
	assertHides("play 1");
}

TEST(aSectorThatWasReachedIsPractisedToItsGuardian)
{
	begin(NO_LAST_BOSS);
	const char *name = scratch("%s", waveScenery(app->content, 11)->name);
	choose("Practice");
	choose("A whole sector");
	assertHides(name);
	playFrom(11, 1);
	ticks(2);
	openAtTitle();
	choose("Practice");
	choose("A whole sector");
	choose(name);
	playToWave(20);
	app->options->autoFire = true;
	waitFor(&practiceOverScreen);
	assertShows("Sector cleared");
	assertShows("Attempts 1  ·  Cleared 1");
}

/* All that the ending says up to its credits, on one line. */
static const char *readEnding(void)
{
	waitFor(&storyScreen);
	ticks(60);
	Buffer told = {0};
	for (int page = 0; !strstr(screenText(), "Finish"); page++) {
		assert_in_range(page, 0, 20);
		ticks(3 * TICK_RATE);
		for (const char *letter = screenText(); *letter; letter++) {
			bufferAppend(&told, *letter == '\n' ? " " : letter, 1);
		}
		tap("Return");
	}
	const char *text = scratch("%s", bufferText(&told));
	bufferFree(&told);
	return text;
}

TEST(anEndingHintsAtTheLastBossAndCanBeSeenAgain)
{
	begin(NO_LAST_BOSS);
	playFrom(WAVES_PER_LOOP, 1);
	const char *told = readEnding();
	assertHolds(told, "Off the Edge");
	assertHolds(told, "77");
	assert_null(strstr(told, "doormat"));
	ticks(5 * TICK_RATE);
	assertShows("The Starclaw project");
	tap("Return");
	assertScreen(endingScreen);

	openAtTitle();
	choose("Extras");
	choose("Endings");
	assertHides("The Last Watch");
	choose("Off the Edge");
	assert_null(strstr(readEnding(), "doormat"));
}

TEST(twoWhoBeatTheLastBossSeeBothTheirEndingsWhole)
{
	begin(LAST_BOSS);
	playFrom(WAVES_PER_LOOP, 2);
	const char *told = readEnding();
	for (const char *const *words = WORDS("Off the Edge", "doormat", "The Last Watch", "bigger"); *words; words++) {
		assertHolds(told, *words);
	}
	assert_null(strstr(told, "twitch"));
}

TEST(aModHasItsOwnEndingAndCredits)
{
	begin("{'endings': [{'title': 'Fin', 'pages': [{'text': 'Bravo, {player}.'}]}], 'credits': [{'lines': 'Moths'}]}");
	app->startup->unlocks = true;
	choose("Extras");
	choose("Endings");
	choose("Fin");
	assertHolds(readEnding(), "Bravo, Leo.");
	ticks(2 * TICK_RATE);
	assertShows("Moths");
}

TEST(aPadOrTheMouseTurnsAnEndingsPages)
{
	begin("{'endings': [{'title': 'Fin', 'pages': [{'text': 'A'}, {'text': 'B'}, {'text': 'C'}]}], 'credits': []}");
	app->startup->unlocks = true;
	choose("Extras");
	choose("Endings");
	choose("Fin");
	padPlugIn();
	padPress("a");
	assertShows("2 / 3");
	mouseClick(SDL_BUTTON_LEFT, (SDL_Point){20, 20});
	assertShows("3 / 3");
	padPress("dpleft");
	assertShows("2 / 3");
	padPress("b");
	assertShows("Endings");
}

TEST(aTuneOpensOnceItIsHeard)
{
	begin(NO_LAST_BOSS);
	choose("Extras");
	choose("Music room");
	assertHides("Kale Drift");
	playFrom(21, 1);
	ticks(2);
	openAtTitle();
	choose("Extras");
	choose("Music room");
	assertHides("Parsnip Belt");
	choose("Kale Drift");
	ticks(1);
	assert_string_equal(screenTop(app)->menu.rows[screenTop(app)->menu.selected].value, "Playing");
}

TEST(oldScoresAndPracticeRecordsCarryOver)
{
	home = tempFolder();
	file = NULL;
	openAtTitle();
	writeText(scratch("%s/starclaw", home), "practice.json", readText("tests/fixtures/version-2/practice.json"));
	openAtTitle();
	const Boss *guardian = waveBoss(app->content, 20);
	assert_true(sectorIsOpen(app, 11) && attackIsOpen(app, guardian, 20, 2));
	assert_true(!sectorIsOpen(app, 21) && courseLock(app, COURSE_RUSH));

	writeText(
		scratch("%s/starclaw", home), "scores.json",
		json("{'version': 2, 'entries': [{'name': 'Zoë', 'score': '9', 'wave': 43, 'difficulty': 'hard', 'run': '1',"
	         "'data': '2', 'label': 'Starclaw', 'ship': 'Red Dot'}]}"));
	openAtTitle();
	assert_true(sectorIsOpen(app, 31) && !courseLock(app, COURSE_RUSH));
	choose("Extras");
	choose("Endings");
	assertShows("The Last Watch");
	assertHides("Off the Edge");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(theRushOpensWithAGuardianAndHasItsOwnTableAndTime),
		GAME_TEST(aSprintShowsItsClockAndCannotBeResumed),
		GAME_TEST(aResumedRunKeepsItsShipWhenTheListOfShipsChanges),
		GAME_TEST(anAttackThatWasMetCanBePractisedAndItsCountsAreKeptApart),
		GAME_TEST(aSectorThatWasReachedIsPractisedToItsGuardian),
		GAME_TEST(anEndingHintsAtTheLastBossAndCanBeSeenAgain),
		GAME_TEST(twoWhoBeatTheLastBossSeeBothTheirEndingsWhole),
		GAME_TEST(aModHasItsOwnEndingAndCredits),
		GAME_TEST(aPadOrTheMouseTurnsAnEndingsPages),
		GAME_TEST(aTuneOpensOnceItIsHeard),
		GAME_TEST(oldScoresAndPracticeRecordsCarryOver),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
