/* The campaign's three save slots, and the rules of progress and money that act on them. Missions are stored by
 * name, and a name that the data no longer has is kept, so a save survives missions being added, renamed or removed. */
#pragma once

#include "game/state.h"
#include "profile/store.h"

enum { SLOT_COUNT = 3 };

typedef struct {
	Def def;
	const char *mission;
	int wins, bestTicks;
	int tour;                 /* that of the latest win */
	int grade;                /* the best */
	LIST(const char *) goals; /* the ids of those that any win has met */
} Victory;

/* One level of a ware. */
typedef struct {
	Def def;
	const char *ware;
	int paid;
} Purchase;

typedef struct {
	Stored stored;
	int difficulty, catnip;
	int damage;                   /* the health that is missing */
	int oldLevels[UPGRADE_COUNT]; /* for migrate/saves.c alone */
	const char *ship;             /* the ware that is flown, or NULL */
	LIST(Purchase) purchases;
	LIST(Victory) victories;
	int tour; /* how often the campaign has been begun again, after its ending */
	int flown, lost, kills, seconds, earned, spent;
} Save;

typedef enum { SLOT_EMPTY, SLOT_USED, SLOT_UNUSABLE } SlotState;

/* Slots count from 1. Unless it is used, the save is a new one. */
SlotState saveLoad(Store *store, int slot, Arena *arena, Save *save);
/* A deep copy, which later changes to the save leave alone. */
Save saveCopy(const Save *save, Arena *arena);
/* Adds to the slot what was won, earned and spent between the two. `before` is NULL for a new save. */
void saveWrite(Store *store, int slot, const Save *before, const Save *after);
/* The last one erased is kept beside it, ending in .erased. */
void saveErase(Store *store, int slot);

/* NULL if it hasn't been won in any tour, under its name or a former one. */
Victory *saveVictory(const Save *save, const Planet *planet);
/* `victory` may be NULL. */
bool victoryHasGoal(const Victory *victory, const char *id);
bool saveWonThisTour(const Save *save, const Planet *planet);
/* The difficulty is a step harder, and every planet is to be won again. All that was bought or earned is kept. */
void saveBeginTour(Save *save);
bool saveCanFly(const Save *save, const Planet *planet);
/* The catnip that winning there now would pay: less for a repeat. */
int saveReward(const Save *save, const Content *content, const Planet *planet);
/* Adds the result of a mission to the save, whether it was won or not. Returns the catnip earned. Only a win pays
 * or wears the hull, so that a retry starts as the attempt did. */
int saveSettle(Save *save, Arena *arena, const Planet *planet, const Stage *stage);

/* A negative amount is a refund. */
void saveSpend(Save *save, int amount);
int savePurchaseCount(const Save *save, const char *ware);
/* The level that selling would give back, or NULL. */
const Purchase *saveLastPurchase(const Save *save, const char *ware);
void saveAddPurchase(Save *save, Arena *arena, const char *ware, int paid);
void saveDropPurchase(Save *save, const Purchase *purchase);
