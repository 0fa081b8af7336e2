#include "game/modes/patrol/fighters.h"

#include "game/enemies.h"
#include "game/mission/mission.h"

typedef struct {
	bool breakingOff;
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

bool fighterArrive(Stage *stage, Entity *self, Departure departure)
{
	self->side = departure.side;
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
		if (vecWithin(other->pos, self->pos, ELBOW_ROOM) && !entityIsPod(other)) {
			push = vecAdd(push, vecUnit(vecSub(self->pos, other->pos)));
		}
	}
	return push;
}

static void fly(const Stage *stage, Entity *self)
{
	const Enemy *def = self->enemy.def;
	if (def->manoeuvre == MANOEUVRE_STILL) {
		return;
	}
	const Entity *ward = def->huntsWards ? allyWardNear(stage, self->pos) : NULL;
	Vec prey = ward ? ward->pos : playerNearest(stage, self->pos)->pos, push = elbowRoom(stage, self);
	/* One that is far away turns back and hurries, however clumsy it is, so that nobody waits for it. */
	bool isFar = !vecWithin(self->pos, prey, CATCH_UP_RANGE);
	float pace = 1, turn = isFar ? maxFloat(self->enemy.route.turn, CATCH_UP_TURN) : self->enemy.route.turn;
	self->heading = vecUnit(vecSteer(self->heading, vecUnit(wish(self, prey, &pace)), vecFromAngle(perTick(turn))));
	pace *= isFar ? 2.5F : 1;
	self->step = vecAdd(vecScale(self->heading, perTick(self->enemy.route.speed) * pace), push);
	self->pos = vecAdd(self->pos, self->step);
}

static void tick(Stage *stage, Entity *self)
{
	stageSpend(stage, self->enemy.def->huntsWards ? stage->entities->links.count : 0, WORK_GLANCE);
	fly(stage, self);
	enemyAct(stage, self, false);
}

const Behaviour fighterBehaviour = {ENTITY_ENEMY, tick, enemyDraw, enemyTakeDamage, enemyDie};
