/* Which files a data folder is made of, and files that include others. */
#include "platform/system/files.h"
#include "support/game.h"
#include "support/released.h"

#include <unistd.h>

#define WAVE(name) "{'name': '" name "', 'groups': [{'enemy': 'scout'}]}"

static const char *waveNames(const Content *content)
{
	const char *names = "";
	EACH (const Wave, wave, content->game.waves) {
		names = scratch("%s%s", names, wave->name);
	}
	return names;
}

static const char *modOfFourFiles(const char *folder)
{
	assert_null(folderMake(scratch("%s/more", folder)));
	writeText(folder, "more/b.json", json("{'include': 'c.json', 'waves': [" WAVE("b") "]}"));
	writeText(folder, "more/c.json",
	          json("{'waves': [" WAVE("c") "], 'enemies': {'scout': {'like': 'scout', 'health': 7}}}"));
	writeText(folder, "d.json", json("{'waves': [" WAVE("d") "]}"));
	return writeText(folder, "a.json", json("{'include': ['more/b.json', 'D.json'], 'waves': [" WAVE("a") "]}"));
}

TEST(includedWavesFollowInOrderAndReplaceTheGamesOwn)
{
	const Content *content = loadGood((ContentRequest){.files = oneFile(modOfFourFiles(tempFolder()))});
	assert_string_equal(waveNames(content), "abcd");
	assertNear(content->game.waves.items->groups.items->enemy->health, 7, 0);
}

TEST(aReplayNeedsNoneOfTheFilesAndKeepsTheirOrder)
{
	const char *folder = tempFolder(), *mod = modOfFourFiles(folder), *replay = scratch("%s/run.replay", tempFolder());
	editFile(folder, "more/c.json", json("'enemy': 'scout'"), json("'enemy': 'dart'"));
	Outcome played = shooter(mod, "--headless", "--wave=3", "--ticks=200", "--record", replay);
	assert_int_equal(shellRun((Launch){"rm"}, WORDS("-r", scratch("%s/more", folder))).status, 0);
	assert_string_equal(textIn(finalLine(shooter("--headless", "--replay", replay)), "hash"),
	                    textIn(finalLine(played), "hash"));
}

TEST(theShippedWavesPlayWholeWhenNamedOrCopied)
{
	const char *copy = writeText(tempFolder(), "mine.json", readText("data/waves.json"));
	for (const char *const *file = WORDS("data/waves.json", "data/waves/3-kale.json", "data/art/sprites.json", copy);
	     *file; file++) {
		assert_int_equal(loadGood((ContentRequest){PROJECT_ROOT "/data", oneFile(*file)})->hash, shipped()->hash);
	}
}

TEST(strayFilesAreLeftAloneAndANewWavesFilePlaysAlone)
{
	const char *folder = copyOfDataWithout(WORDS("missions"));
	for (const char *const *name =
	         WORDS("waves copy.json", "mine.json", "art/old.json", "bosses/red2.json", "waves/5.json");
	     *name; name++) {
		writeText(folder, *name, "{ broken");
	}
	assert_int_equal(loadGood((ContentRequest){folder})->hash, shipped()->hash);
	writeText(folder, "waves.json", json("{'waves': [" WAVE("mine") "]}"));
	assert_string_equal(waveNames(loadGood((ContentRequest){folder})), "mine");
}

TEST(aFlatFolderLoads)
{
	assert_int_equal(loadGood((ContentRequest){releasedData()})->game.waves.count, 36);
}

TEST(aPictureAtTheTopOfTheFolderIsFoundFromArt)
{
	const char *folder = copyOfDataWithout(WORDS("missions"));
	assert_int_equal(shellRun((Launch){"cp"}, WORDS("gfx/ui/disc.png", folder)).status, 0);
	editFile(folder, "art/effects.json", "gfx/ui/disc.png", "disc.png");
	assertHolds(loadGood((ContentRequest){folder})->sprites[SPRITE_DISC]->file.path, pathName(folder));
}

TEST(wrongIncludesAreRefusedWithTheirPlace)
{
	static const char *const cases[][3] = {
		{"'include': 'gone.json'", "{}",
	     "a.json:1:13: error: include: can't use the file \"gone.json\": there is no such"},
		{"'include': '../outside.json'", "{}", "a path must be relative, and stay inside"},
		{"'include': 'link.json'", "{}", "a path must be relative, and stay inside"},
		{"'include': [3]", "{}", "include[0]: expected text"},
		{"'include': 'b.json'", "{'include': 'a.json'}",
	     "b.json:1:13: error: include: can't use the file \"a.json\": it is included"},
		{"'include': 'b.json'", "{'waves': [{}]}", "b.json:1:12: error: waves[0]"},
		{"'include': 'b.json', 'ship': {}", "{'ship': {}}", "duplicate key"},
		{"'include': 'b.json', 'patterns': {'p': {}}", "{'patterns': {'p': {}}}", "duplicate name"},
		{"'include': 'b.json', 'kind': 'assault'", "{'waves': [" WAVE("b") "]}", "must be in its own file"},
	};
	const char *outer = tempFolder(), *folder = scratch("%s/mod", outer);
	assert_null(folderMake(folder));
	assert_int_equal(symlink(writeText(outer, "outside.json", "{}"), scratch("%s/link.json", folder)), 0);
	for (int i = 0; i < COUNT_OF(cases); i++) {
		writeText(folder, "b.json", json("%s", cases[i][1]));
		assert_null(
			loadRequest((ContentRequest){.files = oneFile(writeText(folder, "a.json", json("{%s}", cases[i][0])))}));
		assertHolds(loadErrors(), cases[i][2]);
	}
}

TEST(asManyFilesLoadAsAReplayHolds)
{
	const char *folder = tempFolder(), *replay = scratch("%s/run.replay", folder);
	int room = MAX_SOURCES - shipped()->sources.count;
	for (int i = 0; i <= room; i++) {
		writeText(folder, scratch("%d.json", i), i < room ? json("{'include': '%d.json'}", i + 1) : "{}");
	}
	assert_int_equal(shooter(scratch("%s/1.json", folder), "--headless", "--ticks=5", "--record", replay).status, 0);
	assert_int_equal(shooter("--headless", "--replay", replay).status, 0);
	assert_null(loadRequest((ContentRequest){.files = oneFile(scratch("%s/0.json", folder))}));
	assertHolds(loadErrors(), "over the limit of 128");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(includedWavesFollowInOrderAndReplaceTheGamesOwn),
		cmocka_unit_test(aReplayNeedsNoneOfTheFilesAndKeepsTheirOrder),
		cmocka_unit_test(theShippedWavesPlayWholeWhenNamedOrCopied),
		cmocka_unit_test(strayFilesAreLeftAloneAndANewWavesFilePlaysAlone),
		cmocka_unit_test(aFlatFolderLoads),
		cmocka_unit_test(aPictureAtTheTopOfTheFolderIsFoundFromArt),
		cmocka_unit_test(wrongIncludesAreRefusedWithTheirPlace),
		cmocka_unit_test(asManyFilesLoadAsAReplayHolds),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
