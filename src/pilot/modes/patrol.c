/* The pilot in free flight: where it wants to be, and which way it must face. */
#include "game/mission/mission.h"
#include "pilot/flying.h"

enum { FIRING_RANGE = 300, ENGAGING_RANGE = 620, RAID_RANGE = 700 };

/* What is asked for, what threatens a ward, and the parts that bring a capital ship down. */
static bool isUrgent(const Stage *stage, const Entity *entity)
{
	const Mount *mount = entityIsEnemy(entity) ? entity->enemy.seat.def : NULL;
	return missionTargets(stage, entity) || (entityIsEnemy(entity) && entity->enemy.def->huntsWards) ||
	       (mount && (mount->shields || mount->vital));
}

/* One that has reached a ward can't wait, even for a duel that is nearly won. */
static bool isRaiding(const Stage *stage, const Entity *entity)
{
	const Entity *ward =
		entityIsEnemy(entity) && entity->enemy.def->huntsWards ? allyWardNear(stage, entity->pos) : NULL;
	return ward && vecWithin(ward->pos, entity->pos, RAID_RANGE);
}

static const Entity *choosePrey(const Stage *stage, const Player *player)
{
	const Entity *best = NULL;
	float lowest = INFINITY;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		float cost = vecLength(vecSub(entity->pos, player->pos));
		cost *= isRaiding(stage, entity) ? 0.02F : isUrgent(stage, entity) ? 0.2F : 1;
		if ((entity->solid || entityIsPod(entity) || entityIsCargo(entity)) && cost < lowest) {
			lowest = cost;
			best = entity;
		}
	}
	return best;
}

static bool isFacing(const Player *player, const Entity *prey)
{
	return vecDot(player->heading, vecUnit(vecSub(prey->pos, player->pos))) >= 0.9F;
}

/* Fills in the intent's goal. Returns a move that turns the ship, or 0 if it faces well enough. */
static Input planAttack(const Stage *stage, Intent *intent)
{
	const Player *player = intent->player;
	const Entity *prey = choosePrey(stage, player);
	intent->goal = prey ? prey->pos : player->pos;
	intent->canFocus = false;
	if (!prey || !prey->solid || !vecWithin(prey->pos, player->pos, ENGAGING_RANGE)) {
		return 0;
	}
	Vec bearing = vecUnit(vecSub(prey->pos, player->pos));
	intent->goal = vecAlong(prey->pos, player->heading, -FIRING_RANGE - shapeReach(prey->hitbox).x);
	intent->alwaysFocused = true;
	return isFacing(player, prey) ? 0 : inputToward(vecEightWay(bearing));
}

/* Turning to face its prey comes first unless that flies into something. */
static Input chooseMove(const Stage *stage, Intent *intent)
{
	intent->roams = true;
	Input turn = planAttack(stage, intent);
	if (turn) {
		Intent turning = *intent;
		turning.alwaysFocused = false;
		turning.goal = vecAlong(intent->player->pos, inputDirection(turn), FIELD_WIDTH);
		turning.horizon /= 2;
		bool isSafe = dodge(stage, &turning) == turn;
		intent->work = turning.work;
		if (isSafe) {
			return turn;
		}
	}
	return dodge(stage, intent);
}

static bool shouldLooseCharge(const Stage *stage, const Player *player)
{
	const Entity *prey = player->charge == player->ship->chargeTime ? choosePrey(stage, player) : NULL;
	return prey && prey->solid && boxHolds(stage->sight, prey->pos) && isFacing(player, prey);
}

Input patrolPilot(Pilot *pilot, const Stage *stage)
{
	Input input = flyingInput(pilot, stage, chooseMove);
	/* Letting go of fire looses a charge, and unlike letting go of focus it doesn't turn the ship. */
	return shouldLooseCharge(stage, &stage->players[pilot->player]) ? input & (Input)~BUTTON_FIRE : input;
}
