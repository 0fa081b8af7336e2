#include "game/ship/guns.h"

#include "game/ship/shots.h"

enum { DRONE_RANGE = 170, DRONE_ORBIT = 64, LEAST_CHARGE_PERCENT = 25 };

/* What a charge that isn't full gives, of its share; and how much of their lag held sidearms keep each tick once let
 * go. */
#define PART_CHARGE 0.6F
#define SIDEARM_RETURN 0.8F

static const Gun *gunOf(const Player *player)
{
	return &player->ship->guns.items[player->kit.levels[POD_GUNS]];
}

static Vec noseOf(const Player *player)
{
	return vecAlong(player->pos, player->heading, SHIP_NOSE);
}

static void fireIfDue(Stage *stage, const Player *player, const Barrel *barrel, Firing firing)
{
	if (player->shotsFired % barrel->every == 0) {
		barrelFire(stage, player, barrel, firing);
	}
}

static void fireShip(Stage *stage, Player *player, GunAim aim)
{
	const Ship *ship = player->ship;
	const Gun *gun = gunOf(player);
	bool focused = player->held & BUTTON_FOCUS, swaps = focused && gun->focus.count > 0;
	float spread = mix(1, ship->focusSpread, player->focus);
	int interval = ship->fireEvery.items[player->kit.levels[POD_RATE]];
	player->nextShot = stage->tick + interval;
	Barrels barrels = swaps ? gun->focus : gun->barrels;
	EACH (const Barrel, barrel, barrels) {
		Vec forward = aim(stage, player, player->pos, barrel);
		fireIfDue(stage, player, barrel,
		          (Firing){noseOf(player), forward, 1, swaps ? 1 : spread, 1, ON_SHIP, interval});
	}
	bool sidearmsSwap = focused && ship->sidearms->focus;
	for (int which = 0; which < 2; which++) {
		if (player->sidearmHealth[which] > 0) {
			const Barrel *barrel = sidearmsSwap ? ship->sidearms->focus : ship->sidearms->barrel;
			Vec forward = aim(stage, player, vecAdd(player->pos, player->sidearmsLag), barrel);
			fireIfDue(stage, player, barrel,
			          (Firing){vecAdd(player->pos, playerSidearmOffset(player, which)), forward, which ? 1 : -1,
			                   sidearmsSwap ? 1 : spread, 1, which ? ON_RIGHT_SIDEARM : ON_LEFT_SIDEARM, interval});
		}
	}
	player->shotsFired++;
	playerEmit(stage, player,
	           (Event){EVENT_SHOT, .at = noseOf(player), .velocity = player->heading,
	                   .sound = focused && ship->focusSound ? ship->focusSound : ship->sound});
}

/* Letting go too early keeps the charge, so that a tap of focus wastes none. */
static void charge(Stage *stage, Player *player, GunAim aim)
{
	const Ship *ship = player->ship;
	int percent = 100 * player->charge / ship->chargeTime;
	if (player->held & BUTTON_FOCUS && player->held & BUTTON_FIRE) {
		if (player->charge < ship->chargeTime && ++player->charge == ship->chargeTime) {
			playerEmit(stage, player, (Event){EVENT_CHARGED, .at = noseOf(player)});
		}
	} else if (percent >= LEAST_CHARGE_PERCENT) {
		float power = percent < 100 ? PART_CHARGE * (float)percent / 100 : 1;
		EACH (const Barrel, barrel, gunOf(player)->charged) {
			Vec forward = aim(stage, player, player->pos, barrel);
			barrelFire(stage, player, barrel,
			           (Firing){noseOf(player), forward, 1, 1, power, ON_SHIP, ship->chargeTime / 6});
		}
		player->charge = 0;
		playerEmit(stage, player,
		           (Event){EVENT_CHARGED_SHOT, .at = noseOf(player), .value = percent, .sound = ship->chargedSound});
	}
}

static void tendSidearms(const Stage *stage, Player *player)
{
	const Sidearms *sidearms = player->ship->sidearms;
	if (sidearms->hold) {
		player->sidearmsLag =
			player->held & BUTTON_FOCUS
				? vecSub(player->sidearmsLag, player->step)
				: vecScale(player->sidearmsLag, vecWithin(player->sidearmsLag, (Vec){0}, 1) ? 0 : SIDEARM_RETURN);
	}
	if (sidearms->mend != UNSET && player->kit.levels[POD_SIDEARMS] && stage->tick % sidearms->mend == 0) {
		for (int which = 0; which < 2; which++) {
			player->sidearmHealth[which] = minInt(sidearms->health, player->sidearmHealth[which] + 1);
		}
	}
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
		Vec aim = vecUnit(vecSub(vecAlong(target->pos, target->step, flightTicks), player->dronePos));
		barrelFire(stage, player, drone->barrel,
		           (Firing){player->dronePos, aim, 1, mix(1, player->ship->focusSpread, player->focus), 1, ON_NOTHING,
		                    drone->every});
	}
}

void gunsTick(Stage *stage, Player *player, GunAim aim)
{
	tendSidearms(stage, player);
	if (gunOf(player)->charged.count > 0) {
		charge(stage, player, aim);
	}
	if (player->held & BUTTON_FIRE && stage->tick >= player->nextShot) {
		fireShip(stage, player, aim);
	}
	if (player->kit.levels[POD_DRONE]) {
		flyDrone(stage, player);
	} else {
		player->dronePos = player->pos;
	}
}
