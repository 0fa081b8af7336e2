/* Starts arcade runs, which are the ones that enter the score tables. */
#pragma once

#include "app/state.h"
#include "profile/resume.h"
#include "session/session.h"

/* It replaces the plan's seed and difficulty with those of runSeed and runDifficulty. */
void arcadeStart(App *app, SessionPlan plan, bool fromStart);
/* Starts what the title has chosen, from its beginning. If that is locked or doesn't load, there is only a notice. */
void arcadeStartChosen(App *app, int players);
/* Goes on with an interrupted run. If its data no longer loads, there is only a notice. */
void arcadeResume(App *app, const Interrupted *stored);
/* Flies on after a game over. */
void arcadeContinue(App *app);
