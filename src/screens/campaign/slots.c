/* Choosing, starting and erasing a save slot. */
#include "app/settings.h"
#include "app/stack.h"
#include "profile/store.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/hangar.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <stdio.h>

static const Dialog dialog = {"Campaign", 720, 0, SLOT_COUNT + 2, .hasHelp = true};
static const Dialog eraseDialog = {"Erase which slot?", 720, 0, SLOT_COUNT + 1};
static const Dialog confirmDialog = {"Erase it?", 520, 0, 2};

/* The state of the slots screen is one of these for each slot. */
typedef struct {
	SlotState state;
	char label[24], summary[96];
} SlotRow;

static const Delegate confirmScreen;

static void readSlots(App *app, SlotRow *slots)
{
	for (int i = 0; i < SLOT_COUNT; i++) {
		Arena arena = {0};
		Save save;
		slots[i].state = saveLoad(app->store, i + 1, &arena, &save);
		int won = 0;
		for (int planet = 0; planet < campaignPlanetCount(app); planet++) {
			won += saveWonThisTour(&save, campaignPlanet(app, planet));
		}
		snprintf(slots[i].label, sizeof slots[i].label, "Slot %d", i + 1);
		if (slots[i].state == SLOT_USED) {
			snprintf(slots[i].summary, sizeof slots[i].summary, "%s · %d of %d planets · %d catnip",
			         difficultyTitles[save.difficulty], won, campaignPlanetCount(app), save.catnip);
		} else {
			snprintf(slots[i].summary, sizeof slots[i].summary,
			         slots[i].state == SLOT_EMPTY ? "New, on %s" : "Can't be read by this version",
			         difficultyTitles[app->settings->difficulty]);
		}
		arenaFree(&arena);
	}
}

static void openSlot(App *app, int slot)
{
	OpenCampaign *campaign = app->shared->campaign;
	campaign->slot = slot;
	campaign->planet = UNSET;
	SlotState state = campaignLoad(app);
	if (state == SLOT_EMPTY) {
		campaign->save = campaign->saved = (Save){.difficulty = app->settings->difficulty};
		campaignSave(app);
	}
	if (state != SLOT_UNUSABLE) {
		campaignShow(app);
		hangarTakeStock(app);
	}
}

static void confirmLogic(App *app)
{
	Menu *menu = dialogMenu(app, &confirmDialog);
	if (menuBack(menu, "Keep it")) {
		screenPop(app);
	}
	if (menuButton(menu, "Erase it")) {
		saveErase(app->store, *(const int *)screenState(app, &confirmScreen));
		screenPop(app);
		screenPop(app);
	}
}

static void confirmDraw(App *app)
{
	dialogDraw(app, &confirmDialog);
}

/* Its state is the slot's number. */
static const Delegate confirmScreen = {confirmLogic, confirmDraw, sizeof(int)};

static void eraseLogic(App *app)
{
	const SlotRow *slots = screenState(app, &slotsScreen);
	Menu *menu = dialogMenu(app, &eraseDialog);
	for (int i = 0; i < SLOT_COUNT; i++) {
		if (menuEntry(menu, slots[i].label, slots[i].state == SLOT_EMPTY ? "Empty" : slots[i].summary) &&
		    slots[i].state == SLOT_USED) {
			*(int *)screenPush(app, &confirmScreen) = i + 1;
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
	SlotRow *slots = screenState(app, &slotsScreen);
	if (screenTop(app)->justShown) {
		readSlots(app, slots);
	}
	Menu *menu = dialogMenu(app, &dialog);
	for (int i = 0; i < SLOT_COUNT; i++) {
		if (menuEntry(menu, slots[i].label, slots[i].summary)) {
			openSlot(app, i + 1);
		}
		menuHelp(menu, app->store->progress ? "These slots belong to this data. The game's own are kept apart."
		                                    : "It saves by itself, as each mission starts and ends.");
	}
	dialogLinkRow(app, menu, "Erase a slot…", &eraseScreen);
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	dialogDraw(app, &dialog);
}

const Delegate slotsScreen = {logic, draw, SLOT_COUNT * sizeof(SlotRow)};
