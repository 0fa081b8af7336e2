/* Sending a wave's groups. */
#pragma once

#include "game/state.h"

/* For a group of the present wave. */
Roster waveRoster(Stage *stage, const Group *group);
/* The tick of the present wave at which its last enemy is sent. */
int waveLastSpawn(Stage *stage);
void waveSendDueEnemies(Stage *stage);
