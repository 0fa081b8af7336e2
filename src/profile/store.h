/* The player's own folder. Nothing in it is ever lost: files are written whole and then renamed, a damaged one is
 * set aside under a new name, and one from a newer version is left alone. What can't be written waits in memory, where
 * loading still sees it, until storeRetry gets it to the disk. */
#pragma once

#include "profile/format.h"

typedef struct Store {
	const char *folder;   /* NULL stores nothing */
	const char *progress; /* the folder inside it for campaigns and practice, with its slash; NULL for itself */
	Buffer notice;        /* problems that the screen has yet to show; they have been logged already */
	Buffer said;          /* the lasting problems that have been reported, so that none is repeated */
	struct Unsaved *unsaved;
	ScoreTables scoreTables;
} Store;

void storeComplain(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);
const char *storePath(const Store *store, Arena *arena, const char *name);
/* The name of a file that belongs with the game data in use. */
const char *storeProgressName(const Store *store, Arena *arena, const char *name);

/* Gives the defaults if it can't be read. Returns false only if a file exists and had to be left unread. */
bool storeLoad(Store *store, const Format *format, const char *name, Arena *arena, void *object);
/* Saves a change, not a whole state, so that running copies keep each other's: the format's `merge` applies it to
 * what the file holds by then. `before` may be NULL for the defaults. */
void storeChange(Store *store, const Format *format, const char *name, const void *before, const void *after);
/* Saves a file that only this copy writes. Returns whether it is on the disk yet. */
bool storeWrite(Store *store, const char *name, const Buffer *bytes);
/* On the disk, or waiting to be. */
bool storeHas(const Store *store, const char *name);
/* Renames it to end in .erased. */
void storeErase(Store *store, const char *name);

/* Writes what is waiting, and returns whether nothing is left. */
bool storeRetry(Store *store);
/* Tries once more, names whatever is still unsaved, and frees the store. Returns whether all was saved. */
bool storeClose(Store *store);
