#include "app/touch.h"

/* In thumbs: how far a tap may slip, how near a button it may land, and the length of a swipe's step. */
#define SLIP 0.16F
#define NEAR_MISS 0.05F
#define STEP_DOWN 0.36F
#define STEP_ACROSS 0.7F

typedef struct {
	Touch *touch;
	DeviceEvents *events;
	Box view;
	float thumb;
	Touches touches;
} Reading;

Vec pointInView(Box view, Vec share)
{
	return (Vec){view.x + view.w * share.x, view.y + view.h * share.y};
}

static void press(Reading *reading, Control control)
{
	if (!reading->events->pressed) {
		reading->events->pressed = control;
		reading->touches.acted = true;
	}
}

static void point(Reading *reading, Vec share)
{
	reading->events->pointer = share;
	reading->events->pointerMoved = reading->touches.acted = true;
}

static bool steers(const Touch *touch)
{
	return touch->plan.gesture == GESTURE_DRAG || touch->plan.gesture == GESTURE_STICK;
}

static void pressButton(Reading *reading, const TouchButton *button)
{
	if (button->key) {
		press(reading, button->key);
	} else if (button->letter) {
		reading->events->typed[0] = button->letter;
		reading->events->typed[1] = '\0';
	} else {
		reading->touches.pressed |= 1U << button->action;
	}
}

/* Outside flight a key waits for the finger to lift, so that it can still slide off. A browser also allows full screen
 * and choosing a file only then. */
static bool waitsForLift(const Touch *touch, const TouchButton *button)
{
	return button->key && button->strip != STRIP_KEYBOARD && !steers(touch);
}

static bool isUnder(const Reading *reading, const TouchButton *button, Vec share)
{
	return boxHolds(boxGrown(button->box, NEAR_MISS * reading->thumb), pointInView(reading->view, share));
}

static Grip land(Reading *reading, const Finger *finger)
{
	const TouchPlan *plan = &reading->touch->plan;
	/* The finger that brings the buttons up can't have been aimed at one. */
	for (int i = 0; i < plan->buttons.count && !reading->events->touchBegins; i++) {
		const TouchButton *button = &plan->buttons.items[i];
		if (isUnder(reading, button, finger->start)) {
			if (!waitsForLift(reading->touch, button)) {
				pressButton(reading, button);
			}
			return (Grip){GRIP_BUTTON, i};
		}
	}
	return (Grip){steers(reading->touch) ? GRIP_NONE : GRIP_TAP, .anchor = pointInView(reading->view, finger->start)};
}

/* Buttons may come and go under a finger. */
static void holdButton(Reading *reading, const Finger *finger, const Grip *grip)
{
	Touch *touch = reading->touch;
	if (grip->button >= touch->plan.buttons.count) {
		return;
	}
	const TouchButton *button = &touch->plan.buttons.items[grip->button];
	touch->heldButtons |= UINT64_C(1) << grip->button;
	reading->touches.held |= button->action < ACTION_COUNT ? 1U << button->action : 0;
	if (finger->lifted && waitsForLift(touch, button) && isUnder(reading, button, finger->at)) {
		pressButton(reading, button);
	}
}

/* A swipe keeps to the axis that it began on. Its first step comes at once, so that a short flick is one step. */
static void swipe(Reading *reading, const Finger *finger, Grip *grip)
{
	Vec at = pointInView(reading->view, finger->at), gone = vecSub(at, grip->anchor);
	bool begins = grip->role == GRIP_TAP;
	grip->role = GRIP_SWIPE;
	grip->goesAcross = begins ? fabsf(gone.x) > fabsf(gone.y) : grip->goesAcross;
	float length = grip->goesAcross ? gone.x : gone.y;
	float step = reading->thumb * (grip->goesAcross ? STEP_ACROSS : STEP_DOWN);
	if (reading->touch->plan.gesture != GESTURE_SWIPE || (!begins && fabsf(length) < step)) {
		return;
	}
	grip->anchor =
		vecAlong(grip->anchor, grip->goesAcross ? (Vec){1, 0} : DOWN, copysignf(minFloat(step, fabsf(length)), length));
	press(reading, controlNamed(grip->goesAcross ? (length < 0 ? "Left" : "Right") : length < 0 ? "Up" : "Down"));
	reading->touches.swiped = true;
	/* It changes the row that it began on. */
	if (begins && grip->goesAcross) {
		point(reading, finger->start);
	}
}

static void followFreeFinger(Reading *reading, const Finger *finger, Grip *grip)
{
	if (reading->touch->plan.gesture == GESTURE_POINT) {
		if (finger->landed || vecLength(finger->step) > 0) {
			point(reading, finger->at);
		}
	} else if (grip->role == GRIP_SWIPE ||
	           !vecWithin(pointInView(reading->view, finger->at), grip->anchor, SLIP * reading->thumb)) {
		swipe(reading, finger, grip);
	} else if (finger->lifted) {
		point(reading, finger->start);
		press(reading, CONTROL_CLICK);
	}
}

static void steer(Reading *reading, const Finger *finger, Grip *grip)
{
	Steering *steering = &reading->touch->steering;
	Vec at = pointInView(reading->view, finger->at),
		step = {finger->step.x * reading->view.w, finger->step.y * reading->view.h};
	if (grip->role == GRIP_NONE) {
		grip->role = GRIP_STEER;
		steeringBegin(steering, vecSub(at, step),
		              reading->touch->plan.gesture == GESTURE_STICK ? reading->thumb / 2 : 0);
	}
	steeringMove(steering, step);
	if (finger->lifted) {
		*steering = (Steering){0};
	}
}

Touches touchTick(Touch *touch, DeviceEvents *events, Box view)
{
	Reading reading = {touch, events, view, touchThumb(view)};
	bool isSteered = false;
	touch->heldButtons = 0;
	for (int i = 0; i < MAX_FINGERS; i++) {
		const Finger *finger = &events->fingers.of[i];
		Grip *grip = &touch->grips[i];
		*grip = finger->landed ? land(&reading, finger) : finger->touches ? *grip : (Grip){GRIP_NONE};
		if (grip->role == GRIP_BUTTON) {
			holdButton(&reading, finger, grip);
		} else if (grip->role == GRIP_TAP || grip->role == GRIP_SWIPE) {
			followFreeFinger(&reading, finger, grip);
		} else if (finger->touches && steers(touch) && (grip->role == GRIP_STEER || !touch->steering.isOn)) {
			steer(&reading, finger, grip);
			isSteered = true;
		}
	}
	/* Losing the focus takes the fingers away without their lifting. */
	touch->steering = isSteered ? touch->steering : (Steering){0};
	return reading.touches;
}

void touchDraw(const Touch *touch, DrawList *list)
{
	const Steering *steering = &touch->steering;
	if (steering->reach > 0) {
		touchDrawStick(list, steering->foot, vecAdd(steering->foot, steering->lean), steering->reach);
	}
	touchDrawButtons(list, &touch->plan, touch->heldButtons);
}
