/* The intermission: the star map, and the menu under it. */
#include "base/text.h"
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/missionhud.h"
#include "view/ui/layout.h"

enum { PLANET_WIDTH = 64 };

#define LOCKED ((Color)RGB(0x7c84a0))

int campaignPlanetCount(const App *app)
{
	return app->ownContent->game.campaign ? app->ownContent->defs[SECTION_PLANETS].count : 0;
}

const Planet *campaignPlanet(const App *app, int index)
{
	return (const Planet *)app->ownContent->defs[SECTION_PLANETS].items[index];
}

static const Planet *selected(const App *app)
{
	return campaignPlanet(app, app->campaign.planet);
}

static bool isNext(const App *app, const Planet *planet)
{
	return saveCanFly(&app->campaign.save, planet) && !saveVictory(&app->campaign.save, planet);
}

void campaignSelectNext(App *app)
{
	CampaignState *campaign = &app->campaign;
	campaign->planet = clampInt(campaign->planet, 0, campaignPlanetCount(app) - 1);
	for (int i = 0; i < campaignPlanetCount(app) && !isNext(app, selected(app)); i++) {
		campaign->planet = isNext(app, campaignPlanet(app, i)) ? i : campaign->planet;
	}
}

static const Delegate hubScreen;

void campaignShow(App *app)
{
	bool won = app->play.kind == RUN_CAMPAIGN && app->play.session.stage->goal != GOAL_OPEN;
	bool flew = app->play.kind == RUN_CAMPAIGN;
	titleShow(app);
	if (campaignPlanetCount(app) == 0) {
		return;
	}
	appSwitch(app, &mapScreen, &hubScreen);
	if (won && selected(app)->debriefing.count > 0) {
		appPush(app, &debriefingScreen);
	} else if (won || !flew) {
		campaignSelectNext(app);
	}
}

static void mapLogic(App *app)
{
	app->play.view.ticks++;
	audioMusic(app->content->game.campaign->music.path);
}

static Vec placeOf(const Planet *planet)
{
	return (Vec){planet->x, planet->y};
}

static void drawLanes(App *app, const Planet *planet)
{
	EACH (const Planet *const, needed, planet->requires) {
		Vec from = placeOf(*needed), gap = vecSub(placeOf(planet), from);
		bool travelled = saveVictory(&app->campaign.save, *needed);
		for (int along = PLANET_WIDTH / 2 + 6; (float)along < vecLength(gap) - PLANET_WIDTH / 2.0F - 10; along += 14) {
			Vec at = vecAlong(from, vecUnit(gap), (float)along);
			drawLine(&app->list, at, vecAlong(at, vecUnit(gap), 8), 2,
			         travelled ? faded(INK_CYAN, 0.9F) : faded(INK_LABEL, 0.7F));
		}
	}
}

static void drawPlanet(App *app, const Scene *scene, const Planet *planet)
{
	const Save *save = &app->campaign.save;
	Vec at = placeOf(planet);
	bool open = saveCanFly(save, planet), won = saveVictory(save, planet);
	if (isNext(app, planet)) {
		sceneIcon(scene, SPRITE_GLOW, at, 150, faded(INK_GOLD, 0.45F + 0.2F * sineOfTurns(scene->seconds)));
	}
	sceneFitted(scene, planet->sprite, at, PLANET_WIDTH, open ? WHITE : LOCKED);
	if (planet == selected(app)) {
		sceneIcon(scene, SPRITE_FOCUS_RING, at, PLANET_WIDTH + 36, WHITE);
	}
	if (won) {
		sceneIcon(scene, SPRITE_POD_POINTS, vecAdd(at, (Vec){26, -24}), 26, WHITE);
	}
	Color ink = open ? INK_GOLD : INK_LABEL;
	drawShadowed(scene->list, vecAlong(at, DOWN, PLANET_WIDTH / 2.0F + 16),
	             display(16, won ? INK_GREEN : ink, ALIGN_CENTRE), planet->title);
}

void campaignDrawPurse(App *app, Box box)
{
	Scene scene = appScene(app);
	StageSetup ship = saveShip(&app->campaign.save, app->content);
	sceneFitted(&scene, app->content->game.campaign->catnip, (Vec){box.x + 14, box.y + 22}, 28, WHITE);
	drawFitted(&app->list, (Vec){box.x + 36, box.y + 22}, display(26, INK_GREEN, ALIGN_LEFT), box.w * 0.4F - 40,
	           textThousands(app->campaign.save.catnip).text);
	drawText(&app->list, (Vec){box.x + box.w * 0.42F, box.y + 10}, display(14, INK_LABEL, ALIGN_LEFT), "HULL");
	missionDrawHull(&app->list, (Box){box.x + box.w * 0.42F, box.y + 26, box.w * 0.58F, 10}, ship.health,
	                ship.maxHealth);
}

static void drawSide(App *app, Margin side)
{
	Scene scene = appScene(app);
	Box box = {layoutPanelX(side), 32, PANEL_WIDTH, side == MARGIN_LEFT ? 110 : 330};
	drawPanel(&scene, box, INK_CYAN, side == MARGIN_LEFT ? "LEO" : "DESTINATION");
	if (side == MARGIN_LEFT) {
		campaignDrawPurse(app, (Box){box.x + 20, box.y + 50, box.w - 40, 44});
		box = (Box){box.x, box.y + box.h + PANEL_GAP, box.w, 60 + 34 * UPGRADE_COUNT};
		drawPanel(&scene, box, INK_CYAN, "UPGRADES");
		hangarDrawLevels(app, (Box){box.x + 20, box.y + 46, box.w - 40, 34 * UPGRADE_COUNT});
		return;
	}
	const Planet *planet = selected(app);
	float middle = box.x + box.w / 2;
	sceneFitted(&scene, planet->sprite, (Vec){middle, box.y + 124}, 144,
	            saveCanFly(&app->campaign.save, planet) ? WHITE : LOCKED);
	drawFitted(&app->list, (Vec){middle, box.y + 226}, display(28, WHITE, ALIGN_CENTRE), box.w - 40, planet->title);
	drawWrapped(&app->list, (Box){box.x + 20, box.y + 252, box.w - 40, 76}, body(18, INK_TEXT, ALIGN_CENTRE),
	            planet->subtitle ? planet->subtitle : "", SIZE_MAX);
}

static void mapDraw(App *app)
{
	Scene still = appScene(app), scene = playScene(app, 0);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, app->content->game.sectors.items);
		if (layoutHasPanels(app->list.view) && margin <= MARGIN_RIGHT) {
			drawSide(app, margin);
		}
	}
	drawRegion(&app->list, PLAYFIELD);
	drawFill(&app->list, boxGrown(PLAYFIELD, 2), BLACK);
	sceneFitted(&scene, app->content->game.campaign->map, boxCentre(PLAYFIELD), FIELD_WIDTH, WHITE);
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		drawLanes(app, campaignPlanet(app, i));
	}
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		drawPlanet(app, &scene, campaignPlanet(app, i));
	}
}

const Delegate mapScreen = {mapLogic, mapDraw, .whileCovered = mapLogic};

static Dialog hubDialog(const App *app)
{
	return (Dialog){selected(app)->title, 740, 30, 5, .compact = true, .low = true};
}

/* A click selects a planet, and a second one opens its briefing. */
static bool clicksSelected(App *app)
{
	for (int i = 0; i < campaignPlanetCount(app) && app->commands.click; i++) {
		if (vecWithin(app->commands.pointer, placeOf(campaignPlanet(app, i)), PLANET_WIDTH * 0.7F)) {
			bool again = app->campaign.planet == i;
			app->campaign.planet = i;
			return again;
		}
	}
	return false;
}

static void hubLogic(App *app)
{
	CampaignState *campaign = &app->campaign;
	Dialog dialog = hubDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	bool briefs = clicksSelected(app) || (menu->commands.confirm && menu->selected == 0);
	menu->commands.confirm &= menu->selected != 0;
	menuStepper(menu, "Planet", &campaign->planet, campaignPlanetCount(app), selected(app)->title);
	bool open = saveCanFly(&campaign->save, selected(app));
	if ((menuEntry(menu, "Comms", open ? "Briefing and launch" : "No signal") || briefs) && open) {
		appPush(app, &briefingScreen);
	}
	if (menuEntry(menu, "Hangar", "Upgrades and repairs")) {
		appPush(app, &hangarScreen);
	}
	dialogLinkRow(app, menu, "Statistics", &statisticsScreen);
	if (menuButton(menu, "Title screen")) {
		titleShow(app);
	}
	menuBackSelectsLast(menu);
}

static void hubDraw(App *app)
{
	const Planet *planet = selected(app);
	const Victory *victory = saveVictory(&app->campaign.save, planet);
	Dialog dialog = hubDialog(app);
	Box page = dialogDraw(app, &dialog);
	Buffer line = {0};
	if (!saveCanFly(&app->campaign.save, planet)) {
		EACH (const Planet *const, needed, planet->requires) {
			if (!saveVictory(&app->campaign.save, *needed)) {
				bufferPrint(&line, "%s%s", line.size ? " and " : "First win at ", (*needed)->title);
			}
		}
	} else {
		bufferPrint(&line, "%s%s%s%d catnip", planet->subtitle ? planet->subtitle : "", planet->subtitle ? "  ·  " : "",
		            victory ? "Won; again for " : "", saveReward(&app->campaign.save, app->content, planet));
	}
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 8}, body(18, INK_TEXT, ALIGN_CENTRE), page.w,
	           bufferText(&line));
	bufferFree(&line);
}

static const Delegate hubScreen = {hubLogic, hubDraw};
