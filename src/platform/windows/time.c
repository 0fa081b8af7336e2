#include "platform/system/clock.h"

#include "platform/windows/wide.h"

uint64_t clockNanosecondsSince1970(void)
{
	/* Two calls can fall in one of Windows' ticks, and their callers want different numbers. */
	static uint64_t last;
	FILETIME now;
	GetSystemTimePreciseAsFileTime(&now);
	uint64_t time = (uint64_t)ticksSince1970(now) * NANOSECONDS_A_TICK;
	last = time > last ? time : last + 1;
	return last;
}

/* Sleep counts whole milliseconds at best, which would make frames uneven. MinGW lacks the name of the flag. */
void clockSleepUntil(double seconds)
{
	enum { HIGH_RESOLUTION = 2 };
	static HANDLE timer;
	timer = timer ? timer : CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
	/* A time below zero is counted from now. */
	LARGE_INTEGER due = {.QuadPart = (LONGLONG)((clockSeconds() - seconds) * TICKS_A_SECOND)};
	if (due.QuadPart < 0 && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE)) {
		WaitForSingleObject(timer, INFINITE);
	}
}
