#include "platform/system/arrivals.h"

bool fileIsAwaited(const char *path)
{
	(void)path;
	return false;
}

bool fileHurry(const char *path)
{
	return fileIsAwaited(path);
}

void fileAwaitedSize(const char *path, int *width, int *height)
{
	(void)path;
	*width = *height = 0;
}

int fileArrivals(void)
{
	return 0;
}
