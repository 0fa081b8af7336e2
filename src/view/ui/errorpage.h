/* Errors in the data, as the terminal shows them. It uses no sprite, since there may be no good data yet. */
#pragma once

#include "base/drawlist.h"

/* Starts its own region, over the whole view. */
void errorPageDraw(DrawList *list, const char *errors, const char *advice);
