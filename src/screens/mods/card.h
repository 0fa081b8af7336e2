/* The top of the Mods menu, which shows one mod or explains one row. */
#pragma once

#include "app/state.h"

enum { CARD_HEIGHT = 204 };

/* The mod that the shelf is looking at. */
void cardDrawMod(App *app, Box page);
void cardDrawText(App *app, Box page, const char *heading, const char *text);
