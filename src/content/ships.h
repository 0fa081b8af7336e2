/* Ships, their weapons, and scoring. tables/ship.c and tables/scoring.c say what each member means. */
#pragma once

#include "content/defs.h"

enum { MAX_SHIPS = 128 };

typedef struct {
	Def def;
	const Sprite *sprite;
	float damage, speed, x, y, angle, radius, range, homing, splash;
	int pierce, every;
	bool twin, beam;
} Barrel;

typedef LIST(const Barrel) Barrels;

typedef struct {
	Def def;
	Barrels barrels, focus, charged;
} Gun;

typedef struct {
	Def def;
	const Sprite *sprite;
	const Barrel *barrel, *focus;
	float x, y, focusX, focusY, hitbox;
	int health, mend;
	bool hold, always;
} Sidearms;

typedef struct {
	Def def;
	const Sprite *sprite;
	const Barrel *barrel;
	float speed;
	int every;
} Drone;

typedef struct {
	Def def;
	int fromWave;
	int levels[POWER_UP_COUNT];
} Loadout;

typedef struct Ship {
	Def def;
	const char *title, *pilot, *about;
	const Sprite *sprite, *portrait, *bombSprite;
	const Sound *sound, *focusSound, *chargedSound, *bombSound;
	Color color;
	float x, y, hitbox, grazeRadius, reach, focusSpeed, focusSpread, bombDamage, bombRadius, bombSpin;
	int lives, maxLives, bombs, maxBombs, maxShield, bombGrace, bombDuration, bombSafety, bombEvery, respawn, safety,
		shieldSafety, chargeTime, rescueTime;
	bool bombStays;
	Barrels bombBarrels;
	LIST(const float) speeds;
	LIST(const int) fireEvery;
	LIST(const Gun) guns;
	const Sidearms *sidearms;
	const Drone *drone;
	LIST(const Loadout) loadouts;
} Ship;

static inline const char *shipTitle(const Ship *ship)
{
	return ship->title ? ship->title : ship->def.name;
}

typedef struct {
	Def def;
	int meter, grazeFill, killFill, closeFill, gemFill, duration, killTime, safety, chainMax, gem, gemFeed;
	float damage, radius;
} Pounce;

typedef struct Scoring {
	Def def;
	int chainTime, chainStep, chainMax, killFeed, closeFeed, grazeFeed, graze, gem, pod, firstLife, lifeEvery;
	int lifeGrowth, wipeout, sectorBonus, shipLeft, bombLeft;
	float chainDrain, closeRange, wipeoutShare, sectorShare, rankRise, rankFall, rankMost;
	const Pounce *pounce; /* NULL where there is no pouncing */
} Scoring;
