#include "platform/input/fingers.h"

#include "platform/video/window.h"

#include <SDL.h>

static struct {
	Fingers now;
	SDL_TouchID screens[MAX_FINGERS];
	SDL_FingerID ids[MAX_FINGERS];
} input;

static Finger *find(const SDL_TouchFingerEvent *event)
{
	for (int i = 0; i < MAX_FINGERS; i++) {
		Finger *finger = &input.now.of[i];
		if (finger->touches && !finger->lifted && input.screens[i] == event->touchId &&
		    input.ids[i] == event->fingerId) {
			return finger;
		}
	}
	return NULL;
}

static bool land(const SDL_TouchFingerEvent *event, Vec at)
{
	/* A laptop's touchpad reports fingers too, but they aren't on the picture. */
	if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
		return false;
	}
	for (int i = 0; i < MAX_FINGERS; i++) {
		if (!input.now.of[i].touches) {
			input.now.of[i] = (Finger){.touches = true, .landed = true, .start = at, .at = at};
			input.screens[i] = event->touchId;
			input.ids[i] = event->fingerId;
			return true;
		}
	}
	return false;
}

bool fingersHandle(const SDL_TouchFingerEvent *event)
{
	Vec at = windowShareTurned((Vec){event->x, event->y});
	Finger *finger = find(event);
	if (!finger) {
		return event->type == SDL_FINGERDOWN && land(event, at);
	}
	finger->step = vecAdd(finger->step, vecSub(at, finger->at));
	finger->at = at;
	finger->lifted = event->type == SDL_FINGERUP;
	return false;
}

Fingers fingersTakeTick(void)
{
	Fingers taken = input.now;
	for (Finger *finger = input.now.of; finger < input.now.of + MAX_FINGERS; finger++) {
		*finger = (Finger){finger->touches && !finger->lifted, .start = finger->start, .at = finger->at};
	}
	return taken;
}

bool fingersTouch(void)
{
	bool touches = false;
	for (int i = 0; i < MAX_FINGERS; i++) {
		touches |= input.now.of[i].touches;
	}
	return touches;
}

void fingersClear(void)
{
	SDL_zero(input);
}
