/* What a desktop and a browser do differently, where a fact is all that the rest needs to know. */
#pragma once

#include <stdbool.h>

typedef struct {
	bool ownsWindow;     /* it may close the window, size it, and choose whether to wait for the display */
	bool gameFilesStay;  /* nothing can change the files in gameFolder() */
	bool cpuHasPoints;   /* the CPU renderer gets a pixel a point, however dense the display */
	int soundBuffer;     /* in samples */
	const char *noSound; /* SDL's driver for a device that is only opened to check files */
} Traits;

extern const Traits systemTraits;
