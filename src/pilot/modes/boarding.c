#include "pilot/modes/boarding.h"

#include <stdlib.h>

enum {
	FIRING_RANGE = 640,
	ELBOW_ROOM = 70,
	SEARCH_REST_TICKS = 20,
	MOST_GOALS = 64,
	PATIENCE_TICKS = 120,
	SULK_TICKS = 3
};

static Input inputOf(Moves moves)
{
	return inputToward((Vec){(float)moves.way, moves.down}) | (moves.jump ? BUTTON_BOMB : 0);
}

static bool wouldHit(const Stage *stage, Vec feet, StanceId stance, float side, const Entity *enemy)
{
	Terrain terrain = stage->ground.terrain;
	Vec muzzle = leoMuzzle(stageBoarding(stage), feet, stance, side);
	Vec step = vecScale(leoAim(stageBoarding(stage), stance, side), FIRING_RANGE);
	float contact = shapeSweep(enemy->hitbox, vecSub(muzzle, enemy->pos), step, 0);
	return contact != SWEEP_MISS && contact < terrainSweep(terrain, muzzle, step) &&
	       terrainIsClear(terrain, vecAlong(feet, UP, 20), muzzle);
}

/* The buttons that would hit the enemy from there without a step, or none. */
static Input aimAt(const Stage *stage, Vec feet, const Entity *enemy)
{
	static const struct {
		StanceId stance;
		Input buttons;
	} ways[] = {{STANCE_STAND, 0}, {STANCE_FLAT, BUTTON_DOWN}, {STANCE_RUN_UP, BUTTON_UP}, {STANCE_UP, BUTTON_UP}};
	float side = enemy->pos.x < feet.x ? -1 : 1;
	for (int i = 0; i < COUNT_OF(ways) && vecWithin(feet, enemy->pos, FIRING_RANGE); i++) {
		if (wouldHit(stage, feet, ways[i].stance, side, enemy)) {
			bool turns = ways[i].stance != STANCE_UP || side != stage->leo.side;
			return BUTTON_FIRE | BUTTON_FOCUS | ways[i].buttons | inputToward((Vec){turns ? side : 0, 0});
		}
	}
	return 0;
}

static Input aimAtNearest(Raider *raider, const Stage *stage, Vec feet)
{
	Input best = 0;
	float nearest = INFINITY;
	EACH_ENTITY (const Entity, enemy, &stage->entities) {
		Input aim = enemy->solid && vecWithin(enemy->pos, feet, nearest) ? aimAt(stage, feet, enemy) : 0;
		if (aim) {
			best = aim;
			nearest = vecLength(vecSub(enemy->pos, feet));
		}
		if (stage->tick - enemy->hitAt < PATIENCE_TICKS) {
			raider->missedFor = minInt(0, raider->missedFor);
		}
	}
	if (raider->missedFor > PATIENCE_TICKS) {
		raider->missedFor = -SULK_TICKS;
	} else {
		raider->missedFor = best ? raider->missedFor + 1 : 0;
	}
	return raider->missedFor < 0 ? 0 : best;
}

typedef struct {
	const Stage *stage;
	POOL(const Entity *, MOST_GOALS) goals;
} Errand;

static bool isGoal(const Stage *stage, const Entity *entity)
{
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		if (stage->content->mission->objectives.items[i].type == OT_DEFEAT_ALL_ENEMIES &&
		    stage->mission.objectives[i].status == OBJECTIVE_OPEN && entityIsHostile(entity)) {
			return true;
		}
	}
	return missionTargets(stage, entity) ||
	       (entityIsAlly(entity) && entity->ally.def->drops.count > 0 && boxHolds(stage->sight, entity->pos));
}

/* Cargo is walked onto, and an enemy is shot at from a little way off. */
static bool servesGoal(const Stage *stage, Cell cell, bool standing, const Entity *goal)
{
	Vec feet = cellStanding(cell, (Shape){0}), reach = shapeReach(goal->hitbox);
	if (entityIsAlly(goal)) {
		return cellIs(cell, cellAt(vecAlong(goal->pos, DOWN, reach.y - 1)));
	}
	return standing && !vecWithin(feet, goal->pos, vecLength(reach) + ELBOW_ROOM) && aimAt(stage, feet, goal);
}

static bool reachesGoal(void *context, Cell cell, bool standing)
{
	const Errand *errand = context;
	EACH (const Entity *const, goal, errand->goals) {
		if (servesGoal(errand->stage, cell, standing, *goal)) {
			return true;
		}
	}
	return false;
}

static bool startsScript(void *context, Cell cell, bool standing)
{
	const Stage *stage = ((const Errand *)context)->stage;
	int script = standing ? mapTile(stage->ground.terrain.map, cell)->starts : UNSET;
	return script != UNSET && !stage->mission.scripts[script].started;
}

/* With no goal in reach, a script may be what opens the way. */
static Leap searchForWork(Search *search, Errand *errand, Cell here)
{
	Terrain terrain = errand->stage->ground.terrain;
	Leap leap = {{UNSET, UNSET}};
	for (int pass = errand->goals.count == 0; pass < 2 && !mapHolds(terrain.map, leap.from); pass++) {
		*search = searchStart(search->nodes, mapSize(terrain.map));
		leap = leapsSearch(search, stageBoarding(errand->stage), terrain, here,
		                   (Quest){pass ? startsScript : reachesGoal, errand});
	}
	return leap;
}

/* Follows the search back from the last leap. Only the start of a long way is kept. */
static void keepRoute(Raider *raider, const Search *search, const Map *map, Leap leap)
{
	for (int depth = searchDepth(search, mapIndex(map, leap.from)); depth >= 0; depth--) {
		if (depth < COUNT_OF(raider->route.items) && leap.style != LEAP_NONE) {
			raider->route.items[raider->route.count++] = leap;
		}
		leap = depth > 0 ? leapTo(search, map, leap.from) : leap;
	}
}

static void findRoute(Raider *raider, const Stage *stage, Cell here)
{
	const Map *map = stage->ground.terrain.map;
	Errand errand = {stage};
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (isGoal(stage, entity) && !POOL_IS_FULL(errand.goals)) {
			errand.goals.items[errand.goals.count++] = entity;
		}
	}
	raider->route.count = 0;
	raider->searchAt = stage->tick + SEARCH_REST_TICKS;
	/* A script that is running may be about to give it a goal. */
	if (errand.goals.count == 0 && scriptsAreBusy(stage)) {
		return;
	}
	Search search = {allocate((size_t)mapSize(map) * sizeof(SearchNode))};
	Leap last = searchForWork(&search, &errand, here);
	if (mapHolds(map, last.from)) {
		keepRoute(raider, &search, map, last);
		raider->searchAt = raider->route.count > 0 ? stage->tick : raider->searchAt;
	} else {
		raider->searchAt = stage->tick + PATIENCE_TICKS;
	}
	free(search.nodes);
}

static bool wouldBeHit(const Stage *stage, Vec feet, Shape body, int foresight)
{
	Vec centre = vecAlong(feet, UP, shapeReach(body).y);
	EACH_BLOCK (const BulletBlock, block, &stage->bullets) {
		EACH_BULLET (lane, block) {
			if (shapeSweep(body, vecSub(bulletPos(block, lane), centre),
			               vecScale(bulletStep(block, lane), (float)foresight),
			               block->bullets[lane].kind->radius + 2) != SWEEP_MISS) {
				return true;
			}
		}
	}
	return false;
}

static Input startLeap(Raider *raider, const Stage *stage, Leap leap)
{
	/* A jump needs a fresh press. */
	if (leap.style != LEAP_WALK && stage->leo.runner.jumpHeld) {
		return 0;
	}
	*raider = (Raider){raider->route, leap, 1, raider->searchAt, raider->missedFor};
	return inputOf(leapMoves(leap, 0, &stage->leo.runner, stageBoarding(stage)));
}

static Input travel(Raider *raider, const Stage *stage, Cell here)
{
	const Runner *runner = &stage->leo.runner;
	bool onRoute = raider->route.count > 0 && cellIs(raider->route.items[raider->route.count - 1].from, here);
	if (!onRoute && stage->tick >= raider->searchAt) {
		findRoute(raider, stage, here);
		onRoute = raider->route.count > 0;
	}
	Leap next = onRoute ? raider->route.items[raider->route.count - 1] : (Leap){here};
	Moves centring = leapMoves((Leap){here, LEAP_WALK}, 0, runner, stageBoarding(stage));
	bool mustGo = next.style == LEAP_WALK || terrainAt(stage->ground.terrain, here) == TILE_SPRING;
	if (!onRoute || (centring.way && !mustGo)) {
		return inputOf(centring);
	}
	Input input = startLeap(raider, stage, next);
	raider->route.count -= raider->leap.style != LEAP_NONE;
	return input;
}

Input raiderInput(Raider *raider, const Stage *stage, int foresight)
{
	const Boarding *rules = stageBoarding(stage);
	const Runner *runner = &stage->leo.runner;
	raider->hasFlown |= !runner->body.grounded;
	if (raider->leap.style != LEAP_NONE &&
	    !leapIsOver(raider->leap, raider->age, raider->hasFlown, runner, rules, stage->ground.terrain)) {
		return inputOf(leapMoves(raider->leap, raider->age++, runner, rules));
	}
	raider->leap.style = LEAP_NONE;
	if (!runner->body.grounded || stage->player.mode != SHIP_FLYING || stage->tick < stage->leo.heldUntil) {
		return 0;
	}
	Cell here = runnerCell(runner, rules, stage->ground.terrain);
	Vec feet = leoFeet(rules, runner->body.pos);
	if (terrainAt(stage->ground.terrain, here) == TILE_SPRING) {
		return travel(raider, stage, here);
	}
	if (wouldBeHit(stage, feet, rules->hitbox, foresight)) {
		bool canDuck = !wouldBeHit(stage, feet, rules->flatHitbox, foresight);
		return canDuck ? BUTTON_DOWN | BUTTON_FIRE : startLeap(raider, stage, (Leap){here, LEAP_JUMP});
	}
	Input aim = aimAtNearest(raider, stage, feet);
	return aim ? aim : travel(raider, stage, here);
}
