#include "base/shape.h"

float sweepCircle(Vec from, Vec step, float radius)
{
	float outside = vecDot(from, from) - radius * radius;
	if (outside <= 0) {
		return 0;
	}
	Vec nearest = vecAlong(from, step, nearestTime(from, step, 1));
	if (vecDot(nearest, nearest) > radius * radius) {
		return SWEEP_MISS;
	}
	float closing = -vecDot(from, step), pace = vecDot(step, step);
	return clampFloat((closing - sqrtf(maxFloat(0, closing * closing - pace * outside))) / pace, 0, 1);
}

/* Narrows the time inside the box by one axis. */
static bool crossSlab(float from, float step, float half, float *enter, float *leave)
{
	if (step == 0) {
		return fabsf(from) <= half;
	}
	float first = (-half - from) / step, second = (half - from) / step;
	*enter = maxFloat(*enter, minFloat(first, second));
	*leave = minFloat(*leave, maxFloat(first, second));
	return *enter <= *leave;
}

float sweepBox(Vec from, Vec step, Vec half)
{
	float enter = 0, leave = 1;
	bool crosses =
		crossSlab(from.x, step.x, half.x, &enter, &leave) && crossSlab(from.y, step.y, half.y, &enter, &leave);
	return crosses ? enter : SWEEP_MISS;
}

float shapeSweepExactly(Shape shape, Vec from, Vec step, float radius)
{
	float time = shapeSweep(shape, from, step, radius);
	if (shape.radius > 0 || time == SWEEP_MISS) {
		return time;
	}
	/* The box grown by the circle is two boxes and a circle at each corner. */
	time = minFloat(shapeSweep((Shape){.half = {shape.half.x + radius, shape.half.y}}, from, step, 0),
	                shapeSweep((Shape){.half = {shape.half.x, shape.half.y + radius}}, from, step, 0));
	for (int i = 0; i < 4; i++) {
		Vec corner = {i % 2 ? shape.half.x : -shape.half.x, i / 2 ? shape.half.y : -shape.half.y};
		time = minFloat(time, sweepCircle(vecSub(from, corner), step, radius));
	}
	return time;
}
