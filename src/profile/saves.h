/* A campaign's save, and the rules of progress and money that act on it. Missions are kept by name, and a name that
 * the data no longer has stays, so a save survives missions being added, renamed or removed. */
#pragma once

#include "game/state.h"
#include "profile/format.h"

enum { MOST_IN_SAVE = 1000000000 };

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

/* Keeps any of a save's totals from 0 to MOST_IN_SAVE. */
void totalAdd(int *total, int64_t amount);
/* A deep copy, which later changes to the save leave alone. */
Save saveCopy(const Save *save, Arena *arena);

/* NULL if it hasn't been won in any tour, under its name or a former one. */
Victory *saveVictory(const Save *save, const Planet *planet);
/* `victory` may be NULL. */
bool victoryHasGoal(const Victory *victory, const char *id);
/* Returns whether it is new. */
bool victoryAddGoal(Victory *victory, Arena *arena, const char *id);
void saveAddWins(Save *save, Arena *arena, const Planet *planet, int wins, int ticks);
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
