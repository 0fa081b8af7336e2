/* The shipped campaign's prices and pay. */
#include "profile/outfit.h"
#include "support/maps.h"

enum { MOST_PLANETS = 32, RICH = 1000000 };

static Arena arena;

static const Content *missionAt(const Def *planet)
{
	const char *path = scratch("%s/data/missions/%s.json", PROJECT_ROOT, planet->name);
	const Content *content = loadMap((ContentRequest){PROJECT_ROOT "/data", oneFile(path)});
	assertThat(content, "%s", mapErrors());
	return content;
}

static const Ware *wareNamed(const char *name)
{
	EACH (const Ware, ware, shipped()->game.campaign->stock) {
		if (strcmp(ware->name, name) == 0) {
			return ware;
		}
	}
	failAt(__FILE__, __LINE__, "there is no %s", name);
}

/* Without the bounty on kills, which about pays for repairs. */
static int firstPay(const Def *planet)
{
	const Mission *mission = missionAt(planet)->mission;
	int catnip = ((const Planet *)planet)->reward;
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			catnip += line->operation == OP_REWARD ? line->amount : 0;
		}
	}
	return catnip;
}

TEST(onePassBuysAboutHalfAndAllSellsBack)
{
	Save save = {.catnip = RICH};
	int pay = 0;
	EACH (const Def *const, planet, shipped()->defs[SECTION_PLANETS]) {
		pay += firstPay(*planet);
	}
	EACH (const Ware, ware, shipped()->game.campaign->stock) {
		while (saveBuy(&save, &arena, shipped(), ware)) {
		}
		assert_int_equal(saveLevel(&save, ware), ware->prize ? 0 : ware->levels.count);
	}
	print_message("One pass pays %d of %d.\n", pay, save.spent);
	assert_in_range(100 * pay, 40 * save.spent, 56 * save.spent - 1);
	EACH (const Ware, ware, shipped()->game.campaign->stock) {
		while (saveSell(&save, ware->name)) {
		}
	}
	assert_int_equal(save.catnip, RICH);
	assert_int_equal(saveShip(&save, shipped()).each[0].ship, 0);
}

static int earnedBefore(const Planet *planet, bool *counted)
{
	int catnip = 0;
	EACH (const Planet *const, required, planet->requires) {
		if (!counted[(*required)->def.index]) {
			counted[(*required)->def.index] = true;
			catnip += (*required)->reward + earnedBefore(*required, counted);
		}
	}
	return catnip;
}

TEST(eachMissionsUpgradesAreAffordableByThen)
{
	assert_in_range(shipped()->defs[SECTION_PLANETS].count, 1, MOST_PLANETS);
	EACH (const Def *const, planet, shipped()->defs[SECTION_PLANETS]) {
		const Upgrades *upgrades = missionAt(*planet)->mission->upgrades;
		Save save = {.catnip = earnedBefore((const Planet *)*planet, (bool[MOST_PLANETS]){0})};
		for (int kind = 0; upgrades && kind < UPGRADE_COUNT; kind++) {
			while (saveOutfit(&save, shipped()).stats[kind] < upgrades->levels[kind]) {
				assertThat(saveBuy(&save, &arena, shipped(), wareNamed(kind == UPGRADE_HEALTH ? "hull" : "guns")),
				           "%s: its %s can't be afforded by then", (*planet)->name, upgradeNames[kind]);
			}
		}
	}
}

TEST(eachSideMissionHasAPrizeThatDoesWhatNothingSoldDoes)
{
	Save save = {.catnip = RICH};
	EACH (const Ware, ware, shipped()->game.campaign->stock) {
		saveBuy(&save, &arena, shipped(), ware);
	}
	Outfit bought = saveOutfit(&save, shipped());
	for (const char *const *name = WORDS("sprout", "onion", "artichoke", "garlic"); *name; name++) {
		save.victories.items = &(Victory){.mission = *name, 1};
		save.victories.count = 1;
		Outfit won = saveOutfit(&save, shipped());
		int news = 0;
		for (int stat = 0; stat < STAT_COUNT; stat++) {
			news += bought.stats[stat] == 0 && won.stats[stat] > 0;
		}
		assertThat(news == 1, "%s gives nothing of its own", *name);
	}
}

TEST(aLaterWinPaysOnlyTheWageForTheBestTime)
{
	const Planet *planet = (const Planet *)shipped()->defs[SECTION_PLANETS].items[0];
	const Content *content = missionAt(&planet->def);
	Save save = {0};
	Stage *stage = playSetup(content, saveShip(&save, content));
	stage->goal = GOAL_CLOSING;
	stage->players->score.kills = 50;
	stage->mission->wonAt = 40 * TICK_RATE;
	assert_true(saveSettle(&save, &arena, planet, stage) >= planet->reward + 50);
	stage->mission->wonAt = 600 * TICK_RATE;
	assert_int_equal(saveSettle(&save, &arena, planet, stage), 20);
	assert_int_equal(saveReward(&save, content, planet), 20);
}

TEST(aPrizeThatChangesTheHullLeavesTheDamageAsItWas)
{
	for (int steps = -1; steps <= 1; steps += 2) {
		const char *path = writeText(tempFolder(), "prize.json",
		                             json("{'kind': 'assault', 'waves': [{'groups': [{'enemy': 'scout'}]}], 'campaign':"
		                                  "{'stock': [{'name': 'fur', 'prize': 'sprout', 'levels': {'health': %d}}]}}",
		                                  steps));
		const Content *content = loadMap((ContentRequest){PROJECT_ROOT "/data", oneFile(path)});
		assertThat(content, "%s", mapErrors());
		Save save = {0};
		Stage *stage = playSetup(content, saveShip(&save, content));
		stage->goal = GOAL_CLOSING;
		stage->players->health--;
		saveSettle(&save, &arena, content->game.campaign->stock.items->prize, stage);
		assert_int_equal(save.damage, 1);
	}
}

TEST(sellingTheHullMakesRepairsNoCheaper)
{
	Save save = {.catnip = 1000};
	saveBuy(&save, &arena, shipped(), wareNamed("hull"));
	save.damage = 65;
	saveSell(&save, "hull");
	assert_true(saveRepair(&save, shipped()));
	assert_int_equal(save.catnip, 1000 - 65);
}

TEST(whatIsNoLongerStockedIsBoughtBack)
{
	Save save = {0};
	saveAddPurchase(&save, &arena, "gone", 70);
	saveAddPurchase(&save, &arena, "drone", 5);
	saveAddPurchase(&save, &arena, "drone", 9);
	assert_int_equal(saveSellUnstocked(&save, shipped()), 79);
	assert_true(saveSell(&save, "drone"));
	assert_int_equal(save.catnip, 84);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(onePassBuysAboutHalfAndAllSellsBack),
		cmocka_unit_test(eachMissionsUpgradesAreAffordableByThen),
		cmocka_unit_test(eachSideMissionHasAPrizeThatDoesWhatNothingSoldDoes),
		cmocka_unit_test(aLaterWinPaysOnlyTheWageForTheBestTime),
		cmocka_unit_test(aPrizeThatChangesTheHullLeavesTheDamageAsItWas),
		cmocka_unit_test(sellingTheHullMakesRepairsNoCheaper),
		cmocka_unit_test(whatIsNoLongerStockedIsBoughtBack),
	};
	int failures = cmocka_run_group_tests(tests, NULL, NULL);
	arenaFree(&arena);
	return failures;
}
