#include "profile/scores.h"

#include <stdlib.h>
#include <string.h>

static const Field entryFields[] = {
	{KEY(HighScore, name), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(HighScore, score), BIG, .flags = REQUIRED},
	{KEY(HighScore, wave), WHOLE(1, 2000000000, 1)},
	{KEY(HighScore, difficulty), CHOICE(difficultyNames), .flags = REQUIRED},
	{KEY(HighScore, continues), WHOLE(0, 2000000000, 0)},
	{KEY(HighScore, speed), WHOLE(1, 100, 100)},
	{KEY(HighScore, time), BIG},
	{KEY(HighScore, run), BIG, .flags = REQUIRED},
	{KEY(HighScore, data), BIG, .flags = REQUIRED},
	{KEY(HighScore, label), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(HighScore, splits), BIG, .most = MAX_SPLITS},
};

static const Type entryType = {TYPE(HighScore, "score", entryFields, NULL)};

static const Field fileFields[] = {
	STORED_FIELDS,
	{KEY(ScoreFile, entries), OBJECT(entryType), .most = 1000000},
};

static const Type fileType = {TYPE(ScoreFile, "score file", fileFields, NULL)};
static const Format format = {&fileType, 1};

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compareTables(const HighScore *a, const HighScore *b)
{
	return a->data != b->data ? ORDER(a->data, b->data) : ORDER(a->difficulty, b->difficulty);
}

static int compareEntries(const void *first, const void *second)
{
	const HighScore *a = first, *b = second;
	int byTable = compareTables(a, b);
	return byTable ? byTable : a->score != b->score ? ORDER(b->score, a->score) : ORDER(a->time, b->time);
}

static HighScore copied(Arena *arena, HighScore entry)
{
	entry.name = arenaPrint(arena, "%s", entry.name);
	entry.label = arenaPrint(arena, "%s", entry.label);
	size_t size = (size_t)entry.splits.count * sizeof(uint64_t);
	entry.splits.items = size && entry.splits.items ? arenaCopy(arena, entry.splits.items, size) : NULL;
	return entry;
}

static void merge(void *object, Arena *arena, const void *context)
{
	ScoreFile *file = object;
	const Buffer *unsaved = context;
	HighScore *entries = arenaAllocate(arena, (size_t)file->entries.count * sizeof *entries + unsaved->size);
	int count = 0, kept = 0;
	EACH (const HighScore, entry, file->entries) {
		entries[count++] = *entry;
	}
	for (size_t at = 0; at < unsaved->size; at += sizeof *entries) {
		const HighScore *entry = (const void *)(unsaved->bytes + at);
		int place = 0;
		while (place < count && entries[place].run != entry->run) {
			place++;
		}
		/* A resumed run starts its wave again, and may end below the score that it was left with. */
		HighScore best = place < count && entries[place].score > entry->score ? entries[place] : *entry;
		best.name = entry->name;
		entries[place] = copied(arena, best);
		count = maxInt(count, place + 1);
	}
	qsort(entries, (size_t)count, sizeof *entries, compareEntries);
	for (int i = 0; i < count; i++) {
		if (kept < TABLE_SIZE || compareTables(&entries[kept - TABLE_SIZE], &entries[i]) != 0) {
			entries[kept++] = entries[i];
		}
	}
	file->entries.items = entries;
	file->entries.count = kept;
}

bool scoresLoad(Scores *scores, Store *store)
{
	arenaFree(&scores->arena);
	bool whole = storeLoad(store, &format, "scores.json", &scores->arena, &scores->file);
	merge(&scores->file, &scores->arena, &scores->unsaved);
	return whole;
}

void scoresSubmit(Scores *scores, Store *store, const HighScore *entry)
{
	HighScore kept = copied(&scores->unsavedArena, *entry);
	bufferAppend(&scores->unsaved, &kept, sizeof kept);
	arenaFree(&scores->arena);
	if (storeUpdate(store, &format, "scores.json", &scores->arena, &scores->file, merge, &scores->unsaved)) {
		bufferClear(&scores->unsaved);
		arenaFree(&scores->unsavedArena);
	}
}

void scoresFree(Scores *scores)
{
	arenaFree(&scores->arena);
	arenaFree(&scores->unsavedArena);
	bufferFree(&scores->unsaved);
	*scores = (Scores){0};
}

ScoreTable scoresTable(const Scores *scores, uint64_t data, int difficulty)
{
	ScoreTable table = {0};
	EACH (const HighScore, entry, scores->file.entries) {
		if (entry->data == data && entry->difficulty == difficulty) {
			table = (ScoreTable){table.items ? table.items : entry, table.count + 1};
		}
	}
	return table;
}

int scoresRank(const Scores *scores, uint64_t run)
{
	EACH (const HighScore, entry, scores->file.entries) {
		if (entry->run == run) {
			return (int)(entry - scoresTable(scores, entry->data, entry->difficulty).items) + 1;
		}
	}
	return 0;
}
