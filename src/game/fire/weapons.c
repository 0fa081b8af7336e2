#include "game/fire/weapons.h"

#include "game/bullets.h"
#include "game/fire/patterns.h"

int firePeriod(const Stage *stage, int ticks)
{
	return maxInt(1, (int)roundf((float)ticks / stage->challenge.rate));
}

/* With its formulas worked out. */
static Weapon settled(Stage *stage, const Weapon *weapon, const Muzzle *muzzle, Vec at)
{
	Weapon copy = *weapon;
	if (weapon->def.formulas) {
		Scope scope = muzzleScope(stage, muzzle, at);
		scopeApply(stage, &copy.def, EACH_USE, &scope);
	}
	return copy;
}

void armamentStart(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons)
{
	*armament = (Armament){0};
	for (int i = 0; i < weapons.count; i++) {
		Muzzle muzzle = muzzleOn(entity, 0, stage->tick);
		Weapon weapon = settled(stage, &weapons.items[i], &muzzle, entity->pos);
		armament->due[i] = stage->tick + firePeriod(stage, weapon.delay == UNSET ? weapon.every : weapon.delay);
	}
}

static bool isGoingOn(Stage *stage, const Pattern *pattern, Handle owner)
{
	stageSpend(stage, stage->emitters->count, WORK_GLANCE);
	EACH (const Emitter, emitter, *stage->emitters) {
		if (emitter->pattern == pattern && emitter->muzzle.owner.handle.generation == owner.generation) {
			return true;
		}
	}
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		stageSpend(stage, block->header.hasTasks ? block->header.live : 1, WORK_GLANCE);
		for (int lane = 0; block->header.hasTasks && (lane = liveLane(block, lane)) < block->header.used; lane++) {
			const Bullet *bullet = bulletAt(block, lane);
			if (bullet->task != NO_TASK && bullet->pattern == pattern &&
			    bullet->owner.handle.generation == owner.generation) {
				return true;
			}
		}
	}
	return false;
}

void armamentTick(Stage *stage, const Entity *entity, Armament *armament, Weapons weapons)
{
	for (int i = 0; i < weapons.count; i++) {
		const Weapon *weapon = &weapons.items[i];
		if (stage->tick < armament->due[i]) {
			continue;
		}
		armament->began[i] = armament->firings[i] > 0 ? armament->began[i] : stage->tick;
		Muzzle muzzle = muzzleOn(entity, armament->firings[i], armament->began[i]);
		armament->due[i] = stage->tick + firePeriod(stage, settled(stage, weapon, &muzzle, entity->pos).every);
		if (weaponIsArmed(weapon, entity) && !(weapon->waits && isGoingOn(stage, weapon->pattern, entity->handle))) {
			armament->firings[i]++;
			patternFire(stage, weapon->pattern, muzzle, NULL);
		}
	}
}
