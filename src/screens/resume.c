/* The title's Resume row, and the choice between several interrupted runs. */
#include "base/text.h"
#include "platform/system/files.h"
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 11 };

/* Of another file or folder it can't be told without loading that, so runResume says it too. */
static bool dataHasChanged(const App *app, const Interrupted *run)
{
	return run->ranked && appIsOwnData(app, run->folder, run->file) && run->data != app->content->hash;
}

static bool runRow(const App *app, Menu *menu, const char *label, const Interrupted *run)
{
	const StageSetup *setup = &run->start->setup;
	char details[96];
	Digits score = textThousands(setup->score);
	snprintf(details, sizeof details, "wave %d · %s", setup->wave, score.text);
	bool chosen = menuEntry(menu, label, details);
	menuHelp(menu, dataHasChanged(app, run) ? "The data has changed, so it would go on unranked."
	               : run->ranked            ? "Starts its wave again. The score table marks it."
	                                        : "Starts its wave again, unranked.");
	return chosen;
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Resume", 680, 0, minInt(app->interruptedRuns.runs.count + 1, MOST_ROWS), .hasHelp = true};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	EACH (const Interrupted, run, app->interruptedRuns.runs) {
		if (runRow(app, menu, run->file ? pathName(run->file) : difficultyTitles[run->start->setup.difficulty], run)) {
			runResume(app, run);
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

void resumeRow(App *app, Menu *menu)
{
	const ResumeFile *stored = &app->interruptedRuns;
	if (stored->runs.count == 0) {
		return;
	}
	bool chosen = runRow(app, menu, "Resume", stored->runs.items);
	if (chosen && stored->runs.count == 1) {
		runResume(app, stored->runs.items);
	} else if (chosen) {
		appPush(app, &resumeScreen);
	}
}
