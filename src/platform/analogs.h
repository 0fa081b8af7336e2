/* Private to platform/: the controls that a pad's stick and triggers stand for. They come after its buttons. */
#pragma once

#include "platform/devices.h"

enum { FIRST_ANALOG = CONTROL_FIRST_PAD + 32 };
enum { STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT, LEFT_TRIGGER, RIGHT_TRIGGER, ANALOG_COUNT };
