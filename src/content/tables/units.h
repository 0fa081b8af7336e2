/* An enemy's "unit". Any data file may give one, so it is read whichever mode is played. */
#pragma once

#include "content/load/loader.h"

enum { MAX_ACTION_POINTS = 6, MAX_STRIDE = 8 };

typedef struct {
	Def def;
	const char *name;
	int damage, reach, targets;
	bool cross;
} Barrage;

/* How an enemy or a mage fights in tactics. Distances are in cells. */
typedef struct Unit {
	Def def;
	const char *weapon;
	const Sprite *portrait;
	const BulletKind *bolt;
	const Sound *sound;
	const Barrage *barrage;
	int points, stride, range, accuracy, falloff, minDamage, maxDamage, splash, chill;
	float caution;
	bool ignoresCover;
} Unit;

extern const Type unitType;
