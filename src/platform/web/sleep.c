#include "platform/system/clock.h"

/* The browser has waited already, and a page must not block. */
void clockSleepUntil(double seconds)
{
	(void)seconds;
}
