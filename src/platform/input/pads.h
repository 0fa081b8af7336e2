/* Private to platform/: the gamepads and plain joysticks that are plugged in. A plain joystick is one whose layout SDL
 * doesn't know, as with many arcade sticks. It acts as a gamepad, so the same bindings serve both. */
#pragma once

#include "platform/input/devices.h"

#include <SDL.h>

typedef void SetControl(Device device, Control control, bool down);

/* Calls `set` for each control that the event may have changed. Returns whether a pad was unplugged. */
bool padsHandle(const SDL_Event *event, float deadZone, SetControl *set);
void padsRumble(float strength, float seconds);
void padsClose(void);
/* Which button gives that control, counted from 1, if the pad in use is a plain joystick that has it. Otherwise 0. */
int padsButtonNumber(Control control);
