/* Who is playing: those who start, a second player who joins, and everyone after a continue. */
#pragma once

#include "game/ship/player.h"

void lineupStart(Stage *stage);
bool lineupHasRoom(const Stage *stage);
void lineupJoinIfAsked(Stage *stage, Inputs inputs);
void lineupContinueIfAsked(Stage *stage, Inputs inputs);
