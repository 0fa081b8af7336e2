/* Reads the options, then runs a command or the main loop. */
#include "app/app.h"
#include "app/frames.h"
#include "app/stack.h"
#include "cli/dispatch.h"
#include "platform/system/signals.h"

static int runMainLoop(const Arguments *arguments)
{
	App *app = NULL;
	int status = dispatchOpenApp(arguments, &app);
	if (status != KEEP_GOING) {
		return status;
	}
	/* Logic runs at a fixed 60 ticks a second, so a frame may have no tick due, or several. */
	do {
		for (int due = frameAwaitTicks(app); due > 0 && app->running; due--) {
			frameBeginTick(app);
			screenTop(app)->delegate->logic(app);
			frameEndTick(app);
		}
		if (frameBeginDraw(app)) {
			screenTop(app)->delegate->draw(app);
			frameEndDraw(app);
		}
	} while (app->running && !signalsCaught());
	return appClose(app) ? EXIT_FINE : EXIT_FAILED;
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
