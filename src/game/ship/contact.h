/* Whether bullets and enemies touch a player, graze one, or are stopped by a sidearm. */
#pragma once

#include "game/bullets.h"
#include "game/ship/player.h"

/* Nothing farther than this from the player's centre can be touched or grazed this tick. */
float playerReach(const Player *player);
/* For a bullet that has just stepped to `pos`. Returns whether it was stopped. */
bool playerMeetBullet(Stage *stage, Player *player, Bullet *bullet, Vec pos, Vec step);
void playersMeetEntity(Stage *stage, const Entity *entity);
