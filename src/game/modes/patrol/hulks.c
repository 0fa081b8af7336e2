#include "game/modes/patrol/hulks.h"

#include "game/enemies.h"

enum { BURN_TICKS = 3 * TICK_RATE, DRIFT_TICKS = 5 * TICK_RATE, BLAST_EVERY = 4, BLAST_SCATTER = 70 };

#define SCORCHED ((Color)RGB(0x70584c))

/* The way that its picture faces. */
static Vec facingOf(const Entity *hull)
{
	return (entityIsEnemy(hull) ? hull->enemy.def : hull->wreck.def)->sprite->turns ? hull->heading : DOWN;
}

static Vec unturned(Vec v, Vec heading)
{
	return vecTurn(v, (Vec){-heading.x, heading.y});
}

static void tickPart(Stage *stage, Entity *self)
{
	const Entity *hull = entityGet(stage->entities, self->wreck.carrier);
	self->removed = !hull || (!entityIsEnemy(hull) && stage->tick - hull->born >= BURN_TICKS);
	if (hull) {
		Vec at = vecAdd(hull->pos, vecTurn(self->wreck.seat, facingOf(hull)));
		self->step = vecSub(at, self->pos);
		self->pos = at;
		self->heading = vecTurn(self->wreck.facing, facingOf(hull));
	}
}

static void drawPart(const Scene *scene, const Stage *stage, const Entity *self)
{
	(void)stage;
	const Enemy *def = self->wreck.def;
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.heading = self->heading;
	pose.seconds = def->wreck ? pose.seconds : 0;
	pose.color = def->wreck ? WHITE : SCORCHED;
	sceneSprite(scene, def->wreck ? def->wreck : def->sprite, pose);
}

/* Blasts run from stern to bow, and then the whole of it goes up. */
static void tickHull(Stage *stage, Entity *self)
{
	int age = stage->tick - self->born;
	if (age < BURN_TICKS && age % BLAST_EVERY == 0) {
		Vec reach = shapeReach(self->hitbox);
		Vec spot = {reach.x * 0.6F * sineOfTurns((float)age * 0.093F),
		            reach.y * (2 * fraction(age % (BURN_TICKS / 2), BURN_TICKS / 2) - 1)};
		stageEmit(stage,
		          (Event){EVENT_BLAST, .at = vecAdd(self->pos, vecTurn(spot, self->heading)),
		                  .size = {BLAST_SCATTER, BLAST_SCATTER}, .name = self->def->name, .value = age / BLAST_EVERY});
	} else if (age == BURN_TICKS) {
		Event event = entityEvent(self, EVENT_DETONATE);
		event.enemy = self->wreck.def;
		stageEmit(stage, event);
	}
	self->removed = age >= BURN_TICKS + DRIFT_TICKS;
}

/* Each part of its sprite drifts its own way. */
static void drawHull(const Scene *scene, const Stage *stage, const Entity *self)
{
	int age = stage->tick - self->born;
	float drift = fraction(maxInt(0, age - BURN_TICKS), DRIFT_TICKS), apart = drift * (2 - drift);
	const Sprite *sprite = self->wreck.def->sprite;
	Sprite piece = *sprite;
	Pose pose = poseAt(scene, self->pos);
	pose.heading = self->heading;
	pose.color = faded(age < BURN_TICKS ? WHITE : SCORCHED, minFloat(1, 3 - 3 * drift));
	if (sprite->parts.count == 0) {
		sceneSprite(scene, sprite, pose);
	}
	for (int i = 0; i < sprite->parts.count; i++) {
		const Part *part = &sprite->parts.items[i];
		piece.parts.items = sprite->parts.items + i;
		piece.parts.count = 1;
		Vec way = {part->x * 0.5F + (i % 2 ? 130.0F : -130.0F), part->y * 0.5F};
		pose.at = vecAlong(self->pos, vecTurn(way, self->heading), apart);
		sceneSprite(scene, &piece, pose);
	}
}

static const Behaviour partBehaviour = {ENTITY_OTHER, tickPart, drawPart};
static const Behaviour hullBehaviour = {ENTITY_OTHER, tickHull, drawHull};

static void leaveHull(Stage *stage, const Entity *hull)
{
	Entity *self = entityAddAs(stage, &hullBehaviour, hull->enemy.def, hull->pos);
	if (!self) {
		return;
	}
	self->heading = facingOf(hull);
	self->altitude = ALTITUDE_HULL;
	self->wreck = (WreckState){hull->enemy.def};
	EACH_ENTITY (Entity, other, stage->entities) {
		if (other->behaviour == &partBehaviour && entityGet(stage->entities, other->wreck.carrier) == hull) {
			other->wreck.carrier = self->handle;
		}
	}
}

void hulkLeave(Stage *stage, const Entity *enemy)
{
	/* What it still carries goes up with it. */
	stageSpend(stage, enemy->mounts > 0 ? stage->entities->links.count : 0, WORK_GLANCE);
	EACH_ENTITY (const Entity, other, stage->entities) {
		if (enemy->mounts > 0 && entityIsEnemy(other) && enemyCarrier(stage, other) == enemy) {
			hulkLeave(stage, other);
		}
	}
	if (enemy->enemy.def->hull) {
		leaveHull(stage, enemy);
		return;
	}
	const Entity *hull = enemyCarrier(stage, enemy);
	while (hull && enemyCarrier(stage, hull)) {
		hull = enemyCarrier(stage, hull);
	}
	Entity *self = hull ? entityAddAs(stage, &partBehaviour, enemy->enemy.def, enemy->pos) : NULL;
	if (self) {
		self->heading = enemy->heading;
		self->altitude = ALTITUDE_WRECK;
		self->wreck = (WreckState){enemy->enemy.def, hull->handle,
		                           .seat = unturned(vecSub(enemy->pos, hull->pos), facingOf(hull)),
		                           .facing = unturned(enemy->heading, facingOf(hull))};
	}
}
