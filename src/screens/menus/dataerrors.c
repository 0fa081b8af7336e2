/* The page of errors that a reload opens when the data files are broken. */
#include "app/activecontent.h"
#include "app/stack.h"
#include "screens/screens.h"
#include "view/ui/errorpage.h"

static void logic(App *app)
{
	if (app->commands->confirm || app->commands->back || app->commands->click) {
		screenPop(app);
	}
}

static void draw(App *app)
{
	errorPageDraw(app->list, bufferText(&app->active->watch.errors.text),
	              devicesUsingTouch() ? "Tap to play on with the last good data."
	                                  : "Save a fix to reload, or press Enter to play on with the last good data.");
}

const Delegate errorScreen = {logic, draw};
