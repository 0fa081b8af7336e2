/* Running a stage: create one, start it with some content, and tick it 60 times a second. */
#pragma once

#include "game/input.h"
#include "game/state.h"

/* Replays hold this. Raise it when a rule changes, and teach profile/migrate/ what the older ones meant. */
enum { RULES_VERSION = 4 };

/* The pools are large, but only the pages in use are ever touched. */
Stage *stageCreate(Listener listener);
void stageFree(Stage *stage);
void stageStart(Stage *stage, const Content *content, StageSetup setup);
/* After a game over, only BUTTON_CONTINUE makes time go on. */
void stageTick(Stage *stage, Inputs inputs);
