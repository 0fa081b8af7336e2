/* A line of text that can be typed, or spelled with a pad. The screen that shows one keeps it in its own state. */
#pragma once

#include "app/state.h"
#include "view/ui/touchplan.h"

typedef struct {
	char text[4 * 24 + 1];
	int longest;    /* in characters, up to 24 */
	bool untouched; /* typing replaces the suggestion */
	int mashTicks;  /* The player may still be tapping fire, so its keys type nothing until this runs out. */
	bool mashed;    /* The last key pressed was one of those. */
} TextEntry;

TextEntry textEntryStart(const char *suggestion, int longest);
/* Takes the commands that edit it, so call it before the screen's menu. */
void textEntryEdit(App *app, TextEntry *entry);
/* Needs a box 120 high. */
void textEntryDraw(App *app, const TextEntry *entry, Box box);
/* A `planTouch` that puts a keyboard under the screen's menu. The screen's state must begin with its TextEntry. */
void textEntryPlanTouch(const App *app, TouchPlan *plan);
