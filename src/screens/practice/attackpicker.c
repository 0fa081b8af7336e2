/* Choosing one attack of a boss to practise. The demo behind the menu shows the one that is selected. */
#include "app/run.h"
#include "game/schedule.h"
#include "screens/dialog.h"
#include "screens/extras/unlocks.h"
#include "screens/menus/demo.h"
#include "screens/practice/practice.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"
#include "screens/shared.h"

#include <stdio.h>

enum { MOST_FIGHTS = 256, ROWS_ABOVE = 2, MOST_ROWS = 10, PREVIEW_HEAD_START = 2 * TICK_RATE };

typedef struct {
	const Boss *boss;
	int wave;
	bool isLast;
} Fight;

typedef struct {
	POOL(Fight, MOST_FIGHTS) fights;
	int chosen;
} AttackPicker;

static void openPicker(App *app, void *state)
{
	AttackPicker *picker = state;
	const Content *content = app->content;
	const StageSetup *last = &app->shared->practice->attack;
	for (int wave = 1; wave <= waveLastOffered(content) && picker->fights.count < MOST_FIGHTS - 1; wave++) {
		if (waveBoss(content, wave) && (wave <= waveLastListed(content) || waveEndsSector(content, wave))) {
			picker->fights.items[picker->fights.count++] = (Fight){waveBoss(content, wave), wave};
		}
	}
	if (content->game.arcade->lastBoss) {
		picker->fights.items[picker->fights.count++] =
			(Fight){content->game.arcade->lastBoss, waveLastOfLoop(content), true};
	}
	EACH (const Fight, fight, picker->fights) {
		if (fight->wave == last->wave && fight->isLast == last->atLastBoss) {
			picker->chosen = (int)(fight - picker->fights.items);
			screenTop(app)->menu.selected = ROWS_ABOVE + minInt(last->phase, fight->boss->phases.count - 1);
		}
	}
}

/* Data that has no guardians may have no fight at all, and then this has no attacks. */
static const Fight *chosenFight(const App *app)
{
	static const Boss nobody = {0};
	static const Fight none = {&nobody, 1};
	const AttackPicker *picker = screenState(app, &attackPickerScreen);
	return picker->fights.count > 0 ? &picker->fights.items[picker->chosen] : &none;
}

/* It has the same height for every boss, so that the rows stay under the mouse. */
static Dialog dialogFor(const App *app)
{
	const AttackPicker *picker = screenState(app, &attackPickerScreen);
	int attacks = 0;
	EACH (const Fight, fight, picker->fights) {
		attacks = maxInt(attacks, fight->boss->phases.count);
	}
	return (Dialog){"Practise an attack", 760,        30, minInt(ROWS_ABOVE + attacks + 1, MOST_ROWS),
	                .compact = true,      .low = true};
}

static bool isOpen(const App *app, const Fight *fight, int phase)
{
	return attackIsOpen(app, fight->boss, fight->wave, phase);
}

static StageSetup setupFor(const App *app, const Fight *fight, int phase)
{
	StageSetup setup = practiceChoiceAt(app, fight->wave);
	setup.phase = phase;
	setup.atLastBoss = fight->isLast;
	setup.skipsEntrance = true;
	return setup;
}

static void bossRow(App *app, Menu *menu)
{
	AttackPicker *picker = screenState(app, &attackPickerScreen);
	const Fight *fight = chosenFight(app);
	/* A phase with no name is always open, so it doesn't show that the boss has been met, unless all are so. */
	bool hasNames = false, isMet = false;
	for (int i = 0; i < fight->boss->phases.count; i++) {
		hasNames |= fight->boss->phases.items[i].name != NULL;
		isMet |= fight->boss->phases.items[i].name && isOpen(app, fight, i);
	}
	const char *title = picker->fights.count == 0 ? "None"
	                    : hasNames && !isMet      ? LOCKED_LABEL
	                                              : bossForm(fight->boss, waveTheme(app->content, fight->wave))->title;
	char label[32];
	snprintf(label, sizeof label, fight->isLast ? "Boss after wave %d" : "Boss of wave %d", fight->wave);
	menuStepper(menu, label, &picker->chosen, maxInt(1, picker->fights.count), title);
}

static bool attackRow(App *app, Menu *menu, const Fight *fight, int phase)
{
	AttackRecord wanted = {.boss = fight->boss->def.name,
	                       fight->boss->phases.items[phase].name,
	                       (int)app->shared->practice->choice.difficulty};
	char label[32], history[96] = "";
	snprintf(label, sizeof label, "Phase %d", phase + 1);
	if (!isOpen(app, fight, phase)) {
		menuButton(menu, LOCKED_LABEL);
		return false;
	}
	if (wanted.name) {
		const AttackRecord *record = progressFindAttack(&app->shared->unlocks->progress, &wanted);
		record = record ? record : &wanted;
		snprintf(history, sizeof history, "play %d / %d  ·  practice %d / %d", record->play.captures,
		         record->play.attempts, record->practice.captures, record->practice.attempts);
	}
	return menuEntry(menu, wanted.name ? wanted.name : label, history);
}

/* UNSET unless an attack's row is selected. */
static int selectedPhase(const App *app)
{
	int phase = screenTop(app)->menu.selected - ROWS_ABOVE;
	return phase >= 0 && phase < chosenFight(app)->boss->phases.count ? phase : UNSET;
}

static void preview(App *app, StageSetup setup)
{
	const Stage *stage = app->run->session.stage;
	const StageSetup *shown = &stage->setup;
	app->shared->practice->attack = setup;
	if (!shown->skipsEntrance || shown->wave != setup.wave || shown->phase != setup.phase ||
	    shown->atLastBoss != setup.atLastBoss || shown->difficulty != setup.difficulty ||
	    (practiceAttackIsOver(stage) && stage->tick > 2 * PREVIEW_HEAD_START)) {
		setup.invincible = true;
		demoFly(app, setup, PREVIEW_HEAD_START);
	}
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	bossRow(app, menu);
	practiceDifficultyRow(app, menu);
	const Fight *fight = chosenFight(app);
	bool starts = false;
	for (int i = 0; i < fight->boss->phases.count; i++) {
		starts |= attackRow(app, menu, fight, i);
	}
	dialogBackRow(app, menu);
	int phase = maxInt(0, selectedPhase(app));
	if (fight->boss->phases.count > 0 && isOpen(app, fight, phase)) {
		preview(app, setupFor(app, fight, phase));
	}
	if (starts) {
		practiceStart(app, setupFor(app, fight, phase), &attackPracticeRun);
	}
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	const Fight *fight = chosenFight(app);
	int phase = selectedPhase(app);
	Vec at = {FIELD_MIDDLE, page.y + 8};
	if (phase == UNSET || isOpen(app, fight, phase)) {
		drawFitted(app->list, at, body(18, INK_TEXT, ALIGN_CENTRE), page.w,
		           "Captures / attempts. Win in time, with no hit or bomb, to capture.");
	} else if (fight->isLast) {
		drawText(app->list, at, body(18, INK_AMBER, ALIGN_CENTRE),
		         "To meet it, capture %d attacks in one run, with no continue.",
		         app->content->game.arcade->lastBossCaptures);
	} else {
		drawText(app->list, at, body(18, INK_AMBER, ALIGN_CENTRE), "Meet this attack in play to open it.");
	}
}

const Delegate attackPickerScreen = {logic, draw, sizeof(AttackPicker), openPicker};
