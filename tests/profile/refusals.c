/* Saving where the system refuses: on a full disk, and in a folder that is another's. */
#include "profile/scores.h"
#include "support/shell.h"
#include "support/system.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static void submit(Store *store, uint64_t run)
{
	Scores scores = {0};
	scoresSubmit(&scores, store,
	             &(HighScore){.run = run, .label = "Test", .name = "Leo", .score = run, .wave = 1, .speed = 100});
	scoresFree(&scores);
}

static int scoresIn(Store *store)
{
	Scores scores = {0};
	scoresLoad(&scores, store);
	int count = scores.file.entries.count;
	scoresFree(&scores);
	return count;
}

static bool saveOnFullDisk(const char *folder, int bytesLeft)
{
	Store store = {folder};
	struct rlimit before;
	getrlimit(RLIMIT_FSIZE, &before);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)bytesLeft, before.rlim_max});
	const char *path = scratch("%s/scores.json", folder), *old = readText(path);
	submit(&store, 2);
	bool refused = strstr(bufferText(&store.notice), "can't save") && strcmp(readText(path), old) == 0;
	setrlimit(RLIMIT_FSIZE, &before);
	submit(&store, 3);
	return refused;
}

TEST(aFullDiskLosesNothingAndTheNextSaveCatchesUp)
{
	Store store = {tempFolder()};
	submit(&store, 1);
	assert_true(childSucceeds(childStart(saveOnFullDisk, store.folder, 100)));
	assert_int_equal(scoresIn(&store), 3);
	storeClose(&store);
}

static bool saveAsNobody(const char *folder, int run)
{
	/* Root may write anywhere. */
	if (chdir(folder) != 0 || (geteuid() == 0 && setuid(NOBODY) != 0)) {
		return false;
	}
	Store store = {"."};
	submit(&store, (uint64_t)run);
	return strstr(bufferText(&store.notice), "can't save");
}

TEST(aReadOnlyFolderGivesAMessage)
{
	Store store = {tempFolder()};
	submit(&store, 1);
	chmod(scratch("%s/scores.json", store.folder), 0644);
	chmod(store.folder, 0555);
	bool complained = childSucceeds(childStart(saveAsNobody, store.folder, 2));
	chmod(store.folder, 0755);
	assert_true(complained);
	assert_int_equal(scoresIn(&store), 1);
	storeClose(&store);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aFullDiskLosesNothingAndTheNextSaveCatchesUp),
		cmocka_unit_test(aReadOnlyFolderGivesAMessage),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
