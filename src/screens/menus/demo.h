/* The bottom screen behind the title and its menus, where the computer flies a run. */
#pragma once

#include "app/state.h"
#include "game/setup.h"

/* Gives the demo another wave, already that many ticks in. */
void demoFly(App *app, StageSetup setup, int headStart);
/* The one behind the title, with any of the ships. */
void demoFlyForTitle(App *app);
