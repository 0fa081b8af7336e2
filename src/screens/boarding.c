/* The screen of a boarding mission. Leo is steered as the ship is, but the keys mean other things. */
#include "screens/screens.h"
#include "view/ui/keys.h"

static void logic(App *app)
{
	playLogic(app, playAdvance);
}

static void draw(App *app)
{
	const Options *options = &app->options;
	const Hint hints[] = {{{keysLabel(options, ACTION_LEFT), keysLabel(options, ACTION_RIGHT)}, "Run"},
	                      {{keysLabel(options, ACTION_BOMB)}, "Jump"},
	                      keysHint(options, ACTION_FIRE),
	                      {{keysLabel(options, ACTION_UP)}, "Aim up"},
	                      {{keysLabel(options, ACTION_DOWN)}, "Lie flat"},
	                      {{keysLabel(options, ACTION_FOCUS)}, "Stand still"}};
	Box view = app->list.view;
	playDraw(app);
	keysDrawHints(&app->list, (Vec){view.x + view.w - FIELD_MIDDLE, view.y + view.h - 56}, 15, 0.9F, hints,
	              COUNT_OF(hints));
}

const Delegate boardingScreen = {logic, draw};
