/* Stored files as released versions wrote them, with no value at its default. Never write them again. */
#include "profile/practice.h"
#include "profile/progress.h"
#include "profile/resume.h"
#include "profile/slots.h"
#include "support/shell.h"

#define DATA_HASH UINT64_C(0x8123456789ABCDEF)

static Store store;
static Arena arena;
static const char *fileName;
static int fileVersion;

static const char *released(void)
{
	return readText(scratch("tests/fixtures/version-%d/%s", fileVersion, fileName));
}

/* It goes on one line, so that a save which writes nothing is noticed. */
static void install(const char *name, int version)
{
	fileVersion = version;
	fileName = name;
	store = (Store){tempFolder()};
	char *text = arenaPrint(&arena, "%s", released());
	cJSON_Minify(text);
	writeText(store.folder, name, text);
}

/* Later versions may add keys. */
static void assertContains(const cJSON *now, const cJSON *before, const char *path)
{
	assertThat(now && (before->child || cJSON_Compare(now, before, true)), "%s is lost or changed", path);
	assertThat(!cJSON_IsArray(before) || cJSON_GetArraySize(now) == cJSON_GetArraySize(before), "%s is resized", path);
	int index = 0;
	for (const cJSON *part = before->child; part; part = part->next, index++) {
		if (part->string) {
			assertContains(cJSON_GetObjectItemCaseSensitive(now, part->string), part,
			               scratch("%s/%s", path, part->string));
		} else {
			assertContains(cJSON_GetArrayItem(now, index), part, scratch("%s/%d", path, index));
		}
	}
}

static void assertSavedWhole(void)
{
	const char *saved = readText(scratch("%s/%s", store.folder, fileName));
	assertHolds(saved, "\n");
	assert_string_equal(bufferText(&store.notice), "");
	cJSON *now = cJSON_Parse(saved), *before = cJSON_Parse(released());
	cJSON_DeleteItemFromObject(before, "version");
	assertContains(now, before, fileName);
	cJSON_Delete(now);
	cJSON_Delete(before);
	arenaFree(&arena);
}

#define assertValues(wanted, format, ...) assert_string_equal(scratch(format, __VA_ARGS__), wanted)

static const char *namesIn(const Binding *binding)
{
	const char *names = "";
	EACH (const Control, control, *binding) {
		ControlText name = controlName(*control);
		names = scratch("%s%s%s", names, *names ? ", " : "", name.text);
	}
	return names;
}

TEST(optionsOfVersion1)
{
	static const char *const bound[] = {
		[ACTION_UP] = "Keypad 8, pad y",
		[ACTION_DOWN] = "Keypad 2, pad a",
		[ACTION_LEFT] = "Keypad 4, pad x",
		[ACTION_RIGHT] = "Keypad 6, pad b",
		[ACTION_FIRE] = "C, pad righttrigger",
		[ACTION_FOCUS] = "Right Shift, pad lefttrigger",
		[ACTION_BOMB] = "Q, pad stickup",
		[ACTION_PAUSE] = "Tab, pad back",
		[ACTION_REWIND] = "Backspace, pad leftshoulder",
		/* The file is older than this action, and has other uses for the rest of its defaults. */
		[ACTION_POUNCE] = "L",
	};
	install("options.json", 1);
	Options options = optionsLoad(&store);
	assert_string_equal(options.name, "Zoë 猫");
	assert_int_equal(options.difficulty, HARD);
	assertValues("30 60 45 70 20 80", "%d %d %d %d %d %d", options.music, options.effects, options.deadZone,
	             options.backdrop, options.shake, options.speed);
	assertValues("1024x768 2", "%dx%d %d", options.width, options.height, options.rotation);
	assert_true(options.fullscreen && options.frameCounter && options.autoFire && options.hitbox);
	assert_false(options.vsync || options.flashes || options.rumble);
	for (int action = 0; action < COUNT_OF(bound); action++) {
		assert_string_equal(namesIn(&options.bindings[action]), bound[action]);
	}
	assert_string_equal(namesIn(&options.bindings[sharedBinding(0, ACTION_FIRE)]), "F, Space, Z");
	optionsSave(&store, &options, &options);
	assertSavedWhole();
}

TEST(scoresOfVersion1)
{
	install("scores.json", 1);
	Scores scores = {0};
	assert_true(scoresLoad(&scores, &store));
	ScoreTable table = scoresTable(&scores, DATA_HASH, HARD, 1);
	assert_int_equal(table.count, 2);
	const HighScore *best = table.items;
	assertValues("Zoë 猫 moths.json 43 2 80 2", "%s %s %d %d %d %d", best->name, best->label, best->wave,
	             best->continues, best->speed, best->splits.count);
	assert_int_equal(best->run, 0xFEDCBA9876543211);
	assert_int_equal(best->score, 5000000123);
	assert_int_equal(best->time, 1790000000);
	assert_int_equal(best->splits.items[0], 1200);
	assert_int_equal(best->splits.items[1], 4300000000);
	assert_int_equal(scoresRank(&scores, 77), 2);
	scoresSubmit(&scores, &store, best);
	scoresFree(&scores);
	assertSavedWhole();
}

TEST(practiceOfVersion1)
{
	install("practice.json", 1);
	PracticeFile file = practiceRecordsLoad(&store, &arena);
	PracticeRecord wanted = {
		.name = "Azure Seer", .wave = 20, .phase = 2, .difficulty = INSANE, .players = 1, .fewestHits = UNSET};
	PracticeRecord record = practiceRecordsFind(&file, wanted);
	assertValues("17 5 3 2750", "%d %d %d %d", record.attempts, record.clears, record.fewestHits, record.bestTicks);
	assert_int_equal(record.bestScore, 4300000001);
	practiceRecordsAdd(&store, &arena, &wanted);
	assertSavedWhole();
}

TEST(resumeOfVersion1)
{
	install("resume.json", 1);
	ResumeFile file = resumeLoad(&store, &arena);
	assert_int_equal(file.runs.count, 1);
	const Interrupted *run = file.runs.items;
	assert_int_equal(run->run, 0xFEDCBA9876543213);
	assert_int_equal(run->data, DATA_HASH);
	assertValues("/home/zoë/mods/moths.json /home/zoë/data 70 2", "%s %s %d %d", run->file, run->folder, run->speed,
	             run->splits.count);
	assert_int_equal(run->splits.items[0], 1500);
	assert_int_equal(run->splits.items[1], 4300000003);
	const StageSetup *setup = &run->start->setup;
	assert_true(run->ranked && setup->invincible);
	assert_int_equal(setup->seed, 0xF00DFACECAFEBEEF);
	assert_int_equal(setup->each[0].score, 4400000002);
	assert_int_equal(setup->difficulty, HARD);
	assertValues("23 1 4 95/160 30 5 7", "%d %d %d %d/%d %d %d %d", setup->wave, setup->phase, setup->each[0].continues,
	             setup->health, setup->maxHealth, setup->damageBonus, setup->each[0].kit.lives,
	             setup->each[0].kit.bombs);
	const int *levels = setup->each[0].kit.levels;
	assertValues("4 1 3 2 1 6", "%d %d %d %d %d %d", levels[POD_GUNS], levels[POD_SIDEARMS], levels[POD_RATE],
	             levels[POD_SHIELD], levels[POD_DRONE], levels[POD_SPEED]);
	resumeRemember(&store, run);
	assertSavedWhole();
}

TEST(campaignOfVersion1)
{
	install("campaign-1.json", 1);
	Save save;
	assert_int_equal(saveLoad(&store, 1, &arena, &save), SLOT_USED);
	assert_int_equal(save.difficulty, INSANE);
	assertValues("415 35 9 4 212 1260 2895 2480", "%d %d %d %d %d %d %d %d", save.catnip, save.damage, save.flown,
	             save.lost, save.kills, save.seconds, save.earned, save.spent);
	assertValues("1 2 3 4", "%d %d %d %d", save.oldLevels[UPGRADE_DAMAGE], save.oldLevels[UPGRADE_WEAPONS],
	             save.oldLevels[UPGRADE_OUTPUT], save.oldLevels[UPGRADE_HEALTH]);
	assert_int_equal(save.victories.count, 2);
	const Victory *won = save.victories.items;
	assertValues("radish 3 4100 turnip 2 7300", "%s %d %d %s %d %d", won[0].mission, won[0].wins, won[0].bestTicks,
	             won[1].mission, won[1].wins, won[1].bestTicks);
	saveWrite(&store, 1, &save, &save);
	assertSavedWhole();
}

TEST(campaignOfVersion2)
{
	install("campaign-1.json", 2);
	Save save;
	assert_int_equal(saveLoad(&store, 1, &arena, &save), SLOT_USED);
	const Purchase *bought = save.purchases.items;
	assertValues("2465 1 leoClaw 2: guns 200 leoClaw 350", "%d %d %s %d: %s %d %s %d", save.catnip, save.tour,
	             save.ship, save.purchases.count, bought[0].ware, bought[0].paid, bought[1].ware, bought[1].paid);
	const Victory *won = &save.victories.items[1];
	assertValues("turnip 1 S unhurt", "%s %d %s %s", won->mission, won->tour, gradeNames[won->grade],
	             won->goals.items[1]);
	saveWrite(&store, 1, &save, &save);
	assertSavedWhole();
}

TEST(optionsOfVersion2)
{
	install("options.json", 2);
	Options options = optionsLoad(&store);
	assertValues("admiralBeam leoClaw", "%s %s", options.ships[0], options.ships[1]);
	assert_string_equal(namesIn(&options.bindings[sharedBinding(0, ACTION_UP)]), "F3");
	assert_string_equal(namesIn(&options.bindings[sharedBinding(1, ACTION_POUNCE)]), "6");
	optionsSave(&store, &options, &options);
	assertSavedWhole();
}

TEST(practiceOfVersion2)
{
	install("practice.json", 2);
	PracticeFile file = practiceRecordsLoad(&store, &arena);
	PracticeRecord wanted = {
		.name = "Azure Seer", .wave = 20, .phase = 2, .difficulty = INSANE, .players = 2, .fewestHits = UNSET};
	assert_int_equal(practiceRecordsFind(&file, wanted).attempts, 17);
	practiceRecordsAdd(&store, &arena, &wanted);
	assertSavedWhole();
}

TEST(scoresOfVersion2)
{
	install("scores.json", 2);
	Scores scores = {0};
	assert_true(scoresLoad(&scores, &store));
	ScoreTable table = scoresTable(&scores, DATA_HASH, HARD, 2);
	assert_int_equal(table.count, 1);
	assertValues("Zoë 猫 2 6 Red Dot, Claw", "%s %d %d %s, %s", table.items->name, table.items->continues,
	             table.items->resumes, table.items->ship, table.items->ship2);
	scoresSubmit(&scores, &store, table.items);
	scoresFree(&scores);
	assertSavedWhole();
}

TEST(resumeOfVersion2)
{
	install("resume.json", 2);
	ResumeFile file = resumeLoad(&store, &arena);
	assert_int_equal(file.runs.count, 1);
	const StageSetup *setup = &file.runs.items->start->setup;
	assertValues("2 8 9 10 11", "%d %d %d %d %d", setup->players, setup->resumes, setup->each[0].livesOwed,
	             setup->each[0].sidearmWear[0], setup->each[0].sidearmWear[1]);
	const PlayerStart *second = &setup->each[1];
	assertValues("0.125 4 1 77000 4 5", "%g %d %d %d %d %d", (double)setup->rankShift, setup->each[0].ship,
	             second->ship, (int)second->score, second->kit.lives, second->kit.bombs);
	RunTotals totals = file.runs.items->totals;
	assertValues("54000 812 333 47 12 13", "%d %d %d %d %d %d", totals.ticks, totals.kills, totals.grazes,
	             totals.bestChain, totals.bombs, totals.deaths);
	resumeRemember(&store, file.runs.items);
	assertSavedWhole();
}

TEST(scoresOfVersion3)
{
	install("scores.json", 3);
	Scores scores = {0};
	assert_true(scoresLoad(&scores, &store));
	const HighScore *entry = scoresTable(&scores, DATA_HASH, HARD, 2).items;
	assertValues("rush 43210", "%s %d", courseNames[entry->course], entry->ticks);
	scoresSubmit(&scores, &store, entry);
	scoresFree(&scores);
	assertSavedWhole();
}

TEST(resumeOfVersion3)
{
	install("resume.json", 3);
	const Interrupted *run = resumeLoad(&store, &arena).runs.items;
	const StageSetup *setup = &run->start->setup;
	assertValues("rush admiralBeam leoClaw 14 1 1", "%s %s %s %d %d %d", courseNames[run->course], run->ships[0],
	             run->ships[1], setup->captures, setup->skipsEntrance, setup->atLastBoss);
	resumeRemember(&store, run);
	assertSavedWhole();
}

TEST(progressOfVersion1)
{
	install("progress.json", 1);
	ProgressFile file = progressLoad(&store, &arena);
	assert_true(progressHas(&file, FEAT_GUARDIAN, "") && progressHas(&file, FEAT_LAST_BOSS_ENDING, "Zoë 猫"));
	const AttackRecord *record = progressFindAttack(&file, &(AttackRecord){.boss = "green", "Gnash", HARD});
	assertValues("3/12 9/40", "%d/%d %d/%d", record->play.captures, record->play.attempts, record->practice.captures,
	             record->practice.attempts);
	progressAdd(&store, &(ProgressFile){.feats = file.feats});
	assertSavedWhole();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(optionsOfVersion1),  cmocka_unit_test(scoresOfVersion1),
		cmocka_unit_test(practiceOfVersion1), cmocka_unit_test(resumeOfVersion1),
		cmocka_unit_test(campaignOfVersion1), cmocka_unit_test(campaignOfVersion2),
		cmocka_unit_test(scoresOfVersion2),   cmocka_unit_test(resumeOfVersion2),
		cmocka_unit_test(optionsOfVersion2),  cmocka_unit_test(practiceOfVersion2),
		cmocka_unit_test(scoresOfVersion3),   cmocka_unit_test(resumeOfVersion3),
		cmocka_unit_test(progressOfVersion1),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
