/* Wakes the bullets whose programs are due, and steers a block's bullets before they move. */
#pragma once

#include "game/bullets.h"

/* Also ends the lives that are over. */
void steeringWake(Stage *stage);
void steeringSteer(Stage *stage, BulletBlock *block, const Quarry *quarry);
Quarry steeringQuarry(const Stage *stage);
