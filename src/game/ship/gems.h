/* The gems that cleared bullets turn into. Each flies to the player who earned it. */
#pragma once

#include "game/ship/player.h"

enum { MAX_GEMS = 1024 };

typedef struct {
	Vec pos, step;
	int born, player;
	bool prepaid; /* a pounce's, which paid as it was made */
} Gem;

typedef struct Gems {
	int count;
	Gem items[MAX_GEMS];
} Gems;

/* Bullets beyond the room for gems are paid for at once. */
void gemsFromBullets(Stage *stage, Player *player);
/* Those within `radius` of `at`; or if that is 0, those that `owner` fired. */
typedef struct {
	Vec at;
	float radius;
	Handle owner;
} BulletChoice;

/* Removes the chosen bullets, and returns how many. Prepaid gems are only for show, so those beyond the room are left
 * out. */
int gemsFromSome(Stage *stage, Player *player, BulletChoice choice, bool prepaid);
void gemsTick(Stage *stage);
void gemsDraw(const Scene *scene, const Gems *gems);
