#include "base/text.h"
#include "game/bosses.h"
#include "game/schedule.h"
#include "game/ship/player.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/media.h"
#include "view/ui/keys.h"

#include <stdio.h>
#include <string.h>

enum { REWIND_LIMIT = 30 * TICK_RATE, REWIND_PACE = 2, READY_TICKS = 30, SECOND_CHANCE = 4 * TICK_RATE, SLOWDOWNS = 3 };

static PracticeRecord drillFor(const App *app, StageSetup setup)
{
	return (PracticeRecord){.name = waveName(app->content, setup.wave),
	                        setup.wave,
	                        setup.phase,
	                        (int)setup.difficulty,
	                        .fewestHits = UNSET};
}

static void addToRecord(App *app, PracticeRecord result)
{
	if (app->play.kind == RUN_DRILL) {
		arenaFree(&app->practice.arena);
		app->practice.records = practiceRecordsAdd(&app->store, &app->practice.arena, &result);
	}
}

const char *practiceRecord(App *app, StageSetup setup)
{
	static char line[200];
	PracticeRecord record = practiceRecordsFind(&app->practice.records, drillFor(app, setup));
	int used = snprintf(line, sizeof line, "Attempts %d  ·  Cleared %d", record.attempts, record.clears);
	if (record.fewestHits != UNSET) {
		Digits score = textThousands((int64_t)(record.bestScore & INT64_MAX));
		snprintf(line + used, sizeof line - (size_t)used, "  ·  Best %s, %.1f s  ·  Fewest hits %d", score.text,
		         (double)secondsOf(record.bestTicks), record.fewestHits);
	}
	return line;
}

static void beginAttempt(App *app)
{
	PracticeRecord attempt = drillFor(app, app->play.session.plan.setup);
	attempt.attempts = 1;
	addToRecord(app, attempt);
	app->practice.assisted = app->practice.cleared = false;
	app->play.holdTicks = READY_TICKS;
}

static void keepInputs(const Session *session, Buffer *inputs)
{
	bufferClear(inputs);
	bufferAppend(inputs, session->timeline.inputs.bytes, (size_t)session->stage->tick * sizeof(Inputs));
}

static void goToInputs(App *app, const Buffer *inputs)
{
	Session *session = &app->play.session;
	timelineAdopt(&session->timeline, session->stage, inputs);
	playSeek(app, session->stage->tick);
	app->play.holdTicks = READY_TICKS;
}

void practiceReset(App *app)
{
	Practice *practice = &app->practice;
	/* A retry skips most of a boss's entrance. */
	size_t idle = stageBoss(app->play.session.stage) ? (BOSS_ARRIVAL_TICKS - READY_TICKS) * sizeof(Inputs) : 0;
	bufferClear(&practice->retryInputs);
	memset(bufferExtend(&practice->retryInputs, idle), 0, idle);
	practice->hasSavedState = practice->cleared = false;
}

void practiceStart(App *app, StageSetup setup)
{
	runStart(app, (SessionPlan){setup, HUMAN}, RUN_DRILL, false);
	practiceReset(app);
	/* A later phase has no entrance of its own, nor any use for the first one's advice. */
	if (setup.phase > 0) {
		goToInputs(app, &app->practice.retryInputs);
	}
	beginAttempt(app);
}

/* Back far enough to fly, if the run was over. */
static void goBack(App *app, int tick)
{
	playSeek(app, tick);
	if (app->play.session.stage->status != STAGE_PLAYING) {
		playSeek(app, tick - SECOND_CHANCE);
	}
	app->play.holdTicks = READY_TICKS;
	app->practice.assisted = true;
}

void practiceTakeOver(App *app)
{
	Play *play = &app->play;
	play->session.plan.pilot = HUMAN;
	play->session.plan.records = true;
	play->kind = RUN_TAKEOVER;
	play->view.silent = false;
	goBack(app, play->session.stage->tick);
	play->holdTicks = 2 * READY_TICKS;
	keepInputs(&play->session, &app->practice.retryInputs);
	app->practice.hasSavedState = false;
	appSwitch(app, &playScreen, NULL);
	app->fade = 0;
}

static void retry(App *app)
{
	goToInputs(app, &app->practice.retryInputs);
	beginAttempt(app);
}

static void saveState(App *app)
{
	if (!sessionIsOver(&app->play.session)) {
		keepInputs(&app->play.session, &app->practice.savedInputs);
		app->practice.hasSavedState = true;
		appNotify(app, "State saved");
	}
}

static void loadState(App *app)
{
	if (app->practice.hasSavedState) {
		goToInputs(app, &app->practice.savedInputs);
		app->practice.assisted = true;
	} else {
		appNotify(app, "No state has been saved yet");
	}
}

static void finishDrill(App *app)
{
	const Stage *stage = app->play.session.stage;
	PracticeRecord result = drillFor(app, stage->setup);
	result.clears = !app->practice.cleared;
	app->practice.cleared = true;
	if (!app->practice.assisted) {
		result.bestScore = (uint64_t)(stage->players->score.points - stage->setup.score);
		result.fewestHits = stage->players->hits;
		result.bestTicks = stage->tick;
	}
	addToRecord(app, result);
	appPush(app, &drillOverScreen);
}

bool practiceJumpByKey(App *app)
{
	const Commands *commands = &app->commands;
	if (commandsKey(commands, "F7")) {
		loadState(app);
		return app->practice.hasSavedState;
	}
	bool retries = commandsKey(commands, "Backspace") || commandsKey(commands, "pad back");
	if (retries) {
		retry(app);
	}
	return retries;
}

bool practiceLogic(App *app)
{
	Play *play = &app->play;
	Practice *practice = &app->practice;
	const Commands *commands = &app->commands;
	const Stage *stage = play->session.stage;
	if (commandsKey(commands, "F6")) {
		saveState(app);
	} else if (commandsKey(commands, "F8")) {
		play->slowdown = play->slowdown + 1 < SLOWDOWNS ? play->slowdown + 1 : 0;
	}
	practiceJumpByKey(app);
	practice->assisted |= play->slowdown > 0 || app->options.speed < 100;
	practice->rewinding = controlsHeld(&app->options, ACTION_REWIND) && play->view.mode->rewinds;
	if (practice->rewinding) {
		playSeek(app, maxInt(stage->tick - REWIND_PACE,
		                     minInt(stage->tick, timelineLength(&play->session.timeline) - REWIND_LIMIT)));
		play->holdTicks = READY_TICKS / 2;
		practice->assisted = true;
		mediaPlay(app->content, SOUND_REWIND);
		return true;
	}
	/* It stops a tick short of the next wave, so the last explosions have time to play. */
	bool cleared = play->kind == RUN_DRILL && stage->wave.nextStart && stage->tick + 1 >= stage->wave.nextStart &&
	               stage->status == STAGE_PLAYING;
	if (cleared) {
		finishDrill(app);
	}
	return cleared;
}

void practiceDraw(App *app)
{
	const Play *play = &app->play;
	DrawList *list = &app->list;
	const Hint hints[] = {keysHint(&app->options, ACTION_REWIND),
	                      {{devicesUsingPad() ? keysFixedLabel("pad back") : (ControlText){"Backspace"}}, "Retry"},
	                      {{{"F6"}}, "Save"},
	                      {{{"F7"}}, "Load"},
	                      {{{"F8"}}, "Slow"}};
	const ModeView *mode = play->view.mode;
	float y = mode->footHeight > 0 ? list->view.y + list->view.h - mode->footHeight - 16 : FIELD_HEIGHT - 18;
	int skipped = !mode->rewinds;
	keysDrawHints(list, (Vec){FIELD_MIDDLE, y}, 12, 0.7F, hints + skipped,
	              (devicesUsingPad() ? 2 : COUNT_OF(hints)) - skipped);
	char status[32] = "";
	if (app->practice.rewinding) {
		snprintf(status, sizeof status, "← %.1f s",
		         (double)secondsOf(timelineLength(&play->session.timeline) - play->session.stage->tick));
		drawFrame(list, stageViewArea(&app->play.view, list), 4, faded(INK_CYAN, 0.6F));
	} else if (play->holdTicks > 0) {
		snprintf(status, sizeof status, "Ready…");
	} else if (play->slowdown > 0) {
		snprintf(status, sizeof status, "Speed %g", (double)playSpeed(app));
	}
	drawShadowed(list, (Vec){FIELD_MIDDLE, play->holdTicks > 0 ? 560 : 100},
	             display(play->holdTicks > 0 ? 34 : 20, INK_CYAN, ALIGN_CENTRE), status);
}

void practiceFree(Practice *practice)
{
	arenaFree(&practice->arena);
	bufferFree(&practice->savedInputs);
	bufferFree(&practice->retryInputs);
}

/* Each of these rows closes its menu. */
static void toolRow(App *app, Menu *menu, const char *label, void (*use)(App *app))
{
	if (menuButton(menu, label)) {
		use(app);
		appPop(app);
	}
}

static void leavingRows(App *app, Menu *menu)
{
	if (menuButton(menu, "Save replay…")) {
		replaysSaveRun(app);
	}
	if (menuButton(menu, "Leave practice")) {
		(app->play.kind == RUN_TAKEOVER ? titleShow : drillsShow)(app);
	}
}

static const Dialog pauseDialog = {"Practice", 560, 0, 8};

static void pauseLogic(App *app)
{
	Menu *menu = dialogMenu(app, &pauseDialog);
	pauseResumeRow(app, menu);
	toolRow(app, menu, "Retry", retry);
	toolRow(app, menu, "Save state", saveState);
	toolRow(app, menu, "Load state", loadState);
	app->play.slowdown %= SLOWDOWN_FROZEN;
	menuChoice(menu, "Speed", &app->play.slowdown, (const char *const[]){"Full", "Half", "Quarter", "Eighth", NULL});
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	leavingRows(app, menu);
}

static void pauseDraw(App *app)
{
	dialogDraw(app, &pauseDialog);
}

const Delegate practicePauseScreen = {pauseLogic, pauseDraw};

static Dialog overDialog(const App *app)
{
	static const char *const titles[] = {[STAGE_PLAYING] = "Wave cleared",
	                                     [STAGE_GAME_OVER] = "Shot down",
	                                     [STAGE_COMPLETE] = "Mission complete",
	                                     [STAGE_FAILED] = "Mission failed"};
	return (Dialog){titles[app->play.session.stage->status], 700, 84,
	                4 + !app->content->mission + app->practice.hasSavedState, .deafTicks = 20};
}

static void stepBack(App *app)
{
	goBack(app, app->play.session.stage->tick - SECOND_CHANCE);
}

static void overLogic(App *app)
{
	Dialog dialog = overDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	StageSetup next = app->play.session.plan.setup;
	toolRow(app, menu, "Retry", retry);
	toolRow(app, menu, "Back four seconds", stepBack);
	if (app->practice.hasSavedState) {
		toolRow(app, menu, "Load state", loadState);
	}
	if (practiceJumpByKey(app)) {
		appPop(app);
	}
	if (!app->content->mission && menuButton(menu, "Next wave")) {
		next.wave = app->play.session.stage->wave.number + 1;
		next.phase = 0;
		/* A replay's setup has the kit of its first wave. */
		next.kit = app->play.kind == RUN_TAKEOVER ? kitForWave(app->content, next.wave) : next.kit;
		practiceStart(app, next);
	}
	leavingRows(app, menu);
	menuBackSelectsLast(menu);
}

static void overDraw(App *app)
{
	const Stage *stage = app->play.session.stage;
	Dialog dialog = overDialog(app);
	Box page = dialogDraw(app, &dialog);
	Digits score = textThousands(stage->players->score.points);
	drawText(&app->list, (Vec){FIELD_MIDDLE, page.y + 16}, display(24, INK_GOLD, ALIGN_CENTRE),
	         "%s  ·  %.1f s  ·  Hits %d%s", score.text, (double)secondsOf(stage->tick), stage->players->hits,
	         app->practice.assisted ? "  ·  helped" : "");
	drawFitted(&app->list, (Vec){FIELD_MIDDLE, page.y + 54}, body(18, INK_TEXT, ALIGN_CENTRE), page.w,
	           app->play.kind == RUN_DRILL ? practiceRecord(app, stage->setup) : "");
}

const Delegate drillOverScreen = {overLogic, overDraw};
