#include "pilot/flying.h"

#include "game/mission/mission.h"
#include "game/ship/ship.h"

enum { HOME_Y = 760, SHOT_PACE = 25, HIGHEST_POD = 380 };

/* Where to sit for the entity, and how much it is worth going there; 0 if not at all. */
static float appeal(const Player *player, const Entity *entity, Vec *place)
{
	Vec ship = player->pos;
	if (entityIsPod(entity)) {
		*place = vecAlong(entity->pos, DOWN, 20);
		if (entity->pos.y < HIGHEST_POD || entity->pos.y > FIELD_HEIGHT - 10) {
			return 0;
		}
		return entity->pod.kind == POD_POINTS ? 2 : 6;
	}
	if (entityIsCargo(entity)) {
		*place = entity->pos;
		return 5;
	}
	if (!entity->solid || entity->pos.y > ship.y - 60) {
		return 0;
	}
	float lead = (ship.y - entity->pos.y) / (SHOT_PACE + maxFloat(entity->step.y, -10));
	*place = (Vec){entity->pos.x + entity->step.x * lead, HOME_Y};
	if (place->x < SHIP_MARGIN || place->x > FIELD_WIDTH - SHIP_MARGIN) {
		return 0;
	}
	return entityIsEnemy(entity) ? 1 + minFloat(entity->maxHealth, 60) / 60 : 4;
}

static Vec chooseGoal(const Stage *stage, const Player *player, bool *underTarget)
{
	Vec ship = player->pos, goal = {FIELD_WIDTH / 2.0F, HOME_Y};
	float best = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		Vec place = {0};
		float worth = appeal(player, entity, &place) / (160 + fabsf(place.x - ship.x));
		if (worth > best) {
			best = worth;
			goal = place;
			*underTarget = entity->maxHealth > 10 && fabsf(place.x - ship.x) < shapeReach(entity->hitbox).x;
		}
	}
	return goal;
}

static Input flyWell(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	const Player *player = &stage->players[pilot->player];
	if (player->state == PLAYER_STRUCK) {
		return player->held & BUTTON_BOMB ? BUTTON_FIRE : BUTTON_FIRE | BUTTON_BOMB;
	}
	if (stage->tick >= pilot->rethinkAt) {
		Intent intent = {player, .horizon = 40, .margin = 16, .canFocus = true, .current = pilot->move};
		intent.goal =
			stage->tick < pilot->detourUntil ? pilot->detour : chooseGoal(stage, player, &intent.prefersFocus);
		pilot->move = chooseMove(stage, &intent);
		pilot->work = intent.work;
		pilot->rethinkAt = stage->tick + 2;
	}
	return pilot->move | BUTTON_FIRE;
}

/* Looks a short way ahead and a little off, commits to each move for about a quarter of a second, and bombs only when
 * crowded. */
static Input flyPoorly(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	const Player *player = &stage->players[pilot->player];
	if (stage->tick < pilot->rethinkAt) {
		return pilot->move | BUTTON_FIRE;
	}
	int reaction = NOVICE_REACTION + randomInt(&pilot->random, -4, 6);
	Intent intent = {player,     .horizon = 32,    .margin = 26,          .commitment = NOVICE_REACTION,
	                 .blur = 12, .canFocus = true, .current = pilot->move};
	intent.goal = chooseGoal(stage, player, &intent.prefersFocus);
	intent.goal.x += randomFloat(&pilot->random, -30, 30);
	pilot->move = chooseMove(stage, &intent);
	pilot->work = intent.work;
	pilot->rethinkAt = stage->tick + reaction;
	bool panics = intent.doomed && randomChance(&pilot->random, 0.4F);
	return pilot->move | BUTTON_FIRE | (panics ? BUTTON_BOMB : 0);
}

Input flyingInput(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	return (pilot->kind == PILOT_NOVICE ? flyPoorly : flyWell)(pilot, stage, chooseMove);
}
