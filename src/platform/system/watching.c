/* Where asking about a file is cheap. */
#include "platform/system/watching.h"

#include "platform/system/files.h"

void watchingNextRound(void)
{
}

uint64_t watchingStamp(const char *path)
{
	return fileStamp(path);
}
