/* The pause menu of practice, and the menu that follows an attempt. */
#include "app/run.h"
#include "app/stack.h"
#include "base/text.h"
#include "game/schedule.h"
#include "game/ship/player.h"
#include "screens/dialog.h"
#include "screens/practice/practice.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"
#include "screens/shared.h"

/* Each of these rows closes its menu. */
static void toolRow(App *app, Menu *menu, const char *label, void (*use)(App *app))
{
	if (menuButton(menu, label)) {
		use(app);
		screenPop(app);
	}
}

static void leavingRows(App *app, Menu *menu)
{
	if (menuButton(menu, "Save replay…")) {
		saveReplayOfRun(app);
	}
	if (menuButton(menu, "Leave practice")) {
		app->run->kind->leave(app);
	}
}

static const Dialog pauseDialog = {"Practice", 560, 0, 8};

static void pauseLogic(App *app)
{
	Menu *menu = dialogMenu(app, &pauseDialog);
	dialogResumeRow(app, menu);
	toolRow(app, menu, "Retry", practiceRetry);
	toolRow(app, menu, "Save state", practiceSaveState);
	toolRow(app, menu, "Load state", practiceLoadState);
	app->run->slowdown %= SLOWDOWN_FROZEN;
	menuChoice(menu, "Speed", &app->run->slowdown, (const char *const[]){"Full", "Half", "Quarter", "Eighth", NULL});
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	leavingRows(app, menu);
}

static void pauseDraw(App *app)
{
	dialogDraw(app, &pauseDialog);
}

const Delegate practicePauseScreen = {pauseLogic, pauseDraw};

static bool hasNextWave(const App *app)
{
	const RunKind *kind = app->run->kind;
	return kind->waveKind && !kind->spansSector && !kind->repeatsAttack;
}

static Dialog overDialog(const App *app)
{
	static const char *const titles[] = {[STAGE_PLAYING] = "Wave cleared",
	                                     [STAGE_GAME_OVER] = "Shot down",
	                                     [STAGE_COMPLETE] = "Mission complete",
	                                     [STAGE_FAILED] = "Mission failed"};
	StageStatus status = app->run->session.stage->status;
	const char *title = status == STAGE_PLAYING && app->run->kind->spansSector ? "Sector cleared"
	                    : status == STAGE_COMPLETE && !app->content->mission   ? "Finished"
	                                                                           : titles[status];
	return (Dialog){title, 700, 84, 4 + hasNextWave(app) + app->shared->practice->hasSavedState, .deafTicks = 20};
}

static void overLogic(App *app)
{
	Dialog dialog = overDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	StageSetup next = app->run->session.plan.setup;
	toolRow(app, menu, "Retry", practiceRetry);
	toolRow(app, menu, "Back four seconds", practiceStepBack);
	if (app->shared->practice->hasSavedState) {
		toolRow(app, menu, "Load state", practiceLoadState);
	}
	if (practiceJumpByKey(app)) {
		screenPop(app);
	}
	if (hasNextWave(app) && menuButton(menu, "Next wave")) {
		next.wave = waveFirstPlayed(app->content, app->run->session.stage->wave.number + 1);
		next.phase = 0;
		next.skipsEntrance = next.atLastBoss = false;
		runKeepShips(app, &next);
		/* A kit from the wave picker is kept, but a replay's is only that of its first wave. */
		const StageSetup *first = &app->run->session.stage->setup;
		for (int i = 0; i < first->players && app->run->kind == &wavePracticeRun; i++) {
			next.each[i].kit = first->each[i].kit;
		}
		practiceStart(app, next, &wavePracticeRun);
	}
	leavingRows(app, menu);
	menuBackSelectsLast(menu);
}

static void overDraw(App *app)
{
	const Stage *stage = app->run->session.stage;
	Dialog dialog = overDialog(app);
	Box page = dialogDraw(app, &dialog);
	Digits score = textThousands(stageScore(stage));
	drawText(app->list, (Vec){FIELD_MIDDLE, page.y + 16}, display(24, INK_GOLD, ALIGN_CENTRE),
	         "%s  ·  %.1f s  ·  Hits %d%s", score.text, (double)secondsOf(stage->tick), practiceHits(stage),
	         app->shared->practice->assisted ? "  ·  helped" : "");
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 54}, body(18, INK_TEXT, ALIGN_CENTRE), page.w,
	           app->run->kind->keepsRecords ? practiceRecord(app, practiceSetup(app), app->run->kind->spansSector).text
	                                        : "");
}

const Delegate practiceOverScreen = {overLogic, overDraw};
