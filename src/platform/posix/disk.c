#include "platform/system/disk.h"

#include "base/random.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void pathAdopt(char *path) /* NOLINT(readability-non-const-parameter): other systems change it. */
{
	(void)path;
}

bool diskStatus(const char *path, DiskStatus *status)
{
	struct stat found;
	if (stat(path, &found) != 0) {
		return false;
	}
	const int64_t facts[] = {(int64_t)found.st_ino, found.st_ctim.tv_sec, found.st_ctim.tv_nsec};
	*status = (DiskStatus){.isPlain = S_ISREG(found.st_mode),
	                       .isFolder = S_ISDIR(found.st_mode),
	                       .isNameless = found.st_nlink == 0,
	                       .size = (uint64_t)found.st_size,
	                       .seconds = found.st_ctim.tv_sec,
	                       .version = hashBytes(0, facts, sizeof facts),
	                       .permissions = found.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)};
	return true;
}

bool filesAreOne(const char *a, const char *b)
{
	struct stat first, second;
	return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
	       first.st_ino == second.st_ino;
}

bool diskIsLink(const char *path)
{
	struct stat status;
	return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *pathOfPlainFile(Arena *arena, const char *folder, const char *name)
{
	const char *path = arenaPrint(arena, "%s/%s", folder[1] ? folder : "", name);
	struct stat status;
	return lstat(path, &status) == 0 && S_ISREG(status.st_mode) ? path : NULL;
}

const char *diskFollowLink(Arena *arena, const char *path)
{
	char link[PATH_MAX];
	ssize_t length = readlink(path, link, sizeof link);
	const char *next = length > 0 ? arenaText(arena, link, (size_t)length) : NULL;
	return !next || *next == '/' ? next : arenaPrint(arena, "%s/%s", pathFolder(arena, path), next);
}

const char *diskResolve(Arena *arena, const char *path)
{
	char resolved[PATH_MAX];
	return realpath(path, resolved) ? arenaText(arena, resolved, strlen(resolved)) : NULL;
}

const char *diskWorkingFolder(Arena *arena)
{
	char here[PATH_MAX];
	return getcwd(here, sizeof here) ? arenaText(arena, here, strlen(here)) : NULL;
}

Paths diskList(Arena *arena, const char *folder)
{
	struct dirent **entries = NULL;
	int found = scandir(folder, &entries, NULL, alphasort);
	if (found < 0) {
		return (Paths){0};
	}
	Paths names = {arenaAllocate(arena, (size_t)(found + 1) * sizeof *names.items), found};
	for (int i = 0; i < found; i++) {
		names.items[i] = arenaText(arena, entries[i]->d_name, strlen(entries[i]->d_name));
		free(entries[i]);
	}
	free(entries);
	return names;
}

bool diskMayWrite(const char *path)
{
	return access(path, W_OK) == 0;
}

FILE *diskOpen(const char *path, DiskAccess access)
{
	return fopen(path, access == DISK_READ ? "rb" : access == DISK_WRITE ? "wb" : "wbx");
}

int fileOpenDescriptor(const char *path)
{
	return open(path, O_RDONLY | O_CLOEXEC);
}

void diskSetPermissions(FILE *file, unsigned permissions)
{
	fchmod(fileno(file), permissions);
}

bool diskSync(FILE *file)
{
	/* Pipes and devices can't be synced, and needn't be. */
	return fsync(fileno(file)) == 0 || errno == EINVAL;
}

bool diskRename(const char *from, const char *to)
{
	return rename(from, to) == 0;
}

bool diskRemove(const char *path)
{
	return remove(path) == 0;
}

bool diskMakeFolder(const char *path)
{
	return mkdir(path, 0777) == 0;
}

int processNumber(void)
{
	return getpid();
}

bool processHasEnded(int number)
{
	return kill(number, 0) != 0 && errno == ESRCH;
}
