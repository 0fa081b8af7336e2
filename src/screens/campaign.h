/* The campaign that is being played. slots.c opens one, starmap.c and hangar.c are its intermission, and
 * missions.c flies its missions and those from the command line, with the menus of missionmenus.c. */
#pragma once

#include "profile/saves.h"
#include "screens/play.h"

typedef struct {
	int slot; /* 0 while none is open */
	Arena arena;
	Save save, saved; /* as it stands, and as the slot last had it */
	int planet;       /* the one selected, or being flown */
	int earned;       /* by the last mission */
} CampaignState;

/* The planets are those of the game's own content, which lasts while a mission's is in use. */
int campaignPlanetCount(const App *app);
const Planet *campaignPlanet(const App *app, int index);
/* Takes in what another running copy has done in the slot. Unless the slot is used, the save stays as it is. */
SlotState campaignLoad(App *app);
void campaignSave(App *app);
/* Ends any run, and opens the intermission. */
void campaignShow(App *app);
void campaignLaunch(App *app);
/* Books the mission that is ending. */
void campaignSettle(App *app);
/* Makes its mission the content in use. False, with a notice, if it can't. */
bool missionUse(App *app, const Planet *planet);
/* Flies the content in use, which must be a mission, outside the campaign. */
void missionFly(App *app, int pilot);
/* The same, with the tools of practice. */
void missionRehearse(App *app, DifficultyId difficulty);
/* The same mission again, in or out of the campaign as it was. */
void missionRestart(App *app);
