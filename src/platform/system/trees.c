#include "platform/system/trees.h"

#include "base/random.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define TOO_LARGE "it is over the limit of 512 MiB or 10,000 files"

typedef struct {
	Arena arena;
	const char *root, *resolved;
	Buffer files; /* What each file's path has after the root's, as pointers. */
	int entries;
} Listing;

static void listFrom(Listing *listing, const char *path)
{
	const char *rest = path + strlen(listing->root);
	bool isInnerLink = *rest && diskIsLink(path);
	listing->entries++;
	if (*pathName(path) && fileIsPlain(path)) {
		const char *target = isInnerLink ? pathResolve(&listing->arena, path) : NULL;
		if (!isInnerLink || (target && pathIsInside(target, listing->resolved))) {
			bufferAppend(&listing->files, &rest, sizeof rest);
		}
	} else if (!isInnerLink) {
		Paths inner = folderList(&listing->arena, path, "");
		for (int i = 0; i < inner.count && listing->entries <= MAX_TREE_FILES; i++) {
			if (*pathName(inner.items[i]) != '.') {
				listFrom(listing, inner.items[i]);
			}
		}
	}
}

static const char *list(Listing *listing, const char *path, Paths *files)
{
	listing->root = path;
	listing->resolved = pathResolve(&listing->arena, path);
	if (!listing->resolved) {
		return strerror(ENOENT);
	}
	listFrom(listing, path);
	*files = pathsTake(&listing->arena, &listing->files);
	return listing->entries <= MAX_TREE_FILES ? NULL : TOO_LARGE;
}

uint64_t treeStamp(const char *path)
{
	Listing listing = {0};
	Paths files = {0};
	uint64_t stamp = 1;
	list(&listing, path, &files);
	EACH (const char *, file, files) {
		stamp = hashText(stamp ^ fileStamp(arenaPrint(&listing.arena, "%s%s", path, *file)), *file);
	}
	arenaFree(&listing.arena);
	return stamp;
}

void foldersMakeAbove(Arena *arena, const char *path)
{
	for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		folderMake(arenaText(arena, path, (size_t)(slash - path)));
	}
}

static const char *writeNew(const char *path, const Buffer *bytes)
{
	FILE *file = diskOpen(path, DISK_WRITE_NEW);
	if (!file) {
		return strerror(errno);
	}
	bool written = fwrite(bufferText(bytes), 1, bytes->size, file) == bytes->size;
	return fclose(file) == 0 && written ? NULL : strerror(errno);
}

const char *treeCopy(const char *from, const char *to)
{
	Listing listing = {0};
	Paths files = {0};
	Buffer bytes = {0};
	size_t total = 0;
	const char *problem = list(&listing, from, &files);
	for (int i = 0; i < files.count && !problem; i++) {
		const char *copy = arenaPrint(&listing.arena, "%s%s", to, files.items[i]);
		foldersMakeAbove(&listing.arena, copy);
		problem = fileRead(arenaPrint(&listing.arena, "%s%s", listing.root, files.items[i]), MAX_TREE_BYTES, &bytes);
		total += bytes.size;
		problem = problem ? problem : total > MAX_TREE_BYTES ? TOO_LARGE : writeNew(copy, &bytes);
	}
	bufferFree(&bytes);
	arenaFree(&listing.arena);
	return problem;
}

const char *treeMove(const char *from, const char *to)
{
	return fileExists(to) ? strerror(EEXIST) : fileRename(from, to);
}

bool treesMatch(const char *a, const char *b)
{
	Listing listings[2] = {0};
	Paths files[2] = {0};
	Buffer bytes[2] = {0};
	bool match =
		!list(&listings[0], a, &files[0]) && !list(&listings[1], b, &files[1]) && files[0].count == files[1].count;
	for (int i = 0; match && i < files[0].count; i++) {
		for (int side = 0; side < 2; side++) {
			const char *path = arenaPrint(&listings[side].arena, "%s%s", listings[side].root, files[0].items[i]);
			match &= !fileRead(path, MAX_TREE_BYTES, &bytes[side]);
		}
		match &=
			bytes[0].size == bytes[1].size && memcmp(bufferText(&bytes[0]), bufferText(&bytes[1]), bytes[0].size) == 0;
	}
	for (int side = 0; side < 2; side++) {
		bufferFree(&bytes[side]);
		arenaFree(&listings[side].arena);
	}
	return match;
}

void treeDelete(const char *path)
{
	Arena arena = {0};
	Paths inner = !diskIsLink(path) && !fileIsPlain(path) ? folderList(&arena, path, "") : (Paths){0};
	EACH (const char *, entry, inner) {
		if (strcmp(pathName(*entry), ".") != 0 && strcmp(pathName(*entry), "..") != 0) {
			treeDelete(*entry);
		}
	}
	diskRemove(path);
	arenaFree(&arena);
}
