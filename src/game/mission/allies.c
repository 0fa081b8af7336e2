/* Wards, which enemy fire can hurt, and cargo, which the ship collects. */
#include "game/mission/mission.h"

#include "game/bullets.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"

static const Behaviour allyBehaviour;

bool entityIsWard(const Entity *entity)
{
	return entityIsAlly(entity) && entity->ally.def->role == ROLE_WARD;
}

bool entityIsCargo(const Entity *entity)
{
	return entityIsAlly(entity) && entity->ally.def->role == ROLE_CARGO;
}

void allySpawn(Stage *stage, const Enemy *def, Vec at, Vec bound)
{
	Entity *self = entityAddAs(stage, &allyBehaviour, def, at);
	if (self) {
		self->ally = (AllyState){def, bound};
		self->heading = isnan(bound.x) ? DOWN : vecUnit(vecSub(bound, at));
		stageEmit(stage, entityEvent(self, EVENT_ALLY));
	}
}

const Entity *allyWardNear(const Stage *stage, Vec at)
{
	const Entity *nearest = NULL;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsWard(entity) && (!nearest || vecWithin(entity->pos, at, vecLength(vecSub(nearest->pos, at))))) {
			nearest = entity;
		}
	}
	return nearest;
}

/* Its hitbox turns with it, so bullets are swept in its own frame. */
static void takeFire(Stage *stage, Entity *self)
{
	Vec unturn = {-self->heading.x, self->heading.y};
	float reach = vecLength(shapeReach(self->hitbox));
	EACH_BLOCK (BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			Vec pos = bulletPos(block, lane);
			if (!self->removed && vecWithin(pos, self->pos, reach + block->header.reach) &&
			    bulletSweep(stage, bulletAt(block, lane), self->hitbox, vecTurn(vecSub(pos, self->pos), unturn),
			                vecTurn(bulletStep(block, lane), unturn)) != SWEEP_MISS) {
				bulletRemove(stage, block, lane);
				self->behaviour->takeDamage(stage, self,
				                            (Blow){(float)stage->content->game.campaign->bulletDamage, pos});
			}
		}
	}
}

static void travel(Stage *stage, Entity *self)
{
	float pace = perTick(self->ally.def->route.speed);
	if (isnan(self->ally.bound.x)) {
		self->step = (Vec){0};
		return;
	}
	/* Aimed afresh, or on a long way rounding would carry it past. */
	self->heading = vecUnit(vecSub(self->ally.bound, self->pos));
	self->step = vecScale(self->heading, pace);
	self->pos = vecAdd(self->pos, self->step);
	if (vecWithin(self->pos, self->ally.bound, pace + 1)) {
		self->ally.bound = (Vec){NAN, NAN};
		stageEmit(stage, entityEvent(self, EVENT_ARRIVE));
		missionCount(stage, self->def);
	}
}

static void tick(Stage *stage, Entity *self)
{
	const Enemy *def = self->ally.def;
	Player *player = playerNearest(stage, self->pos);
	if (def->role == ROLE_WARD) {
		travel(stage, self);
		takeFire(stage, self);
	} else if (player->state == PLAYER_ACTIVE &&
	           vecWithin(self->pos, player->pos, player->ship->reach + shapeReach(self->hitbox).x)) {
		Event event = entityEvent(self, EVENT_COLLECT);
		event.value = scoreChained(stage, player, def->score);
		stageEmit(stage, event);
		missionCount(stage, self->def);
		podsDrop(stage, def->drops.items, def->drops.count, self->pos);
		self->removed = true;
	}
}

static void takeDamage(Stage *stage, Entity *self, Blow blow)
{
	self->hitAt = stage->tick;
	self->health -= blow.damage;
	stageEmit(stage, (Event){EVENT_SHIELD_HIT, .at = blow.at});
	if (self->health <= 0) {
		self->behaviour->die(stage, self, blow.by);
	}
}

static void die(Stage *stage, Entity *self, Player *killer)
{
	(void)killer;
	Event event = entityEvent(self, EVENT_DETONATE);
	event.enemy = self->ally.def;
	stageEmit(stage, event);
	missionLoseWard(stage, self->def);
	self->removed = true;
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	const Enemy *def = self->ally.def;
	const Color friendly = RGB(0x50ffc0);
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.heading = self->heading;
	if (def->role == ROLE_CARGO) {
		sceneIcon(scene, SPRITE_GLOW, pose.at, 128, faded(friendly, 0.45F));
		pose.at.y += stage->mode->cargoBobs ? 4 * sineOfTurns(scene->seconds / 2) : 0;
	}
	pose.color = stage->tick - self->hitAt < HIT_GLOW_TICKS ? (Color)RGB(0xff9090) : WHITE;
	sceneSprite(scene, def->sprite, pose);
}

static const Behaviour allyBehaviour = {ENTITY_ALLY, tick, draw, takeDamage, die};
