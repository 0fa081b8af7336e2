#include "game/fire/muzzle.h"

#include "game/mode.h"

Muzzle muzzleOn(const Entity *entity, int firing, int began)
{
	return (Muzzle){entityOwner(entity),
	                {0, 0},
	                entity->heading,
	                entity->side,
	                firing,
	                .attached = true,
	                .speed = vecLength(entity->step) * TICK_RATE,
	                .began = began,
	                .facing = DOWN,
	                .turn = DOWN};
}

Scope muzzleScope(const Stage *stage, const Muzzle *muzzle, Vec at)
{
	return (Scope){muzzle->owner.handle, at,          muzzle->forward, muzzle->speed,           muzzle->side,
	               muzzle->began,        stage->tick, .n = 1,          .volley = muzzle->firing};
}

bool muzzleLocate(const Stage *stage, const Muzzle *muzzle, Vec *at)
{
	const Entity *owner = muzzleCarrier(muzzle, stage->entities);
	*at = owner ? vecAdd(owner->pos, muzzle->at) : muzzle->at;
	return owner || !muzzle->attached;
}

Vec aimDirection(Stage *stage, Aim aim, const Muzzle *muzzle, Vec from)
{
	switch (aim.kind) {
	case AIM_PLAYER:
		return vecTurn(playerDirectionFrom(stage, from), muzzle->turn);
	case AIM_FORWARD:
		return muzzle->forward;
	case AIM_RANDOM:
		return vecFromAngle(randomFloat(&stage->random, 0, 360));
	default:
		return vecTurn(vecFromAngle(aim.angle * muzzle->side), muzzle->facing);
	}
}

bool muzzleHoldsFire(Stage *stage, const Muzzle *muzzle)
{
	const Entity *owner = muzzleCarrier(muzzle, stage->entities);
	if (!owner || !entityIsEnemy(owner)) {
		return false;
	}
	return !stage->mode->canFire(stage, owner) ||
	       (vecWithin(owner->pos, playerNearest(stage, owner->pos)->pos, stage->content->game.arcade->holdFire) &&
	        !(stage->mode->firesPointBlank && stage->mode->firesPointBlank(stage, owner)));
}
