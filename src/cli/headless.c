#include "cli/commands.h"

#include "platform/log.h"
#include "platform/window.h"
#include "session/bench.h"
#include "session/report.h"
#include "view/hud.h"
#include "view/layout.h"
#include "view/media.h"

#include <stdlib.h>

static bool saveScreenshot(const Arguments *arguments, const StageView *view, const Stage *stage)
{
	DrawList list = {0};
	windowOpen((WindowSettings){arguments->width ? arguments->width : view->options->width,
	                            arguments->width ? arguments->height : view->options->height, .hidden = true});
	mediaUse(stage->content);
	drawBegin(&list, layoutView(windowSize()));
	Scene scene = stageViewScene(view, &list, 0);
	hudDrawRun(&scene, view, stage, &(HudInfo){0});
	const char *problem = windowSave(&list, arguments->screenshot);
	if (problem) {
		logMessage("can't write %s: %s", arguments->screenshot, problem);
	}
	drawFree(&list);
	mediaUse(NULL);
	windowClose();
	return !problem;
}

int commandHeadless(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	Options defaults = optionsLoad(&(Store){0});
	StageView *view = arguments->screenshot ? allocate(sizeof *view) : NULL;
	if (view) {
		stageViewStart(view, content, &defaults, false);
	}
	Session session = {0};
	Bench bench = {0};
	sessionStart(&session, content, plan, view ? stageViewListener(view) : (Listener){0});
	const Stage *stage = session.stage;
	for (;;) {
		if (view) {
			stageViewTick(view, stage);
		}
		if (arguments->bench) {
			benchLap(&bench, stage);
		}
		if (stage->tick >= arguments->ticks || stage->status != STAGE_PLAYING) {
			break;
		}
		sessionTick(&session, 0);
	}
	cJSON *line = reportStage(stage);
	if (arguments->bench) {
		benchReport(&bench, line, "none");
	}
	reportPrint(line);
	bool saved = !view || saveScreenshot(arguments, view, stage);
	free(view);
	sessionFree(&session);
	return saved ? EXIT_FINE : EXIT_FAILED;
}
