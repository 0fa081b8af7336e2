/* What controls are called, in files and on the screen. */
#include "base/text.h"
#include "platform/input/analogs.h"
#include "platform/input/pads.h"

#include <SDL.h>
#include <stdio.h>

static const char *const analogNames[ANALOG_COUNT] = {"stickup",    "stickdown",   "stickleft",
                                                      "stickright", "lefttrigger", "righttrigger"};

/* Counted from 1, as on the stick. 0 for any other control. */
static int numberOf(Control control)
{
	return control >= FIRST_NUMBERED && controlIsPad(control) ? control - FIRST_NUMBERED + 1 : 0;
}

static const char *padPart(Control control)
{
	if (control >= FIRST_ANALOG) {
		return control < FIRST_NUMBERED ? analogNames[control - FIRST_ANALOG] : NULL;
	}
	return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(control - CONTROL_FIRST_PAD));
}

/* A few of SDL's key names stand for two keys, or are empty; those keys go by number. */
ControlText controlName(Control control)
{
	ControlText name;
	const char *key = controlIsKey(control) ? SDL_GetScancodeName((SDL_Scancode)control) : "";
	if (controlIsPad(control) && padPart(control)) {
		snprintf(name.text, sizeof name.text, "pad %s", padPart(control));
	} else if (numberOf(control)) {
		snprintf(name.text, sizeof name.text, "pad button%d", numberOf(control));
	} else if (*key && (Control)SDL_GetScancodeFromName(key) == control) {
		snprintf(name.text, sizeof name.text, "%s", key);
	} else {
		snprintf(name.text, sizeof name.text, "key %d", control);
	}
	return name;
}

Control controlNamed(const char *name)
{
	if (textStartsWith(name, "key ")) {
		return controlIsKey(SDL_atoi(name + 4)) ? SDL_atoi(name + 4) : 0;
	}
	for (Control control = CONTROL_FIRST_PAD; control < CONTROL_CLICK && textStartsWith(name, "pad "); control++) {
		ControlText known = controlName(control);
		if (SDL_strcmp(name, known.text) == 0) {
			return control;
		}
	}
	return (Control)SDL_GetScancodeFromName(name);
}

/* The smallest marks can't be told apart on a key cap, nor from the punctuation around them. */
static const char *keyLabel(SDL_Keycode key)
{
	return key == SDLK_COMMA ? "Comma" : key == SDLK_PERIOD ? "Period" : SDL_GetKeyName(key);
}

ControlText controlLabel(Control control)
{
	static const char *const buttons[] = {"A",  "B",  "X",  "Y",     "Back",  "Guide", "Start", "L3",
	                                      "R3", "LB", "RB", "Pad ↑", "Pad ↓", "Pad ←", "Pad →"};
	static const char *const analogs[] = {"Stick ↑", "Stick ↓", "Stick ←", "Stick →", "LT", "RT"};
	static const char *const arrows[] = {"→", "←", "↓", "↑"};
	const char *label = "";
	if (control >= SDL_SCANCODE_RIGHT && control <= SDL_SCANCODE_UP) {
		label = arrows[control - SDL_SCANCODE_RIGHT];
	} else if (controlIsKey(control)) {
		label = keyLabel(SDL_GetKeyFromScancode((SDL_Scancode)control));
	} else if (control >= CONTROL_FIRST_PAD && control < CONTROL_FIRST_PAD + COUNT_OF(buttons)) {
		label = buttons[control - CONTROL_FIRST_PAD];
	} else if (control >= FIRST_ANALOG && control < FIRST_NUMBERED) {
		label = analogs[control - FIRST_ANALOG];
	}
	ControlText text = controlName(control);
	int number = numberOf(control) ? numberOf(control) : padsButtonNumber(control);
	if (number) {
		snprintf(text.text, sizeof text.text, "Button %d", number);
	} else if (*label) {
		snprintf(text.text, sizeof text.text, "%s", label);
	}
	return text;
}
