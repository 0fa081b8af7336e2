/* One wave flown by itself, or one attack if the setup skips the entrance, with limits so that no file can make it run
 * for ever. */
#pragma once

#include "game/stage.h"
#include "pilot/pilot.h"

typedef struct {
	Stage *stage;
	Pilot pilot;
	int lastTick;
	int64_t effortLeft; /* a tick costs more when there is more on the field */
	int peakBullets;
} Trial;

enum { TRIAL_PATIENCE_TICKS = 150 * TICK_RATE, TRIAL_EFFORT = 30000000, TRIAL_MOST_BULLETS = 50000 };

/* Gives up `patience` ticks after the wave's last enemy is sent. */
Trial trialStart(Stage *stage, const Content *content, StageSetup setup, PilotKind pilot, int patience);
/* The ship can't be hurt, and holds its fire, except against a boss, whose phases need it. */
Trial trialStartWatching(Stage *stage, const Content *content, StageSetup setup);
/* Ticks once, unless the trial is over. */
bool trialTick(Trial *trial);
bool trialIsCleared(const Trial *trial);
/* Whether it was stopped for being too much work, by its own limits or by the stage's budget. */
bool trialIsSpent(const Trial *trial);
