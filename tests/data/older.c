/* Data that an earlier version accepted: an older folder, and what a replay carries. */
#include "content/modes/boarding/rules.h"
#include "platform/system/files.h"
#include "support/game.h"
#include "support/released.h"

/* The shipped data, and a player's file in that folder. */
static ContentRequest textsWith(const char *folder, const char *mod, bool isReplay)
{
	static SourceText texts[MAX_SOURCES];
	int count = 0;
	EACH (const Source, source, shipped()->sources) {
		texts[count++] = (SourceText){source->path, source->text};
	}
	texts[count++] = (SourceText){scratch("%s/mod.json", folder), json("%s", mod), true};
	return (ContentRequest){.texts = {texts, count}, .isReplay = isReplay};
}

static const char *dataWithoutTwoBuiltins(void)
{
	const char *folder = releasedData();
	editFile(folder, "sounds.json", "\"rewind\":", "\"note\":");
	editFile(folder, "effects.json", "\"wedge\":", "\"note\":");
	return folder;
}

TEST(aFolderBorrowsTheBuiltinsThatItLacks)
{
	uint64_t hash = loadGood((ContentRequest){releasedData()})->hash;
	const Content *content = loadGood((ContentRequest){dataWithoutTwoBuiltins()});
	const Sound *sound = content->sounds[SOUND_REWIND];
	const Sprite *sprite = content->sprites[SPRITE_WEDGE];
	assert_string_equal(sound->file.path, shipped()->sounds[SOUND_REWIND]->file.path);
	assert_string_equal(sprite->file.path, shipped()->sprites[SPRITE_WEDGE]->file.path);
	assert_ptr_equal(content->defs[SECTION_SOUNDS].items[sound->def.index], sound);
	assert_ptr_equal(content->defs[SECTION_SPRITES].items[sprite->def.index], sprite);
	assert_int_equal(content->hash, hash);
}

TEST(aModCanReplaceABuiltinThatTheFolderLacks)
{
	const char *mod = writeText(tempFolder(), "m.json", json("{'sounds': {'rewind': {'file': 'sound/hit.ogg'}}}"));
	assertHolds(loadGood((ContentRequest){dataWithoutTwoBuiltins(), oneFile(mod)})->sounds[SOUND_REWIND]->file.path,
	            "hit.ogg");
}

TEST(aModesBuiltinsAreBorrowedToo)
{
	const char *folder = copyOfDataWithout(WORDS("boarding/sounds.json"));
	const Content *content = loadGood((ContentRequest){folder, oneFile("data/missions/garlic.json")});
	assertHolds(content->sounds[SOUND_LEO_JUMP]->file.path, "leoJump.ogg");
}

TEST(onlyAReplayDoesWithoutABuiltinThatTheGameLacksToo)
{
	/* A copy of the program takes its own folder for the game's, once that has data/ in it. */
	const char *game = tempFolder(), *replay = scratch("%s/run.replay", game), *data = dataWithoutTwoBuiltins();
	assert_int_equal(shooter("--data", data, "--headless", "--ticks=60", "--record", replay).status, 0);
	const char *script =
		"cp \"$0\" shooter && cp -R \"$1\" data && cp -R \"$2\"/gfx \"$2\"/sound \"$2\"/music \"$2\"/fonts .";
	assert_int_equal(shellRun((Launch){"sh", game}, WORDS("-c", script, SHOOTER, data, PROJECT_ROOT)).status, 0);
	const Launch copy = {scratch("%s/shooter", game)};
	assertHolds(shellRun(copy, WORDS("--check")).err, "the game needs the sound \"rewind\"");
	Outcome verified =
		shellRun(copy, WORDS("--headless", "--replay", replay, "--screenshot", scratch("%s/a.png", game)));
	assertThat(verified.status == 0, "%s", verified.err);
}

TEST(aReplaysPicturesMayBeGoneOrChanged)
{
	const char *folder = tempFolder();
	const char *mod = "{'sprites': {'wedge': {'file': 'a.png', 'frames': 251}}, 'sounds': {'hit': {'file': 'a.png'}}}";
	uint64_t hash = loadGood(textsWith(folder, mod, true))->hash;
	assert_int_equal(shellRun((Launch){"cp"}, WORDS("gfx/ui/disc.png", scratch("%s/a.png", folder))).status, 0);
	assert_null(loadRequest(textsWith(folder, mod, false)));
	const Content *content = loadGood(textsWith(folder, mod, true));
	assert_int_equal(content->hash, hash);
	assertHolds(content->sprites[SPRITE_WEDGE]->file.path, "gfx/");
	assert_null(content->sounds[SOUND_HIT]->file.path);
}

TEST(checksThatPlayCanDoWithoutRefuseNoReplay)
{
	Buffer many = {0};
	for (int i = 0; i <= MAX_PATHS; i++) {
		bufferPrint(&many, "'b%d': {'sprite': '%d.png', 'radius': 3},", i, i);
	}
	const char *const mods[] = {
		scratch("{'bullets': {%s}}", many.bytes),
		"{'sounds': {'retired': {'file': 'sound/hit.ogg'}}}",
		"{'objectives': [{'description': 'Never', 'targetName': 'scout'}]}",
	};
	bufferFree(&many);
	for (int i = 0; i < COUNT_OF(mods); i++) {
		assert_null(loadRequest(textsWith(tempFolder(), mods[i], false)));
		playWave(loadGood(textsWith(tempFolder(), mods[i], true)), 1);
		run(TICK_RATE, 0);
	}
}

static uint64_t hashWith(const char *keys, const char *enemy)
{
	const char *section = *keys ? "enemyTypes" : "enemies";
	const char *mod = scratch("{%s '%s': {'%s': {'like': '%s', 'health': 777}}}", keys, section, enemy, enemy);
	return loadGood(textsWith(tempFolder(), mod, false))->hash;
}

TEST(theHashCoversOnlyWhatCanBeReached)
{
	assert_int_equal(hashWith("", "greebleLightFighter"), shipped()->hash);
	/* Only a guardian sends bees. */
	assert_int_not_equal(hashWith("", "bee"), shipped()->hash);
	const char *patrol =
		"'backdrop': 'gfx/ui/disc.png', 'script': [{'name': 'MISSION_START', 'lines': ['SPAWN greebleLightFighter']}],";
	assert_int_equal(hashWith(patrol, "bee"), hashWith(patrol, "turret"));
	assert_int_not_equal(hashWith(patrol, "bee"), hashWith(patrol, "greebleLightFighter"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aFolderBorrowsTheBuiltinsThatItLacks),
		cmocka_unit_test(aModCanReplaceABuiltinThatTheFolderLacks),
		cmocka_unit_test(aModesBuiltinsAreBorrowedToo),
		cmocka_unit_test(onlyAReplayDoesWithoutABuiltinThatTheGameLacksToo),
		cmocka_unit_test(aReplaysPicturesMayBeGoneOrChanged),
		cmocka_unit_test(checksThatPlayCanDoWithoutRefuseNoReplay),
		cmocka_unit_test(theHashCoversOnlyWhatCanBeReached),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
