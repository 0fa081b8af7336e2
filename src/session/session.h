/* A run in progress, with or without a window: the stage, who flies it, and who hears of it. */
#pragma once

#include "pilot/pilot.h"

enum { HUMAN = -1 };

typedef struct {
	StageSetup setup;
	int pilot; /* a PilotKind, or HUMAN */
	bool traces;
} SessionPlan;

typedef struct {
	Stage *stage;
	SessionPlan plan;
	Pilot pilot;
	Listener observer;
	StageSetup checkpoint; /* would start the present wave again */
} Session;

/* A zeroed session can be started, and a started one can be started again. It must not move once started. */
void sessionStart(Session *session, const Content *content, SessionPlan plan, Listener observer);
/* `human` counts only if no pilot flies. */
void sessionTick(Session *session, Input human);
/* After a game over. */
void sessionContinue(Session *session);
void sessionFree(Session *session);
