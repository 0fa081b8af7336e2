/* Scores and interrupted runs that 0.2.0 stored, for its own data and for a player's file, stay with that data. */
#include "driver/driver.h"
#include "platform/system/files.h"
#include "support/released.h"

#define FIXTURES PROJECT_ROOT "/tests/fixtures/0.2.0/"

static const char *home, *stored;

static void install(const char *resumeFile)
{
	gameOpen(home = tempFolder());
	stored = scratch("%s", app->store->folder);
	gameClose();
	writeText(stored, "scores.json", readText(FIXTURES "scores.json"));
	writeText(stored, "resume.json", readText(scratch(FIXTURES "%s", resumeFile)));
}

static void openWith(const char *folder, const char *file)
{
	Startup startup = startupFor(file);
	startup.data.folder = folder;
	gameOpenWith(startup, home);
}

static void assertBestScore(uint64_t score)
{
	ScoreTable table = scoresTable(app->scores, app->content->hash, NORMAL, 1);
	assert_int_equal(table.count, 1);
	assert_int_equal(table.items->score, score);
}

static void resumeWith(const char *data)
{
	editFile(stored, "resume.json", "\"ranked\"", json("'folder': '%s', 'ranked'", data));
	openWith(data, NULL);
	choose("Resume");
	assertScreen(playScreen);
	assert_true(app->run->ranked);
}

static const char *dataWithATunedPatrolEnemy(void)
{
	const char *data = releasedData();
	editFile(data, "campaign.json", "\"enemies\": {", json("'enemies': {'newFighter': {'like': 'scout'},"));
	return data;
}

TEST(theReleasedDatasScoresAndRunsOutlastChangesToPatrols)
{
	install("resume-stock.json");
	resumeWith(dataWithATunedPatrolEnemy());
	assertBestScore(110);
}

TEST(theReleasedGamesScoresHaveTheirOwnTableAndItsRunsGoOnUnranked)
{
	install("resume-stock.json");
	openWith(NULL, NULL);
	assert_int_equal(scoresTable(app->scores, app->content->hash, NORMAL, 1).count, 0);
	choose("Extras");
	choose("High scores");
	goTo("Game data");
	for (int turns = 0; !strstr(screenText(), "\n110\n"); turns++) {
		assert_in_range(turns, 0, 2);
		tap("Right");
	}
	tap("Escape");
	tap("Escape");
	choose("Resume");
	assertScreen(playScreen);
	assert_false(app->run->ranked);
	assert_non_null(strstr(bufferText(&app->notice->text), "The game data has changed"));
}

TEST(aModsScoresAreFoundWhenItIsPlayed)
{
	install("resume-mod.json");
	openWith(releasedData(), FIXTURES "mine.json");
	assertBestScore(215);
}

TEST(aModsRunResumesRankedAndItsScoresAreSavedUnderTheNewHash)
{
	install("resume-mod.json");
	editFile(stored, "resume.json", "/home/leo/", FIXTURES);
	resumeWith(releasedData());
	assertBestScore(215);
	scoresSubmit(app->scores, app->store, &(HighScore){.run = 1, .label = "", .name = "", .wave = 1, .speed = 100});
	gameClose();
	openWith(dataWithATunedPatrolEnemy(), FIXTURES "mine.json");
	assertBestScore(215);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(theReleasedDatasScoresAndRunsOutlastChangesToPatrols),
		GAME_TEST(theReleasedGamesScoresHaveTheirOwnTableAndItsRunsGoOnUnranked),
		GAME_TEST(aModsScoresAreFoundWhenItIsPlayed),
		GAME_TEST(aModsRunResumesRankedAndItsScoresAreSavedUnderTheNewHash),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
