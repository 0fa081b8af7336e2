#include "pilot/aim.h"

#include "game/boss/bosses.h"
#include "game/mission/mission.h"
#include "pilot/arms.h"

enum { HOME_Y = 760, HIGHEST_POD = 380, HIGHEST_STATION = 300, PARTNERS_APART = 70, BOSS_BERTH = 120 };
enum { TOUGH_HEALTH = 10 };

/* The share of a weapon's range at which to sit. */
#define WELL_IN_RANGE 0.8F

typedef struct {
	const Player *player, *partner; /* the partner is NULL unless it is flying */
	Arms wide, focused;
	float standOff;
} Shooter;

bool aimCanReach(const Player *player, const Entity *entity)
{
	return entity->solid && entity->pos.y <= player->pos.y - 60;
}

bool aimIsTough(const Entity *entity)
{
	return entity->maxHealth > TOUGH_HEALTH;
}

static Vec firingPlace(const Shooter *shooter, const Entity *entity)
{
	const Arms *arms = aimIsTough(entity) ? &shooter->focused : &shooter->wide;
	float lead = (shooter->player->pos.y - entity->pos.y) / (arms->pace + maxFloat(entity->step.y, -0.4F * arms->pace));
	float below = shapeReach(entity->hitbox).y + minFloat(shooter->standOff, WELL_IN_RANGE * arms->range);
	return (Vec){entity->pos.x + entity->step.x * lead, clampFloat(entity->pos.y + below, HIGHEST_STATION, HOME_Y)};
}

/* Where to sit for the entity, and how much it is worth going there; 0 if not at all. */
static float appeal(const Shooter *shooter, const Entity *entity, Vec *place)
{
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
	if (!aimCanReach(shooter->player, entity)) {
		return 0;
	}
	*place = firingPlace(shooter, entity);
	if (place->x < SHIP_MARGIN || place->x > FIELD_WIDTH - SHIP_MARGIN) {
		return 0;
	}
	return entityIsEnemy(entity) ? 1 + minFloat(entity->maxHealth, 60) / 60 : 4;
}

/* What the partner is nearer to is mostly left to the partner. */
static float share(const Shooter *shooter, Vec place)
{
	const Player *partner = shooter->partner;
	return partner && fabsf(place.x - partner->pos.x) < fabsf(place.x - shooter->player->pos.x) ? 0.2F : 1;
}

static bool wantsFocus(const Shooter *shooter, const Entity *target, Vec place)
{
	const Player *player = shooter->player;
	Vec reach = shapeReach(target->hitbox);
	bool isUnder = fabsf(place.x - player->pos.x) < reach.x;
	if (shooter->focused.charges && player->charge == player->ship->chargeTime) {
		return aimIsTough(target) && !isUnder && fabsf(place.x - player->pos.x) < 2 * reach.x;
	}
	if (player->ship->sidearms->hold && player->kit.levels[POD_SIDEARMS]) {
		isUnder = fabsf(place.x - player->pos.x - player->sidearmsLag.x) < reach.x;
	}
	return aimIsTough(target) && isUnder && player->pos.y - target->pos.y - reach.y < shooter->focused.range;
}

/* From above a boss the way home is through it, so it goes down the side. */
static void goRoundBoss(const Stage *stage, Intent *intent)
{
	const Entity *boss = stageBoss(stage);
	Vec ship = intent->player->pos;
	if (boss && ship.y < boss->pos.y) {
		float side = shapeReach(boss->hitbox).x + BOSS_BERTH;
		intent->goal = (Vec){boss->pos.x + (ship.x < boss->pos.x ? -side : side), HOME_Y};
	}
}

/* Two that want the same place fly one behind the other, where both can still hit. */
static void makeRoom(const Shooter *shooter, Intent *intent)
{
	const Player *partner = shooter->partner;
	if (partner && shooter->player->index > partner->index && fabsf(intent->goal.x - partner->pos.x) < PARTNERS_APART &&
	    fabsf(intent->goal.y - partner->pos.y) < PARTNERS_APART) {
		intent->goal.y = partner->pos.y + (partner->pos.y > HOME_Y - PARTNERS_APART ? -PARTNERS_APART : PARTNERS_APART);
	}
}

const Entity *aimChoose(const Stage *stage, Intent *intent, Approach approach)
{
	const Player *player = intent->player, *partner = stage->playerCount > 1 ? &stage->players[!player->index] : NULL;
	if (partner && partner->kit.lives == 0) {
		intent->goal = partner->pos;
		return NULL;
	}
	Shooter shooter = {player, partner, armsOf(player, false), armsOf(player, true), approach.standOff};
	const Entity *target = NULL;
	float best = 0;
	intent->goal = (Vec){FIELD_WIDTH * fraction(player->index + 1, stage->playerCount + 1), HOME_Y};
	EACH_ENTITY (const Entity, entity, stage->entities) {
		Vec place = {0};
		float worth = appeal(&shooter, entity, &place) * (entity == approach.prey ? 100.0F : 1);
		worth *= share(&shooter, place) / (160 + fabsf(place.x - player->pos.x));
		if (worth > best) {
			best = worth;
			intent->goal = place;
			target = entity;
		}
	}
	intent->prefersFocus = target && wantsFocus(&shooter, target, intent->goal);
	/* A slip of focus spills a charge, or leaves a short weapon hitting nothing. */
	intent->focusWeight = shooter.focused.charges || shooter.focused.range < shooter.wide.range ? 1 : 0;
	if (!target) {
		goRoundBoss(stage, intent);
	}
	if (!target || target->solid) {
		makeRoom(&shooter, intent);
	}
	return target;
}
