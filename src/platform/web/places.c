/* The page fills both folders before the program starts, and keeps the second in the browser's storage. */
#include "platform/system/files.h"

const char *gameFolder(void)
{
	return "/game";
}

const char *userFolder(Arena *arena)
{
	(void)arena;
	return "/saves";
}
