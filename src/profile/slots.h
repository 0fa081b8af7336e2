/* The campaign's three save slots: campaign-N.json. */
#pragma once

#include "profile/saves.h"
#include "profile/store.h"

enum { SLOT_COUNT = 3 };

typedef enum { SLOT_EMPTY, SLOT_USED, SLOT_UNUSABLE } SlotState;

/* Slots count from 1. Unless it is used, the save is a new one. */
SlotState saveLoad(Store *store, int slot, Arena *arena, Save *save);
/* Adds to the slot what was won, earned and spent between the two. `before` is NULL for a new save. */
void saveWrite(Store *store, int slot, const Save *before, const Save *after);
/* The last one erased is kept beside it, ending in .erased. */
void saveErase(Store *store, int slot);
