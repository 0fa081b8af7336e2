#include "platform/windows/wide.h"

#include "base/text.h"
#include "platform/system/files.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#define LITERAL "//?/"
#define LITERAL_SHARE "//?/UNC/"

wchar_t *wideText(Arena *arena, const char *text)
{
	int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
	wchar_t *wide = arenaAllocate(arena, (size_t)count * sizeof *wide);
	MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
	return wide;
}

char *narrowText(Arena *arena, const wchar_t *text)
{
	int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
	char *narrow = arenaAllocate(arena, (size_t)size);
	WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
	return narrow;
}

wchar_t *backslashed(Arena *arena, const char *path)
{
	wchar_t *wide = wideText(arena, path);
	for (wchar_t *slash = wide; (slash = wcschr(slash, L'/'));) {
		*slash = L'\\';
	}
	return wide;
}

void pathAdopt(char *path)
{
	while ((path = strchr(path, '\\'))) {
		*path = '/';
	}
}

static const char *withoutLiteral(Arena *arena, const char *path)
{
	if (textStartsWith(path, LITERAL_SHARE)) {
		return arenaPrint(arena, "//%s", path + strlen(LITERAL_SHARE));
	}
	const char *rest = textAfter(path, LITERAL);
	return rest ? rest : path;
}

char *narrowPath(Arena *arena, const wchar_t *path)
{
	char *narrow = narrowText(arena, path);
	pathAdopt(narrow);
	return arenaPrint(arena, "%s", withoutLiteral(arena, narrow));
}

static const wchar_t *literalPath(Arena *arena, const char *path)
{
	const wchar_t *given = wideText(arena, path);
	DWORD count = GetFullPathNameW(given, 0, NULL, NULL);
	wchar_t *full = arenaAllocate(arena, (count + 1) * sizeof *full);
	GetFullPathNameW(given, count, full, NULL);
	const char *plain = narrowPath(arena, full);
	bool isDevice = textStartsWith(plain, "//./"), isShared = !isDevice && textStartsWith(plain, "//");
	return backslashed(arena, isDevice   ? plain
	                          : isShared ? arenaPrint(arena, LITERAL_SHARE "%s", plain + 2)
	                                     : arenaPrint(arena, LITERAL "%s", plain));
}

bool noteFailure(void)
{
	switch (GetLastError()) {
	case ERROR_FILE_NOT_FOUND:
	case ERROR_PATH_NOT_FOUND:
	case ERROR_DIRECTORY:
	case ERROR_INVALID_NAME:
	case ERROR_INVALID_DRIVE:
	case ERROR_BAD_NETPATH:
	case ERROR_BAD_NET_NAME:
		errno = ENOENT;
		return false;
	case ERROR_ACCESS_DENIED:
	case ERROR_SHARING_VIOLATION:
	case ERROR_LOCK_VIOLATION:
		errno = EACCES;
		return false;
	case ERROR_FILE_EXISTS:
	case ERROR_ALREADY_EXISTS:
		errno = EEXIST;
		return false;
	case ERROR_DISK_FULL:
	case ERROR_HANDLE_DISK_FULL:
		errno = ENOSPC;
		return false;
	case ERROR_WRITE_PROTECT:
		errno = EROFS;
		return false;
	case ERROR_FILENAME_EXCED_RANGE:
		errno = ENAMETOOLONG;
		return false;
	default:
		errno = EIO;
		return false;
	}
}

/* A colon would name a drive or a hidden stream, a backslash would be a step of its own, and Windows drops a last dot
 * or space, which turns ".. " into "..". */
static bool isLegalName(const char *name)
{
	return !strpbrk(name, "\\:*?\"<>|") && !strchr(". ", name[strlen(name) - 1]) && !pathNamesDevice(name);
}

const wchar_t *widePath(Arena *arena, const char *path)
{
	if (textMeans(path, "nul")) {
		return DEVICES L"NUL";
	}
	if (!*path) {
		errno = ENOENT;
		return NULL;
	}
	if (textStartsWith(path, "//./")) {
		return backslashed(arena, path);
	}
	path = withoutLiteral(arena, path);
	const char *first = isalpha((unsigned char)path[0]) && path[1] == ':' ? path + 2 : path;
	first += strspn(first, "/");
	for (const char *at = first, *end = NULL; !end || *end; at = end + 1) {
		end = at + strcspn(at, "/");
		const char *name = arenaText(arena, at, (size_t)(end - at));
		if (*name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
			if (!isLegalName(name)) {
				errno = EINVAL;
				return NULL;
			}
		} else if (at > first && (*name || !*end)) {
			/* Windows would drop this step without asking whether it follows a folder. */
			DWORD attributes = GetFileAttributesW(literalPath(arena, arenaText(arena, path, (size_t)(at - 1 - path))));
			bool isMissing = attributes == INVALID_FILE_ATTRIBUTES;
			if (isMissing ? *name : !(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
				errno = ENOENT;
				return NULL;
			}
		}
	}
	return literalPath(arena, path);
}

HANDLE handleOpen(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
	const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
	Arena arena = {0};
	const wchar_t *wide = widePath(&arena, path);
	HANDLE handle = wide ? CreateFileW(wide, access, sharing, NULL, disposition, flags, NULL) : NULL;
	if (handle == INVALID_HANDLE_VALUE) {
		noteFailure();
		handle = NULL;
	}
	arenaFree(&arena);
	return handle;
}
