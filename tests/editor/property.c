/* Random edits to commented files, checked against the same edits to a plain tree. EDITOR_SEED picks others. */
#include "base/random.h"
#include "editor/editing.h"

enum { LAYOUTS = 12, EDITS = 30 };

static Random dice;
static int serial;

#define ONE_OF(...) oneOf(WORDS(__VA_ARGS__), COUNT_OF(WORDS(__VA_ARGS__)) - 1)

static const char *oneOf(const char *const *texts, int count)
{
	return texts[randomInt(&dice, 0, count - 1)];
}

static void printGap(Buffer *out, const char *newline, float mess)
{
	while (randomChance(&dice, mess)) {
		const char *filler = ONE_OF(" ", "\t", "\u00A0", "\n", "\n", "/* ], \" */", "// }, /*\n", "/*\n*/");
		for (; *filler; filler++) {
			bufferPrint(out, "%s", *filler == '\n' ? newline : (char[]){*filler, 0});
		}
	}
}

/* Puts spaces and comments between the tokens, and some commas at the ends. */
static const char *scatter(const char *plain)
{
	Buffer out = {0};
	const char *newline = ONE_OF("\n", "\r\n", "\r"), *afterComma = ONE_OF("", " ", scratch("%s  ", newline));
	float mess = randomFloat(&dice, 0, 0.6F);
	bufferPrint(&out, "%s", ONE_OF("", "\uFEFF"));
	for (; *plain; plain++) {
		bool isMark = strchr("{}[],:", *plain);
		printGap(&out, newline, isMark ? mess : 0);
		if (strchr("}]", *plain) && randomChance(&dice, mess)) {
			bufferPrint(&out, ",");
			printGap(&out, newline, mess);
		}
		bufferPrint(&out, "%c%s", *plain, *plain == ',' ? afterComma : "");
		printGap(&out, newline, isMark ? mess : 0);
	}
	const char *text = scratch("%s", out.bytes);
	bufferFree(&out);
	return text;
}

static const char *newGroup(void)
{
	serial++;
	return json("{'enemy':'scout','note':%d,'delay':%d.5,'x':%d}", serial, serial % 1000, serial % 800);
}

static const char *newWave(void)
{
	return json("{'name':'W%d','groups':[%s,%s]}", ++serial, newGroup(), newGroup());
}

/* The text of every file of the mod, as the loader gets it. The loaded values must be the tree's. */
static const char *checkLoad(Project *project, const cJSON *waves)
{
	Content *content = loaded(project);
	assert_int_equal(content->game.waves.count, cJSON_GetArraySize(waves));
	const cJSON *wave = waves->child;
	EACH (const Wave, got, content->game.waves) {
		const cJSON *group = cJSON_GetArrayItem(cJSON_GetObjectItem(wave, "groups"), 0);
		EACH (const Group, each, got->groups) {
			const cJSON *delay = cJSON_GetObjectItem(group, "delay");
			assert_true(!cJSON_IsNumber(delay) || fabs(each->delay - delay->valuedouble * TICK_RATE) < 1);
			group = group->next;
		}
		assert_null(group);
		wave = wave->next;
	}
	const char *all = "";
	EACH (const Source, source, content->sources) {
		all = source->isMod ? scratch("%s%s", all, source->text) : all;
	}
	contentFree(content);
	return all;
}

/* Either the waves, or the groups of one that has some. */
static cJSON *pickList(cJSON *waves, bool ofGroups, const char **address)
{
	int wave = randomInt(&dice, 0, cJSON_GetArraySize(waves) - 1);
	*address = ofGroups ? scratch("/waves/%d/groups", wave) : "/waves";
	cJSON *list = ofGroups ? cJSON_GetObjectItem(cJSON_GetArrayItem(waves, wave), "groups") : waves;
	return list ? list : pickList(waves, ofGroups, address);
}

static void editKey(Project *project, const char *address, cJSON *group)
{
	const char *key = ONE_OF("delay", "every"), *place = scratch("%s/%s", address, key);
	bool removes = cJSON_GetObjectItem(group, key) && randomChance(&dice, 0.3F);
	double number = randomInt(&dice, 1, 40) / 4.0;
	cJSON_DeleteItemFromObject(group, key);
	assert_true(removes ? projectRemove(project, place) : projectSetNumber(project, place, number));
	if (!removes) {
		cJSON_AddNumberToObject(group, key, number);
	}
}

/* cJSON's own insert fails at the end of some lists in some versions. */
static void insertAt(cJSON *list, int index, cJSON *item)
{
	cJSON_AddItemToArray(list, item);
	for (int moves = cJSON_GetArraySize(list) - 1 - index; moves > 0; moves--) {
		cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, index));
	}
}

static void editAtRandom(Project *project, cJSON *waves)
{
	bool ofGroups = randomChance(&dice, 0.7F);
	const char *address = NULL;
	cJSON *list = pickList(waves, ofGroups, &address);
	int count = cJSON_GetArraySize(list), index = randomInt(&dice, 0, count - 1), verb = randomInt(&dice, 0, 5);
	const char *item = scratch("%s/%d", address, index);
	if (verb == 0 && count > 1) {
		assert_true(projectRemove(project, item));
		cJSON_DeleteItemFromArray(list, index);
	} else if (verb == 1 && count > 1) {
		cJSON *moved = cJSON_DetachItemFromArray(list, index);
		list = ofGroups ? pickList(waves, true, &address) : list;
		index = randomInt(&dice, 0, cJSON_GetArraySize(list));
		assert_true(projectMove(project, item, scratch("%s/%d", address, index)));
		insertAt(list, index, moved);
	} else if (verb == 2) {
		assert_true(projectDuplicate(project, item));
		insertAt(list, index, cJSON_Duplicate(cJSON_GetArrayItem(list, index), true));
	} else if (verb == 3 || !ofGroups) {
		const char *text = ofGroups ? newGroup() : newWave();
		index = randomInt(&dice, 0, count);
		assert_true(projectInsert(project, scratch("%s/%d", address, index), text));
		insertAt(list, index, cJSON_Parse(text));
	} else {
		editKey(project, item, cJSON_GetArrayItem(list, index));
	}
}

/* Whether the shorter text can be made by deleting bytes of the longer. */
static bool isWithin(const char *shorter, const char *longer)
{
	for (; *longer; longer++) {
		shorter += *shorter == *longer;
	}
	return !*shorter;
}

/* Adding takes no byte away, and a new value changes none but its own. */
static void checkTheRestStays(Project *project, const char *before)
{
	assert_true(projectInsert(project, "/waves/0/groups/1", json("{'enemy':'scout','x':765.4321}")));
	const char *added = checkLoad(project, projectValue(project, "/waves")), *value = strstr(added, "765.4321");
	assert_true(value && isWithin(before, added));
	assert_true(projectSet(project, "/waves/0/groups/1/x", "7"));
	assert_string_equal(checkLoad(project, projectValue(project, "/waves")),
	                    scratch("%.*s7%s", (int)(value - added), added, value + strlen("765.4321")));
	projectCancelStep(project);
}

static void tryEdits(const char *path)
{
	const char *bytes = readText(path);
	Project *project = openAt(path);
	cJSON *waves = cJSON_Duplicate(projectValue(project, "/waves"), true), *atFirst = cJSON_Duplicate(waves, true);
	const char *first = checkLoad(project, waves);
	checkTheRestStays(project, first);
	for (int i = 0; i < EDITS; i++) {
		editAtRandom(project, waves);
		assertThat(cJSON_Compare(waves, projectValue(project, "/waves"), true), "edit %d:\n%s", i, savedText(project));
		if (randomChance(&dice, 0.7F)) {
			projectEndStep(project);
		}
	}
	const char *last = checkLoad(project, waves), *lastBytes = savedText(project);
	while (projectUndo(project)) {
	}
	assert_string_equal(checkLoad(project, atFirst), first);
	assert_string_equal(savedText(project), bytes);
	while (projectRedo(project)) {
	}
	assert_string_equal(checkLoad(project, waves), last);
	assert_string_equal(savedText(project), lastBytes);
	cJSON_Delete(waves);
	cJSON_Delete(atFirst);
	projectClose(project);
}

TEST(inAnyLayout)
{
	for (int i = 0; i < LAYOUTS; i++) {
		const char *folder = tempFolder();
		writeText(folder, "more.json", scatter(json("{'Waves':[%s]}", newWave())));
		const char *text = json("{'include':'more.json',' waves':[%s,%s]}", newWave(), newWave());
		tryEdits(writeText(folder, "mine.json", scatter(text)));
	}
}

TEST(inTheShippedFiles)
{
	const char *folder = tempFolder();
	assert_int_equal(
		shellRun((Launch){"cp"}, WORDS("-r", "data/waves.json", "data/waves", "mods/moths", folder)).status, 0);
	tryEdits(scratch("%s/waves.json", folder));
	tryEdits(scratch("%s/moths/mod.json", folder));
}

/* A second project, on a copy, stands for a text editor. It changes what the first leaves alone. */
TEST(withChangesOutside)
{
	for (int i = 0; i < 5 * LAYOUTS; i++) {
		const char *folder = tempFolder(), *text = scatter(json("{'waves':[%s,%s]}", newWave(), newWave()));
		Project *ours = openAt(writeText(folder, "mine.json", text)), *theirs = openText(text);
		cJSON *waves = cJSON_Duplicate(projectValue(ours, "/waves"), true);
		editAtRandom(ours, waves);
		assert_true(projectSet(theirs, "/note", "1") && projectInsert(theirs, "/waves/0", newWave()));
		insertAt(waves, 0, cJSON_Duplicate(projectValue(theirs, "/waves/0"), true));
		writeText(folder, "mine.json", savedText(theirs));
		const char *merged = savedText(ours);
		assert_string_equal(messageOf(ours), "Took in the changes to mine.json.");
		/* Both may have put a wave first. */
		if (!cJSON_Compare(waves->child, projectValue(ours, "/waves/0"), true)) {
			insertAt(waves, 1, cJSON_DetachItemFromArray(waves, 0));
		}
		assertThat(cJSON_Compare(waves, projectValue(ours, "/waves"), true), "%s", merged);
		cJSON_Delete(waves);
		projectClose(ours);
		projectClose(theirs);
	}
}

int main(void)
{
	const char *seed = getenv("EDITOR_SEED");
	dice.state = seed ? strtoull(seed, NULL, 10) : 1;
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(inAnyLayout),
		cmocka_unit_test(inTheShippedFiles),
		cmocka_unit_test(withChangesOutside),
	};
	return cmocka_run_group_tests(tests, useOwnHome, NULL);
}
