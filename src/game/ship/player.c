#include "game/stage.h"

enum { BOMB_PULSE_TICKS = 5 };

int kitMaxLevel(const Ship *ship, PodKind kind)
{
	const int most[POWER_UP_COUNT] = {
		[POD_GUNS] = ship->guns.count - 1, [POD_SIDEARMS] = 1, [POD_RATE] = ship->fireEvery.count - 1,
		[POD_SHIELD] = ship->maxShield,    [POD_DRONE] = 1,    [POD_SPEED] = ship->speeds.count - 1};
	return most[kind];
}

Kit kitForWave(const Content *content, int wave)
{
	const Ship *ship = content->game.ship;
	Kit kit = {.lives = ship->lives, .bombs = ship->bombs};
	EACH (const Loadout, loadout, ship->loadouts) {
		for (int i = 0; i < POWER_UP_COUNT && loadout->fromWave <= wave; i++) {
			kit.levels[i] = loadout->levels[i];
		}
	}
	return kit;
}

static void enterMode(Stage *stage, ShipMode mode)
{
	stage->player.mode = mode;
	stage->player.modeStart = stage->tick;
	stage->player.step = (Vec){0};
}

static void renewSidearms(Stage *stage)
{
	Player *player = &stage->player;
	player->sidearmHealth[0] = player->sidearmHealth[1] =
		player->kit.levels[POD_SIDEARMS] * stageShip(stage)->sidearms->health;
}

static void launch(Stage *stage)
{
	stage->player.pos = stage->player.dronePos = (Vec){stageShip(stage)->x, stageShip(stage)->y};
	if (stageIsPatrol(stage)) {
		stage->player.pos = stage->player.dronePos = (Vec){0};
		patrolLook(stage);
	}
	enterMode(stage, SHIP_FLYING);
}

void playerStart(Stage *stage, Kit kit)
{
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		kit.levels[kind] = minInt(kit.levels[kind], kitMaxLevel(stageShip(stage), kind));
	}
	stage->player = (Player){.kit = kit,
	                         .health = stage->setup.health,
	                         .maxHealth = stage->setup.maxHealth,
	                         .hitbox = {stageShip(stage)->hitbox},
	                         .heading = UP,
	                         .livesOwed = stage->setup.livesOwed};
	renewSidearms(stage);
	for (int which = 0; which < 2; which++) {
		int *health = &stage->player.sidearmHealth[which];
		*health = maxInt(0, *health - stage->setup.sidearmWear[which]);
	}
	launch(stage);
}

void playerContinue(Stage *stage)
{
	Player *player = &stage->player;
	Kit fresh = kitForWave(stage->content, stage->wave.number);
	player->kit.lives = fresh.lives;
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		player->kit.levels[kind] =
			clampInt(fresh.levels[kind], player->kit.levels[kind], kitMaxLevel(stageShip(stage), kind));
	}
	renewSidearms(stage);
	player->continues++;
}

float playerSpeed(const Stage *stage, bool focused)
{
	const Ship *ship = stageShip(stage);
	return perTick(ship->speeds.items[stage->player.kit.levels[POD_SPEED]]) *
	       (focused && !stageIsPatrol(stage) ? ship->focusSpeed : 1);
}

Vec playerDirectionFrom(const Stage *stage, Vec from)
{
	return vecUnit(vecSub(stage->player.pos, from));
}

Vec playerSidearmOffset(const Stage *stage, int which)
{
	const Sidearms *def = stageShip(stage)->sidearms;
	Vec offset = vecMix((Vec){def->x, def->y}, (Vec){def->focusX, def->focusY}, stage->player.focus);
	return vecTurn((Vec){which ? offset.x : -offset.x, offset.y}, vecScale(stage->player.heading, -1));
}

static void fly(Stage *stage, Input input)
{
	Player *player = &stage->player;
	Vec way = inputDirection(input), to = vecAlong(player->pos, way, playerSpeed(stage, input & BUTTON_FOCUS));
	to = stageIsPatrol(stage) ? to : boxClamp(boxGrown(PLAYFIELD, -SHIP_MARGIN), to);
	player->step = vecSub(to, player->pos);
	player->pos = to;
	player->focus = approach(player->focus, input & BUTTON_FOCUS ? 1 : 0, 0.2F);
	player->bank = approach(player->bank, -vecDot(way, vecSideways(player->heading)), 0.125F);
	if (stageIsPatrol(stage)) {
		patrolTurnShip(stage, input);
		patrolLook(stage);
	}
}

static void dropBomb(Stage *stage)
{
	Player *player = &stage->player;
	player->kit.bombs--;
	player->bombsUsed++;
	player->bombUntil = stage->tick + stageShip(stage)->bombDuration;
	player->safeUntil = maxInt(player->safeUntil, stage->tick + stageShip(stage)->bombSafety);
	player->mode = SHIP_FLYING;
	stageEmit(stage, (Event){EVENT_BOMB, .at = player->pos});
}

static void burnBomb(Stage *stage)
{
	const Ship *ship = stageShip(stage);
	stageClearFire(stage, true);
	if ((stage->player.bombUntil - stage->tick - 1) % BOMB_PULSE_TICKS != 0) {
		return;
	}
	int pulses = (ship->bombDuration + BOMB_PULSE_TICKS - 1) / BOMB_PULSE_TICKS;
	EACH_ENTITY (Entity, entity, &stage->entities) {
		if (entity->born < stage->tick && (!stageIsPatrol(stage) || boxHolds(stage->sight, entity->pos))) {
			stageDamage(stage, entity, ship->bombDamage / (float)pulses, entity->pos);
		}
	}
}

/* One step of each kind of firepower is dropped, to be caught again; the drone and speed are kept. */
static void shedPower(Stage *stage)
{
	static const PodKind shed[] = {POD_GUNS, POD_RATE, POD_SIDEARMS};
	Player *player = &stage->player;
	int dropped[COUNT_OF(shed)], count = 0;
	for (int i = 0; i < COUNT_OF(shed); i++) {
		if (player->kit.levels[shed[i]] > 0) {
			player->kit.levels[shed[i]]--;
			dropped[count++] = (int)shed[i];
		}
	}
	renewSidearms(stage);
	podsDrop(stage, dropped, count, (Vec){player->pos.x, minFloat(player->pos.y, FIELD_HEIGHT * 0.6F)});
}

void playerLoseLife(Stage *stage)
{
	Player *player = &stage->player;
	enterMode(stage, SHIP_DEAD);
	player->deaths++;
	player->health = 0;
	stageEmit(stage, (Event){EVENT_DEATH, .at = player->pos, .name = player->cause.owner.def->name});
	stageClearFire(stage, false);
	scoreBreakChain(stage);
	if (!stage->ground.rules) {
		shedPower(stage);
	}
	if (--player->kit.lives == 0) {
		stageLose(stage);
	}
}

static void respawn(Stage *stage)
{
	Player *player = &stage->player;
	launch(stage);
	player->safeUntil = stage->tick + stageShip(stage)->safety;
	player->kit.bombs = maxInt(player->kit.bombs, stageShip(stage)->bombs);
	stageEmit(stage, (Event){EVENT_RESPAWN, .at = player->pos});
}

void playerTick(Stage *stage, Input input)
{
	Player *player = &stage->player;
	bool bombPressed = input & ~player->held & BUTTON_BOMB;
	player->held = input;
	if (bombPressed && player->mode != SHIP_DEAD && player->kit.bombs > 0 && stage->tick >= player->bombUntil) {
		dropBomb(stage);
	}
	int spent = stage->tick - player->modeStart;
	if (player->mode == SHIP_FLYING) {
		fly(stage, input);
		gunsTick(stage, input & BUTTON_FIRE);
	} else if (player->mode == SHIP_STRUCK && spent >= stageShip(stage)->bombGrace) {
		playerLoseLife(stage);
	} else if (player->mode == SHIP_DEAD && spent >= stageShip(stage)->respawn) {
		respawn(stage);
	}
	if (stage->tick < player->bombUntil) {
		burnBomb(stage);
	}
}

void playerLoseHealth(Stage *stage, int damage, int safety)
{
	Player *player = &stage->player;
	player->health -= damage;
	player->safeUntil = stage->tick + safety;
	scoreBreakChain(stage);
	stageEmit(stage,
	          (Event){EVENT_DAMAGE, .at = player->pos, .name = player->cause.owner.def->name, .value = player->health});
}

/* In a mission the hull takes every hit but the last. */
static bool hullHolds(Stage *stage, Cause cause)
{
	const Campaign *campaign = stage->content->game.campaign;
	Player *player = &stage->player;
	if (!stage->content->mission) {
		return false;
	}
	const int damage[] = {[CAUSE_BULLET] = campaign->bulletDamage,
	                      [CAUSE_LASER] = campaign->laserDamage,
	                      [CAUSE_TOUCH] = campaign->touchDamage};
	if (player->health <= damage[cause.kind]) {
		return false;
	}
	playerLoseHealth(stage, damage[cause.kind], campaign->hitSafety);
	return true;
}

bool playerHit(Stage *stage, Cause cause)
{
	Player *player = &stage->player;
	player->touches++;
	if (player->mode != SHIP_FLYING || stage->tick < player->safeUntil || stage->setup.invincible ||
	    stage->mission.phase != MISSION_UNDER_WAY) {
		return false;
	}
	player->hits++;
	player->cause = cause;
	if (stageIs(stage, MODE_BOARDING)) {
		leoTakeHit(stage);
	} else if (cause.kind != CAUSE_TOUCH && player->kit.levels[POD_SHIELD] > 0) {
		player->kit.levels[POD_SHIELD]--;
		player->safeUntil = stage->tick + stageShip(stage)->shieldSafety;
		stageEmit(stage, (Event){EVENT_SHIELDED, .at = player->pos});
	} else if (!hullHolds(stage, cause)) {
		enterMode(stage, SHIP_STRUCK);
		stageEmit(stage, (Event){EVENT_STRUCK, .at = player->pos, .name = cause.owner.def->name});
	}
	return true;
}

bool playerCanUse(const Stage *stage, PodKind kind)
{
	const Player *player = &stage->player;
	const Ship *ship = stageShip(stage);
	if (stage->ground.rules && kind != POD_LIFE) {
		return kind == POD_GUNS && stageIs(stage, MODE_BOARDING) &&
		       player->kit.levels[kind] + 1 < stageBoarding(stage)->guns.count;
	}
	switch (kind) {
	case POD_POINTS:
	case POD_SUPPLY:
		return false;
	case POD_BOMB:
		return player->kit.bombs < ship->maxBombs;
	case POD_LIFE:
		return stage->status == STAGE_PLAYING &&
		       (stage->content->mission ? player->health < player->maxHealth : player->kit.lives < ship->maxLives);
	case POD_SIDEARMS:
		return minInt(player->sidearmHealth[0], player->sidearmHealth[1]) * 2 <= ship->sidearms->health;
	default:
		return player->kit.levels[kind] < kitMaxLevel(ship, kind);
	}
}

bool playerGive(Stage *stage, PodKind kind)
{
	Kit *kit = &stage->player.kit;
	if (!playerCanUse(stage, kind)) {
		return false;
	}
	if (kind == POD_LIFE && stage->content->mission) {
		stage->player.health =
			minInt(stage->player.maxHealth, stage->player.health + stage->content->game.campaign->lifeRepair);
		stageEmit(stage, (Event){EVENT_REPAIR, .at = stage->player.pos, .value = stage->player.health});
	} else if (kind == POD_LIFE && stage->player.livesOwed > 0) {
		stage->player.livesOwed--;
	} else if (kind == POD_LIFE) {
		kit->lives++;
		stageEmit(stage, (Event){EVENT_EXTRA_LIFE, .at = stage->player.pos});
	} else if (kind == POD_BOMB) {
		kit->bombs++;
	} else if (kind == POD_SIDEARMS) {
		kit->levels[kind] = 1;
		renewSidearms(stage);
	} else {
		kit->levels[kind]++;
	}
	return true;
}
