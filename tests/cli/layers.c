/* Includes point one way, only platform/ touches the system, and the rules use nothing that could vary. */
#include "platform/system/files.h"
#include "support/shell.h"

#include <regex.h>

#define STANDARD_HEADERS "assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|time"

static const struct {
	const char *folder, *mayInclude, *libraries;
} layers[] = {
	{"base", "base", "utf8proc"},
	{"platform", "base|platform", ".*"},
	{"content", "base|platform|content", "cjson/cJSON"},
	{"game", "base|content|game", "math"},
	{"pilot", "base|content|game|pilot", "math"},
	{"profile", "base|platform|content|game|profile", "cjson/cJSON|zlib"},
	{"session", "base|platform|content|game|pilot|profile|session", "cjson/cJSON"},
	{"view", "base|platform|content|game|profile|view", "math"},
	{"screens", "base|platform|content|game|pilot|profile|session|view|screens", "math"},
	{"analysis", "base|content|game|pilot|analysis", "math"},
	{"cli", "[a-z]+", "getopt"},
};

static Arena arena;

static bool matches(const char *text, const char *pattern)
{
	regex_t compiled;
	assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
	bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
	regfree(&compiled);
	return found;
}

/* Fails on a file under the folder that has an include not `allowed`, or holds what is `banned`. Counts the files. */
static int checkTree(const char *folder, const char *allowed, const char *banned)
{
	int files = 0;
	Paths paths = folderList(&arena, folder, "");
	for (int i = 0; i < paths.count; i++) {
		const char *path = paths.items[i];
		if (!fileIsPlain(path)) {
			files += *pathName(path) == '.' ? 0 : checkTree(path, allowed, banned);
			continue;
		}
		const char *text = readText(path);
		files++;
		assertThat(!banned || !matches(text, banned), "%s uses one of %s", path, banned);
		for (const char *at = text; allowed && (at = strstr(at, "#include")); at++) {
			const char *line = scratch("%.*s", (int)strcspn(at, "\n"), at);
			assertThat(matches(line, allowed), "%s: %s", path, line);
		}
	}
	return files;
}

TEST(everyFolderIncludesOnlyWhatLiesBelowIt)
{
	int files = 0;
	for (int i = 0; i < COUNT_OF(layers); i++) {
		const char *allowed = scratch("^#include (\"(%s)/[a-z/_]+\\.h\"|<(" STANDARD_HEADERS "|%s)\\.h>)",
		                              layers[i].mayInclude, layers[i].libraries);
		files += checkTree(scratch(PROJECT_ROOT "/src/%s", layers[i].folder), allowed, NULL);
	}
	/* Only main.c is in no layer. */
	assert_int_equal(files + 1, checkTree(PROJECT_ROOT "/src", NULL, NULL));
}

TEST(theRulesCallNothingThatVariesOrAllocates)
{
	const char *banned =
		"[^A-Za-z_](a?(sin|cos|tan)f?|atan2f?|powf?|expf?|s?rand|time|clock|[mc]alloc|realloc|fopen|getenv)\\(";
	assert_true(matches(" sinf(x)", banned));
	assert_true(checkTree(PROJECT_ROOT "/src/game", NULL, banned) > 0);
	assert_true(checkTree(PROJECT_ROOT "/src/pilot", NULL, banned) > 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everyFolderIncludesOnlyWhatLiesBelowIt),
		cmocka_unit_test(theRulesCallNothingThatVariesOrAllocates),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
