/* What each edit does to the text, byte for byte. */
#include "editor/editing.h"

typedef enum { SET, INSERT, REMOVE, MOVE, DUPLICATE } Verb;

#define COMMENTED "{ 'a': [\n\t// Heading\n\n\t// one\n\t1, // uno\n\t2 /* dos */\n] }"

static const struct {
	const char *before;
	Verb verb;
	const char *address, *with, *after;
} cases[] = {
	{"\uFEFF{ ' A ' : 1.50 /* c */, }\r\n", SET, "/a", "2", "\uFEFF{ ' A ' : 2 /* c */, }\r\n"},
	{"{ 'a': 1 }", SET, "/b", "2", "{ 'a': 1, 'b': 2 }"},
	{"{'a':1}", SET, "/b", "{ 'c': [1, 2] }", "{'a':1,'b':{'c':[1,2]}}"},
	{"{\r\n\t'a' : 1, // c\r\n}", SET, "/b", "2", "{\r\n\t'a' : 1, // c\r\n\t'b' : 2,\r\n}"},
	{"{\n  'a': 1 // c\n}", SET, "/b~1c", "2", "{\n  'a': 1, // c\n  'b/c': 2\n}"},
	{"{ 'a': null }", SET, "/a/0/b", "2", "{ 'a': [{ 'b': 2 }] }"},
	{"{ 'a': { 'b': 1 } }", SET, "/a/0/b", "2", "{ 'a': { 'b': 2 } }"},
	{"{ 'a': {'b': 1} }", INSERT, "/a/-", "{'b':2}", "{ 'a': [{'b': 1}, {'b': 2}] }"},
	{"{ 'a': [\n  {\n    'b': 1,\n  },\n] }", INSERT, "/a/1", "{'b':2,'c':3}",
     "{ 'a': [\n  {\n    'b': 1,\n  },\n  {\n    'b': 2,\n    'c': 3,\n  },\n] }"},
	{"{ 'a': [[1,2], [3,4]] }", INSERT, "/a/0", "[5, 6]", "{ 'a': [[5,6], [1,2], [3,4]] }"},
	{"{\n  'a': []\n}", INSERT, "/a/0", "{'b':2}", "{\n  'a': [\n    { 'b': 2 }\n  ]\n}"},
	{"{ 'a': 1, 'b': 2, 'c': 3 }", REMOVE, "/a", "", "{ 'b': 2, 'c': 3 }"},
	{"{ 'a': 1, 'b': 2, 'c': 3 }", REMOVE, "/b", "", "{ 'a': 1, 'c': 3 }"},
	{"{ 'a': 1, // c\n  'b': 2 }", REMOVE, "/b", "", "{ 'a': 1 // c\n   }"},
	{COMMENTED, REMOVE, "/a/0", "", "{ 'a': [\n\t// Heading\n\n\t2 /* dos */\n] }"},
	{COMMENTED, REMOVE, "/a/1", "", "{ 'a': [\n\t// Heading\n\n\t// one\n\t1 // uno\n] }"},
	{COMMENTED, MOVE, "/a/0", "/a/1", "{ 'a': [\n\t// Heading\n\n\t2, /* dos */\n\t// one\n\t1 // uno\n] }"},
	{COMMENTED, DUPLICATE, "/a/0", "",
     "{ 'a': [\n\t// Heading\n\n\t// one\n\t1, // uno\n\t// one\n\t1, // uno\n\t2 /* dos */\n] }"},
	{"{\n  'a': 1\n}", SET, "/enemies/scout/health", "9",
     "{\n  'a': 1,\n  'enemies': {\n    'scout': { 'like': 'scout', 'health': 9 }\n  }\n}"},
};

TEST(eachEditChangesOnlyItsOwnText)
{
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Project *project = openText(json("%s", cases[i].before));
		const char *address = cases[i].address, *with = json("%s", cases[i].with);
		Verb verb = cases[i].verb;
		assertThat(verb == SET      ? projectSet(project, address, with)
		           : verb == INSERT ? projectInsert(project, address, with)
		           : verb == REMOVE ? projectRemove(project, address)
		           : verb == MOVE   ? projectMove(project, address, with)
		                            : projectDuplicate(project, address),
		           "case %d: %s", i, messageOf(project));
		assert_string_equal(savedText(project), json("%s", cases[i].after));
		projectClose(project);
	}
}

TEST(numbersAreShortAndStringsEscaped)
{
	Project *project = openText("{}");
	projectSetNumber(project, "/a", (double)0.3F);
	projectSetNumber(project, "/b", 400);
	projectSetNumber(project, "/c", -0.00001);
	projectSetString(project, "/d", "é \"\\\n");
	assert_string_equal(savedText(project), "{ \"a\": 0.3, \"b\": 400, \"c\": 0, \"d\": \"é \\\"\\\\\\n\" }");
	projectClose(project);
}

TEST(anEditThatFailsChangesNothing)
{
	Project *project = openText(json("{ 'a': [1, 2] }"));
	assert_false(projectSet(project, "/enemies/scout/health", "1 2"));
	assert_false(projectSetNumber(project, "/b", (double)NAN));
	assert_false(projectMove(project, "/a/0", "/a/2"));
	assert_false(projectRemove(project, "/enemies/scout/health"));
	assertHolds(messageOf(project), "inherited");
	assert_false(projectIsDirty(project) || projectCanUndo(project));
	projectClose(project);
}

TEST(aListOfWavesHasNoKeysHoweverItIsWritten)
{
	static const char *const texts[] = {"{}", "{ 'waves': null }", "{ 'waves': { 'name': 'A' } }", "{ 'waves': [] }"};
	for (int i = 0; i < COUNT_OF(texts); i++) {
		Project *project = openText(json("%s", texts[i]));
		assert_false(projectSet(project, "/waves/name", "1"));
		assert_false(projectInsert(project, "/waves/groups/0/points/0", "1"));
		assertHolds(messageOf(project), "no such place");
		assert_false(projectIsDirty(project));
		projectClose(project);
	}
}

TEST(whatIsInheritedIsCopiedBeforeItIsChanged)
{
	Project *project = openText(json("{ 'enemies': { 'dove': { 'like': 'Scout' } } }"));
	const char *every = "/enemies/dove/fire/0/every";
	double usual = numberAt(project, every);
	assert_true(usual > 0 && !projectIsOwn(project, every));
	assert_true(projectSetNumber(project, every, usual + 1));
	assert_true(projectIsOwn(project, "/enemies/dove/fire/0/pattern"));
	assertNear(numberAt(project, "/enemies/scout/fire/0/every"), usual, 0);
	int waves = projectCount(project, "/waves");
	assert_true(projectRemove(project, "/waves/12"));
	assert_true(projectSetNumber(project, "/arcade/holdFire", 33));
	Content *content = loaded(project);
	assert_int_equal(content->game.waves.count, waves - 1);
	assertNear(content->game.arcade->holdFire, 33, 0);
	contentFree(content);
	projectClose(project);
}

TEST(aStepIsUndoneWhole)
{
	Project *project = openText(json("{ 'a': 1 }"));
	projectSetNumber(project, "/a", 2);
	projectEndStep(project);
	projectSetNumber(project, "/a", 3);
	projectSetNumber(project, "/a", 4);
	assert_true(projectUndo(project));
	projectSetNumber(project, "/a", 5);
	projectCancelStep(project);
	assertNear(numberAt(project, "/a"), 2, 0);
	assert_true(projectRedo(project) && !projectRedo(project));
	assertNear(numberAt(project, "/a"), 4, 0);
	projectClose(project);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachEditChangesOnlyItsOwnText),
		cmocka_unit_test(numbersAreShortAndStringsEscaped),
		cmocka_unit_test(anEditThatFailsChangesNothing),
		cmocka_unit_test(aListOfWavesHasNoKeysHoweverItIsWritten),
		cmocka_unit_test(whatIsInheritedIsCopiedBeforeItIsChanged),
		cmocka_unit_test(aStepIsUndoneWhole),
	};
	return cmocka_run_group_tests(tests, useOwnHome, NULL);
}
