/* The arcade's pause menu. */
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "platform/system/traits.h"
#include "screens/dialog.h"
#include "screens/screens.h"

static const Dialog dialog = {"Paused", 480, 0, 6, .hasHelp = true};

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	dialogResumeRow(app, menu);
	if (menuButton(menu, "Restart")) {
		app->run->kind->restart(app);
	}
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	dialogLinkRow(app, menu, "How to play", &helpScreen);
	if (menuButton(menu, "End run")) {
		resultsShow(app);
	}
	if (systemTraits.ownsWindow) {
		app->running &= !menuButton(menu, "Quit");
	} else if (menuButton(menu, "Title screen")) {
		runEnd(app, false);
		titleShow(app);
		return;
	}
	const Run *run = app->run;
	if (runCanBeResumed(app)) {
		menuHelp(menu, resumeIsWorthless(&run->session.checkpoint.resume, run->splits.count)
		                   ? "You can resume, until you start another run."
		                   : "You can resume from this wave next time.");
	}
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate pauseScreen = {logic, draw};
