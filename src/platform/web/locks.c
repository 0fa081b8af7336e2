/* Only one tab runs at a time, so there is nobody to keep out. packaging/web/page/turns.js sees to that. */
#include "platform/system/files.h"

int lockTake(const char *path, bool wait)
{
	(void)path;
	(void)wait;
	return LOCK_FAILED;
}

void lockRelease(int lock)
{
	(void)lock;
}
