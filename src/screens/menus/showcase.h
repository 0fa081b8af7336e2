/* A run that shows off ships: on a real wave, each fires its wide shot, then its focus weapon, and then a bomb. */
#pragma once

#include "app/state.h"
#include "game/state.h"

/* Replaces the run with one for the setup's ships, flying at that height. */
void showcaseStart(App *app, StageSetup ships, float height);
/* The same, with the kits that the setup gives them. */
void showcaseStartWithKits(App *app, StageSetup ships, float height);
Inputs showcaseInputs(const Stage *stage);
/* Names what is being shown. */
const char *showcaseCaption(const Stage *stage);
/* Whether it has shown all three, or another run has taken its place. */
bool showcaseIsOver(const Stage *stage);
