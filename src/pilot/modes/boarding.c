/* The pilot in boarding: it makes for the nearest goal, and stops to deal with what it can hit. */
#include "game/modes/boarding/boarding.h"
#include "content/modes/boarding/navigation.h"
#include "game/bullets.h"
#include "game/mission/mission.h"
#include "pilot/pilot.h"

#include <stdlib.h>

enum {
	FIRING_RANGE = 640,
	ELBOW_ROOM = 70,
	SEARCH_REST_TICKS = 20,
	MOST_GOALS = 64,
	PATIENCE_TICKS = 120,
	GIVE_UP_TICKS = 3,
	DUCKING_FORESIGHT = 16, /* ticks */
	NOTICING_FORESIGHT = 60,
	SLOWEST_REACTION = 6 * NOVICE_REACTION,
};

typedef struct {
	POOL(NavLink, 32) route; /* the next link is last */
	NavLink link;            /* under way, unless it is a LINK_NONE */
	int age, searchAt;
	int missedFor; /* ticks of firing at what it doesn't hit; below 0 while it moves on regardless */
	int reactsAt;  /* to the fire that is coming, or 0 if none is */
	bool hasFlown;
} BoardingMemory;

_Static_assert(sizeof(BoardingMemory) <= sizeof((Pilot){0}.own), "make Pilot.own larger");

static Input inputOf(Moves moves)
{
	return inputToward((Vec){(float)moves.way, moves.down}) | (moves.jump ? BUTTON_JUMP : 0);
}

static bool wouldHit(const Stage *stage, Vec feet, StanceId stance, float side, const Entity *enemy)
{
	Terrain terrain = worldOf(stage)->terrain;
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
			bool turns = ways[i].stance != STANCE_UP || side != leoOf(stage)->side;
			return BUTTON_FIRE | BUTTON_FOCUS | ways[i].buttons | inputToward((Vec){turns ? side : 0, 0});
		}
	}
	return 0;
}

static Input aimAtNearest(BoardingMemory *memory, const Stage *stage, Vec feet)
{
	Input best = 0;
	float nearest = INFINITY;
	EACH_ENTITY (const Entity, enemy, stage->entities) {
		Input aim = enemy->solid && vecWithin(enemy->pos, feet, nearest) ? aimAt(stage, feet, enemy) : 0;
		if (aim) {
			best = aim;
			nearest = vecLength(vecSub(enemy->pos, feet));
		}
		if (stage->tick - enemy->hitAt < PATIENCE_TICKS) {
			memory->missedFor = minInt(0, memory->missedFor);
		}
	}
	if (memory->missedFor > PATIENCE_TICKS) {
		memory->missedFor = -GIVE_UP_TICKS;
	} else {
		memory->missedFor = best ? memory->missedFor + 1 : 0;
	}
	return memory->missedFor < 0 ? 0 : best;
}

typedef struct {
	const Stage *stage;
	POOL(const Entity *, MOST_GOALS) goals;
} Errand;

static bool isGoal(const Stage *stage, const Entity *entity)
{
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		if (stage->content->mission->objectives.items[i].type == OT_DEFEAT_ALL_ENEMIES &&
		    stage->mission->objectives[i].status == OBJECTIVE_OPEN && entityIsHostile(entity)) {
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
	int script = standing ? mapTile(worldOf(stage)->terrain.map, cell)->starts : UNSET;
	return script != UNSET && !stage->mission->scripts[script].started;
}

/* With no goal in reach, a script may be what opens the way. */
static NavLink searchForWork(Search *search, Errand *errand, Cell here)
{
	Terrain terrain = worldOf(errand->stage)->terrain;
	NavLink link = {{UNSET, UNSET}};
	for (int pass = errand->goals.count == 0; pass < 2 && !mapHolds(terrain.map, link.from); pass++) {
		*search = searchStart(search->nodes, mapSize(terrain.map));
		link = navigationSearch(search, stageBoarding(errand->stage), terrain, here,
		                        (NavGoal){pass ? startsScript : reachesGoal, errand});
	}
	return link;
}

/* Follows the search back from the last link. Only the start of a long way is kept. */
static void keepRoute(BoardingMemory *memory, const Search *search, const Map *map, NavLink link)
{
	for (int depth = searchDepth(search, mapIndex(map, link.from)); depth >= 0; depth--) {
		if (depth < COUNT_OF(memory->route.items) && link.style != LINK_NONE) {
			memory->route.items[memory->route.count++] = link;
		}
		link = depth > 0 ? linkTo(search, map, link.from) : link;
	}
}

static void findRoute(BoardingMemory *memory, const Stage *stage, Cell here)
{
	const Map *map = worldOf(stage)->terrain.map;
	Errand errand = {stage};
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (isGoal(stage, entity) && !POOL_IS_FULL(errand.goals)) {
			errand.goals.items[errand.goals.count++] = entity;
		}
	}
	memory->route.count = 0;
	memory->searchAt = stage->tick + SEARCH_REST_TICKS;
	/* A script that is running may be about to give it a goal. */
	if (errand.goals.count == 0 && scriptsAreBusy(stage)) {
		return;
	}
	Search search = {allocate((size_t)mapSize(map) * sizeof(SearchNode))};
	NavLink last = searchForWork(&search, &errand, here);
	if (mapHolds(map, last.from)) {
		keepRoute(memory, &search, map, last);
		memory->searchAt = memory->route.count > 0 ? stage->tick : memory->searchAt;
	} else {
		memory->searchAt = stage->tick + PATIENCE_TICKS;
	}
	free(search.nodes);
}

/* Small enemies are shot before they arrive, but a boss that sweeps the floor has to be let past. */
static bool wouldBeRunOver(const Stage *stage, Vec centre, Shape body, int foresight)
{
	const Entity *boss = boardingBoss(stage);
	return boss && boss->enemy.def->gait == GAIT_SWEEP &&
	       shapeSweep((Shape){.half = vecAdd(shapeReach(body), shapeReach(boss->hitbox))}, vecSub(boss->pos, centre),
	                  vecScale(boss->step, 2 * (float)foresight), 0) != SWEEP_MISS;
}

static bool wouldBeHit(const Stage *stage, Vec feet, Shape body, int foresight)
{
	Vec centre = vecAlong(feet, UP, shapeReach(body).y);
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			if (shapeSweep(body, vecSub(bulletPos(block, lane), centre),
			               vecScale(bulletStep(block, lane), (float)foresight),
			               bulletRadius(bulletAt(block, lane)) + 2) != SWEEP_MISS) {
				return true;
			}
		}
	}
	return wouldBeRunOver(stage, centre, body, foresight);
}

static Input startLink(BoardingMemory *memory, const Stage *stage, NavLink link)
{
	/* A jump needs a fresh press. */
	if (link.style != LINK_WALK && leoOf(stage)->runner.jumpHeld) {
		return 0;
	}
	*memory = (BoardingMemory){memory->route, link, 1, memory->searchAt, memory->missedFor, memory->reactsAt};
	return inputOf(linkMoves(link, 0, &leoOf(stage)->runner, stageBoarding(stage)));
}

static Input travel(BoardingMemory *memory, const Stage *stage, Cell here)
{
	const Runner *runner = &leoOf(stage)->runner;
	bool onRoute = memory->route.count > 0 && cellIs(memory->route.items[memory->route.count - 1].from, here);
	if (!onRoute && stage->tick >= memory->searchAt) {
		findRoute(memory, stage, here);
		onRoute = memory->route.count > 0;
	}
	NavLink next = onRoute ? memory->route.items[memory->route.count - 1] : (NavLink){here};
	Moves centring = linkMoves((NavLink){here, LINK_WALK}, 0, runner, stageBoarding(stage));
	bool mustGo = next.style == LINK_WALK || terrainAt(worldOf(stage)->terrain, here) == TILE_SPRING;
	if (!onRoute || (centring.way && !mustGo)) {
		return inputOf(centring);
	}
	Input input = startLink(memory, stage, next);
	memory->route.count -= memory->link.style != LINK_NONE;
	return input;
}

/* Whether dropping from here would put him in its way. */
static bool isAboveSweeper(const Stage *stage, Vec feet)
{
	const Entity *boss = boardingBoss(stage);
	return boss && feet.y < boss->pos.y &&
	       wouldBeRunOver(stage, (Vec){feet.x, boss->pos.y}, stageBoarding(stage)->hitbox, NOTICING_FORESIGHT);
}

/* A beginner takes a while to answer each burst, and is sometimes too late. So slower fire is easier for it. */
static bool isAlert(Pilot *pilot, BoardingMemory *memory, const Stage *stage, Vec feet)
{
	if (pilot->kind != PILOT_NOVICE) {
		return true;
	}
	if (!wouldBeHit(stage, feet, stageBoarding(stage)->hitbox, NOTICING_FORESIGHT)) {
		memory->reactsAt = 0;
	} else if (!memory->reactsAt) {
		memory->reactsAt = stage->tick + randomInt(&pilot->random, NOVICE_REACTION, SLOWEST_REACTION);
	}
	return memory->reactsAt && stage->tick >= memory->reactsAt;
}

Input boardingPilot(Pilot *pilot, const Stage *stage)
{
	BoardingMemory *memory = (void *)pilot->own;
	const Boarding *rules = stageBoarding(stage);
	const Runner *runner = &leoOf(stage)->runner;
	memory->hasFlown |= !runner->body.grounded;
	if (memory->link.style != LINK_NONE &&
	    !linkIsOver(memory->link, memory->age, memory->hasFlown, runner, rules, worldOf(stage)->terrain)) {
		return inputOf(linkMoves(memory->link, memory->age++, runner, rules));
	}
	memory->link.style = LINK_NONE;
	if (!runner->body.grounded || stage->players->state != PLAYER_ACTIVE || stage->tick < leoOf(stage)->heldUntil) {
		return 0;
	}
	Cell here = runnerCell(runner, rules, worldOf(stage)->terrain);
	Vec feet = leoFeet(rules, runner->body.pos);
	if (terrainAt(worldOf(stage)->terrain, here) == TILE_SPRING) {
		return travel(memory, stage, here);
	}
	if (isAlert(pilot, memory, stage, feet) && wouldBeHit(stage, feet, rules->hitbox, DUCKING_FORESIGHT)) {
		bool canDuck = !wouldBeHit(stage, feet, rules->flatHitbox, DUCKING_FORESIGHT);
		return canDuck ? BUTTON_DOWN | BUTTON_FIRE : startLink(memory, stage, (NavLink){here, LINK_JUMP});
	}
	Input aim = aimAtNearest(memory, stage, feet);
	if (!aim && isAboveSweeper(stage, feet)) {
		return 0;
	}
	return aim ? aim : travel(memory, stage, here);
}
