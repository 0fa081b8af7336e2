/* Looking at files and folders, and reading them, on the disk or in a zip. */
#include "platform/system/files.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/system/archive.h"
#include "platform/system/arrivals.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <string.h>

/* What is in a zip has the zip's own identity and times. */
static bool statusOf(const char *path, DiskStatus *status)
{
	Arena arena = {0};
	ArchiveEntry entry = archiveFind(&arena, path);
	bool exists = entry.zip ? entry.name && diskStatus(entry.zip, status) : diskStatus(path, status);
	if (entry.zip) {
		status->isFolder = entry.isFolder;
		status->isPlain = !entry.isFolder;
		status->size = entry.size;
	}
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

bool fileIsInZip(const char *path)
{
	Arena arena = {0};
	bool isInZip = archiveFind(&arena, path).zip != NULL;
	arenaFree(&arena);
	return isInZip;
}

static const char *readFromZip(ArchiveEntry entry, size_t limit, Buffer *out)
{
	return !entry.name          ? strerror(ENOENT)
	       : entry.isFolder     ? strerror(EISDIR)
	       : entry.size > limit ? overLimit(limit)
	                            : archiveRead(entry, out);
}

static const char *readFromDisk(const char *path, size_t limit, Buffer *out)
{
	FILE *file = diskOpen(path, DISK_READ);
	if (!file) {
		return strerror(errno);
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

const char *fileRead(const char *path, size_t limit, Buffer *out)
{
	if (fileHurry(path)) {
		return "it is still being downloaded; try again in a moment";
	}
	Arena arena = {0};
	ArchiveEntry entry = archiveFind(&arena, path);
	const char *problem = entry.zip ? readFromZip(entry, limit, out) : readFromDisk(path, limit, out);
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

const char *folderMake(const char *path)
{
	return diskMakeFolder(path) || errno == EEXIST ? NULL : strerror(errno);
}

Paths folderList(Arena *arena, const char *folder, const char *ending)
{
	ArchiveEntry entry = archiveFind(arena, arenaPrint(arena, "%s/", folder));
	Paths names = !entry.zip ? diskList(arena, folder) : entry.name ? archiveList(arena, entry) : (Paths){0};
	Paths paths = {arenaAllocate(arena, (size_t)(names.count + 1) * sizeof *paths.items), 0};
	EACH (const char *, name, names) {
		if (!*ending || (**name != '.' && textEndsWith(*name, ending))) {
			paths.items[paths.count++] = arenaPrint(arena, "%s/%s", folder, *name);
		}
	}
	return paths;
}
