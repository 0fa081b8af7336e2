/* How things change course without running a program: a set of arrays with one lane for each thing, stepped by loops
 * that the compiler vectorises. A block of bullets has many lanes, and an emitter has one. */
#pragma once

#include "base/vec.h"

#include <stddef.h>

enum { BLOCK_LANES = 256, GROUP_LANES = 16 /* moved by one vector instruction */ };

typedef enum {
	/* Always in use. The speed is in px/s, before the difficulty. */
	HEADING_X,
	HEADING_Y,
	SPEED,
	RADIUS,
	/* The speed reaches END_SPEED in SPEED_TICKS ticks, or else moves towards it by at most RISE or FALL each tick. */
	END_SPEED,
	SPEED_TICKS,
	RISE,
	FALL,
	/* Each pair is a turn in one tick, as vecFromAngle gives it. HOME is the most that it turns towards a player. */
	TURN_X,
	TURN_Y,
	HOME_X,
	HOME_Y,
	PULL, /* downwards, in px/s each tick */
	/* Added to each step, in pixels; and how that changes each tick. */
	DRIFT_X,
	DRIFT_Y,
	DRIFT_DX,
	DRIFT_DY,
	MOTION_ARRAYS
} MotionArray;

/* Only the arrays of the features in use hold anything, and only their loops run. */
enum { EASES = 1, ACCELERATES = 2, TURNS = 4, HOMES = 8, FALLS = 16, DRIFTS = 32 };

typedef struct {
	float *arrays; /* one after another */
	int lanes;     /* in each */
	unsigned *features;
} Motion;

/* A block's motion, where its bullets are, and where their steps are written, in pixels. */
typedef struct {
	float *arrays;
	unsigned features;
	int used;
	const float *x, *y;
	float *dx, *dy;
} Lanes;

/* What homing steers for. */
typedef struct {
	Vec first, second; /* the same place twice, if there is only one player */
} Quarry;

static inline float *motionAt(Motion motion, MotionArray array, int lane)
{
	return &motion.arrays[(ptrdiff_t)array * motion.lanes + lane];
}

/* For the arrays that come in pairs, by the first. */
static inline Vec motionVec(Motion motion, MotionArray array, int lane)
{
	return (Vec){*motionAt(motion, array, lane), *motionAt(motion, array + 1, lane)};
}

static inline void motionSetVec(Motion motion, MotionArray array, int lane, Vec value)
{
	*motionAt(motion, array, lane) = value.x;
	*motionAt(motion, array + 1, lane) = value.y;
}

bool motionUses(unsigned features, MotionArray array);
/* Gives the lanes from `first` on the values that do nothing, in the arrays of those features. */
void motionClear(Motion motion, unsigned features, int first);

/* Call before writing to a feature's arrays. */
static inline void motionNeed(Motion motion, unsigned features)
{
	if (features & ~*motion.features) {
		motionClear(motion, features & ~*motion.features, 0);
		*motion.features |= features;
	}
}

/* One tick of a motion that has one lane. Returns its step in pixels. */
Vec motionStepOne(Motion motion, Vec at);
/* One tick of a block, with `scale` on its speeds. No lane whose `x` is a number has a longer step than it returns. */
float motionStepBlock(const Lanes *lanes, const Quarry *quarry, float scale);
/* Stops using the features that no lane needs any more. Call it after a step. */
void motionRetire(Motion motion, int count, const float *x);
