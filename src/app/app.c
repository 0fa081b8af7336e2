#include "app/app.h"

#include "app/activecontent.h"
#include "app/controls.h"
#include "app/frames.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/settings.h"
#include "app/stack.h"
#include "platform/audio/audio.h"
#include "platform/input/devices.h"
#include "platform/system/files.h"
#include "platform/system/heap.h"
#include "platform/system/log.h"
#include "profile/store.h"
#include "session/report.h"
#include "view/media.h"

#include <stdlib.h>

/* One allocation holds the App and all that it points to. */
typedef struct {
	App app;
	Startup startup;
	ActiveContent active;
	Store store;
	Scores scores;
	Options options;
	Settings settings;
	ScreenStack screens;
	Controls controls;
	Commands commands;
	Run run;
	Notice notice;
	Frames frames;
	DrawList list;
} Parts;

/* A function that atexit calls takes no argument, so saveAtExit finds the app here. */
static App *openApp;

/* Returns whether all was saved. */
static bool saveEverything(App *app)
{
	openApp = NULL;
	runEnd(app, false);
	settingsSave(app);
	return storeClose(app->store);
}

static void keepScreenWork(App *app)
{
	const Screen *bottom = app->screens->items;
	if (app->screens->count > 0 && bottom->delegate->keepWork) {
		bottom->delegate->keepWork(bottom->state);
	}
}

void appSaveSoFar(App *app)
{
	keepScreenWork(app);
	if (!app->run->kind->isShown && !app->run->ended && !app->run->reviewing) {
		runRecordScore(app);
		runStoreReplay(app);
		runRemember(app);
	}
	settingsSave(app);
}

/* Xlib calls exit() when the display goes away. */
static void saveAtExit(void)
{
	if (openApp) {
		keepScreenWork(openApp);
		saveEverything(openApp);
	}
}

static void freeApp(App *app)
{
	mediaUse(NULL);
	audioClose();
	devicesClose();
	windowClose();
	sessionFree(&app->run->session);
	screenCloseAll(app);
	app->hooks->close(app);
	activeFree(app);
	scoresFree(app->scores);
	drawFree(app->list);
	storeClose(app->store);
	bufferFree(&app->notice->text);
	arenaFree(&app->arena);
	free(app);
}

static App *allocateApp(Startup startup, const AppHooks *hooks)
{
	Parts *parts = allocate(sizeof *parts);
	parts->startup = startup;
	parts->run.kind = &shownRun;
	parts->app = (App){.hooks = hooks,
	                   .startup = &parts->startup,
	                   .active = &parts->active,
	                   .store = &parts->store,
	                   .scores = &parts->scores,
	                   .options = &parts->options,
	                   .settings = &parts->settings,
	                   .screens = &parts->screens,
	                   .controls = &parts->controls,
	                   .commands = &parts->commands,
	                   .run = &parts->run,
	                   .notice = &parts->notice,
	                   .frames = &parts->frames,
	                   .list = &parts->list};
	return &parts->app;
}

App *appOpen(Startup startup, Content *content, const AppHooks *hooks)
{
	heapPrepare();
	App *app = allocateApp(startup, hooks);
	if (!activeStart(app, content)) {
		freeApp(app);
		return NULL;
	}
	app->store->folder = userFolder(&app->arena);
	if (!app->store->folder) {
		storeComplain(app->store, "there is no folder for options and scores, so they won't be saved");
	}
	app->store->progress = activeProgressFolder(app);
	settingsLoad(app);
	scoresLoad(app->scores, app->store);
	const char *problem = windowOpen(app->settings->window);
	if (problem) {
		logMessage("can't open a window: %s", problem);
		freeApp(app);
		return NULL;
	}
	mediaUse(app->content);
	settingsApply(app);
	if (!hooks->open(app)) {
		freeApp(app);
		return NULL;
	}
	app->running = startup.ticks != 0;
	screenApplyChanges(app);
	app->screens->fade = 0;
	openApp = app;
	atexit(saveAtExit);
	return app;
}

bool appClose(App *app)
{
	const Startup *startup = app->startup;
	app->failed |= !saveEverything(app);
	if (startup->ticks != UNSET) {
		cJSON *line = reportStage(app->run->session.stage);
		if (startup->bench) {
			benchReport(&app->frames->bench, line, windowRendererName());
		}
		reportPrint(line);
	}
	const char *problem = startup->screenshot ? windowSave(app->list, startup->screenshot) : NULL;
	bool fine = logUnlessFine(problem, "write", startup->screenshot) && !app->failed;
	freeApp(app);
	return fine;
}
