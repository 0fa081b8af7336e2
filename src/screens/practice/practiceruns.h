/* Starts the kinds of run that are practice: of a wave, of a mission, and from a moment of a replay. */
#pragma once

#include "app/run.h"

extern const RunKind wavePracticeRun;

void practiceStartWave(App *app, StageSetup setup);
/* The content in use must be a mission. */
void practiceStartMission(App *app, DifficultyId difficulty);
/* Hands the replay that is being watched to the player. */
void practiceTakeOver(App *app);
