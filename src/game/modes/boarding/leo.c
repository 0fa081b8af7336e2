#include "game/modes/boarding/boarding.h"

#include "game/enemies.h"
#include "game/ship/damage.h"
#include "game/ship/kit.h"
#include "game/ship/shots.h"

enum { LOOK_AHEAD = 170, LOOK_ABOVE = 110, LOOK_SLACK = 215, PASSING_HEIGHT = 6, RECOVERY_TICKS = 20 };

#define CAMERA_EASE 0.14F

Vec leoFeet(const Boarding *rules, Vec centre)
{
	return vecAlong(centre, DOWN, shapeReach(rules->hitbox).y);
}

Vec leoMuzzle(const Boarding *rules, Vec feet, StanceId stance, float side)
{
	return (Vec){feet.x + side * rules->stances[stance]->x, feet.y - rules->stances[stance]->y};
}

Vec leoAim(const Boarding *rules, StanceId stance, float side)
{
	Vec aim = vecFromAngle(90 + rules->stances[stance]->angle);
	return (Vec){aim.x * side, aim.y};
}

/* It leads the way he runs, and goes by the floor that he last stood on, so that a jump doesn't rock it. */
static void look(Stage *stage, float share)
{
	Leo *leo = leoOf(stage);
	const Body *body = &leo->runner.body;
	leo->lookAhead = approach(leo->lookAhead, leo->side * LOOK_AHEAD, fabsf(body->step.x) * 0.7F + 1);
	leo->lookHeight = body->grounded ? body->pos.y : clampFloat(leo->lookHeight, body->pos.y, body->pos.y + LOOK_SLACK);
	Vec before = boxCentre(stage->sight);
	worldLook(stage, (Vec){body->pos.x + leo->lookAhead, leo->lookHeight - LOOK_ABOVE}, share, worldExtent(stage));
	leo->sightStep = share < 1 ? vecSub(boxCentre(stage->sight), before) : (Vec){0};
}

static void showBody(Stage *stage, Player *player)
{
	const Boarding *rules = stageBoarding(stage);
	Vec half = shapeReach(leoOf(stage)->stance == STANCE_FLAT ? rules->flatHitbox : rules->hitbox);
	player->hitbox = (Shape){.half = half};
	player->pos = vecAlong(leoFeet(rules, leoOf(stage)->runner.body.pos), UP, half.y);
}

static void putAt(Stage *stage, Player *player, Cell cell)
{
	Leo *leo = leoOf(stage);
	leo->runner = runnerAt(stageBoarding(stage), cell);
	leo->runner.airJumps = setupGear(&stage->setup, STAT_AIR_JUMPS);
	leo->runner.jumpHeld = player->held & BUTTON_JUMP;
	leo->stance = STANCE_STAND;
	leo->foothold = cell;
	player->step = (Vec){0};
	showBody(stage, player);
}

static int hearts(const Content *content, const StageSetup *setup)
{
	const Boarding *rules = content->game.boarding;
	return maxInt(1, rules->hearts + setupHandicap(rules, setup).extraHearts) + setupGear(setup, STAT_HEARTS);
}

static void beginLife(Stage *stage, Player *player)
{
	player->state = PLAYER_ACTIVE;
	player->health = player->maxHealth = hearts(stage->content, &stage->setup);
	player->kit.levels[POD_GUNS] = clampInt(setupGear(&stage->setup, STAT_BLASTER), player->kit.levels[POD_GUNS],
	                                        stageBoarding(stage)->guns.count - 1);
	putAt(stage, player, leoOf(stage)->checkpoint);
	look(stage, 1);
}

static void start(Stage *stage)
{
	Leo *leo = leoOf(stage);
	worldStart(stage);
	leo->side = 1;
	leo->lookAhead = LOOK_AHEAD;
	leo->checkpoint = leo->world.terrain.map->start;
	stage->players->kit.lives = stageBoarding(stage)->lives;
	beginLife(stage, stage->players);
}

static int safetyTicks(const Stage *stage)
{
	return (int)roundf((float)stageBoarding(stage)->safety * stageHandicap(stage).safety);
}

static void hurt(Stage *stage, Player *player)
{
	if (player->health > 1) {
		playerLoseHealth(stage, player, 1, safetyTicks(stage));
		return;
	}
	player->kit.levels[POD_GUNS] = maxInt(0, player->kit.levels[POD_GUNS] - 1);
	/* He falls next tick: that clears the bullets and lasers, and the caller may be walking through them. */
	player->state = PLAYER_STRUCK;
}

static StanceId stanceFor(const Body *body, Moves moves, bool aimsUp)
{
	if (!body->grounded && aimsUp) {
		return moves.way ? STANCE_JUMP_DIAGONAL : STANCE_JUMP_UP;
	}
	if (!body->grounded) {
		return STANCE_JUMP;
	}
	if (moves.down) {
		return STANCE_FLAT;
	}
	if (aimsUp) {
		return moves.way ? STANCE_RUN_UP : STANCE_UP;
	}
	return moves.way ? STANCE_RUN : STANCE_STAND;
}

static void moveBody(Stage *stage, Player *player, Moves moves)
{
	static const EventType events[] = {
		[RUNNER_JUMPS] = EVENT_JUMP, [RUNNER_SPRINGS] = EVENT_SPRING, [RUNNER_LANDS] = EVENT_LAND};
	Runner *runner = &leoOf(stage)->runner;
	Vec before = runner->body.pos;
	RunnerNews news = runnerStep(runner, stageBoarding(stage), worldOf(stage)->terrain, moves);
	player->step = vecSub(runner->body.pos, before);
	if (news != RUNNER_GOES_ON) {
		stageEmit(stage, (Event){events[news], .at = leoFeet(stageBoarding(stage), runner->body.pos)});
	}
}

static void fire(Stage *stage, Player *player)
{
	const Boarding *rules = stageBoarding(stage);
	const Leo *leo = leoOf(stage);
	Vec muzzle = leoMuzzle(rules, leoFeet(rules, leo->runner.body.pos), leo->stance, leo->side);
	Vec aim = leoAim(rules, leo->stance, leo->side);
	player->nextShot = stage->tick + rules->fireEvery;
	Shots *shots = stage->shots;
	int first = shots->count;
	EACH (const Barrel, barrel, rules->guns.items[player->kit.levels[POD_GUNS]].barrels) {
		barrelFire(stage, player, barrel, (Firing){muzzle, aim, leo->side, 1, 1, ON_SHIP, rules->fireEvery});
	}
	/* A barrel that pokes through a wall fires into it. */
	for (int i = shots->count - 1; i >= first; i--) {
		if (!terrainIsClear(worldOf(stage)->terrain, player->pos, shots->items[i].pos)) {
			shots->items[i] = shots->items[--shots->count];
		}
	}
	stageEmit(stage, (Event){EVENT_SHOT, .at = muzzle, .velocity = aim});
}

/* Looks down to the floor, so that a checkpoint or a script can't be jumped over by accident. */
static void passCells(Stage *stage)
{
	Terrain terrain = worldOf(stage)->terrain;
	Leo *leo = leoOf(stage);
	Cell cell = cellAt(leo->runner.body.pos);
	for (int i = 0; i < PASSING_HEIGHT && !terrainBears(terrain, cell); i++, cell.y++) {
		worldPass(stage, cell);
		if (terrainAt(terrain, cell) == TILE_CHECKPOINT && !cellIs(cell, leo->checkpoint)) {
			leo->checkpoint = cell;
			stageEmit(stage, (Event){EVENT_CHECKPOINT, .at = cellCentre(cell)});
		}
	}
}

static bool isSafeFooting(Terrain terrain, Cell cell)
{
	TileKind kind = terrainAt(terrain, cell);
	return kind != TILE_SPRING && kind != TILE_HAZARD && terrainAlwaysBears(terrain.map, cellAdd(cell, 0, 1));
}

static void meetHazards(Stage *stage, Player *player)
{
	static const Def hazard = {.name = "hazard"};
	Leo *leo = leoOf(stage);
	Cell cell = runnerCell(&leo->runner, stageBoarding(stage), worldOf(stage)->terrain);
	if (runnerIsInHazard(&leo->runner, stageBoarding(stage), worldOf(stage)->terrain)) {
		playerHit(stage, player, (Cause){CAUSE_TOUCH, {&hazard}, 0});
		if (player->state == PLAYER_ACTIVE) {
			putAt(stage, player, leo->foothold);
			leo->heldUntil = stage->tick + RECOVERY_TICKS;
			stageEmit(stage, (Event){EVENT_RESPAWN, .at = player->pos});
		}
	} else if (leo->runner.body.grounded && isSafeFooting(worldOf(stage)->terrain, cell)) {
		leo->foothold = cell;
	}
}

static void act(Stage *stage, Player *player, Input input)
{
	Leo *leo = leoOf(stage);
	int way = !!(input & BUTTON_RIGHT) - !!(input & BUTTON_LEFT);
	bool aimsUp = input & BUTTON_UP;
	leo->side = way ? (float)way : leo->side;
	/* Focus plants his feet, to aim diagonally from a ledge. */
	bool isPlanted = (input & BUTTON_FOCUS && leo->runner.body.grounded) || stage->tick < leo->heldUntil;
	Moves moves = {isPlanted ? 0 : way, input & BUTTON_JUMP, input & BUTTON_DOWN};
	moveBody(stage, player, moves);
	moves.way = aimsUp ? way : moves.way;
	leo->stance = stanceFor(&leo->runner.body, moves, aimsUp);
	showBody(stage, player);
	if (input & BUTTON_FIRE && stage->tick >= player->nextShot) {
		fire(stage, player);
	}
	passCells(stage);
	meetHazards(stage, player);
}

static void tick(Stage *stage, Player *player, Input input)
{
	worldOpenGates(stage);
	if (player->state == PLAYER_ACTIVE) {
		act(stage, player, input);
		boardingSendSnoop(stage);
	} else if (player->state == PLAYER_STRUCK) {
		player->step = (Vec){0};
		playerDie(stage, player);
		playerSpendLife(stage, player);
	} else if (stage->tick - player->stateStart < stageBoarding(stage)->respawn) {
		moveBody(stage, player, (Moves){0});
	} else {
		beginLife(stage, player);
		player->safeUntil = stage->tick + 2 * safetyTicks(stage);
		stageEmit(stage, (Event){EVENT_RESPAWN, .at = player->pos});
	}
	player->held = input;
	look(stage, CAMERA_EASE);
}

static void draw(const Scene *scene, const Stage *stage, const Player *player)
{
	const Leo *leo = leoOf(stage);
	const Body *body = &leo->runner.body;
	const Sprite *sprite = player->state == PLAYER_DEAD ? scene->content->sprites[SPRITE_LEO_DOWN]
	                                                    : stageBoarding(stage)->stances[leo->stance]->sprite;
	Pose pose = poseAt(scene, sceneAt(scene, body->pos, player->step));
	pose.flipped = leo->side < 0;
	if (!body->grounded) {
		pose.frame = body->step.y > 0; /* rising, then falling */
	} else if (leo->stance == STANCE_RUN_UP && body->step.x == 0) {
		pose.frame = 0;
	}
	pose.color = playerTint(scene, stage, player);
	sceneSprite(scene, sprite, pose);
}

static uint64_t hash(const Stage *stage, uint64_t sum)
{
	const Leo *leo = leoOf(stage);
	sum = hashInt(hashVec(sum, leo->runner.body.step), leo->stance);
	return hashCell(sum, leo->checkpoint);
}

static bool canUse(const Stage *stage, const Player *player, PodKind kind)
{
	if (kind == POD_GUNS) {
		return player->kit.levels[kind] + 1 < stageBoarding(stage)->guns.count;
	}
	return kind == POD_LIFE && kitWantsLife(stage, player);
}

static bool canFire(Stage *stage, const Entity *enemy)
{
	return enemyIsInSight(stage, enemy) && footingOf(enemy)->seesLeo;
}

static int shotLife(const Stage *stage)
{
	return stageBoarding(stage)->shotLife;
}

_Static_assert(sizeof(Leo) <= MAX_MODE_STATE, "raise MAX_MODE_STATE");

/* What was placed out of sight may lie behind a gate, or above a drop that Leo can't climb. */
static bool canGetTo(const Stage *stage, const Entity *entity)
{
	return boxHolds(stage->sight, entity->pos) &&
	       terrainIsClear(worldOf(stage)->terrain, stage->players->pos, entity->pos);
}

const Mode boardingMode = {
	.mostPlayers = 1,
	.stateSize = sizeof(Leo),
	.start = start,
	.tickPlayer = tick,
	.drawPlayer = draw,
	.hurt = hurt,
	.canUse = canUse,
	.enemy = &boardingEnemy,
	.arrive = boardingArrive,
	.canFire = canFire,
	.place = worldPlace,
	.canGetTo = canGetTo,
	.wallAlong = worldWallAlong,
	.shotLife = shotLife,
	.hearts = hearts,
	.hash = hash,
};
