/* Each kind of mistake is refused at its exact place, with its cause. */
#include "data/mistake.h"

#define GROUP(keys) "{'waves': [{'groups': [{" keys "}]}]}"
#define SCOUTS(keys) GROUP("'enemy': 'scout', " keys)
#define PATTERN(keys) "{'patterns': {'p': {" keys "}}}"
#define ENEMY(keys) "{'enemies': {'e': {'like': 'scout', " keys "}}}"

TEST(syntaxMistakes)
{
	static const Mistake cases[] = {
		{"{\n  'a': 1@\n  'b': 2\n}", "missing comma"},
		{"{\r\n  'a': [{}@ // one\r\n\r\n  {}]\r\n}", "missing comma"},
		{"{\r  'a': 1,\r  'b': 2@\r  'c': 3}", "missing comma"},
		{"{'\u00E9\u732B': 1@ 'b': 2}", "missing comma"},
		{"@{\n  'waves': []\n", "unclosed brace"},
		{"{\n  'ship': @{\n    'lives': 3,\n  'waves': []\n}", "unclosed brace"},
		{"{'waves': [\n  @{'name': 'a',\n  {'name': 'b'}\n]}", "unclosed brace"},
		{"{'waves': @[{}}", "unclosed bracket"},
		{"{'ship': {}}\n@}", "text after the end"},
		{"{'ship': {}}@, 'waves': []}", "text after the end"},
		{"{@\u201Cwaves\u201D: []}", "curly quote"},
		{"{'name': 'Hi@\u201D, 'x': 1}", "curly quote"},
		{"{'file': 'gfx@\\ship.png'}", "backslash"},
		{"{'file': 'gfx@\\ufo.png'}", "backslash"},
		{"{'name': @'Hi,\n'x': 1}", "missing closing quote"},
		{"{'name'@ 1}", "missing colon"},
		{"{@waves: []}", "needs double quotes"},
		{"{'path': @swing}", "needs double quotes"},
		{"{'x': @12px}", "not a number"},
		{"{'x': @NaN}", "JSON has no NaN; write a finite number"},
		{"{'x': [1, @Infinity]}", "JSON has no Infinity;"},
		{"{'x': @-Infinity}", "JSON has no -Infinity;"},
		{"{'x': @inf}", "JSON has no inf;"},
		{"{'x': @inferno}", "needs double quotes"},
		{"{'x': 0@,5}", "decimal comma"},
		{"{'x': 1,@, 'y': 2}", "one comma too many"},
		{"{} @/* never closed", "unclosed comment"},
		{"{@# note\n}", "a comment starts with //"},
		{"{'name': 'caf@\xE9'}", "UTF-8"},
		{"{'note': 'a@\\u0000'}", "a NUL character"},
		{"@ // nothing\n", "empty"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertRefused(cases[i]);
	}
}

TEST(wrongKeys)
{
	static const Mistake cases[] = {
		{"{@'wavs': []}", "unknown key 'wavs'; did you mean 'waves'?"},
		{SCOUTS("@'cuont': 2"), "did you mean 'count'?"},
		{GROUP("@'enemey': 'scout'"), "did you mean 'enemy'?"},
		{SCOUTS("@'zzzzzz': 2"), "its keys are enemy, count"},
		{SCOUTS("@'z': 2"), "its keys are enemy, count"},
		{SCOUTS("@'amount': 2"), "its keys are enemy, count"},
		{SCOUTS("@'time': 2"), "its keys are enemy, count"},
		{"{@'stages': []}", "keys are sprites"},
		{SCOUTS("@'health': 2"), "in this group; it is a key of the enemy"},
		{"{'waves': [{@'enemy': 'scout'}]}", "in this wave; it is a key of the group"},
		{"{'enemies': {'scout': @{'sprite': 'dot'}}}", "needs the key 'hitbox', or 'like'"},
		{"{'difficulties': {@'hrad': {}}}", "no difficulty of this name to replace; did you mean 'hard'?"},
		{"{'sounds': {@'zzzzzz': {'file': 'sound/bomb.ogg'}}}", "no sound of this name to replace"},
		{SCOUTS("'count': 2,\n@'Count': 3"), "duplicate key: it is also at line 1"},
		{"{'ship': {}, @'ship': {}}", "duplicate key"},
		{"{'patterns': {}, @'patterns': {}}", "duplicate key"},
		{"{'patterns': {'p': {}, @' P': {}}}", "duplicate name"},
		{ENEMY("@'like': 'target'"), "duplicate key"},
		{"{'waves': [{'groups': [@{}]}]}", "needs the key 'enemy'"},
		{"{'waves': [@{'name': 'a'}]}", "a wave needs"},
		{PATTERN("'sequence': [{'pattern': 'drip'}], 'count': @2"), "a sequence fires nothing of its own"},
		{SCOUTS("'path': @'hold', 'points': [[0, 0], [1, 1]]"), "only the path 'spline'"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertRefused(cases[i]);
	}
}

TEST(wrongTypesAndRanges)
{
	static const Mistake cases[] = {
		{"@[]", "expected an object"},
		{"{'waves': @{}}", "expected a list"},
		{"{'waves': @[]}", "the list is empty"},
		{"{'waves': @null}", "not null"},
		{"{'enemies': @[]}", "expected an object of names"},
		{"{'enemies': {'e': @3}}", "expected an object"},
		{ENEMY("'fire': @'drip'"), "expected an object such as { 'pattern': ... }"},
		{ENEMY("'health': @'5'"), "enemies.e.health: expected a number with no quotes"},
		{SCOUTS("'count': @2.9"), "expected a whole number"},
		{SCOUTS("'count': @0"), "from 1 to 4000"},
		{SCOUTS("'count': @4294967297"), "out of range"},
		{SCOUTS("'x': @1e999"), "out of range"},
		{SCOUTS("'delay': @-1"), "out of range"},
		{SCOUTS("'mirror': @1"), "true or false"},
		{SCOUTS("'points': [[0, 0], @[1]]"), "[x, y]"},
		{SCOUTS("'points': @[[0, 0]]"), "two or more"},
		{ENEMY("'hitbox': [10, @0]"), "out of range"},
		{ENEMY("'fire': {'pattern': 'drip', 'every': @0}"), "out of range"},
		{PATTERN("'aim': @true"), "or an angle"},
		{PATTERN("'count': 3, 'gap': @3"), "less than the count"},
		{PATTERN("'accel': 10, 'endSpeed': @5"), "must lead from"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertRefused(cases[i]);
	}
}

TEST(unknownNamesAndCycles)
{
	static const Mistake cases[] = {
		{GROUP("'enemy': @'scuot'"), "waves[0].groups[0].enemy: no enemy 'scuot'; did you mean 'scout'?"},
		{GROUP("'enemy': @'lump'"), "no enemy 'lump'; that name is one of the bosses"},
		{SCOUTS("'path': @'swnig'"), "did you mean 'swing'?"},
		{PATTERN("'bullet': @'obr'"), "did you mean 'orb'?"},
		{ENEMY("'fire': {'pattern': @'dirp'}"), "did you mean 'drip'?"},
		{"{'enemies': {'e': {'like': @'scot'}}}", "did you mean 'scout'?"},
		{"{'waves': [{'boss': @'lmup'}]}", "did you mean 'lump'?"},
		{"{'enemies': {'e': {'like': @'e'}}}", "a cycle"},
		{"{'enemies': {'a': {'like': 'b'}, 'b': {'like': @'a'}}}", "a cycle"},
		{ENEMY("'splits': {'enemy': @'e'}"), "a cycle"},
		{PATTERN("'split': {'pattern': @'p'}"), "a cycle"},
		{"{'patterns': {'a': {'sequence': [{'pattern': 'b'}]}, 'b': {'split': {'pattern': @'a'}}}}", "a cycle"},
		{ENEMY("'sprite': @'gfx\\turret.png'"), "a backslash in a path"},
		{ENEMY("'sprite': @'gfx\\\\ship.png'"), "a backslash in a path"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertRefused(cases[i]);
	}
}

TEST(anErrorShowsItsLineWithACaret)
{
	assert_null(loadMod("mod.json", json("\uFEFF{'waves': [\n\t{'boss': 3}\n]}")));
	assert_string_equal(loadErrors(),
	                    json("mod.json:2:11: error: waves[0].boss: expected a name in double quotes, not 3\n"
	                         "   {'boss': 3}\n"
	                         "            ^\n"));
}

TEST(oneRunReportsEveryError)
{
	assert_null(loadMod(
		"mod.json",
		json("{'patterns': {'p': {'count': 0,\n'sped': 1}},\n'enemies': {'e': {'like': 'nobody',\n"
	         "'health': 'x'}},\n'waves': [{'groups': [{'enemy': 'e', 'count': -1},\n{'enemy': 'f'}]}],\n'junk': 1}")));
	for (int line = 1; line <= 7; line++) {
		assertHolds(loadErrors(), scratch("mod.json:%d:", line));
	}
}

TEST(textFromAFileIsNeverAnEscapeOrAFormat)
{
	static const char *const cases[] = {
		"{'%s%n\x1B[2J\x07': 1}",
		"{'%s%n\\u001b[2J\\u009b\\u202e': 1}",
		GROUP("'enemy': '%s%n\x1B[2J\xC2\x9B'"),
		"{/* %s%n \x1B[2J \x9B */ \x1B}",
		ENEMY("'sprite': '%s%n\\u001b.png'"),
		SCOUTS("'count': '%s%n\\u001b'"),
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_null(loadMod("\x1B[31m%n.json", json("%s", cases[i])));
		assertHolds(loadErrors(), "%s%n");
		assertThat(!strpbrk(loadErrors(), "\x1B\x07\x9B") && !strstr(loadErrors(), "\xE2\x80"), "case %d", i);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(syntaxMistakes),
		cmocka_unit_test(wrongKeys),
		cmocka_unit_test(wrongTypesAndRanges),
		cmocka_unit_test(unknownNamesAndCycles),
		cmocka_unit_test(anErrorShowsItsLineWithACaret),
		cmocka_unit_test(oneRunReportsEveryError),
		cmocka_unit_test(textFromAFileIsNeverAnEscapeOrAFormat),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
