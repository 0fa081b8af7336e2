/* From keys and buttons, through the player's bindings, to the ship's Input and the menus' Commands. */
#pragma once

#include "view/modeview.h"

typedef struct {
	Control repeating;
	int heldTicks;
	bool typing;           /* letter keys are text, whatever they are bound to */
	bool bombNeedsRelease; /* the key that closed a menu doesn't also bomb */
} Controls;

void controlsChangeScreen(Controls *controls);
void controlsStartTyping(Controls *controls);
Input controlsInput(Controls *controls, const Options *options, const Button *buttons);
/* Arrows, Enter and Esc, and the pad's stick, cross, A and B, always work; bound keys work beside them. */
Commands controlsCommands(Controls *controls, const Options *options, const DeviceEvents *events, Box view);

bool controlsIsEnter(Control control);
bool controlsHeld(const Options *options, Action action);
/* Whether this tick's press was the key of that name. */
bool commandsKey(const Commands *commands, const char *name);
/* Esc pauses whatever is bound. */
bool commandsPause(const Commands *commands, const Options *options);
