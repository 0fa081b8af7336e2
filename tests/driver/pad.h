/* A gamepad or a plain joystick, through SDL's virtual ones. Calls are for the latest, or the one picked. They go when
 * the game closes.
 */
#pragma once

#include "driver/driver.h"

enum { PAD_BUTTONS = 15 };

/* How many it has been given. */
extern int padRumbles;

/* Each of these ticks once. */
/* One whose layout SDL doesn't know, with two axes that rest there, from -1 to 1, and a hat. */
void stickPlugIn(int buttons, Vec rest);
/* Counted from 1. */
void stickHold(int button, bool down);
void stickHat(Uint8 way);
void padPlugIn(void);
/* By the order in which they were plugged in, from 0. */
void padPick(int index);
void padUnplug(void);
/* By SDL's name, such as "a" or "dpleft". */
void padHold(const char *button, bool down);
/* Holds, then releases. */
void padPress(const char *button);
/* From -1 to 1; a trigger rests at -1. The next tick sees it. */
void padLean(SDL_GameControllerAxis axis, float amount);
