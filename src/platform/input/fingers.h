/* Fingers on a touch screen. */
#pragma once

#include "base/vec.h"

enum { MAX_FINGERS = 10 };

/* Places are in shares of the picture. A quick tap lands and lifts in the same tick. */
typedef struct {
	bool touches; /* It is set from the tick of its landing to that of its lifting. */
	bool landed, lifted;
	Vec start, at;
	Vec step; /* since the last tick */
} Finger;

/* A finger keeps its place in the list for as long as it touches. */
typedef struct {
	Finger of[MAX_FINGERS];
} Fingers;

bool fingersTouch(void);

/* For devices.c. fingersHandle returns whether a finger has landed. */
struct SDL_TouchFingerEvent;
bool fingersHandle(const struct SDL_TouchFingerEvent *event);
Fingers fingersTakeTick(void);
void fingersClear(void);
