#include "screens/dialog.h"
#include "screens/screens.h"

static const Dialog dialog = {"Paused", 460, 0, 6};

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	if (menuBack(menu, "Resume") || (!app->commands.confirm && commandsPause(&app->commands, &app->options))) {
		appPop(app);
	}
	if (menuButton(menu, "Restart")) {
		playAgain(app);
	}
	if (menuButton(menu, "Options")) {
		appPush(app, &optionsScreen);
	}
	if (menuButton(menu, "How to play")) {
		appPush(app, &helpScreen);
	}
	if (menuButton(menu, "End run")) {
		resultsShow(app);
	}
	app->running &= !menuButton(menu, "Quit");
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate pauseScreen = {logic, draw};
