/* Emscripten's files ignore a slash at the end of a path, and never give ENOTDIR for a path through a file, which is
 * how files.c knows to look in a zip. build.cmake has the linker send these calls of posix/disk.c through here. */
#include "platform/system/archive.h"
#include "platform/system/disk.h"

#include <errno.h>
#include <string.h>

bool __real_diskStatus(const char *path, DiskStatus *status);
const char *__real_diskResolve(Arena *arena, const char *path);
Paths __real_diskList(Arena *arena, const char *folder);
FILE *__real_diskOpen(const char *path, DiskAccess access);

/* It sets errno if so. */
static bool leadsThroughZip(const char *path)
{
	Buffer start = {0};
	bool leads = false;
	for (const char *slash = path; !leads && (slash = strchr(slash, '/')); slash++) {
		DiskStatus status;
		bufferAppend(&start, path + start.size, (size_t)(slash - path) - start.size);
		leads = archiveIsPath(bufferText(&start)) && __real_diskStatus(start.bytes, &status) && status.isPlain;
	}
	bufferFree(&start);
	errno = leads ? ENOTDIR : errno;
	return leads;
}

bool __wrap_diskStatus(const char *path, DiskStatus *status)
{
	return !leadsThroughZip(path) && __real_diskStatus(path, status);
}

const char *__wrap_diskResolve(Arena *arena, const char *path)
{
	return leadsThroughZip(path) ? NULL : __real_diskResolve(arena, path);
}

Paths __wrap_diskList(Arena *arena, const char *folder)
{
	return leadsThroughZip(folder) ? (Paths){0} : __real_diskList(arena, folder);
}

FILE *__wrap_diskOpen(const char *path, DiskAccess access)
{
	return leadsThroughZip(path) ? NULL : __real_diskOpen(path, access);
}
