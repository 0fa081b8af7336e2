/* Replacing a file by way of a draft, and clearing the drafts that a crash has left. */
#include "base/text.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>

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
	static atomic_uint drafts;
	DiskStatus old;
	bool exists = diskStatus(path, &old);
	if (exists && isWrittenInPlace(&old)) {
		return writeWhole(path, bytes, size, NULL) ? NULL : strerror(errno);
	}
	Arena arena = {0};
	const char *target = pathTarget(&arena, path), *folder = pathFolder(&arena, target), *problem = NULL;
	const char *draft = arenaPrint(&arena, "%s/.starclaw-%u.%d.tmp", folder, drafts++, processNumber());
	folderClearDrafts(folder, (const char *const[]){DRAFT_NAMES, NULL});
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

/* Whether it is called NAME.PID.tmp, for one of the names and a process that has ended. */
static bool isAbandonedDraft(Arena *arena, const char *file, const char *const *names)
{
	if (!textEndsWith(file, ".tmp")) {
		return false;
	}
	char *name = arenaText(arena, file, strlen(file) - strlen(".tmp")), *dot = strrchr(name, '.');
	uint64_t writer = 0;
	if (!dot || !textToWhole(dot + 1, '\0', &writer) || writer > INT_MAX) {
		return false;
	}
	*dot = '\0';
	while (*names && !nameMatches(*names, name)) {
		names++;
	}
	return *names && processHasEnded((int)writer);
}

void folderClearDrafts(const char *folder, const char *const *names)
{
	Arena arena = {0};
	Paths files = diskList(&arena, folder);
	EACH (const char *, file, files) {
		if (isAbandonedDraft(&arena, *file, names)) {
			diskRemove(arenaPrint(&arena, "%s/%s", folder, *file));
		}
	}
	arenaFree(&arena);
}
