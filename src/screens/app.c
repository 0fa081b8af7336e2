#include "platform/audio/audio.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "screens/screens.h"
#include "session/report.h"
#include "view/media.h"

#include <stdlib.h>

enum { FADE_TICKS = 18 };

/* Only for saveAtExit, which can be given nothing. */
static App *openApp;

static void applyOptions(App *app)
{
	const Options *options = &app->options;
	audioSetVolumes((float)options->music / 100, (float)options->effects / 100);
	devicesSetDeadZone((float)options->deadZone / 100);
}

void appOptionsChanged(App *app)
{
	app->optionsChanged = true;
	applyOptions(app);
	windowApply(app->window);
}

static void saveOptions(App *app)
{
	if (app->optionsChanged) {
		optionsSave(&app->store, &app->savedOptions, &app->options);
		app->savedOptions = app->options;
	}
	app->optionsChanged = false;
}

static WindowSettings windowFor(const Startup *startup, const Options *options)
{
	WindowSettings window = startup->window;
	window.exactSize = window.width > 0;
	window.fullscreen |= options->fullscreen && !window.exactSize;
	window.width = window.exactSize ? window.width : options->width;
	window.height = window.exactSize ? window.height : options->height;
	window.vsync = options->vsync && !startup->bench;
	window.rotation = (Rotation)options->rotation;
	return window;
}

/* Returns whether all was saved. */
static bool saveEverything(App *app)
{
	openApp = NULL;
	runEnd(app, false);
	saveOptions(app);
	return storeClose(&app->store);
}

/* Xlib calls exit() when the display goes away. */
static void saveAtExit(void)
{
	if (openApp) {
		saveEverything(openApp);
	}
}

static void freeApp(App *app)
{
	mediaUse(NULL);
	audioClose();
	devicesClose();
	windowClose();
	sessionFree(&app->play.session);
	practiceFree(&app->practice);
	replaysFree();
	arenaFree(&app->campaign.arena);
	arenaFree(&app->resumeArena);
	contentFree(app->content == app->ownContent ? NULL : app->content);
	contentFree(app->ownContent);
	scoresFree(&app->scores);
	errorsFree(&app->watch.errors);
	drawFree(&app->list);
	storeClose(&app->store);
	bufferFree(&app->notice);
	arenaFree(&app->arena);
	free(app);
}

static bool openFirstScreen(App *app)
{
	const Startup *startup = &app->startup;
	if (startup->replay) {
		return viewerOpen(app, startup->replay);
	}
	if (app->content->mission) {
		missionFly(app, startup->plan.pilot);
	} else if (startup->playsAtOnce) {
		runStartArcade(app, startup->plan, !startup->setsWave);
	} else {
		titleShow(app);
	}
	return true;
}

App *appOpen(Startup startup, Content *content)
{
	App *app = allocate(sizeof *app);
	app->startup = startup;
	if (!appAdoptFirstContent(app, content)) {
		freeApp(app);
		return NULL;
	}
	app->store.folder = userFolder(&app->arena);
	if (!app->store.folder) {
		storeComplain(&app->store, "there is no folder for options and scores, so they won't be saved");
	}
	app->store.progress = appProgressFolder(app);
	app->options = app->savedOptions = optionsLoad(&app->store);
	scoresLoad(&app->scores, &app->store);
	app->difficulty = startup.setsDifficulty ? (int)startup.plan.setup.difficulty : app->options.difficulty;
	app->window = windowFor(&startup, &app->options);
	const char *problem = windowOpen(app->window);
	if (problem) {
		logMessage("can't open a window: %s", problem);
		freeApp(app);
		return NULL;
	}
	mediaUse(app->content);
	applyOptions(app);
	if (!openFirstScreen(app)) {
		freeApp(app);
		return NULL;
	}
	app->running = startup.ticks != 0;
	appApplyChanges(app);
	app->fade = 0;
	openApp = app;
	atexit(saveAtExit);
	return app;
}

bool appClose(App *app)
{
	const Startup *startup = &app->startup;
	app->failed |= !saveEverything(app);
	if (startup->ticks != UNSET) {
		cJSON *line = reportStage(app->play.session.stage);
		if (startup->bench) {
			benchReport(&app->bench, line, windowRendererName());
		}
		reportPrint(line);
	}
	const char *problem = startup->screenshot ? windowSave(&app->list, startup->screenshot) : NULL;
	bool fine = logUnlessFine(problem, "write", startup->screenshot) && !app->failed;
	freeApp(app);
	return fine;
}

void appPush(App *app, const Delegate *screen)
{
	app->change.opens[2] = screen;
}

void appPop(App *app)
{
	app->change.closes++;
}

void appSwitch(App *app, const Delegate *bottom, const Delegate *over)
{
	app->change.closes = app->screens.count;
	app->change.opens[0] = bottom;
	app->change.opens[1] = over;
	app->change.opens[2] = NULL;
	app->fade = FADE_TICKS;
}

void appApplyChanges(App *app)
{
	while (app->change.closes > 0 || app->change.opens[0] || app->change.opens[2]) {
		app->screens.count = maxInt(0, app->screens.count - app->change.closes);
		app->change.closes = 0;
		for (int i = 0; i < COUNT_OF(app->change.opens); i++) {
			if (app->change.opens[i]) {
				app->screens.items[app->screens.count++] = (Screen){app->change.opens[i]};
			}
			app->change.opens[i] = NULL;
		}
		app->stillTicks = 0;
		controlsChangeScreen(&app->controls);
		saveOptions(app);
		/* A menu's rows come from its logic, so it needs one quiet tick before it can be drawn. */
		app->commands = (Commands){0};
		if (app->screens.count > 1) {
			appScreen(app)->justShown = true;
			appScreen(app)->delegate->logic(app);
			appScreen(app)->justShown = false;
		}
	}
}

void appNotify(App *app, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	bufferClear(&app->notice);
	bufferPrintList(&app->notice, format, arguments);
	va_end(arguments);
	app->noticeAge = 0;
}

Scene appScene(App *app)
{
	return (Scene){&app->list, app->content};
}
