#include "game/ship/ship.h"

#include "game/ship/bombs.h"
#include "game/ship/damage.h"
#include "game/ship/kit.h"
#include "game/ship/pods.h"
#include "game/ship/pounce.h"

static void launch(Stage *stage, Player *player, const Handling *handling)
{
	handling->launch(stage, player);
	player->dronePos = player->pos;
	player->sidearmsLag = (Vec){0};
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

/* One step of each kind of firepower is dropped, to be caught again; the drone and speed are kept. */
static void shedPower(Stage *stage, Player *player)
{
	static const PodKind shed[] = {POD_GUNS, POD_RATE, POD_SIDEARMS};
	int dropped[COUNT_OF(shed)], count = 0;
	for (int i = 0; i < COUNT_OF(shed); i++) {
		if (player->kit.levels[shed[i]] > 0 && !(shed[i] == POD_SIDEARMS && player->ship->sidearms->always)) {
			player->kit.levels[shed[i]]--;
			dropped[count++] = (int)shed[i];
		}
	}
	playerRenewSidearms(player);
	podsDrop(stage, dropped, count, (Vec){player->pos.x, minFloat(player->pos.y, FIELD_HEIGHT * 0.6F)});
}

void shipRespawn(Stage *stage, Player *player, const Handling *handling)
{
	launch(stage, player, handling);
	player->safeUntil = stage->tick + player->ship->safety;
	player->kit.bombs = maxInt(player->kit.bombs, player->ship->bombs);
	playerEmit(stage, player, (Event){EVENT_RESPAWN, .at = player->pos});
}

int shipRescueTicks(const Player *player)
{
	return player->ship->rescueTime + player->ship->rescueTime * minInt(player->rescues, 100) / 2;
}

/* One who is out of ships leaves a beacon, which floats to where a partner can reach it. */
static void awaitRescue(Stage *stage, Player *player)
{
	const Player *partner = playerNearest(stage, player->pos);
	Vec goal = boxClamp(boxGrown(stage->sight, -2 * RESCUE_RANGE), player->pos);
	player->step = vecScale(vecSub(goal, player->pos), 0.03F);
	player->pos = vecAdd(player->pos, player->step);
	bool isHelped = partner->state == PLAYER_ACTIVE && vecWithin(partner->pos, player->pos, RESCUE_RANGE);
	player->rescue = maxInt(0, player->rescue + (isHelped ? 1 : -1));
	if (player->rescue >= shipRescueTicks(player)) {
		player->rescue = 0;
		player->rescues++;
		player->kit.lives = 1;
		playerEmit(stage, player, (Event){EVENT_RESCUE, .at = player->pos});
	}
}

/* A shield from the hangar grows back, up to the charges that it was launched with. */
static void recharge(const Stage *stage, Player *player)
{
	int eachMinute = setupGear(&stage->setup, STAT_RECHARGE), *charges = &player->kit.levels[POD_SHIELD];
	if (eachMinute > 0 && stage->tick % (60 * TICK_RATE / eachMinute) == 0) {
		*charges += *charges < minInt(stage->setup.each[player->index].kit.levels[POD_SHIELD], player->ship->maxShield);
	}
}

void shipTick(Stage *stage, Player *player, Input input, const Handling *handling)
{
	Input pressed = input & ~player->held;
	player->held = input;
	pounceTick(stage, player);
	if (pressed & BUTTON_BOMB && player->state != PLAYER_DEAD && player->kit.bombs > 0 &&
	    stage->tick >= player->bombUntil) {
		bombDrop(stage, player);
	}
	if (pressed & BUTTON_POUNCE && pounceIsReady(stage, player)) {
		pounceStart(stage, player);
	}
	int spent = stage->tick - player->stateStart;
	if (player->state == PLAYER_ACTIVE) {
		recharge(stage, player);
		handling->fly(stage, player, input);
		gunsTick(stage, player, handling->aim);
	} else if (player->state == PLAYER_STRUCK && spent >= player->ship->bombGrace) {
		playerDie(stage, player);
		shedPower(stage, player);
		playerSpendLife(stage, player);
	} else if (player->state == PLAYER_DEAD && spent >= player->ship->respawn && player->kit.lives > 0) {
		shipRespawn(stage, player, handling);
	} else if (player->state == PLAYER_DEAD && player->kit.lives == 0 && stage->status == STAGE_PLAYING) {
		awaitRescue(stage, player);
	}
	if (stage->tick < player->bombUntil) {
		bombBurn(stage, player, handling->bombsOnlyInSight);
	}
}

static int hullDamage(const Stage *stage, Cause cause)
{
	const Campaign *campaign = stage->content->game.campaign;
	const int damage[] = {[CAUSE_BULLET] = campaign->bulletDamage,
	                      [CAUSE_LASER] = campaign->laserDamage,
	                      [CAUSE_TOUCH] = campaign->touchDamage};
	return maxInt(1, damage[cause.kind] * (100 - setupGear(&stage->setup, STAT_ARMOR)) / 100);
}

/* The shield takes a hit first, and then a hull, if the ship has one, takes every hit but the last. */
void shipHurt(Stage *stage, Player *player)
{
	const Campaign *campaign = stage->content->game.campaign;
	pounceEnd(stage, player);
	if (player->cause.kind != CAUSE_TOUCH && player->kit.levels[POD_SHIELD] > 0) {
		player->kit.levels[POD_SHIELD]--;
		player->safeUntil = stage->tick + player->ship->shieldSafety;
		playerEmit(stage, player, (Event){EVENT_SHIELDED, .at = player->pos});
	} else if (player->maxHealth > 0 && player->health > hullDamage(stage, player->cause)) {
		playerLoseHealth(stage, player, hullDamage(stage, player->cause),
		                 campaign->hitSafety * (100 + setupGear(&stage->setup, STAT_SAFETY)) / 100);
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
