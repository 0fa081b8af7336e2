/* A mission's pause and its results. */
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "base/text.h"
#include "game/mission/goals.h"
#include "platform/audio/audio.h"
#include "platform/system/traits.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/honours.h"
#include "screens/campaign/missions.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/missionhud.h"

enum { LISTS_HEIGHT = 12 * OBJECTIVE_ROW, GRADE_HEIGHT = 124 };

static float objectivesHeight(const App *app)
{
	int room = (int)(LISTS_HEIGHT - honoursGoalsHeight(app->content->mission)) / OBJECTIVE_ROW;
	return (float)(minInt(missionObjectiveCount(app->run->session.stage), room) * OBJECTIVE_ROW);
}

static float listsHeight(const App *app)
{
	return objectivesHeight(app) + honoursGoalsHeight(app->content->mission);
}

static void drawLists(App *app, Box page)
{
	Scene scene = dialogScene(app);
	page.h = objectivesHeight(app);
	missionDrawObjectives(&scene, page, app->run->session.stage);
	page.y += page.h;
	honoursDrawProgress(&scene, page, app->run->session.stage);
}

static void leave(App *app, bool quits)
{
	if (quits) {
		app->running = false;
	} else {
		app->run->kind->leave(app);
	}
}

static const Dialog leaveDialog = {"Leave the mission?", 640, 50, 2};
static const Delegate leaveScreen;

static void leaveLogic(App *app)
{
	bool quits = *(const bool *)screenState(app, &leaveScreen);
	Menu *menu = dialogMenu(app, &leaveDialog);
	if (menuBack(menu, "Stay")) {
		screenPop(app);
	}
	if (menuButton(menu, quits ? "Leave and quit" : "Leave")) {
		leave(app, quits);
	}
}

static void leaveDraw(App *app)
{
	Box page = dialogDraw(app, &leaveDialog);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 16}, body(19, INK_TEXT, ALIGN_CENTRE), page.w,
	           app->run->kind == &campaignRun ? "Only this attempt is lost. Your hull and catnip are kept."
	                                          : "This attempt will be lost.");
}

/* Its state is whether the game is to close too. */
static const Delegate leaveScreen = {leaveLogic, leaveDraw, sizeof(bool)};

/* A mission that is won already has nothing to lose. */
static void leaveRow(App *app, Menu *menu, const char *label, bool quits)
{
	if (!menuButton(menu, label)) {
		return;
	}
	if (app->run->session.stage->goal == GOAL_OPEN) {
		*(bool *)screenPush(app, &leaveScreen) = quits;
	} else {
		leave(app, quits);
	}
}

static Dialog pauseDialog(const App *app)
{
	return (Dialog){"Paused", 640, listsHeight(app) + 20, 5 + systemTraits.ownsWindow,
	                .compact = listsHeight(app) > 240};
}

static void pauseLogic(App *app)
{
	Dialog dialog = pauseDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	dialogResumeRow(app, menu);
	if (menuButton(menu, "Restart")) {
		app->run->kind->restart(app);
	}
	dialogLinkRow(app, menu, "Messages", &transcriptScreen);
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	leaveRow(app, menu, app->run->kind == &campaignRun ? "Back to the star map" : "Title screen", false);
	if (systemTraits.ownsWindow) {
		leaveRow(app, menu, "Quit", true);
	}
}

static void pauseDraw(App *app)
{
	Dialog dialog = pauseDialog(app);
	drawLists(app, dialogDraw(app, &dialog));
}

const Delegate missionPauseScreen = {pauseLogic, pauseDraw};

static bool isWon(const App *app)
{
	return app->run->session.stage->status == STAGE_COMPLETE;
}

static Dialog overDialog(const App *app)
{
	return (Dialog){isWon(app) ? "Mission complete" : "Mission failed",
	                660,
	                listsHeight(app) + 50 + GRADE_HEIGHT * (isWon(app) ? 1 : 0.4F),
	                4,
	                .compact = true,
	                .deafTicks = 40};
}

static void overLogic(App *app)
{
	runEnd(app, true);
	audioMusic(isWon(app) ? app->content->game.campaign->music.path : NULL);
	Dialog dialog = overDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (menuBack(menu, app->run->kind == &campaignRun ? "To the star map" : "Title screen")) {
		app->run->kind->leave(app);
	} else if (menuButton(menu, "Play it again")) {
		app->run->kind->restart(app);
	} else if (menuButton(menu, "Save replay…")) {
		saveReplayOfRun(app);
	}
	dialogLinkRow(app, menu, "Messages", &transcriptScreen);
}

static void drawWin(App *app, Box box)
{
	const Stage *stage = app->run->session.stage;
	Scene scene = dialogScene(app);
	honoursDrawGrade(&scene, (Vec){FIELD_MIDDLE - 130, box.y + 42}, 36, missionGrade(stage));
	Vec at = {FIELD_MIDDLE - 70, box.y + 42};
	if (app->run->kind == &campaignRun) {
		drawText(app->list, at, display(32, INK_GREEN, ALIGN_LEFT), "+%d catnip", app->shared->campaign->earned);
	} else {
		drawText(app->list, at, display(32, INK_GOLD, ALIGN_LEFT), "%s",
		         textThousands(stage->players->score.points).text);
	}
	honoursDrawNextGrade(&scene, (Box){box.x, box.y + 86, box.w, GOAL_ROW}, stage->content, &stage->setup,
	                     missionGrade(stage));
}

static void overDraw(App *app)
{
	const Stage *stage = app->run->session.stage;
	Dialog dialog = overDialog(app);
	Box page = dialogDraw(app, &dialog);
	drawLists(app, page);
	page.y += listsHeight(app);
	Buffer line = {0};
	if (stage->mode->ticksSurvived) {
		bufferPrint(&line, "Turn %d", missionTime(stage));
	} else {
		bufferPrint(&line, "Time %s", textMinutes(missionTime(stage)).text);
	}
	bufferPrint(&line, "  ·  Kills %d  ·  %s %s  ·  ", stage->players->score.kills,
	            stage->mode->hearts ? "Lost" : "Damage", missionDamageText(stage).text);
	app->run->view.mode->describe(&line, stage);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 28}, body(19, INK_TEXT, ALIGN_CENTRE), page.w,
	           bufferText(&line));
	bufferFree(&line);
	page.y += 50;
	if (isWon(app)) {
		drawWin(app, page);
	} else {
		drawFitted(app->list, (Vec){FIELD_MIDDLE, page.y + 14}, body(19, INK_GREEN, ALIGN_CENTRE), page.w,
		           "A retry starts just as this attempt did.");
	}
}

const Delegate missionOverScreen = {overLogic, overDraw};
