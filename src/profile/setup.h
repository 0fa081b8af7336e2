/* A StageSetup as replays and interrupted runs store it. */
#pragma once

#include "game/setup.h"
#include "profile/format.h"

typedef struct {
	Def def;
	StageSetup setup;
} StoredSetup;

extern const Type storedSetupType;
