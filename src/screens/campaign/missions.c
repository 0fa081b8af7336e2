#include "screens/campaign/missions.h"

#include "app/activecontent.h"
#include "app/notice.h"
#include "app/runstore.h"
#include "app/startup.h"
#include "base/text.h"
#include "screens/campaign/campaign.h"
#include "screens/play/start.h"
#include "screens/screens.h"
#include "screens/shared.h"

void missionStart(App *app, StageSetup setup, int pilot, const RunKind *kind)
{
	setup.seed = runSeed(app);
	playStart(app, (SessionPlan){setup, pilot}, kind, false);
}

/* A retry keeps the attempt's seed, but a mission that was won is flown afresh. */
static uint64_t seedToFlyAgain(const App *app)
{
	return app->run->session.stage->goal == GOAL_OPEN ? app->run->session.plan.setup.seed : runSeed(app);
}

static const RunKind missionRun = {&missionPauseScreen,     &missionOverScreen,         .isMission = true,
                                   .waveKind = &missionRun, .restart = missionFlyAgain, .leave = titleShow};

static void flyAlone(App *app, int pilot, uint64_t seed)
{
	const StageSetup *asked = &app->startup->plan.setup;
	StageSetup setup = stageSetup(app->content, app->startup->setsWave ? asked->wave : 1);
	setup.phase = asked->phase;
	setup.skipsEntrance = asked->skipsEntrance;
	setupChooseShip(app->content, &setup, 0, asked->each[0].ship);
	setup.difficulty = runDifficulty(app);
	setup.invincible = asked->invincible;
	setup.seed = seed;
	playStart(app, (SessionPlan){setup, pilot}, &missionRun, false);
}

void missionFly(App *app, int pilot)
{
	flyAlone(app, pilot, runSeed(app));
}

void missionFlyAgain(App *app)
{
	flyAlone(app, app->run->session.plan.pilot, seedToFlyAgain(app));
}

static void flyForCampaign(App *app, uint64_t seed)
{
	Save *save = &app->shared->campaign->save;
	save->flown++;
	campaignSave(app);
	StageSetup setup = saveShip(save, app->content);
	setup.seed = seed;
	playStart(app, (SessionPlan){setup, HUMAN}, &campaignRun, false);
	app->run->skipsHints = save->victories.count > 0;
}

bool missionUse(App *app, const Planet *planet, void (*goBack)(App *app))
{
	const char *folder = app->startup->data.folder;
	Nearest name;
	PlayerFiles files = missionFiles(&app->arena, &app->startup->data, app->active->own, &planet->def, &name);
	if (files.count == 0) {
		noticeShow(app, "There is no %s/%s.json", missionFolder(&app->arena, folder), name.typed);
	} else if (activeLoad(app, folder, files, COURSE_ARCADE) && !app->content->mission) {
		goBack(app);
		noticeShow(app, "%s is not a mission", lastFile(&files));
	}
	return app->content->mission;
}

void missionLaunch(App *app)
{
	if (missionUse(app, campaignSelected(app), campaignShow)) {
		flyForCampaign(app, runSeed(app));
	}
}

static void settle(App *app)
{
	OpenCampaign *campaign = app->shared->campaign;
	campaignLoad(app);
	campaign->earned = saveSettle(&campaign->save, &campaign->arena, campaignSelected(app), app->run->session.stage);
	campaignSave(app);
}

/* The attempt is settled first, since the new ship comes from the save. */
static void restartForCampaign(App *app)
{
	runEnd(app, true);
	flyForCampaign(app, seedToFlyAgain(app));
}

const RunKind campaignRun = {&missionPauseScreen,           &missionOverScreen,    .isMission = true,
                             .restart = restartForCampaign, .leave = campaignShow, .settle = settle};
