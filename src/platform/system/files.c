#include "platform/system/files.h"

#include "base/random.h"
#include "base/text.h"
#include "platform/system/archive.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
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
	if (realpath(path, resolved)) {
		return arenaText(arena, resolved, strlen(resolved));
	}
	ArchiveEntry entry = errno == ENOTDIR ? archiveFind(arena, path) : (ArchiveEntry){0};
	return entry.zip && realpath(entry.zip, resolved)
	           ? arenaPrint(arena, "%s%s%s", resolved, *entry.name ? "/" : "", entry.name)
	           : NULL;
}

const char *pathTarget(Arena *arena, const char *path)
{
	enum { MOST_LINKS = 40 };
	char link[PATH_MAX];
	ssize_t length = 0;
	for (int links = 0; links < MOST_LINKS && (length = readlink(path, link, sizeof link)) > 0; links++) {
		const char *next = arenaText(arena, link, (size_t)length);
		path = *next == '/' ? next : arenaPrint(arena, "%s/%s", pathFolder(arena, path), next);
	}
	const char *folder = pathResolve(arena, pathFolder(arena, path));
	return folder ? arenaPrint(arena, "%s/%s", folder, pathName(path)) : path;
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

/* What is in a zip has the zip's own identity and times. */
static bool statusOf(const char *path, struct stat *status)
{
	if (stat(path, status) == 0) {
		return true;
	}
	Arena arena = {0};
	ArchiveEntry entry = errno == ENOTDIR ? archiveFind(&arena, path) : (ArchiveEntry){0};
	bool exists = entry.zip && stat(entry.zip, status) == 0;
	status->st_mode = entry.isFolder ? S_IFDIR : S_IFREG;
	status->st_size = (off_t)entry.size;
	arenaFree(&arena);
	return exists;
}

uint64_t fileStamp(const char *path)
{
	struct stat status;
	if (!statusOf(path, &status)) {
		return 0;
	}
	const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
	return hashBytes(0, facts, sizeof facts) | 1;
}

uint64_t fileIdentity(const char *path)
{
	return path ? hashText(fileStamp(path), path) : 0;
}

int64_t fileTime(const char *path)
{
	struct stat status;
	return statusOf(path, &status) ? status.st_ctime : 0;
}

bool fileExists(const char *path)
{
	return fileStamp(path) != 0;
}

bool fileIsPlain(const char *path)
{
	struct stat status;
	return statusOf(path, &status) && S_ISREG(status.st_mode);
}

bool fileIsEmpty(const char *path)
{
	struct stat status;
	return statusOf(path, &status) && status.st_size == 0;
}

bool filesAreOne(const char *a, const char *b)
{
	struct stat first, second;
	return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
	       first.st_ino == second.st_ino;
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
	struct stat status;
	return stat(path, &status) != 0 && errno == ENOTDIR && fileExists(path);
}

const char *fileRead(const char *path, size_t limit, Buffer *out)
{
	FILE *file = fopen(path, "rb");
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
static bool writeWhole(const char *path, const void *bytes, size_t size, const struct stat *replaced)
{
	FILE *file = fopen(path, "wb");
	if (!file) {
		return false;
	}
	/* Some file systems have no permissions, and the save matters more. */
	if (replaced) {
		fchmod(fileno(file), replaced->st_mode & ACCESSPERMS);
	}
	/* Pipes and devices can't be synced, and needn't be. */
	bool written =
		fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
	return fclose(file) == 0 && written;
}

/* Renaming over a device or a pipe would destroy it, and a deleted file behind /dev/stdout has no name to take. */
static bool isWrittenInPlace(const struct stat *status)
{
	return !S_ISREG(status->st_mode) || status->st_nlink == 0;
}

const char *fileReplace(const char *path, const void *bytes, size_t size)
{
	static atomic_uint drafts;
	struct stat old;
	bool exists = stat(path, &old) == 0;
	if (exists && isWrittenInPlace(&old)) {
		return writeWhole(path, bytes, size, NULL) ? NULL : strerror(errno);
	}
	Arena arena = {0};
	const char *target = pathTarget(&arena, path), *folder = pathFolder(&arena, target), *problem = NULL;
	const char *draft = arenaPrint(&arena, "%s/.starclaw-%u.%ld.tmp", folder, drafts++, (long)getpid());
	folderClearDrafts(folder, (const char *const[]){DRAFT_NAMES, NULL});
	if (!writeWhole(draft, bytes, size, exists ? &old : NULL) || rename(draft, target) != 0) {
		problem = strerror(errno);
		remove(draft);
	}
	arenaFree(&arena);
	return problem;
}

const char *fileCheckWritable(const char *path)
{
	struct stat status;
	bool exists = stat(path, &status) == 0;
	if (!exists && errno != ENOENT) {
		return strerror(errno);
	}
	if (exists && S_ISDIR(status.st_mode)) {
		return "it is a folder; name a file inside it";
	}
	Arena arena = {0};
	const char *changed = exists && isWrittenInPlace(&status) ? path : pathFolder(&arena, pathTarget(&arena, path));
	const char *problem = access(changed, W_OK) == 0 ? NULL
	                      : errno == ENOENT          ? "its folder doesn't exist; make that first"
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
	while (*names && fnmatch(*names, name, 0) != 0) {
		names++;
	}
	return *names && kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

void folderClearDrafts(const char *folder, const char *const *names)
{
	DIR *entries = opendir(folder);
	if (!entries) {
		return;
	}
	Arena arena = {0};
	for (const struct dirent *entry = NULL; (entry = readdir(entries));) {
		if (isAbandonedDraft(&arena, entry->d_name, names)) {
			unlink(arenaPrint(&arena, "%s/%s", folder, entry->d_name));
		}
	}
	closedir(entries);
	arenaFree(&arena);
}

const char *folderMake(const char *path)
{
	return mkdir(path, 0777) == 0 || errno == EEXIST ? NULL : strerror(errno);
}

static void offerName(Arena *arena, Paths *paths, const char *folder, const char *name, const char *ending)
{
	if (!*ending || (name[0] != '.' && textEndsWith(name, ending))) {
		paths->items[paths->count++] = arenaPrint(arena, "%s/%s", folder, name);
	}
}

static Paths listInZip(Arena *arena, const char *folder, const char *ending)
{
	ArchiveEntry entry = archiveFind(arena, folder);
	Paths names = entry.zip ? archiveList(arena, entry) : (Paths){0}, paths = {names.items, 0};
	EACH (const char *, name, names) {
		offerName(arena, &paths, folder, *name, ending);
	}
	return paths;
}

Paths folderList(Arena *arena, const char *folder, const char *ending)
{
	struct dirent **entries = NULL;
	int found = scandir(folder, &entries, NULL, alphasort);
	if (found < 0 && errno == ENOTDIR) {
		return listInZip(arena, folder, ending);
	}
	Paths paths = {arenaAllocate(arena, (size_t)(found + 1) * sizeof *paths.items), 0};
	for (int i = 0; i < found; i++) {
		offerName(arena, &paths, folder, entries[i]->d_name, ending);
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
