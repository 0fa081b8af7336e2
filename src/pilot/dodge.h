/* Picks a move by trying a few dozen short plans against where each threat is heading. */
#pragma once

#include "game/ship/player.h"

typedef struct {
	const Player *player;
	bool roams; /* there are no edges, and focus doesn't slow the ship */
	Vec goal;
	int horizon;    /* ticks of foresight */
	int commitment; /* the fewest ticks for which a move is held */
	float margin;   /* passing closer than this feels risky */
	float haste;    /* how much more than usual the goal counts */
	float blur;     /* how far it misjudges where a bullet is */
	bool canFocus, prefersFocus, alwaysFocused;
	float focusWeight; /* how much more than usual that preference counts */
	Input current;
	bool doomed;  /* set when even the best plan is hit */
	int64_t work; /* grows by what the choice cost, in the units of game/work.h */
} Intent;

Input dodge(const Stage *stage, Intent *intent);
