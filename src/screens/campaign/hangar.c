/* The hangar: shelves of wares, and a screen for dealing in one of them. */
#include "screens/campaign/hangar.h"

#include "app/run.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/warecard.h"
#include "screens/dialog.h"
#include "screens/menus/showcase.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/media.h"
#include "view/missionhud.h"

#include <stdio.h>
#include <string.h>

enum { TOP = 412, PAD = 22, HEADING = 62, ROW = 40, ROWS = 9, LIST_WIDTH = 380, OWNED_ROW = 32 };

static const Box panel = {16, TOP, FIELD_WIDTH - 32, HEADING + ROW *ROWS + 14};

typedef struct {
	int shelf;
	int ware; /* The place in the stock of the one on the card, or UNSET. */
	bool showsFire;
	Outfit firing;
} Hangar;

static const Delegate wareScreen;

static Save *saveOf(const App *app)
{
	return &app->shared->campaign->save;
}

static const Ware *wareOnCard(const App *app)
{
	const Hangar *hangar = screenState(app, &hangarScreen);
	return hangar->ware == UNSET ? NULL : &app->content->game.campaign->stock.items[hangar->ware];
}

typedef POOL(const char *, MAX_WARES) Shelves;

static Shelves shelvesOf(const Content *content)
{
	Shelves shelves = {0};
	EACH (const Ware, ware, content->game.campaign->stock) {
		bool isNew = wareIsOffered(content, ware);
		for (int i = 0; i < shelves.count; i++) {
			isNew &= strcmp(shelves.items[i], ware->shelf) != 0;
		}
		if (isNew) {
			shelves.items[shelves.count++] = ware->shelf;
		}
	}
	return shelves;
}

static bool changesFire(const Ware *ware)
{
	bool changes = ware->ship;
	EACH (const WareLevel, level, ware->levels) {
		changes |= level->adds[STAT_DAMAGE] || level->adds[STAT_WEAPONS] || level->adds[STAT_OUTPUT] ||
		           level->adds[STAT_SIDEARMS] || level->adds[STAT_DRONE];
	}
	return changes;
}

/* Above the panel flies the ship that the ware on the card would make. */
static void showFire(App *app)
{
	Hangar *hangar = screenState(app, &hangarScreen);
	const Ware *ware = wareOnCard(app);
	bool wasFiring = hangar->showsFire;
	hangar->showsFire = ware && changesFire(ware);
	if (!hangar->showsFire) {
		return;
	}
	Outfit outfit = wareFitting(saveOf(app), app->content, ware).after;
	Session *session = &app->run->session;
	if (!wasFiring || memcmp(&outfit, &hangar->firing, sizeof outfit) != 0 || showcaseIsOver(session->stage)) {
		hangar->firing = outfit;
		showcaseStartWithKits(app, stageOutfitSetup(app->content, &outfit), TOP - 56);
	}
	sessionTick(session, showcaseInputs(session->stage));
	stageViewTick(&app->run->view, session->stage);
}

bool hangarShowsFire(const App *app)
{
	const Delegate *top = screenTop(app)->delegate;
	return (top == &hangarScreen || top == &wareScreen) && ((const Hangar *)screenState(app, &hangarScreen))->showsFire;
}

static Menu *beginMenu(App *app)
{
	/* Another running copy may have spent the same catnip. */
	if (screenTop(app)->justShown || app->commands->pressed || app->commands->click) {
		campaignLoad(app);
	}
	Menu *menu = &screenTop(app)->menu;
	menuBegin(menu, app->content, app->commands, (Box){panel.x + PAD, panel.y + HEADING, LIST_WIDTH, ROW * ROWS},
	          dialogRowHeight(ROW));
	return menu;
}

static void conclude(App *app, bool dealt)
{
	mediaPlay(app->content, dealt ? SOUND_POWER_UP : SOUND_CHAIN_LOST);
	if (dealt) {
		campaignSave(app);
	}
}

static bool isFlown(const App *app, const Ware *ware)
{
	return ware->ship && saveOwns(saveOf(app), ware) &&
	       wareShip(app->content, ware) == saveOutfit(saveOf(app), app->content).ship;
}

static void printLevel(const App *app, const Ware *ware, char *text, size_t size)
{
	int most = wareMaxLevel(app->content, ware);
	snprintf(text, size, most > 1 && !ware->prize ? "%.60s  %d/%d" : "%.60s", ware->title, saveLevel(saveOf(app), ware),
	         most);
}

static bool wareRow(App *app, Menu *menu, const Ware *ware)
{
	const WareLevel *next = saveNextLevel(saveOf(app), app->content, ware);
	char label[96], value[96];
	printLevel(app, ware, label, sizeof label);
	if (next) {
		snprintf(value, sizeof value, next->price > saveOf(app)->catnip ? "needs %d" : "%d", next->price);
	} else if (ware->prize && !saveOwns(saveOf(app), ware)) {
		snprintf(value, sizeof value, "Win at %.60s", ware->prize->title);
	} else {
		snprintf(value, sizeof value, "%s", isFlown(app, ware) ? "Flying" : "Owned");
	}
	return menuEntry(menu, label, value);
}

static void repairRow(App *app, Menu *menu)
{
	int damage = saveDamageToMend(saveOf(app), app->content);
	char price[48];
	snprintf(price, sizeof price, damage > 0 ? "%lld" : "Not a scratch",
	         (long long)damage * app->content->game.campaign->repairCost);
	if (menuEntry(menu, "Repair", price)) {
		conclude(app, saveRepair(saveOf(app), app->content));
	}
}

static void logic(App *app)
{
	Hangar *hangar = screenState(app, &hangarScreen);
	const Campaign *campaign = app->content->game.campaign;
	Shelves shelves = shelvesOf(app->content);
	Menu *menu = beginMenu(app);
	if (shelves.count > 1) {
		/* Left and right turn the shelves from any row. */
		menu->selected = menu->commands.across ? 0 : menu->selected;
		menuStepper(menu, "Shelf", &hangar->shelf, shelves.count, shelves.items[hangar->shelf]);
	}
	hangar->ware = UNSET;
	for (int i = 0; i < campaign->stock.count; i++) {
		const Ware *ware = &campaign->stock.items[i];
		if (wareIsOffered(app->content, ware) && strcmp(ware->shelf, shelves.items[hangar->shelf]) == 0) {
			hangar->ware = menu->selected == menu->count ? i : hangar->ware;
			if (wareRow(app, menu, ware) && !ware->prize) {
				screenPush(app, &wareScreen);
			}
		}
	}
	repairRow(app, menu);
	dialogBackRow(app, menu);
	showFire(app);
}

static void wareLogic(App *app)
{
	Menu *menu = beginMenu(app);
	OpenCampaign *campaign = app->shared->campaign;
	const Ware *ware = wareOnCard(app);
	const WareLevel *next = saveNextLevel(saveOf(app), app->content, ware);
	char value[48] = "Owned";
	if (next) {
		snprintf(value, sizeof value, next->price > saveOf(app)->catnip ? "needs %d catnip" : "for %d catnip",
		         next->price);
	}
	if (ware->ship && !next) {
		if (menuEntry(menu, "Fly it", isFlown(app, ware) ? "Flying" : "")) {
			campaign->save.ship = arenaPrint(&campaign->arena, "%s", ware->name);
			conclude(app, true);
		}
	} else if (menuEntry(menu, saveLevel(saveOf(app), ware) > 0 && next ? "Buy the next" : "Buy", value)) {
		conclude(app, saveBuy(saveOf(app), &campaign->arena, app->content, ware));
	}
	const Purchase *last = saveLastPurchase(saveOf(app), ware->name);
	snprintf(value, sizeof value, last ? "for %d catnip" : "Not bought", last ? last->paid : 0);
	if (ware->levels.count > 0 && menuEntry(menu, "Sell back", value)) {
		conclude(app, saveSell(saveOf(app), ware->name));
	}
	dialogBackRow(app, menu);
	showFire(app);
}

void hangarDrawPurse(App *app, Box box)
{
	Scene scene = dialogScene(app);
	StageSetup ship = saveShip(saveOf(app), app->content);
	sceneFitted(&scene, app->content->game.campaign->catnip, (Vec){box.x + 14, box.y + 22}, 28, WHITE);
	drawFitted(app->list, (Vec){box.x + 36, box.y + 22}, display(26, INK_GREEN, ALIGN_LEFT), box.w * 0.4F - 40,
	           textThousands(saveOf(app)->catnip).text);
	drawText(app->list, (Vec){box.x + box.w * 0.42F, box.y + 10}, display(14, INK_LABEL, ALIGN_LEFT), "HULL");
	missionDrawHull(app->list, (Box){box.x + box.w * 0.42F, box.y + 26, box.w * 0.58F, 10}, ship.health,
	                ship.maxHealth);
}

void hangarDrawOwned(App *app, Box box)
{
	POOL(const Ware *, MAX_WARES) owned = {0};
	EACH (const Ware, ware, app->content->game.campaign->stock) {
		if (wareIsOffered(app->content, ware) && saveOwns(saveOf(app), ware) && (!ware->ship || isFlown(app, ware)) &&
		    (float)(60 + OWNED_ROW * (owned.count + 1)) <= box.h) {
			owned.items[owned.count++] = ware;
		}
	}
	if (owned.count == 0) {
		return;
	}
	Scene scene = dialogScene(app);
	box.h = (float)(60 + OWNED_ROW * owned.count);
	drawPanel(&scene, box, INK_CYAN, "FITTED");
	for (int i = 0; i < owned.count; i++) {
		char label[96];
		float y = box.y + 62 + (float)(OWNED_ROW * i);
		printLevel(app, owned.items[i], label, sizeof label);
		wareDrawPicture(app, owned.items[i], (Vec){box.x + 34, y}, OWNED_ROW - 4);
		drawFitted(app->list, (Vec){box.x + 58, y}, body(18, INK_TEXT, ALIGN_LEFT), box.w - 78, label);
	}
}

static void drawBay(App *app, const Ware *ware)
{
	Scene scene = dialogScene(app);
	Vec middle = {FIELD_MIDDLE, TOP / 2.0F};
	drawFill(app->list, boxGrown(PLAYFIELD, 2), INK_DEEP);
	sceneFitted(&scene, app->content->game.campaign->hangar, middle, panel.w, WHITE);
	middle.y += 8 + 4 * sineOfTurns(secondsOf(app->run->view.ticks) / 3);
	if (ware) {
		wareDrawPicture(app, ware, middle, 110);
	} else {
		drawHull(&scene, contentShip(app->content, saveOutfit(saveOf(app), app->content).ship), middle, 110);
	}
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	const Ware *ware = wareOnCard(app);
	if (hangarShowsFire(app)) {
		drawFill(app->list, (Box){0, TOP + HEADING, FIELD_WIDTH, FIELD_HEIGHT}, faded(INK_DEEP, 0.8F));
		drawShadowed(app->list, (Vec){panel.x + PAD, TOP - 20}, display(22, WHITE, ALIGN_LEFT),
		             showcaseCaption(app->run->session.stage));
	} else {
		drawBay(app, ware);
	}
	drawPanel(&scene, panel, INK_CYAN, NULL);
	char heading[96] = "Hangar";
	if (screenTop(app)->delegate == &wareScreen) {
		printLevel(app, ware, heading, sizeof heading);
	}
	drawFitted(app->list, (Vec){panel.x + PAD, panel.y + 32}, display(30, WHITE, ALIGN_LEFT), LIST_WIDTH, heading);
	float left = panel.x + LIST_WIDTH + 2 * PAD;
	Box card = {left, panel.y + HEADING, panel.x + panel.w - PAD - left, ROW * ROWS};
	hangarDrawPurse(app, (Box){card.x, panel.y + 10, card.w, 44});
	menuDraw(&scene, &screenTop(app)->menu);
	if (ware) {
		wareDrawCard(app, card, saveOf(app), ware);
	} else {
		drawWrapped(app->list, card, body(18, INK_TEXT, ALIGN_LEFT),
		            "Whatever you buy can be sold back for what you paid, so try things out. Repair mends as much as "
		            "you can pay for, and the worst damage is mended free.",
		            SIZE_MAX);
	}
	dialogDrawHints(app, true);
}

const Delegate hangarScreen = {logic, draw, sizeof(Hangar)};
static const Delegate wareScreen = {wareLogic, draw};
