/* The installed game: it runs from anywhere, its data can be copied out, and its manuals know every option. */
#include "platform/system/files.h"
#include "support/shell.h"

#include <stdio.h>

static const char *prefix;

static int install(void **state)
{
	(void)state;
	const char *first = scratch("%s/first", tempFolder());
	Outcome outcome = shellRun((Launch){"cmake"}, WORDS("--install", BUILD_FOLDER, "--prefix", first));
	prefix = scratch("%s/moved here", tempFolder());
	return outcome.status != 0 || rename(first, prefix) != 0;
}

static Outcome runInstalled(const char *folder, const char *const *arguments)
{
	return shellRun((Launch){scratch("%s/bin/starclaw", prefix), folder}, arguments);
}

TEST(itUsesItsOwnFilesAndNotTheCheckouts)
{
	const char *folder = tempFolder(), *path = scratch("%s/share/starclaw/gfx/ui/pip.png", prefix),
			   *hidden = scratch("%s.hidden", path);
	const cJSON *line = finalLine(
		runInstalled(folder, WORDS("--mission=onion", "--headless", "--pilot=auto", "--screenshot=last.png")));
	assert_string_equal(textIn(line, "status"), "complete");
	assert_int_equal(rename(path, hidden), 0);
	assertHolds(runInstalled(folder, WORDS("--headless", "--ticks=1")).err, "gfx/ui/pip.png");
	assert_int_equal(rename(hidden, path), 0);
}

TEST(itsOwnImagesAreNeverWrittenOver)
{
	const char *unused = writeText(prefix, "share/starclaw/gfx/unused.png", "\x89PNG\r\n\x1A\n art");
	Outcome outcome = runInstalled(prefix, WORDS("--headless", "--ticks=1", "--screenshot", unused));
	assertHolds(outcome.err, "the game's own images");
	assert_int_equal(outcome.status, 2);
	assertHolds(readText(unused), " art");
}

TEST(copiedDataPlaysTheSameAndIsNeverOverwritten)
{
	const char *folder = tempFolder(), *copy = scratch("%s/mine", folder);
	assert_int_equal(runInstalled(folder, WORDS("--copy-data", "mine")).status, 0);
	assert_int_equal(shellRun((Launch){"diff"}, WORDS("-r", copy, PROJECT_ROOT "/data")).status, 0);
	assert_string_equal(runInstalled(folder, WORDS("--data=mine", "--mission=sprout", "--headless", "--ticks=300")).out,
	                    shooter("--mission=sprout", "--headless", "--ticks=300").out);

	const char *edited = writeText(copy, "waves.json", "my work");
	for (const char *const *target = WORDS("mine", "mine/waves.json", "no/such/parent"); *target; target++) {
		Outcome outcome = runInstalled(folder, WORDS("--copy-data", *target));
		assert_int_equal(outcome.status, 1);
		assertHolds(outcome.err, *target);
	}
	assert_string_equal(readText(edited), "my work");
}

static const char *completions(const char *option, const char *word)
{
	const char *script = "source \"$0/share/bash-completion/completions/starclaw\"; "
						 "_shooter \"$0/bin/starclaw\" \"$2\" \"$1\"; echo \"${COMPREPLY[*]}\"";
	return shellRun((Launch){"bash", PROJECT_ROOT}, WORDS("-c", script, prefix, option, word)).out;
}

TEST(bashCompletesOptionsChoicesAndFiles)
{
	assert_string_equal(completions("starclaw", "--miss"), "--mission --mission-schema\n");
	assert_string_equal(completions("--difficulty", ""), "easy normal hard insane\n");
	assert_string_equal(completions("--pilot", "n"), "novice\n");
	assert_string_equal(completions("--data", "da"), "data\n");
	assert_string_equal(completions("--mute", "data/ru"), "data/rules.json\n");
	assert_string_equal(completions("--ticks", ""), "\n");
}

TEST(theManPageAndTheManualHaveEveryOption)
{
	const char *manual = readText(PROJECT_ROOT "/docs/command-line.md"),
			   *page =
				   shellRun((Launch){"sed"}, WORDS("s/\\\\-/-/g", scratch("%s/share/man/man6/starclaw.6", prefix))).out;
	int count = 0;
	for (const char *at = shooter("--help").out; (at = strstr(at, "\n  --")); at++, count++) {
		const char *option = scratch("%.*s", (int)strcspn(at + 3, " "), at + 3);
		assertHolds(manual, scratch("`%s", option));
		assertHolds(page, option);
	}
	assert_true(count > 20);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(itUsesItsOwnFilesAndNotTheCheckouts),
		cmocka_unit_test(itsOwnImagesAreNeverWrittenOver),
		cmocka_unit_test(copiedDataPlaysTheSameAndIsNeverOverwritten),
		cmocka_unit_test(bashCompletesOptionsChoicesAndFiles),
		cmocka_unit_test(theManPageAndTheManualHaveEveryOption),
	};
	return cmocka_run_group_tests(tests, install, NULL);
}
