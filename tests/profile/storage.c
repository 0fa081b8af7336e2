/* Options and scores against damage, other versions, crashes and other running copies. */
#include "platform/system/clock.h"
#include "platform/system/files.h"
#include "profile/practice.h"
#include "profile/resume.h"
#include "profile/scores.h"
#include "profile/slots.h"
#include "support/shell.h"
#include "support/system.h"

static Store store;
static Scores scores;

static int setUp(void **state)
{
	(void)state;
	store = (Store){tempFolder()};
	return 0;
}

static int tearDown(void **state)
{
	(void)state;
	scoresFree(&scores);
	storeClose(&store);
	return 0;
}

static const char *stored(const char *name)
{
	return readText(scratch("%s/%s", store.folder, name));
}

static void submit(uint64_t run, uint64_t score, uint64_t data)
{
	scoresSubmit(&scores, &store,
	             &(HighScore){.run = run,
	                          .data = data,
	                          .label = "Test",
	                          .difficulty = NORMAL,
	                          .name = "Leo",
	                          .score = score,
	                          .wave = 1,
	                          .speed = 100});
}

static void saveMusic(int volume)
{
	Options before = optionsLoad(&store), options = before;
	options.music = volume;
	optionsSave(&store, &before, &options);
}

TEST(everyKeyAndButtonSurvivesSaving)
{
	for (Control control = 1; control < CONTROL_FIRST_PAD + 21; control++) {
		ControlText name = controlName(control);
		assertThat(controlNamed(name.text) == control, "%d is named \"%s\"", control, name.text);
	}
	Options before = optionsLoad(&store), options = before;
	bindingsAssign(&options, ACTION_FIRE, controlNamed("\\"));
	optionsSave(&store, &before, &options);
	options = optionsLoad(&store);
	assert_true(bindingHas(&options.bindings[ACTION_FIRE], controlNamed("\\")));
}

TEST(anInterruptedRunKeepsItsRankExactly)
{
	Arena arena = {0};
	resumeRemember(&store, &(Interrupted){.start = &(StoredSetup){.setup = {.wave = 1, .rankShift = 0.07F}}});
	assert_true(resumeLoad(&store, &arena).runs.items->start->setup.rankShift == 0.07F);
	arenaFree(&arena);
}

TEST(aTableKeepsItsTenBestAndEveryDigit)
{
	for (uint64_t run = 1; run <= 15; run++) {
		submit(UINT64_MAX - run, run * 7 % 16, UINT64_MAX);
	}
	submit(99, 1, 5);
	scoresLoad(&scores, &store);
	ScoreTable table = scoresTable(&scores, UINT64_MAX, NORMAL, 1);
	assert_int_equal(table.count, TABLE_SIZE);
	for (int i = 0; i < TABLE_SIZE; i++) {
		assert_int_equal(table.items[i].score, 15 - i);
	}
	assert_int_equal(scoresRank(&scores, UINT64_MAX - 9), 1);
	assert_int_equal(scoresRank(&scores, 99), 1);
	assert_int_equal(scoresTable(&scores, UINT64_MAX, HARD, 1).count, 0);
}

TEST(eachDamagedFileIsNamedAndKept)
{
	const char *const *damage =
		WORDS("", "{\"version\": 1, \"music\": 900}", "[]", "\xff\xfe junk", "{\"version\": 1, \"fire\": [\"Any\"]}");
	for (int i = 0; damage[i]; i++) {
		writeText(store.folder, "options.json", damage[i]);
		assert_int_equal(optionsLoad(&store).music, 90);
		assertHolds(bufferText(&store.notice), "options.json is damaged");
		saveMusic(40);
		assert_int_equal(optionsLoad(&store).music, 40);
	}
	for (int i = 0; damage[i]; i++) {
		assert_string_equal(stored(i ? scratch("options.json.damaged-%d", i + 1) : "options.json.damaged"), damage[i]);
	}
}

TEST(aNewerFileIsLeftAlone)
{
	const char *future = "{\"version\": 99, \"holograms\": true}";
	writeText(store.folder, "options.json", future);
	writeText(store.folder, "scores.json", future);
	saveMusic(40);
	submit(1, 100, 1);
	assertHolds(bufferText(&store.notice), "newer version");
	assert_string_equal(stored("options.json"), future);
	assert_string_equal(stored("scores.json"), future);
	assert_int_equal(scoresRank(&scores, 1), 1);
	assert_false(storeClose(&store));
}

static bool saveForEver(const char *folder, int unused)
{
	store.folder = folder;
	(void)unused;
	for (int round = 1; store.notice.size == 0; round++) {
		saveWrite(&store, 1, NULL, &(Save){.catnip = 1, .earned = 1});
		submit((uint64_t)round % 50 + 2, (uint64_t)round % 50, 1);
	}
	return false;
}

TEST(killedInMidSaveTheOldOrTheNewLoads)
{
	int latest = 0;
	submit(1, 1000, 1);
	saveWrite(&store, 1, NULL, &(Save){0});
	for (unsigned i = 0; i < 200; i++) {
		Child child = childStart(saveForEver, store.folder, 0);
		clockSleepUntil(clockSeconds() + (300 + i * 53) * 1e-6);
		childKill(child);

		Arena arena = {0};
		Save save;
		assert_int_equal(saveLoad(&store, 1, &arena, &save), SLOT_USED);
		assert_int_equal(save.catnip, save.earned);
		latest = maxInt(latest, save.catnip);
		arenaFree(&arena);
		scoresLoad(&scores, &store);
		assert_int_equal(scoresRank(&scores, 1), 1);
		assert_int_equal(store.notice.size, 0);
	}
	assert_true(latest > 0);
}

static bool submitTen(const char *folder, int copy)
{
	store.folder = folder;
	for (int i = 0; i < TABLE_SIZE; i++) {
		submit((uint64_t)copy * 100 + (uint64_t)i, 5, (uint64_t)copy);
	}
	return store.notice.size == 0;
}

TEST(runningCopiesKeepEachOthersScores)
{
	Child copies[] = {childStart(submitTen, store.folder, 1), childStart(submitTen, store.folder, 2),
	                  childStart(submitTen, store.folder, 3)};
	for (int i = 0; i < COUNT_OF(copies); i++) {
		assert_true(childSucceeds(copies[i]));
	}
	scoresLoad(&scores, &store);
	assert_int_equal(scores.file.entries.count, 3 * TABLE_SIZE);
}

TEST(aMissionThatASaveListsTwiceGainsNoWinsBySaving)
{
	const Save twice = {.victories = {(Victory[]){{.mission = "radish", 9}, {.mission = "radish", 10}}, 2}};
	saveWrite(&store, 1, NULL, &twice);
	saveWrite(&store, 1, &twice, &twice);
	Arena arena = {0};
	Save save;
	saveLoad(&store, 1, &arena, &save);
	assert_int_equal(save.victories.count, 2);
	assert_int_equal(save.victories.items[0].wins, 9);
	arenaFree(&arena);
}

TEST(copiesInOneSlotKeepEachOthersWinsAndPurchases)
{
	const Save start = {.catnip = 500, .damage = 9, .victories = {(Victory[]){{.mission = "radish", 1, 900}}, 1}};
	saveWrite(&store, 1, NULL, &start);
	saveWrite(&store, 1, &start,
	          &(Save){.catnip = 400,
	                  .damage = 0,
	                  .purchases = {&(Purchase){.ware = "guns", 100}, 1},
	                  .spent = 100,
	                  .victories = {(Victory[]){{.mission = "radish", 2, 700}, {.mission = "leek", 1}}, 2}});
	saveWrite(&store, 1, &start,
	          &(Save){.catnip = 530,
	                  .damage = 9,
	                  .purchases = {&(Purchase){.ware = "hull", 60}, 1},
	                  .spent = 60,
	                  .victories = {(Victory[]){{.mission = "radish", 2, 800}, {.mission = "kale", 1}}, 2}});
	Arena arena = {0};
	Save save;
	saveLoad(&store, 1, &arena, &save);
	const Victory *radish = saveVictory(&save, &(Planet){.def.name = "radish"});
	assert_string_equal(scratch("%d %d %d %d %d %d %d %d", save.catnip, save.spent, save.damage,
	                            savePurchaseCount(&save, "guns"), savePurchaseCount(&save, "hull"),
	                            save.victories.count, radish->wins, radish->bestTicks),
	                    "430 160 0 1 1 3 3 700");
	arenaFree(&arena);
}

TEST(copiesKeepEachOthersOptions)
{
	const Options before = optionsLoad(&store);
	Options first = before, second = before;
	first.music = 10;
	bindingsAssign(&first, ACTION_FIRE, controlNamed("Q"));
	second.hitbox = true;
	memcpy(second.name, "Tom", 4);
	optionsSave(&store, &before, &first);
	optionsSave(&store, &before, &second);
	Options both = optionsLoad(&store);
	assert_true(both.music == 10 && both.hitbox && bindingHas(&both.bindings[ACTION_FIRE], controlNamed("Q")));
	assert_string_equal(both.name, "Tom");
}

TEST(aFullResumeListLosesItsOldestUnrankedRun)
{
	for (uint64_t run = 1; run <= MAX_INTERRUPTED + 1; run++) {
		resumeRemember(&store, &(Interrupted){.run = run,
		                                      .start = &(StoredSetup){.setup.each[0].score = 1},
		                                      .ranked = run != 5 && run != 9});
	}
	Arena arena = {0};
	ResumeFile file = resumeLoad(&store, &arena);
	assert_int_equal(file.runs.count, MAX_INTERRUPTED);
	EACH (const Interrupted, run, file.runs) {
		assert_int_not_equal(run->run, 5);
	}
	arenaFree(&arena);
}

TEST(aCountPastItsLimitLeavesTheFileReadable)
{
	enum { LIMIT = 1000000000 };
	Arena arena = {0};
	Save save;
	practiceRecordsAdd(&store, &arena, &(PracticeRecord){.name = "First", .players = 1, .attempts = LIMIT});
	practiceRecordsAdd(&store, &arena, &(PracticeRecord){.name = "First", .players = 1, .attempts = 1});
	PracticeFile file = practiceRecordsLoad(&store, &arena);
	assert_int_equal(practiceRecordsFind(&file, (PracticeRecord){.name = "First", .players = 1}).attempts, LIMIT);
	saveWrite(&store, 1, NULL, &(Save){.flown = LIMIT + 1});
	assert_int_equal(saveLoad(&store, 1, &arena, &save), SLOT_USED);
	assert_int_equal(save.flown, LIMIT);
	arenaFree(&arena);
}

TEST(namesAndPathsKeepTheirControlCharacters)
{
	const char *odd = "a\tb\nc\x01";
	Arena arena = {0};
	Save save;
	practiceRecordsAdd(&store, &arena, &(PracticeRecord){.name = odd, .players = 1, .attempts = 1});
	assert_int_equal(practiceRecordsAdd(&store, &arena, &(PracticeRecord){.name = odd, .players = 1, .attempts = 1})
	                     .records.items->attempts,
	                 2);
	saveWrite(&store, 1, NULL, &(Save){.victories = {&(Victory){.mission = odd, 1}, 1}});
	saveLoad(&store, 1, &arena, &save);
	assert_non_null(saveVictory(&save, &(Planet){.def.name = odd}));
	resumeRemember(&store, &(Interrupted){.start = &(StoredSetup){.setup.wave = 1}, .file = odd, .folder = "caf\xE9"});
	ResumeFile file = resumeLoad(&store, &arena);
	assert_int_equal(file.runs.count, 1);
	assert_string_equal(file.runs.items->file, odd);
	assert_string_equal(file.runs.items->folder, "caf\uFFFD");
	arenaFree(&arena);
}

#define STORE_TEST(name) cmocka_unit_test_setup_teardown(name, setUp, tearDown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		STORE_TEST(everyKeyAndButtonSurvivesSaving),
		STORE_TEST(anInterruptedRunKeepsItsRankExactly),
		STORE_TEST(aTableKeepsItsTenBestAndEveryDigit),
		STORE_TEST(eachDamagedFileIsNamedAndKept),
		STORE_TEST(aNewerFileIsLeftAlone),
		STORE_TEST(killedInMidSaveTheOldOrTheNewLoads),
		STORE_TEST(runningCopiesKeepEachOthersScores),
		STORE_TEST(copiesInOneSlotKeepEachOthersWinsAndPurchases),
		STORE_TEST(copiesKeepEachOthersOptions),
		STORE_TEST(aMissionThatASaveListsTwiceGainsNoWinsBySaving),
		STORE_TEST(aFullResumeListLosesItsOldestUnrankedRun),
		STORE_TEST(aCountPastItsLimitLeavesTheFileReadable),
		STORE_TEST(namesAndPathsKeepTheirControlCharacters),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
