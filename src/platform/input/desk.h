/* The mouse, the keyboard and the clipboard as a desktop tool wants them. devices.h has them as a game does. */
#pragma once

#include "base/memory.h"
#include "base/vec.h"

/* One tick's worth. Presses, releases and keys queue up and come one a tick, each with the pointer as it then was. */
typedef struct {
	Vec pointer; /* In shares of the picture; in Commands, on the field. */
	bool moved;
	bool pressed, held,
		released;     /* The left button. It is held from the tick of its press until that of its release. */
	bool doubleClick; /* It comes with the second press. */
	bool rightClick;
	int wheel;        /* Notches, away from the user. */
	bool ctrl, shift; /* Command counts as Ctrl. */
	char key[24];     /* What is printed on a key that was pressed: "Z", "Left", "Return". */
	bool repeats;     /* The key is being held. */
	char typed[64];
} Desk;

/* Whether this is the tick of that shortcut, such as "Delete", "Ctrl+Z" or "Ctrl+Shift+Z", with no other modifier. */
bool deskShortcut(const Desk *desk, const char *shortcut);
/* The same for a key, whatever is held with it. */
bool deskKey(const Desk *desk, const char *key);
/* Forgets what is queued. */
void deskClear(void);

void clipboardWrite(const char *text);
void clipboardRead(Buffer *out);

/* For devices.c. */
union SDL_Event;
void deskHandle(const union SDL_Event *event);
Desk deskTakeTick(void);
