#include "screens/campaign/hangar.h"

#include "app/stack.h"
#include "screens/campaign/campaign.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/media.h"
#include "view/missionhud.h"

#include <stdio.h>

enum { PICTURE_HEIGHT = 260, PAD_BELOW_MIDDLE = 8 };

static const Dialog dialog = {"Hangar", 748, PICTURE_HEIGHT + 70, UPGRADE_COUNT + 2, .hasHelp = true};
static const char *const titles[UPGRADE_COUNT] = {"Damage", "Weapons", "Output", "Health"};

static void conclude(App *app, bool bought)
{
	mediaPlay(app->content, bought ? SOUND_POWER_UP : SOUND_CHAIN_LOST);
	if (bought) {
		campaignSave(app);
	}
}

static void logic(App *app)
{
	static const char *const pitches[UPGRADE_COUNT] = {
		"Sharper claws: every shot hits harder.", "More barrels, and a wider spread.",
		"A bigger reactor fires them faster.", "Thicker fur: a longer health bar."};
	/* Another running copy may have spent the same catnip. */
	if (screenTop(app)->justShown || app->commands->pressed) {
		campaignLoad(app);
	}
	Save *save = &app->shared->campaign->save;
	Menu *menu = dialogMenu(app, &dialog);
	char label[48], price[48];
	for (UpgradeKind kind = 0; kind < UPGRADE_COUNT; kind++) {
		int most = saveMaxLevel(app->content, kind), cost = savePrice(save, app->content, kind);
		snprintf(label, sizeof label, "%s  %d/%d", titles[kind], save->levels[kind], most);
		snprintf(price, sizeof price, cost > save->catnip ? "needs %d catnip" : "Buy for %d catnip", cost);
		if (menuEntry(menu, label, save->levels[kind] >= most ? "Complete" : price)) {
			conclude(app, saveBuy(save, app->content, kind));
		}
		menuHelp(menu, pitches[kind]);
	}
	StageSetup ship = saveShip(save, app->content);
	snprintf(price, sizeof price, ship.health < ship.maxHealth ? "%lld catnip" : "Not a scratch",
	         (long long)(ship.maxHealth - ship.health) * app->content->game.campaign->repairCost);
	if (menuEntry(menu, "Repair", price)) {
		conclude(app, saveRepair(save, app->content));
	}
	menuHelp(menu, "Mends as much as you can pay for. The worst damage is mended free.");
	dialogBackRow(app, menu);
}

void hangarDrawPurse(App *app, Box box)
{
	Scene scene = dialogScene(app);
	StageSetup ship = saveShip(&app->shared->campaign->save, app->content);
	sceneFitted(&scene, app->content->game.campaign->catnip, (Vec){box.x + 14, box.y + 22}, 28, WHITE);
	drawFitted(app->list, (Vec){box.x + 36, box.y + 22}, display(26, INK_GREEN, ALIGN_LEFT), box.w * 0.4F - 40,
	           textThousands(app->shared->campaign->save.catnip).text);
	drawText(app->list, (Vec){box.x + box.w * 0.42F, box.y + 10}, display(14, INK_LABEL, ALIGN_LEFT), "HULL");
	missionDrawHull(app->list, (Box){box.x + box.w * 0.42F, box.y + 26, box.w * 0.58F, 10}, ship.health,
	                ship.maxHealth);
}

void hangarDrawLevels(App *app, Box box)
{
	Scene scene = dialogScene(app);
	for (UpgradeKind kind = 0; kind < UPGRADE_COUNT; kind++) {
		int most = saveMaxLevel(app->content, kind);
		float y = box.y + box.h * ((float)kind + 0.5F) / UPGRADE_COUNT;
		drawText(app->list, (Vec){box.x, y}, body(19, INK_TEXT, ALIGN_LEFT), "%s", titles[kind]);
		for (int i = 0; i < most; i++) {
			drawPip(&scene, (Vec){box.x + box.w - 150, y}, 150, i, most,
			        i < app->shared->campaign->save.levels[kind] ? INK_CYAN : INK_WELL);
		}
	}
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	Box page = dialogDraw(app, &dialog);
	Vec middle = {FIELD_MIDDLE, page.y + PICTURE_HEIGHT / 2.0F};
	sceneFitted(&scene, app->content->game.campaign->hangar, middle, page.w, WHITE);
	float bob = 4 * sineOfTurns(secondsOf(screenTop(app)->age) / 3);
	drawShip(&scene, vecAlong(middle, DOWN, PAD_BELOW_MIDDLE + bob), 100);
	hangarDrawPurse(app, (Box){page.x, page.y + PICTURE_HEIGHT + 14, page.w, 44});
}

const Delegate hangarScreen = {logic, draw};
