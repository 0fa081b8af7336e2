/* Turns keys, buttons and fingers, through the player's bindings, into an Input for the ship and Commands for the
 * menus. The app owns the one Controls, which remembers what is being held. */
#pragma once

#include "app/seats.h"
#include "app/touch.h"
#include "view/modeview.h"

typedef struct Controls {
	Control repeating; /* The direction that is being held in a menu. */
	int heldTicks;
	bool typing;                        /* Letter keys are text, whatever they are bound to. */
	bool bombNeedsRelease[MAX_PLAYERS]; /* The key that closed a menu must not also drop a bomb. */
	Seats seats;
	Touch touch;
} Controls;

/* Ends typing and repeating, so that nothing carries over to the next screen. */
void controlsChangeScreen(Controls *controls);
/* Typing lasts until the screen changes. */
void controlsStartTyping(Controls *controls);
/* What that player holds now, as the directions and the mode's buttons. The touch screen is the first player's. */
Input controlsInput(Controls *controls, const Options *options, const Commands *commands, int player,
                    const Button *buttons);
/* Arrows, Enter and Esc, and the pad's stick, cross, A and B, always work; bound keys work beside them. */
Commands controlsCommands(Controls *controls, const Options *options, DeviceEvents *events, Box view);

bool controlsIsEnter(Control control);
bool controlsHeld(const Options *options, Action action);
/* Whether this tick's press was the key of that name. */
bool commandsKey(const Commands *commands, const char *name);
/* 1 for Page Down or the right shoulder button, -1 for their opposites, or else 0. */
int commandsPages(const Commands *commands);
/* Esc pauses whatever is bound. */
bool commandsPause(const Commands *commands, const Options *options);
