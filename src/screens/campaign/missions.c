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

void missionFlyAgain(App *app)
{
	missionFly(app, app->run->session.plan.pilot);
}

static const RunKind missionRun = {&missionPauseScreen,     &missionOverScreen,         .isMission = true,
                                   .waveKind = &missionRun, .restart = missionFlyAgain, .leave = titleShow};

void missionFly(App *app, int pilot)
{
	const StageSetup *asked = &app->startup->plan.setup;
	StageSetup setup = stageSetup(app->content, app->startup->setsWave ? asked->wave : 1);
	setup.phase = asked->phase;
	setup.skipsEntrance = asked->skipsEntrance;
	setupChooseShip(app->content, &setup, 0, asked->each[0].ship);
	setup.difficulty = runDifficulty(app);
	setup.invincible = asked->invincible;
	missionStart(app, setup, pilot, &missionRun);
}

static void flyForCampaign(App *app)
{
	Save *save = &app->shared->campaign->save;
	save->flown++;
	campaignSave(app);
	missionStart(app, saveShip(save, app->content), HUMAN, &campaignRun);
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
		flyForCampaign(app);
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
	flyForCampaign(app);
}

const RunKind campaignRun = {&missionPauseScreen,           &missionOverScreen,    .isMission = true,
                             .restart = restartForCampaign, .leave = campaignShow, .settle = settle};
