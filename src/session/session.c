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
	session->observer = observer;
	session->pilot = pilotCreate(plan.pilot == HUMAN ? PILOT_IDLE : (PilotKind)plan.pilot, plan.setup.seed);
	session->stage = session->stage ? session->stage : stageCreate((Listener){0});
	session->stage->listener = (Listener){plan.traces || observer.hear ? hear : NULL, session};
	stageStart(session->stage, content, plan.setup);
}

void sessionTick(Session *session, Input human)
{
	stageTick(session->stage, session->plan.pilot == HUMAN ? human : pilotInput(&session->pilot, session->stage));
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
