#include "profile/practice.h"

#include "game/input.h"

#include <string.h>

#define COUNT WHOLE(0, 1000000000, 0)

static const Field recordFields[] = {
	{KEY(PracticeRecord, name), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(PracticeRecord, wave), COUNT},
	{KEY(PracticeRecord, phase), COUNT},
	{KEY(PracticeRecord, difficulty), CHOICE(difficultyNames)},
	{KEY(PracticeRecord, players), WHOLE(1, MAX_PLAYERS, 1)},
	{KEY(PracticeRecord, attempts), COUNT},
	{KEY(PracticeRecord, clears), COUNT},
	{KEY(PracticeRecord, bestScore), BIG},
	{KEY(PracticeRecord, fewestHits), WHOLE(UNSET, 1000000000, UNSET)},
	{KEY(PracticeRecord, bestTicks), COUNT},
};

static const Type recordType = {TYPE(PracticeRecord, "record", recordFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	/* Stored files have the records under this key. */
	{.key = "drills", .offset = offsetof(PracticeFile, records), OBJECT(recordType), .most = 1000000},
};

static const Type fileType = {TYPE(PracticeFile, "practice file", fileFields, NULL)};
static void addResult(void *stored, Arena *arena, const void *before, const void *after);
static const Format format = {&fileType, 2, addResult};

PracticeFile practiceRecordsLoad(Store *store, Arena *arena)
{
	PracticeFile file;
	storeLoad(store, &format, storeProgressName(store, arena, "practice.json"), arena, &file);
	return file;
}

static bool sameWave(const PracticeRecord *a, const PracticeRecord *b)
{
	return a->wave == b->wave && a->phase == b->phase && a->difficulty == b->difficulty && a->players == b->players &&
	       strcmp(a->name, b->name) == 0;
}

PracticeRecord practiceRecordsFind(const PracticeFile *file, PracticeRecord wanted)
{
	EACH (const PracticeRecord, other, file->records) {
		if (sameWave(other, &wanted)) {
			return *other;
		}
	}
	return (PracticeRecord){
		.name = wanted.name, wanted.wave, wanted.phase, wanted.difficulty, wanted.players, .fewestHits = UNSET};
}

static void addResult(void *stored, Arena *arena, const void *before, const void *after)
{
	(void)before;
	PracticeFile *file = stored;
	const PracticeRecord *result = ((const PracticeFile *)after)->records.items;
	PracticeRecord *records = arenaAllocate(arena, (size_t)(file->records.count + 1) * sizeof *records),
				   *record = records;
	*record = practiceRecordsFind(file, *result);

	record->attempts += result->attempts;
	record->clears += result->clears;
	if (result->fewestHits != UNSET) {
		bool first = record->fewestHits == UNSET;
		record->fewestHits = first ? result->fewestHits : minInt(record->fewestHits, result->fewestHits);
		record->bestTicks = first ? result->bestTicks : minInt(record->bestTicks, result->bestTicks);
		record->bestScore = result->bestScore > record->bestScore ? result->bestScore : record->bestScore;
	}
	int count = 1;
	EACH (const PracticeRecord, other, file->records) {
		if (!sameWave(other, result)) {
			records[count++] = *other;
		}
	}
	file->records.items = records;
	file->records.count = count;
}

PracticeFile practiceRecordsAdd(Store *store, Arena *arena, const PracticeRecord *result)
{
	storeChange(store, &format, storeProgressName(store, arena, "practice.json"), NULL,
	            &(PracticeFile){.records = {(PracticeRecord *)result, 1}});
	return practiceRecordsLoad(store, arena);
}
