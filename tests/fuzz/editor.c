/* Edits any text at places that its hash picks, changes it outside, and saves it. */
#include "editor/project.h"
#include "fuzz/fuzz.h"
#include "platform/system/files.h"
#include "support/shell.h"

enum { EDITS = 12 };

static const char *anyAddress(Arena *arena, Project *project, Random *random)
{
	const char *address = "";
	for (const cJSON *node = projectValue(project, ""); node && node->child && randomChance(random, 0.85F);) {
		int index = randomInt(random, 0, cJSON_GetArraySize(node) - 1);
		node = cJSON_GetArrayItem(node, index);
		address = addressOfKey(arena, address, node->string ? node->string : arenaPrint(arena, "%d", index));
	}
	static const char *const more[] = {"/0", "/-", "/new", "/new/0/x", "/enemies/scout/fire/0/every"};
	return randomChance(random, 0.3F)
	           ? arenaPrint(arena, "%s%s", address, more[randomInt(random, 0, COUNT_OF(more) - 1)])
	           : address;
}

static void editAtRandom(Arena *arena, Project *project, Random *random)
{
	const char *address = anyAddress(arena, project, random), *other = anyAddress(arena, project, random);
	const char *value = projectText(project, arena, other);
	switch (randomInt(random, 0, 4)) {
	case 0:
		projectSet(project, address, value ? value : "1");
		break;
	case 1:
		projectInsert(project, address, value ? value : "1");
		break;
	case 2:
		projectRemove(project, address);
		break;
	case 3:
		projectMove(project, address, other);
		break;
	default:
		projectDuplicate(project, address);
	}
	const char *message = projectTakeMessage(project);
	assertThat(!message || !strstr(message, "valid JSON"), "an edit at %s broke the text", address);
	projectEndStep(project);
}

static void assertSaves(Project *project, const char *text)
{
	Buffer saved = {0};
	assert_true(projectSave(project));
	assert_null(fileRead(projectPath(project), MAX_FILE_BYTES, &saved));
	assert_string_equal(bufferText(&saved), text);
	bufferFree(&saved);
}

/* Reading the whole game for each input would take most of the time. The enemies are enough to inherit from. */
static const char *smallGame(void)
{
	static const char *const emptied[] = {"sprites", "effects", "sounds",   "sectors",     "patterns", "bosses",
	                                      "rules",   "waves",   "campaign", "campaignart", "endings",  "tunes"};
	static const char *folder;
	if (!folder) {
		folder = tempFolder();
		writeText(folder, "enemies.json", readText(PROJECT_ROOT "/data/enemies.json"));
		for (int i = 0; i < COUNT_OF(emptied); i++) {
			writeText(folder, scratch("%s.json", emptied[i]), "{}");
		}
	}
	return folder;
}

static void assertReadsBack(Arena *arena, Project *project)
{
	Errors errors = {0};
	Project *again = projectOpen(&(ProjectRequest){projectPath(project), smallGame()}, &errors);
	/* An edit can make a mission of it. */
	assertThat(again || strstr(bufferText(&errors.text), "a mission"), "%s", bufferText(&errors.text));
	if (again) {
		assert_false(projectIsDirty(again));
		assert_string_equal(projectText(again, arena, ""), projectText(project, arena, ""));
	}
	projectClose(again);
	errorsFree(&errors);
}

bool fuzzEditor(const Buffer *input)
{
	Arena arena = {0};
	Errors errors = {0};
	Buffer outside = {0};
	Random random = {hashBytes(0, input->bytes, input->size)};
	setenv("XDG_DATA_HOME", fuzzFolder(), true);
	const char *path = arenaPrint(&arena, "%s/edited.json", fuzzFolder());
	assert_null(fileReplace(path, input->bytes, input->size));
	Project *project = projectOpen(&(ProjectRequest){path, smallGame()}, &errors);
	/* Only the input can be the reason for a refusal. */
	assertThat(project || strstr(bufferText(&errors.text), "edited.json"), "%s", bufferText(&errors.text));
	bool parses = project && cJSON_IsObject(projectValue(project, ""));
	for (int round = 0; parses && round < 3; round++) {
		for (int i = 0; i < EDITS; i++) {
			editAtRandom(&arena, project, &random);
		}
		/* The first round's text comes back in the last, as if from a text editor. */
		if (round == 2) {
			assert_null(fileReplace(path, outside.bytes, outside.size));
		}
		assert_true(projectSave(project) && projectValue(project, ""));
		assertReadsBack(&arena, project);
		if (round == 0) {
			assert_null(fileRead(path, MAX_FILE_BYTES, &outside));
		}
		while (projectUndo(project)) {
		}
		if (round < 2) {
			assertSaves(project, bufferText(input));
		}
	}
	if (project) {
		projectDiscard(project);
	}
	projectClose(project);
	bufferFree(&outside);
	errorsFree(&errors);
	arenaFree(&arena);
	return parses;
}
