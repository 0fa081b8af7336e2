/* Hitboxes, and sweeps against them so that nothing fast passes through. */
#pragma once

#include "base/vec.h"

/* A circle if it has a radius, else a box. */
typedef struct {
	float radius;
	Vec half;
} Shape;

#define SWEEP_MISS 2.0F

static inline Vec shapeReach(Shape shape)
{
	return (Vec){shape.half.x + shape.radius, shape.half.y + shape.radius};
}

/* When, from 0 to `limit` steps, a point that starts at `from` is nearest to the origin. */
static inline float nearestTime(Vec from, Vec step, float limit)
{
	return clampFloat(-vecDot(from, step) / (vecDot(step, step) + 1e-9F), 0, limit);
}

float sweepCircle(Vec from, Vec step, float radius);
float sweepBox(Vec from, Vec step, Vec half);

/* How far through its step (0 to 1) a moving circle first touches a shape at the origin, or SWEEP_MISS. At a
 * box's corner the circle counts as a square, which favours whatever is sweeping. It is inline since a processor stalls
 * on packing a Shape for a call. */
static inline float shapeSweep(Shape shape, Vec from, Vec step, float radius)
{
	return shape.radius > 0 ? sweepCircle(from, step, shape.radius + radius)
	                        : sweepBox(from, step, (Vec){shape.half.x + radius, shape.half.y + radius});
}

/* The same, but the circle stays round. */
float shapeSweepExactly(Shape shape, Vec from, Vec step, float radius);
