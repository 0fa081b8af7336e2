/* The title screen and its menu. */
#include "app/activecontent.h"
#include "app/runstore.h"
#include "app/settings.h"
#include "app/stack.h"
#include "app/startup.h"
#include "platform/system/traits.h"
#include "profile/options.h"
#include "screens/campaign/campaign.h"
#include "screens/dialog.h"
#include "screens/extras/unlocks.h"
#include "screens/menus/demo.h"
#include "screens/menus/resume.h"
#include "screens/menus/ships.h"
#include "screens/mods/games.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/ui/layout.h"

enum { MENU_WIDTH = 460, MENU_TOP = 358, ROW = 38, ROOMY_ROWS = 12, FIXED_ROWS = 9 };
enum { TALLEST_WITH_COLUMNS = 480 };
enum { TOUCH_FOOT = 80, MOST_EXTRA = 260, COLUMNS_WIDTH = 776, COLUMNS_HEIGHT = 6 * FINGER_ROW, TAGLINE_Y = 328 };

void titleShow(App *app)
{
	runEnd(app, true);
	activeUseOwn(app);
	demoFlyForTitle(app);
	screenSwitch(app, &demoScreen, &titleScreen);
}

static void openTitle(App *app, void *state)
{
	ResumeList *list = state;
	unlocksLoad(app);
	if (courseLock(app, (Course)app->settings->course)) {
		app->settings->course = COURSE_ARCADE;
	}
	app->shared->courseHash = activeHashWith(app, (Course)app->settings->course);
	resumeListLoad(app, list);
}

static void closeTitle(void *state)
{
	ResumeList *list = state;
	arenaFree(&list->arena);
}

static void courseRow(App *app, Menu *menu)
{
	static const char *const about[COURSE_COUNT] = {"The whole game, sector by sector.",
	                                                "Every boss, one after another.",
	                                                "Three minutes. Score all that you can."};
	int *course = &app->settings->course;
	const char *shown = courseLock(app, (Course)*course) ? LOCKED_LABEL : courseTitles[*course];
	if (menuStepper(menu, "Mode", course, COURSE_COUNT, shown)) {
		app->shared->courseHash = activeHashWith(app, (Course)*course);
	}
	const char *lock = courseLock(app, (Course)*course);
	menuHelp(menu, lock ? lock : about[*course]);
}

static bool isModded(const App *app)
{
	return app->active->paths.files.count > 0;
}

/* On an upright phone the rows take some of the margin below the field, to be easier to hit. It goes by size and not by
 * touch, or they would move under the first finger. */
static float extraHeight(const App *app)
{
	return layoutShortSide() < WIDEST_PHONE ? clampFloat(-app->list->view.y - TOUCH_FOOT, 0, MOST_EXTRA) : 0;
}

/* Held sideways, it has no such margin, so the rows stand in two columns. */
static bool hasColumns(void)
{
	return layoutShortSide() < TALLEST_WITH_COLUMNS && layoutHasPanels(layoutView(windowSize(), 0));
}

/* The rows close up when there are many, so that none is out of sight. */
static Menu *beginMenu(App *app)
{
	const ResumeList *list = screenState(app, &titleScreen);
	int rows = FIXED_ROWS + (list->stored.runs.count > 0) + (app->content->game.ships.count > 1) +
	           (campaignPlanetCount(app) > 0) + isModded(app) + systemTraits.ownsWindow;
	Menu *menu = &screenTop(app)->menu;
	Vec size = {MENU_WIDTH + extraHeight(app), ROW * ROOMY_ROWS + extraHeight(app)};
	int down = maxInt(rows, ROOMY_ROWS);
	menu->perColumn = 0;
	if (hasColumns()) {
		size = (Vec){COLUMNS_WIDTH, COLUMNS_HEIGHT};
		menu->perColumn = down = (down + 1) / 2;
	}
	menuBegin(menu, app->content, app->commands, (Box){FIELD_MIDDLE - size.x / 2, MENU_TOP, size.x, size.y},
	          floorf(size.y / (float)down));
	return menu;
}

static void logic(App *app)
{
	static const char *const temperaments[] = {"Fewer, slower bullets. A warm windowsill.",
	                                           "The game as it was designed.", "Denser and faster. Claws out.",
	                                           "For cats with more than nine lives."};
	Menu *menu = beginMenu(app);
	if (menuButton(menu, "Start")) {
		arcadeStartChosen(app, app->startup->plan.setup.players);
	}
	resumeRow(app, menu, screenState(app, &titleScreen));
	courseRow(app, menu);
	if (app->content->game.ships.count > 1 &&
	    menuEntry(menu, "Ship", shipTitle(contentShip(app->content, settingsShip(app, 0))))) {
		shipsShow(app, 1);
	}
	if (menuChoice(menu, "Difficulty", &app->settings->difficulty, difficultyTitles)) {
		app->options->difficulty = app->settings->difficulty;
		settingsChanged(app);
	}
	menuHelp(menu, temperaments[app->settings->difficulty]);
	if (menuButton(menu, "Two players")) {
		shipsShow(app, MAX_PLAYERS);
	}
	if (campaignPlanetCount(app) > 0 && menuButton(menu, "Campaign")) {
		screenPush(app, &slotsScreen);
	}
	if (menuButton(menu, "Practice")) {
		wavePickerPush(app);
	}
	dialogLinkRow(app, menu, "Extras", &extrasScreen);
	menuHelp(menu, "High scores, replays, the music room and the endings.");
	dialogLinkRow(app, menu, "Mods", &modsScreen);
	menuHelp(menu, "Play, combine and make mods.");
	dialogLinkRow(app, menu, "How to play", &helpScreen);
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	if (isModded(app) && menuButton(menu, "Back to Starclaw")) {
		gamePlayMods(app, oneFile(NULL));
	}
	if (systemTraits.ownsWindow) {
		app->running &= !menuButton(menu, "Quit");
		menuBackSelectsLast(menu);
	}
}

static void drawName(App *app, float arrival, float width)
{
	Scene scene = dialogScene(app);
	const About *game = app->content->wholeGame;
	const Sprite *logo = game ? game->logo : app->content->sprites[SPRITE_LOGO];
	Vec at = {FIELD_MIDDLE, 150 + 30 * arrival};
	if (logo) {
		Vec size = spriteSize(logo);
		sceneFitted(&scene, logo, at, game ? minFloat(720, 250 * size.x / size.y) : 720, faded(WHITE, arrival));
	} else if (game) {
		TextStyle style = display(92, faded(INK_GOLD, arrival), ALIGN_CENTRE);
		style.size = floorf(style.size * clampFloat(720 / (textWidth(style, game->title) + 1), 0.4F, 1));
		drawOutlined(app->list, at, style, game->title);
	}
	Arena arena = {0};
	const char *line = "The Cat Navy against the Greebles";
	if (game && app->active->paths.files.count == 1) {
		line = game->author ? arenaPrint(&arena, "by %s", game->author) : "";
	} else if (isModded(app)) {
		line = arenaPrint(&arena, game ? "%s" : "with %s", gameTitle(app, &arena));
	}
	drawFitted(app->list, (Vec){FIELD_MIDDLE, TAGLINE_Y},
	           display(19, isModded(app) && !game ? INK_GOLD : INK_TEXT, ALIGN_CENTRE), width, line);
	arenaFree(&arena);
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	const Screen *screen = screenTop(app);
	const Menu *menu = &screen->menu;
	float arrival = easeOut(fraction(screen->age + 20, 50));
	drawFill(app->list, boxGrown(PLAYFIELD, 2), faded(INK_DEEP, 0.3F));
	if (extraHeight(app) > 0) {
		drawRegion(app->list, app->list->view);
	} else if (!hasColumns()) {
		dialogDrawHints(app, false);
	}
	/* The shade reaches up behind the line under the name, which the demo's shots would otherwise hide. */
	Box shade = {menu->box.x, TAGLINE_Y - 12, menu->box.w, MENU_TOP - TAGLINE_Y + menuHeight(menu) + 8};
	drawFill(app->list, boxGrown(shade, 12), faded(INK_DEEP, 0.8F));
	drawName(app, arrival, menu->box.w);
	menuDraw(&scene, menu);
}

static void planTouch(const App *app, TouchPlan *plan)
{
	(void)app;
	touchAddKey(plan, STRIP_MAIN, "Select", "Return");
}

const Delegate titleScreen = {logic, draw, sizeof(ResumeList), openTitle, closeTitle, .planTouch = planTouch};
