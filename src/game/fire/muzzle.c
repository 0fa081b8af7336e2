#include "game/fire/muzzle.h"

#include "game/mode.h"

Muzzle muzzleOn(const Entity *entity, int firing)
{
	return (Muzzle){entityOwner(entity), {0, 0}, entity->heading, entity->side, firing, .attached = true};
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
		return playerDirectionFrom(stage, from);
	case AIM_FORWARD:
		return muzzle->forward;
	case AIM_RANDOM:
		return vecFromAngle(randomFloat(&stage->random, 0, 360));
	default:
		return vecFromAngle(aim.angle * muzzle->side);
	}
}

bool muzzleHoldsFire(Stage *stage, const Muzzle *muzzle)
{
	const Entity *owner = muzzleCarrier(muzzle, stage->entities);
	return owner && entityIsEnemy(owner) &&
	       (!stage->mode->canFire(stage, owner) ||
	        vecWithin(owner->pos, playerNearest(stage, owner->pos)->pos, stage->content->game.arcade->holdFire));
}
