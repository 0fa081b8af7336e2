#include "screens/practice/practice.h"

#include "app/controls.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/stack.h"
#include "base/text.h"
#include "game/boss/bosses.h"
#include "game/schedule.h"
#include "game/ship/player.h"
#include "profile/options.h"
#include "screens/shared.h"
#include "view/media.h"
#include "view/ui/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REWIND_LIMIT = 30 * TICK_RATE, REWIND_PACE = 2, READY_TICKS = 30, SECOND_CHANCE = 4 * TICK_RATE, SLOWDOWNS = 3 };

enum { AFTER_ATTACK_TICKS = 55 };

static PracticeRecord blankRecord(const App *app, StageSetup setup, bool isOfSector)
{
	const char *name = isOfSector ? waveScenery(app->content, setup.wave)->name : waveName(app->content, setup.wave);
	return (PracticeRecord){
		.name = name, setup.wave, setup.phase, (int)setup.difficulty, maxInt(1, setup.players), .fewestHits = UNSET};
}

static void addToRecord(App *app, PracticeRecord result)
{
	if (app->run->kind->keepsRecords) {
		arenaFree(&app->shared->practice->arena);
		app->shared->practice->records = practiceRecordsAdd(app->store, &app->shared->practice->arena, &result);
	}
}

RecordLine practiceRecord(App *app, StageSetup setup, bool isOfSector)
{
	RecordLine line;
	PracticeRecord record = practiceRecordsFind(&app->shared->practice->records, blankRecord(app, setup, isOfSector));
	int used = snprintf(line.text, sizeof line.text, "Attempts %d  ·  Cleared %d", record.attempts, record.clears);
	if (record.fewestHits != UNSET) {
		Digits score = textThousands((int64_t)(record.bestScore & INT64_MAX));
		snprintf(line.text + used, sizeof line.text - (size_t)used, "  ·  Best %s, %.1f s  ·  Fewest hits %d",
		         score.text, (double)secondsOf(record.bestTicks), record.fewestHits);
	}
	return line;
}

StageSetup practiceChoiceAt(const App *app, int wave)
{
	const StageSetup *choice = &app->shared->practice->choice;
	StageSetup setup = *choice;
	setup.wave = wave;
	setup.phase = 0;
	for (int i = 0; i < MAX_PLAYERS; i++) {
		setupChooseShip(app->content, &setup, i, choice->each[i].ship);
		setup.each[i].kit.lives = choice->each[0].kit.lives;
	}
	return setup;
}

bool practiceDifficultyRow(App *app, Menu *menu)
{
	int difficulty = (int)app->shared->practice->choice.difficulty;
	bool changed = menuChoice(menu, "Difficulty", &difficulty, difficultyTitles);
	app->shared->practice->choice.difficulty = (DifficultyId)difficulty;
	return changed;
}

StageSetup practiceSetup(const App *app)
{
	StageSetup setup = app->run->session.plan.setup;
	setup.players = app->run->joining.isDue ? MAX_PLAYERS : app->run->session.stage->playerCount;
	return setup;
}

static void countAttempt(App *app)
{
	PracticeRecord attempt = blankRecord(app, practiceSetup(app), app->run->kind->spansSector);
	attempt.attempts = 1;
	addToRecord(app, attempt);
}

void practiceNoteJoin(App *app)
{
	countAttempt(app);
	app->shared->practice->assisted = true;
}

static void beginAttempt(App *app)
{
	countAttempt(app);
	app->shared->practice->assisted = app->shared->practice->cleared = false;
	app->run->met.attack = NULL;
	app->run->holdTicks = READY_TICKS;
}

static void keepInputs(const Session *session, Buffer *inputs)
{
	bufferClear(inputs);
	bufferAppend(inputs, session->timeline.inputs.bytes, (size_t)session->stage->tick * sizeof(Inputs));
}

static void goToInputs(App *app, const Buffer *inputs)
{
	Session *session = &app->run->session;
	timelineAdopt(&session->timeline, session->stage, inputs);
	runSeek(app, session->stage->tick);
	app->run->holdTicks = READY_TICKS;
}

void practiceReset(App *app)
{
	Practice *practice = app->shared->practice;
	/* A retry skips most of a boss's entrance. */
	const Stage *stage = app->run->session.stage;
	size_t idle =
		stageBoss(stage) && !stage->setup.skipsEntrance ? (BOSS_ARRIVAL_TICKS - READY_TICKS) * sizeof(Inputs) : 0;
	bufferClear(&practice->retryInputs);
	memset(bufferExtend(&practice->retryInputs, idle), 0, idle);
	practice->hasSavedState = practice->cleared = false;
}

void practiceBeginWave(App *app)
{
	practiceReset(app);
	/* A later phase has no entrance of its own, nor any use for the first one's advice. */
	if (app->run->session.plan.setup.phase > 0) {
		goToInputs(app, &app->shared->practice->retryInputs);
	}
	beginAttempt(app);
}

/* If the run is over at that tick, it goes further back, so that there is time to fly. */
static void goBack(App *app, int tick)
{
	runSeek(app, tick);
	if (app->run->session.stage->status != STAGE_PLAYING) {
		runSeek(app, tick - SECOND_CHANCE);
	}
	app->run->holdTicks = READY_TICKS;
	app->shared->practice->assisted = true;
}

void practiceBeginHere(App *app)
{
	Run *run = app->run;
	goBack(app, run->session.stage->tick);
	run->holdTicks = 2 * READY_TICKS;
	keepInputs(&run->session, &app->shared->practice->retryInputs);
	app->shared->practice->hasSavedState = false;
}

void practiceRetry(App *app)
{
	Run *run = app->run;
	const Stage *stage = run->session.stage;
	int players = stage->playerCount, ship = stage->players[players - 1].shipIndex;
	goToInputs(app, &app->shared->practice->retryInputs);
	if (stage->playerCount < players) {
		run->joining.ship = ship;
		run->joining.isDue = true;
	}
	beginAttempt(app);
}

void practiceStepBack(App *app)
{
	goBack(app, app->run->session.stage->tick - SECOND_CHANCE);
}

void practiceSaveState(App *app)
{
	if (!sessionIsOver(&app->run->session)) {
		keepInputs(&app->run->session, &app->shared->practice->savedInputs);
		app->shared->practice->hasSavedState = true;
		noticeShow(app, "State saved");
	}
}

void practiceLoadState(App *app)
{
	if (app->shared->practice->hasSavedState) {
		goToInputs(app, &app->shared->practice->savedInputs);
		app->shared->practice->assisted = true;
	} else {
		noticeShow(app, "No state has been saved yet");
	}
}

int practiceHits(const Stage *stage)
{
	int hits = 0;
	EACH_PLAYER (const Player, player, stage) {
		hits += player->hits;
	}
	return hits;
}

static void finishWave(App *app)
{
	const Stage *stage = app->run->session.stage;
	PracticeRecord result = blankRecord(app, practiceSetup(app), app->run->kind->spansSector);
	result.clears = !app->shared->practice->cleared;
	app->shared->practice->cleared = true;
	if (!app->shared->practice->assisted) {
		result.bestScore = (uint64_t)(stageScore(stage) - setupScore(&stage->setup));
		result.fewestHits = practiceHits(stage);
		result.bestTicks = stage->tick;
	}
	addToRecord(app, result);
	screenPush(app, app->run->kind->overMenu);
}

bool practiceJumpByKey(App *app)
{
	const Commands *commands = app->commands;
	if (commandsKey(commands, "F7")) {
		practiceLoadState(app);
		return app->shared->practice->hasSavedState;
	}
	bool retries = commandsKey(commands, "Backspace") || commandsKey(commands, "pad back");
	if (retries) {
		practiceRetry(app);
	}
	return retries;
}

bool practiceAttackIsOver(const Stage *stage)
{
	const Entity *boss = stageBoss(stage);
	return !boss || boss->boss.phase != stage->setup.phase || boss->boss.status > BOSS_FIGHTING;
}

/* It plays on for a moment, to show how the attack ended. Returns whether it has started again. */
static bool repeatAttack(App *app)
{
	Practice *practice = app->shared->practice;
	const Stage *stage = app->run->session.stage;
	bool isOver = practiceAttackIsOver(stage) && stage->status == STAGE_PLAYING;
	practice->sinceAttack = isOver ? practice->sinceAttack + 1 : 0;
	if (practice->sinceAttack < AFTER_ATTACK_TICKS) {
		return false;
	}
	practiceRetry(app);
	return true;
}

bool practiceLogic(App *app)
{
	Run *run = app->run;
	Practice *practice = app->shared->practice;
	const Commands *commands = app->commands;
	const Stage *stage = run->session.stage;
	if (commandsKey(commands, "F6")) {
		practiceSaveState(app);
	} else if (commandsKey(commands, "F8")) {
		run->slowdown = run->slowdown + 1 < SLOWDOWNS ? run->slowdown + 1 : 0;
	}
	practiceJumpByKey(app);
	practice->assisted |= run->slowdown > 0 || app->options->speed < 100;
	practice->rewinding = (controlsHeld(app->options, ACTION_REWIND) || commands->touchHeld >> ACTION_REWIND & 1) &&
	                      run->view.mode->rewinds;
	if (practice->rewinding) {
		runSeek(app, maxInt(stage->tick - REWIND_PACE,
		                    minInt(stage->tick, timelineLength(&run->session.timeline) - REWIND_LIMIT)));
		run->holdTicks = READY_TICKS / 2;
		practice->assisted = true;
		mediaPlay(app->content, SOUND_REWIND);
		return true;
	}
	if (run->kind->repeatsAttack) {
		return repeatAttack(app);
	}
	/* It stops a tick short of the next wave, so the last explosions have time to play. */
	bool cleared = run->kind->keepsRecords && stage->wave.nextStart && stage->tick + 1 >= stage->wave.nextStart &&
	               stage->status == STAGE_PLAYING &&
	               (!run->kind->spansSector || waveEndsSector(app->content, stage->wave.number));
	if (cleared) {
		finishWave(app);
	}
	return cleared;
}

void practiceDraw(App *app)
{
	const Run *run = app->run;
	DrawList *list = app->list;
	const Hint hints[] = {keysHint(app->options, ACTION_REWIND),
	                      {{devicesUsingPad() ? keysFixedLabel("pad back") : (ControlText){"Backspace"}}, "Retry"},
	                      {{{"F6"}}, "Save"},
	                      {{{"F7"}}, "Load"},
	                      {{{"F8"}}, "Slow"}};
	const ModeView *mode = run->view.mode;
	float y = mode->footHeight > 0 ? list->view.y + list->view.h - mode->footHeight - 16 : FIELD_HEIGHT - 18;
	int skipped = !mode->rewinds;
	Labels labels;
	labelsBeginOver(&labels, list);
	keysDrawHints(list, (Vec){FIELD_MIDDLE, y}, 12, 0.7F, hints + skipped,
	              devicesUsingTouch() ? 0 : (devicesUsingPad() ? 2 : COUNT_OF(hints)) - skipped);
	labelsPlace(&labels, (Vec){0, -50}, 2);
	char status[32] = "";
	if (app->shared->practice->rewinding) {
		snprintf(status, sizeof status, "← %.1f s",
		         (double)secondsOf(timelineLength(&run->session.timeline) - run->session.stage->tick));
		drawFrame(list, stageViewArea(&app->run->view, list), 4, faded(INK_CYAN, 0.6F));
	} else if (run->holdTicks > 0) {
		snprintf(status, sizeof status, "Ready…");
	} else if (run->slowdown > 0) {
		snprintf(status, sizeof status, "Speed %g", (double)runSpeed(app));
	}
	drawShadowed(list, (Vec){FIELD_MIDDLE, run->holdTicks > 0 ? 560 : 100},
	             display(run->holdTicks > 0 ? 34 : 20, INK_CYAN, ALIGN_CENTRE), status);
	labelsPlace(&labels, (Vec){0, 44}, 6);
}

void practiceFree(Practice *practice)
{
	arenaFree(&practice->arena);
	bufferFree(&practice->savedInputs);
	bufferFree(&practice->retryInputs);
	free(practice);
}
