#include "game/mounts.h"

#include "game/enemies.h"
#include "game/mode.h"

/* It may turn with its carrier. */
static void sit(const Stage *stage, Entity *self, const Entity *carrier, bool turns)
{
	const Seat *seat = &self->enemy.seat;
	float turn = seat->turn + (float)fmod((double)seat->def->orbit * (stage->tick - self->born) / TICK_RATE, 360);
	Vec offset = vecTurn((Vec){seat->def->x, seat->def->y}, vecFromAngle(turn));
	offset.x *= self->side;
	Vec at = vecAdd(carrier->pos, turns ? vecTurn(offset, carrier->heading) : offset);
	self->step = stage->tick == self->born ? carrier->step : vecSub(at, self->pos);
	self->pos = at;
	self->heading = vecFromAngle((seat->def->angle + turn) * self->side);
	self->heading = turns ? vecTurn(self->heading, carrier->heading) : self->heading;
}

/* A boss's mounts neither fire nor can be hurt until the boss does. */
static bool isReady(const Stage *stage, const Entity *self, const Entity *carrier)
{
	return boxHolds(stage->sight, self->pos) && (!entityIsBoss(carrier) || carrier->boss.status == BOSS_FIGHTING);
}

static bool hasGoneBy(const Stage *stage, const Entity *self)
{
	return self->enemy.isGround && stage->scroll.speed > 0 &&
	       self->pos.y - 1.5F * shapeReach(self->hitbox).y > FIELD_HEIGHT;
}

/* NULL if it has gone, and then so does the mount. */
static const Entity *carrierOrLeave(Stage *stage, Entity *self)
{
	const Entity *carrier = enemyCarrier(stage, self);
	if (!carrier) {
		enemyLeave(stage, self, boxHolds(stage->sight, self->pos) ? EVENT_DETONATE : EVENT_ESCAPE);
	}
	return carrier;
}

static void tickFree(Stage *stage, Entity *self)
{
	const Entity *carrier = carrierOrLeave(stage, self);
	if (!carrier) {
		return;
	}
	sit(stage, self, carrier, carrier->enemy.def->sprite->turns);
	if (self->enemy.appearedAt == UNSET) {
		enemyAppear(stage, self);
	}
	enemyAct(stage, self, true);
}

static void tickScrolling(Stage *stage, Entity *self)
{
	const Entity *carrier = carrierOrLeave(stage, self);
	if (!carrier) {
		return;
	}
	sit(stage, self, carrier, false);
	if (self->enemy.appearedAt == UNSET && isReady(stage, self, carrier)) {
		enemyAppear(stage, self);
	}
	if (hasGoneBy(stage, self)) {
		enemyLeave(stage, self, EVENT_ESCAPE);
	} else if (self->enemy.appearedAt != UNSET) {
		enemyAct(stage, self, true);
	}
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	Pose pose = enemyPose(scene, stage, self);
	pose.flipped = self->side < 0;
	enemyDrawPosed(scene, stage, self, pose);
}

static void takeDamage(Stage *stage, Entity *self, Blow blow)
{
	stage->mode->enemy->takeDamage(stage, self, blow);
}

static void die(Stage *stage, Entity *self, Player *killer)
{
	stage->mode->enemy->die(stage, self, killer);
}

static const Behaviour scrolling = {ENTITY_ENEMY, tickScrolling, draw, takeDamage, die};
static const Behaviour flyingFree = {ENTITY_ENEMY, tickFree, draw, takeDamage, die};

static void attach(Stage *stage, const Behaviour *behaviour, Entity *carrier, Seat seat, float side)
{
	const Enemy *def = seat.def->enemy;
	Entity *self = enemyAdd(stage, behaviour, def, carrier->pos,
	                        def->ground || (entityIsEnemy(carrier) && carrier->enemy.isGround));
	self->side = side * carrier->side;
	self->enemy.seat = seat;
	self->enemy.warped = entityIsBoss(carrier) ? carrier->boss.status == BOSS_FIGHTING : carrier->enemy.warped;
	carrier->mounts++;
	carrier->shields += seat.def->shields;
	carrier->engines += seat.def->drives;
	sit(stage, self, carrier, behaviour == &flyingFree && carrier->enemy.def->sprite->turns);
	enemyAnnounce(stage, self);
}

static void attachAll(Stage *stage, const Behaviour *behaviour, Entity *carrier, Mounts mounts, bool ofPhase)
{
	EACH (const Mount, mount, mounts) {
		for (int i = 0; i < mount->count * (1 + mount->twin); i++) {
			if (!entitiesHaveRoom(stage->entities)) {
				return;
			}
			Seat seat = {mount, carrier->handle, 360 * fraction(i % mount->count, mount->count), ofPhase};
			attach(stage, behaviour, carrier, seat, i < mount->count ? 1 : -1);
		}
	}
}

void mountsAttach(Stage *stage, Entity *carrier, Mounts mounts, bool ofPhase)
{
	attachAll(stage, &scrolling, carrier, mounts, ofPhase);
}

void mountsAttachFree(Stage *stage, Entity *carrier, Mounts mounts, bool ofPhase)
{
	attachAll(stage, &flyingFree, carrier, mounts, ofPhase);
}

void mountsDiscard(Stage *stage, Entity *carrier, bool onlyOfPhase)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entityIsEnemy(entity) && enemyCarrier(stage, entity) == carrier &&
		    (entity->enemy.seat.ofPhase || !onlyOfPhase)) {
			enemyLeave(stage, entity, EVENT_DETONATE);
		}
	}
}
