/* Mods in links: the format, its limits, what chat programs do to it, and installing it. */
#include "support/links.h"
#include "base/random.h"
#include "content/link.h"
#include "content/modinstall.h"
#include "content/mods.h"
#include "content/pack.h"
#include "platform/system/trees.h"
#include "support/shell.h"

#include <ctype.h>
#include <signal.h>
#include <unistd.h>

#define FIXTURE "tests/fixtures/version-1/link.txt"
#define LINK_OF(bytes) around(bytes, sizeof(bytes) - 1)

static Arena arena;
static Random dice;

static const char *around(const void *bytes, size_t size)
{
	Buffer link = {0};
	linkAround(&link, bytes, size);
	const char *text = scratch("%s", link.bytes);
	bufferFree(&link);
	return text;
}

static const char *problemOf(const char *text)
{
	LinkedMod mod;
	const char *problem = linkRead(&arena, text, &mod);
	return problem ? problem : "none";
}

static PackedFile randomFile(int index, size_t size)
{
	char *bytes = arenaAllocate(&arena, size + 1);
	for (size_t i = 0; i < size; i++) {
		bytes[i] = (char)randomInt(&dice, 0, 255);
	}
	return (PackedFile){scratch("é/%d.png", index), .bytes = bytes, .size = size};
}

static const char *randomLink(LinkedMod *mod)
{
	*mod = (LinkedMod){scratch("mod %d", randomInt(&dice, 0, 999))};
	for (int count = randomInt(&dice, 1, 6); mod->files.count < count; mod->files.count++) {
		mod->files.items[mod->files.count] = randomFile(mod->files.count, (size_t)randomInt(&dice, 0, 600));
	}
	Buffer link = {0};
	assert_null(linkWrite(&arena, mod, &link));
	const char *text = scratch("%s", link.bytes);
	bufferFree(&link);
	return text;
}

static void assertCarries(const char *text, const LinkedMod *sent)
{
	LinkedMod mod;
	const char *problem = linkRead(&arena, text, &mod);
	assertThat(!problem, "%s:\n%s", problem, text);
	assert_string_equal(mod.name, sent->name);
	assert_int_equal(mod.files.count, sent->files.count);
	for (int i = 0; i < mod.files.count; i++) {
		assert_string_equal(mod.files.items[i].name, sent->files.items[i].name);
		assert_int_equal(mod.files.items[i].size, sent->files.items[i].size);
		assert_memory_equal(mod.files.items[i].bytes, sent->files.items[i].bytes, mod.files.items[i].size);
	}
}

static const char *replaced(const char *text, const char *old, const char *new)
{
	Buffer out = {0};
	for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
		bufferPrint(&out, "%.*s%s", (int)(found - text), text, new);
	}
	const char *result = scratch("%s%s", bufferText(&out), text);
	bufferFree(&out);
	return result;
}

TEST(anyModComesBackWholeWhateverChatProgramsDo)
{
	static const char *const habits[][2] = {{"_", "\\_"},     {"--", "—"},  {"--", "–"},      {"#", "%23"},
	                                        {"=", "%3D"},     {"-", "%2d"}, {"A", "A\r\n> "}, {"B", "B\u200B"},
	                                        {"C", "C\u00AD"}, {"D", "D "}};
	for (int round = 0; round < 200; round++) {
		LinkedMod mod;
		const char *link = randomLink(&mod);
		assertCarries(link, &mod);
		assert_true(isalpha((unsigned char)link[strlen(link) - 1]));
		for (int i = 0; i < COUNT_OF(habits); i++) {
			link = randomChance(&dice, 0.5F) ? replaced(link, habits[i][0], habits[i][1]) : link;
		}
		assertCarries(scratch("100%% fun: <page/?a=1%s%s", link, round % 2 ? ">." : " and tell me&from=chat"), &mod);
	}
}

TEST(aLinkThatIsCutOrChangedSaysWhich)
{
	LinkedMod mod;
	const char *link = randomLink(&mod);
	int length = (int)strlen(link), start = (int)(strrchr(link, '.') - link) + 1;
	for (int kept = (int)strlen("#mod="); kept < length - 1; kept += kept < 20 ? 1 : 7) {
		assertHolds(problemOf(scratch("%.*s", kept, link)), "cut short");
	}
	for (int at = start; at < length - 2; at += 5) {
		const char *changed = scratch("%.*s%c%s", at, link, link[at] == 'a' ? 'K' : 'a', link + at + 1);
		LinkedMod read;
		/* Deflate has a few bits that mean nothing. */
		if (linkRead(&arena, changed, &read)) {
			assertHolds(problemOf(changed), "changed on its way");
		} else {
			assertCarries(changed, &mod);
		}
	}
	assertHolds(problemOf(replaced(link, "_", "")), "backticks");
	assertHolds(problemOf(replaced(link, "=1.", "=2.")), "newer Starclaw");
	assertHolds(problemOf("hello"), "no #mod= in it");
	assertHolds(problemOf("#mod=1.0."), "changed");
}

TEST(theLimitsHoldBothWays)
{
	Buffer out = {0};
	LinkedMod mod = {"big", {1, {randomFile(0, MAX_LINK_LENGTH * 3 / 4)}}};
	assertHolds(linkWrite(&arena, &mod, &out), "over a link's limit of 8,000");
	assertHolds(problemOf(around(mod.files.items->bytes, mod.files.items->size)), "over a link's limit of 8,000");
	mod.files.items[0] = (PackedFile){"a", .bytes = arenaAllocate(&arena, 4 << 20), .size = MAX_LINK_BYTES};
	assertHolds(linkWrite(&arena, &mod, &out), "256 KiB");
	assert_int_equal(out.size, 0);
	assertHolds(problemOf(around(mod.files.items->bytes, 4 << 20)), "256 KiB");

	bufferPrint(&out, "many%c", 0);
	for (int i = 0; i <= MAX_LINK_FILES; i++) {
		assert_string_equal(problemOf(around(out.bytes, out.size)), i > 0 ? "none" : "it holds no files");
		bufferPrint(&out, "%d%c0%c", i, 0, 0);
	}
	assertHolds(problemOf(around(out.bytes, out.size)), "64 files");
	bufferFree(&out);
	assertHolds(problemOf(LINK_OF("a\0mod.json\0"
	                              "3\0{}")),
	            "changed");
	assertHolds(problemOf(LINK_OF("a\0mod.json\0"
	                              "0")),
	            "changed");
}

static const char *newModsFolder(void)
{
	setenv("XDG_DATA_HOME", tempFolder(), true);
	assert_null(folderMake(modsFolder(&arena)));
	return modsFolder(&arena);
}

TEST(version1InstallsPlaysAndIsWrittenAgain)
{
	newModsFolder();
	ModPlace place = modInstallLink(&arena, readText(FIXTURE));
	assert_null(place.problem);
	assert_string_equal(pathName(place.path), "owls-link.zip");
	assert_string_equal(modSummary(&arena, place.path).title, "Owls <b>&amp;</b> Zoë");
	assertHolds(shooter(place.path, "--headless", "--trace", "--ticks", "200").out, "\"owl\"");

	LinkedMod mod;
	assert_null(linkRead(&arena, readText(FIXTURE), &mod));
	const char *copy = modInstallUnpacked(&arena, place.path).path;
	ContentRequest request = {.files = oneFile(copy), .assets.trustedUntil = INT64_MAX};
	mod.name = pathName(copy);
	assertCarries(modPackLink(&arena, &request).fragment, &mod);
}

TEST(aLinkReplacesNothing)
{
	const char *mine = writeText(newModsFolder(), "owls-link.zip", "mine");
	ModPlace first = modInstallLink(&arena, readText(FIXTURE)), again = modInstallLink(&arena, readText(FIXTURE));
	assert_string_equal(pathName(first.path), "owls-link-2.zip");
	assert_true(again.wasThere && filesAreOne(first.path, again.path));
	assert_string_equal(pathName(modInstallLink(&arena, LINK_OF("owls\0mod.json\0"
	                                                            "2\0{}"))
	                                 .path),
	                    "owls-link-3.zip");
	assert_string_equal(readText(mine), "mine");
}

TEST(itsNamesLeadNowhere)
{
	const char *folder = newModsFolder();
	int entries = folderList(&arena, folder, "").count;
	assertHolds(modInstallLink(&arena, LINK_OF("a\0mod.json\0"
	                                           "2\0{}../b\0"
	                                           "0\0"))
	                .problem,
	            "leads out");
	assertHolds(modInstallLink(&arena, LINK_OF("a\0mod.json\0"
	                                           "1\0{"))
	                .problem,
	            "JSON");
	assert_non_null(modInstallLink(&arena, LINK_OF("a\0mod.json\0"
	                                               "2\0{}mod.json\0"
	                                               "2\0{}"))
	                    .problem);
	assert_int_equal(folderList(&arena, folder, "").count, entries);
	const char *path = modInstallLink(&arena, LINK_OF("../../%s\n\0mod.json\0"
	                                                  "2\0{}"))
	                       .path;
	assert_true(filesAreOne(pathFolder(&arena, path), folder));
}

TEST(theCommandLineInstallsALinkThatComesByItself)
{
	const char *home = tempFolder(), *link = readText(FIXTURE), *zip = scratch("%s/starclaw/mods/owls-link.zip", home);
	Process game = shellStart((Launch){.home = home, .environment = WORDS("SDL_VIDEODRIVER=dummy")}, WORDS(link));
	for (int waited = 0; waited < 3000 && !fileExists(zip); waited++) {
		usleep(10000);
	}
	kill(game.id, SIGTERM);
	shellWait(game);
	assert_true(fileExists(zip));
	assertHolds(shooter(link, "--check").err, "a link goes by itself");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(anyModComesBackWholeWhateverChatProgramsDo),
		cmocka_unit_test(aLinkThatIsCutOrChangedSaysWhich),
		cmocka_unit_test(theLimitsHoldBothWays),
		cmocka_unit_test(version1InstallsPlaysAndIsWrittenAgain),
		cmocka_unit_test(aLinkReplacesNothing),
		cmocka_unit_test(itsNamesLeadNowhere),
		cmocka_unit_test(theCommandLineInstallsALinkThatComesByItself),
	};
	int failed = cmocka_run_group_tests(tests, NULL, NULL);
	arenaFree(&arena);
	return failed;
}
