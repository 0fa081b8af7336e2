/* The checked, immutable definitions that the JSON files become. The files in tables/ say what each member means.
 * Durations are in ticks here; speeds and turn rates stay per second, as in the files. */
#pragma once

#include "base/drawlist.h"
#include "base/shape.h"
#include "content/formulas/formula.h"
#include "content/json/source.h"
#include "content/modes.h"

enum {
	TICK_RATE = 60,
	FIELD_WIDTH = 800,
	FIELD_HEIGHT = 900,
	WAVES_PER_SECTOR = 10,
	WAVES_PER_LOOP = 40,
	MAX_WEAPONS = 6,
	MAX_ENTITIES = 4096,
	UNSET = -1, /* an optional whole number or duration; an optional real number is NaN */
};

/* Rules of the vertical game that wavecheck.c needs too, to tell whether the ship can hit an enemy. */
enum {
	SHIP_MARGIN = 16, /* how near the ship comes to an edge of the field */
	SHIP_NOSE = 28,   /* how far ahead of its centre its shots start */
	SHOT_RADIUS = 5,
	BULLET_MARGIN = 32,             /* how far outside the field bullets and shots fly on */
	STATION_Y = 200,                /* where an enemy holds or hovers if its group gives no y */
	ENTRY_TIMEOUT = 30 * TICK_RATE, /* an enemy that hasn't come into the field by then is gone */
};

#define PLAYFIELD ((Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT})

static inline float perTick(float perSecond)
{
	return perSecond / TICK_RATE;
}

static inline float secondsOf(int ticks)
{
	return (float)ticks / TICK_RATE;
}

/* When a key's formula is worked out. A count comes BEFORE_ALL, so that the others can use it. In a group, EACH_VOLLEY
 * is for the keys that space its members. */
typedef enum { EACH_USE, EACH_VOLLEY, IN_PROGRAM, BEFORE_ALL } FormulaTime;

/* A key that the file gives as a formula. Its member keeps its default until formulas are applied to a copy. */
typedef struct KeyFormula {
	const Formula *formula;
	size_t member; /* the offset of a float, or of an int if the result is whole */
	FormulaTime time;
	const struct KeyFormula *next;
} KeyFormula;

/* The first member of every definition. */
typedef struct {
	const char *name; /* NULL unless it stands in a section of names */
	int index;        /* its place in that section, or UNSET if it is written in place of a name */
	int serial;       /* of one that is written in place, among all of those */
	const Source *source;
	int offset;
	const char *folded; /* the name as it is compared; the hash of one that is written in place */
	const KeyFormula *formulas;
} Def;

/* NULL unless that member is given as one. */
static inline const Formula *defFormula(const Def *def, const void *member)
{
	const KeyFormula *key = def->formulas;
	while (key && (const char *)def + key->member != member) {
		key = key->next;
	}
	return key ? key->formula : NULL;
}

static inline void keyStore(const KeyFormula *key, Def *copy, double result)
{
	void *member = (char *)copy + key->member;
	if (key->formula->result >= AS_ROUNDED) {
		*(int *)member = (int)result;
	} else {
		*(float *)member = (float)result;
	}
}

static inline int defLine(const Def *def)
{
	return sourceLine(def->source, def->offset);
}

typedef struct {
	const char *path; /* NULL if not given, or if a replay names a file that is gone */
	int width, height;
} Asset;

typedef struct {
	Def def;
	const struct Sprite *sprite;
	float x, y, pivotX, pivotY, angle, swing, swayX, swayY, period, offset, spin;
	int fromPhase, untilPhase;
	bool mirror;
} Part;

typedef struct Sprite {
	Def def;
	Asset file;
	int frames;
	float fps, scale, spin;
	bool turns, glow;
	LIST(const Part) parts;
} Sprite;

typedef struct {
	Def def;
	Asset file;
	float volume;
	int gap, voices;
} Sound;

typedef struct {
	Def def;
	const Sprite *sprite;
	float speed, x, y, every;
} Layer;

typedef struct {
	Def def;
	const char *name;
	Asset music;
	Color accent;
	LIST(const Layer) layers;
} Sector;

typedef struct {
	Def def;
	const Sprite *sprite;
	float radius;
} BulletKind;

typedef enum { AIM_NONE = -1, AIM_DOWN, AIM_PLAYER, AIM_FORWARD, AIM_RANDOM, AIM_ANGLE } AimKind;

typedef struct {
	int kind;
	float angle;
} Aim;

typedef struct {
	Def def;
	int after, pause;
	float speed;
	Aim aim;
	const BulletKind *bullet;
} Wait;

typedef struct {
	Def def;
	const struct Pattern *pattern;
	int after, every;
} Split;

enum { LASER_LENGTH = 1300, LONGEST_TRAIL_SECONDS = 4 };

typedef struct {
	Def def;
	int warn, duration;
	float width, length, turn;
} Beam;

typedef struct {
	Def def;
	const struct Pattern *pattern;
	int delay;
} Step;

/* How a bullet is drawn, and so how large it is. */
typedef struct {
	const BulletKind *kind;
	float size;
	Color tint; /* none if its alpha is 0 */
} Look;

/* One item of a list of actions. What it leaves out is NaN, UNSET or NULL. */
typedef struct PatternAction {
	Def def;
	Look look;
	float hue, speed, turn, orbit;
	Aim direction;
	int over, repeat, wait;
	const struct Pattern *fire;
	LIST(const struct PatternAction) actions;
	bool vanish;
} PatternAction;

enum { MAX_PARAMETERS = 8 };

/* Their values are worked out by whoever fires the pattern. */
typedef struct {
	int count;
	const char *names[MAX_PARAMETERS];
	Operand values[MAX_PARAMETERS];
	bool *isUsed[MAX_PARAMETERS]; /* shared with the patterns that it is passed on to, while loading */
} Parameters;

/* A BulletML file, compiled. */
typedef struct {
	Def def;
	const struct Program *program;
	uint64_t hash;
} BulletMl;

typedef struct Pattern {
	Def def;
	const Parameters *params;
	Look look;
	float hue, trailWidth;
	int trail;
	const Sound *sound;
	int count, burst, burstEvery, layers, sweepVolleys, gap;
	float spread, speed, angle, spin, sweep, x, y, radius, width, layerSpeed, layerAngle, burstSpeed, jitter,
		speedJitter;
	Aim aim;
	float accel, endSpeed, curve, homing, gravity, orbit, margin;
	int curveFor, homingFor, orbitFor, life, bounce, wrap;
	bool mirror, twin, fixed, inherit, restartSpin;
	const Wait *wait;
	const Split *split;
	const Beam *laser;
	LIST(const Step) sequence;
	LIST(const PatternAction) actions, emitter;
	const BulletMl *bulletml;
	const BulletKind *scriptedBullet;

	/* All of the above that takes time, compiled (patterns/program.h). Either may be NULL. */
	const struct Program *emitterProgram, *bulletProgram;
	bool countsVolleys; /* it depends on how often it has been fired before */
} Pattern;

typedef struct {
	Def def;
	const Pattern *pattern;
	int every, delay;
	float above, below;
	bool waits;
} Weapon;

typedef LIST(const Weapon) Weapons;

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

typedef enum { ROLE_ENEMY, ROLE_WARD, ROLE_CARGO, ROLE_MAGE } Role;
typedef enum { GAIT_FLY, GAIT_FIXED, GAIT_STAND, GAIT_WALK, GAIT_CHARGE, GAIT_HOP } Gait;
typedef enum { MANOEUVRE_DOGFIGHT, MANOEUVRE_JOUST, MANOEUVRE_ORBIT, MANOEUVRE_STALK, MANOEUVRE_STILL } Manoeuvre;

typedef struct Enemy {
	Def def;
	const char *title;
	const Sprite *sprite;
	Shape hitbox;
	float health, shield;
	int score, fuse, role, manoeuvre, gait;
	const struct Unit *unit;
	bool friendly, huntsWards;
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

typedef struct {
	Def def;
	float below, armor, drift, sweep, shake;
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
	int kind;
	Shape hitbox;
	float health, width, height, top, stillChance, pairBelow, pairGap;
	int score, chainBonus, speedBonus, noHitBonus, escapeAfter, shortestDrift, longestDrift;
	Asset music;
	LIST(const int) drops;
	const Signature *signature;
	LIST(const Form) forms;
	LIST(const Phase) phases;
} Boss;

typedef struct {
	Def def;
	const char *name, *say;
	const Boss *boss;
	LIST(const Group) groups;
} Wave;

typedef struct {
	Def def;
	LIST(const Boss *const) guardians;
	int waveGap, offerEvery, tallyTime;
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
	const struct Ship *ship; /* the first of `ships` */
	LIST(const struct Ship *const) ships;
	const struct Scoring *scoring;
	const Arcade *arcade;
	const struct Campaign *campaign; /* may be NULL */
	/* A member named as each mode, such as `boarding`. It is NULL unless the mode has a section and that was loaded. */
	EACH_MODE(MODE_SECTION)
	LIST(const char *const) include; /* of the last file that has the key; datafiles.c acts on it before this is read */
} Game;
