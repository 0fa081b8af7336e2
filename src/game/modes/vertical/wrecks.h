/* What ground targets leave behind. */
#pragma once

#include "game/entities.h"

/* For an enemy that has just been destroyed. */
void wreckLeave(Stage *stage, const Entity *enemy);
