/* Mistakes in formulas and actions, and settings that can do nothing. */
#include "content/formulas/parse.h"
#include "data/mistake.h"

#define PATTERN(keys) "{'patterns': {'p': {" keys "}}}"
#define GROUP(keys) "{'waves': [{'groups': [{'enemy': 'scout', " keys "}]}]}"

TEST(aMistakeIsRefusedAtItsColumnInTheString)
{
	static const Mistake cases[] = {
		{PATTERN("'speed': '100 + @voley'"), "patterns.p.speed: unknown name 'voley'; did you mean 'volley'?"},
		{PATTERN("'speed': '@sine(t)'"), "did you mean 'sin'?"},
		{PATTERN("'params': {'arms': 1}, 'count': '2 * @arm'"), "did you mean 'arms'?"},
		{PATTERN("'speed': '1 +\\t\\u0032 *\u00A0@qqqq'"), "the names here are i, n, volley"},
		{PATTERN("'speed': '1 + @'"), "but the formula ends"},
		{PATTERN("'speed': '@'"), "but the formula ends"},
		{PATTERN("'speed': '(1 + 2@'"), "an operator or )"},
		{PATTERN("'speed': '1 + 2@)'"), "an operator such as *"},
		{PATTERN("'speed': '2@i'"), "an operator such as *"},
		{PATTERN("'speed': '2 @\u00D7 i'"), "an operator such as *, not '\u00D7'"},
		{PATTERN("'speed': '1@,5'"), "a decimal point"},
		{PATTERN("'speed': 'i @= 1'"), "== to compare"},
		{PATTERN("'speed': '1 + @min(1)'"), "min takes 2 values"},
		{PATTERN("'speed': '@if(1, 2, 3, 4)'"), "if takes 3 values"},
		{PATTERN("'speed': '@rand'"), "rand takes 2 values"},
		{PATTERN("'speed': '@$rank'"), "a name with no $"},
		{PATTERN("'speed': '@1e999'"), "a number up to 1e30"},
		{PATTERN("'count': '1 + @n'"), "unknown name 'n'"},
		{PATTERN("'aim': @'player + 10'"), "or an angle"},
		{PATTERN("'aim': @'playr'"), "did you mean 'player'?"},
		{PATTERN("'actions': [{'fire': {'angle': '@agee'}}]"), "patterns.p.actions[0].fire.angle: unknown name"},
		{PATTERN("'actions': [{'repeat': @3}]"), "needs a list of 'actions'"},
		{PATTERN("'actions': [{'over': @3}]"), "goes beside"},
		{PATTERN("'params': {@'sin': 1}"), "is no function"},
		{PATTERN("'params': {'a': @true}"), "a number or a formula"},
		{PATTERN("'emitter': {'wait': 1}, 'count': @2"), "fires nothing of its own"},
		{PATTERN("'actions': {'fire': @'p'}"), "a cycle"},
		{PATTERN("'emitter': {'fire': {'like': @'p'}}"), "a cycle"},
		{"{'patterns': {'p': {'params': {'pace': 1}, 'split': {'pattern': 'q'}}, 'q': {'speed': '@pace'}}}",
	     "unknown name"},
		{GROUP("'x': '10 * @volley'"), "the names here are i, n, rank, sin"},
		{GROUP("'points': [[0, 0], [1, '2 * @rnak']]"), "points[1][1]: unknown name 'rnak'; did you mean 'rank'?"},
		{"{'enemies': {'e': {'like': 'scout', 'role': 'ward', 'speed': @'i'}}}", "be a formula"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertRefused(cases[i]);
	}
}

TEST(whatCanDoNothingOrMustGoWrongIsWarnedOf)
{
	static const Mistake cases[] = {
		{PATTERN("@'count': 12"), "on top of one another"},
		{PATTERN("@'count': '9 * rank', 'speed': 't'"), "on top of one another"},
		{PATTERN("@'layers': 2, 'layerSpeed': 0"), "on top of one another"},
		{PATTERN("@'layers': 2, 'laser': {}"), "on top of one another"},
		{PATTERN("'laser': {}, @'curve': 50"), "it is for bullets"},
		{PATTERN("'laser': {}, @'split': {'pattern': 'drip'}"), "it is for bullets"},
		{PATTERN("'life': 0.5, @'split': {'pattern': 'drip', 'after': 1}"), "is over before 'after'"},
		{PATTERN("'life': 1, @'wait': {}"), "before it can dart off"},
		{PATTERN("@'spread': 90"), "needs a 'count'"},
		{PATTERN("@'curveFor': 1"), "needs a 'curve'"},
		{PATTERN("@'homing': 9, 'homingFor': 0"), "'homingFor' is 0"},
		{PATTERN("@'burstEvery': 1"), "needs a 'burst'"},
		{PATTERN("@'layerSpeed': 1"), "needs 'layers'"},
		{PATTERN("@'sweepVolleys': 4"), "needs a 'sweep'"},
		{PATTERN("'burst': 2, @'restartSpin': true"), "needs a 'spin'"},
		{PATTERN("@'spin': 2, 'restartSpin': true"), "needs a 'burst'"},
		{PATTERN("'actions': [{'vanish': true}, @{'speed': 1}]"), "follows a 'vanish'"},
		{PATTERN("'actions': [{'repeat': 2, 'actions': {'vanish': true}}, @{'speed': 1}]"), "follows a 'vanish'"},
		{PATTERN("'emitter': [{'repeat': 'forever', 'actions': {'wait': 1}}, @{'fire': 'drip'}]"),
	     "an endless 'repeat'"},
		{PATTERN("'life': 2, 'actions': [{'repeat': 4, 'actions': {'wait': 0.5}}, @{'speed': 1}]"), "'life' is over"},
		{PATTERN("'angle': '@9 * age'"), "'age' is always 0"},
		{PATTERN("'emitter': {'repeat': 2, 'actions': {'fire': {'angle': '@step'}}}"), "did you mean 'volley'?"},
		{"{'patterns': {'p': {'params': {'arms': 1}, 'speed': 'arms'}, 'q': {'like': 'p', 'params': {@'arm': 2}}}}",
	     "did you mean 'arms'?"},
		{"{'enemies': {'e': {'like': 'scout', 'fire': {'pattern': 'drip', @'waits': true}}}}", "over as soon as"},
		{GROUP("@'stepX': 9"), "needs a 'count'"},
		{GROUP("@'depth': 9"), "the path 'straight' doesn"},
		{GROUP("'path': 'swing', @'stay': 9"), "the path 'swing' doesn"},
		{PATTERN("'speed': '@100 / 0'"), "a division by zero"},
		{PATTERN("'speed': '@100 + i % (2 - 2)'"), "it gives 0"},
		{PATTERN("'speed': '@sqrt(-4)'"), "the root of a negative number"},
		{PATTERN("'spread': 9, 'count': '@1e6'"), "the limit is used"},
		{PATTERN("'size': '@-3'"), "0.1 is used"},
		{PATTERN("'actions': [@{'repeat': 'forever', 'actions': {'turn': 1}}]"), "an endless loop"},
		{"{'waves': [{'groups': [@{'enemy': 'target', 'count': 3, 'y': '690 + 100 * i'}]}]}", "may never end"},
		{"{'waves': [{'groups': [@{'enemy': 'target', 'y': '890 * rank'}]}]}", "may never end"},
		{"{'waves': [{'groups': [@{'enemy': 'scout', 'y': 890, 'count': 2, 'speed': '99 * i'}]}]}", "may never end"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		const char *text = json("%s", cases[i].text), *mark = strchr(text, '@');
		assert_int_equal(loadValid(scratch("%.*s%s", (int)(mark - text), text, mark + 1))->warnings, 1);
		assertHolds(loadErrors(), scratch("mod.json:1:%d: warning: ", (int)(mark - text) + 1));
		assertHolds(loadErrors(), json("%s", cases[i].cause));
	}
}

TEST(whatCanDoSomethingIsNot)
{
	static const char *const cases[] = {
		PATTERN("'count': 12, 'angle': '30 * i'"),
		PATTERN("'count': 12, 'speed': 'rand(1, 99)'"),
		PATTERN("'count': 12, 'jitter': 5"),
		PATTERN("'count': 12, 'actions': {'turn': 'i'}"),
		PATTERN("'count': 12, 'wait': {'aim': 'random'}"),
		PATTERN(
			"'count': '2 * rank', 'spread': 9, 'burst': 'volley', 'burstEvery': 1, 'curve': 'age', 'curveFor': 'forever'"),
		PATTERN("'life': 1, 'split': {'pattern': 'drip', 'after': 1}"),
		PATTERN("'life': 't', 'actions': [{'wait': 99}, {'repeat': 'i', 'actions': {'vanish': true}}, {'speed': 1}]"),
		PATTERN("'actions': {'repeat': 'forever', 'actions': {'wait': 'rank'}}"),
		PATTERN("'params': {'a': 1}, 'emitter': {'fire': {'speed': 'if(a, 9 / a, 1)'}}"),
		"{'patterns': {'p': {'curve': 9}, 'q': {'like': 'p', 'curveFor': 1}, 'r': {'like': 'q', 'laser': {}}}}",
		"{'waves': [{'groups': [{'enemy': 'target', 'y': '890 + i', 'stay': '1 + i'}]}]}",
		"{'waves': [{'groups': [{'enemy': 'target', 'count': 3, 'y': '890 - 99 * n'}]}]}",
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		loadValid(json("%s", cases[i]));
		assert_string_equal(loadErrors(), "");
	}
}

static const char *repeated(const char *item, int times)
{
	const char *list = "";
	for (int i = 0; i < times; i++) {
		list = scratch("%s%s,", list, item);
	}
	return list;
}

TEST(likeCannotMakeASmallFileEndlessToLoad)
{
	const char *patterns = "'p0': {}";
	for (int depth = 1; depth <= 12; depth++) {
		patterns = scratch("%s, 'p%d': {'sequence': [%s]}", patterns, depth,
		                   repeated(scratch("{'pattern': {'like': 'p%d'}}", depth - 1), 20));
	}
	loadValid(json(
		"{'patterns': {%s}, 'enemies': {'scout': {'like': 'scout', 'revenge': 'p12'}}, 'waves': [{'groups': [{'enemy': 'scout'}]}]}",
		patterns));

	const char *wide = repeated(scratch("{'actions': [%s]}", repeated("{}", 250)), 250);
	assert_null(loadMod("mod.json", json("{'patterns': {'wide': {'actions': [%s]}, 'p': {'sequence': [%s]}}}", wide,
	                                     repeated("{'pattern': {'like': 'wide'}}", 30))));
	assertHolds(loadErrors(), "over the limit of 1500000 actions");
}

TEST(aFormulaThatIsTakenForALineGivesExactlyWhatItsTermsDo)
{
	static const char *const values[] = {"$1", "$rank", "0.3", "-7", "(2+$1)"}, *const signs[] = {"+", "-", "*", "/"};
	Random random = {1};
	Arena arena = {0};
	int lines = 0;
	for (int i = 0; i < 3000; i++) {
		const char *text = values[randomInt(&random, 0, COUNT_OF(values) - 1)];
		for (int more = randomInt(&random, 0, 3); more > 0; more--) {
			const char *sign = signs[randomInt(&random, 0, COUNT_OF(signs) - 1)];
			text = arenaPrint(&arena, "%s%s%s", text, sign, values[randomInt(&random, 0, COUNT_OF(values) - 1)]);
		}
		const Formula *formula = formulaParse(&arena, text, (Vocabulary){.hasDollars = true}, &(FormulaMistake){0});
		if (formula->line.kind != NO_LINE) {
			lines++;
			double x = formula->line.kind == LINE_OF_PARAMETER ? 1.7 : 0.55;
			double whole =
				formulaRun(formula, (double[VARIABLE_COUNT]){[VAR_RANK] = 0.55}, &(Slot){1.7}, NULL, &(unsigned){0});
			assertThat(whole == formula->line.offset + formula->line.scale * x, "%s", text);
		}
	}
	arenaFree(&arena);
	assert_true(lines > 300);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aFormulaThatIsTakenForALineGivesExactlyWhatItsTermsDo),
		cmocka_unit_test(aMistakeIsRefusedAtItsColumnInTheString),
		cmocka_unit_test(whatCanDoNothingOrMustGoWrongIsWarnedOf),
		cmocka_unit_test(whatCanDoSomethingIsNot),
		cmocka_unit_test(likeCannotMakeASmallFileEndlessToLoad),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
