/* The half-written files that a game killed while saving or installing leaves in the player's folder. */
#pragma once

#include "profile/store.h"

void leftoversClear(const Store *store);
