/* Ends the run in progress, and switches to the play screen with a new one. Every kind of run starts here. */
#pragma once

#include "app/run.h"

/* Only a run that is `fromStart` can be ranked. */
void playStart(App *app, SessionPlan plan, const RunKind *kind, bool fromStart);
/* Starts that wave, unranked: the present one as it began, or any other with the kit that suits it. A mission starts
 * again from its beginning. */
void playRestartWave(App *app, int wave);
