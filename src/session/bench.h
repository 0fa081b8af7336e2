/* The stopwatch behind --bench. */
#pragma once

#include "game/state.h"

enum { BENCH_WARM_UP_TICKS = 600 };

typedef struct {
	double lastLap, bulletSum;
	Buffer laps; /* floats, in milliseconds */
} Bench;

/* Call after every tick, or every frame. */
void benchLap(Bench *bench, const Stage *stage);
/* Adds the figures to a run's last line, and frees the bench. */
void benchReport(Bench *bench, cJSON *line, const char *renderer);
