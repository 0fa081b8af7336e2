/* Starts missions, in the campaign or by themselves. Each mission is content of its own, which must be in use before it
 * is flown. */
#pragma once

#include "app/run.h"

/* A mission whose result goes into the open campaign's save. */
extern const RunKind campaignRun;

/* Puts the planet's mission in use, or returns false with a notice. A file that loads but is no mission has replaced
 * the content by then, so `goBack` is called to show the caller's screen afresh. */
bool missionUse(App *app, const Planet *planet, void (*goBack)(App *app));
/* Starts the mission in use as that kind of run, with a new seed. */
void missionStart(App *app, StageSetup setup, int pilot, const RunKind *kind);
/* Flies the mission in use outside the campaign. The second keeps the present run's pilot. */
void missionFly(App *app, int pilot);
void missionFlyAgain(App *app);
/* Flies the campaign's selected planet. */
void missionLaunch(App *app);
