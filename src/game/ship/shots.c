#include "game/ship/shots.h"

#include "game/bullets.h"
#include "game/mode.h"

/* Each solid entity's bounds over this tick, packed so that most can be ruled out without visiting it. */
typedef struct {
	float left, right, top, bottom;
	Entity *entity;
} Target;

void barrelFire(Stage *stage, const Player *player, const Barrel *barrel, Vec from, Vec forward, float side)
{
	float spread = mix(1, player->ship->focusSpread, player->focus);
	for (int twin = 0; twin <= barrel->twin && !POOL_IS_FULL(*stage->shots); twin++) {
		float way = twin ? -side : side;
		Vec heading = vecTurn(forward, vecFromAngle(-barrel->angle * spread * way));
		stage->shots->items[stage->shots->count++] =
			(Shot){barrel, vecAlong(from, vecSideways(forward), -barrel->x * way),
		           vecScale(heading, perTick(barrel->speed)), stage->tick, player->index};
	}
}

static int gatherTargets(Stage *stage, Target *targets)
{
	int count = 0;
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entity->solid) {
			Vec reach = vecAdd(shapeReach(entity->hitbox),
			                   (Vec){fabsf(entity->step.x) + SHOT_RADIUS, fabsf(entity->step.y) + SHOT_RADIUS});
			targets[count++] = (Target){entity->pos.x - reach.x, entity->pos.x + reach.x, entity->pos.y - reach.y,
			                            entity->pos.y + reach.y, entity};
		}
	}
	return count;
}

/* Returns whether the shot hit something during its step, a wall included. */
static bool strike(Stage *stage, const Shot *shot, const Target *targets, int count)
{
	Vec to = vecAdd(shot->pos, shot->step);
	float left = minFloat(shot->pos.x, to.x), right = maxFloat(shot->pos.x, to.x);
	float top = minFloat(shot->pos.y, to.y), bottom = maxFloat(shot->pos.y, to.y),
		  earliest = stageWallAlong(stage, shot->pos, shot->step);
	Entity *victim = NULL;
	for (const Target *target = targets; target < targets + count; target++) {
		Entity *entity = target->entity;
		if ((right < target->left) | (left > target->right) | (bottom < target->top) | (top > target->bottom) ||
		    !entity->solid || entity->removed) {
			continue;
		}
		stageSpend(stage, 1, WORK_SWEEP);
		Vec from = vecSub(shot->pos, vecSub(entity->pos, entity->step));
		float contact = shapeSweep(entity->hitbox, from, vecSub(shot->step, entity->step), SHOT_RADIUS);
		if (contact < earliest) {
			earliest = contact;
			victim = entity;
		}
	}
	if (victim) {
		entityDamage(
			stage, victim,
			(Blow){shot->barrel->damage, vecAlong(shot->pos, shot->step, earliest), &stage->players[shot->player]});
	} else if (earliest != SWEEP_MISS) {
		stageEmit(stage, (Event){EVENT_RICOCHET, .at = vecAlong(shot->pos, shot->step, earliest)});
	}
	return earliest != SWEEP_MISS;
}

static bool fliesOn(const Stage *stage, const Shot *shot)
{
	return stage->mode->shotLife ? stage->tick + 1 - shot->born < stage->mode->shotLife(stage)
	                             : boxHolds(boxGrown(stage->sight, BULLET_MARGIN), shot->pos);
}

void shotsTick(Stage *stage)
{
	if (stage->shots->count == 0) {
		return;
	}
	Target targets[MAX_ENTITIES];
	int count = gatherTargets(stage, targets), kept = 0;
	stageSpend(stage, count * stage->shots->count, WORK_TARGET);
	EACH (Shot, shot, *stage->shots) {
		bool spent = strike(stage, shot, targets, count);
		shot->pos = vecAdd(shot->pos, shot->step);
		if (!spent && fliesOn(stage, shot)) {
			stage->shots->items[kept++] = *shot;
		}
	}
	stage->shots->count = kept;
}

void shotsDraw(const Scene *scene, const Shots *shots)
{
	EACH (const Shot, shot, *shots) {
		Pose pose = poseAt(scene, sceneAt(scene, shot->pos, shot->step));
		pose.heading = vecUnit(shot->step);
		sceneSprite(scene, shot->barrel->sprite, pose);
	}
}
