/* The death review: the last seconds before a death, shown slowly, with its cause marked. The play screen draws the
 * stage under it. */
#pragma once

#include "app/state.h"

/* How fast the stage is moving. The review must be open. */
float reviewSpeed(const App *app);
