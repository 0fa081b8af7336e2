/* Live reload. When the files of the content in use change, it loads them again. New definitions end the run and
 * replace the content, new pictures and sounds let the run go on, and errors open the error screen. */
#pragma once

#include "app/state.h"

/* Call it between ticks, when no change of screen is waiting. */
void reloadIfChanged(App *app);
