/* Attempts and best results in practice: practice.json. */
#pragma once

#include "profile/store.h"

typedef struct {
	Def def;
	const char *name; /* the wave's, so that the record stays with it when other data changes */
	int wave, phase, difficulty, players;
	int attempts, clears;
	/* These count only clears with no rewind, loaded state or slow motion. fewestHits is UNSET before the first. */
	uint64_t bestScore;
	int fewestHits, bestTicks;
} PracticeRecord;

typedef struct {
	Stored stored;
	LIST(PracticeRecord) records;
} PracticeFile;

PracticeFile practiceRecordsLoad(Store *store, Arena *arena);
/* The record with the same name, wave, phase, difficulty and players, or an empty one. */
PracticeRecord practiceRecordsFind(const PracticeFile *file, PracticeRecord wanted);
/* Adds its counts to the record, and keeps the better results. */
PracticeFile practiceRecordsAdd(Store *store, Arena *arena, const PracticeRecord *result);
