/* Runs that were interrupted: resume.json. Each is plain fields, so it survives a change to the rules. */
#pragma once

#include "profile/scores.h"
#include "profile/setup.h"

enum { MAX_INTERRUPTED = 6 };

typedef struct {
	Def def;
	uint64_t run, data;
	const StoredSetup *start;  /* of the wave that it was in */
	const char *file, *folder; /* resolved; NULL for the game's own data */
	bool ranked;
	int speed;
	LIST(const uint64_t) splits;
} Interrupted;

typedef struct {
	Stored stored;
	LIST(const Interrupted) runs; /* newest first */
} ResumeFile;

ResumeFile resumeLoad(Store *store, Arena *arena);
/* It takes the place of the same run, and of any other that is unranked or hasn't left its first wave. */
void resumeRemember(Store *store, const Interrupted *run);
void resumeForget(Store *store, uint64_t run);
