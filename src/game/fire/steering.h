/* Bullets that do more than fly straight, and the end of every bullet's life. */
#pragma once

#include "game/state.h"

void steeringTick(Stage *stage);
