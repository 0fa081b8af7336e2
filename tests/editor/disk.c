/* Opening, saving, changes made outside, and work that was never saved. */
#include "editor/editing.h"
#include "platform/system/clock.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define WAVES(groups) "{ 'waves': [{ 'groups': [\n" groups "\n] }] }"
#define SCOUT "  { 'enemy': 'scout', 'count': 2, 'x': 100 }"
#define DART "  { 'enemy': 'dart', 'count': 3, 'x': 200 }"
#define STRAY "  { 'enemy': 'stray' }"
#define FIRST_X "/waves/0/groups/0/x"

static const char *folder, *path;

static void writeOutside(const char *text)
{
	path = writeText(folder, "mine.json", json("%s", text));
}

static Project *openEdited(void)
{
	folder = tempFolder();
	writeOutside(WAVES(SCOUT ",\n" DART));
	Project *project = openAt(path);
	assert_true(projectSetNumber(project, FIRST_X, 111));
	projectEndStep(project);
	return project;
}

/* The text of the file that a message ends by naming. */
static const char *textNamedIn(const char *message)
{
	const char *start = strchr(message, '/');
	assertThat(start, "no path in \"%s\"", message);
	return readText(scratch("%.*s", (int)strlen(start) - 1, start));
}

TEST(aChangeOutsideIsMergedAndOutlivesUndo)
{
	Project *project = openEdited();
	projectMove(project, "/waves/0/groups/0", "/waves/0/groups/1");
	const char *theirs = WAVES(STRAY ",\n  // Mine\n  { 'enemy': 'scout', 'count': 9, 'x': 100 },\n" DART);
	writeOutside(theirs);
	assert_string_equal(savedText(project),
	                    json(WAVES(STRAY ",\n" DART ",\n  // Mine\n  { 'enemy': 'scout', 'count': 9, 'x': 111 }")));
	while (projectUndo(project)) {
	}
	assert_string_equal(savedText(project), json("%s", theirs));
	projectClose(project);
}

TEST(aChangeOutsideIsLoadedWithoutAsking)
{
	Project *project = openEdited();
	contentFree(projectTick(project));
	writeOutside(WAVES(SCOUT));
	Content *content = NULL;
	for (int i = 0; i < 1000 && !(content = projectTick(project)); i++) {
		clockSleepUntil(clockSeconds() + 0.01);
	}
	assert_true(content && content->game.waves.items[0].groups.count == 1);
	assertNear(numberAt(project, FIRST_X), 111, 0);
	contentFree(content);
	projectClose(project);
}

TEST(aClashLosesNeither)
{
	const char *const outside[] = {WAVES("  { 'enemy': 'scout', 'count': 2, 'x': 5 },\n" DART), WAVES(DART)};
	for (int i = 0; i < COUNT_OF(outside); i++) {
		Project *project = openEdited();
		writeOutside(outside[i]);
		assert_string_equal(savedText(project), json("%s", outside[i]));
		assertHolds(textNamedIn(messageOf(project)), "111");
		projectClose(project);
	}
}

TEST(aBrokenTextIsNotSavedOver)
{
	Project *project = openEdited();
	writeOutside("{ 'waves': [");
	assert_false(projectSave(project));
	assertHolds(messageOf(project), "mine.json:1:");
	projectClose(project);
	project = openAt(path);
	assert_false(projectSave(project));
	assert_string_equal(readText(path), json("{ 'waves': ["));
	writeOutside(WAVES(SCOUT));
	assert_string_equal(savedText(project), json(WAVES("  { 'enemy': 'scout', 'count': 2, 'x': 111 }")));
	projectClose(project);
}

TEST(workOutlivesACrashAndMergesWithWhatCameSince)
{
	folder = tempFolder();
	writeOutside(WAVES(SCOUT));
	pid_t child = fork();
	if (child == 0) {
		Project *project = openAt(path);
		projectSetNumber(project, FIRST_X, 111);
		projectEndStep(project);
		projectTick(project);
		raise(SIGKILL);
	}
	int status = 0;
	assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
	writeOutside(WAVES(DART ",\n" SCOUT));
	Project *project = openAt(path);
	assertHolds(messageOf(project), "unsaved work");
	assert_string_equal(savedText(project), json(WAVES(DART ",\n  { 'enemy': 'scout', 'count': 2, 'x': 111 }")));
	projectSetNumber(project, FIRST_X, 7);
	projectDiscard(project);
	projectClose(project);
	project = openAt(path);
	assert_true(!projectTakeMessage(project) && !projectIsDirty(project));
	projectClose(project);
}

TEST(aRecoveryFileOfALaterVersionIsKept)
{
	Arena arena = {0};
	useOwnHome(NULL);
	projectClose(openEdited());
	const char *recovery = scratch("%s/recovery", userFolder(&arena)), *later = json("{'version': 2, 'files': []}");
	writeText(recovery, pathName(folderList(&arena, recovery, ".json").items[0]), later);
	Project *project = openAt(path);
	assert_string_equal(textNamedIn(messageOf(project)), later);
	projectClose(project);
	arenaFree(&arena);
}

TEST(aRecoveryFileOfVersion1ComesBack)
{
	Arena arena = {0};
	useOwnHome(NULL);
	projectClose(openEdited());
	writeOutside("// Café\n{ 'waves': [{ 'groups': [{ 'enemy': 'scout', 'count': 3, 'x': 100 }] }] }\n");
	const char *recovery = scratch("%s/recovery", userFolder(&arena)), *oldFolder = "/tmp/mods";
	const char *kept = readText("tests/fixtures/version-1/unsaved.json"), *named = strstr(kept, oldFolder);
	writeText(recovery, pathName(folderList(&arena, recovery, ".json").items[0]),
	          scratch("%.*s%s%s", (int)(named - kept), kept, folder, named + strlen(oldFolder)));
	Project *project = openAt(path);
	assertHolds(messageOf(project), "Brought back");
	assert_string_equal(savedText(project),
	                    json("// Café\n{ 'waves': [{ 'groups': [{ 'enemy': 'scout', 'count': 3, 'x': 110 }] }] }\n"));
	projectClose(project);
	arenaFree(&arena);
}

TEST(aFailedWriteLeavesTheFileAndTheWork)
{
	Project *project = openEdited();
	struct rlimit usual;
	getrlimit(RLIMIT_FSIZE, &usual);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
	bool isSaved = projectSave(project);
	setrlimit(RLIMIT_FSIZE, &usual);
	assert_true(!isSaved && projectIsDirty(project));
	assertHolds(messageOf(project), "Can't save");
	assert_string_equal(readText(path), json(WAVES(SCOUT ",\n" DART)));
	projectClose(project);
	project = openAt(path);
	assertHolds(savedText(project), "111");
	projectClose(project);
}

TEST(wavesMoveBetweenFilesAndOnlyThoseAreWritten)
{
	folder = tempFolder();
	const char *b = writeText(folder, "b.json", json("{ 'waves': [\n  // B\n  { 'groups': [" DART "] }\n] }"));
	const char *c = writeText(folder, "c.json", json(WAVES(STRAY)));
	writeOutside("{ 'include': ['b.json', 'c.json'], 'waves': [{ 'groups': [" SCOUT "] }] }");
	uint64_t untouched = fileStamp(c);
	Project *project = openAt(path);
	assert_true(projectMove(project, "/waves/1", "/waves/0"));
	Content *content = loaded(project);
	assert_string_equal(content->game.waves.items[0].groups.items[0].enemy->def.name, "dart");
	assertHolds(savedText(project), "// B");
	assert_null(strstr(readText(b), "dart"));
	assert_int_equal(fileStamp(c), untouched);
	contentFree(content);
	projectClose(project);
}

TEST(aNewModIsWrittenOnlyWhenSaved)
{
	const char *const names[][2] = {{"moths.json", "moths.json"}, {"moths/", "moths/mod.json"}};
	for (int i = 0; i < COUNT_OF(names); i++) {
		folder = tempFolder();
		Project *project = openAt(scratch("%s/%s", folder, names[i][0]));
		contentFree(loaded(project));
		projectSetNumber(project, FIRST_X, 111);
		projectClose(project);
		assert_true(folderIsEmpty(folder));
		project = openAt(scratch("%s/%s", folder, names[i][0]));
		assert_true(projectSave(project) && !projectIsDirty(project));
		const char *text = readText(scratch("%s/%s", folder, names[i][1]));
		assertHolds(text, json("'title': 'moths'"));
		assertHolds(text, "111");
		projectClose(project);
	}
}

TEST(theGameItselfIsNeverWritten)
{
	const char *data = copyOfDataWithout(WORDS("missions")), *second = scratch("%s/waves/2-parsnip.json", data);
	const char *const paths[] = {scratch("%s/waves.json", data),
	                             writeText(tempFolder(), "waves.json", readText("data/waves.json"))};
	uint64_t stamps = fileStamp(paths[0]) ^ fileStamp(second);
	Errors errors = {0};
	Content *game = contentLoad(&(ContentRequest){data}, &errors);
	for (int i = 0; i < COUNT_OF(paths); i++) {
		Project *project = projectOpen(&(ProjectRequest){paths[i], data}, &errors);
		Content *copy = loaded(project);
		assert_int_equal(copy->hash, game->hash);
		contentFree(copy);
		assert_true(projectSetString(project, "/waves/9/name", "Mine"));
		assertHolds(savedText(project), i == 0 ? "// 11. Rocks split" : "// 1. High orbit");
		copy = contentLoad(&(ContentRequest){data, oneFile(projectPath(project))}, &errors);
		assert_string_equal(copy->game.waves.items[9].name, "Mine");
		assert_int_equal(fileStamp(paths[0]) ^ fileStamp(second), stamps);
		contentFree(copy);
		projectClose(project);
	}
	contentFree(game);
	errorsFree(&errors);
}

TEST(aPictureThatPassedIsCheckedAgainOnceItChanges)
{
	Buffer picture = {0};
	Errors errors = {0};
	assert_null(fileRead("gfx/bullets/orb.png", 1 << 20, &picture));
	writeBytes(folder = tempFolder(), "mine.png", picture.bytes, picture.size);
	writeOutside("{ 'sprites': { 'mine': { 'file': 'mine.png' } } }");
	Project *project = projectOpen(&(ProjectRequest){path, .assets.trustedUntil = INT64_MAX}, &errors);
	contentFree(loaded(project));
	writeBytes(folder, "mine.png", picture.bytes, picture.size / 2);
	assert_null(projectLoad(project, &errors));
	projectClose(project);
	errorsFree(&errors);
	bufferFree(&picture);
}

TEST(whatCannotBeEditedIsRefused)
{
	const char *const refusals[][2] = {{"a.zip", "unpack it"}, {"data/missions/kale.json", "a mission"}};
	for (int i = 0; i < COUNT_OF(refusals); i++) {
		Errors errors = {0};
		assert_null(projectOpen(&(ProjectRequest){refusals[i][0]}, &errors));
		assertHolds(bufferText(&errors.text), refusals[i][1]);
		errorsFree(&errors);
	}
}

/* It returns the hash, and then all that was said. */
static const char *outcome(Content *content, Errors *errors)
{
	const char *text = scratch("%llx %s", content ? (unsigned long long)content->hash : 0, bufferText(&errors->text));
	contentFree(content);
	errorsFree(errors);
	return text;
}

TEST(whatTheEditorHasParsedAlreadyLoadsAsAFreshReadingDoes)
{
	static const char *const texts[] = {WAVES(SCOUT), WAVES(SCOUT ",\n" STRAY), WAVES(SCOUT "\n" DART),
	                                    WAVES("{ 'enemy': 'scout', 'count': 1, 'every': 2 }")};
	folder = tempFolder();
	for (int i = 0; i < COUNT_OF(texts); i++) {
		writeOutside(texts[i]);
		Project *project = openAt(path);
		Errors errors = {0};
		const char *fresh =
			outcome(contentLoad(&(ContentRequest){NULL, oneFile(path), .assets = {true, INT64_MAX}}, &errors), &errors);
		for (int again = 0; again < 2; again++) {
			assert_string_equal(outcome(projectLoad(project, &errors), &errors), fresh);
		}
		projectClose(project);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aChangeOutsideIsMergedAndOutlivesUndo),
		cmocka_unit_test(aChangeOutsideIsLoadedWithoutAsking),
		cmocka_unit_test(aClashLosesNeither),
		cmocka_unit_test(aBrokenTextIsNotSavedOver),
		cmocka_unit_test(workOutlivesACrashAndMergesWithWhatCameSince),
		cmocka_unit_test(aRecoveryFileOfVersion1ComesBack),
		cmocka_unit_test(aRecoveryFileOfALaterVersionIsKept),
		cmocka_unit_test(aFailedWriteLeavesTheFileAndTheWork),
		cmocka_unit_test(wavesMoveBetweenFilesAndOnlyThoseAreWritten),
		cmocka_unit_test(aNewModIsWrittenOnlyWhenSaved),
		cmocka_unit_test(theGameItselfIsNeverWritten),
		cmocka_unit_test(aPictureThatPassedIsCheckedAgainOnceItChanges),
		cmocka_unit_test(whatCannotBeEditedIsRefused),
		cmocka_unit_test(whatTheEditorHasParsedAlreadyLoadsAsAFreshReadingDoes),
	};
	return cmocka_run_group_tests(tests, useOwnHome, NULL);
}
