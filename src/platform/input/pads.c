#include "platform/input/pads.h"

#include "platform/input/analogs.h"

enum { MAX_PADS = DEVICE_COUNT - DEVICE_FIRST_PAD, TRIGGER_PULL = 12000, BUTTONS_FOR_PLAY = 3, USUAL_START = 9 };
#define WORN_CENTRE 0.25F

typedef struct {
	Sint16 first;
	bool moved, centres;
} Axis;

typedef struct {
	SDL_Joystick *joystick;
	SDL_GameController *gamepad; /* NULL for a plain joystick */
	Axis axes[2];                /* a plain joystick's stick */
	Device device;
} Pad;

static struct {
	POOL(Pad, MAX_PADS) open;
	int plainButtons; /* how many the pad in use has, or 0 if it is a gamepad */
} pads;

static Pad *padWith(SDL_JoystickID instance)
{
	EACH (Pad, pad, pads.open) {
		if (SDL_JoystickInstanceID(pad->joystick) == instance) {
			return pad;
		}
	}
	return NULL;
}

bool devicesHasPad(Device device)
{
	EACH (const Pad, pad, pads.open) {
		if (pad->device == device) {
			return true;
		}
	}
	return false;
}

static void closePad(const Pad *pad)
{
	if (pad->gamepad) {
		SDL_GameControllerClose(pad->gamepad);
	} else {
		SDL_JoystickClose(pad->joystick);
	}
}

static void use(const Pad *pad)
{
	pads.plainButtons = pad->gamepad ? 0 : SDL_JoystickNumButtons(pad->joystick);
}

static void plugIn(int index)
{
	if (POOL_IS_FULL(pads.open) || padWith(SDL_JoystickGetDeviceInstanceID(index))) {
		return;
	}
	SDL_GameController *gamepad = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
	Pad pad = {gamepad ? SDL_GameControllerGetJoystick(gamepad) : SDL_JoystickOpen(index), gamepad};
	if (!pad.joystick) {
		return;
	}
	/* Motion sensors, pedals and throttles are joysticks to SDL too. */
	if (SDL_JoystickNumButtons(pad.joystick) == 0 || SDL_JoystickGetType(pad.joystick) == SDL_JOYSTICK_TYPE_THROTTLE) {
		closePad(&pad);
		return;
	}
	for (int i = 0; i < COUNT_OF(pad.axes); i++) {
		pad.axes[i].first = SDL_JoystickGetAxis(pad.joystick, i);
	}
	pad.device = DEVICE_FIRST_PAD;
	while (devicesHasPad(pad.device)) {
		pad.device++;
	}
	pads.open.items[pads.open.count++] = pad;
}

static bool unplug(SDL_JoystickID instance)
{
	Pad *gone = padWith(instance);
	if (gone) {
		closePad(gone);
		*gone = pads.open.items[--pads.open.count];
	}
	return gone;
}

/* By default the first three fire, bomb and focus. Start is the tenth on most sticks; on a smaller one, the last. */
static Control plainButton(int button, int count)
{
	static const SDL_GameControllerButton first[] = {
		SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
		SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
	int start = clampInt(count - 1, BUTTONS_FOR_PLAY, USUAL_START);
	if (button == start) {
		return CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_START;
	}
	if (button < COUNT_OF(first)) {
		return CONTROL_FIRST_PAD + first[button];
	}
	return button == start - 1 ? CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_BACK : FIRST_NUMBERED + button;
}

/* An axis that starts off centre is a trigger, a throttle or a pedal, and counts for nothing. The exception is one
 * whose first move is a jump to the centre: an arcade stick that was being held, or had yet to send its first report.
 */
static float plainAxis(Pad *pad, int index, float deadZone)
{
	Axis *axis = &pad->axes[index];
	int value = SDL_JoystickGetAxis(pad->joystick, index);
	if (!axis->moved && value != axis->first) {
		axis->moved = true;
		axis->centres =
			fraction(minInt(abs(axis->first), abs(value)), SDL_JOYSTICK_AXIS_MAX) <= maxFloat(deadZone, WORN_CENTRE);
	}
	return axis->centres ? (float)value : 0;
}

static Vec stickOf(Pad *pad, float deadZone)
{
	if (pad->gamepad) {
		return (Vec){SDL_GameControllerGetAxis(pad->gamepad, SDL_CONTROLLER_AXIS_LEFTX),
		             SDL_GameControllerGetAxis(pad->gamepad, SDL_CONTROLLER_AXIS_LEFTY)};
	}
	return (Vec){plainAxis(pad, 0, deadZone), plainAxis(pad, 1, deadZone)};
}

static bool isPulled(const Pad *pad, SDL_GameControllerAxis trigger)
{
	return pad->gamepad && SDL_GameControllerGetAxis(pad->gamepad, trigger) > TRIGGER_PULL;
}

static void readAnalogs(Pad *pad, float deadZone, SetControl *set)
{
	Vec stick = stickOf(pad, deadZone), way = {0};
	if (vecLength(stick) > deadZone * SDL_JOYSTICK_AXIS_MAX) {
		way = vecEightWay(vecUnit(stick));
		use(pad);
	}
	const bool on[ANALOG_COUNT] = {[STICK_UP] = way.y<0, [STICK_DOWN] = way.y> 0,
	                               [STICK_LEFT] = way.x<0, [STICK_RIGHT] = way.x> 0,
	                               [LEFT_TRIGGER] = isPulled(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
	                               [RIGHT_TRIGGER] = isPulled(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
	for (int i = 0; i < ANALOG_COUNT; i++) {
		set(pad->device, FIRST_ANALOG + i, on[i]);
	}
}

static void handleButton(const SDL_ControllerButtonEvent *event, SetControl *set)
{
	const Pad *pad = padWith(event->which);
	if (pad) {
		use(pad);
		set(pad->device, CONTROL_FIRST_PAD + event->button, event->state);
	}
}

/* A gamepad sends a joystick's events beside its own, so this leaves those out. */
static void handlePlain(const SDL_Event *event, SetControl *set)
{
	const Pad *pad = padWith(event->type == SDL_JOYHATMOTION ? event->jhat.which : event->jbutton.which);
	if (!pad || pad->gamepad) {
		return;
	}
	use(pad);
	if (event->type == SDL_JOYHATMOTION) {
		set(pad->device, CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_DPAD_UP, event->jhat.value & SDL_HAT_UP);
		set(pad->device, CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_DPAD_DOWN, event->jhat.value & SDL_HAT_DOWN);
		set(pad->device, CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_DPAD_LEFT, event->jhat.value & SDL_HAT_LEFT);
		set(pad->device, CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_DPAD_RIGHT, event->jhat.value & SDL_HAT_RIGHT);
	} else {
		set(pad->device, plainButton(event->jbutton.button, pads.plainButtons), event->jbutton.state);
	}
}

bool padsHandle(const SDL_Event *event, float deadZone, SetControl *set)
{
	switch (event->type) {
	case SDL_CONTROLLERBUTTONDOWN:
	case SDL_CONTROLLERBUTTONUP:
		handleButton(&event->cbutton, set);
		break;
	case SDL_JOYBUTTONDOWN:
	case SDL_JOYBUTTONUP:
	case SDL_JOYHATMOTION:
		handlePlain(event, set);
		break;
	case SDL_CONTROLLERAXISMOTION:
	case SDL_JOYAXISMOTION:
		EACH (Pad, pad, pads.open) {
			readAnalogs(pad, deadZone, set);
		}
		break;
	case SDL_JOYDEVICEADDED:
		plugIn(event->jdevice.which);
		break;
	case SDL_JOYDEVICEREMOVED:
		return unplug(event->jdevice.which);
	default:
		break;
	}
	return false;
}

void padsRumble(float strength, float seconds)
{
	Uint16 level = (Uint16)(clampFloat(strength, 0, 1) * UINT16_MAX);
	EACH (const Pad, pad, pads.open) {
		SDL_JoystickRumble(pad->joystick, level, level / 2, (Uint32)(seconds * 1000));
	}
}

void padsClose(void)
{
	EACH (const Pad, pad, pads.open) {
		closePad(pad);
	}
	SDL_zero(pads);
}

int padsButtonNumber(Control control)
{
	for (int button = 0; button < pads.plainButtons; button++) {
		if (plainButton(button, pads.plainButtons) == control) {
			return button + 1;
		}
	}
	return 0;
}
