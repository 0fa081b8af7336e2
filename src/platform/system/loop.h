/* Who turns the main loop: the program itself on a desktop, and the browser on the web. */
#pragma once

#include <stdbool.h>

typedef struct {
	void *context;
	bool (*frame)(void *context);  /* returns whether to go on */
	void (*hidden)(void *context); /* the program is out of sight, and may be ended without another frame */
	int (*finish)(void *context);  /* returns the exit status */
} Loop;

/* Returns the exit status. In a browser it never returns, and the caller's variables last. */
int loopRun(Loop loop);
/* The time by which to count the ticks of a frame that began at `now`. */
double loopFrameTime(double now, int tickRate);
