/* A zip as FILE, and --pack. */
#include "support/zips.h"

#include "platform/system/archive.h"
#include "support/wholegame.h"

#include <sys/stat.h>
#include <unistd.h>

#define PICTURE "gfx/bullets/orb.png"
#define EMPTY_MOD                                                                                                      \
	{                                                                                                                  \
		"mod.json", "{}"                                                                                               \
	}

static const char *usingPicture(const char *path)
{
	return json("{'sprites': {'mine': {'file': '%s'}}}", path);
}

static void assertLoads(const Zipped *entries)
{
	Outcome outcome = shooter(writeZip(tempFolder(), "Mod.ZIP", entries), "--list=ships");
	assertThat(outcome.status == 0, "%s", outcome.err);
}

static void assertRefused(const char *zip, const char *reason)
{
	Outcome outcome = shooter(zip, "--list=ships");
	assertHolds(outcome.err, zip);
	assertHolds(outcome.err, reason);
	assert_int_equal(outcome.status, 1);
}

#define assertZipRefused(reason, ...) assertRefused(writeZip(tempFolder(), "mod.zip", ZIPPED(__VA_ARGS__)), reason)

TEST(everyKindOfFileLoadsFromAZipAndNothingIsUnpacked)
{
	const char *folder = tempFolder();
	const char *zip = writeZip(
		folder, "mod.zip",
		ZIPPED(
			{"mod.json",
	         json(
				 "{'include': 'more/waves.json', 'sounds': {'shot': {'file': 'a.wav'}}, 'arcade': {'titleMusic': 'a.ogg'}}")},
			{"more/waves.json",
	         json(
				 "{'enemies': {'e': {'like': 'scout', 'sprite': '../a.png', 'fire': {'pattern': {'bulletml': 'a.xml'}}}},"
				 "'waves': [{'groups': [{'enemy': 'e', 'path': 'hold'}]}]}")},
			{"more/a.xml", .copyOf = "tests/fixtures/bulletml/sequence.xml"}, {"a.png", .copyOf = PICTURE},
			{"a.wav", .copyOf = "tests/fixtures/media/24bit.wav"},
			{"a.ogg", .copyOf = "tests/fixtures/media/tone.ogg"}));
	Outcome outcome =
		shooter(zip, "--headless", "--ticks=200", "--trace", "--screenshot", scratch("%s/a.png", tempFolder()));
	assert_string_equal(outcome.err, "");
	assertHolds(outcome.out, "\"owner\":\"e\"");
	assert_int_equal(unlink(zip), 0);
	assert_true(folderIsEmpty(folder));
}

TEST(zipsOfEveryMakerLoad)
{
	enum { UTF8 = 1 << 11 };
	const char *mod = usingPicture("gfx/café.png");
	/* Explorer, PowerShell, 7-Zip and macOS. */
	assertLoads(ZIPPED({"MOD.JSON", mod}, {"GFX/Caf\x82.PNG", .copyOf = PICTURE}));
	assertLoads(
		ZIPPED({"top\\gfx\\"}, {"top\\mod.json", mod}, {"top\\gfx\\café.png", .copyOf = PICTURE, .flags = UTF8}));
	assertLoads(
		ZIPPED({"Read me.txt"}, {"a/"}, {"a/b/mod.json", mod}, {"a/b/gfx/café.png", .copyOf = PICTURE, .flags = UTF8}));
	assertLoads(ZIPPED({"__MACOSX/mod.json"}, {"__MACOSX/top/._mod.json"}, {"top/.DS_Store"}, {"top/._mod.json"},
	                   {"top/mod.json", mod, .unixMode = S_IFREG}, {"top/gfx/cafe\u0301.png", .copyOf = PICTURE}));
}

TEST(anErrorNamesTheFileInsideTheZip)
{
	assertZipRefused("mod.zip/inner.json:2:1: error", {"top/mod.json", json("{'include': 'inner.json'}")},
	                 {"top/inner.json", json("{\n'wavs': []}")});
}

TEST(aBadZipIsRefusedWithTheReason)
{
	enum { MIB = 1 << 20, ENCRYPTED = 1, LZMA = 14 };
	assertZipRefused("it has no mod.json", {"waves.json", "{}"});
	assertZipRefused("more than one mod", {"a/mod.json", "{}"}, {"b/mod.json", "{}"});
	assertZipRefused("\"a/b\" twice", EMPTY_MOD, {"a/b"}, {"a\\b"});
	assertZipRefused("no password", {"mod.json", "{}", .flags = ENCRYPTED});
	assertZipRefused("with Deflate", {"mod.json", "{}", .method = LZMA});
	assertZipRefused("damaged", {"mod.json", "{}", .hasWrongChecksum = true});
	assertZipRefused("damaged", {"mod.json", "{}", .claimedSize = 3});
	assertZipRefused("damaged", {"mod.json", .zeros = 8 << 20, .claimedSize = 2});
	assertZipRefused("damaged", {"mod.json", usingPicture("a.png")}, {"a.png", .copyOf = PICTURE, .claimedSize = 9});
	assertZipRefused("damaged", {"mod.json", json("{'arcade': {'titleMusic': 'a.ogg'}}")},
	                 {"a.ogg", .copyOf = "tests/fixtures/media/tone.ogg", .hasWrongChecksum = true});
	assertZipRefused("limit of 32 MiB", {"mod.json", .claimedSize = 33 * MIB});
	assertZipRefused("limit of 64 MiB", EMPTY_MOD, {"bomb", .claimedSize = 65 * MIB});
	assertZipRefused("limit of 256 MiB", EMPTY_MOD, {"a", .claimedSize = 64 * MIB}, {"b", .claimedSize = 64 * MIB},
	                 {"c", .claimedSize = 64 * MIB}, {"d", .claimedSize = 64 * MIB});
	static Zipped many[MAX_ZIP_ENTRIES + 2] = {EMPTY_MOD};
	for (int i = 1; i <= MAX_ZIP_ENTRIES; i++) {
		many[i].name = "folder/";
	}
	assertRefused(writeZip(tempFolder(), "many.zip", many), "limit of 10000");
	const char *cut = writeZip(tempFolder(), "cut.zip", ZIPPED(EMPTY_MOD));
	assert_int_equal(truncate(cut, 60), 0);
	assertRefused(cut, "cut short");
	assert_int_equal(truncate(cut, MAX_ZIP_BYTES + 1), 0);
	assertRefused(cut, "limit of 256 MiB");
	assertRefused(writeText(tempFolder(), "empty.zip", ""), "not a zip");
}

TEST(nothingInAZipReachesOutsideIt)
{
	for (const char *const *name = WORDS("../a", "a/../../b", "..\\a", "/a", "C:\\a"); *name; name++) {
		assertZipRefused("leads out of the zip", EMPTY_MOD, {*name});
	}
	assertZipRefused("is a link", EMPTY_MOD, {"a.png", "../gnat.png", .unixMode = S_IFLNK});
	const char *beside = writeWholeGame("'note': ''");
	for (const char *const *path = WORDS("../gnat.png", "../GNAT.png", "gnat.png", scratch("%s/gnat.png", beside));
	     *path; path++) {
		assertRefused(writeZip(beside, "mod.zip", ZIPPED({"mod.json", usingPicture(*path)})), "can't use the image");
	}
}

static const char *namesIn(const char *folder)
{
	Arena arena = {0};
	const char *names = "";
	Paths paths = folderList(&arena, folder, "");
	EACH (const char *, path, paths) {
		names = scratch("%s%s ", names, pathName(*path));
	}
	arenaFree(&arena);
	return names;
}

TEST(aPathLeadsIntoAZipOnlyThroughAFileOfThatName)
{
	const char *folder = scratch("%s/folder.zip", tempFolder());
	assert_null(folderMake(folder));
	const char *zip = writeZip(folder, "real.ZIP", ZIPPED(EMPTY_MOD, {"inner.zip/a.txt", "inside"}));
	assert_string_equal(readText(scratch("%s/inner.zip/a.txt", zip)), "inside");
	assert_true(fileIsPlain(zip) && !fileIsInZip(zip) && fileIsFolder(zip));
	assert_false(fileIsPlain(scratch("%s/", zip)));
	const char *missing = scratch("%s/missing.png", zip);
	assert_false(fileExists(missing));
	assertHolds(fileRead(missing, 1, &(Buffer){0}), "No such file");
	assertHolds(shooter("--headless", "--screenshot", missing).err, "inside a zip");
}

static const char *hashOf(const char *mod)
{
	return textIn(finalLine(shooter(mod, "--headless", "--ticks=300", "--pilot=fire")), "hash");
}

TEST(packWritesExactlyWhatTheModAndItsMissionsNeed)
{
	const char *mod = writeWholeGame("'arcade': {'lastWave': 2, 'titleMusic': 'music/Mars.ogg'}"),
			   *folder = tempFolder();
	const char *zip = scratch("%s/a.zip", folder), *again = scratch("%s/b.zip", folder);
	assertHolds(shooter(mod, "--pack", zip).err, "a.zip: 5 files");
	assert_string_equal(namesIn(zip), "crate.png gnat.png missions mod.json waves.json ");
	assert_string_equal(hashOf(zip), hashOf(mod));
	assert_int_equal(shooter(zip, "--pack", again).status, 0);
	assert_int_equal(shellRun((Launch){"cmp"}, WORDS(zip, again)).status, 0);
	assertHolds(shooter(writeText(mod, "one.json", json("{'waves': [{'boss': 'green'}]}")), "--pack", again).err,
	            "is fine: 1 wave, ");
	assert_int_equal(shooter(writeText(mod, "lone.json", usingPicture("unused.png")), "--pack", zip).status, 0);
	assert_string_equal(namesIn(zip), "mod.json unused.png ");
	assert_string_equal(namesIn(folder), ". .. a.zip b.zip ");
}

TEST(packWritesNothingThatIsBrokenOrWouldDestroyWork)
{
	const char *mod = writeWholeGame("'note': ''"), *folder = tempFolder(), *zip = scratch("%s/a.zip", folder);
	assert_int_equal(symlink("unused.png", scratch("%s/link.png", mod)), 0);
	assertHolds(shooter(writeText(mod, "linked.json", usingPicture("link.png")), "--pack", zip).err,
	            "doesn't load the same");
	assertHolds(shooter(mod, "--pack", writeText(tempFolder(), "a.zip", "notes")).err, "holds something else");
	writeText(mod, "missions/pond.json", "{");
	Outcome broken = shooter(mod, "--pack", zip);
	assertHolds(broken.err, "missions/pond.json:1");
	assert_int_equal(broken.status, 1);
	assert_true(folderIsEmpty(folder));
	assertHolds(shooter(writeZip(folder, "a.zip", ZIPPED(EMPTY_MOD)), "--pack", zip).err, "a file that the game reads");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everyKindOfFileLoadsFromAZipAndNothingIsUnpacked),
		cmocka_unit_test(zipsOfEveryMakerLoad),
		cmocka_unit_test(anErrorNamesTheFileInsideTheZip),
		cmocka_unit_test(aBadZipIsRefusedWithTheReason),
		cmocka_unit_test(nothingInAZipReachesOutsideIt),
		cmocka_unit_test(aPathLeadsIntoAZipOnlyThroughAFileOfThatName),
		cmocka_unit_test(packWritesExactlyWhatTheModAndItsMissionsNeed),
		cmocka_unit_test(packWritesNothingThatIsBrokenOrWouldDestroyWork),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
