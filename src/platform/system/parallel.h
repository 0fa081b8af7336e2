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
