#include "driver/pad.h"

int padRumbles;
static SDL_Joystick *pad;

static int countRumble(void *unused, Uint16 low, Uint16 high)
{
	(void)unused;
	padRumbles += low || high;
	return 0;
}

void padPlugIn(void)
{
	SDL_VirtualJoystickDesc kind = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
	                                .naxes = SDL_CONTROLLER_AXIS_MAX, .nbuttons = PAD_BUTTONS, .Rumble = countRumble};
	pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
	assert_non_null(pad);
	padLean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
	padLean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
	tickUndrawn();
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
