/* Runs compiled patterns. It has the loops, calls and firing; course.c has the instructions that steer, and ramps.h and
 * bulletml.c those of BulletML. */
#pragma once

#include "game/fire/machine.h"

/* Runs what is due, and returns the tick at which more will be, or NEVER. While `dying`, only a last shot is. */
int interpret(Machine *machine, bool dying);
