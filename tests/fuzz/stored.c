/* A stored file is loaded and used, and what is then written must read back as the same value. */
#include "fuzz/fuzz.h"
#include "platform/system/files.h"
#include "profile/migrate/saves.h"
#include "profile/outfit.h"
#include "profile/practice.h"
#include "profile/resume.h"
#include "profile/slots.h"
#include "support/maps.h"

#include <stdio.h>

enum { TICKS = 30, MOST_COUNTED = 1000000000 };

static Store store;
static Arena arena;

/* Stands in for the system's, since waiting for the disk would take most of the time. */
int fsync(int file __attribute__((unused)))
{
	return 0;
}

static bool withFile(const char *name, const Buffer *input, void (*use)(void))
{
	store.folder = fuzzFolder();
	const char *path = storePath(&store, &arena, name);
	assert_null(fileReplace(path, input->bytes, input->size));
	use();
	remove(arenaPrint(&arena, "%s.damaged", path));
	arenaFree(&arena);
	bool loaded = store.notice.size == 0;
	storeClose(&store);
	return loaded;
}

#define assertSameSpan(a, b, first, last)                                                                              \
	assert_memory_equal(&(a)->first, &(b)->first, (size_t)((char *)(&(a)->last + 1) - (char *)&(a)->first))

static void useSlot(void)
{
	static const Content *content;
	content = content
	              ? content
	              : loadMap((ContentRequest){PROJECT_ROOT "/data", oneFile(PROJECT_ROOT "/data/missions/radish.json")});
	Save save, again;
	if (saveLoad(&store, 1, &arena, &save) != SLOT_USED) {
		return;
	}
	const Save before = saveCopy(&save, &arena);
	const Planet *planet = (const Planet *)content->defs[SECTION_PLANETS].items[0];
	saveCanFly(&save, planet);
	const Campaign *campaign = content->game.campaign;
	migrateUpgrades(&save, campaign);
	saveSellUnstocked(&save, content);
	saveBuy(&save, &arena, content, &campaign->stock.items[save.flown % campaign->stock.count]);
	saveSell(&save, campaign->stock.items[save.lost % campaign->stock.count].name);
	saveRepair(&save, content);
	Stage *stage = playAtRandom(content, saveShip(&save, content), TICKS);
	stage->goal = save.kills % 2 ? GOAL_OPEN : GOAL_OPEN + 1;
	saveSettle(&save, &arena, planet, stage);
	saveWrite(&store, 1, &before, &save);
	assert_int_equal(saveLoad(&store, 1, &arena, &again), SLOT_USED);
	assertSameSpan(&save, &again, difficulty, oldLevels);
	assert_int_equal(again.purchases.count, save.purchases.count);
	assertSameSpan(&save, &again, flown, spent);
	assert_int_equal(again.victories.count, save.victories.count);
	for (int i = 0; i < save.victories.count; i++) {
		assert_string_equal(again.victories.items[i].mission, save.victories.items[i].mission);
		assertSameSpan(&save.victories.items[i], &again.victories.items[i], wins, bestTicks);
	}
}

static void useScores(void)
{
	Scores scores = {0}, again = {0};
	scoresSubmit(&scores, &store,
	             &(HighScore){.run = 1, 1, "Rig", NORMAL, 1, .name = "Leo", .score = 500, .wave = 1, .speed = 100});
	assert_in_range(scoresRank(&scores, 1), 0, TABLE_SIZE);
	if (scoresLoad(&again, &store)) {
		assert_int_equal(again.file.entries.count, scores.file.entries.count);
		for (int i = 0; i < scores.file.entries.count; i++) {
			const HighScore *entry = &scores.file.entries.items[i], *read = &again.file.entries.items[i];
			assert_string_equal(read->name, entry->name);
			assertSameSpan(entry, read, run, data);
			assertSameSpan(entry, read, score, speed);
		}
	}
	scoresFree(&scores);
	scoresFree(&again);
}

static void usePracticeRecords(void)
{
	PracticeFile file = practiceRecordsLoad(&store, &arena);
	if (file.records.count == 0) {
		return;
	}
	file = practiceRecordsAdd(&store, &arena, &file.records.items[file.records.count - 1]);
	PracticeFile again = practiceRecordsLoad(&store, &arena);
	/* A count that has outgrown its field is stored as the most that the field takes. */
	file.records.items->attempts = minInt(file.records.items->attempts, MOST_COUNTED);
	file.records.items->clears = minInt(file.records.items->clears, MOST_COUNTED);
	assert_int_equal(again.records.count, file.records.count);
	for (int i = 0; i < file.records.count; i++) {
		assert_string_equal(again.records.items[i].name, file.records.items[i].name);
		assertSameSpan(&file.records.items[i], &again.records.items[i], wave, clears);
		assertSameSpan(&file.records.items[i], &again.records.items[i], bestScore, bestTicks);
	}
}

static void useResume(void)
{
	ResumeFile file = resumeLoad(&store, &arena);
	if (file.runs.count == 0) {
		return;
	}
	const Interrupted *saved = &file.runs.items[file.runs.count - 1];
	uint64_t hash = stageHash(playAtRandom(shipped(), saved->start->setup, TICKS));
	resumeRemember(&store, saved);
	const Interrupted *read = resumeLoad(&store, &arena).runs.items;
	assertThat(read, "the run is lost");
	assertSameSpan(saved, read, run, data);
	assert_string_equal(read->file ? read->file : "", saved->file ? saved->file : "");
	assert_int_equal(stageHash(playAtRandom(shipped(), read->start->setup, TICKS)), hash);
}

bool fuzzSaves(const Buffer *input)
{
	return strstr(input->bytes, "\"entries\"")  ? withFile("scores.json", input, useScores)
	       : strstr(input->bytes, "\"drills\"") ? withFile("practice.json", input, usePracticeRecords)
	       : strstr(input->bytes, "\"runs\"")   ? withFile("resume.json", input, useResume)
	                                            : withFile("campaign-1.json", input, useSlot);
}

static void useOptions(void)
{
	Options before = optionsLoad(&store), options = before;
	if (options.bindings[ACTION_FIRE].count > 0) {
		bindingsAssign(&options, options.music % BINDING_COUNT, options.bindings[ACTION_FIRE].items[0]);
	}
	optionsSave(&store, &before, &options);
	Options again = optionsLoad(&store);
	if (strstr(bufferText(&store.notice), "newer version")) {
		return;
	}
	assertSameSpan(&options, &again, music, rumble);
	assert_string_equal(again.name, options.name);
	for (int action = 0; action < ACTION_COUNT; action++) {
		const Binding *binding = &options.bindings[action];
		assert_int_equal(again.bindings[action].count, binding->count);
		assert_memory_equal(again.bindings[action].items, binding->items, (size_t)binding->count * sizeof(Control));
	}
}

bool fuzzOptions(const Buffer *input)
{
	return withFile("options.json", input, useOptions);
}
