/* The title's Extras, and its list of the endings. */
#include "screens/dialog.h"
#include "screens/extras/story.h"
#include "screens/extras/unlocks.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 10 };

/* NULL for a planet that has none. */
static const Ending *planetEnding(const Def *planet)
{
	return ((const Planet *)planet)->ending;
}

/* The arcade's and the campaign's. */
static int endingCount(const App *app, bool onlyOpen)
{
	int count = 0;
	EACH (const Ending, ending, app->content->game.endings) {
		count += !onlyOpen || endingIsOpen(app, ending);
	}
	EACH (const Def *const, planet, app->content->defs[SECTION_PLANETS]) {
		count += planetEnding(*planet) && (!onlyOpen || endingIsOpen(app, planetEnding(*planet)));
	}
	return count;
}

static Dialog endingsDialog(const App *app)
{
	const Game *game = &app->content->game;
	return (Dialog){"Endings", 680, 0, minInt(endingCount(app, false) + (game->credits.count > 0) + 1, MOST_ROWS),
	                .hasHelp = true};
}

static void endingRow(App *app, Menu *menu, const Ending *ending)
{
	bool isOpen = endingIsOpen(app, ending), isWhole = endingIsWhole(app, ending);
	if (menuEntry(menu, isOpen ? ending->title : LOCKED_LABEL, ending->pilot ? ending->pilot : "") && isOpen) {
		storyShow(app, (Story){{ending}, isWhole});
	}
	bool hasMore = !isWhole && ending->lastBoss && app->content->game.arcade->lastBoss;
	menuHelp(menu, !isOpen   ? "Beat the last guardian in one of this cat's ships."
	               : hasMore ? "It has one more page, for whoever beats the last boss."
	                         : "See it again.");
}

static void campaignEndingRow(App *app, Menu *menu, const Ending *ending)
{
	bool isOpen = endingIsOpen(app, ending);
	if (menuEntry(menu, isOpen ? ending->title : LOCKED_LABEL, "Campaign") && isOpen) {
		storyShow(app, (Story){{ending}, .beatLastBoss = true});
	}
	menuHelp(menu, isOpen ? "See it again." : "Win the campaign.");
}

static void endingsLogic(App *app)
{
	Dialog dialog = endingsDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	EACH (const Ending, ending, app->content->game.endings) {
		endingRow(app, menu, ending);
	}
	EACH (const Def *const, planet, app->content->defs[SECTION_PLANETS]) {
		if (planetEnding(*planet)) {
			campaignEndingRow(app, menu, planetEnding(*planet));
		}
	}
	if (app->content->game.credits.count > 0 && menuButton(menu, "Credits")) {
		storyShow(app, (Story){0});
	}
	dialogBackRow(app, menu);
}

static void endingsDraw(App *app)
{
	Dialog dialog = endingsDialog(app);
	dialogDraw(app, &dialog);
}

static const Delegate endingsScreen = {endingsLogic, endingsDraw};

static const Dialog dialog = {"Extras", 520, 0, 5};

static bool countedRow(Menu *menu, const char *label, int open, int all)
{
	char value[32];
	snprintf(value, sizeof value, "%d / %d", open, all);
	return menuEntry(menu, label, value);
}

static void logic(App *app)
{
	const Game *game = &app->content->game;
	int tunes = 0;
	EACH (const Tune, tune, game->tunes) {
		tunes += tuneIsOpen(app, tune);
	}
	Menu *menu = dialogMenu(app, &dialog);
	dialogLinkRow(app, menu, "High scores", &scoresScreen);
	dialogLinkRow(app, menu, "Replays", &replaysScreen);
	if (countedRow(menu, "Music room", tunes, game->tunes.count)) {
		screenPush(app, &musicRoomScreen);
	}
	if (countedRow(menu, "Endings", endingCount(app, true), endingCount(app, false))) {
		screenPush(app, &endingsScreen);
	}
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate extrasScreen = {logic, draw};
