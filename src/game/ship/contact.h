/* Whether bullets and enemies touch a player, graze one, or are stopped by a sidearm. */
#pragma once

#include "game/bullets.h"
#include "game/ship/player.h"

/* Nothing farther than this from the player's centre can be touched or grazed this tick. */
float playerReach(const Player *player);
void playerGraze(Stage *stage, Player *player, Vec at);
/* For a bullet that has just stepped to `pos`. Returns whether it was stopped. */
bool playerMeetBullet(Stage *stage, Player *player, Bullet *bullet, Vec pos, Vec step);
void playerMeetEntity(Stage *stage, Player *player, const Entity *entity);

/* Most entities are far above, and this rules them out without a call. */
static inline bool playerIsLevelWith(const Player *player, const Entity *entity)
{
	float reach = shapeReach(entity->hitbox).y + shapeReach(player->hitbox).y + fabsf(player->step.y - entity->step.y);
	return fabsf(player->pos.y - entity->pos.y) <= reach + 1;
}
