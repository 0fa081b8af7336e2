/* The X server drops the game in mid-run, as it does when the desktop crashes or the player logs out. */
#include "driver/display.h"
#include "driver/driver.h"
#include "platform/system/files.h"
#include "profile/replaystore.h"

TEST(theScoreAndTheReplaysAreSaved)
{
	const char *home = tempFolder(), *record = scratch("%s/run.replay", home);
	const char *file =
		writeText(home, "waves.json", json("{'waves': [{'groups': [{'enemy': 'scout', 'path': 'hold', 'y': 600}]}]}"));
	displayStart("1366x768");
	Process game = shellStart(displayLaunch(home), WORDS(file, "--trace", "--mute", "--record", record));
	const char *window =
		scratch("%ld", strtol(displayRun("xdotool", WORDS("search", "--sync", "--onlyvisible", "--name", "^Starclaw$")),
	                          NULL, 10));
	displayRun("xdotool", WORDS("windowfocus", "--sync", window, "keydown", "z"));
	for (int waits = 0; !strstr(readText(game.outPath), "\"kill\"");) {
		keepWaiting(&waits, "a kill");
	}
	displayRun("xdotool", WORDS("windowkill", window));
	assert_int_equal(shellWait(game).status, 1);

	Store store = {scratch("%s/starclaw", home)};
	Scores scores = {0};
	scoresLoad(&scores, &store);
	assert_int_equal(scores.file.entries.count, 1);
	StoredReplays replays = replayStoreList(&store, &scores.arena);
	assert_int_equal(replays.count, 1);
	for (const char *const *path = WORDS(record, replays.items->path); *path; path++) {
		assertNear(numberIn(finalLine(shooter("--headless", "--replay", *path)), "score"),
		           scores.file.entries.items->score, 0);
	}
	scoresFree(&scores);
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(theScoreAndTheReplaysAreSaved)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
