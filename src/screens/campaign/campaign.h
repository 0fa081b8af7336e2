/* The campaign that is being played: its save, and its planets. The one OpenCampaign is in app->shared, since it lasts
 * through the star map and every mission. */
#pragma once

#include "app/state.h"
#include "profile/outfit.h"
#include "profile/slots.h"

typedef struct OpenCampaign {
	int slot;         /* It is 0 until one is chosen. */
	Arena arena;      /* It holds both saves. */
	Save save, saved; /* The save as it stands, and as the slot last had it. */
	int planet;       /* The index of the one that is selected, or being flown. */
	int earned;       /* The catnip from the last mission. */
	bool endingIsDue; /* The star map is to show it, once any messages have been read. */
} OpenCampaign;

/* The planets are those of the app's own content, which stays loaded while a mission's is in use. */
int campaignPlanetCount(const App *app);
const Planet *campaignPlanet(const App *app, int index);
const Planet *campaignSelected(const App *app);
/* Whether it can be flown and is still to be won. */
bool campaignIsNext(const App *app, const Planet *planet);
/* Selects such a planet, if there is one. */
void campaignSelectNext(App *app);

/* Reads the slot again, since another running copy may have changed it. If the slot is empty or unreadable, the save
 * stays as it is. */
SlotState campaignLoad(App *app);
void campaignSave(App *app);
void campaignFree(OpenCampaign *campaign);
