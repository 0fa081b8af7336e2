#include "game/fire/steering.h"

#include "game/bullets.h"
#include "game/fire/patterns.h"
#include "game/ship/player.h"

#include <limits.h>

enum { SLOWEST_AFTER_BRAKING = 40, FASTEST_AFTER_BOOSTING = 1200 };

static Muzzle muzzleOf(const Bullet *bullet, Vec pos, int firing)
{
	return (Muzzle){bullet->owner, pos, bullet->heading, bullet->mirrored ? -1 : 1, firing, .attached = false};
}

/* Returns whether the bullet is still stopping or standing. */
static bool isWaiting(Stage *stage, Bullet *bullet, Vec pos, int age)
{
	const Wait *wait = bullet->steering->wait;
	if (!wait || age > wait->after + wait->pause + 1) {
		return false;
	}
	if (age <= wait->after + wait->pause) {
		bullet->speed = age < wait->after ? bullet->speed * (1 - 1 / (float)(wait->after - age + 1)) : 0;
		return true;
	}
	Muzzle muzzle = muzzleOf(bullet, pos, 0);
	bullet->heading = aimDirection(stage, wait->aim, &muzzle, pos);
	bullet->speed = wait->speed;
	bullet->kind = wait->bullet ? wait->bullet : bullet->kind;
	return false;
}

/* A pattern's turns in one tick. Neighbours are mostly of one pattern, and a sine is the dearest part of steering. */
typedef struct {
	const Pattern *pattern;
	Vec curve, homing;
} Turns;

static void changeCourse(const Stage *stage, Bullet *bullet, Vec pos, int age, Turns *turns)
{
	const Pattern *pattern = bullet->steering;
	if ((pattern->curve != 0 || pattern->homing != 0) && turns->pattern != pattern) {
		*turns = (Turns){pattern, vecFromAngle(perTick(pattern->curve)), vecFromAngle(perTick(pattern->homing))};
	}
	if (pattern->accel != 0) {
		float usualEnd = pattern->accel < 0 ? minFloat(bullet->speed, SLOWEST_AFTER_BRAKING)
		                                    : maxFloat(bullet->speed, FASTEST_AFTER_BOOSTING);
		bullet->speed = approach(bullet->speed, isnan(pattern->endSpeed) ? usualEnd : pattern->endSpeed,
		                         fabsf(perTick(pattern->accel)));
	}
	if (pattern->curve != 0 && age <= pattern->curveFor) {
		bullet->heading =
			vecTurn(bullet->heading, (Vec){bullet->mirrored ? -turns->curve.x : turns->curve.x, turns->curve.y});
	}
	if (pattern->homing != 0 && age <= pattern->homingFor) {
		bullet->heading = vecSteer(bullet->heading, playerDirectionFrom(stage, pos), turns->homing);
	}
	if (pattern->gravity != 0) {
		Vec velocity = vecAlong(vecScale(bullet->heading, bullet->speed), DOWN, perTick(pattern->gravity));
		bullet->heading = vecUnit(velocity);
		bullet->speed = vecLength(velocity);
	}
}

/* Returns whether the bullet is used up. */
static bool splitIfDue(Stage *stage, const Bullet *bullet, Vec pos, int age)
{
	const Split *split = bullet->steering->split;
	if (!split || age < split->after) {
		return false;
	}
	bool once = split->every == UNSET;
	if (once || (age - split->after) % split->every == 0) {
		patternFire(stage, split->pattern, muzzleOf(bullet, pos, once ? 0 : (age - split->after) / split->every));
	}
	return once;
}

static void steer(Stage *stage, BulletBlock *block, int lane, Turns *turns)
{
	Bullet *bullet = &block->bullets[lane];
	Vec pos = bulletPos(block, lane);
	int age = stage->tick - bullet->born;
	if (age == 0) {
		return;
	}
	if (splitIfDue(stage, bullet, pos, age) || stage->tick >= bullet->diesAt) {
		bulletRemove(stage->bullets, block, lane);
		return;
	}
	if (!isWaiting(stage, bullet, pos, age)) {
		const Wait *wait = bullet->steering->wait;
		changeCourse(stage, bullet, pos, wait ? age - wait->after - wait->pause : age, turns);
	}
	bulletAim(stage, block, lane);
}

static void endLives(Stage *stage, BulletBlock *block)
{
	stageSpend(stage, block->header.live, WORK_GLANCE);
	block->header.firstDeath = INT_MAX;
	EACH_BULLET (lane, block) {
		int diesAt = block->bullets[lane].diesAt;
		if (stage->tick >= diesAt) {
			bulletRemove(stage->bullets, block, lane);
		} else {
			block->header.firstDeath = minInt(block->header.firstDeath, diesAt);
		}
	}
}

void steeringTick(Stage *stage)
{
	Turns turns = {0};
	EACH_BLOCK (BulletBlock, block, stage->bullets) {
		stageSpend(stage, block->header.steered, WORK_STEERING);
		for (int lane = 0; block->header.steered > 0 && (lane = liveLane(block, lane)) < block->header.used; lane++) {
			if (block->bullets[lane].steering) {
				steer(stage, block, lane, &turns);
			}
		}
		if (stage->tick >= block->header.firstDeath) {
			endLives(stage, block);
		}
	}
}
