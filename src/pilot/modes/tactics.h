/* The pilot's part in tactics: it plans for the mages as the ghosts do for themselves, and gives the orders. */
#pragma once

#include "game/stage.h"

Input commanderOrder(const Stage *stage);
