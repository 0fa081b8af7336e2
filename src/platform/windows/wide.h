/* Private to platform/windows/: between the game's UTF-8 and errno, and Windows' UTF-16 and error codes. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <windows.h>

/* Windows counts time in these. */
enum { NANOSECONDS_A_TICK = 100, TICKS_A_SECOND = 10000000 };

static inline int64_t ticksSince1970(FILETIME time)
{
	return (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) - 116444736000000000;
}

/* How the path of a device or a named pipe begins. */
#define DEVICES L"\\\\.\\"

wchar_t *wideText(Arena *arena, const char *text);
char *narrowText(Arena *arena, const wchar_t *text);
wchar_t *backslashed(Arena *arena, const char *path);

/* The form that Windows takes literally, at any length. It is NULL, with errno set, for a path that Windows would
 * take to mean something else than other systems do. */
const wchar_t *widePath(Arena *arena, const char *path);
/* With forward slashes, and without what widePath puts in front. */
char *narrowPath(Arena *arena, const wchar_t *path);

/* Sets errno from Windows' last error. Returns false. */
bool noteFailure(void);

/* It stops no other program from writing, renaming or deleting the file. NULL, with errno set, on failure. */
HANDLE handleOpen(const char *path, DWORD access, DWORD disposition, DWORD flags);
