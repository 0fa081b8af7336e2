#include "screens/screens.h"

#include "app/notice.h"
#include "app/settings.h"
#include "app/startup.h"
#include "platform/system/log.h"
#include "screens/campaign/campaign.h"
#include "screens/campaign/missions.h"
#include "screens/extras/unlocks.h"
#include "screens/play/arcade.h"
#include "screens/practice/practice.h"
#include "screens/shared.h"

#include <stdlib.h>

static bool openFirstScreen(App *app)
{
	const Startup *startup = app->startup;
	if (startup->replay) {
		return viewerOpen(app, startup->replay);
	}
	if (startup->edits) {
		bool isOpen = editorOpen(app, startup->edited);
		if (!isOpen) {
			logMessage("%s", bufferText(&app->notice->text));
		}
		return isOpen;
	}
	if (app->content->mission) {
		missionFly(app, startup->plan.pilot);
	} else if (startup->playsAtOnce) {
		/* A run that is measured or printed must not depend on the ship that was last chosen. */
		SessionPlan plan = startup->plan;
		for (int i = 0; i < MAX_PLAYERS && startup->ticks == UNSET; i++) {
			setupChooseShip(app->content, &plan.setup, i, settingsShip(app, i));
		}
		arcadeStart(app, plan, !startup->setsWave);
	} else {
		titleShow(app);
	}
	return true;
}

static void closeScreens(App *app)
{
	if (app->shared) {
		campaignFree(app->shared->campaign);
		practiceFree(app->shared->practice);
		unlocksFree(app->shared->unlocks);
		free(app->shared);
	}
}

void sharedStateRenew(App *app)
{
	closeScreens(app);
	app->shared = allocate(sizeof *app->shared);
	app->shared->campaign = allocate(sizeof(OpenCampaign));
	app->shared->practice = allocate(sizeof(Practice));
	app->shared->unlocks = allocate(sizeof(Unlocks));
	unlocksLoad(app);
}

static bool openScreens(App *app)
{
	sharedStateRenew(app);
	if (app->startup->link) {
		devicesDrop((Drop){app->startup->link, .isText = true});
	}
	return openFirstScreen(app);
}

const AppHooks screenHooks = {openScreens, closeScreens, titleShow, &errorScreen, dropOpen};
