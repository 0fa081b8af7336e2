#include "platform/system/files.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/system/archive.h"
#include "platform/system/arrivals.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>

const char *pathFolder(Arena *arena, const char *path)
{
	size_t length = (size_t)(pathName(path) - path);
	return length ? arenaText(arena, path, length) : ".";
}

const char *pathName(const char *path)
{
	const char *slash = strrchr(path, '/');
	return slash ? slash + 1 : path;
}

const char *pathResolve(Arena *arena, const char *path)
{
	const char *resolved = diskResolve(arena, path);
	if (resolved) {
		return resolved;
	}
	ArchiveEntry entry = errno == ENOTDIR ? archiveFind(arena, path) : (ArchiveEntry){0};
	resolved = entry.zip ? diskResolve(arena, entry.zip) : NULL;
	return resolved ? arenaPrint(arena, "%s%s%s", resolved, *entry.name ? "/" : "", entry.name) : NULL;
}

const char *pathTarget(Arena *arena, const char *path)
{
	enum { MOST_LINKS = 40 };
	const char *next = NULL;
	for (int links = 0; links < MOST_LINKS && (next = diskFollowLink(arena, path)); links++) {
		path = next;
	}
	const char *folder = pathResolve(arena, pathFolder(arena, path));
	return folder ? arenaPrint(arena, "%s/%s", folder, pathName(path)) : path;
}

/* Of the resolved paths, only a root ends in a slash. */
static bool isRoot(const char *folder)
{
	return textEndsWith(folder, "/");
}

bool pathIsInside(const char *path, const char *folder)
{
	size_t length = strlen(folder);
	return strncmp(path, folder, length) == 0 && (path[length] == '/' || isRoot(folder));
}

const char *pathShorten(const char *path)
{
	Arena arena = {0};
	const char *here = diskWorkingFolder(&arena);
	size_t skipped = here && !isRoot(here) && pathIsInside(path, here) ? strlen(here) + 1 : 0;
	arenaFree(&arena);
	return path + skipped;
}

/* What is in a zip has the zip's own identity and times. */
static bool statusOf(const char *path, DiskStatus *status)
{
	if (diskStatus(path, status)) {
		return true;
	}
	Arena arena = {0};
	ArchiveEntry entry = errno == ENOTDIR ? archiveFind(&arena, path) : (ArchiveEntry){0};
	bool exists = entry.zip && diskStatus(entry.zip, status);
	status->isFolder = entry.isFolder;
	status->isPlain = !entry.isFolder;
	status->size = entry.size;
	arenaFree(&arena);
	return exists;
}

uint64_t fileStamp(const char *path)
{
	DiskStatus status;
	return statusOf(path, &status) ? hashBytes(status.version, &status.size, sizeof status.size) | 1 : 0;
}

uint64_t fileIdentity(const char *path)
{
	return path ? hashText(fileStamp(path), path) : 0;
}

int64_t fileTime(const char *path)
{
	DiskStatus status;
	return statusOf(path, &status) ? status.seconds : 0;
}

bool fileExists(const char *path)
{
	return fileStamp(path) != 0;
}

bool fileIsPlain(const char *path)
{
	DiskStatus status;
	return statusOf(path, &status) && status.isPlain;
}

bool fileIsFolder(const char *path)
{
	Arena arena = {0};
	DiskStatus status;
	bool isFolder = statusOf(arenaPrint(&arena, "%s/.", path), &status) && status.isFolder;
	arenaFree(&arena);
	return isFolder;
}

bool fileIsEmpty(const char *path)
{
	DiskStatus status;
	return statusOf(path, &status) && status.size == 0;
}

static const char *overLimit(size_t limit)
{
	static _Thread_local char tooLarge[64];
	snprintf(tooLarge, sizeof tooLarge, "larger than the limit of %zu MiB", limit >> 20);
	return tooLarge;
}

static const char *readFromZip(const char *path, size_t limit, Buffer *out)
{
	Arena arena = {0};
	ArchiveEntry entry = archiveFind(&arena, path);
	const char *problem = !entry.zip           ? strerror(ENOENT)
	                      : entry.isFolder     ? strerror(EISDIR)
	                      : entry.size > limit ? overLimit(limit)
	                                           : archiveRead(entry, out);
	arenaFree(&arena);
	return problem;
}

bool fileIsInZip(const char *path)
{
	DiskStatus status;
	return !diskStatus(path, &status) && errno == ENOTDIR && fileExists(path);
}

const char *fileRead(const char *path, size_t limit, Buffer *out)
{
	if (fileHurry(path)) {
		return "it is still being downloaded; try again in a moment";
	}
	FILE *file = diskOpen(path, DISK_READ);
	if (!file) {
		return errno == ENOTDIR ? readFromZip(path, limit, out) : strerror(errno);
	}
	char chunk[16 * 1024];
	size_t size = 0;
	bufferClear(out);
	while (out->size <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0) {
		bufferAppend(out, chunk, size);
	}
	const char *problem = ferror(file) ? strerror(errno) : NULL;
	fclose(file);
	return out->size > limit ? overLimit(limit) : problem;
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

const char *fileRename(const char *from, const char *to)
{
	return diskRename(from, to) ? NULL : strerror(errno);
}

void fileDelete(const char *path)
{
	diskRemove(path);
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

const char *folderMake(const char *path)
{
	return diskMakeFolder(path) || errno == EEXIST ? NULL : strerror(errno);
}

Paths folderList(Arena *arena, const char *folder, const char *ending)
{
	Paths names = diskList(arena, folder);
	if (!names.items && errno == ENOTDIR) {
		ArchiveEntry entry = archiveFind(arena, folder);
		names = entry.zip ? archiveList(arena, entry) : names;
	}
	Paths paths = {arenaAllocate(arena, (size_t)(names.count + 1) * sizeof *paths.items), 0};
	EACH (const char *, name, names) {
		if (!*ending || (**name != '.' && textEndsWith(*name, ending))) {
			paths.items[paths.count++] = arenaPrint(arena, "%s/%s", folder, *name);
		}
	}
	return paths;
}
