/* The bonuses at the end of a wave, a sector and a loop. Each player keeps a Tally of the sector for the screen. */
#pragma once

#include "game/ship/player.h"

/* Pays if enough of the wave that has just ended was destroyed. */
void tallyWipeout(Stage *stage);
/* `sector` counts from 1 in its loop. */
void tallySector(Stage *stage, int sector, bool endsLoop);
void tallyReset(Stage *stage);
