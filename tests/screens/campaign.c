/* The intermission and its saves, on a small campaign of the test's own. */
#include "driver/driver.h"
#include "game/snapshot.h"
#include "platform/system/files.h"

#include <stdio.h>

#define PLANET(name, more) "'" name "': {'title': '" name "', 'sprite': 'orb', 'reward': 100" more "}"
#define TWO_PLANETS                                                                                                    \
	PLANET("first", ", 'x': 100, 'debriefing': ['MSG_BOX Leo;;Well; done']")                                           \
	"," PLANET("second", ", 'requires': 'first'")

/* A gun that hits the ship once, and cargo to collect a little later. */
#define MISSION(crates)                                                                                                               \
	"{'enemyTypes': {'gun': {'like': 'scout', 'manoeuvre': 'still', 'fire': {'pattern': 'jab', 'every': 100, 'delay': 0.1}},"         \
	"'crate': {'like': 'scout', 'role': 'cargo'}}, 'patterns': {'jab': {'aim': 'player', 'speed': 900}},"                             \
	"'entities': [{'type': 'gun', 'x': 200}], 'objectives': [{'description': 'Fetch', 'targetName': 'crate', 'targetValue': " #crates \
	"}],"                                                                                                                             \
	"'script': [{'name': 'TIME 1', 'lines': ['SPAWN crate;" #crates                                                                   \
	";0;0']}, {'name': 'POST_MISSION', 'lines': ['WAIT 3', 'REWARD 7']}]}"

static const char *home, *data;

static void writeCampaign(const char *planets)
{
	writeText(
		data, "campaign.json",
		json(
			"{'campaign': {'map': 'orb', 'hangar': 'orb', 'catnip': 'orb', 'sky': 'patrolNavy', 'health': 100, 'healthStep': 50,"
			"'bulletDamage': 30, 'repairCost': 2, 'freeRepair': 50, 'repeatShare': 40, 'prices': [60, 500]}, 'planets': {%s}}",
			planets));
}

static int setUp(void **state)
{
	(void)state;
	home = tempFolder();
	data = copyOfData();
	writeCampaign(TWO_PLANETS);
	for (const char *const *name = WORDS("first", "second", "renamed", "added"); *name; name++) {
		writeText(data, scratch("missions/%s.json", *name), json(MISSION(1)));
	}
	return 0;
}

static void openSlot(const char *slot)
{
	Startup startup = startupFor(NULL);
	startup.data.folder = data;
	startup.window = (WindowSettings){640, 360, .renderer = RENDERER_CPU};
	gameOpenWith(startup, home);
	choose("Campaign");
	choose(slot);
}

static const char *slotPath(int slot)
{
	return scratch("%s/%scampaign-%d.json", app->store->folder, app->store->progress, slot);
}

static void launch(void)
{
	choose("Comms");
	choose("Launch");
	assertScreen(playScreen);
}

static void winAndReturn(void)
{
	waitFor(&missionOverScreen);
	ticks(20);
	choose("To the star map");
	ticks(20);
	if (screenTop(app)->delegate == &debriefingScreen) {
		assertHolds(screenText(), "Well; done");
		tap("Return");
	}
	if (screenTop(app)->delegate == &storyScreen) {
		ticks(TICK_RATE);
		tap("Escape");
		ticks(20);
		choose("To the star map");
	}
}

static const char *selectedPlanet(void)
{
	return campaignPlanet(app, app->shared->campaign->planet)->def.name;
}

TEST(aWinPaysUnlocksAndCarriesItsDamageOver)
{
	openSlot("Slot 2");
	tap("Right");
	assertHolds(screenText(), "First win at first");
	choose("Comms");
	assertHolds(screenText(), "No signal");
	goTo("Planet");
	tap("Left");
	launch();
	assertHolds(readText(slotPath(2)), "\"flown\":\t1");
	ticks(4 * TICK_RATE);
	assertScreen(playScreen);
	assert_int_equal(gameStage()->goal, GOAL_CLOSING);
	winAndReturn();
	assert_int_equal(app->shared->campaign->save.catnip, 107);
	assert_string_equal(selectedPlanet(), "second");
	gameClose();

	openSlot("Slot 2");
	assert_string_equal(selectedPlanet(), "second");
	launch();
	assert_int_equal(gameStage()->players->health, 70);
	winAndReturn();
	/* 40 were left, and the Navy mends up to half. */
	assertHolds(screenText(), "50 / 100");
	launch();
	winAndReturn();
	assert_int_equal(app->shared->campaign->save.catnip, 107 + 107 + 47);
}

static void buy(const char *ware)
{
	choose(ware);
	choose("Buy");
	choose("Back");
}

TEST(theHangarSellsOnlyWhatCanBePaidFor)
{
	openSlot("Slot 1");
	launch();
	winAndReturn();
	choose("Hangar");
	buy("Weapons");
	buy("Weapons");
	buy("Damage");
	assert_int_equal(app->shared->campaign->save.catnip, 47);
	choose("Repair");
	assert_int_equal(app->shared->campaign->save.catnip, 1);
	gameClose();
	openSlot("Slot 1");
	launch();
	assert_int_equal(gameStage()->players->health, 93);
	assert_int_equal(gameStage()->players->kit.levels[POD_GUNS], 1);
	assert_int_equal(gameStage()->setup.damageBonus, 0);
}

TEST(aBeatenAndPennilessPlayerCanFlyAgain)
{
	openSlot("Slot 1");
	launch();
	gameStage()->players->health = 1;
	/* The review goes back over the timeline, so the change must be in it. */
	timelineStart(&app->run->session.timeline, gameStage());
	waitFor(&missionOverScreen);
	assertHolds(screenText(), "Mission failed");
	ticks(20);
	choose("Play it again");
	assert_int_equal(gameStage()->players->health, 100);
	assert_int_equal(app->shared->campaign->save.lost, 1);
	assert_int_equal(app->shared->campaign->save.victories.count, 0);
	tap("Escape");
	assertHolds(screenText(), "Fetch");
}

TEST(quittingDuringTheClosingScriptsKeepsTheWin)
{
	openSlot("Slot 1");
	launch();
	ticks(2 * TICK_RATE);
	gameClose();
	openSlot("Slot 1");
	assert_string_equal(selectedPlanet(), "second");
}

static bool isWon(int planet)
{
	return saveVictory(&app->shared->campaign->save, campaignPlanet(app, planet));
}

static void reopenWith(const char *planets)
{
	gameClose();
	writeCampaign(planets);
	openSlot("Slot 1");
}

TEST(aSaveSurvivesMissionsBeingAddedRenamedAndRemoved)
{
	openSlot("Slot 1");
	launch();
	winAndReturn();
	reopenWith(PLANET("renamed", ", 'formerly': ['first']") "," PLANET("second", ", 'requires': 'renamed'"));
	assert_true(isWon(0));
	assert_string_equal(selectedPlanet(), "second");

	reopenWith(PLANET("second", ""));
	launch();
	winAndReturn();
	reopenWith(
		PLANET("added", "") "," PLANET("first", ", 'requires': 'added'") "," PLANET("second", ", 'requires': 'first'"));
	assert_true(!isWon(0) && isWon(1) && isWon(2));
	assert_true(saveCanFly(&app->shared->campaign->save, campaignPlanet(app, 1)));
	assert_int_equal(app->shared->campaign->save.catnip, 214);
}

TEST(aNewerSlotIsLeftAloneAndAnErasedOneIsKept)
{
	openSlot("Slot 1");
	const char *folder = scratch("%s/%s", app->store->folder, app->store->progress), *future = "{\"version\": 99}";
	writeText(folder, "campaign-3.json", future);
	choose("Title screen");
	choose("Campaign");
	choose("Slot 3");
	assertScreen(slotsScreen);
	assert_string_equal(readText(scratch("%s/campaign-3.json", folder)), future);
	choose("Erase a slot");
	choose("Slot 1");
	choose("Erase it");
	assertScreen(slotsScreen);
	assert_true(!fileExists(scratch("%s/campaign-1.json", folder)) &&
	            fileExists(scratch("%s/campaign-1.json.erased", folder)));
}

TEST(aBrokenOrMissingMissionIsNamedAndTheMapStays)
{
	openSlot("Slot 1");
	writeText(data, "missions/first.json", "{ oops }");
	choose("Comms");
	choose("Launch");
	assertHolds(bufferText(&app->notice->text), "first.json:1:3");
	remove(scratch("%s/missions/first.json", data));
	choose("Launch");
	assertHolds(bufferText(&app->notice->text), "There is no");
	assertScreen(briefingScreen);
}

TEST(aMissionFileReloadsReplaysAndTouchesNoSave)
{
	Startup startup = startupFor(scratch("%s/missions/first.json", data));
	startup.data.folder = data;
	gameOpenWith(startup, home);
	keyChange("Left", true);
	ticks(20);
	keyChange("Left", false);
	uint64_t hash = stageHash(gameStage());
	tap("Escape");
	choose("Restart");
	writeText(data, "missions/first.json", json(MISSION(2)));
	ticks(TICK_RATE / 2);
	assertHolds(screenText(), "0/2");
	tap("Escape");
	choose("Title screen");
	choose("Leave");
	assert_null(app->content->mission);
	assert_false(fileExists(slotPath(1)));

	choose("Extras");
	choose("Replays");
	tap("Down");
	tap("Return");
	choose("Watch");
	ticks(30);
	assert_int_equal(stageHash(gameStage()), hash);
	tap("T");
	waitFor(&playScreen);
	tap("Escape");
	choose("Leave practice");
	assertScreen(titleScreen);
}

#define CAMPAIGN_TEST(name) cmocka_unit_test_setup_teardown(name, setUp, gameTearDown)

TEST(otherDataKeepsItsSlotsApartFromTheGamesOwn)
{
	openSlot("Slot 1");
	launch();
	winAndReturn();
	gameClose();
	for (int spelled = 0; spelled <= 1; spelled++) {
		Startup startup = startupFor(NULL);
		startup.data.folder = spelled ? "./data" : NULL;
		gameOpenWith(startup, home);
		assert_null(app->store->progress);
		choose("Campaign");
		assert_null(strstr(screenText(), "catnip"));
		gameClose();
	}
	data = scratch("%s/.", data);
	openSlot("Slot 1");
	assert_int_equal(app->shared->campaign->save.catnip, 107);
}

TEST(catnipThatAnotherCopySpentCannotBeSpentAgain)
{
	openSlot("Slot 1");
	launch();
	winAndReturn();
	choose("Hangar");
	Store other = {app->store->folder, app->store->progress};
	saveWrite(&other, 1, &(Save){.catnip = 60}, &(Save){.purchases = {&(Purchase){.ware = "output", 60}, 1}});
	buy("Damage");
	assert_int_equal(app->shared->campaign->save.catnip, 47);
	assert_int_equal(savePurchaseCount(&app->shared->campaign->save, "output"), 1);
	assert_int_equal(savePurchaseCount(&app->shared->campaign->save, "damage"), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CAMPAIGN_TEST(aWinPaysUnlocksAndCarriesItsDamageOver),
		CAMPAIGN_TEST(otherDataKeepsItsSlotsApartFromTheGamesOwn),
		CAMPAIGN_TEST(catnipThatAnotherCopySpentCannotBeSpentAgain),
		CAMPAIGN_TEST(theHangarSellsOnlyWhatCanBePaidFor),
		CAMPAIGN_TEST(aBeatenAndPennilessPlayerCanFlyAgain),
		CAMPAIGN_TEST(quittingDuringTheClosingScriptsKeepsTheWin),
		CAMPAIGN_TEST(aSaveSurvivesMissionsBeingAddedRenamedAndRemoved),
		CAMPAIGN_TEST(aNewerSlotIsLeftAloneAndAnErasedOneIsKept),
		CAMPAIGN_TEST(aBrokenOrMissingMissionIsNamedAndTheMapStays),
		CAMPAIGN_TEST(aMissionFileReloadsReplaysAndTouchesNoSave),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
