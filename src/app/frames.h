/* The steps of the main loop around a screen's logic and draw: pacing, reading the devices, changing screens,
 * reloading, and presenting the picture. They are declared in the order that main.c calls them. */
#pragma once

#include "app/state.h"
#include "platform/system/clock.h"
#include "session/bench.h"

typedef struct Frames {
	Pacer pacer;
	Bench bench;
	double frameStart;
	double frameSeconds, workSeconds; /* Running averages of a frame's length, and of the part not spent waiting. */
	int presented;                    /* How many frames have differed from the one before. */
	int stillTicks;                   /* Ticks since the picture last changed or the player did anything. */
	bool maySkip;                     /* This frame needn't be drawn, if the picture has been still for a while. */
	bool started;                     /* The first frame is up, and the pads and the sound have been opened. */
	int sinceSaveFailed;
} Frames;

/* Sleeps until the next frame, and returns how many ticks are due. */
int frameAwaitTicks(App *app);
/* Turns what the devices did into app->commands. */
void frameBeginTick(App *app);
void frameEndTick(App *app);
/* Returns false if there is no need to draw. Under a menu, it draws the bottom screen. */
bool frameBeginDraw(App *app);
void frameEndDraw(App *app);
