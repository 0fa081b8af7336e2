#include "platform/system/clock.h"

#include "base/vec.h"

#include <SDL.h>

#define LONGEST_CATCH_UP 0.12

double clockSeconds(void)
{
	return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

int pacerTicksDue(Pacer *pacer, double now, int tickRate)
{
	if (pacer->nextTick == 0 || now - pacer->nextTick > LONGEST_CATCH_UP) {
		pacer->nextTick = now;
	}
	int due = (int)floor((now - pacer->nextTick) * tickRate) + 1;
	pacer->nextTick += (double)due / tickRate;
	return due;
}

float pacerProgress(const Pacer *pacer, double now, int tickRate)
{
	return clampFloat((float)(1 - (pacer->nextTick - now) * tickRate), 0, 1);
}
