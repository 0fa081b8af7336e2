/* Private to platform/: the controls that come after a gamepad's buttons. First are those that its stick and triggers
 * stand for, and then the buttons of a plain joystick that stand for none of a gamepad's. */
#pragma once

#include "platform/input/devices.h"

enum { STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT, LEFT_TRIGGER, RIGHT_TRIGGER, ANALOG_COUNT };
enum { FIRST_ANALOG = CONTROL_FIRST_PAD + 32, FIRST_NUMBERED = FIRST_ANALOG + ANALOG_COUNT };
_Static_assert(CONTROL_CLICK - FIRST_NUMBERED > UINT8_MAX, "SDL numbers a joystick's buttons with one byte");
