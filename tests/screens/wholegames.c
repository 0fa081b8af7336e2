/* A mod that is a whole game, in the window: its ending, its saves, and reloading it. */
#include "driver/driver.h"
#include "profile/scores.h"
#include "support/wholegame.h"
#include "support/zips.h"

static void openSlot(const char *mod, const char *home)
{
	Startup startup = startupFor(mod);
	startup.playsAtOnce = false;
	gameOpenWith(startup, home);
	choose("Campaign");
	choose("Slot 1");
}

TEST(itsCampaignIsItsOwnAndTheSaveSurvivesPacking)
{
	const char *mod = writeWholeGame("'arcade': {'lastWave': 2}"), *home = tempFolder();
	openSlot(mod, home);
	assertHolds(screenText(), "Pond");
	assert_null(strstr(screenText(), "Radish"));
	choose("Comms");
	choose("Launch");
	waitFor(&missionOverScreen);
	gameClose();
	const char *zip = scratch("%s/renamed.zip", tempFolder());
	assert_int_equal(shooter(mod, "--pack", zip).status, 0);
	openSlot(zip, home);
	assert_int_equal(app->shared->campaign->save.catnip, 123);
	choose("Comms");
	choose("Launch");
	assertScreen(playScreen);
	gameClose();
	gameOpen(home);
	choose("Campaign");
	assert_null(strstr(screenText(), "catnip"));
}

TEST(itsOwnEndingFollowsItsLastWaveAndTheScoreHasItsTitle)
{
	gameOpenWith(startupFor(writeWholeGame("'arcade': {'lastWave': 2}")), NULL);
	for (int i = 0; i < 30 * TICK_RATE && screenTop(app)->delegate == &playScreen; i++) {
		tickUndrawn();
	}
	ticks(2 * TICK_RATE);
	assertHolds(screenText(), "No more gnats.");
	for (int i = 0; i < 20 && screenTop(app)->delegate != &endingScreen; i++) {
		tap("Escape");
		ticks(30);
	}
	choose("Finish");
	assert_string_equal(app->scores->file.entries.items->label, "Gnats");
}

TEST(everyFileReloadsAndSoDoesAZip)
{
	const char *folder = tempFolder();
	Startup startup = startupFor(writeZip(folder, "a.zip", ZIPPED({"mod.json", json(QUIET_WAVES)})));
	startup.data.files.items[startup.data.files.count++] =
		writeText(folder, "b.json", json("{'arcade': {'holdFire': 7}}"));
	gameOpenWith(startup, NULL);
	writeZip(folder, "a.zip", ZIPPED({"mod.json", json("{'arcade': {'holdFire': 1, 'loopArmor': 2}}")}));
	ticks(TICK_RATE / 2);
	assert_true(app->content->game.arcade->loopArmor == 2 && app->content->game.arcade->holdFire == 7);
	writeText(folder, "b.json", json("{'arcade': {'holdFire': 80}}"));
	ticks(TICK_RATE / 2);
	assert_true(app->content->game.arcade->loopArmor == 2 && app->content->game.arcade->holdFire == 80);
}

TEST(eachLoopCountsItsSectorsFromOne)
{
	Startup startup = startupFor(writeWholeGame("'arcade': {'lastWave': 2}"));
	startup.plan.setup.wave = 3;
	gameOpenWith(startup, NULL);
	ticks(10);
	assertHolds(screenText(), "WAVE 3");
	assertHolds(screenText(), "Sector 1 ");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(eachLoopCountsItsSectorsFromOne),
		GAME_TEST(itsCampaignIsItsOwnAndTheSaveSurvivesPacking),
		GAME_TEST(itsOwnEndingFollowsItsLastWaveAndTheScoreHasItsTitle),
		GAME_TEST(everyFileReloadsAndSoDoesAZip),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
