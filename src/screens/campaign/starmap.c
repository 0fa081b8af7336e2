/* The star map between missions, and the menu under it. */
#include "app/run.h"
#include "app/stack.h"
#include "base/text.h"
#include "platform/audio/audio.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/finale.h"
#include "screens/campaign/hangar.h"
#include "screens/campaign/honours.h"
#include "screens/campaign/missions.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/ui/layout.h"

enum { PLANET_WIDTH = 64 };

#define LOCKED ((Color)RGB(0x7c84a0))

static const Delegate hubScreen;

void campaignShow(App *app)
{
	bool won = app->run->kind == &campaignRun && app->run->session.stage->goal != GOAL_OPEN;
	bool flew = app->run->kind == &campaignRun;
	titleShow(app);
	if (campaignPlanetCount(app) == 0) {
		return;
	}
	screenSwitch(app, &starMapScreen, &hubScreen);
	app->shared->campaign->endingIsDue = finaleIsDue(app, won ? campaignSelected(app) : NULL);
	if (won && campaignSelected(app)->debriefing.count > 0) {
		screenPush(app, &debriefingScreen);
	} else if (won || !flew) {
		campaignSelectNext(app);
	}
}

static void mapLogic(App *app)
{
	app->run->view.ticks += !hangarShowsFire(app);
	if (!screenTop(app)->delegate->choosesMusic) {
		audioMusic(app->content->game.campaign->music.path);
	}
}

static Vec placeOf(const Planet *planet)
{
	return (Vec){planet->x, planet->y};
}

static void drawLanes(App *app, const Planet *planet)
{
	EACH (const Planet *const, needed, planet->requires) {
		Vec from = placeOf(*needed), gap = vecSub(placeOf(planet), from);
		bool travelled = saveWonThisTour(&app->shared->campaign->save, *needed);
		for (int along = PLANET_WIDTH / 2 + 6; (float)along < vecLength(gap) - PLANET_WIDTH / 2.0F - 10; along += 14) {
			Vec at = vecAlong(from, vecUnit(gap), (float)along);
			drawLine(app->list, at, vecAlong(at, vecUnit(gap), 8), 2,
			         travelled ? faded(INK_CYAN, 0.9F) : faded(INK_LABEL, 0.7F));
		}
	}
}

/* The best grade, with a dot under it for each goal met. A win from before there were grades has only a token. */
static void drawHonours(const Scene *scene, Vec planet, const Victory *victory)
{
	Vec at = vecAdd(planet, (Vec){32, -26});
	if (victory->grade == GRADE_NONE) {
		sceneIcon(scene, SPRITE_POD_POINTS, at, 26, WHITE);
	} else {
		honoursDrawGrade(scene, at, 14, (Grade)victory->grade);
	}
	for (int i = 0; i < minInt(victory->goals.count, MAX_GOALS); i++) {
		sceneIcon(scene, SPRITE_DISC, vecAdd(at, (Vec){10, 22 + 11 * (float)i}), 9, INK_GOLD);
	}
}

static void drawPlanet(App *app, const Scene *scene, const Planet *planet)
{
	const Save *save = &app->shared->campaign->save;
	Vec at = placeOf(planet);
	bool open = saveCanFly(save, planet), won = saveWonThisTour(save, planet);
	if (campaignIsNext(app, planet)) {
		sceneIcon(scene, SPRITE_GLOW, at, 150, faded(INK_GOLD, 0.45F + 0.2F * sineOfTurns(scene->seconds)));
	}
	sceneFitted(scene, planet->sprite, at, PLANET_WIDTH, open ? WHITE : LOCKED);
	if (planet == campaignSelected(app)) {
		sceneIcon(scene, SPRITE_FOCUS_RING, at, PLANET_WIDTH + 36, WHITE);
	}
	if (saveVictory(save, planet)) {
		drawHonours(scene, at, saveVictory(save, planet));
	}
	Color ink = open ? INK_GOLD : INK_LABEL;
	drawShadowed(scene->list, vecAlong(at, DOWN, PLANET_WIDTH / 2.0F + 16),
	             display(dialogIsForFinger() ? 22 : 16, won ? INK_GREEN : ink, ALIGN_CENTRE), planet->title);
}

static void drawSide(App *app, Margin side)
{
	Scene scene = dialogScene(app);
	Box box = {layoutPanelX(side), 32, PANEL_WIDTH, side == MARGIN_LEFT ? 110 : 330};
	drawPanel(&scene, box, INK_CYAN, side == MARGIN_LEFT ? "LEO" : "DESTINATION");
	if (side == MARGIN_LEFT) {
		hangarDrawPurse(app, (Box){box.x + 20, box.y + 50, box.w - 40, 44});
		hangarDrawOwned(app, (Box){box.x, box.y + box.h + PANEL_GAP, box.w,
		                           layoutPanelFoot(app->list->view) - box.y - box.h - PANEL_GAP});
		return;
	}
	const Planet *planet = campaignSelected(app);
	float middle = box.x + box.w / 2;
	sceneFitted(&scene, planet->sprite, (Vec){middle, box.y + 124}, 144,
	            saveCanFly(&app->shared->campaign->save, planet) ? WHITE : LOCKED);
	drawFitted(app->list, (Vec){middle, box.y + 226}, display(28, WHITE, ALIGN_CENTRE), box.w - 40, planet->title);
	drawParagraph(app->list, (Box){box.x + 20, box.y + 252, box.w - 40, 76}, body(18, INK_TEXT, ALIGN_CENTRE),
	              planet->subtitle ? planet->subtitle : "", SIZE_MAX);
}

static void mapDraw(App *app)
{
	Scene still = dialogScene(app), scene = runScene(app, 0);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, app->content->game.sectors.items);
		if (layoutHasPanels(app->list->view) && margin <= MARGIN_RIGHT) {
			int first = app->list->count;
			drawSide(app, margin);
			layoutEnlargePanels(app->list, margin, first);
		}
	}
	if (hangarShowsFire(app)) {
		scene = runScene(app, 1);
		stageViewDraw(&scene, &app->run->view, app->run->session.stage, NULL);
		return;
	}
	drawRegion(app->list, PLAYFIELD);
	drawFill(app->list, boxGrown(PLAYFIELD, 2), BLACK);
	sceneFitted(&scene, app->content->game.campaign->map, boxCentre(PLAYFIELD), FIELD_WIDTH, WHITE);
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		drawLanes(app, campaignPlanet(app, i));
	}
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		drawPlanet(app, &scene, campaignPlanet(app, i));
	}
}

const Delegate starMapScreen = {mapLogic, mapDraw, .whileCovered = mapLogic, .reloaded = campaignShow};

static Dialog hubDialog(const App *app)
{
	return (Dialog){
		campaignSelected(app)->title,     dialogIsForFinger() ? 790 : 740, 30, 5, .compact = true, .low = true,
		.hasColumns = dialogIsForFinger()};
}

/* A click selects a planet, and a second one opens its briefing. */
static bool clicksSelected(App *app)
{
	for (int i = 0; i < campaignPlanetCount(app) && app->commands->click; i++) {
		if (vecWithin(app->commands->pointer, placeOf(campaignPlanet(app, i)), PLANET_WIDTH * 0.7F)) {
			bool again = app->shared->campaign->planet == i;
			app->shared->campaign->planet = i;
			return again;
		}
	}
	return false;
}

static void hubLogic(App *app)
{
	OpenCampaign *campaign = app->shared->campaign;
	Dialog dialog = hubDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (campaign->endingIsDue) {
		campaign->endingIsDue = false;
		finaleShow(app);
	}
	bool briefs = clicksSelected(app) || (menu->commands.confirm && menu->selected == 0);
	menu->commands.confirm &= menu->selected != 0;
	menuStepper(menu, "Planet", &campaign->planet, campaignPlanetCount(app), campaignSelected(app)->title);
	/* Columns have little room for notes. */
	const char *launch = dialog.hasColumns ? "Launch" : "Briefing and launch";
	bool open = saveCanFly(&campaign->save, campaignSelected(app));
	if ((menuEntry(menu, "Comms", open ? launch : "No signal") || briefs) && open) {
		screenPush(app, &briefingScreen);
	}
	if (menuEntry(menu, "Hangar", dialog.hasColumns ? "" : "Ships, gear and repairs")) {
		screenPush(app, &hangarScreen);
	}
	if (!finaleIsReached(app)) {
		dialogLinkRow(app, menu, "Statistics", &statisticsScreen);
	} else if (menuEntry(menu, "Summary", dialog.hasColumns ? "" : "Grades, and the next tour")) {
		screenPush(app, &summaryScreen);
	}
	if (menuButton(menu, "Title screen")) {
		titleShow(app);
	}
	menuBackSelectsLast(menu);
}

static void hubDraw(App *app)
{
	const Planet *planet = campaignSelected(app);
	bool isWon = saveWonThisTour(&app->shared->campaign->save, planet);
	Dialog dialog = hubDialog(app);
	Box page = dialogDraw(app, &dialog);
	Buffer line = {0};
	if (!saveCanFly(&app->shared->campaign->save, planet)) {
		EACH (const Planet *const, needed, planet->requires) {
			if (!saveWonThisTour(&app->shared->campaign->save, *needed)) {
				bufferPrint(&line, "%s%s", line.size ? " and " : "First win at ", (*needed)->title);
			}
		}
	} else {
		bufferPrint(&line, "%s%s%s%d catnip", planet->subtitle ? planet->subtitle : "", planet->subtitle ? "  ·  " : "",
		            isWon ? "Won; again for " : "", saveReward(&app->shared->campaign->save, app->content, planet));
		bool hasPrize = planetPrize(app->content, planet) && !saveVictory(&app->shared->campaign->save, planet);
		bufferPrint(&line, "%s", hasPrize ? " and a prize" : "");
	}
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 8}, body(dialog.hasColumns ? 24 : 18, INK_TEXT, ALIGN_CENTRE),
	           page.w, bufferText(&line));
	bufferFree(&line);
}

static const Delegate hubScreen = {hubLogic, hubDraw};
