/* Loading the data at start-up, and showing its errors to a player who has no terminal. */
#include "app/controls.h"
#include "cli/commands.h"
#include "platform/system/files.h"
#include "platform/system/log.h"
#include "platform/system/parallel.h"
#include "platform/text/fonts.h"
#include "view/ui/errorpage.h"
#include "view/ui/layout.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { POLL_MS = 25, POLLS_BETWEEN_TRIES = 16 };

/* Shows the errors until the player gives up, or mends the files. */
static Content *awaitRepair(const ContentRequest *request, Errors *errors)
{
	Content *content = NULL;
	DrawList list = {0};
	bool waiting = !windowOpen((WindowSettings){1280, 720, .renderer = RENDERER_CPU});
	for (int polls = 1; waiting && !content; polls++) {
		drawBegin(&list, layoutView(windowSize(), 0));
		drawRegion(&list, list.view);
		drawFill(&list, boxGrown(list.view, 2), BLACK);
		errorPageDraw(&list, bufferText(&errors->text), "Save a fix and the game starts, or press Esc to close.");
		windowPresent(&list);
		devicesPoll(POLL_MS);
		Control pressed = devicesTakeTick().pressed;
		waiting = !devicesQuitRequested() && !controlsIsEnter(pressed) && pressed != controlNamed("Escape");
		if (polls % POLLS_BETWEEN_TRIES == 0) {
			errorsFree(errors);
			content = contentLoad(request, errors);
		}
	}
	drawFree(&list);
	devicesClose();
	windowClose();
	return content;
}

typedef struct {
	const ContentRequest *request;
	Errors *errors;
	Content *content;
} Launch;

static void loadData(void *context)
{
	Launch *launch = context;
	launch->content = contentLoad(launch->request, launch->errors);
}

static void openDisplayAndFonts(void)
{
	windowPrepare();
	textWidth(body(1, WHITE, ALIGN_LEFT), "H");
	textWidth(display(1, WHITE, ALIGN_LEFT), "H");
}

/* Reaching the display and the system's fonts takes as long as loading, so they go side by side. That is safe only for
 * the game's own data, since checking other sounds starts SDL's audio and changes the environment. */
static Content *loadForWindow(const ContentRequest *request, Errors *errors)
{
	if (request->folder || request->files.count > 0 || request->course != COURSE_ARCADE) {
		return contentLoad(request, errors);
	}
	Launch launch = {request, errors};
	gameFolder(); /* Its first call must not be on two threads. */
	parallelBoth(openDisplayAndFonts, loadData, &launch);
	return launch.content;
}

Content *commandLoad(const Arguments *arguments)
{
	Errors errors = {0};
	ContentRequest request = argumentsData(arguments);
	Content *content = (arguments->command & WINDOW_COMMANDS ? loadForWindow : contentLoad)(&request, &errors);
	fputs(bufferText(&errors.text), stderr);
	if (!content && argumentsWantPlayer(arguments) && !terminalAttached()) {
		content = awaitRepair(&request, &errors);
	}
	/* A replay carries its own data, so it can be watched while the game's is broken. */
	Replay replay = {0};
	if (!content && arguments->replay && commandReadReplay(arguments, &replay)) {
		content = replay.content;
		replay.content = NULL;
	}
	replayFree(&replay);
	errorsFree(&errors);
	return content;
}
