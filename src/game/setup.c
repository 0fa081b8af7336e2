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

StageSetup stageOutfitSetup(const Content *content, const Outfit *outfit)
{
	static const Stat stats[POWER_UP_COUNT] = {
		[POD_GUNS] = STAT_WEAPONS,  [POD_SIDEARMS] = STAT_SIDEARMS, [POD_RATE] = STAT_OUTPUT,
		[POD_SHIELD] = STAT_SHIELD, [POD_DRONE] = STAT_DRONE,       [POD_SPEED] = STAT_SPEED};
	const Campaign *campaign = content->game.campaign;
	const Ship *ship = contentShip(content, outfit->ship);
	int health = maxInt(1, campaign->health + campaign->healthStep * minInt(outfit->stats[STAT_HEALTH], MAX_STAT - 1));
	Kit kit = {1, clampInt(ship->bombs + outfit->stats[STAT_BOMBS], 0, maxInt(ship->bombs, ship->maxBombs)), {0}};
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		kit.levels[kind] = minInt(outfit->stats[stats[kind]], kind == POD_SIDEARMS || kind == POD_DRONE ? 1 : 15);
	}
	StageSetup setup = {.seed = 1,
	                    .wave = 1,
	                    .difficulty = NORMAL,
	                    .each = {{.ship = outfit->ship, .kit = kit}, {.kit = kit}},
	                    .maxHealth = health,
	                    .health = health,
	                    .damageBonus = campaign->damageStep * minInt(outfit->stats[STAT_DAMAGE], MAX_STAT)};
	for (int i = 0; i < GEAR_COUNT; i++) {
		setup.gear[i] = minInt(outfit->stats[FIRST_GEAR + i], MAX_STAT);
	}
	return setup;
}

StageSetup stageSetup(const Content *content, int wave)
{
	if (content->mission) {
		Outfit outfit = {0};
		for (int kind = 0; content->mission->upgrades && kind < UPGRADE_COUNT; kind++) {
			outfit.stats[kind] = content->mission->upgrades->levels[kind];
		}
		StageSetup setup = stageOutfitSetup(content, &outfit);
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
