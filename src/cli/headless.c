#include "cli/commands.h"

#include "platform/log.h"
#include "platform/window.h"
#include "session/bench.h"
#include "session/report.h"
#include "view/hud.h"
#include "view/layout.h"
#include "view/media.h"

#include <stdlib.h>

int commandSavePicture(const Content *content, DrawList *list, int width, int height, const char *path)
{
	windowOpen((WindowSettings){width, height, .hidden = true});
	mediaUse(content);
	const char *problem = windowSave(list, path);
	if (problem) {
		logMessage("can't write %s: %s", path, problem);
	}
	drawFree(list);
	mediaUse(NULL);
	windowClose();
	return problem ? EXIT_FAILED : EXIT_FINE;
}

static int saveScreenshot(const Arguments *arguments, const StageView *view, const Stage *stage)
{
	int width = arguments->width ? arguments->width : view->options->width,
		height = arguments->width ? arguments->height : view->options->height;
	DrawList list = {0};
	drawBegin(&list, layoutView((Vec){(float)width, (float)height}));
	Scene scene = stageViewScene(view, &list, 0);
	hudDrawRun(&scene, view, stage, &(HudInfo){0});
	return commandSavePicture(stage->content, &list, width, height, arguments->screenshot);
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
	int status = view ? saveScreenshot(arguments, view, stage) : EXIT_FINE;
	free(view);
	sessionFree(&session);
	return status;
}
