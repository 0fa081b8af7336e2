#include "game/setup.h"

#include "game/schedule.h"

enum { HARDEST_LOOP = 8 };

int kitMaxLevel(const Ship *ship, PodKind kind)
{
	const int most[POWER_UP_COUNT] = {
		[POD_GUNS] = ship->guns.count - 1, [POD_SIDEARMS] = 1, [POD_RATE] = ship->fireEvery.count - 1,
		[POD_SHIELD] = ship->maxShield,    [POD_DRONE] = 1,    [POD_SPEED] = ship->speeds.count - 1};
	return most[kind];
}

Kit kitForWave(const Ship *ship, int wave)
{
	Kit kit = {.lives = ship->lives, .bombs = ship->bombs};
	EACH (const Loadout, loadout, ship->loadouts) {
		for (int i = 0; i < POWER_UP_COUNT && loadout->fromWave <= wave; i++) {
			kit.levels[i] = loadout->levels[i];
		}
	}
	return kit;
}

StageSetup stageMissionSetup(const Content *content, const Upgrades *upgrades)
{
	const Campaign *campaign = content->game.campaign;
	const int *levels = upgrades ? upgrades->levels : (const int[UPGRADE_COUNT]){0};
	int health = campaign->health + campaign->healthStep * levels[UPGRADE_HEALTH];
	Kit kit = {
		1, content->game.ship->bombs, {[POD_GUNS] = levels[UPGRADE_WEAPONS], [POD_RATE] = levels[UPGRADE_OUTPUT]}};
	return (StageSetup){.seed = 1,
	                    .wave = 1,
	                    .difficulty = NORMAL,
	                    .each = {{.kit = kit}, {.kit = kit}},
	                    .maxHealth = health,
	                    .health = health,
	                    .damageBonus = campaign->damageStep * levels[UPGRADE_DAMAGE]};
}

StageSetup stageSetup(const Content *content, int wave)
{
	if (content->mission) {
		StageSetup setup = stageMissionSetup(content, content->mission->upgrades);
		setup.wave = waveLastListed(content) > 0 ? wave : 1;
		return setup;
	}
	wave = waveFirstPlayed(content, wave);
	Kit kit = kitForWave(content->game.ship, waveForKit(content, wave));
	return (StageSetup){.seed = 1, .wave = wave, .difficulty = NORMAL, .each = {{.kit = kit}, {.kit = kit}}};
}

void setupChooseShip(const Content *content, StageSetup *setup, int player, int ship)
{
	setup->each[player].ship = ship;
	if (!content->mission) {
		setup->each[player].kit = kitForWave(contentShip(content, ship), waveForKit(content, setup->wave));
	}
}

StageSetup setupFitted(const Content *content, StageSetup setup)
{
	if (content->mission) {
		setup.each[0].kit.lives = setup.each[1].kit.lives = 1;
		setup.maxHealth = setup.maxHealth > 0 ? setup.maxHealth : content->game.campaign->health;
		setup.health = setup.health > 0 ? minInt(setup.health, setup.maxHealth) : setup.maxHealth;
	} else {
		setup.health = setup.maxHealth = 0;
	}
	return setup;
}

Challenge setupChallenge(const Content *content, DifficultyId difficulty, int wave, float rankShift)
{
	const Arcade *arcade = content->game.arcade;
	const Difficulty *base = content->difficulties[difficulty];
	float loop = (float)minInt(waveLoopsBefore(content, wave), HARDEST_LOOP);
	return (Challenge){.density = base->density * (1 + arcade->loopDensity * loop),
	                   .speed = base->speed * (1 + arcade->loopSpeed * loop),
	                   .rate = base->rate * (1 + rankShift),
	                   .armor = 1 + arcade->loopArmor * loop,
	                   .rank = clampFloat(contentRank(content, difficulty) + rankShift, 0, 1)};
}

const Boss *setupBoss(const Content *content, const StageSetup *setup)
{
	const Boss *last = content->game.arcade->lastBoss;
	return setup->atLastBoss && last ? last : waveBoss(content, setup->wave);
}
