/* Files on disk: their encodings and sizes, and the images and sounds that they name. */
#include "platform/system/files.h"
#include "support/game.h"

#include <stdio.h>
#include <unistd.h>

/* Loads it over the shipped data, and returns the errors. */
static const char *errorsIn(const char *path)
{
	Errors errors = {0};
	contentFree(contentLoad(&(ContentRequest){.files = oneFile(path), .assets.trustedUntil = INT64_MAX}, &errors));
	const char *text = scratch("%s", bufferText(&errors.text));
	errorsFree(&errors);
	return text;
}

TEST(otherEncodingsAreNamed)
{
	static const struct {
		const char *bytes;
		size_t size;
		const char *error;
	} cases[] = {
		{"\xFF\xFE{\0}\0", 6, ":1:1: error: the file is saved as UTF-16"},
		{"\xFE\xFF\0{\0}", 6, ":1:1: error: the file is saved as UTF-16"},
		{"{\0}\0", 4, ":1:1: error: the file is saved as UTF-16"},
		{"{}\n\0{", 5, ":2:1: error: a NUL byte"},
		{"", 0, ":1:1: error: the file is empty"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertHolds(errorsIn(writeBytes(tempFolder(), "mod.json", cases[i].bytes, cases[i].size)), cases[i].error);
	}
}

TEST(aMissingFileOrAFolderIsNamed)
{
	assertHolds(errorsIn(scratch("%s/gone.json", tempFolder())), "gone.json: error: can't read the file");
	assertHolds(errorsIn(tempFolder()), "error: a mod's folder needs a mod.json");
}

TEST(aFileCanBeAsLargeAsTheLimit)
{
	char *text = memset(allocate(MAX_FILE_BYTES + 1), '\t', MAX_FILE_BYTES + 1);
	text[0] = '{';
	text[1] = '}';
	const char *folder = tempFolder(), *fits = writeBytes(folder, "fits.json", text, MAX_FILE_BYTES);
	const char *over = writeBytes(folder, "over.json", text, MAX_FILE_BYTES + 1);
	free(text);
	assert_string_equal(errorsIn(fits), "");
	assertHolds(errorsIn(over), "larger than the limit of 32 MiB");
}

static void copyStart(const char *from, const char *folder, const char *name, size_t most)
{
	Buffer bytes = {0};
	assert_null(fileRead(scratch(PROJECT_ROOT "/%s", from), SIZE_MAX, &bytes));
	writeBytes(folder, name, bytes.bytes, bytes.size < most ? bytes.size : most);
	bufferFree(&bytes);
}

TEST(assetsMustBeWholeAndInsideTheFilesFolderOrTheGames)
{
	const char *outer = tempFolder(), *folder = scratch("%s/mod", outer), *twin = scratch("%s/mod2", outer);
	assert_null(folderMake(folder));
	assert_null(folderMake(twin));
	copyStart("gfx/ship/ship.png", folder, "mine.png", SIZE_MAX);
	copyStart("gfx/ship/ship.png", folder, "cut.png", 200);
	copyStart("gfx/ship/ship.png", outer, "outside.png", SIZE_MAX);
	copyStart("gfx/ship/ship.png", twin, "outside.png", SIZE_MAX);
	copyStart("sound/bomb.ogg", folder, "mine.ogg", SIZE_MAX);
	copyStart("sound/bomb.ogg", folder, "cut.ogg", 100);
	writeText(folder, "text.png", "This is not a picture, nor a sound.");
	assert_int_equal(symlink("../outside.png", scratch("%s/link.png", folder)), 0);
	assert_int_equal(symlink("..", scratch("%s/up", folder)), 0);
	assert_int_equal(symlink("mine.png", scratch("%s/alias.png", folder)), 0);

	const struct {
		const char *section, *file, *error;
	} cases[] = {
		{"sprites", "mine.png", NULL},
		{"sprites", "alias.png", NULL},
		{"sprites", "gfx/ship/ship.png", NULL},
		{"sounds", "mine.ogg", NULL},
		{"sprites", "gone.png", "no such file"},
		{"sounds", "gone.ogg", "no such file"},
		{"sprites", "cut.png", "damaged"},
		{"sounds", "cut.ogg", "damaged"},
		{"sprites", "text.png", "not a PNG"},
		{"sounds", "text.png", "not an OGG"},
		{"sprites", "gfx", "can't be opened as a file"},
		{"sprites", "../outside.png", "stay inside"},
		{"sprites", "../mod2/outside.png", "stay inside"},
		{"sprites", "../Outside.PNG", "stay inside"},
		{"sprites", "../MOD2/outside.png", "stay inside"},
		{"sprites", "Link.png", "stay inside"},
		{"sprites", "UP/outside.png", "stay inside"},
		{"sprites", "../MOD/Mine.png", NULL},
		{"sprites", "GFX/./Ship//SHIP.png", NULL},
		{"sounds", "Mine.OGG", NULL},
		{"sprites", "link.png", "stay inside"},
		{"sprites", "up/outside.png", "stay inside"},
		{"sprites", scratch("%s/outside.png", outer), "stay inside"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const char *path = scratch("%s/mod.json", folder);
		bool loads = loadMod(path, json("{'%s': {'hit': {'file':\n'%s'}}}", cases[i].section, cases[i].file)) != NULL;
		assertThat(loads == !cases[i].error, "%s: %s", cases[i].file, loadErrors());
		if (cases[i].error) {
			assertHolds(loadErrors(), "mod.json:2:1: error: ");
			assertHolds(loadErrors(), cases[i].error);
		}
	}
}

TEST(anAssetBesideTheFileComesBeforeTheGames)
{
	const char *folder = tempFolder();
	assert_null(folderMake(scratch("%s/sound", folder)));
	writeText(folder, "sound/bomb.ogg", "not a sound");
	assert_null(loadMod(scratch("%s/mod.json", folder), json("{'sounds': {'hit': {'file': 'sound/bomb.ogg'}}}")));
	assertHolds(loadErrors(), "not an OGG");
}

TEST(aFileNamedTwiceIsCheckedAndWatchedOnce)
{
	int before = loadValid("{}")->assets.count;
	const Content *content = loadValid(
		json("{'sprites': {'a': {'file': 'gfx/enemies/scout.png'}, 'b': {'file': 'gfx/enemies/scout.png'}}}"));
	assert_int_equal(content->assets.count, before + 1);
	assert_null(loadMod("mod.json", json("{'sounds': {'hit': {'file': 'gfx/ship/ship.png'}}}")));
}

static const char *lastAssetOf(const char *folder, const char *text)
{
	const Content *content = loadMod(scratch("%s/mod.json", folder), json("%s", text));
	assertThat(content, "%s", loadErrors());
	return content->assets.items[content->assets.count - 1];
}

TEST(aPathInAnotherCaseFindsAndWatchesTheRealFile)
{
	const char *folder = tempFolder();
	assert_null(folderMake(scratch("%s/Арт", folder)));
	copyStart("gfx/ship/ship.png", folder, "Арт/Cafe\u0301.PNG", SIZE_MAX);
	copyStart("sound/bomb.ogg", folder, "Арт/Tune.ogg", SIZE_MAX);
	assertHolds(lastAssetOf(folder, "{'enemies': {'e': {'like': 'scout', 'sprite': 'арт/caf\u00E9.png'}}}"),
	            "/Арт/Cafe\u0301.PNG");
	assertHolds(lastAssetOf(folder, "{'script': [{'name': 'TIME 1', 'lines': ['MUSIC АРТ/tune.ogg']}]}"),
	            "/Арт/Tune.ogg");
}

TEST(theExactSpellingWinsAndATieIsRefused)
{
	const char *folder = tempFolder();
	copyStart("gfx/ship/ship.png", folder, "Moth.png", SIZE_MAX);
	if (fileExists(scratch("%s/MOTH.png", folder))) {
		skip(); /* This file system can't hold both. */
	}
	copyStart("gfx/ship/ship.png", folder, "MOTH.png", SIZE_MAX);
	assertHolds(lastAssetOf(folder, "{'enemies': {'e': {'like': 'scout', 'sprite': 'Moth.png'}}}"), "/Moth.png");
	assert_null(loadMod(scratch("%s/mod.json", folder), json("{'sprites': {'s': {'file': 'moth.png'}}}")));
	assertHolds(loadErrors(), "/Moth.png\"");
	assertHolds(loadErrors(), "/MOTH.png\"");

	assert_null(folderMake(scratch("%s/missions", folder)));
	writeText(folder, "missions/Lane.json", "{}");
	writeText(folder, "missions/LANE.json", "{}");
	Arena arena = {0};
	assertHolds(missionFind(&arena, folder, &(Nearest){"Lane"}), "/Lane.json");
	assertHolds(missionFind(&arena, folder, &(Nearest){"LANE"}), "/LANE.json");
	assertHolds(errorsIn(missionFind(&arena, folder, &(Nearest){"lane"})), "it could mean");
	arenaFree(&arena);
}

TEST(dataFilesAndMissionsCanBeInAnotherCase)
{
	const char *folder = scratch("%s/data", tempFolder());
	assert_int_equal(shooter("--copy-data", folder).status, 0);
	static const char *const renamed[][2] = {{"waves.json", "Waves.JSON"},
	                                         {"missions/radish.json", "missions/RADISH.Json"},
	                                         {"missions", "Missions"},
	                                         {"tactics", "TACTICS"}};
	for (int i = 0; i < COUNT_OF(renamed); i++) {
		assert_int_equal(rename(scratch("%s/%s", folder, renamed[i][0]), scratch("%s/%s", folder, renamed[i][1])), 0);
	}
	assertHolds(shooter("--data", folder, "--check").err, "the data is fine");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(otherEncodingsAreNamed),
		cmocka_unit_test(aMissingFileOrAFolderIsNamed),
		cmocka_unit_test(aFileCanBeAsLargeAsTheLimit),
		cmocka_unit_test(assetsMustBeWholeAndInsideTheFilesFolderOrTheGames),
		cmocka_unit_test(anAssetBesideTheFileComesBeforeTheGames),
		cmocka_unit_test(aFileNamedTwiceIsCheckedAndWatchedOnce),
		cmocka_unit_test(aPathInAnotherCaseFindsAndWatchesTheRealFile),
		cmocka_unit_test(theExactSpellingWinsAndATieIsRefused),
		cmocka_unit_test(dataFilesAndMissionsCanBeInAnotherCase),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
