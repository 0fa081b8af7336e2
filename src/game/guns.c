#include "game/stage.h"

enum { NOSE = 28, SHOT_RADIUS = 5, DRONE_RANGE = 170, DRONE_ORBIT = 64 };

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

/* Each solid entity's bounds over this tick, packed so that most can be ruled out without visiting it. */
typedef struct {
	float left, right, top, bottom;
	Entity *entity;
} Target;

static int gatherTargets(Stage *stage, Target *targets)
{
	int count = 0;
	EACH_ENTITY (Entity, entity, &stage->entities) {
		if (entity->solid) {
			Vec reach = vecAdd(shapeReach(entity->hitbox),
			                   (Vec){fabsf(entity->step.x) + SHOT_RADIUS, fabsf(entity->step.y) + SHOT_RADIUS});
			targets[count++] = (Target){entity->pos.x - reach.x, entity->pos.x + reach.x, entity->pos.y - reach.y,
			                            entity->pos.y + reach.y, entity};
		}
	}
	return count;
}

/* Returns whether the shot hit something during its step, a wall included. */
static bool strike(Stage *stage, const Shot *shot, const Target *targets, int count)
{
	Vec to = vecAdd(shot->pos, shot->step);
	float left = minFloat(shot->pos.x, to.x), right = maxFloat(shot->pos.x, to.x);
	float top = minFloat(shot->pos.y, to.y), bottom = maxFloat(shot->pos.y, to.y),
		  earliest = groundWallAlong(stage, shot->pos, shot->step);
	Entity *victim = NULL;
	for (const Target *target = targets; target < targets + count; target++) {
		Entity *entity = target->entity;
		if ((right < target->left) | (left > target->right) | (bottom < target->top) | (top > target->bottom) ||
		    !entity->solid || entity->removed) {
			continue;
		}
		Vec from = vecSub(shot->pos, vecSub(entity->pos, entity->step));
		float contact = shapeSweep(entity->hitbox, from, vecSub(shot->step, entity->step), SHOT_RADIUS);
		if (contact < earliest) {
			earliest = contact;
			victim = entity;
		}
	}
	if (victim) {
		stageDamage(stage, victim, shot->barrel->damage, vecAlong(shot->pos, shot->step, earliest));
	} else if (earliest != SWEEP_MISS) {
		stageEmit(stage, (Event){EVENT_RICOCHET, .at = vecAlong(shot->pos, shot->step, earliest)});
	}
	return earliest != SWEEP_MISS;
}

static bool fliesOn(const Stage *stage, const Shot *shot)
{
	return stage->ground.rules ? stage->tick + 1 - shot->born < stage->content->game.boarding->shotLife
	                           : boxHolds(boxGrown(stage->sight, BULLET_MARGIN), shot->pos);
}

void shotsTick(Stage *stage)
{
	if (stage->shots.count == 0) {
		return;
	}
	Target targets[MAX_ENTITIES];
	int count = gatherTargets(stage, targets), kept = 0;
	EACH (Shot, shot, stage->shots) {
		bool spent = strike(stage, shot, targets, count);
		shot->pos = vecAdd(shot->pos, shot->step);
		if (!spent && fliesOn(stage, shot)) {
			stage->shots.items[kept++] = *shot;
		}
	}
	stage->shots.count = kept;
}
