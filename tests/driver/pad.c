#include "driver/pad.h"

int padRumbles;
static SDL_Joystick *pad;

/* This takes the place of SDL's own, since a virtual pad has no motors. */
int SDL_JoystickRumble(SDL_Joystick *joystick, Uint16 low_frequency_rumble, Uint16 high_frequency_rumble,
                       Uint32 duration_ms)
{
	padRumbles += joystick == pad && (low_frequency_rumble || high_frequency_rumble) && duration_ms;
	return 0;
}

void stickPlugIn(int buttons, Vec rest)
{
	int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, buttons, 1);
	assert_false(SDL_IsGameController(index));
	pad = SDL_JoystickOpen(index);
	assert_non_null(pad);
	padLean(SDL_CONTROLLER_AXIS_LEFTX, rest.x);
	padLean(SDL_CONTROLLER_AXIS_LEFTY, rest.y);
	tickUndrawn();
}

void stickHold(int button, bool down)
{
	assert_int_equal(SDL_JoystickSetVirtualButton(pad, button - 1, down), 0);
	tickUndrawn();
}

void stickHat(Uint8 way)
{
	assert_int_equal(SDL_JoystickSetVirtualHat(pad, 0, way), 0);
	tickUndrawn();
}

void padPlugIn(void)
{
	int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, PAD_BUTTONS, 0);
	char guid[33];
	SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
	SDL_GameControllerAddMapping(
		scratch("%s,Pad,a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,leftstick:b7,rightstick:b8,"
	            "leftshoulder:b9,rightshoulder:b10,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,"
	            "leftx:a0,lefty:a1,rightx:a2,righty:a3,lefttrigger:a4,righttrigger:a5,",
	            guid));
	pad = SDL_JoystickOpen(index);
	assert_non_null(pad);
	padLean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
	padLean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
	tickUndrawn();
}

void padPick(int index)
{
	pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
	assert_non_null(pad);
}

void padUnplug(void)
{
	SDL_JoystickClose(pad);
	SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
	tickUndrawn();
}

void padHold(const char *button, bool down)
{
	assert_int_equal(SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(button), down), 0);
	tickUndrawn();
}

void padPress(const char *button)
{
	padHold(button, true);
	padHold(button, false);
}

void padLean(SDL_GameControllerAxis axis, float amount)
{
	assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(amount * SDL_JOYSTICK_AXIS_MAX)), 0);
}
