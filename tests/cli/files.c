/* What a run does to files: it destroys none, loses none when it is interrupted, and leaves no litter. */
#include "platform/system/files.h"
#include "support/shell.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHORT_RUN "--headless", "--ticks=1", "--window=320x180"
#define LONG_RUN "--headless", "--invincible", "--ticks=5000000", "--trace", "--window=320x180"
#define run(...) shellRun((Launch){.folder = folder, .home = folder, .environment = noScreen}, WORDS(__VA_ARGS__))

static const char *const noScreen[] = {"SDL_VIDEODRIVER=dummy", NULL};
static const char *folder;

static const char *at(const char *name)
{
	return scratch("%s/%s", folder, name);
}

static void copy(const char *from, const char *name)
{
	assert_int_equal(shellRun((Launch){"cp"}, WORDS("-R", from, at(name))).status, 0);
}

/* A new folder with a mod that has a sprite of its own. */
static int makeMod(void **state)
{
	(void)state;
	folder = tempFolder();
	copy(PROJECT_ROOT "/gfx/ui/pip.png", "art.png");
	writeText(folder, "mine.json",
	          json("{'sprites': {'mine': {'file': 'art.png'}}, 'waves': [{'groups': [{'enemy': 'scout'}]}]}"));
	return 0;
}

static void assertSpares(const char *name, const char *cause, const char *const *arguments)
{
	uint64_t before = fileStamp(at(name));
	Outcome outcome = shellRun((Launch){.folder = folder}, arguments);
	assertHolds(outcome.err, cause);
	assert_int_equal(outcome.status, 2);
	assert_string_equal(outcome.out, "");
	assert_int_equal(fileStamp(at(name)), before);
}

TEST(anOutputSparesFilesOfAnotherKind)
{
	assertSpares("mine.json", "shooter mine.json --preview out.png", WORDS("--preview", "mine.json"));
	assertSpares("mine.json", "holds something else", WORDS("--screenshot", "mine.json"));
	assertSpares("art.png", "holds something else", WORDS(SHORT_RUN, "--record", "art.png"));
	assertSpares("new.json", "named like another kind", WORDS("--preview", "new.json"));
	finalLine(run(SHORT_RUN, "--record", "run.replay"));
	assertSpares("run.replay", "holds something else", WORDS("--preview", "run.replay"));
	assert_int_equal(symlink("both", at("link")), 0);
	assertSpares("both", "both write", WORDS(SHORT_RUN, "--record", "./both", "--screenshot", "link"));
}

TEST(anOutputSparesWhatTheGameReads)
{
	assert_int_equal(symlink("art.png", at("soft.png")) + link(at("art.png"), at("hard.png")), 0);
	for (const char *const *name = WORDS("art.png", at("./art.png"), "soft.png", "hard.png"); *name; name++) {
		assertSpares("art.png", "the game reads", WORDS("mine.json", "--preview", *name));
	}
	finalLine(run("mine.json", SHORT_RUN, "--record", "run.replay"));
	assertSpares("art.png", "the game reads", WORDS("--replay=run.replay", "--screenshot=art.png"));
	assertSpares("art.png", "the game reads", WORDS("--replay=run.replay", "--screenshot=art.png", "--headless"));
	assertSpares("run.replay", "the game reads", WORDS("--replay=run.replay", "--screenshot=run.replay", "--headless"));

	copy(PROJECT_ROOT "/data", "data");
	copy(at("art.png"), "data/missions/art.png");
	copy(at("mine.json"), "data/missions/mine.json");
	assertSpares("data/missions/art.png", "the game reads", WORDS("--data=data", "--preview=data/missions/art.png"));
}

TEST(anOutputReplacesAnEmptyFileOrItsOwnKindAndKeepsItsPermissions)
{
	assert_int_equal(chmod(writeText(folder, "run", ""), 0600) + chmod(writeText(folder, "shot", ""), 0664), 0);
	for (int i = 0; i < 2; i++) {
		uint64_t replay = fileStamp(at("run")), picture = fileStamp(at("shot"));
		finalLine(run(SHORT_RUN, "--record=run", "--screenshot=shot"));
		assert_true(fileStamp(at("run")) != replay && fileStamp(at("shot")) != picture);
	}
	assert_string_equal(shellRun((Launch){"stat", folder}, WORDS("-c%a", "run", "shot")).out, "600\n664\n");
	const char *piped = "\"$0\" --headless --ticks=1 --window=320x180 --screenshot /dev/stdout | grep -ac IHDR";
	assert_string_equal(shellRun((Launch){"sh"}, WORDS("-c", piped, SHOOTER)).out, "1\n");
}

TEST(anOutputThatCannotBeWrittenStopsTheRunFromStarting)
{
	static const char *const cases[][2] = {{"no/run", "folder doesn't exist"}, {".", "is a folder"}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Outcome outcome = run(SHORT_RUN, "--record", cases[i][0]);
		assertHolds(outcome.err, cases[i][1]);
		assert_int_equal(outcome.status, 1);
		assert_string_equal(outcome.out, "");
	}
}

/* Sends the signal once the game has printed something, and so is under way. */
static Outcome interrupt(int number, const char *const *arguments)
{
	signal(number, SIG_DFL);
	Process game = shellStart((Launch){.folder = folder}, arguments);
	for (int waits = 0; waits < 30000 && fileIsEmpty(game.outPath) && fileIsEmpty(game.errPath); waits++) {
		usleep(1000);
	}
	kill(game.id, number);
	Outcome outcome = shellWait(game);
	assert_int_equal(outcome.status, 128 + number);
	return outcome;
}

TEST(anInterruptedRunStillWritesEverything)
{
	static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
	for (int i = 0; i < COUNT_OF(signals); i++) {
		const char *replay = scratch("%d.replay", i), *picture = scratch("%d.png", i);
		Outcome outcome = interrupt(signals[i], WORDS(LONG_RUN, "--record", replay, "--screenshot", picture));
		Outcome verified = run("--headless", "--replay", replay);
		assert_true(numberIn(finalLine(verified), "ticks") < 5000000);
		assertHolds(outcome.out, verified.out);
		assert_memory_equal(readText(at(picture)), "\x89PNG", 4);
	}
	assert_string_equal(interrupt(SIGINT, WORDS("--analyze")).out, "");
}

TEST(aClosedPipeKeepsTheReplay)
{
	signal(SIGPIPE, SIG_DFL);
	const char *script = "\"$0\" $1 --invincible --ticks=5000000 --trace --record=run.replay | true";
	for (const char *const *mode = WORDS("--headless", "--bench --mute --window=320x180"); *mode; mode++) {
		shellRun((Launch){"sh", folder, .environment = noScreen}, WORDS("-c", script, SHOOTER, *mode));
		assert_true(numberIn(finalLine(run("--headless", "--replay=run.replay")), "ticks") < 5000000);
		assert_int_equal(unlink(at("run.replay")), 0);
	}
}

TEST(onlyTheGamesOwnAbandonedDraftsAreCleared)
{
	Process ended = shellStart((Launch){"true"}, WORDS(""));
	shellWait(ended);
	const struct {
		const char *name;
		pid_t writer;
		bool kept;
	} cases[] = {
		{".starclaw-0", ended.id},
		{"starclaw/.starclaw-1", ended.id},
		{"starclaw/recent/.starclaw-12", ended.id},
		{"starclaw/saved/.starclaw-3", ended.id},
		{".starclaw-0", getpid(), true},
		{"run.replay", ended.id, true},
		{"starclaw/.starclaw-notes", ended.id, true},
		{"starclaw/notes.json", ended.id, true},
		{"starclaw/saved/notes", ended.id, true},
	};
	for (const char *const *name = WORDS("starclaw", "starclaw/recent", "starclaw/saved", "starclaw/mods"); *name;
	     name++) {
		assert_null(folderMake(at(*name)));
	}
	const char *paths[COUNT_OF(cases)];
	for (int i = 0; i < COUNT_OF(cases); i++) {
		paths[i] = writeText(folder, scratch("%s.%d.tmp", cases[i].name, cases[i].writer), "half");
	}
	const char *halfInstalled = at(scratch("starclaw/mods/.starclaw-0.%d.tmp", ended.id));
	assert_null(folderMake(halfInstalled));
	writeText(halfInstalled, "mod.json", "{");
	const char *halfLinked = writeText(at("starclaw/mods"), scratch(".starclaw-1.%d.tmp.zip", ended.id), "PK");
	finalLine(run("--ticks=2", "--mute", "--window=320x180", "--record=run.replay"));
	assert_false(fileExists(halfInstalled) || fileExists(halfLinked));
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertThat(fileExists(paths[i]) == cases[i].kept, "%s", paths[i]);
	}
}

TEST(hiddenFilesAreNeitherLoadedNorCopiedOver)
{
	assert_int_equal(run("--copy-data=data").status, 0);
	for (const char *const *name = WORDS("._waves.json", "missions/._onion.json", "boarding/._a.json"); *name; name++) {
		writeText(at("data"), *name, "\x05\x16\x07 Mac OS X");
	}
	Outcome checked = run("--check", "--data=data");
	assertThat(checked.status == 0, "%s", checked.err);

	assert_null(folderMake(at("repository")));
	const char *hidden = writeText(at("repository"), ".git", "history");
	assert_int_equal(run("--copy-data=repository").status, 1);
	assert_string_equal(readText(hidden), "history");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(anOutputSparesFilesOfAnotherKind, makeMod),
		cmocka_unit_test_setup(anOutputSparesWhatTheGameReads, makeMod),
		cmocka_unit_test_setup(anOutputReplacesAnEmptyFileOrItsOwnKindAndKeepsItsPermissions, makeMod),
		cmocka_unit_test_setup(anOutputThatCannotBeWrittenStopsTheRunFromStarting, makeMod),
		cmocka_unit_test_setup(anInterruptedRunStillWritesEverything, makeMod),
		cmocka_unit_test_setup(aClosedPipeKeepsTheReplay, makeMod),
		cmocka_unit_test_setup(onlyTheGamesOwnAbandonedDraftsAreCleared, makeMod),
		cmocka_unit_test_setup(hiddenFilesAreNeitherLoadedNorCopiedOver, makeMod),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
