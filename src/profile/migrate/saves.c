#include "profile/migrate/saves.h"

int migrateUpgrades(Save *save, const Campaign *campaign)
{
	int before = save->catnip;
	for (int kind = 0; kind < UPGRADE_COUNT; kind++) {
		for (int level = 0; level < save->oldLevels[kind]; level++) {
			saveSpend(save, -campaign->prices.items[minInt(level, campaign->prices.count - 1)]);
		}
		save->oldLevels[kind] = 0;
	}
	return save->catnip - before;
}

bool migrateHasNewPrizes(const Save *save)
{
	return save->stored.version == 1;
}
