/* How "ships" and "ship" are laid over the game's own. */
#include "support/game.h"

/* NULL if it is refused. */
static const Content *overShipped(const char *text)
{
	return loadRequest((ContentRequest){.files = oneFile(writeText(tempFolder(), "mod.json", json("%s", text)))});
}

TEST(aFilesShipChangesEveryShipAndOnlyInThoseKeys)
{
	const Game *game =
		&overShipped("{'ship': {'lives': 7}, 'ships': {'mine': {'like': 'leoClaw', 'lives': 2, 'bombs': 5}}}")->game;
	assert_int_equal(game->ships.count, 7);
	for (int i = 0; i < 6; i++) {
		assert_int_equal(game->ships.items[i]->lives, 7);
		assert_string_equal(game->ships.items[i]->def.name, shipped()->game.ships.items[i]->def.name);
		assertNear(game->ships.items[i]->speeds.items[0], shipped()->game.ships.items[i]->speeds.items[0], 0);
	}
	assert_string_equal(game->ships.items[6]->def.name, "mine");
	assert_int_equal(game->ships.items[6]->lives, 7);
	assert_int_equal(game->ships.items[6]->bombs, 5);
}

TEST(changingOneShipKeepsItsPlaceAndChangesTheHash)
{
	for (int changed = 0; changed < 6; changed++) {
		const char *name = shipped()->game.ships.items[changed]->def.name;
		const Content *content = overShipped(scratch("{'ships': {'%s': {'like': '%s', 'hitbox': 9}}}", name, name));
		const Game *game = &content->game;
		assert_int_equal(game->ships.count, 6);
		for (int i = 0; i < 6; i++) {
			assert_string_equal(game->ships.items[i]->def.name, shipped()->game.ships.items[i]->def.name);
		}
		assertNear(game->ships.items[changed]->hitbox, 9, 0);
		assert_int_not_equal(content->hash, shipped()->hash);
	}
}

TEST(aMistakeInShipIsReportedOnce)
{
	assert_null(overShipped("{'ship': {'livs': 7}}"));
	const char *first = strstr(loadErrors(), "error:");
	assert_non_null(first);
	assert_null(strstr(first + 1, "error:"));
}

TEST(dataWithOnlyAShipKeepsItBesideANewOne)
{
	const Game *game =
		&loadValid(
			 json(
				 "{'ship': {'lives': 7}, 'ships': {'mine': {'sprite': 'dot', 'speeds': [99], 'fireEvery': [1],"
				 "'guns': [{'barrels': [{'sprite': 'dot'}]}], 'sidearms': {'sprite': 'dot', 'barrel': {'sprite': 'dot'}},"
				 "'drone': {'sprite': 'dot', 'barrel': {'sprite': 'dot'}}}}}"))
			 ->game;
	assert_int_equal(game->ships.count, 2);
	assertNear(game->ships.items[0]->speeds.items[0], 300, 0);
	assertNear(game->ships.items[1]->speeds.items[0], 99, 0);
	assert_int_equal(game->ships.items[0]->lives + game->ships.items[1]->lives, 14);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aFilesShipChangesEveryShipAndOnlyInThoseKeys),
		cmocka_unit_test(changingOneShipKeepsItsPlaceAndChangesTheHash),
		cmocka_unit_test(aMistakeInShipIsReportedOnce),
		cmocka_unit_test(dataWithOnlyAShipKeepsItBesideANewOne),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
