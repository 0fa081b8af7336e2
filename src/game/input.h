/* All that the rules know of a player: the buttons held during one tick. Replays store these bits, and a mode may give
 * meanings of its own to those from FIRST_MODE_BUTTON up. */
#pragma once

#include "base/vec.h"

#include <stdint.h>

enum { MAX_PLAYERS = 2 };

typedef uint16_t Input;

/* What one tick takes. */
typedef struct {
	Input of[MAX_PLAYERS];
} Inputs;

static inline Inputs soloInput(Input input)
{
	return (Inputs){{input}};
}

enum {
	BUTTON_UP = 1 << 0,
	BUTTON_DOWN = 1 << 1,
	BUTTON_LEFT = 1 << 2,
	BUTTON_RIGHT = 1 << 3,
	BUTTON_FIRE = 1 << 4,
	BUTTON_FOCUS = 1 << 5,
	BUTTON_BOMB = 1 << 6,
	BUTTON_CONTINUE = 1 << 7, /* from a player who is not in the game yet, it joins */
	FIRST_MODE_BUTTON = 1 << 8,
	BUTTON_SKIP = 1 << 15, /* from the first player, it ends a script's wait for a line; no mode sees it */
	BUTTONS_MOVE = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
};

enum { JOIN_SHIP_SHIFT = 9 };

/* The second player's input for joining with that ship. */
static inline Input joinInput(int ship)
{
	return (Input)(BUTTON_CONTINUE | ship << JOIN_SHIP_SHIFT);
}

/* A unit vector, or nothing. */
static inline Vec inputDirection(Input input)
{
	Vec way = {(float)(!!(input & BUTTON_RIGHT) - !!(input & BUTTON_LEFT)),
	           (float)(!!(input & BUTTON_DOWN) - !!(input & BUTTON_UP))};
	return way.x != 0 && way.y != 0 ? vecScale(way, 0.70710678F) : way;
}

/* The direction buttons, by the sign of each axis. */
static inline Input inputToward(Vec way)
{
	return (Input)((way.x > 0 ? BUTTON_RIGHT : 0) | (way.x < 0 ? BUTTON_LEFT : 0) | (way.y > 0 ? BUTTON_DOWN : 0) |
	               (way.y < 0 ? BUTTON_UP : 0));
}
