#include "platform/devices.h"

#include "platform/analogs.h"
#include "platform/window.h"

#include <SDL.h>

enum { MAX_PADS = 8, QUEUE_SIZE = 32, TRIGGER_PULL = 12000 };

static struct {
	bool down[CONTROL_COUNT];
	bool fresh[CONTROL_COUNT], tapped[CONTROL_COUNT]; /* pressed since the last tick; the same, for this tick */
	uint32_t order[CONTROL_COUNT], presses;
	POOL(Happenings, QUEUE_SIZE) queue;
	Happenings pending;
	POOL(SDL_GameController *, MAX_PADS) pads;
	float deadZone;
	bool usingPad, quit;
} devices;

static Happenings *enqueue(void)
{
	devices.queue.count += !POOL_IS_FULL(devices.queue);
	Happenings *last = &devices.queue.items[devices.queue.count - 1];
	*last = (Happenings){.pointer = devices.pending.pointer};
	return last;
}

static void setControl(Control control, bool down)
{
	if (down && !devices.down[control]) {
		devices.fresh[control] = true;
		devices.order[control] = ++devices.presses;
		devices.usingPad = controlIsPad(control);
		Happenings *press = enqueue();
		press->pressed = control;
		press->withAlt = devices.down[SDL_SCANCODE_LALT] || devices.down[SDL_SCANCODE_RALT];
	}
	devices.down[control] = down;
}

static void releaseAll(Control from, Control to)
{
	for (Control control = from; control < to; control++) {
		devices.down[control] = devices.fresh[control] = false;
	}
	devices.pending.interrupted = true;
}

/* With several pads plugged in, a direction is on if it is on for any. */
static void readAnalogs(void)
{
	bool on[ANALOG_COUNT] = {false};
	EACH (SDL_GameController *, pad, devices.pads) {
		Vec stick = {SDL_GameControllerGetAxis(*pad, SDL_CONTROLLER_AXIS_LEFTX),
		             SDL_GameControllerGetAxis(*pad, SDL_CONTROLLER_AXIS_LEFTY)};
		Vec way = vecLength(stick) > devices.deadZone * SDL_JOYSTICK_AXIS_MAX ? vecEightWay(vecUnit(stick)) : (Vec){0};
		on[STICK_UP] |= way.y < 0;
		on[STICK_DOWN] |= way.y > 0;
		on[STICK_LEFT] |= way.x < 0;
		on[STICK_RIGHT] |= way.x > 0;
		on[LEFT_TRIGGER] |= SDL_GameControllerGetAxis(*pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > TRIGGER_PULL;
		on[RIGHT_TRIGGER] |= SDL_GameControllerGetAxis(*pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > TRIGGER_PULL;
	}
	for (int i = 0; i < ANALOG_COUNT; i++) {
		setControl(FIRST_ANALOG + i, on[i]);
	}
}

static void plugIn(int index)
{
	bool known = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
	SDL_GameController *pad = known || POOL_IS_FULL(devices.pads) ? NULL : SDL_GameControllerOpen(index);
	if (pad) {
		devices.pads.items[devices.pads.count++] = pad;
	}
}

static void unplug(SDL_JoystickID instance)
{
	SDL_GameController *gone = SDL_GameControllerFromInstanceID(instance);
	EACH (SDL_GameController *, pad, devices.pads) {
		if (*pad == gone) {
			SDL_GameControllerClose(gone);
			*pad = devices.pads.items[--devices.pads.count];
			releaseAll(CONTROL_FIRST_PAD, CONTROL_CLICK);
			return;
		}
	}
}

static void handleMouse(const SDL_Event *event)
{
	static const Control buttons[] = {[SDL_BUTTON_LEFT] = CONTROL_CLICK,
	                                  [SDL_BUTTON_RIGHT] = CONTROL_RIGHT_CLICK,
	                                  [SDL_BUTTON_X1] = CONTROL_MOUSE_BACK,
	                                  [SDL_BUTTON_X2] = CONTROL_MOUSE_FORWARD};
	if (event->type == SDL_MOUSEMOTION) {
		devices.pending.pointer = windowShareAt(event->motion.x, event->motion.y);
		devices.pending.pointerMoved |= event->motion.xrel || event->motion.yrel;
	} else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
		enqueue()->pressed = event->wheel.y > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN;
	} else if (event->type != SDL_MOUSEWHEEL && event->button.button < COUNT_OF(buttons) &&
	           buttons[event->button.button]) {
		devices.pending.pointer = windowShareAt(event->button.x, event->button.y);
		setControl(buttons[event->button.button], event->button.state);
	}
}

static void handleWindow(Uint8 what)
{
	if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN) {
		releaseAll(0, CONTROL_COUNT);
	}
	windowRepaint(false);
}

static void handle(const SDL_Event *event)
{
	switch (event->type) {
	case SDL_QUIT:
		devices.quit = true;
		break;
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		/* A repeat of a key that was released with the focus isn't a new press. */
		if (controlIsKey((Control)event->key.keysym.scancode) && !event->key.repeat) {
			setControl((Control)event->key.keysym.scancode, event->key.state);
		}
		break;
	case SDL_TEXTINPUT:
		SDL_strlcpy(enqueue()->typed, event->text.text, sizeof devices.pending.typed);
		break;
	case SDL_CONTROLLERBUTTONDOWN:
	case SDL_CONTROLLERBUTTONUP:
		setControl(CONTROL_FIRST_PAD + event->cbutton.button, event->cbutton.state);
		break;
	case SDL_CONTROLLERAXISMOTION:
		readAnalogs();
		break;
	case SDL_CONTROLLERDEVICEADDED:
		plugIn(event->cdevice.which);
		break;
	case SDL_CONTROLLERDEVICEREMOVED:
		unplug(event->cdevice.which);
		break;
	case SDL_MOUSEMOTION:
	case SDL_MOUSEWHEEL:
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		handleMouse(event);
		break;
	case SDL_WINDOWEVENT:
		handleWindow(event->window.event);
		break;
	case SDL_RENDER_TARGETS_RESET:
	case SDL_RENDER_DEVICE_RESET:
		windowRepaint(true);
		break;
	default:
		break;
	}
}

void devicesOpenPads(void)
{
	SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void devicesClose(void)
{
	EACH (SDL_GameController *, pad, devices.pads) {
		SDL_GameControllerClose(*pad);
	}
	SDL_zero(devices);
}

void devicesPoll(int waitMs)
{
	/* SDL_WaitEventTimeout spins while a pad subsystem is open. */
	if (waitMs > 0) {
		SDL_Delay((Uint32)waitMs);
	}
	for (SDL_Event event; SDL_PollEvent(&event);) {
		handle(&event);
	}
}

Happenings devicesTakeTick(void)
{
	Happenings taken =
		devices.queue.count > 0 ? devices.queue.items[0] : (Happenings){.pointer = devices.pending.pointer};
	if (devices.queue.count > 0) {
		SDL_memmove(devices.queue.items, devices.queue.items + 1, (size_t)--devices.queue.count * sizeof taken);
	}
	taken.pointerMoved = devices.pending.pointerMoved;
	taken.interrupted = devices.pending.interrupted;
	devices.pending.pointerMoved = devices.pending.interrupted = false;
	SDL_memcpy(devices.tapped, devices.fresh, sizeof devices.tapped);
	SDL_zeroa(devices.fresh);
	return taken;
}

uint32_t devicesHeldSince(Control control)
{
	return devices.down[control] || devices.tapped[control] ? devices.order[control] : 0;
}

bool devicesQuitRequested(void)
{
	return devices.quit;
}

bool devicesUsingPad(void)
{
	return devices.usingPad;
}

void devicesSetDeadZone(float share)
{
	devices.deadZone = share;
}

void devicesAcceptText(bool on)
{
	if (on) {
		SDL_StartTextInput();
	} else {
		SDL_StopTextInput();
	}
}

void devicesRumble(float strength, float seconds)
{
	Uint16 level = (Uint16)(clampFloat(strength, 0, 1) * UINT16_MAX);
	EACH (SDL_GameController *, pad, devices.pads) {
		if (devices.usingPad) {
			SDL_GameControllerRumble(*pad, level, level / 2, (Uint32)(seconds * 1000));
		}
	}
}
