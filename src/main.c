/* Reads the options, then runs a command or the main loop. */
#include "app/app.h"
#include "app/frames.h"
#include "app/stack.h"
#include "cli/dispatch.h"
#include "platform/system/loop.h"
#include "platform/system/signals.h"

/* Logic runs at a fixed 60 ticks a second, so a frame may have no tick due, or several. */
static bool runFrame(void *context)
{
	App *app = context;
	for (int due = frameAwaitTicks(app); due > 0 && app->running; due--) {
		frameBeginTick(app);
		screenTop(app)->delegate->logic(app);
		frameEndTick(app);
	}
	if (frameBeginDraw(app)) {
		screenTop(app)->delegate->draw(app);
		frameEndDraw(app);
	}
	return app->running && !signalsCaught();
}

static void saveSoFar(void *app)
{
	appSaveSoFar(app);
}

static int finish(void *app)
{
	return appClose(app) ? EXIT_FINE : EXIT_FAILED;
}

static int runMainLoop(const Arguments *arguments)
{
	App *app = NULL;
	int status = dispatchOpenApp(arguments, &app);
	return status == KEEP_GOING ? loopRun((Loop){app, runFrame, saveSoFar, finish}) : status;
}

int main(int argc, char **argv)
{
	Arguments arguments;
	int status = argumentsParse(&arguments, argc, argv);
	if (status == KEEP_GOING) {
		status = arguments.command & WINDOW_COMMANDS ? runMainLoop(&arguments) : dispatchCommand(&arguments);
	}
	return dispatchFinish(status);
}
