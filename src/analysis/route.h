/* Searches, by going back over snapshots, for a way through a wave with no hit and no bomb. */
#pragma once

#include "game/state.h"

/* `inputs`, if not NULL, gets it. Finding none doesn't prove that there is none. */
bool routeFind(Stage *stage, const Content *content, StageSetup setup, Buffer *inputs);
