#include "screens/dialog.h"
#include "screens/screens.h"

static const Dialog dialog = {"Paused", 480, 0, 6, .hasHelp = true};

void pauseResumeRow(App *app, Menu *menu)
{
	if (menuBack(menu, "Resume") || (!app->commands.confirm && commandsPause(&app->commands, &app->options))) {
		appPop(app);
	}
}

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	pauseResumeRow(app, menu);
	if (menuButton(menu, "Restart")) {
		runAgain(app);
	}
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	dialogLinkRow(app, menu, "How to play", &helpScreen);
	if (menuButton(menu, "End run")) {
		resultsShow(app);
	}
	app->running &= !menuButton(menu, "Quit");
	const Play *play = &app->play;
	if (play->session.plan.pilot == HUMAN) {
		menuHelp(menu, resumeIsWorthless(&play->session.checkpoint.resume, play->splits.count)
		                   ? "You can resume, until you start another run."
		                   : "You can resume from this wave next time.");
	}
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate pauseScreen = {logic, draw};
