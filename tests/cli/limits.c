/* The limits that tests/data/ leaves out, each reached and then passed through the executable. */
#include "profile/replay.h"
#include "support/game.h"

static const char *folder;

static int makeFolder(void **state)
{
	(void)state;
	folder = tempFolder();
	return 0;
}

static void assertRefused(Outcome outcome, int status, const char *cause)
{
	assertHolds(outcome.err, cause);
	assert_int_equal(outcome.status, status);
}

/* Each copy has its number, from 1, between the two parts. */
static const char *numbered(const char *before, const char *after, int count)
{
	Buffer buffer = {0};
	for (int i = 1; i <= count; i++) {
		bufferPrint(&buffer, "%s%d%s,", before, i, after);
	}
	const char *all = scratch("%s", bufferText(&buffer));
	bufferFree(&buffer);
	return all;
}

static const char *objectives(int count)
{
	return scratch("'objectives': [%s]",
	               numbered("{'type': 'OT_SURVIVE', 'description': 'Wait', 'targetValue': ", "}", count));
}

static const char *scripts(int count)
{
	return scratch("'script': [%s]", numbered("{'name': 'TIME ", "', 'lines': ['WAIT 1']}", count));
}

static const char *lines(int count)
{
	return scratch("'script': [{'name': 'MISSION_START', 'lines': [%s]}]", numbered("'REWARD ", "'", count));
}

static const char *spawned(int count)
{
	return scratch("'script': [{'name': 'MISSION_START', 'lines': ['SPAWN scout;%d']}]", count);
}

static const char *placed(int count)
{
	return scratch("'entities': [%s]", numbered("{'type': 'scout', 'y': 900, 'x': ", "}", count));
}

static Outcome fly(const char *keys)
{
	return shooter(writeText(folder, "mission.json", json("{'enemies': {'types': 'scout'}, %s}", keys)), "--headless",
	               "--ticks=2");
}

TEST(theListsOfAMission)
{
	static const struct {
		const char *(*make)(int count);
		int limit;
		const char *refusal;
	} cases[] = {{objectives, 16, "limit of 16"},
	             {scripts, 64, "limit of 64"},
	             {lines, 1000, "limit of 1000"},
	             {spawned, 200, "1 to 200"},
	             {placed, 2000, "limit of 2000"}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		finalLine(fly(cases[i].make(cases[i].limit)));
		assertRefused(fly(cases[i].make(cases[i].limit + 1)), 1, cases[i].refusal);
	}
}

static Outcome checkImage(int width, int height)
{
	const char *size = scratch("--window=%dx%d", width, height), *image = scratch("%s/big.png", folder);
	finalLine(shooter("--headless", "--ticks=0", size, "--screenshot", image));
	return shooter("--check", writeText(folder, "mod.json", json("{'sprites': {'ship': {'file': 'big.png'}}}")));
}

/* A screenshot is the handiest PNG of a given size. */
TEST(theSidesOfAnImageAndOfTheWindow)
{
	assert_int_equal(checkImage(4096, 160).status, 0);
	assertRefused(checkImage(4097, 160), 1, "limit of 4096");
	assertRefused(checkImage(160, 4097), 1, "limit of 4096");
	finalLine(shooter("--headless", "--ticks=0", "--window=8192x8192"));
	for (const char *const *size = WORDS("159x160", "160x159", "8193x160", "160x8193"); *size; size++) {
		assertRefused(shooter("--headless", "--window", *size), 2, "from 160 to 8192");
	}
}

TEST(theFilesOfAKindAllFitInAReplay)
{
	const char *data = scratch("%s/data", folder), *kind = scratch("%s/tactics", data),
			   *replay = scratch("%s/kind.replay", folder);
	assert_int_equal(shellRun((Launch){"cp"}, WORDS("-r", "data", data)).status, 0);
	int count = 0;
	for (const char *listed = shellRun((Launch){"ls"}, WORDS(kind)).out; *listed; listed++) {
		count += *listed == '\n';
	}
	for (; count < 40; count++) {
		writeText(kind, scratch("%0240d.json", count), "{}");
	}
	finalLine(shooter("--data", data, "--mission=onion", "--headless", "--ticks=2", "--record", replay));
	finalLine(shooter("--headless", "--replay", replay));
	writeText(kind, "more.json", "{}");
	assertRefused(shooter("--data", data, "--mission=onion", "--headless"), 1, "limit of 40");
}

/* A run this long or large is slow to fly or to load, so these go straight to the encoder. */
TEST(aReplayThatCouldNotBeReadIsNotWritten)
{
	enum { MOST_BYTES = 128 << 20 };
	Stage *stage = playWave(shipped(), 1);
	Buffer out = {0};
	stage->tick = 24 * 3600 * TICK_RATE + 1;
	assertHolds(replayEncode(stage, &out, &out, "Leo", &out), "24 hours");

	stage->tick = 0;
	Content padded = *shipped();
	Source source = {.path = "large.json", .text = allocate(MOST_BYTES + 1), .size = MOST_BYTES};
	padded.sources.items = &source;
	padded.sources.count = 1;
	stage->content = &padded;
	const char *problem = replayEncode(stage, &out, &out, "Leo", &out);
	stage->content = shipped();
	free((void *)source.text);
	assertHolds(problem ? problem : "", "128 MiB");
	assert_int_equal(out.size, 0);
}

TEST(aRunThatAsksTooMuchWorkIsStoppedWithItsCause)
{
	const char *file = writeText(
		folder, "churn.json",
		json("{'patterns': {'p': {'count': 5000, 'layers': 64, 'life': 0.02}}, 'waves': [{'groups': [{'enemy': 'z'}]}],"
	         "'enemies': {'z': {'like': 'scout', 'path': 'hold', 'fire': {'pattern': 'p', 'every': 0.02}}}}"));
	assertRefused(shooter(file, "--headless", "--invincible", "--ticks=600"), 1, "too much work to play");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aRunThatAsksTooMuchWorkIsStoppedWithItsCause), cmocka_unit_test(theListsOfAMission),
		cmocka_unit_test(theSidesOfAnImageAndOfTheWindow), cmocka_unit_test(theFilesOfAKindAllFitInAReplay),
		cmocka_unit_test(aReplayThatCouldNotBeReadIsNotWritten)};
	return cmocka_run_group_tests(tests, makeFolder, NULL);
}
