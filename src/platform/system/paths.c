/* Taking paths apart, and finding where they lead. */
#include "base/text.h"
#include "platform/system/archive.h"
#include "platform/system/disk.h"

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

bool pathHasEnding(const char *path, const char *ending)
{
	const char *dot = strrchr(path, '.');
	return dot && textMeans(dot, ending);
}

bool pathNamesDevice(const char *path)
{
	static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
	Arena arena = {0};
	const char *name = pathName(path);
	char *stem = arenaText(&arena, name, strcspn(name, ".")), *digit = strpbrk(stem, "0123456789");
	bool found = false;
	for (int i = 0; i < COUNT_OF(devices); i++) {
		found |= textMeans(stem, devices[i]);
	}
	if (digit) {
		*digit = '0';
		found |= textMeans(stem, "com0") || textMeans(stem, "lpt0");
	}
	arenaFree(&arena);
	return found;
}

const char *pathResolve(Arena *arena, const char *path)
{
	ArchiveEntry entry = archiveFind(arena, path);
	if (!entry.zip) {
		return diskResolve(arena, path);
	}
	const char *resolved = entry.name ? diskResolve(arena, entry.zip) : NULL;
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
	return !*pathName(folder);
}

bool pathIsInside(const char *path, const char *folder)
{
	const char *rest = textAfter(path, folder);
	return rest && (*rest == '/' || isRoot(folder));
}

const char *pathShorten(const char *path)
{
	Arena arena = {0};
	const char *here = diskWorkingFolder(&arena);
	size_t skipped = here && !isRoot(here) && pathIsInside(path, here) ? strlen(here) + 1 : 0;
	arenaFree(&arena);
	return path + skipped;
}

Paths pathsTake(Arena *arena, Buffer *pointers)
{
	Paths paths = {arenaCopy(arena, bufferText(pointers), pointers->size), BUFFER_COUNT(pointers, const char *)};
	bufferFree(pointers);
	return paths;
}
