/* Real time, and turning it into fixed ticks. Vsync can't be trusted to pace anything, so this does. */
#pragma once

#include <stdint.h>

double clockSeconds(void);
uint64_t clockNanosecondsSince1970(void);
void clockSleepUntil(double seconds);

typedef struct {
	double nextTick; /* 0 until the first frame */
} Pacer;

/* How many ticks to run before drawing. After a stall it is one, not a burst of catching up. */
int pacerTicksDue(Pacer *pacer, double now, int tickRate);
/* How far real time is between the last tick and the next, from 0 to 1. */
float pacerProgress(const Pacer *pacer, double now, int tickRate);
