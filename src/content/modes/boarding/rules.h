/* The section "boarding": Leo on foot. rules.c says what each member means. */
#pragma once

#include "content/assets/builtins.h"
#include "content/map/map.h"

enum { MAX_BOARDING_CELLS = 250000 };

typedef enum {
	STANCE_STAND,
	STANCE_RUN,
	STANCE_RUN_UP,
	STANCE_UP,
	STANCE_FLAT,
	STANCE_JUMP,
	STANCE_JUMP_DIAGONAL,
	STANCE_JUMP_UP,
	STANCE_COUNT
} StanceId;

typedef struct {
	Def def;
	const Sprite *sprite;
	float x, y, angle;
} Stance;

typedef struct {
	Def def;
	int extraHearts;
	float safety, enemySpeed, enemyHealth;
} Handicap;

typedef struct boardingRules {
	Setting setting;
	Shape hitbox, flatHitbox;
	float speed, jump, springJump, gravity, fallSpeed;
	int grace, fireEvery, shotLife, hearts, lives, safety, respawn;
	LIST(const Gun) guns;
	const Stance *stances[STANCE_COUNT];
	const Handicap *handicaps[DIFFICULTY_COUNT]; /* any may be NULL */
	const Enemy *snoop;
	int snoopAfter;
} Boarding;

extern const Type boardingType;

/* The sprites and sounds that only this mode's code uses by name. */
/* clang-format off */
#define BOARDING_SPRITES(X) \
	X(SPRITE_LEO_DOWN, "leoDown") X(SPRITE_HEART, "heart") X(SPRITE_LIFE_ICON, "lifeIcon") \
	X(SPRITE_CHECKPOINT_LIT, "checkpointLit")

#define BOARDING_SOUNDS(X) \
	X(SOUND_LEO_SHOT, "leoShot") X(SOUND_LEO_JUMP, "leoJump") X(SOUND_LEO_LAND, "leoLand") \
	X(SOUND_LEO_HURT, "leoHurt") X(SOUND_LEO_SPRING, "leoSpring") X(SOUND_CHECKPOINT, "checkpoint") \
	X(SOUND_RICOCHET, "ricochet")
/* clang-format on */

MODE_BUILTIN_IDS(BOARDING);
