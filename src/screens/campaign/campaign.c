#include "screens/campaign/campaign.h"

#include "app/activecontent.h"
#include "screens/shared.h"

#include <stdlib.h>

int campaignPlanetCount(const App *app)
{
	return app->active->own->game.campaign ? app->active->own->defs[SECTION_PLANETS].count : 0;
}

const Planet *campaignPlanet(const App *app, int index)
{
	return (const Planet *)app->active->own->defs[SECTION_PLANETS].items[index];
}

const Planet *campaignSelected(const App *app)
{
	return campaignPlanet(app, app->shared->campaign->planet);
}

bool campaignIsNext(const App *app, const Planet *planet)
{
	return saveCanFly(&app->shared->campaign->save, planet) && !saveWonThisTour(&app->shared->campaign->save, planet);
}

void campaignSelectNext(App *app)
{
	OpenCampaign *campaign = app->shared->campaign;
	campaign->planet = clampInt(campaign->planet, 0, campaignPlanetCount(app) - 1);
	for (int i = 0; i < campaignPlanetCount(app) && !campaignIsNext(app, campaignSelected(app)); i++) {
		campaign->planet = campaignIsNext(app, campaignPlanet(app, i)) ? i : campaign->planet;
	}
}

SlotState campaignLoad(App *app)
{
	OpenCampaign *campaign = app->shared->campaign;
	Arena arena = {0};
	Save save;
	SlotState state = saveLoad(app->store, campaign->slot, &arena, &save);
	if (state != SLOT_USED) {
		arenaFree(&arena);
		return state;
	}
	arenaFree(&campaign->arena);
	campaign->saved = saveCopy(&save, &arena);
	campaign->save = save;
	campaign->arena = arena;
	return state;
}

void campaignSave(App *app)
{
	OpenCampaign *campaign = app->shared->campaign;
	saveWrite(app->store, campaign->slot, &campaign->saved, &campaign->save);
	campaign->saved = saveCopy(&campaign->save, &campaign->arena);
	campaignLoad(app);
}

void campaignFree(OpenCampaign *campaign)
{
	arenaFree(&campaign->arena);
	free(campaign);
}
