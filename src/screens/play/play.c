#include "screens/play/play.h"

#include "app/controls.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "app/startup.h"
#include "game/ship/player.h"
#include "profile/options.h"
#include "screens/play/join.h"
#include "screens/play/overlay.h"
#include "screens/play/records.h"
#include "screens/play/review.h"
#include "screens/play/start.h"
#include "screens/practice/practice.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/media.h"

enum { WRECK_TICKS = 40 };

/* The results wait for a won mission's last lines, unless the player is done with them. */
static bool isBeingCongratulated(const App *app)
{
	return app->content->mission && app->run->session.stage->status == STAGE_COMPLETE &&
	       speechIsUnread(&app->run->view.speech) && !app->commands->confirm && !app->commands->back;
}

/* Lets the explosion play before the review, or the game over. */
static void followDeath(App *app)
{
	Run *run = app->run;
	const Stage *stage = run->session.stage;
	bool over = stage->status != STAGE_PLAYING;
	if (stageDeaths(stage) > run->deathsSeen && ++run->sinceDeath < WRECK_TICKS) {
		return;
	}
	bool reviews = run->sinceDeath > 0 && ((over && stage->status != STAGE_COMPLETE) || run->kind->isPractice) &&
	               run->session.plan.pilot == HUMAN && run->view.mode->reviewsDeaths;
	run->deathsSeen = stageDeaths(stage);
	run->sinceDeath = 0;
	if (reviews) {
		reviewShow(app);
	} else if (over && !isBeingCongratulated(app)) {
		screenPush(app, run->kind->overMenu);
	}
}

/* In practice, the pad's Back retries. Tactics gives its orders with Enter. */
static bool skipsLine(const App *app)
{
	return commandsKey(app->commands, "Tab") ||
	       (controlsIsEnter(app->commands->pressed) && !app->run->view.mode->command) ||
	       (commandsKey(app->commands, "pad back") && !app->run->kind->isPractice);
}

/* NULL if no key is to be named. */
static const char *skipKey(const Run *run)
{
	if (run->kind->isShown || devicesUsingTouch() || (run->kind->isPractice && devicesUsingPad())) {
		return NULL;
	}
	return devicesUsingPad() ? "Back" : run->view.mode->command ? "Tab" : "Enter";
}

static void logic(App *app)
{
	Run *run = app->run;
	const Stage *stage = run->session.stage;
	bool human = run->session.plan.pilot == HUMAN;
	bool wasPlaying = stage->status == STAGE_PLAYING, pressIsUsed = joinLogic(app);
	if (wasPlaying && ((!pressIsUsed && commandsPause(app->commands, app->options)) || (app->interrupted && human))) {
		mediaPlay(app->content, SOUND_PAUSE);
		screenPush(app, run->kind->pauseMenu);
		return;
	}
	overlayLogic(app);
	if (!pressIsUsed && skipsLine(app)) {
		/* While lines are queued, the script is already ahead of the reader. */
		run->skipsLine = run->kind->isMission && run->view.speech.waiting.count == 0;
		speechSkip(&run->view.speech);
	}
	if (run->kind->isPractice && practiceLogic(app)) {
		return;
	}
	run->slowestSpeed = minInt(run->slowestSpeed, app->options->speed);
	runAdvance(app, runSpeed(app));
	recordsFollow(app);
	run->holdTicks -= run->holdTicks > 0;
	/* A continue starts the score again, so the table must have it first. */
	if (wasPlaying && stage->status != STAGE_PLAYING && run->kind->isArcade) {
		runRecordScore(app);
		runStoreReplay(app);
	}
	if (run->session.checkpoint.changed) {
		runRemember(app);
	}
	if (sessionLogOverload(&run->session)) {
		app->failed |= app->startup->ticks != UNSET;
		app->running &= app->startup->ticks == UNSET;
		noticeShow(app, "Stopped: %s.", sessionOverload(&run->session));
		screenPush(app, run->kind->pauseMenu);
	} else if (app->startup->ticks != UNSET) {
		app->running &= run->earlierTicks + stage->tick < app->startup->ticks && stage->status == STAGE_PLAYING;
	} else if (run->reachedEnding && human && run->kind->isArcade && stage->status == STAGE_PLAYING) {
		runRecordScore(app);
		endingShow(app, run->beatLastBoss);
	} else {
		followDeath(app);
	}
	run->reachedEnding = false;
}

void playDrawRun(App *app, float speed, const char *label, Box covered)
{
	const Run *run = app->run;
	const Stage *stage = run->session.stage;
	JoinHint invitation = joinHint(app);
	HudInfo info = {.label = label,
	                .joinHint = *invitation.text ? invitation.text : NULL,
	                .earlierTicks = run->earlier.ticks,
	                .earlierGrazes = run->earlier.grazes,
	                .teaches = !label && !run->skipsHints && app->screens->count == 1,
	                .covered = covered,
	                .skipKey = skipKey(run),
	                .captures = run->met.attack ? run->met.history.captures : UNSET,
	                .attempts = run->met.attack ? run->met.history.attempts : UNSET};
	for (int i = 0; i < MAX_PLAYERS; i++) {
		info.pounceKeys[i] = seatsControl(&app->controls->seats, app->options, i, ACTION_POUNCE);
	}
	ScoreTable table = scoresTable(app->scores, app->content->hash, (int)stage->setup.difficulty, stage->playerCount);
	EACH (const HighScore, entry, table) {
		info.best = !info.best && entry->run != run->id ? entry : info.best;
	}
	info.record = table.count > 0 ? (int64_t)table.items[0].score : 0;
	info.marks = scoreMarks(stage->players->continues, stage->setup.resumes, run->slowestSpeed);
	info.splits.items = run->splits.items;
	info.splits.count = run->fromStart ? run->splits.count : 0;
	Scene scene = runScene(app, speed);
	stageViewDraw(&scene, &run->view, stage, &info);
	if (app->shared->showsOverlay && !run->kind->isShown) {
		overlayDraw(app, &scene);
	}
}

static void suggestTurning(App *app)
{
	Box view = app->list->view;
	if (devicesUsingTouch() && view.h > view.w && view.w > FIELD_WIDTH) {
		drawText(app->list, (Vec){FIELD_MIDDLE, view.y + view.w / 6}, body(view.w / 30, INK_LABEL, ALIGN_CENTRE),
		         "Turn the screen sideways for a larger picture.");
	}
}

static void draw(App *app)
{
	const Run *run = app->run;
	bool covered = app->screens->count > 1;
	const char *label = run->kind->isPractice ? "Practice" : run->session.plan.pilot == HUMAN ? NULL : "Autopilot";
	playDrawRun(app,
	            run->reviewing ? reviewSpeed(app)
	            : covered      ? 0
	                           : runSpeed(app),
	            label, covered ? (Box){0} : joinArea(app));
	if (run->view.mode->drawControls && !(covered && devicesUsingTouch())) {
		run->view.mode->drawControls(app->list, &run->view, run->session.stage);
	}
	if (!covered) {
		joinDraw(app);
		suggestTurning(app);
	}
	if (run->kind->isPractice && !covered) {
		practiceDraw(app);
	}
}

void playPlanTouch(const App *app, TouchPlan *plan, const char *escapeLabel)
{
	const ModeView *mode = app->run->view.mode;
	plan->overPlay = mode->fillsWindow;
	touchAddKey(plan, STRIP_MINOR, escapeLabel, "Escape");
	mode->planTouch(plan, app->run->session.stage);
}

static void planTouch(const App *app, TouchPlan *plan)
{
	const Run *run = app->run;
	playPlanTouch(app, plan, "Pause");
	if (run->kind->isPractice) {
		touchAddKey(plan, STRIP_MINOR, "Retry", "Backspace");
	}
	if (run->kind->isPractice && run->view.mode->rewinds) {
		touchAddAction(plan, STRIP_MINOR, "Rewind", ACTION_REWIND);
	}
	if (run->kind->isMission && speechIsUnread(&run->view.speech)) {
		touchAddKey(plan, STRIP_MINOR, "Skip line", "Tab");
	}
}

static bool hidesPointer(const App *app)
{
	return !app->run->view.mode->command;
}

/* The run can't start again if its file has changed from waves to a mission, or the other way. */
static void reloaded(App *app)
{
	if (app->run->kind->isMission == (app->content->mission != NULL)) {
		playRestartWave(app, app->run->session.stage->wave.number);
	} else {
		titleShow(app);
	}
}

const Delegate playScreen = {logic, draw, .hidesPointer = hidesPointer, .reloaded = reloaded, .planTouch = planTouch};
