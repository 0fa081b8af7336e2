/* Bullets, patterns and weapons. tables/fire.c says what each member means. */
#pragma once

#include "content/basedefs.h"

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
	float spread, speed, lead, angle, spin, sweep, x, y, radius, width, layerSpeed, layerAngle, burstSpeed, jitter,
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
