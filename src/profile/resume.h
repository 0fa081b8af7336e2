/* Runs that were interrupted: resume.json. Each is plain fields, so it survives a change to the rules. */
#pragma once

#include "profile/scores.h"
#include "profile/setup.h"

enum { MAX_INTERRUPTED = 100 };

/* The figures of a run's results. */
typedef struct {
	int ticks, kills, grazes, bestChain, bombs, deaths;
} RunTotals;

typedef struct {
	Def def;
	const char *path, *title; /* If it is no longer at that path, an installed mod of that title stands in. */
} ResumeMod;

typedef struct {
	Def def;
	uint64_t run, data;
	const StoredSetup *start;  /* How its last wave began, less what it has lost since. */
	const char *file, *folder; /* resolved; NULL for the game's own data */
	bool ranked;
	int speed;
	LIST(const uint64_t) splits;
	RunTotals totals;
	int course;
	const char *ships[MAX_PLAYERS]; /* By name. Where one is NULL or unknown, the start's number stands. */
	LIST(const ResumeMod) mods;     /* In order. If there are none, `file` may name one, as it does in version 2. */
} Interrupted;

typedef struct {
	Stored stored;
	LIST(const Interrupted) runs; /* newest first */
} ResumeFile;

ResumeFile resumeLoad(Store *store, Arena *arena);
/* Where the run's mods were. */
PlayerFiles resumeFiles(const Interrupted *run);
/* Their titles, as in "Moths + Hard mode", or "" for none. */
const char *resumeTitle(Arena *arena, const Interrupted *run);
/* Whether the run has no score and no finished wave. Such a run is dropped when a new one is stored. */
bool resumeIsWorthless(const StageSetup *start, int wavesFlown);
/* It takes the place of the same run. In a full list, the oldest unranked run makes room, or else the oldest. */
void resumeRemember(Store *store, const Interrupted *run);
void resumeForget(Store *store, uint64_t run);
