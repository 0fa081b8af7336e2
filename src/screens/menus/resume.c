#include "screens/menus/resume.h"

#include "app/activecontent.h"
#include "app/stack.h"
#include "base/text.h"
#include "platform/system/files.h"
#include "screens/dialog.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 11 };

/* This can only tell for the data in use. For a run on other data, arcadeResume gives a notice once that has loaded. */
static bool dataHasChanged(const App *app, const Interrupted *run)
{
	return run->ranked && run->course == COURSE_ARCADE && activeIsOwn(app, run->folder, oneFile(run->file)) &&
	       run->data != app->content->hash;
}

static bool runRow(const App *app, Menu *menu, const char *label, const Interrupted *run)
{
	const StageSetup *setup = &run->start->setup;
	char details[96];
	Digits score = textThousands(setupScore(setup));
	snprintf(details, sizeof details, "%s%s %d · %s", setup->players > 1 ? "2P · " : "",
	         run->course == COURSE_RUSH ? "rush" : "wave", setup->wave, score.text);
	bool chosen = menuEntry(menu, label, details);
	menuHelp(menu, dataHasChanged(app, run) ? "The data has changed, so it would go on unranked."
	               : run->ranked            ? "Starts its wave again. The score table marks it."
	                                        : "Starts its wave again, unranked.");
	return chosen;
}

static const ResumeFile *storedRuns(const App *app)
{
	const ResumeList *list = screenState(app, &titleScreen);
	return &list->stored;
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Resume", 680, 0, minInt(storedRuns(app)->runs.count + 1, MOST_ROWS), .hasHelp = true};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	EACH (const Interrupted, run, storedRuns(app)->runs) {
		if (runRow(app, menu, run->file ? pathName(run->file) : difficultyTitles[run->start->setup.difficulty], run)) {
			arcadeResume(app, run);
		}
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	dialogDraw(app, &dialog);
}

static const Delegate resumeScreen = {logic, draw};

void resumeRow(App *app, Menu *menu, const ResumeList *list)
{
	const ResumeFile *stored = &list->stored;
	if (stored->runs.count == 0) {
		return;
	}
	bool chosen = runRow(app, menu, "Resume", stored->runs.items);
	if (chosen && stored->runs.count == 1) {
		arcadeResume(app, stored->runs.items);
	} else if (chosen) {
		screenPush(app, &resumeScreen);
	}
}
