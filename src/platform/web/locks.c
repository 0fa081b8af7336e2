/* Each tab has files of its own, so there is nobody to keep out. packaging/web/page/saves.js keeps the tabs alike. */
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
