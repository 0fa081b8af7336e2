/* The title's Resume row, and the choice between several interrupted runs. */
#include "base/text.h"
#include "platform/files.h"
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

static bool runRow(Menu *menu, const char *label, const Interrupted *run)
{
	const StageSetup *setup = &run->start->setup;
	char details[96];
	Digits score = textThousands(setup->score);
	snprintf(details, sizeof details, "wave %d · %s", setup->wave, score.text);
	return menuEntry(menu, label, details);
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Resume", 680, 0, app->interruptedRuns.runs.count + 1};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	EACH (const Interrupted, run, app->interruptedRuns.runs) {
		if (runRow(menu, run->file ? pathName(run->file) : difficultyTitles[run->start->setup.difficulty], run)) {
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
	bool chosen = runRow(menu, "Resume", stored->runs.items);
	menuHelp(menu, "Starts the interrupted wave again.");
	if (chosen && stored->runs.count == 1) {
		runResume(app, stored->runs.items);
	} else if (chosen) {
		appPush(app, &resumeScreen);
	}
}
