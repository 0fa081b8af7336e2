/* Works a screen's TouchPlan: turns fingers into the presses that the screen already knows, and into steering. */
#pragma once

#include "app/steering.h"
#include "view/ui/touchplan.h"

/* What a finger is doing. One that was down before the screen opened has no role, but may take up the steering. */
typedef struct {
	enum { GRIP_NONE, GRIP_BUTTON, GRIP_TAP, GRIP_SWIPE, GRIP_STEER } role;
	int button;
	Vec anchor; /* Where a swipe's last step ended, or where the stick stands. */
	bool goesAcross;
} Grip;

/* It starts zeroed, and again with each screen. */
typedef struct {
	TouchPlan plan;
	Grip grips[MAX_FINGERS];
	uint64_t heldButtons;
	Steering steering;
} Touch;

/* What the fingers asked for in one tick, beside what they added to the events. Actions are bits. */
typedef struct {
	bool acted, swiped;
	unsigned held, pressed;
} Touches;

/* Call it every tick, with `plan` filled in. A press goes into `events`, unless that has one already. */
Touches touchTick(Touch *touch, DeviceEvents *events, Box view);
void touchDraw(const Touch *touch, DrawList *list);
/* Fingers and the mouse give their places as shares of the window's sides. */
Vec pointInView(Box view, Vec share);
