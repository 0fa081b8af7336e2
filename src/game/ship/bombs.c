#include "game/ship/bombs.h"

#include "game/fire/clear.h"
#include "game/ship/gems.h"
#include "game/ship/pounce.h"
#include "game/ship/shots.h"

enum { PULSE_TICKS = 5 };

void bombDrop(Stage *stage, Player *player)
{
	pounceEnd(stage, player);
	player->kit.bombs--;
	player->bombsUsed++;
	player->bombUntil = stage->tick + player->ship->bombDuration;
	player->bombPos = player->pos;
	player->safeUntil = maxInt(player->safeUntil, stage->tick + player->ship->bombSafety);
	player->state = PLAYER_ACTIVE;
	playerEmit(stage, player, (Event){EVENT_BOMB, .at = player->pos, .sound = player->ship->bombSound});
}

static void fireBarrels(Stage *stage, const Player *player)
{
	const Ship *ship = player->ship;
	int age = stage->tick - player->bombUntil + ship->bombDuration, volley = age / ship->bombEvery;
	if (age % ship->bombEvery != 0) {
		return;
	}
	Vec forward = vecTurn(player->heading, vecFromAngle(-ship->bombSpin * (float)volley));
	EACH (const Barrel, barrel, ship->bombBarrels) {
		if (volley % barrel->every == 0) {
			barrelFire(
				stage, player, barrel,
				(Firing){player->bombPos, forward, 1, 1, 1, ship->bombStays ? ON_NOTHING : ON_SHIP, ship->bombEvery});
		}
	}
}

static bool reaches(const Player *player, const Entity *entity)
{
	float radius = player->ship->bombRadius;
	return isnan(radius) || shapeSweep(entity->hitbox, vecSub(player->bombPos, entity->pos), (Vec){0}, radius) == 0;
}

void bombBurn(Stage *stage, Player *player, bool onlyInSight)
{
	const Ship *ship = player->ship;
	player->bombPos = ship->bombStays ? player->bombPos : player->pos;
	if (isnan(ship->bombRadius)) {
		fireClear(stage, player);
	} else {
		gemsFromSome(stage, player, (BulletChoice){player->bombPos, ship->bombRadius}, false);
	}
	fireBarrels(stage, player);
	if ((player->bombUntil - stage->tick - 1) % PULSE_TICKS != 0) {
		return;
	}
	int pulses = (ship->bombDuration + PULSE_TICKS - 1) / PULSE_TICKS;
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entity->born < stage->tick && (!onlyInSight || boxHolds(stage->sight, entity->pos)) &&
		    reaches(player, entity)) {
			entityDamage(stage, entity, (Blow){ship->bombDamage / (float)pulses, entity->pos, player});
		}
	}
}
