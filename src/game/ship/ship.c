#include "game/ship/ship.h"

#include "game/fire/clear.h"
#include "game/ship/damage.h"
#include "game/ship/guns.h"
#include "game/ship/kit.h"
#include "game/ship/pods.h"

enum { BOMB_PULSE_TICKS = 5 };

static void launch(Stage *stage, Player *player, const Handling *handling)
{
	handling->launch(stage, player);
	player->dronePos = player->pos;
	playerEnter(stage, player, PLAYER_ACTIVE);
}

void shipsLaunch(Stage *stage, const Handling *handling)
{
	EACH_PLAYER (Player, player, stage) {
		launch(stage, player, handling);
	}
}

float shipSpeed(const Player *player, bool slowed)
{
	return perTick(player->ship->speeds.items[player->kit.levels[POD_SPEED]]) * (slowed ? player->ship->focusSpeed : 1);
}

void shipMoveTo(Player *player, Vec to, Input input)
{
	player->step = vecSub(to, player->pos);
	player->pos = to;
	player->focus = approach(player->focus, input & BUTTON_FOCUS ? 1 : 0, 0.2F);
	player->bank = approach(player->bank, -vecDot(inputDirection(input), vecSideways(player->heading)), 0.125F);
}

static void dropBomb(Stage *stage, Player *player)
{
	player->kit.bombs--;
	player->bombsUsed++;
	player->bombUntil = stage->tick + player->ship->bombDuration;
	player->safeUntil = maxInt(player->safeUntil, stage->tick + player->ship->bombSafety);
	player->state = PLAYER_ACTIVE;
	playerEmit(stage, player, (Event){EVENT_BOMB, .at = player->pos});
}

static void burnBomb(Stage *stage, Player *player, bool onlyInSight)
{
	const Ship *ship = player->ship;
	fireClear(stage, player);
	if ((player->bombUntil - stage->tick - 1) % BOMB_PULSE_TICKS != 0) {
		return;
	}
	int pulses = (ship->bombDuration + BOMB_PULSE_TICKS - 1) / BOMB_PULSE_TICKS;
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entity->born < stage->tick && (!onlyInSight || boxHolds(stage->sight, entity->pos))) {
			entityDamage(stage, entity, (Blow){ship->bombDamage / (float)pulses, entity->pos, player});
		}
	}
}

/* One step of each kind of firepower is dropped, to be caught again; the drone and speed are kept. */
static void shedPower(Stage *stage, Player *player)
{
	static const PodKind shed[] = {POD_GUNS, POD_RATE, POD_SIDEARMS};
	int dropped[COUNT_OF(shed)], count = 0;
	for (int i = 0; i < COUNT_OF(shed); i++) {
		if (player->kit.levels[shed[i]] > 0) {
			player->kit.levels[shed[i]]--;
			dropped[count++] = (int)shed[i];
		}
	}
	playerRenewSidearms(player);
	podsDrop(stage, dropped, count, (Vec){player->pos.x, minFloat(player->pos.y, FIELD_HEIGHT * 0.6F)});
}

static void respawn(Stage *stage, Player *player, const Handling *handling)
{
	launch(stage, player, handling);
	player->safeUntil = stage->tick + player->ship->safety;
	player->kit.bombs = maxInt(player->kit.bombs, player->ship->bombs);
	playerEmit(stage, player, (Event){EVENT_RESPAWN, .at = player->pos});
}

void shipTick(Stage *stage, Player *player, Input input, const Handling *handling)
{
	bool bombPressed = input & ~player->held & BUTTON_BOMB;
	player->held = input;
	if (bombPressed && player->state != PLAYER_DEAD && player->kit.bombs > 0 && stage->tick >= player->bombUntil) {
		dropBomb(stage, player);
	}
	int spent = stage->tick - player->stateStart;
	if (player->state == PLAYER_ACTIVE) {
		handling->fly(stage, player, input);
		gunsTick(stage, player, handling->aim);
	} else if (player->state == PLAYER_STRUCK && spent >= player->ship->bombGrace) {
		playerDie(stage, player);
		shedPower(stage, player);
		playerSpendLife(stage, player);
	} else if (player->state == PLAYER_DEAD && spent >= player->ship->respawn && player->kit.lives > 0) {
		respawn(stage, player, handling);
	}
	if (stage->tick < player->bombUntil) {
		burnBomb(stage, player, handling->bombsOnlyInSight);
	}
}

static int hullDamage(const Campaign *campaign, Cause cause)
{
	const int damage[] = {[CAUSE_BULLET] = campaign->bulletDamage,
	                      [CAUSE_LASER] = campaign->laserDamage,
	                      [CAUSE_TOUCH] = campaign->touchDamage};
	return damage[cause.kind];
}

/* The shield takes a hit first, and then a hull, if the ship has one, takes every hit but the last. */
void shipHurt(Stage *stage, Player *player)
{
	const Campaign *campaign = stage->content->game.campaign;
	if (player->cause.kind != CAUSE_TOUCH && player->kit.levels[POD_SHIELD] > 0) {
		player->kit.levels[POD_SHIELD]--;
		player->safeUntil = stage->tick + player->ship->shieldSafety;
		playerEmit(stage, player, (Event){EVENT_SHIELDED, .at = player->pos});
	} else if (player->maxHealth > 0 && player->health > hullDamage(campaign, player->cause)) {
		playerLoseHealth(stage, player, hullDamage(campaign, player->cause), campaign->hitSafety);
	} else {
		playerEnter(stage, player, PLAYER_STRUCK);
		playerEmit(stage, player, (Event){EVENT_STRUCK, .at = player->pos, .name = player->cause.owner.def->name});
	}
}

bool shipCanUse(const Stage *stage, const Player *player, PodKind kind)
{
	const Ship *ship = player->ship;
	switch (kind) {
	case POD_POINTS:
	case POD_SUPPLY:
		return false;
	case POD_BOMB:
		return player->kit.bombs < ship->maxBombs;
	case POD_LIFE:
		return kitWantsLife(stage, player);
	case POD_SIDEARMS:
		return minInt(player->sidearmHealth[0], player->sidearmHealth[1]) * 2 <= ship->sidearms->health;
	default:
		return player->kit.levels[kind] < kitMaxLevel(ship, kind);
	}
}
