/* The section "tactics". rules.c says what each member means. */
#pragma once

#include "content/assets/builtins.h"
#include "content/map/map.h"
#include "content/tables/units.h"

enum { MAX_TACTICS_CELLS = 10000, MAX_MAGES = 4, MOST_RISING = 12 };

typedef struct {
	Def def;
	const Enemy *ghost;
	int after, every, count;
} Rising;

typedef struct {
	Def def;
	float health, damage;
	int delay;
} Hardship;

typedef struct tacticsRules {
	Setting setting;
	int cover, alertRange, sunbeam, sunbeamHeals;
	const Rising *rising;
	const Hardship *easy, *normal, *hard, *insane;
	float walkSpeed, boltSpeed;
} Tactics;

extern const Type tacticsType;

/* The sprites and sounds that only this mode's code uses by name. */
/* clang-format off */
#define TACTICS_SPRITES(X) \
	X(SPRITE_UNIT_RING, "unitRing") X(SPRITE_TARGET_MARK, "targetMark") X(SPRITE_CELL_CURSOR, "cellCursor") \
	X(SPRITE_COVER_ICON, "coverIcon") X(SPRITE_SLEEP_ICON, "sleepIcon") X(SPRITE_POINT_ICON, "pointIcon")

#define TACTICS_SOUNDS(X) \
	X(SOUND_CURSOR_MOVE, "cursorMove") X(SOUND_UNIT_SELECT, "unitSelect") X(SOUND_UNIT_TARGET, "unitTarget") \
	X(SOUND_UNIT_STEP, "unitStep") X(SOUND_ORDER_REFUSED, "orderRefused") X(SOUND_ORDER_UNDO, "orderUndo") \
	X(SOUND_BOLT_HIT, "boltHit") X(SOUND_BOLT_MISS, "boltMiss") X(SOUND_GHOST_WAKE, "ghostWake") \
	X(SOUND_GHOST_GONE, "ghostGone") X(SOUND_MAGE_DOWN, "mageDown") X(SOUND_MAGE_HEAL, "mageHeal") \
	X(SOUND_TURN_MAGES, "turnMages") X(SOUND_TURN_GHOSTS, "turnGhosts")
/* clang-format on */

MODE_BUILTIN_IDS(TACTICS);
