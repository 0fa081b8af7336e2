#include "pilot/pilot.h"

#include "pilot/modes/patrol.h"
#include "pilot/modes/tactics.h"

const char *const pilotNames[] = {"idle", "fire", "novice", "auto", NULL};

enum { HOME_Y = 760, SHOT_PACE = 25, NOVICE_REACTION = 14, HIGHEST_POD = 380, DUCKING_FORESIGHT = 16 };

Pilot pilotCreate(PilotKind kind, uint64_t seed)
{
	return (Pilot){kind, .random = {hashText(seed, "pilot")}};
}

/* Where to sit for the entity, and how much it is worth going there; 0 if not at all. */
static float appeal(const Stage *stage, const Entity *entity, Vec *place)
{
	Vec ship = stage->player.pos;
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

static Vec chooseGoal(const Stage *stage, bool *underTarget)
{
	Vec ship = stage->player.pos, goal = {FIELD_WIDTH / 2.0F, HOME_Y};
	float best = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		Vec place = {0};
		float worth = appeal(stage, entity, &place) / (160 + fabsf(place.x - ship.x));
		if (worth > best) {
			best = worth;
			goal = place;
			*underTarget = entity->maxHealth > 10 && fabsf(place.x - ship.x) < shapeReach(entity->hitbox).x;
		}
	}
	return goal;
}

/* In free flight, turning to face its prey comes first unless that flies into something. */
static Input chooseMove(const Stage *stage, Intent *intent)
{
	if (!stageIsPatrol(stage)) {
		return dodge(stage, intent);
	}
	Input turn = dogfightPlan(stage, intent);
	if (turn) {
		Intent turning = *intent;
		turning.alwaysFocused = false;
		turning.goal = vecAlong(stage->player.pos, inputDirection(turn), FIELD_WIDTH);
		turning.horizon /= 2;
		bool isSafe = dodge(stage, &turning) == turn;
		intent->work = turning.work;
		if (isSafe) {
			return turn;
		}
	}
	return dodge(stage, intent);
}

static Input flyWell(Pilot *pilot, const Stage *stage)
{
	const Player *player = &stage->player;
	if (player->mode == SHIP_STRUCK) {
		return player->held & BUTTON_BOMB ? BUTTON_FIRE : BUTTON_FIRE | BUTTON_BOMB;
	}
	if (stage->tick >= pilot->rethinkAt) {
		Intent intent = {.horizon = 40, .margin = 16, .canFocus = true, .current = pilot->move};
		intent.goal = stage->tick < pilot->detourUntil ? pilot->detour : chooseGoal(stage, &intent.prefersFocus);
		pilot->move = chooseMove(stage, &intent);
		pilot->work = intent.work;
		pilot->rethinkAt = stage->tick + 2;
	}
	return pilot->move | BUTTON_FIRE;
}

/* Looks a short way ahead and a little off, commits to each move for about a quarter of a second, and bombs only when
 * crowded. */
static Input flyPoorly(Pilot *pilot, const Stage *stage)
{
	if (stage->tick < pilot->rethinkAt) {
		return pilot->move | BUTTON_FIRE;
	}
	int reaction = NOVICE_REACTION + randomInt(&pilot->random, -4, 6);
	Intent intent = {.horizon = 32,
	                 .margin = 26,
	                 .commitment = NOVICE_REACTION,
	                 .blur = 12,
	                 .canFocus = true,
	                 .current = pilot->move};
	intent.goal = chooseGoal(stage, &intent.prefersFocus);
	intent.goal.x += randomFloat(&pilot->random, -30, 30);
	pilot->move = chooseMove(stage, &intent);
	pilot->work = intent.work;
	pilot->rethinkAt = stage->tick + reaction;
	bool panics = intent.doomed && randomChance(&pilot->random, 0.4F);
	return pilot->move | BUTTON_FIRE | (panics ? BUTTON_BOMB : 0);
}

/* In tactics it takes a moment over each order, so that it can be watched. */
static Input playOnMap(Pilot *pilot, const Stage *stage)
{
	bool isNovice = pilot->kind == PILOT_NOVICE;
	if (stageIs(stage, MODE_BOARDING)) {
		return raiderInput(&pilot->raider, stage, isNovice ? 0 : DUCKING_FORESIGHT);
	}
	if (stage->tick < pilot->rethinkAt || !battleTakesOrders(stage)) {
		return ORDER_NONE;
	}
	pilot->rethinkAt = stage->tick + (isNovice ? 3 : 1) * NOVICE_REACTION;
	return commanderOrder(stage);
}

Input pilotInput(Pilot *pilot, const Stage *stage)
{
	pilot->work = 0;
	if (stage->ground.rules && pilot->kind >= PILOT_NOVICE) {
		return playOnMap(pilot, stage);
	}
	switch (pilot->kind) {
	case PILOT_FIRE:
		return BUTTON_FIRE;
	case PILOT_NOVICE:
		return flyPoorly(pilot, stage);
	case PILOT_AUTO:
		return flyWell(pilot, stage);
	default:
		return 0;
	}
}
