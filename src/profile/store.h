/* The player's own folder. Nothing in it is ever lost: files are written whole and then renamed, a damaged one is
 * set aside under a new name, and one from a newer version is left alone. */
#pragma once

#include "profile/format.h"

typedef struct {
	const char *folder; /* NULL stores nothing */
	Buffer notice;      /* the last problem, for the screen; it has been logged already */
} Store;

void storeComplain(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);
const char *storePath(const Store *store, Arena *arena, const char *name);

/* Gives the defaults if it can't be read. Returns whether the file may be replaced. */
bool storeLoad(Store *store, const Format *format, const char *name, Arena *arena, void *object);
/* Complains and returns false on failure. */
bool storeWrite(Store *store, const char *name, const Buffer *bytes);
/* Loads, calls `change` and saves, while other running copies wait. `change` is called whatever happens. */
bool storeUpdate(Store *store, const Format *format, const char *name, Arena *arena, void *object,
                 void (*change)(void *object, Arena *arena, const void *context), const void *context);
