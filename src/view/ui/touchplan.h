/* What fingers do on a screen: its on-screen buttons, and the meaning of a drag anywhere else. A screen lists its
 * buttons, and this module places and draws them. app/touch.c works them. */
#pragma once

#include "profile/options.h"
#include "view/ui/theme.h"

typedef enum {
	GESTURE_SWIPE, /* A tap is a click, and a swipe presses the arrow keys. */
	GESTURE_TAP,   /* A tap is a click, and a swipe is nothing. */
	GESTURE_POINT, /* The finger is a mouse whose button is held. */
	GESTURE_DRAG,  /* The ship goes as far as the finger does. */
	GESTURE_STICK  /* The finger leans a joystick that stands where it landed. */
} Gesture;

/* The main buttons are large and under a thumb. The minor ones are out of the way. */
typedef enum { STRIP_MAIN, STRIP_MINOR, STRIP_KEYBOARD, STRIP_COUNT } Strip;

/* It presses a key, types a letter, or else holds an action. */
typedef struct {
	Strip strip;
	char label[16];
	Control key;
	char letter;
	Action action;
	bool isDim, isLit; /* It would do nothing now; or it is worth pressing. */
	Box box;
} TouchButton;

enum { MAX_TOUCH_BUTTONS = 48 };

typedef struct TouchPlan {
	Gesture gesture;
	bool overPlay;      /* The stage fills the window, so there are no free margins. */
	bool mainIsAtRight; /* The left thumb steers. */
	POOL(TouchButton, MAX_TOUCH_BUTTONS) buttons;
} TouchPlan;

/* The first of a strip is the nearest to its corner. A key goes by its name, as for controlNamed. */
TouchButton *touchAddKey(TouchPlan *plan, Strip strip, const char *label, const char *key);
TouchButton *touchAddAction(TouchPlan *plan, Strip strip, const char *label, Action action);
/* Letters, figures, a space and Delete, in the part of the view that is below `top`. */
void touchAddKeyboard(TouchPlan *plan, Box view, float top, bool capitals);
/* Gives the main and minor buttons their boxes. */
void touchPlaceButtons(TouchPlan *plan, Box view);

/* About the width of a thumb, on a phone that shows that view. */
float touchThumb(Box view);
/* What the main buttons take of a wide view. */
float touchColumnWidth(Box view);
/* `held` has a bit for each button, by its place in the plan. */
void touchDrawButtons(DrawList *list, const TouchPlan *plan, uint64_t held);
void touchDrawStick(DrawList *list, Vec foot, Vec tip, float reach);
