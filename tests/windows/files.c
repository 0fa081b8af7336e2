/* Files on Windows: names in any script, names that it gives a meaning of its own, locks and replacing. */
#include "platform/windows/wide.h"

/* The game has macros of these names too. */
#undef RGB
#undef TEXT

#include "content/json/namedpath.h"
#include "platform/system/archive.h"
#include "platform/system/disk.h"
#include "platform/system/trees.h"
#include "profile/options.h"
#include "support/system.h"
#include "support/zips.h"

#include <time.h>

static Arena arena;

static const char *replace(const char *path, const char *text)
{
	return fileReplace(path, text, strlen(text));
}

static const char *namesIn(const char *folder)
{
	const char *names = "";
	Paths paths = folderList(&arena, folder, "");
	EACH (const char *, path, paths) {
		names = scratch("%s%s ", names, pathName(*path));
	}
	return names;
}

TEST(namesInAnyScriptReachTheDiskAsTheyAre)
{
	const char *folder = tempFolder(), *path = scratch("%s/Zoë 日本語 🐈.json", folder);
	assert_null(replace(path, "a\nb\x1a"));
	assert_string_equal(readText(path), "a\nb\x1a");
	assert_string_equal(namesIn(folder), ". .. Zoë 日本語 🐈.json ");
	SetCurrentDirectoryW(backslashed(&arena, folder));
	assert_true(GetFileAttributesW(L"Zoë 日本語 🐈.json") != INVALID_FILE_ATTRIBUTES);
	assert_string_equal(pathShorten(pathResolve(&arena, "Zoë 日本語 🐈.json")), "Zoë 日本語 🐈.json");
	assert_true(filesAreOne(path, "ZOË 日本語 🐈.JSON"));
	SetCurrentDirectoryW(backslashed(&arena, PROJECT_ROOT));
}

TEST(aPathMayBeLongerThanWindowsOldLimit)
{
	const char *path = scratch("%s/%0200d/%0200d/save.json", tempFolder(), 1, 2);
	foldersMakeAbove(&arena, path);
	assert_null(replace(path, "deep"));
	assert_string_equal(readText(pathResolve(&arena, path)), "deep");
}

TEST(aFileIsNotAFolderHoweverItIsSpelt)
{
	const char *folder = tempFolder(), *path = writeText(folder, "a.json", "{}");
	for (const char *const *ending = WORDS("/", "/.", "/../a.json", ".", " ", "::$DATA"); *ending; ending++) {
		assertThat(!fileExists(scratch("%s%s", path, *ending)), "a.json%s exists", *ending);
	}
	assert_false(fileExists(scratch("%s/missing/../a.json", folder)));
	assert_true(fileExists(scratch("%s/.//a.json", folder)));
	assertHolds(fileRead(folder, SIZE_MAX, &(Buffer){0}), "directory");
	assert_true(pathIsInside(path, pathResolve(&arena, "C:/")));
}

TEST(aModCanNameNothingOutsideItselfAndNoDevice)
{
	const char *outer = pathResolve(&arena, tempFolder()), *secret = writeText(outer, "secret.png", "");
	const Source source = {.folder = scratch("%s/mod", outer)};
	folderMake(source.folder);
	writeText(source.folder, "own.png", "");
	const char *problem = NULL;
	assert_non_null(namedPathFind(&arena, &(Listings){0}, &source, NULL, "OWN.png", &problem));
	for (const char *const *typed = WORDS("../secret.png", "..\\secret.png", ".. /secret.png", ".\\own.png", secret,
	                                      "C:secret.png", "own.png:more", "con", "NUL.png", "com1 .png");
	     *typed; typed++) {
		assertThat(!namedPathFind(&arena, &(Listings){0}, &source, NULL, *typed, &problem), "%s is found", *typed);
	}
}

TEST(aZipUnpacksInsideItsFolderOrNotAtAll)
{
	const char *const *names =
		WORDS("..\\out.txt", "a\\..\\..\\out.txt", ".. /out.txt", "C:\\out.txt", "C:out.txt", "\\out.txt",
	          "a/C:/out.txt", "mod.json:hidden", "mod.json.", "MOD.JSON ", "aux.png", "gfx/CON", "lpt1/a.png", "A.PNG");
	for (; *names; names++) {
		const char *outer = tempFolder(), *copy = scratch("%s/copy", outer);
		const char *zip =
			writeZip(tempFolder(), "mod.zip", ZIPPED({"mod.json", "{}"}, {"a.png", "first"}, {*names, "second"}));
		bool isRefused = archiveProblem(&arena, zip) || treeCopy(scratch("%s/", zip), copy);
		/* A folder whose name begins with a dot is hidden, and so is left out. */
		assertThat(isRefused || strcmp(namesIn(copy), ". .. a.png mod.json ") == 0, "%s is unpacked", *names);
		assertThat(isRefused || **names == '.', "%s is lost in silence", *names);
		treeDelete(copy);
		assertThat(folderIsEmpty(outer), "%s gets out", *names);
	}
}

TEST(aZipIsReadWhateverWindowsThinksOfItsNames)
{
	const char *zip = writeZip(tempFolder(), "猫.zip", ZIPPED({"mod.json", "{}"}, {"gfx\\aux.png", "picture"}));
	assert_string_equal(readText(scratch("%s/gfx/aux.png", zip)), "picture");
	assert_string_equal(namesIn(zip), "gfx mod.json ");
	assert_null(treeMove(zip, scratch("%s.removed", zip)));
}

TEST(theStampFollowsEverySave)
{
	const char *folder = tempFolder(), *path = writeText(folder, "a.json", "1");
	uint64_t first = fileStamp(path);
	assert_int_equal(fileStamp(path), first);
	assert_null(replace(path, "22"));
	uint64_t second = fileStamp(path);
	writeText(folder, "a.json", "333");
	assert_true(first != second && second != fileStamp(path));
	assert_true(llabs(fileTime(path) - time(NULL)) < 3600);
}

TEST(aFileThatAnotherProgramHoldsIsKeptWholeAndSavedLater)
{
	Store store = {tempFolder()};
	const char *path = writeText(store.folder, "options.json", "{\"version\": 2}");
	HANDLE held = CreateFileW(widePath(&arena, path), GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
	Options before = optionsLoad(&store), options = before;
	options.music = 40;
	optionsSave(&store, &before, &options);
	assertHolds(bufferText(&store.notice), "can't save options.json");
	assert_string_equal(readText(path), "{\"version\": 2}");
	assert_string_equal(namesIn(store.folder), ". .. lock options.json ");
	CloseHandle(held);
	assert_true(storeClose(&store));
	assert_int_equal(optionsLoad(&store).music, 40);
}

static bool takeLock(const char *path, int unused)
{
	(void)unused;
	return lockTake(path, false) != LOCK_FAILED;
}

TEST(aLockHoldsUntilItIsReleasedOrItsOwnerEnds)
{
	const char *path = scratch("%s/lock", tempFolder());
	int lock = lockTake(path, false);
	assert_false(childSucceeds(childStart(takeLock, path, 0)));
	lockRelease(lock);
	assert_true(childSucceeds(childStart(takeLock, path, 0)));
	assert_int_not_equal(lockTake(path, true), LOCK_FAILED);
}

TEST(onlyTheDraftsOfEndedProgramsAreCleared)
{
	const char *folder = tempFolder();
	const char *live = writeText(folder, scratch(".starclaw-7.%d.tmp", processNumber()), "");
	const char *dead = writeText(folder, ".starclaw-17.999999996.tmp", "");
	const char *foreign = writeText(folder, "notes.999999996.tmp", "");
	assert_null(replace(scratch("%s/a.json", folder), "{}"));
	assert_true(fileExists(live) && !fileExists(dead) && fileExists(foreign));
}

TEST(whatCannotBeWrittenIsToldBeforehand)
{
	const char *folder = tempFolder();
	assert_null(fileCheckWritable(scratch("%s/new.png", folder)));
	assert_null(fileCheckWritable("NUL"));
	assert_null(replace("NUL", "gone"));
	assertHolds(fileCheckWritable(folder), "it is a folder");
	assertHolds(fileCheckWritable(scratch("%s/missing/new.png", folder)), "its folder doesn't exist");
	assert_non_null(fileCheckWritable(scratch("%s/con.png", folder)));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(namesInAnyScriptReachTheDiskAsTheyAre),
		cmocka_unit_test(aPathMayBeLongerThanWindowsOldLimit),
		cmocka_unit_test(aFileIsNotAFolderHoweverItIsSpelt),
		cmocka_unit_test(aModCanNameNothingOutsideItselfAndNoDevice),
		cmocka_unit_test(aZipUnpacksInsideItsFolderOrNotAtAll),
		cmocka_unit_test(aZipIsReadWhateverWindowsThinksOfItsNames),
		cmocka_unit_test(theStampFollowsEverySave),
		cmocka_unit_test(aFileThatAnotherProgramHoldsIsKeptWholeAndSavedLater),
		cmocka_unit_test(aLockHoldsUntilItIsReleasedOrItsOwnerEnds),
		cmocka_unit_test(onlyTheDraftsOfEndedProgramsAreCleared),
		cmocka_unit_test(whatCannotBeWrittenIsToldBeforehand),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
