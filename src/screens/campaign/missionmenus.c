/* A mission's pause and its results. */
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "base/text.h"
#include "platform/audio/audio.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/missions.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/missionhud.h"

static float objectivesHeight(const App *app)
{
	return (float)(minInt(missionObjectiveCount(app->run->session.stage), 12) * OBJECTIVE_ROW);
}

static Dialog pauseDialog(const App *app)
{
	return (Dialog){"Paused", 640, objectivesHeight(app) + 20, 5, .compact = objectivesHeight(app) > 300};
}

static void pauseLogic(App *app)
{
	Dialog dialog = pauseDialog(app);
	Menu *menu = dialogMenu(app, &dialog);
	dialogResumeRow(app, menu);
	if (menuButton(menu, "Restart")) {
		app->run->kind->restart(app);
	}
	dialogLinkRow(app, menu, "Options", &optionsScreen);
	if (menuButton(menu, app->run->kind == &campaignRun ? "Back to the star map" : "Title screen")) {
		app->run->kind->leave(app);
	} else {
		app->running &= !menuButton(menu, "Quit");
	}
}

static void pauseDraw(App *app)
{
	Scene scene = dialogScene(app);
	Dialog dialog = pauseDialog(app);
	missionDrawObjectives(&scene, dialogDraw(app, &dialog), app->run->session.stage);
}

const Delegate missionPauseScreen = {pauseLogic, pauseDraw};

static bool isWon(const App *app)
{
	return app->run->session.stage->status == STAGE_COMPLETE;
}

static Dialog overDialog(const App *app)
{
	return (Dialog){isWon(app) ? "Mission complete" : "Mission failed", 660, objectivesHeight(app) + 116, 3,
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
}

static void overDraw(App *app)
{
	const Stage *stage = app->run->session.stage;
	Scene scene = dialogScene(app);
	Dialog dialog = overDialog(app);
	Box page = dialogDraw(app, &dialog);
	float y = page.y + objectivesHeight(app);
	page.h = objectivesHeight(app);
	missionDrawObjectives(&scene, page, stage);
	Digits time = textMinutes(stage->tick / TICK_RATE), score = textThousands(stage->players->score.points);
	Buffer left = {0};
	app->run->view.mode->describe(&left, stage);
	drawText(app->list, (Vec){FIELD_MIDDLE, y + 28}, body(19, INK_TEXT, ALIGN_CENTRE), "Time %s  ·  Kills %d  ·  %s",
	         time.text, stage->players->score.kills, bufferText(&left));
	bufferFree(&left);
	if (app->run->kind == &campaignRun) {
		drawText(app->list, (Vec){FIELD_MIDDLE, y + 74}, display(32, INK_GREEN, ALIGN_CENTRE), "+%d catnip",
		         app->shared->campaign->earned);
	} else {
		drawText(app->list, (Vec){FIELD_MIDDLE, y + 74}, display(32, INK_GOLD, ALIGN_CENTRE), "%s", score.text);
	}
}

const Delegate missionOverScreen = {overLogic, overDraw};
