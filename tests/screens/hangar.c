/* The shipped hangar, through its screens. */
#include "driver/driver.h"
#include "driver/pad.h"
#include "game/snapshot.h"
#include "platform/system/files.h"

static const char *home;

static void openSlot(void)
{
	gameOpen(home);
	choose("Campaign");
	choose("Slot 1");
}

static void openSave(const char *text)
{
	home = tempFolder();
	folderMake(scratch("%s/starclaw", home));
	writeText(home, "starclaw/campaign-1.json", text);
	openSlot();
}

static const Save *save(void)
{
	return &app->shared->campaign->save;
}

static void turnTo(const char *shelf)
{
	goTo("Shelf");
	for (int i = 0; strcmp(screenTop(app)->menu.rows[0].value, shelf) != 0; i++) {
		assert_true(i < 20);
		tap("Right");
		ticks(1);
	}
}

TEST(anOldSaveGetsItsCatnipAndPrizesAndIsToldOnce)
{
	openSave(json("{'version': 1, 'catnip': 15, 'damageLevel': 1, 'weaponsLevel': 2, 'healthLevel': 4, 'spent': 1900,"
	              "'victories': [{'mission': 'radish', 'wins': 1}, {'mission': 'sprout', 'wins': 1}]}"));
	assertHolds(screenText(), "1,840");
	assertHolds(screenText(), "Cardboard");
	gameClose();
	openSlot();
	assertHolds(screenText(), "Comms");
	assert_int_equal(save()->catnip, 15 + 1840);
	assert_int_equal(save()->spent, 60);
	assert_int_equal(save()->victories.count, 2);
	choose("Comms");
	choose("Launch");
	assert_int_equal(setupGear(&gameStage()->setup, STAT_ARMOR), 20);
}

TEST(aPrizeIsAnnouncedInTheBriefing)
{
	openSave(json("{'version': 2, 'victories': [{'mission': 'radish'}, {'mission': 'turnip'}]}"));
	choose("Comms");
	assertHolds(screenText(), "Prize: Cardboard box");
}

TEST(purchasesAreFlownAndReplayed)
{
	openSave(json("{'version': 2, 'catnip': 1000, 'victories': [{'mission': 'artichoke'}]}"));
	choose("Hangar");
	turnTo("Ships");
	choose("Claw");
	assertHolds(screenText(), "330\n");
	assertHolds(screenText(), "390\n");
	assert_string_equal(gameStage()->players->ship->def.name, "leoClaw");
	choose("Buy");
	choose("Back");
	turnTo("Defence");
	choose("Shield");
	choose("Buy");
	choose("Buy");
	assert_int_equal(save()->catnip, 60);
	gameClose();

	openSlot();
	choose("Comms");
	choose("Launch");
	assert_string_equal(gameStage()->players->ship->def.name, "leoClaw");
	assert_int_equal(gameStage()->players->kit.levels[POD_SHIELD], 1);
	assert_int_equal(gameStage()->players->pounce.meter, app->content->game.scoring->pounce->meter);
	keyChange("Left", true);
	ticks(20);
	keyChange("Left", false);
	StageSetup setup = gameStage()->setup;
	uint64_t hash = stageHash(gameStage());
	gameClose();

	gameOpen(home);
	choose("Extras");
	choose("Replays");
	tap("Return");
	choose("Watch");
	ticks(30);
	assert_int_equal(stageHash(gameStage()), hash);
	assert_memory_equal(gameStage()->setup.gear, setup.gear, sizeof setup.gear);
}

TEST(aPadBuysAndSellsBack)
{
	openSave(json("{'version': 2, 'catnip': 200}"));
	choose("Hangar");
	padPlugIn();
	goToWith(padPress, "dpdown", "Guns");
	padPress("a");
	padPress("a");
	assert_int_equal(save()->catnip, 0);
	goToWith(padPress, "dpdown", "Sell back");
	padPress("a");
	padPress("a");
	assert_int_equal(save()->catnip, 200);
	assert_int_equal(save()->purchases.count, 0);
	padPress("b");
	assertScreen(hangarScreen);
	padUnplug();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(anOldSaveGetsItsCatnipAndPrizesAndIsToldOnce),
		GAME_TEST(aPrizeIsAnnouncedInTheBriefing),
		GAME_TEST(purchasesAreFlownAndReplayed),
		GAME_TEST(aPadBuysAndSellsBack),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
