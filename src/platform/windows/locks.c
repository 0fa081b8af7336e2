#include "platform/system/files.h"

#include "platform/windows/wide.h"

/* Windows promises that a handle fits in 32 bits. */
int lockTake(const char *path, bool wait)
{
	HANDLE handle = handleOpen(path, GENERIC_READ, OPEN_ALWAYS, 0);
	/* Nobody else can read what is locked, so this is a byte that no file reaches. */
	OVERLAPPED place = {.OffsetHigh = MAXLONG};
	if (handle &&
	    !LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY), 0, 1, 0, &place)) {
		CloseHandle(handle);
		return LOCK_FAILED;
	}
	return handle ? HandleToLong(handle) : LOCK_FAILED;
}

void lockRelease(int lock)
{
	if (lock != LOCK_FAILED) {
		/* Closing alone would release it only when Windows gets round to it. */
		UnlockFileEx(LongToHandle(lock), 0, 1, 0, &(OVERLAPPED){.OffsetHigh = MAXLONG});
		CloseHandle(LongToHandle(lock));
	}
}
