#include "platform/system/clock.h"

#include <time.h>

uint64_t clockNanosecondsSince1970(void)
{
	struct timespec now;
	timespec_get(&now, TIME_UTC);
	return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}
