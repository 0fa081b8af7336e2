/* The ship: flying, bombing, being hit and coming back (player.c); what touches it (contact.c); its guns (guns.c) and
 * their shots (shots.c); its picture (playerdraw.c). */
#pragma once

#include "game/bullets.h"
#include "game/input.h"

enum { SHIP_MARGIN = 16, MAX_SHOTS = 1024 };

typedef enum { SHIP_FLYING, SHIP_STRUCK, SHIP_DEAD } ShipMode;

typedef struct {
	enum { CAUSE_BULLET, CAUSE_LASER, CAUSE_TOUCH } kind;
	Owner owner;
	uint32_t bullet; /* its serial */
} Cause;

/* What the ship carries from wave to wave. */
typedef struct {
	int lives, bombs;
	int levels[POWER_UP_COUNT]; /* by PodKind, from 0 */
} Kit;

typedef struct {
	Kit kit;
	ShipMode mode;
	int modeStart, safeUntil, bombUntil, nextShot, nextDroneShot;
	Input held;
	int health, maxHealth; /* in a mission */
	Shape hitbox;
	Vec pos, step, heading, dronePos, droneStep;
	float focus, bank; /* eased: 0 to 1, and -1 to 1 */
	int sidearmHealth[2];
	Cause cause; /* of the last hit */
	int touches; /* every contact, harmful or not */
	int hits, deaths, bombsUsed, continues, livesOwed;
} Player;

typedef struct {
	const Barrel *barrel;
	Vec pos, step;
	int born;
} Shot;

typedef POOL(Shot, MAX_SHOTS) Shots;

/* The kit that suits a start at that wave. */
Kit kitForWave(const Content *content, int wave);
int kitMaxLevel(const Ship *ship, PodKind kind);

void playerStart(Stage *stage, Kit kit);
void playerContinue(Stage *stage);
void playerTick(Stage *stage, Input input);
/* In pixels a tick. */
float playerSpeed(const Stage *stage, bool focused);
Vec playerDirectionFrom(const Stage *stage, Vec from);
/* `which` is 0 for the left one and 1 for the right. */
Vec playerSidearmOffset(const Stage *stage, int which);

/* Nothing farther than this from the ship's centre can be touched or grazed this tick. */
float playerReach(const Stage *stage);
/* For a bullet that has just stepped to `pos`. Returns whether it was stopped. */
bool playerMeetBullet(Stage *stage, Bullet *bullet, Vec pos, Vec step);
void playerMeetEntity(Stage *stage, const Entity *entity);
/* Returns whether it had any effect. */
bool playerHit(Stage *stage, Cause cause);
/* The two results of a hit that counts, by `cause`. */
void playerLoseHealth(Stage *stage, int damage, int safety);
void playerLoseLife(Stage *stage);

bool playerCanUse(const Stage *stage, PodKind kind);
/* Returns false if the ship has no room for it. */
bool playerGive(Stage *stage, PodKind kind);

/* `side` is -1 to mirror it. Does nothing when the pool is full. */
void barrelFire(Stage *stage, const Barrel *barrel, Vec from, Vec forward, float side);
void gunsTick(Stage *stage, bool firing);
void shotsTick(Stage *stage);

void shotsDraw(const Scene *scene, const Shots *shots);
/* White, but shimmering while nothing can hurt the player. */
Color playerTint(const Scene *scene, const Stage *stage);
void playerDraw(const Scene *scene, const Stage *stage);
void playerDrawHitbox(const Scene *scene, const Stage *stage);
