/* Reads the options, then runs a command or the main loop. */
#include "cli/commands.h"
#include "platform/system/log.h"
#include "platform/system/signals.h"
#include "profile/leftovers.h"

#include <stdio.h>

static int runMainLoop(Startup startup, Content *content)
{
	App *app = appOpen(startup, content);
	if (!app) {
		return EXIT_FAILED;
	}
	leftoversClear(&app->store);
	signalsCatchClosedPipe();
	do {
		for (int due = appAwaitTicks(app); due > 0 && app->running; due--) {
			appBeginTick(app);
			appScreen(app)->delegate->logic(app);
			appEndTick(app);
		}
		if (appBeginFrame(app)) {
			appScreen(app)->delegate->draw(app);
			appEndFrame(app);
		}
	} while (app->running && !signalsCaught());
	return appClose(app) ? EXIT_FINE : EXIT_FAILED;
}

static int runWithoutWindow(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	if (arguments->check) {
		return commandCheck(arguments, content);
	}
	if (arguments->command == COMMAND_HEADLESS) {
		return commandHeadless(arguments, content, plan);
	}
	int status = arguments->preview ? commandPreview(arguments, content, plan) : EXIT_FINE;
	return arguments->analyze && status == EXIT_FINE ? commandAnalyze(arguments, content, plan) : status;
}

/* Takes over the content. */
static int runWithContent(const Arguments *arguments, Content *content)
{
	SessionPlan plan;
	int status = argumentsPlan(arguments, content, &plan) ? commandCheckOutputs(arguments, content) : EXIT_USAGE;
	if (status == KEEP_GOING) {
		if (arguments->command & WINDOW_COMMANDS) {
			return runMainLoop(argumentsStartup(arguments, plan), content);
		}
		status = runWithoutWindow(arguments, content, plan);
	}
	contentFree(content);
	return status;
}

static int run(int argc, char **argv)
{
	Arguments arguments;
	int status = argumentsParse(&arguments, argc, argv);
	if (status != KEEP_GOING) {
		return status;
	}
	if (!(arguments.command & WINDOW_COMMANDS)) {
		signalsKeepFromSdl();
	}
	if (arguments.schema || arguments.missionSchema || arguments.reference) {
		return commandDescribe(&arguments);
	}
	if (arguments.copyData) {
		return commandCopyData(&arguments);
	}
	if (arguments.command == COMMAND_VERIFY) {
		return commandVerify(&arguments);
	}
	Content *content = commandLoad(&arguments);
	return content ? runWithContent(&arguments, content) : EXIT_FAILED;
}

int main(int argc, char **argv)
{
	int status = run(argc, argv);
	bool printed = fflush(stdout) == 0 && !ferror(stdout);
	signalsObey();
	if (!printed) {
		logMessage("can't write to standard output");
		return EXIT_FAILED;
	}
	return status;
}
