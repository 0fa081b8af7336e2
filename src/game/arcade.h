/* The arcade: waves without end, in loops, until the last ship is lost. A rush or a time limit gives it an end. */
#pragma once

#include "game/mode.h"

extern const Director arcadeDirector;
