/* A save of version 1 holds levels of four upgrades, which were all bought at the campaign's `prices`. */
#pragma once

#include "profile/saves.h"

/* Sells them back at those prices, and returns the catnip that they gave. */
int migrateUpgrades(Save *save, const Campaign *campaign);
/* Whether it was last written before there were prizes. */
bool migrateHasNewPrizes(const Save *save);
