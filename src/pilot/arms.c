#include "pilot/arms.h"

static float volleyDamage(Barrels barrels)
{
	float damage = 0;
	EACH (const Barrel, barrel, barrels) {
		damage += barrel->damage * (barrel->twin ? 2.0F : 1) / (float)barrel->every;
	}
	return damage;
}

Arms armsOf(const Player *player, bool focused)
{
	const Ship *ship = player->ship;
	const Gun *gun = &ship->guns.items[player->kit.levels[POD_GUNS]];
	Barrels barrels = focused && gun->focus.count > 0 ? gun->focus : gun->barrels;
	const Barrel *sidearm = focused && ship->sidearms->focus ? ship->sidearms->focus : ship->sidearms->barrel;
	float volley =
		volleyDamage(barrels) + (float)(2 * player->kit.levels[POD_SIDEARMS]) * volleyDamage((Barrels){sidearm, 1});
	Arms arms = {volley / (float)ship->fireEvery.items[player->kit.levels[POD_RATE]], INFINITY, INFINITY,
	             focused && gun->charged.count > 0};
	arms.damage += arms.charges ? volleyDamage(gun->charged) / (float)ship->chargeTime : 0;
	float most = -1;
	EACH (const Barrel, barrel, barrels) {
		if (barrel->damage > most) {
			most = barrel->damage;
			arms.range = isnan(barrel->range) ? INFINITY : barrel->range;
			arms.pace = barrel->beam ? INFINITY : perTick(barrel->speed);
		}
	}
	return arms;
}
