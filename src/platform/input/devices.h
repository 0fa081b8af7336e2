/* Keyboards, gamepads, joysticks and the mouse, as one set of on/off controls; and fingers. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"
#include "platform/input/desk.h"
#include "platform/input/fingers.h"

#include <stdint.h>

/* A key by its position, a pad's button, trigger or stick direction, or a mouse button. 0 is none. */
typedef int Control;

enum {
	CONTROL_FIRST_PAD = 512,
	CONTROL_CLICK = 832,
	CONTROL_RIGHT_CLICK,
	CONTROL_WHEEL_UP,
	CONTROL_WHEEL_DOWN,
	CONTROL_MOUSE_BACK,
	CONTROL_MOUSE_FORWARD,
	CONTROL_COUNT
};

/* What a control is on. The mouse counts with the keyboard, and a pad has the lowest number that was free. */
typedef int Device;

enum { NO_DEVICE, DEVICE_KEYBOARD, DEVICE_FIRST_PAD, DEVICE_COUNT = DEVICE_FIRST_PAD + 8 };

static inline bool controlIsKey(Control control)
{
	return control > 0 && control < CONTROL_FIRST_PAD;
}

static inline bool controlIsPad(Control control)
{
	return control >= CONTROL_FIRST_PAD && control < CONTROL_CLICK;
}

/* Names are for files and code, and mean a position: "W", "Left Ctrl", "pad a", "pad stickup",
 * "pad button12". 0 if unknown. */
Control controlNamed(const char *name);

typedef struct {
	char text[48];
} ControlText;

ControlText controlName(Control control);
/* What is printed on it, in the player's keyboard layout or on the pad in use. */
ControlText controlLabel(Control control);

/* What happened, for one tick. Presses queue up and come one a tick, so that none is lost to a change of screen. */
typedef struct {
	Control pressed;
	Device device; /* that it was pressed on */
	bool withAlt;
	char typed[32];
	Vec pointer; /* in shares of the picture */
	bool pointerMoved;
	bool interrupted; /* the window lost focus, or a pad was unplugged */
	Desk desk;
	Fingers fingers;
	bool touchBegins; /* a finger has landed, and touch was not in use before */
} DeviceEvents;

/* Starts looking for pads and a touch screen. That can be slow, so it is best done after the first frame. */
void devicesOpen(void);
void devicesClose(void);
/* Sleeps for that long, then reads the pending events. */
void devicesPoll(int waitMs);
DeviceEvents devicesTakeTick(void);

typedef struct {
	const char *text; /* the path of a file or folder, unless it `isText` */
	bool isText;
} Drop;

/* The next thing that was dropped on the window. Its text is NULL if there is none. */
Drop devicesTakeDrop(Arena *arena);
/* Queues a copy, as if it had been dropped. */
void devicesDrop(Drop drop);
/* Higher for a later press; 0 if it isn't held. A tap that began and ended since the last tick counts as held. */
uint32_t devicesHeldSince(Control control);
/* The same, for one device alone. */
uint32_t devicesHeldOn(Device device, Control control);
bool devicesHasPad(Device device);
bool devicesQuitRequested(void);
/* Whether the last press was on a pad. */
bool devicesUsingPad(void);
/* Whether a finger is on the screen, or came after the last press. */
bool devicesUsingTouch(void);

void devicesSetDeadZone(float share);
/* Keys that are already held when it is turned on type nothing. */
void devicesAcceptText(bool on);
/* Where the text is, in shares of the picture, so that an input method can list its candidates beside it. */
void devicesPlaceText(Box shares);
/* What an input method is putting together and hasn't typed yet. While there is any, the keys belong to it. */
const char *devicesComposition(void);
void devicesRumble(float strength, float seconds);
