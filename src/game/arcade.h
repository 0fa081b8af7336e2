/* The arcade: waves without end, in loops, until the last ship is lost. */
#pragma once

#include "game/mode.h"

extern const Director arcadeDirector;
