/* Where on the field the ship would be hit. */
#pragma once

#include "base/cover.h"
#include "game/state.h"

/* Adds this tick's bullets, lasers and bodies, and charges the stage for the work. */
void dangerCover(Stage *stage, Cover *cover);
