/* Starting and ending missions. */
#include "base/text.h"
#include "screens/screens.h"

static void fly(App *app, StageSetup setup, int pilot, RunKind kind)
{
	setup.seed = runSeed(app);
	runStart(app, (SessionPlan){setup, pilot}, kind, false);
}

void missionFly(App *app, int pilot)
{
	StageSetup setup = stageSetup(app->content, 1);
	setup.difficulty = runDifficulty(app);
	setup.invincible = app->startup.plan.setup.invincible;
	fly(app, setup, pilot, RUN_MISSION);
}

void missionRehearse(App *app, DifficultyId difficulty)
{
	StageSetup setup = stageSetup(app->content, 1);
	setup.difficulty = difficulty;
	fly(app, setup, HUMAN, RUN_REHEARSAL);
	practiceReset(app);
}

static void flyForCampaign(App *app)
{
	Save *save = &app->campaign.save;
	save->flown++;
	campaignSave(app);
	fly(app, saveShip(save, app->content), HUMAN, RUN_CAMPAIGN);
}

bool missionUse(App *app, const Planet *planet)
{
	const char *folder = app->startup.data.folder;
	Nearest name = {.typed = planet->def.name};
	const char *path = missionFind(&app->arena, folder, &name);
	if (!path) {
		appNotify(app, "There is no %s/%s.json", missionFolder(&app->arena, folder), name.typed);
	} else if (appUseData(app, folder, path) && !app->content->mission) {
		(app->screens.items[0].delegate == &mapScreen ? campaignShow : drillsShow)(app);
		appNotify(app, "%s is not a mission", path);
	}
	return app->content->mission;
}

void campaignLaunch(App *app)
{
	if (missionUse(app, campaignPlanet(app, app->campaign.planet))) {
		flyForCampaign(app);
	}
}

void missionRestart(App *app)
{
	runEnd(app, true);
	if (app->play.kind == RUN_CAMPAIGN) {
		flyForCampaign(app);
	} else if (app->play.kind == RUN_REHEARSAL) {
		missionRehearse(app, app->play.session.plan.setup.difficulty);
	} else {
		missionFly(app, app->play.session.plan.pilot);
	}
}

void campaignSettle(App *app)
{
	CampaignState *campaign = &app->campaign;
	campaignLoad(app);
	campaign->earned =
		saveSettle(&campaign->save, &campaign->arena, campaignPlanet(app, campaign->planet), app->play.session.stage);
	campaignSave(app);
}
