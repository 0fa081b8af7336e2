/* Spreads independent jobs over the processor's cores. */
#pragma once

typedef struct {
	void (*work)(void *context, int job);
	void (*progress)(int done, int total); /* never called twice at once */
	void *context;
	int count;
} Jobs;

/* Returns when all are done. */
void parallelRun(Jobs jobs);
