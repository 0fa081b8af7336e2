/* The effects of the events that are about a player's ship. */
#pragma once

#include "view/stageview.h"

/* Returns whether the event was one of those. */
bool shipEffectsHear(StageView *view, const Event *event);
