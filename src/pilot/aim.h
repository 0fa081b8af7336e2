/* Where a ship should be on the fixed field, and which of its weapons to use there. */
#pragma once

#include "pilot/dodge.h"

typedef struct {
	float standOff;     /* how far below an enemy to sit, at most */
	const Entity *prey; /* comes before all others; may be NULL */
} Approach;

/* Sets the intent's goal and its preference for focus. Returns what it goes for, or NULL. */
const Entity *aimChoose(const Stage *stage, Intent *intent, Approach approach);
/* Whether it is there to be shot, and ahead of the ship. */
bool aimCanReach(const Player *player, const Entity *entity);
/* Whether it has enough health to be worth the focus weapon. */
bool aimIsTough(const Entity *entity);
