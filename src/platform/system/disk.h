/* Private to platform/: the calls on real files that each system makes in its own way. They know nothing of zips.
 * One that fails sets errno. Paths are UTF-8, with forward slashes. */
#pragma once

#include "platform/system/files.h"

#include <stdio.h>

typedef struct {
	bool isPlain, isFolder;
	bool isNameless; /* deleted, but still open somewhere */
	uint64_t size;
	uint64_t version; /* with its size, this tells it from other files, and from itself before a change */
	int64_t seconds;  /* of its last change */
	unsigned permissions;
} DiskStatus;

/* It follows links. */
bool diskStatus(const char *path, DiskStatus *status);
bool diskIsLink(const char *path);
/* Where a link leads, as a path that needs no other. NULL if it is no link. */
const char *diskFollowLink(Arena *arena, const char *path);
/* Absolute and with links followed, or NULL. */
const char *diskResolve(Arena *arena, const char *path);
const char *diskWorkingFolder(Arena *arena);
/* The names in a folder, sorted, with . and .. among them. `items` is NULL if it can't be read. */
Paths diskList(Arena *arena, const char *folder);
bool diskMayWrite(const char *path);

typedef enum { DISK_READ, DISK_WRITE, DISK_WRITE_NEW } DiskAccess;

FILE *diskOpen(const char *path, DiskAccess access);
void diskSetPermissions(FILE *file, unsigned permissions);
/* Returns once what was flushed would outlast a power cut. */
bool diskSync(FILE *file);
/* In one step, over any file that is at `to`. */
bool diskRename(const char *from, const char *to);
/* A file, a link or an empty folder. */
bool diskRemove(const char *path);
bool diskMakeFolder(const char *path);

/* Makes a list of the pointers that were appended to the buffer, and frees it. */
Paths pathsTake(Arena *arena, Buffer *pointers);

int processNumber(void);
bool processHasEnded(int number);
