/* Starts the kinds of run that are practice: of a wave, an attack, a sector or a mission, and from a moment of a
 * replay. */
#pragma once

#include "app/run.h"

extern const RunKind wavePracticeRun, attackPracticeRun, sectorPracticeRun;

/* The kind is one of those three. */
void practiceStart(App *app, StageSetup setup, const RunKind *kind);
/* The content in use must be a mission. */
void practiceStartMission(App *app, DifficultyId difficulty);
/* Hands the replay that is being watched to the player. */
void practiceTakeOver(App *app);
