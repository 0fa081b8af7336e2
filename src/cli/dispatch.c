#include "cli/dispatch.h"

#include "app/app.h"
#include "cli/commands.h"
#include "platform/system/log.h"
#include "platform/system/signals.h"
#include "platform/video/images.h"
#include "profile/leftovers.h"
#include "screens/screens.h"

#include <stdio.h>

/* Returns KEEP_GOING, and then the caller owns the content, or else the exit status. */
static int prepare(const Arguments *arguments, Content **content, SessionPlan *plan)
{
	*content = commandLoad(arguments);
	if (!*content) {
		return EXIT_FAILED;
	}
	int status = argumentsPlan(arguments, *content, plan) ? commandCheckOutputs(arguments, *content) : EXIT_USAGE;
	if (status != KEEP_GOING) {
		contentFree(*content);
	}
	return status;
}

static int runOnContent(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	if (arguments->pack) {
		return commandPack(arguments, content);
	}
	if (arguments->check) {
		return commandCheck(arguments, content);
	}
	if (arguments->command == COMMAND_LIST) {
		return commandList(arguments, content);
	}
	if (arguments->command == COMMAND_HEADLESS) {
		return commandHeadless(arguments, content, plan);
	}
	int status = arguments->preview ? commandPreview(arguments, content, plan) : EXIT_FINE;
	return arguments->analyze && status == EXIT_FINE ? commandAnalyze(arguments, content, plan) : status;
}

int dispatchCommand(const Arguments *arguments)
{
	signalsKeepFromSdl();
	if (arguments->schema || arguments->missionSchema || arguments->reference) {
		return commandDescribe(arguments);
	}
	if (arguments->copyData) {
		return commandCopyData(arguments);
	}
	if (arguments->command == COMMAND_VERIFY) {
		return commandVerify(arguments);
	}
	Content *content = NULL;
	SessionPlan plan;
	int status = prepare(arguments, &content, &plan);
	if (status == KEEP_GOING) {
		status = runOnContent(arguments, content, plan);
		contentFree(content);
	}
	return status;
}

int dispatchOpenApp(const Arguments *arguments, App **app)
{
	Content *content = NULL;
	SessionPlan plan;
	int status = prepare(arguments, &content, &plan);
	if (status != KEEP_GOING) {
		return status;
	}
	*app = appOpen(argumentsStartup(arguments, plan), content, &screenHooks);
	if (!*app) {
		return EXIT_FAILED;
	}
	/* A run that is measured or photographed must be drawn whole. */
	if (!arguments->bench && !arguments->screenshot) {
		imagesFadeInFirst();
	}
	leftoversClear((*app)->store);
	signalsCatchClosedPipe();
	return KEEP_GOING;
}

int dispatchFinish(int status)
{
	bool printed = fflush(stdout) == 0 && !ferror(stdout);
	signalsObey();
	if (!printed) {
		logMessage("can't write to standard output");
		return EXIT_FAILED;
	}
	return status;
}
