/* Spreads independent jobs over the processor's cores. */
#pragma once

#include <stdbool.h>

typedef struct {
	void (*work)(void *context, int job);
	/* Hears of finished jobs one at a time and in their order. False drops all the later ones, done or not.
	 * May be NULL. */
	bool (*finish)(void *context, int job);
	void *context;
	int count;
} Jobs;

/* Returns how many `finish` heard of, once no job is running. */
int parallelRun(Jobs jobs);

/* Runs `aside` on a thread of its own while this one runs `here`, and returns once both have. With no threads it runs
 * one and then the other. */
void parallelBoth(void (*here)(void), void (*aside)(void *context), void *context);
