#include "game/ship/guns.h"

#include "game/ship/shots.h"

enum { DRONE_RANGE = 170, DRONE_ORBIT = 64 };

static void fireShip(Stage *stage, Player *player, Vec aim)
{
	const Ship *ship = player->ship;
	Vec nose = vecAlong(player->pos, player->heading, SHIP_NOSE);
	player->nextShot = stage->tick + ship->fireEvery.items[player->kit.levels[POD_RATE]];
	EACH (const Barrel, barrel, ship->guns.items[player->kit.levels[POD_GUNS]].barrels) {
		barrelFire(stage, player, barrel, nose, aim, 1);
	}
	for (int which = 0; which < 2; which++) {
		if (player->sidearmHealth[which] > 0) {
			barrelFire(stage, player, ship->sidearms->barrel, vecAdd(player->pos, playerSidearmOffset(player, which)),
			           aim, which ? 1 : -1);
		}
	}
	playerEmit(stage, player, (Event){EVENT_SHOT, .at = nose, .velocity = player->heading});
}

static const Entity *nearestTarget(const Stage *stage, Vec from)
{
	const Entity *nearest = NULL;
	float distance = INFINITY;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entity->solid && vecWithin(entity->pos, from, distance) && boxHolds(stage->sight, entity->pos)) {
			nearest = entity;
			distance = vecLength(vecSub(entity->pos, from));
		}
	}
	return nearest;
}

static void flyDrone(Stage *stage, Player *player)
{
	const Drone *drone = player->ship->drone;
	const Entity *target = nearestTarget(stage, player->dronePos);
	Vec goal = target ? vecAlong(target->pos, vecUnit(vecSub(player->pos, target->pos)),
	                             DRONE_RANGE + shapeReach(target->hitbox).y)
	                  : vecAlong(player->pos, vecFromAngle((float)(stage->tick % 120) * 3), DRONE_ORBIT);
	Vec gap = vecSub(goal, player->dronePos);
	Vec wanted = vecScale(vecUnit(gap), minFloat(perTick(drone->speed), vecLength(gap) / 6));
	player->droneStep = vecMix(player->droneStep, wanted, 0.2F);
	player->dronePos = vecAdd(player->dronePos, player->droneStep);
	if (target && stage->tick >= player->nextDroneShot && player->held & BUTTON_FIRE) {
		player->nextDroneShot = stage->tick + drone->every;
		float flightTicks = vecLength(vecSub(target->pos, player->dronePos)) / perTick(drone->barrel->speed);
		barrelFire(stage, player, drone->barrel, player->dronePos,
		           vecUnit(vecSub(vecAlong(target->pos, target->step, flightTicks), player->dronePos)), 1);
	}
}

void gunsTick(Stage *stage, Player *player, Vec (*aim)(const Stage *stage, const Player *player))
{
	if (player->held & BUTTON_FIRE && stage->tick >= player->nextShot) {
		fireShip(stage, player, aim(stage, player));
	}
	if (player->kit.levels[POD_DRONE]) {
		flyDrone(stage, player);
	} else {
		player->dronePos = player->pos;
	}
}
