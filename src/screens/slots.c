/* Choosing, starting and erasing a save slot. */
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

static const Dialog dialog = {"Campaign", 720, 0, SLOT_COUNT + 2, .hasHelp = true};
static const Dialog eraseDialog = {"Erase which slot?", 720, 0, SLOT_COUNT + 1};
static const Dialog confirmDialog = {"Erase it?", 520, 0, 2};

static struct {
	SlotState state;
	char label[16], summary[96];
} slots[SLOT_COUNT];

static void readSlots(App *app)
{
	for (int i = 0; i < SLOT_COUNT; i++) {
		Arena arena = {0};
		Save save;
		slots[i].state = saveLoad(&app->store, i + 1, &arena, &save);
		int won = 0;
		for (int planet = 0; planet < campaignPlanetCount(app); planet++) {
			won += saveVictory(&save, campaignPlanet(app, planet)) != NULL;
		}
		snprintf(slots[i].label, sizeof slots[i].label, "Slot %d", i + 1);
		if (slots[i].state == SLOT_USED) {
			snprintf(slots[i].summary, sizeof slots[i].summary, "%s · %d of %d planets · %d catnip",
			         difficultyTitles[save.difficulty], won, campaignPlanetCount(app), save.catnip);
		} else {
			snprintf(slots[i].summary, sizeof slots[i].summary,
			         slots[i].state == SLOT_EMPTY ? "New, on %s" : "Can't be read by this version",
			         difficultyTitles[app->difficulty]);
		}
		arenaFree(&arena);
	}
}

void campaignSave(App *app)
{
	saveWrite(&app->store, app->campaign.slot, &app->campaign.save);
}

static void openSlot(App *app, int slot)
{
	CampaignState *campaign = &app->campaign;
	arenaFree(&campaign->arena);
	SlotState state = saveLoad(&app->store, slot, &campaign->arena, &campaign->save);
	if (state == SLOT_UNUSABLE) {
		return;
	}
	campaign->slot = slot;
	campaign->planet = UNSET;
	if (state == SLOT_EMPTY) {
		campaign->save.difficulty = app->difficulty;
		campaignSave(app);
	}
	campaignShow(app);
}

static void confirmLogic(App *app)
{
	Menu *menu = dialogMenu(app, &confirmDialog);
	if (menuBack(menu, "Keep it")) {
		appPop(app);
	}
	if (menuButton(menu, "Erase it")) {
		saveErase(&app->store, appScreen(app)[-1].menu.selected + 1);
		appPop(app);
		appPop(app);
	}
}

static void confirmDraw(App *app)
{
	dialogDraw(app, &confirmDialog);
}

static const Delegate confirmScreen = {confirmLogic, confirmDraw};

static void eraseLogic(App *app)
{
	Menu *menu = dialogMenu(app, &eraseDialog);
	for (int i = 0; i < SLOT_COUNT; i++) {
		if (menuEntry(menu, slots[i].label, slots[i].state == SLOT_EMPTY ? "Empty" : slots[i].summary) &&
		    slots[i].state == SLOT_USED) {
			appPush(app, &confirmScreen);
		}
	}
	dialogBackRow(app, menu);
}

static void eraseDraw(App *app)
{
	dialogDraw(app, &eraseDialog);
}

static const Delegate eraseScreen = {eraseLogic, eraseDraw};

static void logic(App *app)
{
	if (appScreen(app)->justShown) {
		readSlots(app);
	}
	Menu *menu = dialogMenu(app, &dialog);
	for (int i = 0; i < SLOT_COUNT; i++) {
		if (menuEntry(menu, slots[i].label, slots[i].summary)) {
			openSlot(app, i + 1);
		}
		menuHelp(menu, "It saves by itself, as each mission starts and ends.");
	}
	dialogLinkRow(app, menu, "Erase a slot…", &eraseScreen);
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate slotsScreen = {logic, draw};
