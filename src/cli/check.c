#include "cli/commands.h"
#include "content/describe.h"
#include "platform/files.h"
#include "platform/log.h"
#include "view/errorpage.h"
#include "view/layout.h"

#include <stdio.h>

enum { POLL_MS = 25, POLLS_BETWEEN_TRIES = 16 };

/* Shows the errors until the player gives up, or mends the files. */
static Content *awaitRepair(const ContentRequest *request, Errors *errors)
{
	Content *content = NULL;
	DrawList list = {0};
	bool waiting = !windowOpen((WindowSettings){1280, 720, .renderer = RENDERER_CPU});
	for (int polls = 1; waiting && !content; polls++) {
		drawBegin(&list, layoutView(windowSize(), false));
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

Content *commandLoad(const Arguments *arguments)
{
	Errors errors = {0};
	ContentRequest request = argumentsData(arguments);
	Content *content = contentLoad(&request, &errors);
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

static void checkMission(const Arguments *arguments, const char *path, Errors *errors)
{
	/* The game's own art has been decoded once already. */
	Content *content = contentLoad(&(ContentRequest){arguments->data, path, .assets.trustedUntil = INT64_MAX}, errors);
	if (content && !content->mission) {
		errorInFile(errors, path, "this is not a mission: it needs \"kind\" or \"objectives\"");
	}
	contentFree(content);
}

static bool campaignIsFine(const Arguments *arguments, const Content *content)
{
	Arena arena = {0};
	Errors errors = {0};
	Paths missions = folderList(&arena, missionFolder(&arena, arguments->data), ".json");
	EACH (const char *, path, missions) {
		checkMission(arguments, *path, &errors);
	}
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		Nearest nearest = {.typed = (*planet)->name};
		if (!missionFind(&arena, arguments->data, &nearest)) {
			errorAt(&errors, (*planet)->source, (*planet)->offset, "planets.%s: there is no missions/%s.json%s",
			        nearest.typed, nearest.typed,
			        nearest.best ? arenaPrint(&arena, "; did you mean \"%s\"?", nearest.best) : "");
		}
	}
	bool fine = errors.count == 0;
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	arenaFree(&arena);
	return fine;
}

int commandCheck(const Arguments *arguments, const Content *content)
{
	if (content->mission) {
		logMessage("%s is fine: %d objectives, %d scripts", arguments->file, content->mission->objectives.count,
		           content->mission->script.count);
		return EXIT_FINE;
	}
	if (!arguments->file && !campaignIsFine(arguments, content)) {
		return EXIT_FAILED;
	}
	logMessage("%s is fine: %d waves, %d enemies, %d patterns, %d bosses",
	           arguments->file ? arguments->file : "the data", content->game.waves.count,
	           content->defs[SECTION_ENEMIES].count, content->defs[SECTION_PATTERNS].count,
	           content->defs[SECTION_BOSSES].count);
	return EXIT_FINE;
}

int commandDescribe(const Arguments *arguments)
{
	Buffer text = {0};
	if (arguments->reference) {
		describeReference(&text);
	} else {
		describeSchema(&text, arguments->missionSchema);
	}
	fputs(text.bytes, stdout);
	bufferFree(&text);
	return EXIT_FINE;
}
