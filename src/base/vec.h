/* 2D maths that gives the same bits on every compiler: only + - * / and square roots.
 * y points down. An angle of 0 degrees is down and 90 is right. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Compiles a hot loop for three widths, and picks the widest that runs at start-up. All give the same results. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

/* For the parts of such a loop, so that they are compiled for each width too. */
#define INLINED static inline __attribute__((always_inline))

INLINED uint32_t floatBits(float value)
{
	uint32_t bits = 0;
	memcpy(&bits, &value, sizeof bits);
	return bits;
}

typedef struct {
	float x, y;
} Vec;

typedef struct {
	float x, y, w, h;
} Box;

#define DOWN ((Vec){0, 1})
#define UP ((Vec){0, -1})

static inline int minInt(int a, int b)
{
	return a < b ? a : b;
}

static inline int maxInt(int a, int b)
{
	return a > b ? a : b;
}

static inline int clampInt(int value, int low, int high)
{
	return maxInt(low, minInt(value, high));
}

/* The remainder that is never negative. */
static inline int wrapInt(int value, int count)
{
	return (value % count + count) % count;
}

static inline float wrapFloat(float value, float period)
{
	return value - period * floorf(value / period);
}

static inline float minFloat(float a, float b)
{
	return a < b ? a : b;
}

static inline float maxFloat(float a, float b)
{
	return a > b ? a : b;
}

static inline float clampFloat(float value, float low, float high)
{
	return maxFloat(low, minFloat(value, high));
}

/* -1 or 1, and 1 for 0. */
static inline float unitSign(float value)
{
	return value < 0 ? -1 : 1;
}

static inline float mix(float from, float to, float amount)
{
	return from + (to - from) * amount;
}

static inline float approach(float from, float to, float step)
{
	return clampFloat(to, from - step, from + step);
}

/* part / whole, within 0 to 1. */
static inline float fraction(int part, int whole)
{
	return part >= whole ? 1 : maxFloat(0, (float)part / (float)whole);
}

static inline float easeOut(float t)
{
	return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline Vec vecAdd(Vec a, Vec b)
{
	return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vecSub(Vec a, Vec b)
{
	return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vecScale(Vec v, float by)
{
	return (Vec){v.x * by, v.y * by};
}

static inline Vec vecAlong(Vec from, Vec direction, float distance)
{
	return vecAdd(from, vecScale(direction, distance));
}

static inline Vec vecMix(Vec from, Vec to, float amount)
{
	return vecAlong(from, vecSub(to, from), amount);
}

static inline float vecDot(Vec a, Vec b)
{
	return a.x * b.x + a.y * b.y;
}

static inline float vecLength(Vec v)
{
	return sqrtf(vecDot(v, v));
}

static inline bool vecWithin(Vec a, Vec b, float distance)
{
	Vec gap = vecSub(a, b);
	return vecDot(gap, gap) < distance * distance;
}

/* A quarter turn: down becomes right. */
static inline Vec vecSideways(Vec v)
{
	return (Vec){v.y, -v.x};
}

/* Turns v as far as `facing` is turned from down. */
static inline Vec vecTurn(Vec v, Vec facing)
{
	return vecAlong(vecScale(vecSideways(facing), v.x), facing, v.y);
}

/* Down, for a vector with no length. */
static inline Vec vecUnit(Vec v)
{
	float length = vecLength(v);
	return length > 1e-6F ? (Vec){v.x / length, v.y / length} : DOWN;
}

/* The nearest of eight directions to a unit vector, as -1, 0 or 1 on each axis. */
static inline Vec vecEightWay(Vec unit)
{
	const float edge = 0.383F; /* sin 22.5 degrees */
	return (Vec){(float)((unit.x > edge) - (unit.x < -edge)), (float)((unit.y > edge) - (unit.y < -edge))};
}

static inline Vec boxCentre(Box box)
{
	return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box boxGrown(Box box, float by)
{
	return (Box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

static inline Box boxJoined(Box a, Box b)
{
	Vec corner = {minFloat(a.x, b.x), minFloat(a.y, b.y)};
	return (Box){corner.x, corner.y, maxFloat(a.x + a.w, b.x + b.w) - corner.x,
	             maxFloat(a.y + a.h, b.y + b.h) - corner.y};
}

static inline bool boxHolds(Box box, Vec at)
{
	return at.x >= box.x && at.x <= box.x + box.w && at.y >= box.y && at.y <= box.y + box.h;
}

static inline bool boxesMeet(Box a, Box b)
{
	return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static inline Vec boxClamp(Box box, Vec at)
{
	return (Vec){clampFloat(at.x, box.x, box.x + box.w), clampFloat(at.y, box.y, box.y + box.h)};
}

/* The unit vector at that angle; exact at multiples of 90. */
Vec vecFromAngle(float degrees);
/* The same for many at once, each under a thousand million degrees. */
void vecsFromAngles(int count, const float *restrict degrees, float *restrict x, float *restrict y);

/* Its inverse, from -180 to 180; 0 for a vector with no length. */
double vecAngle(Vec v);
/* The sine of whole turns: 1 at 0.25. */
float sineOfTurns(float turns);

/* Turns a unit heading towards a unit goal, by no more than the angle of `limit`. */
Vec vecSteer(Vec heading, Vec goal, Vec limit);
