/* A tick of every bullet: it steers, moves, and meets walls, players and the edge. */
#pragma once

#include "game/state.h"

void bulletsTick(Stage *stage);
