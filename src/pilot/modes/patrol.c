#include "pilot/modes/patrol.h"

enum { FIRING_RANGE = 300, ENGAGING_RANGE = 620 };

static const Entity *choosePrey(const Stage *stage)
{
	const Entity *best = NULL;
	float lowest = INFINITY;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		float cost = vecLength(vecSub(entity->pos, stage->player.pos));
		cost *= missionTargets(stage, entity) || (entityIsEnemy(entity) && entity->enemy.def->huntsWards) ? 0.2F : 1;
		if ((entity->solid || entityIsPod(entity) || entityIsCargo(entity)) && cost < lowest) {
			lowest = cost;
			best = entity;
		}
	}
	return best;
}

Input dogfightPlan(const Stage *stage, Intent *intent)
{
	const Player *player = &stage->player;
	const Entity *prey = choosePrey(stage);
	intent->goal = prey ? prey->pos : player->pos;
	intent->canFocus = false;
	if (!prey || !prey->solid || !vecWithin(prey->pos, player->pos, ENGAGING_RANGE)) {
		return 0;
	}
	Vec bearing = vecUnit(vecSub(prey->pos, player->pos));
	intent->goal = vecAlong(prey->pos, player->heading, -FIRING_RANGE - shapeReach(prey->hitbox).x);
	intent->alwaysFocused = true;
	return vecDot(player->heading, bearing) < 0.9F ? inputToward(vecEightWay(bearing)) : 0;
}
