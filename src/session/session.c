#include "session/session.h"

#include "game/schedule.h"
#include "game/snapshot.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "session/report.h"

#include <stdlib.h>
#include <string.h>

/* Each tick adds this much to the budget, which can be saved up as far as the reserve. */
enum { TICK_WORK = 4000000, RESERVE_WORK = 500000000 };

static void hear(void *context, const Event *event)
{
	const Session *session = context;
	if (session->plan.traces) {
		reportEvent(event);
	}
	if (session->observer.hear) {
		session->observer.hear(session->observer.context, event);
	}
}

void sessionStart(Session *session, const Content *content, SessionPlan plan, Listener observer)
{
	session->plan = plan;
	session->observer = observer;
	session->workLeft = RESERVE_WORK;
	for (int i = 0; i < MAX_PLAYERS; i++) {
		session->pilots[i] = pilotCreate(plan.pilot < 0 ? PILOT_IDLE : (PilotKind)plan.pilot, plan.setup.seed, i);
	}
	session->stage = session->stage ? session->stage : stageCreate((Listener){0});
	session->stage->listener = (Listener){plan.traces || observer.hear ? hear : NULL, session};
	stageStart(session->stage, content, plan.setup);
	timelineStart(&session->timeline, session->stage);
	checkpointStart(&session->checkpoint, session->stage);
}

static void advance(Session *session, Inputs inputs)
{
	Stage *stage = session->stage;
	if (sessionOverload(session)) {
		return;
	}
	stage->workLeft = TICK_WORK + (session->workLeft < RESERVE_WORK ? session->workLeft : RESERVE_WORK);
	if (session->plan.records) {
		timelineAdvance(&session->timeline, stage, inputs);
	} else {
		stageTick(stage, inputs);
	}
	session->workLeft = stage->workLeft;
	stage->workLeft = INT64_MAX;
	checkpointFollow(&session->checkpoint, stage);
}

static Inputs pilotsInputs(Session *session)
{
	Inputs inputs = {0};
	for (int i = 0; i < session->stage->playerCount; i++) {
		inputs.of[i] = pilotInput(&session->pilots[i], session->stage);
	}
	return inputs;
}

void sessionTick(Session *session, Inputs human)
{
	if (session->plan.pilot != PLAYBACK) {
		advance(session, session->plan.pilot == HUMAN ? human : pilotsInputs(session));
	} else if (!sessionIsOver(session)) {
		stageTick(session->stage, timelineInput(&session->timeline, session->stage->tick));
	}
}

void sessionContinue(Session *session)
{
	advance(session, soloInput(BUTTON_CONTINUE));
}

const char *sessionOverload(const Session *session)
{
	return session->plan.pilot == PLAYBACK || session->workLeft > 0
	           ? NULL
	           : "too much work to play: fire fewer bullets, splits or sequences, or send fewer enemies at once";
}

bool sessionIsOver(const Session *session)
{
	const Stage *stage = session->stage;
	return session->plan.pilot == PLAYBACK ? stage->tick >= timelineLength(&session->timeline)
	                                       : stage->status != STAGE_PLAYING || sessionOverload(session);
}

bool sessionLogOverload(const Session *session)
{
	const Stage *stage = session->stage;
	if (sessionOverload(session)) {
		const Def *def = waveDefinition(stage->content, stage->wave.number);
		logMessage("%s:%d: stopped at tick %d: %s", def->source->path, defLine(def), stage->tick,
		           sessionOverload(session));
	}
	return sessionOverload(session) != NULL;
}

void sessionFree(Session *session)
{
	timelineFree(&session->timeline);
	stageFree(session->stage);
	session->stage = NULL;
}

const char *sessionLoadReplay(Session *session, Replay *replay)
{
	Timeline *timeline = &session->timeline;
	Stage *stage = session->stage;
	timelineAdopt(timeline, stage, &replay->inputs);
	int matching = 0, seconds = minInt(stage->tick, replay->header.ticks) / TICK_RATE;
	while (matching < seconds && memcmp(timeline->checks.bytes + matching * CHECK_BYTES,
	                                    replay->checks.bytes + matching * CHECK_BYTES, CHECK_BYTES) == 0) {
		matching++;
	}
	if (matching < seconds || stage->tick != replay->header.ticks || stageHash(stage) != replay->header.hash) {
		return arenaPrint(&replay->arena,
		                  "mismatch at tick %d: the game no longer goes as it was recorded (it still did at tick %d)",
		                  minInt((matching + 1) * TICK_RATE, replay->header.ticks), matching * TICK_RATE);
	}
	timelineSeek(timeline, stage, 0);
	return NULL;
}

const char *sessionEncodeReplay(const Session *session, const char *human, Buffer *out)
{
	if (sessionOverload(session)) {
		return sessionOverload(session);
	}
	return replayEncode(session->stage, &session->timeline.inputs, &session->timeline.checks,
	                    session->plan.pilot < 0 ? human : "Autopilot", out);
}

bool sessionWriteReplay(const Session *session, const char *human, const char *path)
{
	Buffer bytes = {0};
	const char *problem = sessionEncodeReplay(session, human, &bytes);
	problem = problem ? problem : fileReplace(path, bytes.bytes, bytes.size);
	bufferFree(&bytes);
	return logUnlessFine(problem, "write", path);
}
