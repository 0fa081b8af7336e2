/* Files and folders. A function that returns `const char *problem` gives NULL on success, else the reason. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* The folder that holds data/, gfx/ and the rest: the program's own, the installed one, or else the checkout's. */
const char *gameFolder(void);
/* Where a player's own files are kept, made if need be. NULL if there can be none. */
const char *userFolder(Arena *arena);

const char *pathFolder(Arena *arena, const char *path);
const char *pathName(const char *path);
/* Absolute and with links followed. NULL if nothing is there. */
const char *pathResolve(Arena *arena, const char *path);
/* Both must be resolved. */
bool pathIsInside(const char *path, const char *folder);
/* Relative to the working folder if it lies inside. */
const char *pathShorten(const char *path);

/* Changes whenever the file is written or replaced; 0 if it is missing. */
uint64_t fileStamp(const char *path);
/* When it was last written, in seconds since 1970. */
int64_t fileTime(const char *path);
bool fileExists(const char *path);
/* Not a folder, a pipe or a device. */
bool fileIsPlain(const char *path);
const char *fileRead(const char *path, size_t limit, Buffer *out);
/* Writes a whole new file, then renames it into place: a crash or a full disk leaves the old one as it was. */
const char *fileReplace(const char *path, const void *bytes, size_t size);

typedef LIST(const char *) Paths;

const char *folderMake(const char *path);
/* The paths in a folder that end so, sorted. */
Paths folderList(Arena *arena, const char *folder, const char *ending);

enum { LOCK_FAILED = -1 };

/* Keeps other copies of the game out until it is released or this one dies. */
int lockTake(const char *path, bool wait);
void lockRelease(int lock);

/* Whether someone is likely to read standard error. */
bool terminalAttached(void);
