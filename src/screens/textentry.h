/* A line of text that can be typed, or spelled with a pad. The screen that shows one keeps it in its own state. */
#pragma once

#include "app/state.h"

typedef struct {
	char text[4 * 24 + 1];
	int longest;    /* in characters, up to 24 */
	bool untouched; /* typing replaces the suggestion */
	int mashTicks;  /* until fire counts as let go, and its keys type like any other */
	bool mashed;    /* the last press was fire, within that time */
} TextEntry;

TextEntry textEntryStart(const char *suggestion, int longest);
/* Takes the commands that edit it, so call it before the screen's menu. */
void textEntryEdit(App *app, TextEntry *entry);
/* Needs a box 120 high. */
void textEntryDraw(App *app, const TextEntry *entry, Box box);
