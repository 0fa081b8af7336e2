/* The stored replays: recent/ holds the last ten and each high score's, and saved/ those that the player named. */
#pragma once

#include "profile/replay.h"
#include "profile/scores.h"

enum { RECENT_REPLAYS = 10 };

typedef struct {
	const char *path;
	const char *name; /* NULL unless the player gave one */
	uint64_t run;
} StoredReplay;

typedef LIST(StoredReplay) StoredReplays;

/* The named ones, then the others, newest first. */
StoredReplays replayStoreList(const Store *store, Arena *arena);
/* A run that was resumed has several parts; later parts have higher numbers. Drops what is no longer to be kept. */
bool replayStoreAdd(Store *store, Scores *scores, uint64_t run, uint64_t part, const Buffer *replay);
/* Never replaces another. Returns the path, or NULL if it has to wait for the disk. */
const char *replayStoreSaveAs(Store *store, Arena *arena, const char *name, const Buffer *replay);

/* Whether it is named as a replay is. */
bool replayIsPath(const char *path);
