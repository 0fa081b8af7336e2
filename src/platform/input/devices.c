#include "platform/input/devices.h"

#include "base/text.h"
#include "platform/input/pads.h"
#include "platform/system/files.h"
#include "platform/video/display.h"
#include "platform/video/window.h"

#include <SDL.h>

enum { QUEUE_SIZE = 32 };

static struct {
	bool down[DEVICE_COUNT][CONTROL_COUNT];
	/* Pressed since the last tick; and the same, for this tick. */
	bool fresh[DEVICE_COUNT][CONTROL_COUNT], tapped[DEVICE_COUNT][CONTROL_COUNT];
	uint32_t order[DEVICE_COUNT][CONTROL_COUNT], presses;
	POOL(DeviceEvents, QUEUE_SIZE) queue;
	DeviceEvents pending;
	Buffer drops; /* Each is a byte for `isText`, and then its text with a NUL. */
	float deadZone;
	bool usingPad, usingTouch, quit;
} devices;

static struct {
	uint32_t pressesBefore; /* the count of presses when text was turned on */
	bool skipsNext;
	char composition[128];
	SDL_Rect place;
} typing;

static DeviceEvents *enqueue(void)
{
	devices.queue.count += !POOL_IS_FULL(devices.queue);
	DeviceEvents *last = &devices.queue.items[devices.queue.count - 1];
	*last = (DeviceEvents){.pointer = devices.pending.pointer};
	return last;
}

static void setControl(Device device, Control control, bool down)
{
	if (down && !devices.down[device][control]) {
		devices.fresh[device][control] = true;
		devices.order[device][control] = ++devices.presses;
		devices.usingPad = controlIsPad(control);
		devices.usingTouch = fingersTouch();
		DeviceEvents *press = enqueue();
		press->pressed = control;
		press->device = device;
		press->withAlt =
			devices.down[DEVICE_KEYBOARD][SDL_SCANCODE_LALT] || devices.down[DEVICE_KEYBOARD][SDL_SCANCODE_RALT];
	}
	devices.down[device][control] = down;
}

static void releaseFrom(Device first)
{
	for (Device device = first; device < DEVICE_COUNT; device++) {
		SDL_zeroa(devices.down[device]);
		SDL_zeroa(devices.fresh[device]);
	}
	devices.pending.interrupted = true;
}

static void handleKey(const SDL_KeyboardEvent *event)
{
	Control key = (Control)event->keysym.scancode;
	if (!controlIsKey(key)) {
		return;
	}
	/* A key's text follows it as an event of its own, and so does the text of each repeat. */
	typing.skipsNext = event->repeat && devices.order[DEVICE_KEYBOARD][key] <= typing.pressesBefore;
	/* A repeat of a key that was released with the focus isn't a new press. */
	if (!event->repeat && !(event->state && *typing.composition)) {
		setControl(DEVICE_KEYBOARD, key, event->state);
	}
}

static void handleText(const char *text)
{
	if (!typing.skipsNext) {
		SDL_strlcpy(enqueue()->typed, text, sizeof devices.pending.typed);
	}
	typing.skipsNext = false;
	typing.composition[0] = '\0';
}

/* A composition too long for one event comes in pieces, each with its own place and length in characters. */
static void handleComposition(const SDL_TextEditingEvent *event)
{
	bool continues =
		event->length > 0 && event->length == textLength(event->text) && event->start >= textLength(typing.composition);
	size_t kept = continues ? SDL_strlen(typing.composition) : 0;
	SDL_utf8strlcpy(typing.composition + kept, event->text, sizeof typing.composition - kept);
	typing.skipsNext = false;
}

static void handleMouse(const SDL_Event *event)
{
	static const Control buttons[] = {[SDL_BUTTON_LEFT] = CONTROL_CLICK,
	                                  [SDL_BUTTON_RIGHT] = CONTROL_RIGHT_CLICK,
	                                  [SDL_BUTTON_X1] = CONTROL_MOUSE_BACK,
	                                  [SDL_BUTTON_X2] = CONTROL_MOUSE_FORWARD};
	/* SDL makes a mouse of the first finger too, which only the desk wants. */
	if ((event->type == SDL_MOUSEMOTION ? event->motion.which : event->button.which) == SDL_TOUCH_MOUSEID) {
		return;
	}
	if (event->type == SDL_MOUSEMOTION) {
		devices.pending.pointer = windowShareAt(event->motion.x, event->motion.y);
		devices.pending.pointerMoved |= event->motion.xrel || event->motion.yrel;
	} else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
		enqueue()->pressed = event->wheel.y > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN;
	} else if (event->type != SDL_MOUSEWHEEL && event->button.button < COUNT_OF(buttons) &&
	           buttons[event->button.button]) {
		devices.pending.pointer = windowShareAt(event->button.x, event->button.y);
		setControl(DEVICE_KEYBOARD, buttons[event->button.button], event->button.state);
	}
}

static void handleFinger(const SDL_TouchFingerEvent *event)
{
	if (fingersHandle(event)) {
		devices.pending.touchBegins |= !devices.usingTouch;
		devices.usingTouch = true;
		devices.usingPad = false;
	}
}

static void handleDrop(const SDL_DropEvent *event)
{
	if (event->type == SDL_DROPFILE) {
		pathAdopt(event->file);
	}
	devicesDrop((Drop){event->file, event->type == SDL_DROPTEXT});
	SDL_free(event->file);
}

static void handleWindow(Uint8 what)
{
	if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN) {
		releaseFrom(DEVICE_KEYBOARD);
		fingersClear();
		typing.composition[0] = '\0';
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
		handleKey(&event->key);
		break;
	case SDL_TEXTINPUT:
		handleText(event->text.text);
		break;
	case SDL_TEXTEDITING:
		handleComposition(&event->edit);
		break;
	case SDL_MOUSEMOTION:
	case SDL_MOUSEWHEEL:
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		handleMouse(event);
		break;
	case SDL_FINGERDOWN:
	case SDL_FINGERMOTION:
	case SDL_FINGERUP:
		handleFinger(&event->tfinger);
		break;
	case SDL_DROPFILE:
	case SDL_DROPTEXT:
		handleDrop(&event->drop);
		break;
	case SDL_WINDOWEVENT:
		handleWindow(event->window.event);
		break;
	case SDL_RENDER_TARGETS_RESET:
	case SDL_RENDER_DEVICE_RESET:
		windowRepaint(true);
		break;
	default:
		if (padsHandle(event, devices.deadZone, setControl)) {
			releaseFrom(DEVICE_FIRST_PAD);
		}
		break;
	}
}

void devicesOpen(void)
{
	SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
	devices.usingTouch |= displayIsForTouch();
}

void devicesClose(void)
{
	padsClose();
	deskClear();
	fingersClear();
	SDL_zero(typing);
	bufferFree(&devices.drops);
	SDL_zero(devices);
}

void devicesPoll(int waitMs)
{
	/* SDL_WaitEventTimeout spins while a pad subsystem is open. */
	if (waitMs > 0) {
		SDL_Delay((Uint32)waitMs);
	}
	for (SDL_Event event; SDL_PollEvent(&event);) {
		deskHandle(&event);
		handle(&event);
	}
}

DeviceEvents devicesTakeTick(void)
{
	DeviceEvents taken =
		devices.queue.count > 0 ? devices.queue.items[0] : (DeviceEvents){.pointer = devices.pending.pointer};
	if (devices.queue.count > 0) {
		SDL_memmove(devices.queue.items, devices.queue.items + 1, (size_t)--devices.queue.count * sizeof taken);
	}
	taken.desk = deskTakeTick();
	taken.fingers = fingersTakeTick();
	taken.touchBegins = devices.pending.touchBegins;
	taken.pointerMoved = devices.pending.pointerMoved;
	taken.interrupted = devices.pending.interrupted;
	devices.pending.pointerMoved = devices.pending.interrupted = devices.pending.touchBegins = false;
	SDL_memcpy(devices.tapped, devices.fresh, sizeof devices.tapped);
	SDL_zeroa(devices.fresh);
	return taken;
}

void devicesDrop(Drop drop)
{
	bufferPrint(&devices.drops, "%c%s%c", (int)drop.isText, drop.text, '\0');
}

Drop devicesTakeDrop(Arena *arena)
{
	Buffer *drops = &devices.drops;
	if (drops->size == 0) {
		return (Drop){0};
	}
	size_t size = SDL_strlen(drops->bytes + 1) + 2;
	Drop drop = {arenaCopy(arena, drops->bytes + 1, size - 1), drops->bytes[0]};
	drops->size -= size;
	SDL_memmove(drops->bytes, drops->bytes + size, drops->size);
	return drop;
}

uint32_t devicesHeldOn(Device device, Control control)
{
	return devices.down[device][control] || devices.tapped[device][control] ? devices.order[device][control] : 0;
}

uint32_t devicesHeldSince(Control control)
{
	uint32_t latest = 0;
	for (Device device = DEVICE_KEYBOARD; device < DEVICE_COUNT; device++) {
		latest = SDL_max(latest, devicesHeldOn(device, control));
	}
	return latest;
}

bool devicesQuitRequested(void)
{
	return devices.quit;
}

bool devicesUsingPad(void)
{
	return devices.usingPad;
}

bool devicesUsingTouch(void)
{
	return devices.usingTouch;
}

void devicesSetDeadZone(float share)
{
	devices.deadZone = share;
}

void devicesAcceptText(bool on)
{
	SDL_zero(typing);
	typing.pressesBefore = devices.presses;
	if (on) {
		SDL_StartTextInput();
	} else {
		SDL_StopTextInput();
	}
}

void devicesPlaceText(Box shares)
{
	Vec a = windowPointAt((Vec){shares.x, shares.y}),
		b = windowPointAt((Vec){shares.x + shares.w, shares.y + shares.h});
	SDL_Rect place = {(int)minFloat(a.x, b.x), (int)minFloat(a.y, b.y), (int)fabsf(a.x - b.x), (int)fabsf(a.y - b.y)};
	/* Each call is a message to another program. */
	if (!SDL_RectEquals(&place, &typing.place)) {
		typing.place = place;
		SDL_SetTextInputRect(&place);
	}
}

const char *devicesComposition(void)
{
	return typing.composition;
}

void devicesRumble(float strength, float seconds)
{
	if (devices.usingPad) {
		padsRumble(strength, seconds);
	}
}
