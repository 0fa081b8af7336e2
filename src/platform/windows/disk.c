#include "platform/system/disk.h"

#include "base/random.h"
#include "platform/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 32768 };
/* A virus scanner or an indexer holds a file that was just written for a moment. */
enum { RENAME_TRIES = 20, MS_BETWEEN_TRIES = 10 };

/* Enough to ask about a file or a folder. */
static HANDLE lookAt(const char *path, DWORD flags)
{
	return handleOpen(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

/* A load asks this thousands of times, so the file is not opened unless it may be a link. */
bool diskStatus(const char *path, DiskStatus *status)
{
	Arena arena = {0};
	const wchar_t *wide = widePath(&arena, path);
	WIN32_FILE_ATTRIBUTE_DATA found = {0};
	bool isDevice = wide && wcsncmp(wide, DEVICES, wcslen(DEVICES)) == 0;
	bool exists = wide && (isDevice || GetFileAttributesExW(wide, GetFileExInfoStandard, &found) || noteFailure());
	if (exists && found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) {
		const char *target = diskResolve(&arena, path);
		wide = target ? widePath(&arena, target) : NULL;
		exists = wide && (GetFileAttributesExW(wide, GetFileExInfoStandard, &found) || noteFailure());
	}
	if (exists) {
		/* A copy keeps the time when the original was written, but is created anew. */
		int64_t written = ticksSince1970(found.ftLastWriteTime), created = ticksSince1970(found.ftCreationTime);
		bool isFolder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
		*status = (DiskStatus){.isPlain = !isFolder && !isDevice,
		                       .isFolder = isFolder,
		                       .size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
		                       .seconds = (written > created ? written : created) / TICKS_A_SECOND};
		status->version = hashBytes(hashBytes(0, wide, wcslen(wide) * sizeof *wide),
		                            (const int64_t[]){written, created}, 2 * sizeof(int64_t));
	}
	arenaFree(&arena);
	return exists;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *found)
{
	HANDLE handle = lookAt(path, 0);
	bool known = handle && GetFileInformationByHandle(handle, found);
	if (handle) {
		CloseHandle(handle);
	}
	return known;
}

bool filesAreOne(const char *a, const char *b)
{
	BY_HANDLE_FILE_INFORMATION first, second;
	return identify(a, &first) && identify(b, &second) && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
	       first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

/* Junctions count, but not the placeholders that a cloud folder is made of. */
bool diskIsLink(const char *path)
{
	HANDLE handle = lookAt(path, FILE_FLAG_OPEN_REPARSE_POINT);
	FILE_ATTRIBUTE_TAG_INFO found = {0};
	if (handle) {
		GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &found, sizeof found);
		CloseHandle(handle);
	}
	return found.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(found.ReparseTag);
}

/* A name may be short, or in another case, so only resolving it tells. */
const char *pathOfPlainFile(Arena *arena, const char *folder, const char *name)
{
	(void)arena;
	(void)folder;
	(void)name;
	return NULL;
}

const char *diskFollowLink(Arena *arena, const char *path)
{
	return diskIsLink(path) ? diskResolve(arena, path) : NULL;
}

const char *diskResolve(Arena *arena, const char *path)
{
	HANDLE handle = lookAt(path, 0);
	if (!handle) {
		return NULL;
	}
	wchar_t resolved[LONGEST_PATH];
	DWORD count = GetFinalPathNameByHandleW(handle, resolved, LONGEST_PATH, 0);
	bool isNamed = count > 0 && count < LONGEST_PATH;
	CloseHandle(handle);
	/* RAM disks and some network drives can't name their files, and have no links to follow. */
	const wchar_t *wide = isNamed ? resolved : widePath(arena, path);
	char *plain = wide ? narrowPath(arena, wide) : NULL;
	size_t length = plain ? strlen(plain) : 0;
	if (length > strlen("C:/") && plain[length - 1] == '/') {
		plain[length - 1] = '\0';
	}
	return plain;
}

const char *diskWorkingFolder(Arena *arena)
{
	return diskResolve(arena, ".");
}

static int compareNames(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Paths diskList(Arena *arena, const char *folder)
{
	const wchar_t *wide = widePath(arena, *folder ? arenaPrint(arena, "%s/.", folder) : "");
	if (!wide) {
		return (Paths){0};
	}
	wchar_t *pattern = arenaAllocate(arena, (wcslen(wide) + 3) * sizeof *pattern);
	wcscat(wcscpy(pattern, wide), wide[wcslen(wide) - 1] == L'\\' ? L"*" : L"\\*");
	WIN32_FIND_DATAW found;
	HANDLE search = FindFirstFileW(pattern, &found);
	if (search == INVALID_HANDLE_VALUE) {
		noteFailure();
		return (Paths){0};
	}
	Buffer list = {0};
	do {
		const char *name = narrowText(arena, found.cFileName);
		bufferAppend(&list, &name, sizeof name);
	} while (FindNextFileW(search, &found));
	FindClose(search);
	Paths names = pathsTake(arena, &list);
	qsort(names.items, (size_t)names.count, sizeof *names.items, compareNames);
	return names;
}

bool diskMayWrite(const char *path)
{
	/* On a folder, this is the right to add a file. */
	HANDLE handle = handleOpen(path, FILE_WRITE_DATA, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
	return handle && CloseHandle(handle);
}

static int openDescriptor(const char *path, DiskAccess access)
{
	bool reads = access == DISK_READ;
	DWORD disposition = reads ? OPEN_EXISTING : access == DISK_WRITE ? CREATE_ALWAYS : CREATE_NEW;
	HANDLE handle = handleOpen(path, reads ? GENERIC_READ : GENERIC_WRITE, disposition, 0);
	DiskStatus status;
	if (!handle && errno == EACCES) {
		errno = diskStatus(path, &status) && status.isFolder ? EISDIR : EACCES;
	}
	return handle ? _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT | (reads ? _O_RDONLY : _O_WRONLY)) : -1;
}

FILE *diskOpen(const char *path, DiskAccess access)
{
	int descriptor = openDescriptor(path, access);
	return descriptor < 0 ? NULL : _fdopen(descriptor, access == DISK_READ ? "rb" : "wb");
}

int fileOpenDescriptor(const char *path)
{
	return openDescriptor(path, DISK_READ);
}

/* A file takes its permissions from its folder. */
void diskSetPermissions(FILE *file, unsigned permissions)
{
	(void)file;
	(void)permissions;
}

bool diskSync(FILE *file)
{
	HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
	return GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle) || noteFailure();
}

/* Only NTFS has this way, which also replaces a file that is being read, such as the zip of a mod in play. */
static bool renameOverOpenFile(Arena *arena, const char *from, const wchar_t *to)
{
	/* MinGW hides the name FileRenameInfoEx. */
	const FILE_INFO_BY_HANDLE_CLASS renameWithFlags = 22;
	size_t length = wcslen(to) * sizeof *to, size = sizeof(FILE_RENAME_INFO) + length;
	FILE_RENAME_INFO *request = arenaAllocate(arena, size);
	request->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
	request->FileNameLength = (DWORD)length;
	memcpy((char *)request + offsetof(FILE_RENAME_INFO, FileName), to, length);
	HANDLE handle = handleOpen(from, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
	bool renamed = handle && SetFileInformationByHandle(handle, renameWithFlags, request, (DWORD)size);
	if (handle) {
		CloseHandle(handle);
	}
	return renamed;
}

bool diskRename(const char *from, const char *to)
{
	Arena arena = {0};
	const wchar_t *source = widePath(&arena, from), *target = source ? widePath(&arena, to) : NULL;
	bool renamed = false;
	for (int tries = 0; target && !renamed && tries < RENAME_TRIES; tries++) {
		Sleep(tries ? MS_BETWEEN_TRIES : 0);
		renamed = MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) || noteFailure();
		if (!renamed && errno != EACCES) {
			break;
		}
		renamed = renamed || renameOverOpenFile(&arena, from, target);
		errno = EACCES;
	}
	arenaFree(&arena);
	return renamed;
}

bool diskRemove(const char *path)
{
	Arena arena = {0};
	const wchar_t *wide = widePath(&arena, path);
	bool removed = wide && (DeleteFileW(wide) || RemoveDirectoryW(wide) || noteFailure());
	arenaFree(&arena);
	return removed;
}

bool diskMakeFolder(const char *path)
{
	Arena arena = {0};
	const wchar_t *wide = widePath(&arena, path);
	bool made = wide && (CreateDirectoryW(wide, NULL) || noteFailure());
	arenaFree(&arena);
	return made;
}

int processNumber(void)
{
	return (int)GetCurrentProcessId();
}

bool processHasEnded(int number)
{
	HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)number);
	if (!process) {
		return GetLastError() == ERROR_INVALID_PARAMETER;
	}
	bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
	CloseHandle(process);
	return ended;
}
