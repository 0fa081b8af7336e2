#include "base/plainshape.h"

enum { MOST_POINTS = 32, RIM_PIXELS = 4 };

typedef POOL(Vec, MOST_POINTS) Outline;

/* It fits the square from -1 to 1, and touches two of its sides at least. */
static Outline outlineOf(const PlainShape *shape)
{
	Outline outline = {shape->corners == 0 ? MOST_POINTS : shape->corners * (shape->waist > 0 ? 2 : 1)};
	float reach = 0;
	for (int i = 0; i < outline.count; i++) {
		Vec way = vecFromAngle(180 + 360 * ((float)i + shape->turn) / (float)outline.count);
		outline.items[i] = vecScale(way, shape->waist > 0 && i % 2 ? shape->waist : 1);
		reach = maxFloat(reach, maxFloat(fabsf(outline.items[i].x), fabsf(outline.items[i].y)));
	}
	EACH (Vec, point, outline) {
		*point = vecScale(*point, 1 / reach);
	}
	return outline;
}

/* By how many times a line from the point to the right crosses the outline. */
static bool encloses(const Outline *outline, Vec at)
{
	bool isInside = false;
	Vec last = outline->items[outline->count - 1];
	EACH (const Vec, next, *outline) {
		if ((last.y > at.y) != (next->y > at.y)) {
			isInside ^= at.x < mix(last.x, next->x, (at.y - last.y) / (next->y - last.y));
		}
		last = *next;
	}
	return isInside;
}

void plainShapePaint(const PlainShape *shape, Color *pixels, int width, int height)
{
	Outline outline = outlineOf(shape);
	Color rim = colorMix(shape->color, WHITE, 0.6F);
	float withinRim =
		maxFloat(0.7F, 1 - (float)(RIM_PIXELS * (shape->core > 0 ? 6 : 2)) / (float)minInt(width, height));
	for (int y = 0; y < height; y++) {
		for (int x = 0; x < width; x++, pixels++) {
			Vec at = {2 * fraction(2 * x + 1, 2 * width) - 1, 2 * fraction(2 * y + 1, 2 * height) - 1};
			bool isHollow = shape->core > 0 && vecLength(at) > shape->core;
			*pixels = !encloses(&outline, at)                            ? (Color){0}
			          : !encloses(&outline, vecScale(at, 1 / withinRim)) ? rim
			          : isHollow                                         ? faded(shape->color, 0.15F)
			                                                             : shape->color;
		}
	}
}
