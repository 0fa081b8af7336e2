#include "screens/dialog.h"
#include "screens/screens.h"

enum { MENU_WIDTH = 460, MENU_TOP = 364, ROW = 44, MOST_ROWS = 10 };

static void logic(App *app)
{
	static const char *const temperaments[] = {"Fewer, slower bullets. A warm windowsill.",
	                                           "The game as it was designed.", "Denser and faster. Claws out.",
	                                           "For cats with more than nine lives."};
	Menu *menu = &appScreen(app)->menu;
	menuBegin(menu, app->content, &app->commands,
	          (Box){FIELD_MIDDLE - MENU_WIDTH / 2.0F, MENU_TOP, MENU_WIDTH, ROW * MOST_ROWS}, ROW);
	if (menuButton(menu, "Start")) {
		runStartArcade(app, (SessionPlan){stageSetup(app->content, 1), HUMAN}, true);
	}
	resumeRow(app, menu);
	if (campaignPlanetCount(app) > 0 && menuButton(menu, "Campaign")) {
		appPush(app, &slotsScreen);
	}
	if (menuChoice(menu, "Difficulty", &app->difficulty, difficultyTitles)) {
		app->options.difficulty = app->difficulty;
		appOptionsChanged(app);
	}
	menuHelp(menu, temperaments[app->difficulty]);
	if (menuButton(menu, "Practice")) {
		drillsShow(app);
	}
	dialogLinkRow(app, menu, "Replays", &replaysScreen);
	if (menuButton(menu, "High scores")) {
		scoresShow(app);
	}
	dialogLinkRow(app, menu, "How to play", &helpScreen);
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	app->running &= !menuButton(menu, "Quit");
	menuBackSelectsLast(menu);
}

static void draw(App *app)
{
	Scene scene = appScene(app);
	const Screen *screen = appScreen(app);
	const Menu *menu = &screen->menu;
	float arrival = easeOut(fraction(screen->age + 20, 50));
	drawFill(&app->list, boxGrown(PLAYFIELD, 2), faded(INK_DEEP, 0.3F));
	sceneIcon(&scene, SPRITE_LOGO, (Vec){FIELD_MIDDLE, 150 + 30 * arrival}, 720, faded(WHITE, arrival));
	drawShadowed(&app->list, (Vec){FIELD_MIDDLE, 322}, display(19, INK_TEXT, ALIGN_CENTRE),
	             "The Cat Navy against the Greebles");
	drawFill(&app->list, (Box){menu->box.x - 12, menu->box.y - 12, menu->box.w + 24, (float)menu->count * ROW + 20},
	         faded(INK_DEEP, 0.72F));
	menuDraw(&scene, menu);
	dialogDrawHints(app, false);
}

const Delegate titleScreen = {logic, draw};
