/* Whether bullets and enemies touch the player, graze him, or are stopped by a sidearm. */
#include "game/stage.h"

float playerReach(const Stage *stage)
{
	const Ship *ship = stageShip(stage);
	float reach = maxFloat(ship->grazeRadius, stage->player.hitbox.radius + vecLength(stage->player.hitbox.half));
	if (stage->player.kit.levels[POD_SIDEARMS]) {
		reach = maxFloat(reach, vecLength(playerSidearmOffset(stage, 0)) + ship->sidearms->hitbox);
	}
	return reach + vecLength(stage->player.step) + 1;
}

static bool sidearmBlocks(Stage *stage, Vec from, Vec step, float radius, float before)
{
	Player *player = &stage->player;
	for (int which = 0; which < 2; which++) {
		Vec offset = playerSidearmOffset(stage, which);
		if (player->sidearmHealth[which] > 0 && shapeSweep((Shape){.radius = stageShip(stage)->sidearms->hitbox},
		                                                   vecSub(from, offset), step, radius) < before) {
			stageEmit(stage,
			          (Event){EVENT_BLOCK, .at = vecAdd(player->pos, offset), .value = --player->sidearmHealth[which]});
			player->kit.levels[POD_SIDEARMS] = player->sidearmHealth[0] + player->sidearmHealth[1] > 0;
			return true;
		}
	}
	return false;
}

bool playerMeetBullet(Stage *stage, Bullet *bullet, Vec pos, Vec step)
{
	const Player *player = &stage->player;
	const Ship *ship = stageShip(stage);
	if (player->mode != SHIP_FLYING) {
		return false;
	}
	Vec relative = vecSub(step, player->step), from = vecSub(vecSub(pos, player->pos), relative);
	float radius = bullet->kind->radius, contact = shapeSweep(player->hitbox, from, relative, radius);
	if (!stage->setup.invincible && player->kit.levels[POD_SIDEARMS] &&
	    sidearmBlocks(stage, from, relative, radius, contact)) {
		return true;
	}
	if (contact != SWEEP_MISS) {
		return playerHit(stage, (Cause){CAUSE_BULLET, bullet->owner, bullet->serial});
	}
	if (!bullet->grazed && shapeSweep((Shape){.radius = ship->grazeRadius}, from, relative, radius) != SWEEP_MISS) {
		bullet->grazed = true;
		scoreGraze(stage);
		stageEmit(stage, (Event){EVENT_GRAZE, .at = pos});
	}
	return false;
}

void playerMeetEntity(Stage *stage, const Entity *entity)
{
	const Player *player = &stage->player;
	/* Most are far above. */
	float reach = shapeReach(entity->hitbox).y + shapeReach(player->hitbox).y + fabsf(player->step.y - entity->step.y);
	if (fabsf(player->pos.y - entity->pos.y) > reach + 1) {
		return;
	}
	Vec relative = vecSub(player->step, entity->step), from = vecSub(vecSub(player->pos, entity->pos), relative);
	Shape shape = player->hitbox.radius > 0 ? entity->hitbox
	                                        : (Shape){.half = vecAdd(shapeReach(entity->hitbox), player->hitbox.half)};
	if (shapeSweep(shape, from, relative, player->hitbox.radius) != SWEEP_MISS) {
		playerHit(stage, (Cause){CAUSE_TOUCH, entityOwner(entity), 0});
	}
}
