/* Choosing what to practise. The demo behind the menu flies the choice. */
#include "app/run.h"
#include "app/settings.h"
#include "app/stack.h"
#include "game/boss/bosses.h"
#include "game/schedule.h"
#include "screens/dialog.h"
#include "screens/menus/demo.h"
#include "screens/practice/practice.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <stdio.h>

enum { MOST_LIVES = 9, LOADOUT_ROW = 5, PREVIEW_HEAD_START = 2 * TICK_RATE };

static const Dialog dialog = {"Practice", 740, 30, 11, .compact = true, .low = true};
static const Dialog kitDialog = {"Loadout", 740, 0, POWER_UP_COUNT + 3, .compact = true, .low = true};

typedef struct {
	const Delegate *opens; /* A screen that is to open over it at once. */
} WavePicker;

/* A second player has the same loadout as the first. */
static StageSetup chosenSetup(const App *app)
{
	StageSetup setup = app->shared->practice->choice;
	setup.each[1].kit = setup.each[0].kit;
	return setup;
}

static void preview(App *app)
{
	StageSetup setup = chosenSetup(app);
	setup.invincible = true;
	demoFly(app, setup,
	        waveBoss(app->content, setup.wave) ? BOSS_ARRIVAL_TICKS + PREVIEW_HEAD_START : PREVIEW_HEAD_START);
}

static void push(App *app, StageSetup last, const Delegate *picker)
{
	Practice *practice = app->shared->practice;
	((WavePicker *)screenPush(app, &wavePickerScreen))->opens = picker;
	if (last.wave == 0 || last.wave > waveLastOffered(app->content)) {
		last = settingsSetup(app, 1, 1);
		last.difficulty = (DifficultyId)app->settings->difficulty;
	}
	last.skipsEntrance = last.atLastBoss = false;
	practice->choice = last;
	arenaFree(&practice->arena);
	practice->records = practiceRecordsLoad(app->store, &practice->arena);
	preview(app);
}

void wavePickerPush(App *app)
{
	push(app, app->shared->practice->choice, NULL);
}

void wavePickerShow(App *app)
{
	wavePickerShowWith(app, NULL);
}

void wavePickerShowWith(App *app, const Delegate *picker)
{
	bool fromPractice = app->run->kind == &wavePracticeRun;
	StageSetup last = fromPractice ? app->run->session.plan.setup : app->shared->practice->choice;
	titleShow(app);
	push(app, last, picker);
}

static bool countRow(Menu *menu, const char *label, int *value, int least, int most)
{
	char shown[16];
	int step = clampInt(*value, least, most) - least;
	snprintf(shown, sizeof shown, "%d", step + least);
	bool changed = menuStepper(menu, label, &step, most - least + 1, shown);
	*value = step + least;
	return changed;
}

static bool shipRow(App *app, Menu *menu, int *ship)
{
	return menuStepper(menu, "Ship", ship, app->content->game.ships.count, shipTitle(contentShip(app->content, *ship)));
}

static bool partnerRow(App *app, Menu *menu, StageSetup *choice)
{
	int step = choice->players > 1 ? choice->each[1].ship + 1 : 0;
	bool changed = menuStepper(menu, "Second player", &step, app->content->game.ships.count + 1,
	                           step ? shipTitle(contentShip(app->content, step - 1)) : "None");
	choice->players = step ? MAX_PLAYERS : 1;
	choice->each[1].ship = maxInt(0, step - 1);
	return changed;
}

static void kitLogic(App *app)
{
	static const char *const titles[POWER_UP_COUNT] = {"Gun upgrades",   "Sidearms", "Fire rate upgrades",
	                                                   "Shield charges", "Drone",    "Speed upgrades"};
	const Ship *ship = contentShip(app->content, app->shared->practice->choice.each[0].ship);
	Kit *kit = &app->shared->practice->choice.each[0].kit;
	Menu *menu = dialogMenu(app, &kitDialog);
	bool changed = false;
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		changed |= countRow(menu, titles[kind], &kit->levels[kind], 0, kitMaxLevel(ship, kind));
	}
	countRow(menu, "Bombs", &kit->bombs, 0, ship->maxBombs);
	changed |= partnerRow(app, menu, &app->shared->practice->choice);
	if (changed) {
		preview(app);
	}
	dialogBackRow(app, menu);
}

static void kitDraw(App *app)
{
	dialogDraw(app, &kitDialog);
}

static const Delegate kitScreen = {kitLogic, kitDraw};

static bool waveRows(App *app, Menu *menu, StageSetup *choice)
{
	const Boss *boss = waveBoss(app->content, choice->wave);
	char label[96];
	snprintf(label, sizeof label, "Wave: %.80s", waveTitle(app->content, choice->wave));
	bool changed = countRow(menu, label, &choice->wave, 1, waveLastOffered(app->content));
	if (changed) {
		int lives = choice->each[0].kit.lives;
		setupChooseShip(app->content, choice, 0, choice->each[0].ship);
		choice->each[0].kit.lives = lives;
		choice->phase = 0;
	}
	int phase = choice->phase + 1;
	if (boss) {
		changed |= countRow(menu, "Boss phase", &phase, 1, boss->phases.count);
	} else {
		menuEntry(menu, "Boss phase", "No boss");
	}
	choice->phase = phase - 1;
	return changed;
}

static void logic(App *app)
{
	StageSetup *choice = &app->shared->practice->choice;
	WavePicker *picker = screenState(app, &wavePickerScreen);
	if (picker->opens) {
		screenPush(app, picker->opens);
		picker->opens = NULL;
	}
	Menu *menu = dialogMenu(app, &dialog);
	/* Enter starts from any row, so that a wave is one key away once it is chosen. */
	bool starts = menu->commands.confirm && menu->selected < LOADOUT_ROW;
	menu->commands.confirm &= !starts;
	bool changed = waveRows(app, menu, choice);
	changed |= practiceDifficultyRow(app, menu);
	countRow(menu, "Lives", &choice->each[0].kit.lives, 1, MOST_LIVES);
	changed |= shipRow(app, menu, &choice->each[0].ship);
	dialogLinkRow(app, menu, "Loadout…", &kitScreen);
	if (menuButton(menu, "Start") || starts) {
		practiceStart(app, chosenSetup(app), &wavePracticeRun);
	} else if (menuButton(menu, "A boss's attack…")) {
		screenPush(app, &attackPickerScreen);
	} else if (menuButton(menu, "A whole sector…")) {
		screenPush(app, &sectorPickerScreen);
	} else if (menuButton(menu, "A mission…")) {
		screenPush(app, &missionPickerScreen);
	} else if (menuBack(menu, "Back")) {
		screenPop(app);
	} else if (changed || app->run->session.stage->wave.number != choice->wave ||
	           app->run->session.stage->setup.skipsEntrance) {
		preview(app);
	}
}

static void draw(App *app)
{
	Box page = dialogDraw(app, &dialog);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 8}, body(18, INK_TEXT, ALIGN_CENTRE), page.w,
	           practiceRecord(app, app->shared->practice->choice, false).text);
}

const Delegate wavePickerScreen = {logic, draw, sizeof(WavePicker)};
