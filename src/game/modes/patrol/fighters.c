#include "game/modes/patrol/fighters.h"

#include "game/enemies.h"
#include "game/mission/mission.h"
#include "game/modes/patrol/hulks.h"

typedef struct {
	bool breakingOff, isWingman;
	Handle partner;
	int tailedFor, evadesUntil; /* ticks */
	Vec escape;
} Fighter;

ENEMY_OWN_STATE(Fighter, fighterOf)

enum {
	BREAK_RANGE = 190,
	JOUST_OVERSHOOT = 620,
	ORBIT_RADIUS = 330,
	STALK_RANGE = 430,
	CATCH_UP_RANGE = 1300,
	CATCH_UP_TURN = 180,
	ELBOW_ROOM = 90,
	NEIGHBOURS = 8
};

enum { WING_GAP = 100, PINCER_RANGE = 560, PINCER_DEPTH = 300 };
enum { TAIL_RANGE = 560, EVADE_TICKS = 45, EVADE_REST_TICKS = 2 * TICK_RATE };

bool fighterSeesShip(const Stage *stage, const Entity *self)
{
	Vec reach = stage->content->old.patrolsCanBeSniped ? (Vec){0} : shapeReach(self->hitbox);
	return boxHolds(boxGrown(stage->sight, maxFloat(reach.x, reach.y)), self->pos);
}

bool fighterIsEmplaced(const Stage *stage, const Entity *self)
{
	return !stage->content->old.patrolsCanBeSniped &&
	       (self->enemy.seat.def || self->enemy.def->manoeuvre == MANOEUVRE_STILL);
}

/* It becomes the wingman of the first of its kind that has none. If neither has been seen yet, they come together. */
static void pairUp(Stage *stage, Entity *self)
{
	stageSpend(stage, stage->entities->links.count, WORK_GLANCE);
	EACH_ENTITY (Entity, other, stage->entities) {
		if (other != self && entityIsEnemy(other) && other->def == self->def && !other->enemy.seat.def &&
		    !entityGet(stage->entities, fighterOf(other)->partner)) {
			fighterOf(other)->partner = self->handle;
			fighterOf(other)->isWingman = false;
			*fighterOf(self) = (Fighter){.isWingman = true, .partner = other->handle};
			if (other->born == self->born && !fighterSeesShip(stage, other) && !fighterSeesShip(stage, self)) {
				self->pos = vecAlong(other->pos, other->heading, -WING_GAP);
			}
			return;
		}
	}
}

bool fighterArrive(Stage *stage, Entity *self, Departure departure)
{
	self->side = departure.side;
	if (self->enemy.def->pairs && self->enemy.def->manoeuvre != MANOEUVRE_STILL) {
		pairUp(stage, self);
	}
	self->heading = self->enemy.def->manoeuvre == MANOEUVRE_STILL ? DOWN : playerDirectionFrom(stage, self->pos);
	enemyAppear(stage, self);
	return boxHolds(stage->sight, self->pos);
}

static Vec breakAway(Entity *self, Vec towards, float distance, float tooNear, float farEnough)
{
	Fighter *fighter = fighterOf(self);
	fighter->breakingOff = distance < tooNear || (fighter->breakingOff && distance <= farEnough);
	return fighter->breakingOff ? (Vec){0} : towards;
}

/* Where it wants to head. `pace` is the share of its speed to fly at. */
static Vec wish(Entity *self, Vec prey, float *pace)
{
	Vec gap = vecSub(prey, self->pos), towards = vecUnit(gap);
	Vec around = vecScale(vecSideways(towards), self->handle.generation % 2 ? 1 : -1);
	float distance = vecLength(gap);
	switch (self->enemy.def->manoeuvre) {
	case MANOEUVRE_JOUST:
		/* It commits to its line, and turns only once it is far past. */
		*pace = fighterOf(self)->breakingOff ? 1.3F : 1;
		return vecAdd(breakAway(self, towards, distance, 2 * BREAK_RANGE, JOUST_OVERSHOOT),
		              vecScale(self->heading, 0.01F));
	case MANOEUVRE_ORBIT:
		return vecAlong(around, towards, clampFloat((distance - ORBIT_RADIUS) / 80, -2, 3));
	case MANOEUVRE_STALK:
		distance -= self->enemy.def->hull ? shapeReach(self->hitbox).y : 0;
		*pace = clampFloat((distance - STALK_RANGE) / 120, -0.7F, 1);
		return towards;
	default:
		breakAway(self, towards, distance, BREAK_RANGE, 2.4F * BREAK_RANGE);
		return fighterOf(self)->breakingOff ? vecSub(around, towards) : towards;
	}
}

/* Away from the next few in the list, which came at about the same time: enough to keep a flight from stacking up. */
static Vec elbowRoom(const Stage *stage, const Entity *self)
{
	Vec push = {0};
	const Entity *other = self;
	for (int i = 0; i < NEIGHBOURS && (other = entityFrom(stage->entities, other->next)); i++) {
		if (vecWithin(other->pos, self->pos, ELBOW_ROOM) && !entityIsPod(other) && other->altitude == ALTITUDE_AIR) {
			push = vecAdd(push, vecUnit(vecSub(self->pos, other->pos)));
		}
	}
	return push;
}

/* A wingman keeps to its leader's side on the way in, and then goes round behind the ship while the leader holds its
 * eye. Returns whether it has a place to get to first. */
static bool findStation(const Stage *stage, const Entity *self, Vec *station)
{
	const Entity *leader = fighterOf(self)->isWingman ? entityGet(stage->entities, fighterOf(self)->partner) : NULL;
	if (!leader) {
		return false;
	}
	const Player *player = playerNearest(stage, self->pos);
	if (!vecWithin(leader->pos, player->pos, PINCER_RANGE)) {
		*station = vecAlong(vecAlong(leader->pos, leader->heading, WING_GAP), vecSideways(leader->heading), WING_GAP);
		return !vecWithin(self->pos, player->pos, PINCER_RANGE);
	}
	Vec front = vecUnit(vecSub(leader->pos, player->pos)), own = vecUnit(vecSub(self->pos, player->pos));
	Vec flank = vecScale(vecSideways(own), vecDot(vecSideways(own), front) > 0 ? -1 : 1);
	*station = vecAlong(player->pos, vecUnit(vecAdd(own, flank)), 1.4F * PINCER_DEPTH);
	return vecDot(front, own) > -0.3F;
}

/* With the ship behind it and pointing at it, it soon swerves out of the line of fire; the sooner, the higher the rank.
 * Then it must rest, which is the time to hit it. */
static bool evade(const Stage *stage, const Entity *self)
{
	Fighter *fighter = fighterOf(self);
	const Player *player = playerNearest(stage, self->pos);
	Vec bearing = vecUnit(vecSub(self->pos, player->pos)), aside = vecSideways(bearing);
	bool isTailed = vecWithin(self->pos, player->pos, TAIL_RANGE) && vecDot(bearing, player->heading) > 0.9F &&
	                vecDot(bearing, self->heading) > -0.3F;
	bool isRested = fighter->evadesUntil == 0 || stage->tick > fighter->evadesUntil + EVADE_REST_TICKS;
	fighter->tailedFor = isTailed && isRested ? fighter->tailedFor + 1 : 0;
	if ((float)fighter->tailedFor > 50 - 35 * stage->challenge.rank) {
		fighter->evadesUntil = stage->tick + EVADE_TICKS;
		fighter->escape = vecUnit(vecAlong(vecScale(aside, vecDot(aside, self->heading) < 0 ? -1 : 1), bearing, -0.4F));
	}
	return stage->tick < fighter->evadesUntil;
}

/* The share of its engines that it has left, or 1 if it never had any. */
static float thrust(const Entity *self)
{
	int fitted = 0;
	EACH (const Mount, mount, self->enemy.def->mounts) {
		fitted += mount->drives * mount->count * (1 + mount->twin);
	}
	return fitted > 0 ? fraction(self->engines, fitted) : 1;
}

static void fly(const Stage *stage, Entity *self)
{
	const Enemy *def = self->enemy.def;
	if (def->manoeuvre == MANOEUVRE_STILL) {
		return;
	}
	const Entity *ward = def->huntsWards ? allyWardNear(stage, self->pos) : NULL;
	Vec prey = ward ? ward->pos : playerNearest(stage, self->pos)->pos;
	Vec push = def->hull ? (Vec){0} : elbowRoom(stage, self), station;
	/* One that is far away turns back and hurries, however clumsy it is, so that nobody waits for it. */
	bool isFar = !def->hull && !vecWithin(self->pos, prey, CATCH_UP_RANGE);
	float pace = 1, turn = isFar ? maxFloat(self->enemy.route.turn, CATCH_UP_TURN) : self->enemy.route.turn;
	Vec way = wish(self, prey, &pace);
	if (def->evades && evade(stage, self)) {
		way = fighterOf(self)->escape;
		pace = 1.9F;
		turn *= 3;
	} else if (!isFar && !ward && findStation(stage, self, &station)) {
		way = vecSub(station, self->pos);
		pace = 1.2F;
	}
	float power = thrust(self);
	self->heading = vecUnit(vecSteer(self->heading, vecUnit(way), vecFromAngle(perTick(turn * power))));
	pace *= (isFar ? 2.5F : 1) * power;
	self->step = vecAdd(vecScale(self->heading, perTick(self->enemy.route.speed) * pace), push);
	self->pos = vecAdd(self->pos, self->step);
}

static void tick(Stage *stage, Entity *self)
{
	stageSpend(stage, self->enemy.def->huntsWards ? stage->entities->links.count : 0, WORK_GLANCE);
	fly(stage, self);
	enemyAct(stage, self, false);
}

static void takeDamage(Stage *stage, Entity *self, Blow blow)
{
	if (!fighterSeesShip(stage, self) && !stage->content->old.patrolsCanBeSniped) {
		return;
	}
	if (self->hitAt < self->born && fighterIsEmplaced(stage, self)) {
		self->enemy.armament.due[0] = stage->tick;
	}
	enemyTakeDamage(stage, self, blow);
}

static void die(Stage *stage, Entity *self, Player *killer)
{
	if (self->enemy.isGround) {
		hulkLeave(stage, self);
	}
	enemyDie(stage, self, killer);
}

const Behaviour fighterBehaviour = {ENTITY_ENEMY, tick, enemyDraw, takeDamage, die};
