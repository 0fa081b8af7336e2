/* The checked, immutable definitions that the JSON files become. The files in tables/ say what each member means.
 * Durations are in ticks here; speeds and turn rates stay per second, as in the files. */
#pragma once

#include "content/extras.h"
#include "content/firedefs.h"
#include "content/modes.h"

typedef enum {
	PATH_STRAIGHT,
	PATH_SWING,
	PATH_SWOOP,
	PATH_HOLD,
	PATH_HOVER,
	PATH_SPLINE,
	PATH_RAM,
	PATH_CHASE
} PathKind;

typedef struct {
	Vec at;
	const Formula *x, *y; /* NULL unless one stands in for that part */
} Waypoint;

typedef struct {
	int path;
	float speed, angle, width, depth, turn;
	int period, stay;
	LIST(const Waypoint) points;
} Route;

/* The six power-ups come first, in the order that a supply pod offers them. */
typedef enum {
	POD_GUNS,
	POD_SIDEARMS,
	POD_RATE,
	POD_SHIELD,
	POD_DRONE,
	POD_SPEED,
	POD_POINTS,
	POD_BOMB,
	POD_LIFE,
	POD_SUPPLY
} PodKind;

enum { POWER_UP_COUNT = POD_POINTS };

typedef struct {
	Def def;
	const struct Enemy *enemy;
	int count, every;
	float spread;
} Brood;

/* An enemy that a boss or another enemy carries. */
typedef struct {
	Def def;
	const struct Enemy *enemy;
	int count;
	float x, y, orbit, angle, damage;
	bool twin, shields, vital, drives;
} Mount;

typedef LIST(const Mount) Mounts;

typedef enum { ROLE_ENEMY, ROLE_WARD, ROLE_CARGO, ROLE_MAGE } Role;
typedef enum { GAIT_FLY, GAIT_FIXED, GAIT_STAND, GAIT_WALK, GAIT_CHARGE, GAIT_HOP, GAIT_SWEEP } Gait;
typedef enum { MANOEUVRE_DOGFIGHT, MANOEUVRE_JOUST, MANOEUVRE_ORBIT, MANOEUVRE_STALK, MANOEUVRE_STILL } Manoeuvre;

typedef struct Enemy {
	Def def;
	const char *title;
	const Sprite *sprite, *wreck;
	Shape hitbox;
	float health, shield;
	int score, fuse, role, manoeuvre, gait;
	const struct Unit *unit;
	bool friendly, huntsWards, evades, pairs, ground, hull;
	Mounts mounts;
	Route route;
	LIST(const int) drops;
	Weapons fire;
	const Pattern *revenge;
	const Brood *splits, *launch;
} Enemy;

static inline bool enemyIsHostile(const Enemy *enemy)
{
	return enemy->role == ROLE_ENEMY && !enemy->friendly;
}

typedef struct {
	Def def;
	const Enemy *enemy;
	int count, delay, every;
	float x, y, stepX, stepY;
	bool mirror, twin;
	Route route;
} Group;

typedef enum { BOSS_GREEN, BOSS_YELLOW, BOSS_BLUE, BOSS_RED, BOSS_WARDEN } BossKind;

typedef struct {
	Def def;
	const BulletKind *bullet;
	int count, fewestVolleys, mostVolleys, volleyEvery;
	float y, stepX, stepDx, speed, extraChance;
	LIST(const int) burstEvery;
} Signature;

typedef struct {
	Def def;
	const Enemy *enemy;
	int every;
	float slowest, fastest;
} Minions;

typedef struct {
	Def def;
	int every, warn;
} Teleport;

typedef enum { EASE_SMOOTH, EASE_LINEAR, EASE_DASH } Ease;

typedef struct {
	Def def;
	float x, y;
	int warn, over, wait, ease;
} Move;

typedef struct {
	Def def;
	const char *name; /* only one with a name can be captured */
	float below, health, armor, drift, sweep, shake;
	int timeLimit, bonus;
	bool survive, signature;
	const Sprite *sprite, *backdrop;
	Shape hitbox;
	LIST(const Move) move;
	Mounts mounts;
	Dialogue dialogue;
	const Pattern *shot;
	int shotEvery;
	Weapons fire;
	const Minions *minions;
	const Teleport *teleport;
	const char *say;
} Phase;

typedef struct {
	Def def;
	const char *title, *say;
	const Sprite *sprite;
	float armor;
	Weapons fire;
} Form;

typedef struct {
	Def def;
	int kind;        /* UNSET for none */
	bool setsHealth; /* otherwise it is the sum of its phases', if they have their own */
	Shape hitbox;
	const Place *place;
	Mounts mounts;
	Dialogue dialogue;
	float scroll, health, width, height, top, stillChance, pairBelow, pairGap;
	int score, chainBonus, speedBonus, noHitBonus, escapeAfter, shortestDrift, longestDrift;
	Asset music;
	LIST(const int) drops;
	const Signature *signature;
	LIST(const Form) forms;
	LIST(const Phase) phases;
	float phaseMarks[MAX_PHASES + 1]; /* see phaseBelow */
} Boss;

typedef struct {
	Def def;
	const char *name, *say;
	const Boss *boss;
	const Place *place;
	float scroll;
	Dialogue dialogue;
	LIST(const Group) groups;
} Wave;

typedef struct {
	Def def;
	LIST(const Boss *const) guardians;
	const Boss *lastBoss;
	int lastBossCaptures, lastWave;
	int waveGap, offerEvery, tallyTime;
	int timeLimit, kitWave;
	bool bossesOnly;
	float holdFire, loopDensity, loopSpeed, loopArmor;
	Asset titleMusic, endingMusic;
} Arcade;

typedef enum { OP_MSG_BOX, OP_WAIT, OP_SPAWN, OP_ACTIVATE, OP_MUSIC, OP_REWARD } Operation;

/* One compiled line of a script. */
typedef struct {
	Def def;
	int operation;
	const char *speaker, *text; /* for ACTIVATE, the text is the objective's id */
	const Sprite *portrait;
	const Enemy *enemy;
	Asset music;
	Vec at;     /* NaN for somewhere out of sight */
	int amount; /* ticks, enemies, catnip, or the objective's index */
} Line;

typedef enum { EASY, NORMAL, HARD, INSANE, DIFFICULTY_COUNT } DifficultyId;

typedef struct {
	Def def;
	float density, speed, rate, rank;
} Difficulty;

#define MODE_SECTION(id, kind, name) const struct name##Rules *name;

/* The sections that hold no names. */
typedef struct {
	Def def;
	LIST(const Wave) waves;
	LIST(const Sector) sectors;
	LIST(const Ending) endings;
	LIST(const Credit) credits;
	LIST(const Tune) tunes;
	const About *about;      /* may be NULL */
	const struct Ship *ship; /* the first of `ships` */
	LIST(const struct Ship *const) ships;
	const struct Scoring *scoring;
	const Arcade *arcade;
	const struct Campaign *campaign; /* may be NULL */
	/* A member named as each mode, such as `boarding`. It is NULL unless the mode has a section and that was loaded. */
	EACH_MODE(MODE_SECTION)
	LIST(const char *const) include; /* of the last file that has the key; datafiles.c acts on it before this is read */
} Game;
