#include "platform/files.h"

#include "base/random.h"
#include "base/text.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool hasAssets(Arena *arena, const char *folder)
{
	return folder && fileExists(arenaPrint(arena, "%sgfx", folder));
}

const char *gameFolder(void)
{
	static char folder[PATH_MAX];
	if (!folder[0]) {
		Arena arena = {0};
		char *beside = SDL_GetBasePath();
		const char *installed = beside ? arenaPrint(&arena, "%s" STARCLAW_INSTALLED "/", beside) : NULL;
		const char *elsewhere = hasAssets(&arena, installed) ? installed : STARCLAW_HOME;
		const char *found = pathResolve(&arena, hasAssets(&arena, beside) ? beside : elsewhere);
		snprintf(folder, sizeof folder, "%s", found ? found : STARCLAW_HOME);
		SDL_free(beside);
		arenaFree(&arena);
	}
	return folder;
}

const char *userFolder(Arena *arena)
{
	/* SDL would take an empty value for the root folder. */
	const char *dataHome = getenv("XDG_DATA_HOME");
	if (dataHome && !*dataHome) {
		unsetenv("XDG_DATA_HOME");
	}
	char *path = SDL_GetPrefPath("", "starclaw");
	const char *folder = path ? arenaText(arena, path, strlen(path) - 1) : NULL;
	SDL_free(path);
	return folder;
}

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
	char resolved[PATH_MAX];
	return realpath(path, resolved) ? arenaText(arena, resolved, strlen(resolved)) : NULL;
}

bool pathIsInside(const char *path, const char *folder)
{
	size_t length = strlen(folder);
	return strncmp(path, folder, length) == 0 && (path[length] == '/' || length == 1);
}

const char *pathShorten(const char *path)
{
	char here[PATH_MAX];
	return getcwd(here, sizeof here) && here[1] && pathIsInside(path, here) ? path + strlen(here) + 1 : path;
}

uint64_t fileStamp(const char *path)
{
	struct stat status;
	if (stat(path, &status) != 0) {
		return 0;
	}
	const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
	return hashBytes(0, facts, sizeof facts) | 1;
}

int64_t fileTime(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 ? status.st_ctime : 0;
}

bool fileExists(const char *path)
{
	return fileStamp(path) != 0;
}

bool fileIsPlain(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *fileRead(const char *path, size_t limit, Buffer *out)
{
	FILE *file = fopen(path, "rb");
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
	if (out->size > limit) {
		static _Thread_local char tooLarge[64];
		snprintf(tooLarge, sizeof tooLarge, "larger than the limit of %zu MiB", limit >> 20);
		return tooLarge;
	}
	return problem;
}

static bool writeWhole(const char *path, const void *bytes, size_t size)
{
	FILE *file = fopen(path, "wb");
	if (!file) {
		return false;
	}
	/* Pipes and devices can't be synced, and needn't be. */
	bool written =
		fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
	return fclose(file) == 0 && written;
}

const char *fileReplace(const char *path, const void *bytes, size_t size)
{
	/* Renaming over a device or a link would destroy it rather than write to it. */
	if (fileExists(path) && !fileIsPlain(path)) {
		return writeWhole(path, bytes, size) ? NULL : strerror(errno);
	}
	Arena arena = {0};
	const char *resolved = pathResolve(&arena, path), *target = resolved ? resolved : path;
	const char *draft = arenaPrint(&arena, "%s.%ld.tmp", target, (long)getpid()), *problem = NULL;
	if (!writeWhole(draft, bytes, size) || rename(draft, target) != 0) {
		problem = strerror(errno);
		remove(draft);
	}
	arenaFree(&arena);
	return problem;
}

const char *folderMake(const char *path)
{
	return mkdir(path, 0777) == 0 || errno == EEXIST ? NULL : strerror(errno);
}

Paths folderList(Arena *arena, const char *folder, const char *ending)
{
	struct dirent **entries = NULL;
	int found = scandir(folder, &entries, NULL, alphasort);
	Paths paths = {arenaAllocate(arena, (size_t)(found + 1) * sizeof *paths.items), 0};
	for (int i = 0; i < found; i++) {
		if (textEndsWith(entries[i]->d_name, ending)) {
			paths.items[paths.count++] = arenaPrint(arena, "%s/%s", folder, entries[i]->d_name);
		}
		free(entries[i]);
	}
	free(entries);
	return paths;
}

int lockTake(const char *path, bool wait)
{
	int lock = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
	if (lock >= 0 && flock(lock, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
		close(lock);
		return LOCK_FAILED;
	}
	return lock;
}

void lockRelease(int lock)
{
	if (lock != LOCK_FAILED) {
		close(lock);
	}
}

bool terminalAttached(void)
{
	return isatty(STDERR_FILENO);
}
