/* The gems that cleared bullets turn into. Each flies to the player who earned it. */
#pragma once

#include "game/ship/player.h"

enum { MAX_GEMS = 1024 };

typedef struct {
	Vec pos, step;
	int born, player;
} Gem;

typedef struct Gems {
	int count;
	Gem items[MAX_GEMS];
} Gems;

/* Bullets beyond the room for gems are paid for at once. */
void gemsFromBullets(Stage *stage, Player *player);
void gemsTick(Stage *stage);
void gemsDraw(const Scene *scene, const Gems *gems);
