#include "game/ship/shots.h"

#include "game/bullets.h"
#include "game/mode.h"
#include "game/ship/pounce.h"

enum { BEAM_LENGTH = 1000, HOMING_TICKS = 3 * TICK_RATE, GONE = -1 };

typedef struct {
	float left, right, top, bottom;
} Extent;

/* Each solid entity's extent over this tick, packed so that most can be ruled out without visiting it. */
typedef struct {
	Extent extent;
	Entity *entity;
} Target;

typedef struct {
	int count;
	Extent all; /* Most shots are outside this for most of their flight. */
	Target items[MAX_ENTITIES];
} Targets;

static bool areApart(Extent a, Extent b)
{
	return (a.right < b.left) | (a.left > b.right) | (a.bottom < b.top) | (a.top > b.bottom);
}

static Extent extentOf(const Shot *shot)
{
	Vec from = shot->pos, to = vecAdd(from, shot->step);
	float extra = shot->barrel->radius - SHOT_RADIUS;
	return (Extent){minFloat(from.x, to.x) - extra, maxFloat(from.x, to.x) + extra, minFloat(from.y, to.y) - extra,
	                maxFloat(from.y, to.y) + extra};
}

static Vec anchorPos(const Player *player, ShotAnchor anchor)
{
	return anchor == ON_SHIP ? player->pos
	                         : vecAdd(player->pos, playerSidearmOffset(player, anchor == ON_RIGHT_SIDEARM));
}

void barrelFire(Stage *stage, const Player *player, const Barrel *barrel, Firing firing)
{
	bool hasRange = !isnan(barrel->range);
	float length = !barrel->beam ? perTick(barrel->speed) : hasRange ? barrel->range : BEAM_LENGTH;
	/* One that homes could circle for ever. */
	int ends = barrel->beam         ? stage->tick + maxInt(1, firing.lasts)
	           : hasRange           ? stage->tick + (int)ceilf(barrel->range / length)
	           : barrel->homing > 0 ? stage->tick + HOMING_TICKS
	                                : NEVER;
	for (int twin = 0; twin <= barrel->twin && !POOL_IS_FULL(*stage->shots); twin++) {
		float way = twin ? -firing.side : firing.side;
		Vec heading = vecTurn(firing.forward, vecFromAngle(-barrel->angle * firing.spread * way));
		Vec pos =
			vecAlong(vecAlong(firing.from, firing.forward, -barrel->y), vecSideways(firing.forward), -barrel->x * way);
		stage->shots->items[stage->shots->count++] = (Shot){barrel,
		                                                    pos,
		                                                    vecScale(heading, length),
		                                                    stage->tick,
		                                                    player->index,
		                                                    ends,
		                                                    barrel->pierce,
		                                                    firing.power,
		                                                    firing.anchor,
		                                                    vecSub(pos, anchorPos(player, firing.anchor))};
	}
}

static void gatherTargets(Stage *stage, Targets *targets)
{
	Extent all = {INFINITY, -INFINITY, INFINITY, -INFINITY};
	targets->count = 0;
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entity->solid) {
			Vec reach = vecAdd(shapeReach(entity->hitbox),
			                   (Vec){fabsf(entity->step.x) + SHOT_RADIUS, fabsf(entity->step.y) + SHOT_RADIUS});
			Extent own = {entity->pos.x - reach.x, entity->pos.x + reach.x, entity->pos.y - reach.y,
			              entity->pos.y + reach.y};
			targets->items[targets->count++] = (Target){own, entity};
			all = (Extent){minFloat(all.left, own.left), maxFloat(all.right, own.right), minFloat(all.top, own.top),
			               maxFloat(all.bottom, own.bottom)};
		}
	}
	targets->all = all;
}

static bool canBeHit(const Entity *entity)
{
	return entity->solid && !entity->removed;
}

/* How far through its step a shot meets something. */
typedef struct {
	float time;
	const Target *target; /* NULL for a wall, or nothing */
} Contact;

/* The first that comes after `last`, and before `wall`. */
static Contact nextContact(Stage *stage, const Shot *shot, const Targets *targets, Contact last, float wall)
{
	Extent extent = extentOf(shot);
	/* A shot that is still inside an enemy has hit it already. */
	bool skipsInside = shot->pierces < shot->barrel->pierce && shot->born < stage->tick;
	Contact next = {wall};
	for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
		const Entity *entity = target->entity;
		if (areApart(extent, target->extent) || !canBeHit(entity)) {
			continue;
		}
		stageSpend(stage, 1, WORK_SWEEP);
		Vec moved = shot->barrel->beam ? (Vec){0} : entity->step;
		float time = shapeSweep(entity->hitbox, vecSub(shot->pos, vecSub(entity->pos, moved)),
		                        vecSub(shot->step, moved), shot->barrel->radius);
		bool comesAfter = !last.target || time > last.time || (time == last.time && target > last.target);
		if (time < next.time && comesAfter && !(skipsInside && time == 0)) {
			next = (Contact){time, target};
		}
	}
	return next;
}

static void hurt(Stage *stage, const Shot *shot, const Targets *targets, Contact contact)
{
	Player *player = &stage->players[shot->player];
	Blow blow = {shot->barrel->damage * shot->power * pouncePower(stage, player),
	             vecAlong(shot->pos, shot->step, contact.time), player};
	entityDamage(stage, contact.target->entity, blow);
	float splash = shot->barrel->splash;
	if (splash == 0) {
		return;
	}
	playerEmit(stage, player, (Event){EVENT_SPLASH, .at = blow.at, .size = {splash, splash}});
	stageSpend(stage, targets->count, WORK_SWEEP);
	for (const Target *other = targets->items; other < targets->items + targets->count; other++) {
		Entity *entity = other->entity;
		if (other != contact.target &&
		    shapeSweep(entity->hitbox, vecSub(blow.at, entity->pos), (Vec){0}, splash) == 0) {
			entityDamage(stage, entity, (Blow){blow.damage / 2, entity->pos, player});
		}
	}
}

/* Returns how far through its step the shot is stopped, or SWEEP_MISS. */
static float strike(Stage *stage, Shot *shot, const Targets *targets)
{
	float wall = stageWallAlong(stage, shot->pos, shot->step);
	Contact contact = {0};
	while ((contact = nextContact(stage, shot, targets, contact, wall)).target) {
		hurt(stage, shot, targets, contact);
		if (shot->pierces-- == 0) {
			return contact.time;
		}
		stageSpend(stage, targets->count, WORK_TARGET);
	}
	if (wall != SWEEP_MISS) {
		stageEmit(stage, (Event){EVENT_RICOCHET, .at = vecAlong(shot->pos, shot->step, wall)});
	}
	return wall;
}

static void home(Stage *stage, Shot *shot, const Targets *targets)
{
	Vec nearest = {INFINITY, 0};
	stageSpend(stage, targets->count, WORK_TARGET);
	for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
		Vec gap = vecSub(target->entity->pos, shot->pos);
		if (vecDot(gap, gap) < vecDot(nearest, nearest) && canBeHit(target->entity) &&
		    boxHolds(stage->sight, target->entity->pos)) {
			nearest = gap;
		}
	}
	if (nearest.x != INFINITY) {
		shot->step =
			vecScale(vecSteer(vecUnit(shot->step), vecUnit(nearest), vecFromAngle(perTick(shot->barrel->homing))),
		             perTick(shot->barrel->speed));
	}
}

/* Returns whether it is still there. */
static bool burn(Stage *stage, Shot *shot, const Targets *targets)
{
	const Player *player = &stage->players[shot->player];
	if (shot->born == stage->tick) {
		shot->step = vecScale(shot->step, minFloat(1, strike(stage, shot, targets)));
	} else if (shot->anchor != ON_NOTHING) {
		shot->pos = vecAdd(anchorPos(player, shot->anchor), shot->offset);
	}
	return stage->tick < shot->ends && player->state == PLAYER_ACTIVE;
}

static bool fliesOn(const Stage *stage, const Shot *shot, Box sky)
{
	return stage->mode->shotLife ? stage->tick + 1 - shot->born < stage->mode->shotLife(stage)
	                             : boxHolds(sky, shot->pos);
}

/* The same. */
static bool fly(Stage *stage, Shot *shot, const Targets *targets, Box sky)
{
	if (shot->barrel->homing > 0) {
		home(stage, shot, targets);
	}
	bool isInTheOpen = !stage->mode->wallAlong && areApart(extentOf(shot), targets->all);
	bool spent = !isInTheOpen && strike(stage, shot, targets) != SWEEP_MISS;
	shot->pos = vecAdd(shot->pos, shot->step);
	return !spent && stage->tick + 1 < shot->ends && fliesOn(stage, shot, sky);
}

void shotsTick(Stage *stage)
{
	if (stage->shots->count == 0) {
		return;
	}
	Targets targets;
	gatherTargets(stage, &targets);
	stageSpend(stage, targets.count * stage->shots->count, WORK_TARGET);
	Box sky = boxGrown(stage->sight, BULLET_MARGIN);
	int kept = MAX_SHOTS;
	EACH (Shot, shot, *stage->shots) {
		if (!(shot->barrel->beam ? burn(stage, shot, &targets) : fly(stage, shot, &targets, sky))) {
			shot->ends = GONE;
			kept = minInt(kept, (int)(shot - stage->shots->items));
		}
	}
	/* This has a pass of its own, since a processor stalls on copying what it has just written. */
	kept = minInt(kept, stage->shots->count);
	for (int i = kept + 1; i < stage->shots->count; i++) {
		if (stage->shots->items[i].ends != GONE) {
			stage->shots->items[kept++] = stage->shots->items[i];
		}
	}
	stage->shots->count = kept;
}
