#include "screens/menus/demo.h"

#include "app/run.h"
#include "app/settings.h"
#include "app/stack.h"
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/menus/scores.h"
#include "screens/menus/showcase.h"
#include "screens/screens.h"
#include "screens/shared.h"
#include "view/ui/keys.h"
#include "view/ui/layout.h"

enum { TABLE_ROWS = 10 };
enum { TITLE_WAVE = 3, TITLE_KIT_WAVE = 18, TITLE_HEAD_START = 420 };

void demoFly(App *app, StageSetup setup, int headStart)
{
	runShow(app, (SessionPlan){setup, PILOT_AUTO});
	for (int i = 0; i < headStart; i++) {
		demoScreen.logic(app);
	}
}

void demoFlyForTitle(App *app)
{
	StageSetup setup = stageSetup(app->content, TITLE_KIT_WAVE);
	setupChooseShip(app->content, &setup, 0, (int)(runSeed(app) % (uint64_t)app->content->game.ships.count));
	setup.wave = TITLE_WAVE;
	setup.invincible = true;
	demoFly(app, setup, TITLE_HEAD_START);
}

/* A demo that no pilot flies is a showcase. */
static void logic(App *app)
{
	Session *session = &app->run->session;
	sessionTick(session, session->plan.pilot == HUMAN ? showcaseInputs(session->stage) : (Inputs){0});
	stageViewTick(&app->run->view, app->run->session.stage);
	if (app->screens->count == 0 || !screenTop(app)->delegate->choosesMusic) {
		audioMusic(app->content->game.arcade->titleMusic.path);
	}
}

static void drawBestPilots(App *app, Color accent)
{
	Scene scene = dialogScene(app);
	uint64_t data = app->settings->course == COURSE_ARCADE ? app->content->hash : app->shared->courseHash;
	ScoreTable table = scoresTable(app->scores, data, app->settings->difficulty, 1);
	Box box = {layoutPanelX(MARGIN_LEFT), 32, PANEL_WIDTH, 64 + 34 * TABLE_ROWS};
	drawPanel(&scene, box, accent, "BEST PILOTS");
	drawText(app->list, (Vec){box.x + box.w - 26, box.y + 26}, display(15, accent, ALIGN_RIGHT), "%s",
	         difficultyTitles[app->settings->difficulty]);
	scoresDrawTable(app, (Box){box.x + 20, box.y + 50, box.w - 40, 34 * TABLE_ROWS}, table, 0);
}

static void drawBriefing(App *app, Color accent)
{
	Scene scene = dialogScene(app);
	Box box = {layoutPanelX(MARGIN_RIGHT), 32, PANEL_WIDTH, 270};
	drawPanel(&scene, box, accent, "CONTROLS");
	keysDrawTable(app->list, (Box){box.x + 20, box.y + 46, box.w - 40, box.h - 60}, app->content, app->options);
	box = (Box){box.x, layoutPanelFoot(app->list->view) - 190, box.w, 190};
	const About *game = app->content->wholeGame;
	if (game) {
		drawPanel(&scene, box, accent, "ABOUT");
		drawWrapped(app->list, (Box){box.x + 20, box.y + 42, box.w - 40, box.h - 50}, body(16, INK_TEXT, ALIGN_LEFT),
		            game->description ? game->description : game->title, SIZE_MAX);
		return;
	}
	drawPanel(&scene, box, accent, "THE ADMIRAL");
	drawSpeech(&scene, (Box){box.x + 20, box.y + 48, box.w - 40, box.h - 62}, app->content->sprites[SPRITE_ADMIRAL],
	           "The humans are gone. So is the tin opener. The Greebles will pay.", SIZE_MAX);
}

static void draw(App *app)
{
	const StageView *view = &app->run->view;
	Scene still = dialogScene(app), scene = runScene(app, 1);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, view->backdrop.now.sector);
		if (layoutHasPanels(app->list->view) && margin <= MARGIN_RIGHT) {
			int first = app->list->count;
			(margin == MARGIN_LEFT ? drawBestPilots : drawBriefing)(app, view->backdrop.now.sector->accent);
			layoutEnlargePanels(app->list, margin, first);
		}
	}
	stageViewDraw(&scene, view, app->run->session.stage, NULL);
}

const Delegate demoScreen = {logic, draw, .whileCovered = logic};
