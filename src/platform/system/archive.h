/* Zips, read as if they were folders and with nothing unpacked to the disk. files.h takes paths such as
 * moths.zip/gfx/moth.png by way of these. The folder that holds a zip's MOD_FILE stands for the zip as a whole. */
#pragma once

#include "platform/system/files.h"

#define MOD_FILE "mod.json"

enum { MAX_ZIP_ENTRIES = 10000, MAX_ZIP_NAME = 1000, MAX_ZIP_FILE_BYTES = 64 << 20, MAX_ZIP_BYTES = 256 << 20 };

/* Whether it is named as a zip is. */
bool archiveIsPath(const char *path);
/* Why the zip can't be used, or NULL. One that has a problem holds nothing. */
const char *archiveProblem(Arena *arena, const char *zip);

typedef struct {
	const char *zip;  /* NULL unless the path leads into a zip */
	const char *name; /* inside it, with no . or ..; empty for the zip as a whole, and NULL if nothing is there */
	bool isFolder;
	size_t size;
} ArchiveEntry;

/* Ask this before the disk: no two systems agree on what a path through a file means. */
ArchiveEntry archiveFind(Arena *arena, const char *path);
/* Returns the problem. It never gives more than the entry's `size`. */
const char *archiveRead(ArchiveEntry file, Buffer *out);
/* The names in a folder, sorted. */
Paths archiveList(Arena *arena, ArchiveEntry folder);

typedef struct {
	const char *name, *path; /* what to call it in the zip, and where it is read from */
	const char *bytes;       /* what it holds, if it has no path */
	size_t size;
} PackedFile;

/* Makes a zip of the files in memory. The same files always give the same bytes. Returns the problem. */
const char *archivePack(Arena *arena, const PackedFile *files, int count, Buffer *out);
