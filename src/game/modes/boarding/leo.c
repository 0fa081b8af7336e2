#include "game/stage.h"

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
	Leo *leo = &stage->leo;
	const Body *body = &leo->runner.body;
	leo->lookAhead = approach(leo->lookAhead, leo->side * LOOK_AHEAD, fabsf(body->step.x) * 0.7F + 1);
	leo->lookHeight = body->grounded ? body->pos.y : clampFloat(leo->lookHeight, body->pos.y, body->pos.y + LOOK_SLACK);
	groundLook(stage, (Vec){body->pos.x + leo->lookAhead, leo->lookHeight - LOOK_ABOVE}, share, groundExtent(stage));
}

static void showBody(Stage *stage)
{
	const Boarding *rules = stageBoarding(stage);
	Player *player = &stage->player;
	Vec half = shapeReach(stage->leo.stance == STANCE_FLAT ? rules->flatHitbox : rules->hitbox);
	player->hitbox = (Shape){.half = half};
	player->pos = vecAlong(leoFeet(rules, stage->leo.runner.body.pos), UP, half.y);
}

static void putAt(Stage *stage, Cell cell)
{
	Leo *leo = &stage->leo;
	leo->runner = runnerAt(stageBoarding(stage), cell);
	leo->runner.jumpHeld = stage->player.held & BUTTON_BOMB;
	leo->stance = STANCE_STAND;
	leo->foothold = cell;
	stage->player.step = (Vec){0};
	showBody(stage);
}

static void beginLife(Stage *stage)
{
	stage->player.mode = SHIP_FLYING;
	stage->player.health = stage->player.maxHealth = stageBoarding(stage)->hearts;
	putAt(stage, stage->leo.checkpoint);
	look(stage, 1);
}

static void start(Stage *stage)
{
	stage->leo = (Leo){.side = 1, .lookAhead = LOOK_AHEAD, .checkpoint = stage->ground.terrain.map->start};
	stage->player.kit.lives = stageBoarding(stage)->lives;
	beginLife(stage);
}

void leoTakeHit(Stage *stage)
{
	Player *player = &stage->player;
	if (player->health > 1) {
		playerLoseHealth(stage, 1, stageBoarding(stage)->safety);
		return;
	}
	player->kit.levels[POD_GUNS] = maxInt(0, player->kit.levels[POD_GUNS] - 1);
	/* He falls next tick: that clears the bullets and lasers, and the caller may be walking through them. */
	player->mode = SHIP_STRUCK;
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

static void moveBody(Stage *stage, Moves moves)
{
	static const EventType events[] = {
		[RUNNER_JUMPS] = EVENT_JUMP, [RUNNER_SPRINGS] = EVENT_SPRING, [RUNNER_LANDS] = EVENT_LAND};
	Runner *runner = &stage->leo.runner;
	Vec before = runner->body.pos;
	RunnerNews news = runnerStep(runner, stageBoarding(stage), stage->ground.terrain, moves);
	stage->player.step = vecSub(runner->body.pos, before);
	if (news != RUNNER_GOES_ON) {
		stageEmit(stage, (Event){events[news], .at = leoFeet(stageBoarding(stage), runner->body.pos)});
	}
}

static void fire(Stage *stage)
{
	const Boarding *rules = stageBoarding(stage);
	const Leo *leo = &stage->leo;
	Player *player = &stage->player;
	Vec muzzle = leoMuzzle(rules, leoFeet(rules, leo->runner.body.pos), leo->stance, leo->side);
	Vec aim = leoAim(rules, leo->stance, leo->side);
	player->nextShot = stage->tick + rules->fireEvery;
	Shots *shots = &stage->shots;
	int first = shots->count;
	EACH (const Barrel, barrel, rules->guns.items[player->kit.levels[POD_GUNS]].barrels) {
		barrelFire(stage, barrel, muzzle, aim, leo->side);
	}
	/* A barrel that pokes through a wall fires into it. */
	for (int i = shots->count - 1; i >= first; i--) {
		if (!terrainIsClear(stage->ground.terrain, player->pos, shots->items[i].pos)) {
			shots->items[i] = shots->items[--shots->count];
		}
	}
	stageEmit(stage, (Event){EVENT_SHOT, .at = muzzle, .velocity = aim});
}

/* Looks down to the floor, so that a checkpoint or a script can't be jumped over by accident. */
static void passCells(Stage *stage)
{
	Terrain terrain = stage->ground.terrain;
	Leo *leo = &stage->leo;
	Cell cell = cellAt(leo->runner.body.pos);
	for (int i = 0; i < PASSING_HEIGHT && !terrainBears(terrain, cell); i++, cell.y++) {
		groundPass(stage, cell);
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

static void meetHazards(Stage *stage)
{
	static const Def hazard = {.name = "hazard"};
	Leo *leo = &stage->leo;
	Cell cell = runnerCell(&leo->runner, stageBoarding(stage), stage->ground.terrain);
	if (runnerIsInHazard(&leo->runner, stageBoarding(stage), stage->ground.terrain)) {
		playerHit(stage, (Cause){CAUSE_TOUCH, {&hazard}, 0});
		if (stage->player.mode == SHIP_FLYING) {
			putAt(stage, leo->foothold);
			leo->heldUntil = stage->tick + RECOVERY_TICKS;
			stageEmit(stage, (Event){EVENT_RESPAWN, .at = stage->player.pos});
		}
	} else if (leo->runner.body.grounded && isSafeFooting(stage->ground.terrain, cell)) {
		leo->foothold = cell;
	}
}

static void act(Stage *stage, Input input)
{
	Leo *leo = &stage->leo;
	int way = !!(input & BUTTON_RIGHT) - !!(input & BUTTON_LEFT);
	bool aimsUp = input & BUTTON_UP;
	leo->side = way ? (float)way : leo->side;
	/* Focus plants his feet, to aim diagonally from a ledge. */
	bool isPlanted = (input & BUTTON_FOCUS && leo->runner.body.grounded) || stage->tick < leo->heldUntil;
	Moves moves = {isPlanted ? 0 : way, input & BUTTON_BOMB, input & BUTTON_DOWN};
	moveBody(stage, moves);
	moves.way = aimsUp ? way : moves.way;
	leo->stance = stanceFor(&leo->runner.body, moves, aimsUp);
	showBody(stage);
	if (input & BUTTON_FIRE && stage->tick >= stage->player.nextShot) {
		fire(stage);
	}
	passCells(stage);
	meetHazards(stage);
}

static void tick(Stage *stage, Input input)
{
	Player *player = &stage->player;
	if (player->mode == SHIP_FLYING) {
		act(stage, input);
	} else if (player->mode == SHIP_STRUCK) {
		player->step = (Vec){0};
		playerLoseLife(stage);
	} else if (stage->tick - player->modeStart < stageBoarding(stage)->respawn) {
		moveBody(stage, (Moves){0});
	} else {
		beginLife(stage);
		player->safeUntil = stage->tick + 2 * stageBoarding(stage)->safety;
		stageEmit(stage, (Event){EVENT_RESPAWN, .at = player->pos});
	}
	player->held = input;
	look(stage, CAMERA_EASE);
}

static void draw(const Scene *scene, const Stage *stage)
{
	const Leo *leo = &stage->leo;
	const Player *player = &stage->player;
	const Body *body = &leo->runner.body;
	const Sprite *sprite = player->mode == SHIP_DEAD ? scene->content->sprites[SPRITE_LEO_DOWN]
	                                                 : stageBoarding(stage)->stances[leo->stance]->sprite;
	Pose pose = poseAt(scene, sceneAt(scene, body->pos, player->step));
	pose.flipped = leo->side < 0;
	if (!body->grounded) {
		pose.frame = body->step.y > 0; /* rising, then falling */
	} else if (leo->stance == STANCE_RUN_UP && body->step.x == 0) {
		pose.frame = 0;
	}
	pose.color = playerTint(scene, stage);
	sceneSprite(scene, sprite, pose);
}

static uint64_t hash(const Stage *stage, uint64_t sum)
{
	const Leo *leo = &stage->leo;
	sum = hashInt(hashVec(sum, leo->runner.body.step), leo->stance);
	return groundHashCell(sum, leo->checkpoint);
}

const GroundRules boardingRules = {start, tick, draw, crewArrive, hash, &crewBehaviour};
