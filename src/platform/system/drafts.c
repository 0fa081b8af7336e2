/* Replacing a file by way of a draft, and clearing the drafts that a crash has left. */
#include "base/text.h"
#include "platform/system/disk.h"
#include "platform/system/trees.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>

#define DRAFT_START ".starclaw-"

/* Whether draftPath gave that name to a process that has ended. */
static bool isAbandonedDraft(const char *name)
{
	const char *rest = textAfter(name, DRAFT_START);
	uint64_t serial = 0, writer = 0;
	if (!rest || !textToWhole(rest, '.', &serial)) {
		return false;
	}
	rest = strchr(rest, '.') + 1;
	return textToWhole(rest, '.', &writer) && textStartsWith(strchr(rest, '.'), ".tmp") && writer <= INT_MAX &&
	       processHasEnded((int)writer);
}

void folderClearDrafts(const char *folder)
{
	Arena arena = {0};
	Paths names = diskList(&arena, folder);
	EACH (const char *, name, names) {
		if (isAbandonedDraft(*name)) {
			treeDelete(arenaPrint(&arena, "%s/%s", folder, *name));
		}
	}
	arenaFree(&arena);
}

const char *draftPath(Arena *arena, const char *folder, const char *ending)
{
	static atomic_uint drafts;
	const char *path = arenaPrint(arena, "%s/" DRAFT_START "%u.%d.tmp%s", folder, drafts++, processNumber(), ending);
	folderClearDrafts(folder);
	/* A process that crashed may have had this one's number. */
	treeDelete(path);
	return path;
}

/* `replaced` is the file whose permissions it is to have, or NULL. */
static bool writeWhole(const char *path, const void *bytes, size_t size, const DiskStatus *replaced)
{
	FILE *file = diskOpen(path, DISK_WRITE);
	if (!file) {
		return false;
	}
	/* Some file systems have no permissions, and the save matters more. */
	if (replaced) {
		diskSetPermissions(file, replaced->permissions);
	}
	bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && diskSync(file);
	return fclose(file) == 0 && written;
}

/* Renaming over a device or a pipe would destroy it, and a deleted file behind /dev/stdout has no name to take. */
static bool isWrittenInPlace(const DiskStatus *status)
{
	return !status->isPlain || status->isNameless;
}

const char *fileReplace(const char *path, const void *bytes, size_t size)
{
	DiskStatus old;
	bool exists = diskStatus(path, &old);
	if (exists && isWrittenInPlace(&old)) {
		return writeWhole(path, bytes, size, NULL) ? NULL : strerror(errno);
	}
	Arena arena = {0};
	const char *target = pathTarget(&arena, path), *draft = draftPath(&arena, pathFolder(&arena, target), "");
	const char *problem = NULL;
	if (!writeWhole(draft, bytes, size, exists ? &old : NULL) || !diskRename(draft, target)) {
		problem = strerror(errno);
		diskRemove(draft);
	}
	arenaFree(&arena);
	return problem;
}

const char *fileCheckWritable(const char *path)
{
	if (fileIsInZip(path)) {
		return "it is inside a zip; name a place outside it";
	}
	DiskStatus status;
	bool exists = diskStatus(path, &status);
	if (!exists && errno != ENOENT) {
		return strerror(errno);
	}
	if (exists && status.isFolder) {
		return "it is a folder; name a file inside it";
	}
	Arena arena = {0};
	const char *changed = exists && isWrittenInPlace(&status) ? path : pathFolder(&arena, pathTarget(&arena, path));
	const char *problem = diskMayWrite(changed) ? NULL
	                      : errno == ENOENT     ? "its folder doesn't exist; make that first"
	                                            : strerror(errno);
	arenaFree(&arena);
	return problem;
}
