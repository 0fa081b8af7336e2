/* A run in progress, with or without a window: the stage, its pilots, the listener to its events, and its timeline. */
#pragma once

#include "pilot/pilot.h"
#include "profile/replay.h"
#include "session/checkpoint.h"
#include "session/timeline.h"

enum { HUMAN = -1, PLAYBACK = -2 };

typedef struct {
	StageSetup setup;
	int pilot; /* a PilotKind, HUMAN, or PLAYBACK of the timeline */
	bool traces;
	bool records; /* keeps a timeline */
} SessionPlan;

typedef struct {
	Stage *stage;
	SessionPlan plan;
	Pilot pilots[MAX_PLAYERS];
	Listener observer;
	Checkpoint checkpoint;
	Timeline timeline;
	int64_t workLeft; /* of the rules' budget (game/work.h) */
} Session;

/* A zeroed session can be started, and a started one can be started again. It must not move once started. */
void sessionStart(Session *session, const Content *content, SessionPlan plan, Listener observer);
/* Runs one tick. `human` is ignored unless the plan's pilot is HUMAN. */
void sessionTick(Session *session, Inputs human);
/* Takes a continue after a game over. */
void sessionContinue(Session *session);
/* NULL, or why the run has been stopped for asking too much work. What is played back is never stopped. */
const char *sessionOverload(const Session *session);
/* It is over at a game over, when it is overloaded, or at the end of what is played back. */
bool sessionIsOver(const Session *session);
/* Logs where and why, if it is overloaded, and returns whether it is. */
bool sessionLogOverload(const Session *session);
void sessionFree(Session *session);

/* For a session started with a replay's content and setup: plays it through with no events, and leaves it at tick 0,
 * ready for playback. Returns NULL, or where it went differently. */
const char *sessionLoadReplay(Session *session, Replay *replay);
/* The run up to its present tick. `human` names the player if no pilot flew. Returns NULL, or why it can't. */
const char *sessionEncodeReplay(const Session *session, const char *human, Buffer *out);
/* Logs a failure. */
bool sessionWriteReplay(const Session *session, const char *human, const char *path);
