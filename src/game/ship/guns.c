#include "game/stage.h"

enum { NOSE = 28, DRONE_RANGE = 170, DRONE_ORBIT = 64 };

void barrelFire(Stage *stage, const Barrel *barrel, Vec from, Vec forward, float side)
{
	float spread = mix(1, stageShip(stage)->focusSpread, stage->player.focus);
	for (int twin = 0; twin <= barrel->twin && !POOL_IS_FULL(stage->shots); twin++) {
		float way = twin ? -side : side;
		Vec heading = vecTurn(forward, vecFromAngle(-barrel->angle * spread * way));
		stage->shots.items[stage->shots.count++] =
			(Shot){barrel, vecAlong(from, vecSideways(forward), -barrel->x * way),
		           vecScale(heading, perTick(barrel->speed)), stage->tick};
	}
}

static void fireShip(Stage *stage)
{
	Player *player = &stage->player;
	const Ship *ship = stageShip(stage);
	Vec nose = vecAlong(player->pos, player->heading, NOSE), aim = stageIsPatrol(stage) ? patrolAim(stage) : UP;
	player->nextShot = stage->tick + ship->fireEvery.items[player->kit.levels[POD_RATE]];
	EACH (const Barrel, barrel, ship->guns.items[player->kit.levels[POD_GUNS]].barrels) {
		barrelFire(stage, barrel, nose, aim, 1);
	}
	for (int which = 0; which < 2; which++) {
		if (player->sidearmHealth[which] > 0) {
			barrelFire(stage, ship->sidearms->barrel, vecAdd(player->pos, playerSidearmOffset(stage, which)), aim,
			           which ? 1 : -1);
		}
	}
	stageEmit(stage, (Event){EVENT_SHOT, .at = nose, .velocity = player->heading});
}

static const Entity *nearestTarget(const Stage *stage, Vec from)
{
	const Entity *nearest = NULL;
	float distance = INFINITY;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entity->solid && vecWithin(entity->pos, from, distance) && boxHolds(stage->sight, entity->pos)) {
			nearest = entity;
			distance = vecLength(vecSub(entity->pos, from));
		}
	}
	return nearest;
}

static void flyDrone(Stage *stage)
{
	Player *player = &stage->player;
	const Drone *drone = stageShip(stage)->drone;
	const Entity *target = nearestTarget(stage, player->dronePos);
	Vec goal = target ? vecAlong(target->pos, playerDirectionFrom(stage, target->pos),
	                             DRONE_RANGE + shapeReach(target->hitbox).y)
	                  : vecAlong(player->pos, vecFromAngle((float)(stage->tick % 120) * 3), DRONE_ORBIT);
	Vec gap = vecSub(goal, player->dronePos);
	Vec wanted = vecScale(vecUnit(gap), minFloat(perTick(drone->speed), vecLength(gap) / 6));
	player->droneStep = vecMix(player->droneStep, wanted, 0.2F);
	player->dronePos = vecAdd(player->dronePos, player->droneStep);
	if (target && stage->tick >= player->nextDroneShot && player->held & BUTTON_FIRE) {
		player->nextDroneShot = stage->tick + drone->every;
		float flightTicks = vecLength(vecSub(target->pos, player->dronePos)) / perTick(drone->barrel->speed);
		barrelFire(stage, drone->barrel, player->dronePos,
		           vecUnit(vecSub(vecAlong(target->pos, target->step, flightTicks), player->dronePos)), 1);
	}
}

void gunsTick(Stage *stage, bool firing)
{
	if (firing && stage->tick >= stage->player.nextShot) {
		fireShip(stage);
	}
	if (stage->player.kit.levels[POD_DRONE]) {
		flyDrone(stage);
	} else {
		stage->player.dronePos = stage->player.pos;
	}
}
