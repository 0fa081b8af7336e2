#include "session/session.h"

#include "session/report.h"

#include <stdlib.h>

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
	session->checkpoint = plan.setup;
	session->observer = observer;
	session->pilot = pilotCreate(plan.pilot == HUMAN ? PILOT_IDLE : (PilotKind)plan.pilot, plan.setup.seed);
	session->stage = session->stage ? session->stage : stageCreate((Listener){0});
	session->stage->listener = (Listener){plan.traces || observer.hear ? hear : NULL, session};
	stageStart(session->stage, content, plan.setup);
}

void sessionTick(Session *session, Input human)
{
	Stage *stage = session->stage;
	stageTick(stage, session->plan.pilot == HUMAN ? human : pilotInput(&session->pilot, stage));
	if (stage->wave.start == stage->tick && stage->status == STAGE_PLAYING) {
		session->checkpoint = (StageSetup){stage->random.state,     stage->wave.number,      0,
		                                   stage->setup.difficulty, stage->setup.invincible, stage->player.kit,
		                                   stage->score.points,     stage->player.continues};
	}
}

void sessionContinue(Session *session)
{
	stageTick(session->stage, BUTTON_CONTINUE);
}

void sessionFree(Session *session)
{
	free(session->stage);
	*session = (Session){0};
}
