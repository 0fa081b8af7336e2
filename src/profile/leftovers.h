/* The half-written files that a game killed in mid-save leaves in the player's folder. */
#pragma once

#include "profile/store.h"

void leftoversClear(const Store *store);
