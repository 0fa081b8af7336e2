/* Sending a wave's groups. */
#pragma once

#include "game/state.h"

/* The tick of the wave at which its last enemy is sent. */
int waveLastSpawn(const Wave *wave);
void waveSendDueEnemies(Stage *stage);
