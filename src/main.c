/* Reads the options, then runs a command or the main loop. */
#include "cli/commands.h"
#include "platform/log.h"

#include <stdio.h>

static int runMainLoop(Startup startup, Content *content)
{
	App *app = appOpen(startup, content);
	if (!app) {
		return EXIT_FAILED;
	}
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
	} while (app->running);
	return appClose(app) ? EXIT_FINE : EXIT_FAILED;
}

/* Takes over the content. */
static int runWithContent(const Arguments *arguments, Content *content)
{
	SessionPlan plan;
	int status = EXIT_FINE;
	if (!argumentsPlan(arguments, content, &plan)) {
		status = EXIT_USAGE;
	} else if (arguments->check) {
		status = commandCheck(arguments, content);
	} else if (arguments->preview || arguments->analyze) {
		if (arguments->preview) {
			status = commandPreview(arguments, content, plan);
		}
		if (arguments->analyze && status == EXIT_FINE) {
			status = commandAnalyze(arguments, content, plan);
		}
	} else if (arguments->headless) {
		status = commandHeadless(arguments, content, plan);
	} else {
		return runMainLoop(argumentsStartup(arguments, plan), content);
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
	if (arguments.schema || arguments.missionSchema || arguments.reference) {
		return commandDescribe(&arguments);
	}
	if (arguments.copyData) {
		return commandCopyData(&arguments);
	}
	if (arguments.replay && arguments.headless) {
		return commandVerify(&arguments);
	}
	Content *content = commandLoad(&arguments);
	return content ? runWithContent(&arguments, content) : EXIT_FAILED;
}

int main(int argc, char **argv)
{
	int status = run(argc, argv);
	if (fflush(stdout) != 0 || ferror(stdout)) {
		logMessage("can't write to standard output");
		return EXIT_FAILED;
	}
	return status;
}
