/* What the hangar sells. tables/stock.c says what each member means. */
#pragma once

#include "content/load/fields.h"

/* What a ware can add to. The first four are a mission's upgrades, and those from FIRST_GEAR on reach the rules as
 * they are. */
typedef enum {
	STAT_DAMAGE,
	STAT_WEAPONS,
	STAT_OUTPUT,
	STAT_HEALTH,
	STAT_SIDEARMS,
	STAT_DRONE,
	STAT_SHIELD,
	STAT_SPEED,
	STAT_BOMBS,
	STAT_FREE_REPAIR,
	STAT_RECHARGE,
	STAT_ARMOR,
	STAT_SAFETY,
	STAT_POUNCE,
	STAT_HEARTS,
	STAT_AIR_JUMPS,
	STAT_BLASTER,
	STAT_STRIDE,
	STAT_WARD,
	STAT_STAFF,
	STAT_COUNT
} Stat;

enum { FIRST_GEAR = STAT_RECHARGE, GEAR_COUNT = STAT_COUNT - FIRST_GEAR, MAX_STAT = 100, MAX_WARES = 200 };

typedef struct {
	Def def;
	int price;
	int adds[STAT_COUNT];
} WareLevel;

typedef struct {
	Def def;
	const char *name, *title, *about, *shelf;
	const Sprite *sprite;
	const Ship *ship;
	const struct Planet *prize;
	LIST(const WareLevel) levels;
} Ware;

extern const Type wareType;

/* The check of a Campaign. */
void stockCheck(Loader *loader, void *object);
