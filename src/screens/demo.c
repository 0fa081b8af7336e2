/* The computer's run behind the title and its menus. */
#include "platform/audio/audio.h"
#include "screens/screens.h"
#include "view/ui/keys.h"
#include "view/ui/layout.h"

enum { DEMO_WAVE = 3, DEMO_KIT_WAVE = 18, HEAD_START_TICKS = 420, TABLE_ROWS = 10 };

void demoFly(App *app, StageSetup setup, int headStart)
{
	runLoad(app, (SessionPlan){setup, PILOT_AUTO});
	for (int i = 0; i < headStart; i++) {
		demoScreen.logic(app);
	}
}

void titleShow(App *app)
{
	runEnd(app, true);
	appUseOwnContent(app);
	StageSetup setup = stageSetup(app->content, DEMO_WAVE);
	setup.kit = kitForWave(app->content, DEMO_KIT_WAVE);
	setup.invincible = true;
	demoFly(app, setup, HEAD_START_TICKS);
	arenaFree(&app->resumeArena);
	app->interruptedRuns = resumeLoad(&app->store, &app->resumeArena);
	appSwitch(app, &demoScreen, &titleScreen);
}

static void logic(App *app)
{
	sessionTick(&app->play.session, (Inputs){0});
	stageViewTick(&app->play.view, app->play.session.stage);
	audioMusic(app->content->game.arcade->titleMusic.path);
}

static void drawBestPilots(App *app, Color accent)
{
	Scene scene = appScene(app);
	ScoreTable table = scoresTable(&app->scores, app->content->hash, app->difficulty);
	Box box = {layoutPanelX(MARGIN_LEFT), 32, PANEL_WIDTH, 64 + 34 * TABLE_ROWS};
	drawPanel(&scene, box, accent, "BEST PILOTS");
	drawText(&app->list, (Vec){box.x + box.w - 26, box.y + 26}, display(15, accent, ALIGN_RIGHT), "%s",
	         difficultyTitles[app->difficulty]);
	scoresDrawTable(app, (Box){box.x + 20, box.y + 50, box.w - 40, 34 * TABLE_ROWS}, table, 0);
}

static void drawBriefing(App *app, Color accent)
{
	Scene scene = appScene(app);
	Box box = {layoutPanelX(MARGIN_RIGHT), 32, PANEL_WIDTH, 270};
	drawPanel(&scene, box, accent, "CONTROLS");
	keysDrawTable(&app->list, (Box){box.x + 20, box.y + 46, box.w - 40, box.h - 60}, &app->options);
	box = (Box){box.x, FIELD_HEIGHT - 32 - 190, box.w, 190};
	drawPanel(&scene, box, accent, "THE ADMIRAL");
	drawSpeech(&scene, (Box){box.x + 20, box.y + 48, box.w - 40, box.h - 62}, app->content->sprites[SPRITE_ADMIRAL],
	           "The humans are gone. So is the tin opener. The Greebles will pay.", SIZE_MAX);
}

static void draw(App *app)
{
	const StageView *view = &app->play.view;
	Scene still = appScene(app), scene = playScene(app, 1);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, view->backdrop.sector);
		if (layoutHasPanels(app->list.view) && margin <= MARGIN_RIGHT) {
			(margin == MARGIN_LEFT ? drawBestPilots : drawBriefing)(app, view->backdrop.sector->accent);
		}
	}
	stageViewDraw(&scene, view, app->play.session.stage, NULL);
}

const Delegate demoScreen = {logic, draw, .whileCovered = logic};
