#include "profile/outfit.h"

#include "base/text.h"

int wareShip(const Content *content, const Ware *ware)
{
	for (int i = 0; ware->ship && i < content->game.ships.count; i++) {
		if (textMeans(contentShip(content, i)->def.name, ware->ship->def.name)) {
			return i;
		}
	}
	return UNSET;
}

bool wareIsOffered(const Content *content, const Ware *ware)
{
	bool hasPlanet = !ware->prize;
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		hasPlanet |= *planet == (const Def *)ware->prize;
	}
	return hasPlanet && (!ware->ship || wareShip(content, ware) != UNSET);
}

const Ware *planetPrize(const Content *content, const Planet *planet)
{
	EACH (const Ware, ware, content->game.campaign->stock) {
		if (ware->prize && textMeans(ware->prize->def.name, planet->def.name) && wareIsOffered(content, ware)) {
			return ware;
		}
	}
	return NULL;
}

void outfitAdd(Outfit *outfit, const Ware *ware, int from, int count)
{
	for (int i = minInt(from, from + count); i < minInt(maxInt(from, from + count), ware->levels.count); i++) {
		for (int stat = 0; stat < STAT_COUNT; stat++) {
			outfit->stats[stat] += (count < 0 ? -1 : 1) * ware->levels.items[i].adds[stat];
		}
	}
}

int wareMaxLevel(const Content *content, const Ware *ware)
{
	Outfit outfit = {0};
	for (int level = 0; level < ware->levels.count; level++) {
		outfitAdd(&outfit, ware, level, 1);
		if (outfit.stats[STAT_WEAPONS] > kitMaxLevel(content->game.ship, POD_GUNS) ||
		    outfit.stats[STAT_OUTPUT] > kitMaxLevel(content->game.ship, POD_RATE)) {
			return level;
		}
	}
	return ware->levels.count;
}

static bool hasWon(const Save *save, const Ware *ware)
{
	return ware->prize && saveVictory(save, ware->prize);
}

int saveLevel(const Save *save, const Ware *ware)
{
	return hasWon(save, ware) ? ware->levels.count : savePurchaseCount(save, ware->name);
}

bool saveOwns(const Save *save, const Ware *ware)
{
	return hasWon(save, ware) || saveLevel(save, ware) > 0 || (!ware->prize && ware->levels.count == 0);
}

const WareLevel *saveNextLevel(const Save *save, const Content *content, const Ware *ware)
{
	int level = saveLevel(save, ware);
	return !ware->prize && level < wareMaxLevel(content, ware) ? &ware->levels.items[level] : NULL;
}

Outfit saveOutfit(const Save *save, const Content *content)
{
	Outfit outfit = {0};
	EACH (const Ware, ware, content->game.campaign->stock) {
		if (wareIsOffered(content, ware) && saveOwns(save, ware)) {
			outfitAdd(&outfit, ware, 0, saveLevel(save, ware));
			if (ware->ship && save->ship && textMeans(save->ship, ware->name)) {
				outfit.ship = wareShip(content, ware);
			}
		}
	}
	return outfit;
}

StageSetup saveShip(const Save *save, const Content *content)
{
	Outfit outfit = saveOutfit(save, content);
	StageSetup setup = stageOutfitSetup(content, &outfit);
	int mended = minInt(100, content->game.campaign->freeRepair + outfit.stats[STAT_FREE_REPAIR]);
	setup.health = maxInt(setup.maxHealth - save->damage, (setup.maxHealth * mended + 99) / 100);
	setup.difficulty = (DifficultyId)save->difficulty;
	return setup;
}

bool saveBuy(Save *save, Arena *arena, const Content *content, const Ware *ware)
{
	const WareLevel *level = saveNextLevel(save, content, ware);
	if (!level || level->price > save->catnip) {
		return false;
	}
	saveSpend(save, level->price);
	saveAddPurchase(save, arena, ware->name, level->price);
	save->ship = ware->ship ? saveLastPurchase(save, ware->name)->ware : save->ship;
	return true;
}

bool saveSell(Save *save, const char *ware)
{
	const Purchase *purchase = saveLastPurchase(save, ware);
	if (purchase) {
		saveSpend(save, -purchase->paid);
		saveDropPurchase(save, purchase);
	}
	return purchase;
}

int saveSellUnstocked(Save *save, const Content *content)
{
	int before = save->catnip;
	for (int i = save->purchases.count - 1; i >= 0; i--) {
		const char *name = save->purchases.items[i].ware;
		int stocked = 0;
		EACH (const Ware, ware, content->game.campaign->stock) {
			bool isSold = textMeans(ware->name, name) && !ware->prize && wareIsOffered(content, ware);
			stocked = isSold ? ware->levels.count : stocked;
		}
		if (savePurchaseCount(save, name) > stocked) {
			saveSell(save, name);
		}
	}
	return save->catnip - before;
}

/* The bill is for the damage that was taken, so selling the hull to repair a smaller one saves nothing. */
int saveDamageToMend(const Save *save, const Content *content)
{
	StageSetup ship = saveShip(save, content);
	return ship.health < ship.maxHealth ? save->damage : 0;
}

bool saveRepair(Save *save, const Content *content)
{
	int cost = content->game.campaign->repairCost,
		mended = minInt(saveDamageToMend(save, content), save->catnip / cost);
	saveSpend(save, mended * cost);
	save->damage -= mended;
	return mended > 0;
}
