/* BulletML files on the disk, through the executable. */
#include "platform/system/files.h"
#include "support/shell.h"

#include <stdio.h>

#define SHOT_THEN_PAUSE                                                                                                \
	"<bulletml><action label='top'><fire><direction type='absolute'>90</direction><bullet/></fire><wait>100</wait></action></bulletml>"

static int countEvents(Outcome outcome, const char *name)
{
	int count = 0;
	for (const char *at = outcome.out, *key = scratch("\"event\":\"%s\"", name); (at = strstr(at, key)); at++) {
		count++;
	}
	return count;
}

/* A wave file with an enemy that fires the last of that many patterns, each of which names a file of its own. */
static const char *writeMod(const char *folder, int count)
{
	const char *patterns = "";
	for (int i = 1; i <= count; i++) {
		const char *name =
			scratch("a BulletML file with a name as long as some that real games have, number %d.xml", i);
		writeText(folder, name, SHOT_THEN_PAUSE);
		patterns = scratch("%s'p%d': {'bulletml': '%s'},", patterns, i, name);
	}
	return writeText(
		folder, "mod.json",
		json("{'patterns': {%s}, 'enemies': {'post': {'like': 'scout', 'fire': {'pattern': 'p%d', 'every': 1}}},"
	         "'waves': [{'groups': [{'enemy': 'post', 'path': 'hold'}]}]}",
	         patterns, count));
}

TEST(aFileAlonePlaysOverAndOver)
{
	const char *file = writeText(tempFolder(), "a \"b\\\xff.XML", SHOT_THEN_PAUSE);
	Outcome idle = shooter(file, "--headless", "--pilot", "idle", "--ticks", "600", "--trace");
	assertHolds(idle.out,
	            "{\"tick\":30,\"event\":\"bullet\",\"owner\":\"BulletML\",\"x\":400,\"y\":200,\"dx\":120,\"dy\":0}");
	assert_int_equal(countEvents(idle, "bullet"), 5);
	const cJSON *end = finalLine(shooter(file, "--headless", "--pilot", "fire", "--ticks", "6000"));
	assert_true(numberIn(end, "wave") > 1 && numberIn(end, "enemyBullets") > 0);
}

TEST(theToolsTakeIt)
{
	const char *folder = tempFolder(), *file = writeText(folder, "lone shot.xml", SHOT_THEN_PAUSE);
	assertHolds(shooter(file, "--check").err, "lone shot.xml is fine");
	Outcome tools = shooter(file, "--analyze", "--preview", scratch("%s/sheet.png", folder));
	assert_int_equal(tools.status, 0);
	assertHolds(tools.out, "lone shot");
	assert_true(fileExists(scratch("%s/sheet.png", folder)));
	assertHolds(shooter(file, "--headless", "--record", file).err, "is a file that the game reads");
}

TEST(aReplayCarriesItsFiles)
{
	const char *folder = tempFolder(), *replay = scratch("%s/run.replay", tempFolder());
	const char *files[] = {writeText(folder, "alone.xml", "<!-- \x92\x65 -->" SHOT_THEN_PAUSE), writeMod(folder, 200)};
	for (int i = 0; i < COUNT_OF(files); i++) {
		const cJSON *played =
			finalLine(shooter(files[i], "--headless", "--pilot", "idle", "--ticks", "200", "--record", replay));
		assert_true(numberIn(played, "enemyBullets") > 0);
		assert_int_equal(remove(files[i]), 0);
		assert_string_equal(textIn(finalLine(shooter("--replay", replay, "--headless")), "hash"),
		                    textIn(played, "hash"));
	}
}

TEST(bothOrdersOfUtf16AreRead)
{
	static const uint16_t start[] = u"\uFEFF<!-- 弾😀 --><bulletml><x/></bulletml>";
	for (int highFirst = 0; highFirst < 2; highFirst++) {
		uint8_t bytes[sizeof start];
		for (int i = 0; i < COUNT_OF(start); i++) {
			bytes[2 * i + highFirst] = (uint8_t)start[i];
			bytes[2 * i + !highFirst] = (uint8_t)(start[i] >> 8);
		}
		Outcome outcome = shooter(writeBytes(tempFolder(), "wide.xml", bytes, sizeof bytes - 2), "--check");
		assertHolds(outcome.err, "wide.xml:1:22: error: unknown element \"x\"");
		assertHolds(outcome.err, "  <!-- 弾😀 --><bulletml>");
	}
}

TEST(aFileThatCantBeUsedIsRefusedWithItsCause)
{
	const char *folder = tempFolder(), *outside = writeText(tempFolder(), "far.xml", SHOT_THEN_PAUSE);
	writeText(folder, "large.xml", scratch("%*s" SHOT_THEN_PAUSE, 1 << 20, ""));
	writeText(folder, "near.xml", SHOT_THEN_PAUSE);
	const char *const cases[][2] = {
		{"'bulletml': 'gone.xml'",
	     "patterns.p.bulletml: can't use the BulletML file \"gone.xml\": there is no such file"},
		{scratch("'bulletml': '%s'", outside), "a path must be relative"},
		{"'bulletml': 'large.xml'", "limit of 1 MiB"},
		{"'bulletml': 'near.xml', 'like': 'beam'", "it can't be like a laser"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Outcome outcome = shooter(
			writeText(folder, "mod.json", json("{'patterns': {'beam': {'laser': {}}, 'p': {%s}}}", cases[i][0])),
			"--check");
		assert_int_equal(outcome.status, 1);
		assertHolds(outcome.err, cases[i][1]);
	}
	assertHolds(shooter(writeMod(folder, 501), "--check").err, "the limit of 500");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aFileAlonePlaysOverAndOver),
		cmocka_unit_test(theToolsTakeIt),
		cmocka_unit_test(aReplayCarriesItsFiles),
		cmocka_unit_test(bothOrdersOfUtf16AreRead),
		cmocka_unit_test(aFileThatCantBeUsedIsRefusedWithItsCause),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
