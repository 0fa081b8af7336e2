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

SlotState campaignLoad(App *app)
{
	CampaignState *campaign = &app->campaign;
	Arena arena = {0};
	Save save;
	SlotState state = saveLoad(&app->store, campaign->slot, &arena, &save);
	if (state != SLOT_USED) {
		arenaFree(&arena);
		return state;
	}
	arenaFree(&campaign->arena);
	campaign->saved = saveCopy(&save, &arena);
	campaign->save = save;
	campaign->arena = arena;
	return state;
}

void campaignSave(App *app)
{
	CampaignState *campaign = &app->campaign;
	saveWrite(&app->store, campaign->slot, &campaign->saved, &campaign->save);
	campaign->saved = saveCopy(&campaign->save, &campaign->arena);
	campaignLoad(app);
}

static void openSlot(App *app, int slot)
{
	CampaignState *campaign = &app->campaign;
	campaign->slot = slot;
	campaign->planet = UNSET;
	SlotState state = campaignLoad(app);
	if (state == SLOT_EMPTY) {
		campaign->save = campaign->saved = (Save){.difficulty = app->difficulty};
		campaignSave(app);
	}
	if (state != SLOT_UNUSABLE) {
		campaignShow(app);
	}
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
		menuHelp(menu, app->store.progress ? "These slots belong to this data. The game's own are kept apart."
		                                   : "It saves by itself, as each mission starts and ends.");
	}
	dialogLinkRow(app, menu, "Erase a slot…", &eraseScreen);
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate slotsScreen = {logic, draw};
