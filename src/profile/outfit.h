/* What a save owns: buying it, selling it, and the ship that it makes. */
#pragma once

#include "profile/saves.h"

/* A whole game may lack a ware's ship or planet. */
bool wareIsOffered(const Content *content, const Ware *ware);
/* The prize for a win there, or NULL. */
const Ware *planetPrize(const Content *content, const Planet *planet);
/* How many of its levels can be had: none that would go past the first ship's best guns or fire rate. */
int wareMaxLevel(const Content *content, const Ware *ware);

int saveLevel(const Save *save, const Ware *ware);
bool saveOwns(const Save *save, const Ware *ware);
/* The next level, or NULL if catnip can buy no more. */
const WareLevel *saveNextLevel(const Save *save, const Content *content, const Ware *ware);

Outfit saveOutfit(const Save *save, const Content *content);
/* Adds that many of the ware's levels, starting at `from`. A negative count takes away those before it. */
void outfitAdd(Outfit *outfit, const Ware *ware, int from, int count);
/* The place of the ware's ship in Game.ships, or UNSET. */
int wareShip(const Content *content, const Ware *ware);
/* The setup of the save's ship. A badly damaged hull is patched up to the campaign's minimum, for free. */
StageSetup saveShip(const Save *save, const Content *content);
int saveDamageToMend(const Save *save, const Content *content);

/* Each returns false if there was nothing to buy or sell, or no money. A ship that is bought is flown. Repair does as
 * much as can be paid for. */
bool saveBuy(Save *save, Arena *arena, const Content *content, const Ware *ware);
bool saveSell(Save *save, const char *ware);
bool saveRepair(Save *save, const Content *content);
/* Sells whatever the hangar no longer stocks, and returns the catnip that it gave. */
int saveSellUnstocked(Save *save, const Content *content);
