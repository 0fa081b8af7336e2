#include "pilot/raider.h"

#include <stdlib.h>

enum {
	FIRING_RANGE = 640,
	ELBOW_ROOM = 70,
	SEARCH_REST_TICKS = 20,
	MOST_GOALS = 64,
	PATIENCE_TICKS = 120,
	SULK_TICKS = 3
};

static const Boarding *rulesOf(const Stage *stage)
{
	return stage->content->game.boarding;
}

static Input inputOf(Moves moves)
{
	return (Input)((moves.way > 0 ? BUTTON_RIGHT : 0) | (moves.way < 0 ? BUTTON_LEFT : 0) |
	               (moves.jump ? BUTTON_BOMB : 0) | (moves.down ? BUTTON_DOWN : 0));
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
		Vec muzzle = leoMuzzle(rulesOf(stage), feet, ways[i].stance, side),
			step = vecScale(leoAim(rulesOf(stage), ways[i].stance, side), FIRING_RANGE);
		float contact = shapeSweep(enemy->hitbox, vecSub(muzzle, enemy->pos), step, 0);
		if (contact != SWEEP_MISS && contact < terrainSweep(stage->ground.terrain, muzzle, step) &&
		    terrainIsClear(stage->ground.terrain, vecAlong(feet, UP, 20), muzzle)) {
			bool turns = ways[i].stance != STANCE_UP || side != stage->leo.side;
			return (Input)(BUTTON_FIRE | BUTTON_FOCUS | ways[i].buttons |
			               (!turns     ? 0
			                : side < 0 ? BUTTON_LEFT
			                           : BUTTON_RIGHT));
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
		best = aim ? aim : best;
		nearest = aim ? vecLength(vecSub(enemy->pos, feet)) : nearest;
		raider->missedFor =
			stage->tick - enemy->hitAt < PATIENCE_TICKS ? minInt(0, raider->missedFor) : raider->missedFor;
	}
	raider->missedFor = raider->missedFor > PATIENCE_TICKS ? -SULK_TICKS : best ? raider->missedFor + 1 : 0;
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

static bool reachesGoal(void *context, Cell cell, bool standing)
{
	const Errand *errand = context;
	Vec feet = cellStanding(cell, (Shape){0});
	EACH (const Entity *const, goal, errand->goals) {
		Vec pos = (*goal)->pos, reach = shapeReach((*goal)->hitbox);
		if (entityIsAlly(*goal) ? cellIs(cell, cellAt(vecAlong(pos, DOWN, reach.y - 1)))
		                        : standing && !vecWithin(feet, pos, vecLength(reach) + ELBOW_ROOM) &&
		                              aimAt(errand->stage, feet, *goal)) {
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
		leap = leapsSearch(search, rulesOf(errand->stage), terrain, here,
		                   (Quest){pass ? startsScript : reachesGoal, errand});
	}
	return leap;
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
	Leap leap = searchForWork(&search, &errand, here);
	/* Only the start of a long way is kept. */
	for (int depth = mapHolds(map, leap.from) ? searchDepth(&search, mapIndex(map, leap.from)) : -1; depth >= 0;
	     depth--) {
		if (depth < COUNT_OF(raider->route.items) && leap.style != LEAP_NONE) {
			raider->route.items[raider->route.count++] = leap;
		}
		leap = depth > 0 ? leapTo(&search, map, leap.from) : leap;
	}
	raider->searchAt = raider->route.count > 0    ? stage->tick
	                   : mapHolds(map, leap.from) ? raider->searchAt
	                                              : stage->tick + PATIENCE_TICKS;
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
	return inputOf(leapMoves(leap, 0, &stage->leo.runner, rulesOf(stage)));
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
	Moves centring = leapMoves((Leap){here, LEAP_WALK}, 0, runner, rulesOf(stage));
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
	const Boarding *rules = rulesOf(stage);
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
		return wouldBeHit(stage, feet, rules->flatHitbox, foresight) ? startLeap(raider, stage, (Leap){here, LEAP_JUMP})
		                                                             : BUTTON_DOWN | BUTTON_FIRE;
	}
	Input aim = aimAtNearest(raider, stage, feet);
	return aim ? aim : travel(raider, stage, here);
}
