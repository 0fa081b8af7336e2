#include "platform/web/frameclock.h"

#include "platform/system/loop.h"

#include <math.h>

/* In ticks. Browsers round their times to as much as a millisecond. */
#define NEAR_ENOUGH 0.08
/* Keeps rounding from making a tick late by a frame. */
#define A_LITTLE_OVER 1e-7

static struct {
	double last, interval, average;
	double ticking; /* the time as loopFrameTime gives it */
} frames = {.average = 1.0 / 60, .ticking = 1};

void frameClockNote(double seconds)
{
	frames.interval = seconds - frames.last;
	frames.last = seconds;
	frames.average += (fmin(frames.interval, 0.05) - frames.average) * 0.05;
}

int frameClockRate(void)
{
	return (int)round(1 / frames.average);
}

/* A frame that lasts about a whole number of ticks counts as just that. Or a display of nearly 60 Hz would now and then
 * get no tick in one frame, and two in the next. */
double loopFrameTime(double now, int tickRate)
{
	(void)now;
	double ticks = frames.interval * tickRate, whole = round(ticks);
	bool isWhole = whole >= 1 && fabs(ticks - whole) < NEAR_ENOUGH;
	return frames.ticking += isWhole ? whole / tickRate + A_LITTLE_OVER : frames.interval;
}
