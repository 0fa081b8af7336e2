#include "profile/scores.h"

#include <stdio.h>
#include <stdlib.h>

static const Field entryFields[] = {
	{KEY(HighScore, name), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(HighScore, score), BIG, .flags = REQUIRED},
	{KEY(HighScore, wave), WHOLE(1, 2000000000, 1)},
	{KEY(HighScore, ticks), WHOLE(0, 2000000000, 0)},
	{.key = "mode", .offset = offsetof(HighScore, course), CHOICE(courseNames)},
	{KEY(HighScore, difficulty), CHOICE(difficultyNames), .flags = REQUIRED},
	{KEY(HighScore, players), WHOLE(1, MAX_PLAYERS, 1)},
	{KEY(HighScore, ship), .kind = FIELD_TEXT},
	{KEY(HighScore, ship2), .kind = FIELD_TEXT},
	{KEY(HighScore, continues), WHOLE(0, 2000000000, 0)},
	{KEY(HighScore, resumes), WHOLE(0, 2000000000, 0)},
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
static void addEntry(void *stored, Arena *arena, const void *before, const void *after);
static void refile(void *stored, const ScoreTables *tables);
static const Format format = {&fileType, 3, addEntry, refile};

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compareTables(const HighScore *a, const HighScore *b)
{
	if (a->data != b->data) {
		return ORDER(a->data, b->data);
	}
	return a->players != b->players ? ORDER(a->players, b->players) : ORDER(a->difficulty, b->difficulty);
}

static int compareEntries(const void *first, const void *second)
{
	const HighScore *a = first, *b = second;
	int byTable = compareTables(a, b);
	return byTable ? byTable : a->score != b->score ? ORDER(b->score, a->score) : ORDER(a->time, b->time);
}

/* Sorts the entries, and cuts each table to its size. */
static void keepBest(ScoreFile *file)
{
	HighScore *entries = file->entries.items;
	int kept = 0;
	if (file->entries.count > 0) {
		qsort(entries, (size_t)file->entries.count, sizeof *entries, compareEntries);
	}
	for (int i = 0; i < file->entries.count; i++) {
		if (kept < TABLE_SIZE || compareTables(&entries[kept - TABLE_SIZE], &entries[i]) != 0) {
			entries[kept++] = entries[i];
		}
	}
	file->entries.count = kept;
}

static void addEntry(void *stored, Arena *arena, const void *before, const void *after)
{
	(void)before;
	ScoreFile *file = stored;
	const ScoreFile *added = after;
	HighScore *entries = arenaAllocate(arena, (size_t)(file->entries.count + 1) * sizeof *entries);
	int count = 0;
	entries[count++] = *added->entries.items;
	EACH (const HighScore, entry, file->entries) {
		if (entry->run != entries->run) {
			entries[count++] = *entry;
		} else if (entry->score > entries->score) {
			/* A continue starts the score again, and a resume its wave, so a run may end below its best. */
			*entries = *entry;
			entries->name = added->entries.items->name;
		}
	}
	file->entries.items = entries;
	file->entries.count = count;
	keepBest(file);
}

/* Two tables may become one. */
static void refile(void *stored, const ScoreTables *tables)
{
	ScoreFile *file = stored;
	EACH (HighScore, entry, file->entries) {
		entry->data = scoreTablesHash(tables, entry->data);
	}
	keepBest(file);
}

bool scoresLoad(Scores *scores, Store *store)
{
	arenaFree(&scores->arena);
	return storeLoad(store, &format, "scores.json", &scores->arena, &scores->file);
}

void scoresSubmit(Scores *scores, Store *store, const HighScore *entry)
{
	storeChange(store, &format, "scores.json", NULL, &(ScoreFile){.entries = {(HighScore *)entry, 1}});
	scoresLoad(scores, store);
}

void scoresFree(Scores *scores)
{
	arenaFree(&scores->arena);
	*scores = (Scores){0};
}

ScoreTable scoresTable(const Scores *scores, uint64_t data, int difficulty, int players)
{
	ScoreTable table = {0};
	EACH (const HighScore, entry, scores->file.entries) {
		if (entry->data == data && entry->difficulty == difficulty && entry->players == players) {
			table = (ScoreTable){table.items ? table.items : entry, table.count + 1};
		}
	}
	return table;
}

const HighScore *scoresEntry(const Scores *scores, uint64_t run)
{
	EACH (const HighScore, entry, scores->file.entries) {
		if (entry->run == run) {
			return entry;
		}
	}
	return NULL;
}

int scoresRank(const Scores *scores, uint64_t run)
{
	const HighScore *entry = scoresEntry(scores, run);
	return entry ? (int)(entry - scoresTable(scores, entry->data, entry->difficulty, entry->players).items) + 1 : 0;
}

Digits scoreMarks(int continues, int resumes, int speed)
{
	Buffer marks = {0};
	if (continues > 0) {
		bufferPrint(&marks, " C%d", continues);
	}
	if (resumes > 0) {
		bufferPrint(&marks, " R%d", resumes);
	}
	if (speed < 100) {
		bufferPrint(&marks, " %d%%", speed);
	}
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%s", bufferText(&marks) + (marks.size > 0));
	bufferFree(&marks);
	return digits;
}
