#include "game/ship/contact.h"

#include "game/mode.h"
#include "game/ship/score.h"

float playerReach(const Player *player)
{
	const Ship *ship = player->ship;
	float reach = maxFloat(ship->grazeRadius, player->hitbox.radius + vecLength(player->hitbox.half));
	if (player->kit.levels[POD_SIDEARMS]) {
		float farther = maxFloat(vecLength(playerSidearmOffset(player, 0)), vecLength(playerSidearmOffset(player, 1)));
		reach = maxFloat(reach, farther + ship->sidearms->hitbox);
	}
	return reach + vecLength(player->step) + 1;
}

static bool sidearmBlocks(Stage *stage, Player *player, Vec from, Vec step, float radius, float before)
{
	int least = player->ship->sidearms->always; /* those that can't be lost keep their last point */
	for (int which = 0; which < 2; which++) {
		Vec offset = playerSidearmOffset(player, which);
		if (player->sidearmHealth[which] > least && shapeSweep((Shape){.radius = player->ship->sidearms->hitbox},
		                                                       vecSub(from, offset), step, radius) < before) {
			playerEmit(
				stage, player,
				(Event){EVENT_BLOCK, .at = vecAdd(player->pos, offset), .value = --player->sidearmHealth[which]});
			player->kit.levels[POD_SIDEARMS] = player->sidearmHealth[0] + player->sidearmHealth[1] > 0;
			return true;
		}
	}
	return false;
}

void playerGraze(Stage *stage, Player *player, Vec at)
{
	scoreGraze(stage, player);
	playerEmit(stage, player, (Event){EVENT_GRAZE, .at = at});
}

bool playerMeetBullet(Stage *stage, Player *player, Bullet *bullet, Vec pos, Vec step)
{
	const Ship *ship = player->ship;
	if (player->state != PLAYER_ACTIVE || bullet->leadsTrail) {
		return false;
	}
	Vec relative = vecSub(step, player->step), from = vecSub(vecSub(pos, player->pos), relative);
	float radius = bulletRadius(bullet), contact = bulletSweep(stage, bullet, player->hitbox, from, relative);
	if (!stage->setup.invincible && player->kit.levels[POD_SIDEARMS] &&
	    sidearmBlocks(stage, player, from, relative, radius, contact)) {
		return true;
	}
	if (contact != SWEEP_MISS) {
		return playerHit(stage, player, (Cause){CAUSE_BULLET, bullet->owner, bullet->serial});
	}
	if (!bullet->grazed && shapeSweep((Shape){.radius = ship->grazeRadius}, from, relative, radius) != SWEEP_MISS) {
		bullet->grazed = true;
		playerGraze(stage, player, pos);
	}
	return false;
}

void playerMeetEntity(Stage *stage, Player *player, const Entity *entity)
{
	Vec relative = vecSub(player->step, entity->step), from = vecSub(vecSub(player->pos, entity->pos), relative);
	Shape shape = player->hitbox.radius > 0 ? entity->hitbox
	                                        : (Shape){.half = vecAdd(shapeReach(entity->hitbox), player->hitbox.half)};
	if (shapeSweep(shape, from, relative, player->hitbox.radius) != SWEEP_MISS) {
		playerHit(stage, player, (Cause){CAUSE_TOUCH, entityOwner(entity), 0});
	}
}
