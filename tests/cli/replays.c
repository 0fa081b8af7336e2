/* --record and --replay, and the replays that earlier releases wrote. */
#include "base/random.h"
#include "platform/system/files.h"
#include "support/shell.h"

#include <glob.h>
#include <zlib.h>

#define WAVES(count) json("{'waves': [{'groups': [{'enemy': 'scout', 'count': %d, 'path': 'swing'}]}]}", count)

static const char *folder, *recorded, *recordedLine;
static Buffer packed, plain;

static int record(void **state)
{
	(void)state;
	folder = tempFolder();
	recorded = scratch("%s/run.replay", folder);
	recordedLine = shooter(writeText(folder, "mine.json", WAVES(6)), "--headless", "--pilot", "novice", "--seed",
	                       "18446744073709551615", "--ticks", "1000", "--record", recorded)
	                   .out;
	gzFile file = gzopen(recorded, "rb");
	plain.size = (size_t)gzread(file, bufferExtend(&plain, 1 << 20), 1 << 20);
	gzclose(file);
	return fileRead(recorded, 1 << 20, &packed) != NULL;
}

static Outcome verify(const char *path)
{
	return shooter("--headless", "--replay", path);
}

/* With one byte of what is inside changed, and the gzip checksum made good. */
static Outcome verifyAltered(size_t at, char byte)
{
	const char *path = scratch("%s/altered.replay", folder);
	char before = plain.bytes[at];
	plain.bytes[at] = byte;
	gzFile file = gzopen(path, "wb1");
	gzwrite(file, plain.bytes, (unsigned)plain.size);
	gzclose(file);
	plain.bytes[at] = before;
	return verify(path);
}

static void assertRefused(Outcome outcome, const char *cause)
{
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, cause);
	assert_string_equal(outcome.out, "");
}

TEST(itEndsOnTheSameLineAfterTheDataHasChanged)
{
	writeText(folder, "mine.json", "{ broken");
	assertHolds(recordedLine, "\"ticks\":1000");
	assert_string_equal(verify(recorded).out, recordedLine);
	assert_string_equal(shooter("--headless", "--replay", recorded, "--data", tempFolder()).out, recordedLine);
	assert_null(strstr(plain.bytes, folder));
}

TEST(itTracesTheSameEventsAndCanStopEarly)
{
	const char *path = scratch("%s/traced.replay", folder);
	Outcome first =
		shooter("--headless", "--pilot", "auto", "--wave", "10", "--ticks", "700", "--trace", "--record", path);
	assertHolds(first.out, "\"bullet\"");
	assert_string_equal(shooter("--headless", "--replay", path, "--trace").out, first.out);
	assert_string_equal(shooter("--headless", "--replay", path, "--ticks", "333").out,
	                    shooter("--headless", "--pilot", "auto", "--wave", "10", "--ticks", "333").out);
}

TEST(aReplayGivenAsFileIsTheReplay)
{
	assert_string_equal(shooter(recorded, "--headless").out, recordedLine);
	assertHolds(shooter(recorded, "--seed=2").err, "--seed doesn't go with --replay");
}

TEST(aMismatchNamesTheTick)
{
	size_t firstInput = plain.size - 2 * 1000 - 1000 / 60 * 4;
	assertRefused(verifyAltered(firstInput + 2 * 500, 0x40), "mismatch at tick 540");
	assertRefused(verifyAltered(firstInput + 2 * 990, 0x40), "mismatch at tick 1000");
}

TEST(wrongFilesGetTheirOwnMessages)
{
	assertRefused(verify(scratch("%s/none", folder)), "No such file");
	assertRefused(verify(writeText(folder, "empty", "")), "not a Starclaw replay");
	assertRefused(verify(writeText(folder, "waves", WAVES(1))), "not a Starclaw replay");
	assertRefused(verify(writeBytes(folder, "half", packed.bytes, packed.size / 2)), "cut short");
	assertRefused(verify(writeBytes(folder, "most", packed.bytes, packed.size - 1)), "cut short");
	assertRefused(verifyAltered((size_t)(strstr(plain.bytes, "\"version\":\t") - plain.bytes) + 11, '9'),
	              "newer version");
	assertRefused(verifyAltered((size_t)(strstr(plain.bytes, "\"rules\":\t") - plain.bytes) + 9, '9'), "newer version");
	assert_int_equal(shooter("--headless", "--ticks", "5", "--record", scratch("%s/no/such/folder", folder)).status, 1);
	assert_int_equal(shooter("--replay", recorded, "--seed", "2").status, 2);
}

TEST(damageAnywhereIsRefusedOrHarmless)
{
	Random random = {1};
	for (int i = 0; i < 12; i++) {
		int at = randomInt(&random, 10, (int)packed.size - 1);
		packed.bytes[at] ^= 0x10;
		assertRefused(verify(writeBytes(folder, "flipped", packed.bytes, packed.size)), "can't play");
		packed.bytes[at] ^= 0x10;

		Outcome altered =
			verifyAltered((size_t)randomInt(&random, 0, (int)strlen(plain.bytes)), (char)randomInt(&random, '0', '9'));
		assert_true(altered.status == 1 || strcmp(altered.out, recordedLine) == 0);
	}
}

/* If this fails, the change breaks the replays that players have. Teach profile/migrate/ what they meant. */
TEST(storedReplaysStillPlay)
{
	glob_t replays;
	assert_int_equal(glob(PROJECT_ROOT "/tests/fixtures/replays/*/*.replay", 0, NULL, &replays), 0);
	for (size_t i = 0; i < replays.gl_pathc; i++) {
		Outcome outcome = verify(replays.gl_pathv[i]);
		assertThat(outcome.status == 0, "%s", outcome.err);
	}
	globfree(&replays);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(itEndsOnTheSameLineAfterTheDataHasChanged),
		cmocka_unit_test(itTracesTheSameEventsAndCanStopEarly),
		cmocka_unit_test(aReplayGivenAsFileIsTheReplay),
		cmocka_unit_test(aMismatchNamesTheTick),
		cmocka_unit_test(wrongFilesGetTheirOwnMessages),
		cmocka_unit_test(damageAnywhereIsRefusedOrHarmless),
		cmocka_unit_test(storedReplaysStillPlay),
	};
	return cmocka_run_group_tests(tests, record, NULL);
}
