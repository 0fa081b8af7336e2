#include "platform/system/clock.h"

#include <math.h>
#include <time.h>

/* SDL_Delay counts whole milliseconds, which would make frames uneven. */
void clockSleepUntil(double seconds)
{
	double left = seconds - clockSeconds();
	if (left > 0) {
		nanosleep(&(struct timespec){(time_t)left, (long)((left - floor(left)) * 1e9)}, NULL);
	}
}
