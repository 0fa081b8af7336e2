#include "cli/commands.h"

#include "platform/system/log.h"
#include "platform/system/signals.h"
#include "platform/video/window.h"
#include "session/bench.h"
#include "session/report.h"
#include "view/effects/effects.h"
#include "view/media.h"

#include <stdio.h>
#include <stdlib.h>

int commandSavePicture(const Content *content, DrawList *list, int width, int height, const char *path)
{
	windowOpen((WindowSettings){width, height, .hidden = true});
	mediaUse(content);
	bool saved = logUnlessFine(windowSave(list, path), "write", path);
	drawFree(list);
	mediaUse(NULL);
	windowClose();
	return saved ? EXIT_FINE : EXIT_FAILED;
}

static int saveScreenshot(const Arguments *arguments, const StageView *view, const Stage *stage)
{
	int width = arguments->width ? arguments->width : view->options->width,
		height = arguments->width ? arguments->height : view->options->height;
	DrawList list = {0};
	drawBegin(&list, stageViewWindow(view, (Vec){(float)width, (float)height}));
	Scene scene = stageViewScene(view, &list, 0);
	stageViewDraw(&scene, view, stage, &(HudInfo){0});
	return commandSavePicture(stage->content, &list, width, height, arguments->screenshot);
}

static void fly(const Arguments *arguments, Session *session, StageView *view)
{
	Bench bench = {0};
	const Stage *stage = session->stage;
	signalsCatchAll();
	for (;;) {
		if (view) {
			stageViewTick(view, stage);
		}
		if (arguments->bench) {
			benchLap(&bench, stage);
		}
		if (stage->tick >= arguments->ticks || sessionIsOver(session) || signalsCaught()) {
			break;
		}
		sessionTick(session, (Inputs){0});
	}
	if (signalsCaught() && arguments->record) {
		logMessage("stopped at tick %d, so the replay ends there", stage->tick);
	}
	cJSON *line = reportStage(stage);
	if (arguments->bench) {
		benchReport(&bench, line, "none");
	}
	reportPrint(line);
}

static void logFaults(const Stage *stage)
{
	Errors warnings = {0};
	FaultsTold told = stage->content->foreseen;
	faultsTell(stage->faults, &told, &warnings);
	fputs(bufferText(&warnings.text), stderr);
	errorsFree(&warnings);
}

/* `replay` is NULL unless the plan is to play one back. */
static int run(const Arguments *arguments, const Content *content, SessionPlan plan, Replay *replay)
{
	Options defaults = optionsLoad(&(Store){0});
	StageView *view = arguments->screenshot ? allocate(sizeof *view) : NULL;
	if (view) {
		stageViewStart(view, content, &defaults, false);
	}
	Session session = {0};
	sessionStart(&session, content, plan, view ? effectsListener(view) : (Listener){0});
	const char *problem = replay ? sessionLoadReplay(&session, replay) : NULL;
	int status = EXIT_FAILED;
	if (problem) {
		logMessage("%s: %s", arguments->replay, problem);
	} else {
		/* Loading has played it once already, so go through again only for someone who is watching. */
		if (replay && !view && !plan.traces && !arguments->bench) {
			timelineSeek(&session.timeline, session.stage, arguments->ticks);
		}
		fly(arguments, &session, view);
		if (!replay) {
			logFaults(session.stage);
		}
		bool recorded = !arguments->record || sessionWriteReplay(&session, defaults.name, arguments->record);
		status = view ? saveScreenshot(arguments, view, session.stage) : EXIT_FINE;
		status = !sessionLogOverload(&session) && recorded ? status : EXIT_FAILED;
	}
	free(view);
	sessionFree(&session);
	return status;
}

int commandHeadless(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	return run(arguments, content, plan, NULL);
}

bool commandReadReplay(const Arguments *arguments, Replay *replay)
{
	return logUnlessFine(replayRead(replay, arguments->replay, arguments->file), "play", arguments->replay);
}

int commandVerify(const Arguments *arguments)
{
	Replay replay = {0};
	int status = commandReadReplay(arguments, &replay) ? commandCheckOutputs(arguments, replay.content) : EXIT_FAILED;
	if (status == KEEP_GOING) {
		SessionPlan plan = {replay.header.start->setup, PLAYBACK, arguments->trace};
		status = run(arguments, replay.content, plan, &replay);
	}
	replayFree(&replay);
	return status;
}
